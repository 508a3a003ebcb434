"""Finds the matrices V diag(f) V* among scalar nodes, where V holds the eigenvectors of a Hermitian matrix.

At a repeated eigenvalue the eigenvectors have no derivative, but such a matrix has one. So a gradient has to take it
as a whole. It is recognised by its form, so it does not matter whether `funm` or the claim itself multiplied it out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from verify.primitives.field import ADD, DOT, MULTIPLY, NEGATE
from verify.primitives.leaves import ONE
from verify.primitives.record import Node
from verify.primitives.spectral import EIGH
from verify.primitives.structure import RESULT, ZERO_IF_DEFINED


class Place(NamedTuple):
    is_imaginary: bool
    row: int
    column: int


@dataclass
class MatrixFunction:
    system: Node  # the decomposition
    values: tuple[Node, ...]  # f
    places: dict[Node, Place] = field(default_factory=dict)  # of the entries that are computed
    adjoints: dict[Node, Node] = field(default_factory=dict)  # of those entries, as a gradient finds them


class _Factor(NamedTuple):
    """A node that is sign · scale · a part of an entry of V."""

    system: Node
    is_imaginary: bool
    row: int
    column: int
    sign: int
    scale: Node


# The terms that one column gives to the real and to the imaginary part of an entry: which parts they take, and a sign.
_REAL = {(False, False, 1), (True, True, 1)}
_IMAGINARY = {(True, False, 1), (False, True, -1)}


def matrix_functions(nodes: Sequence[Node]) -> dict[Node, MatrixFunction]:
    """Returns the matrix that a node is an entry of, for each that is one. Nodes come after their operands."""
    factors: dict[Node, _Factor] = {}
    functions: dict[tuple[Node, tuple[Node, ...]], MatrixFunction] = {}
    owners = {}
    for node in nodes:
        if node.primitive is not DOT:
            if factor := _as_factor(node, factors):
                factors[node] = factor
        elif all(map(factors.__contains__, node.args)) and (entry := _as_entry([factors[x] for x in node.args])):
            system, values, place = entry
            owners[node] = functions.setdefault((system, values), MatrixFunction(system, values))
            owners[node].places[node] = place
    return owners


def _as_factor(node: Node, factors: dict[Node, _Factor]) -> _Factor | None:
    if node.primitive is RESULT and (system := node.args[0]).primitive is EIGH:
        n = system.data[0]
        part, index = divmod(node.data - n, n * n)
        return None if part < 0 else _Factor(system, part == 1, index // n, index % n, 1, ONE)
    if node.primitive is NEGATE and (factor := factors.get(node.args[0])):
        return factor._replace(sign=-factor.sign)
    if node.primitive in (MULTIPLY, ADD):
        known, other = node.args if node.args[0] in factors else node.args[::-1]
        if known in factors and other not in factors:
            if node.primitive is MULTIPLY and factors[known].scale is ONE:
                return factors[known]._replace(scale=other)
            if node.primitive is ADD and other.primitive is ZERO_IF_DEFINED:  # as a product with diag(f) leaves
                return factors[known]
    return None


def _as_entry(factors: Sequence[_Factor]) -> tuple[Node, tuple[Node, ...], Place] | None:
    """Returns the decomposition, f and the place, if the sum of these pairs' products is an entry of V diag(f) V*."""
    system, row, other_row = factors[0].system, factors[0].row, factors[1].row
    n, is_complex = system.data
    if len(factors) != 2 * n * (1 + is_complex):
        return None
    values: dict[int, Node] = {}
    terms: list[set[tuple[bool, bool, int]]] = [set() for _ in range(n)]
    for first, second in zip(factors[::2], factors[1::2], strict=True):
        is_in_order = second.scale is ONE if row == other_row else first.row == row
        x, y = (first, second) if is_in_order else (second, first)
        scale = x.scale if y.scale is ONE else y.scale
        fits = x.system is y.system is system and (x.row, y.row, x.column) == (row, other_row, y.column)
        if not (fits and ONE in (x.scale, y.scale) and values.setdefault(x.column, scale) is scale):
            return None
        terms[x.column].add((x.is_imaginary, y.is_imaginary, x.sign * y.sign))
    if any(column != terms[0] for column in terms):
        return None
    if not is_complex:
        places = [({(False, False, 1)}, Place(False, row, other_row))]
    else:
        transposed = {(left, right, -sign) for left, right, sign in _IMAGINARY}
        places = [
            (_REAL, Place(False, row, other_row)),
            (_IMAGINARY, Place(True, row, other_row)),
            (transposed, Place(True, other_row, row)),
        ]
    found = (place for expected, place in places if terms[0] == expected)
    return next(((system, tuple(values[k] for k in range(n)), place) for place in found), None)
