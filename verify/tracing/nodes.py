"""Arrays of scalar nodes, which terms are lowered to. A scalar is a bare node, since NumPy is slow on those."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeAlias

import numpy as np

from verify.primitives.field import ADD, MULTIPLY, dot
from verify.primitives.leaves import ZERO
from verify.primitives.record import Node
from verify.primitives.structure import ZERO_IF_DEFINED
from verify.programs.analysis import is_always_finite

Nodes: TypeAlias = Any  # a Node, or a NumPy array of them with at least one axis


def packed(items: Iterable[Any], shape: tuple[int, ...]) -> Any:
    return np.fromiter(items, object).reshape(shape)[()]


def flat(nodes: Nodes) -> Iterable[Node]:
    return (nodes,) if type(nodes) is Node else nodes.flat


def filled(node: Node, shape: tuple[int, ...]) -> Nodes:
    return np.full(shape, node) if shape else node


def each(function: Callable[..., Node], *arrays: Nodes) -> Nodes:
    """Applies a function of nodes entry by entry, with NumPy's broadcasting."""
    for array in arrays:
        if type(array) is not Node:
            return as_ufunc(function, len(arrays))(*arrays)
    return function(*arrays)


@cache
def as_ufunc(function: Callable[..., Node], arity: int) -> np.ufunc:
    ufunc: np.ufunc = np.frompyfunc(function, arity, 1, identity=None)  # naming it allows reductions over many axes
    return ufunc


def product(x: Node, y: Node) -> Node:
    """Returns x y. A constant 0 times anything that is defined is 0, even times infinity."""
    return sum_of_products([x], [y]) if x is ZERO or y is ZERO else MULTIPLY(x, y)


def sum_of_products(left: Sequence[Node], right: Sequence[Node]) -> Node:
    """A constant 0 drops the other factor of its term. The sum is still undefined wherever that factor is."""
    result = dot(left, right)
    if ZERO not in left and ZERO not in right:
        return result
    dropped = [y if x is ZERO else x for x, y in zip(left, right, strict=True) if (x is ZERO) != (y is ZERO)]
    return ADD(result, ZERO_IF_DEFINED(*[node for node in dropped if not is_always_finite(node)]))


def two_products(a: Node, b: Node, c: Node, d: Node) -> Node:
    """Returns a b + c d."""
    return sum_of_products((a, c), (b, d))


def matrix_product(left: Nodes, right: Nodes, is_upper: bool = False) -> Nodes:
    """Multiplies vectors, matrices or stacks of matrices, as NumPy's `@` does. `is_upper` leaves the lower part 0."""
    rows, columns = np.atleast_2d(left), right[None] if right.ndim == 1 else right.swapaxes(-1, -2)
    stack = np.broadcast_shapes(rows.shape[:-2], columns.shape[:-2])
    rows, columns = (np.broadcast_to(x, stack + x.shape[-2:]) for x in (rows, columns))
    entries = []
    for index in np.ndindex(stack):
        others = columns[index].tolist()
        for i, row in enumerate(rows[index].tolist()):
            skipped = i if is_upper else 0
            entries += [ZERO] * skipped + [sum_of_products(row, column) for column in others[skipped:]]
    return packed(entries, stack + left.shape[-2:-1] + (right.shape[-1:] if right.ndim > 1 else ()))
