"""Finds the matrix products among a program's scalar steps, and an order of work that keeps each together."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeAlias

from verify.primitives.field import DOT
from verify.primitives.record import postorder
from verify.programs.program import Program

_SHORTEST = 3  # terms in a sum


@dataclass(frozen=True, eq=False)
class Product:
    """Inner products between some vectors of steps. None of them depends on another."""

    vectors: dict[int, tuple[int, ...]]  # the positions of each vector's entries, by its number
    steps: dict[int, dict[int, int]]  # for two vectors, in either order, the position of their inner product

    @cached_property
    def operands(self) -> list[int]:
        return list(dict.fromkeys(chain.from_iterable(self.vectors.values())))

    @cached_property
    def results(self) -> list[int]:
        return list(dict.fromkeys(chain.from_iterable(map(dict.values, self.steps.values()))))


Work: TypeAlias = int | Product  # a step's position, or several steps


def scheduled(program: Program) -> list[Work]:
    """Returns the positions of the steps, each after its operands, with a product in place of all its results."""
    owners = {k: product for product in _products(program) for k in product.results}
    if not owners:
        return list(range(len(program.steps)))
    steps, done, order = program.steps, set[int](), list[Work]()
    for k in postorder(
        range(len(steps)), done.__contains__, lambda k: owners[k].operands if k in owners else steps[k].args
    ):
        order.append(owners.get(k, k))
        done.update(owners[k].results if k in owners else (k,))
    return order


def _products(program: Program) -> Iterator[Product]:
    """Takes the vectors for vertices and the inner products for edges. A product is a component with a cycle."""
    vectors, graphs = _graphs_by_depth(program)
    for graph in graphs:
        seen: set[int] = set()
        for start in graph:
            if start in seen:
                continue
            members = [start]
            seen.add(start)
            for member in members:
                members += (new := graph[member].keys() - seen)
                seen.update(new)
            members.sort()
            product = Product({u: vectors[u] for u in members}, {u: graph[u] for u in members})
            if len(product.results) >= len(members) > 1:
                yield product


def _graphs_by_depth(program: Program) -> tuple[list[tuple[int, ...]], list[dict[int, dict[int, int]]]]:
    """Returns the vectors, and a graph for each depth.

    A step's depth is the most inner products on a path to it. So those of one depth do not depend on each other.
    """
    numbers: dict[tuple[int, ...], int] = {}
    graphs = defaultdict[int, dict[int, dict[int, int]]](lambda: defaultdict(dict))
    depths: list[int] = []
    vector_depths: list[int] = []

    def number(vector: tuple[int, ...]) -> int:
        if (found := numbers.setdefault(vector, len(numbers))) == len(vector_depths):
            vector_depths.append(max(map(depths.__getitem__, vector)))
        return found

    for position, (primitive, args, _) in enumerate(program.steps):
        if primitive is DOT and len(args) >= 2 * _SHORTEST:
            u, v = number(args[::2]), number(args[1::2])
            depths.append(1 + max(vector_depths[u], vector_depths[v]))
            graph = graphs[depths[-1]]
            graph[u][v] = graph[v][u] = position
        else:
            depths.append(max(map(depths.__getitem__, args)) if args else 0)
    return list(numbers), list(graphs.values())
