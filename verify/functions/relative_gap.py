"""The measure of a violation that the search climbs: the gap, in proportion to what it is the difference of."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from verify.functions.elementary import sqrt
from verify.functions.logic import STRICT, Atom, Logic
from verify.functions.matrices import diag, outer
from verify.functions.piecewise import where
from verify.functions.spectral import eigvalsh
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.leaves import CONSTANT, ONE, ZERO, constant
from verify.primitives.piecewise import ABS, EQUAL, LESS, MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Form, Node, rational
from verify.primitives.structure import EPSILON, ZERO_IF_DEFINED, ZERO_IF_FINITE
from verify.tracing.arrangement import given
from verify.tracing.nodes import packed
from verify.tracing.values import Value

_HUGE = 10**300
_INFINITY = Node(CONSTANT, (), float("inf"))
_TIE, _TIE_OF_EQUATION = 2**14, 2**24  # rounding errors
_MOST_WEIGHED = 64  # atoms. In a larger statement, rounding is measured by the sides and not by their terms.


class Reading(NamedTuple):
    """What the search reads of a statement, or of a part of one."""

    gap: Node
    relative: Node
    lhs: Node
    rhs: Node


def atom_readings(atoms: Sequence[Atom]) -> list[Reading]:
    gaps = [atom.gap() for atom in atoms]
    return [Reading(gap, _relative(atom, gap), atom.lhs, atom.rhs) for atom, gap in zip(atoms, gaps, strict=True)]


def combined(logic: Logic, readings: Sequence[Reading]) -> Reading:
    """Returns the statement's reading. Its sides are those of the comparison that gives its gap."""
    return logic.fold(readings, lambda parts: reduce(_worse, parts), lambda parts: reduce(_better, parts))


def past_ties(logic: Logic, atoms: Sequence[Atom], readings: Sequence[Reading]) -> Reading:
    """Does what `combined` does, but passes over the parts that are ties up to rounding, unless all are.

    Otherwise a part that is always tight would give the same reading everywhere, and leave nothing to climb.
    """
    kept = []
    for atom, reading, is_tie in zip(atoms, readings, _ties(atoms, readings), strict=True):
        passed = _INFINITY if atom.relation in STRICT and not logic.is_conjunction else NEGATE(_INFINITY)
        gap, relative = (SELECT(is_tie, passed, x) for x in (reading.gap, reading.relative))
        kept.append(reading._replace(gap=gap, relative=relative))
    without, whole = combined(logic, kept), combined(logic, readings)
    is_left_empty = EQUAL(ABS(without.relative), _INFINITY)
    return Reading(*(SELECT(is_left_empty, x, y) for x, y in zip(whole, without, strict=True)))


def fails_with_ties(logic: Logic, atoms: Sequence[Atom], readings: Sequence[Reading]) -> Node:
    """Returns whether the statement fails, if all that is a tie up to rounding is taken for one."""
    failures = [
        SELECT(is_tie, ONE if atom.relation in STRICT else ZERO, LESS(ZERO, reading.gap))
        for atom, reading, is_tie in zip(atoms, readings, _ties(atoms, readings), strict=True)
    ]
    return logic.worst(failures)


def has_scale(atom: Atom) -> bool:
    """A single term against 0 has none, so its gap is relative to 1 for want of anything better."""
    return bool(atom.matrices) or len(_parts(atom)) != 1


def size_of_terms(sums: Sequence[Node]) -> Node:
    """Returns the sum of the absolute values of all their terms, which is what rounding is relative to."""
    return _size([term for node in sums for term in _terms(node)])


def _worse(a: Reading, b: Reading) -> Reading:
    takes_b = LESS(a.gap, b.gap)
    return Reading(MAXIMUM(a.gap, b.gap), MAXIMUM(a.relative, b.relative), *_sides(takes_b, a, b))


def _better(a: Reading, b: Reading) -> Reading:
    takes_b = LESS(b.gap, a.gap)
    return Reading(MINIMUM(a.gap, b.gap), MINIMUM(a.relative, b.relative), *_sides(takes_b, a, b))


def _sides(takes_b: Node, a: Reading, b: Reading) -> tuple[Node, Node]:
    return SELECT(takes_b, b.lhs, a.lhs), SELECT(takes_b, b.rhs, a.rhs)


def _ties(atoms: Sequence[Atom], readings: Sequence[Reading]) -> list[Node]:
    """Returns for each atom whether its gap is within rounding of 0."""
    ties = []
    for atom, reading in zip(atoms, readings, strict=True):
        tolerance = MULTIPLY(constant(_TIE_OF_EQUATION if atom.relation == "==" else _TIE), EPSILON)
        if atom.matrices or not has_scale(atom) or len(atoms) > _MOST_WEIGHED:
            ties.append(LESS(ABS(reading.relative), tolerance))
        else:
            size = size_of_terms([atom.lhs, atom.rhs])
            ties.append(EQUAL(ZERO, LESS(MULTIPLY(tolerance, MINIMUM(size, constant(_HUGE))), ABS(reading.gap))))
    return ties


def _relative(atom: Atom, gap: Node) -> Node:
    """Returns the gap, in proportion to the two sides or, if one is 0, to the terms of the other."""
    if atom.matrices:
        # A congruence keeps the sign, and this one brings a violation among tiny entries up to size.
        A, B = atom.matrices
        sizes = abs(diag(A).real) + abs(diag(B).real)
        scale = 1 / sqrt(where(sizes == 0, 1, sizes))
        return eigvalsh((A - B) * outer(scale, scale))[-1].node()
    size = _size(_parts(atom))
    if not has_scale(atom):
        size = ADD(size, ONE)
    clipped = MINIMUM(MAXIMUM(gap, constant(-_HUGE)), constant(_HUGE))
    return SELECT(EQUAL(size, ZERO), ZERO, DIVIDE(clipped, MINIMUM(size, constant(_HUGE))))


def _size(terms: list[Node]) -> Node:
    return abs(Value(given(packed(terms, (len(terms),))))).sum().node()


def _parts(atom: Atom) -> list[Node]:
    sides = [side for side in (atom.lhs, atom.rhs) if rational(side) != 0]
    return _terms(sides[0]) if len(sides) == 1 else sides


def _terms(root: Node) -> list[Node]:
    terms, pending, seen = list[Node](), [root], set[Node]()
    while pending:
        if (node := pending.pop()) in seen:
            continue
        seen.add(node)
        if node.primitive in (ADD, SUBTRACT, NEGATE):
            pending += node.args
        elif node.primitive.stands_for:
            pending.append(node.args[node.primitive.stands_for(Form.APPROXIMATE)])
        elif node.primitive is DOT:
            terms += map(MULTIPLY, node.args[::2], node.args[1::2])
        elif node.primitive not in (ZERO_IF_DEFINED, ZERO_IF_FINITE):
            terms.append(node)
    return terms
