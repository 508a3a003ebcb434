"""Decides a statement at one input, comparison by comparison, from rigorous numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from flint import arb

from verify.arithmetic.balls.numbers import UNKNOWN, ZERO, Number, ball, is_finite, is_infinite, is_undefined, signs
from verify.functions.logic import STRICT, Logic


class Sides(NamedTuple):
    """One comparison at one input."""

    gap: Number
    lhs: Number
    rhs: Number

    @property
    def signs(self) -> set[int]:
        """The signs that the gap may have."""
        return {-1, 0, 1} if self.gap is UNKNOWN or is_undefined(self.gap) else signs(self.gap)

    @property
    def may_be_tie(self) -> bool:
        """Whether the gap is a ball that holds 0, and other numbers too."""
        return is_finite(self.gap) and 0 in self.signs and len(self.signs) > 1

    def as_tie(self) -> "Sides":
        return self._replace(gap=ZERO)

    def holds(self, relation: str) -> bool:
        return self.signs <= ({-1} if relation in STRICT else {-1, 0})

    def fails(self, relation: str) -> bool:
        return self.signs <= ({0, 1} if relation in STRICT else {1})


def split(logic: Logic, outputs: Sequence[Number]) -> tuple[Number, Number, list[Sides], list[Number]]:
    """Returns a rigorous program's outputs: the gap, whether the hypotheses hold, the comparisons, and the rest."""
    end = 2 + 3 * len(logic.relations)
    return outputs[0], outputs[1], [Sides(*outputs[k : k + 3]) for k in range(2, end, 3)], list(outputs[end:])


def sides_at(outputs: Sequence[int], atom: int) -> tuple[int, int]:
    """Returns the steps of a rigorous program that give the two sides of one comparison."""
    return outputs[3 + 3 * atom], outputs[4 + 3 * atom]


def certainly_holds(logic: Logic, comparisons: Sequence[Sides]) -> bool:
    return logic.fold(list(map(Sides.holds, comparisons, logic.relations)), all, any)


def failing(logic: Logic, comparisons: Sequence[Sides]) -> list[int]:
    """Returns comparisons that certainly fail and together refute the statement, or none. It prefers large gaps."""

    def of_all(parts: list[list[int]]) -> list[int]:
        return max(filter(None, parts), key=lambda part: min(size(comparisons[k].gap) for k in part), default=[])

    def of_any(parts: list[list[int]]) -> list[int]:
        return list(dict.fromkeys(k for part in parts for k in part)) if all(parts) else []

    alone = [[k] if sides.fails(logic.relations[k]) else [] for k, sides in enumerate(comparisons)]
    return logic.fold(alone, of_all, of_any)


def deciding(logic: Logic, comparisons: Sequence[Sides]) -> Sides:
    """Returns the comparison whose gap is the statement's, as far as balls can tell."""

    def key(sides: Sides) -> Number:
        return size(sides.gap)

    return logic.fold(comparisons, lambda parts: max(parts, key=key), lambda parts: min(parts, key=key))


def size(gap: Number) -> Number:
    """Returns an upper bound on a gap, as an exact ball, by which gaps can be sorted."""
    if is_finite(gap):
        return ball(gap).upper()
    return arb(gap) if is_infinite(gap) else arb.pos_inf()
