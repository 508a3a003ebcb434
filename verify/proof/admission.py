"""Looks for an input that meets a goal's hypotheses. `nonvacuity.py` decides whether it does."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.proof.estimates import Estimator, random_point
from verify.proof.goal import Goal, Range
from verify.proof.nonvacuity import admits, admits_between

_SIMPLE = [Fraction(x) for x in ("1", "0", "1/2", "2", "1/3", "-1", "3", "1/4")]
_MOST_STEPS = 400_000  # of programs, in all the evaluations together
_MOST_EVALUATIONS = 3000
_NEWTON_STEPS = 25
_HALF_SEGMENT = Fraction(1, 10**7)  # relative to the size of the coordinate


class Admitted(NamedTuple):
    """A point at which the hypotheses hold; or, if `end` is not empty, a segment on which they hold somewhere."""

    start: list[Fraction]
    end: list[Fraction]


def find_admitted(goal: Goal, hints: Iterable[list[Fraction]] = ()) -> Admitted | None:
    """Tries the hints, then simple points, and then points that Newton's method moves onto the hypotheses."""
    for point in itertools.chain(hints, _simple_points(goal)):
        if admits(goal, point):
            return Admitted(point, [])
    return _Finder(goal).find() if goal.hypotheses.logic.relations else None


def _simple_points(goal: Goal) -> Iterator[list[Fraction]]:
    middle = [_middle(ends) for ends in goal.ranges]
    yield _rounded(goal, middle, 10**30)
    for x in dict.fromkeys([*_SIMPLE, Fraction(1, max(1, len(middle)))]):
        point = [x if ends.includes(x) else other for ends, other in zip(goal.ranges, middle, strict=True)]
        yield point
        if goal.simplest:
            yield [y if entry is None else entry for y, entry in zip(point, goal.simplest, strict=True)]
    if goal.simplest:  # the first arrays are simple, and all else is as near 0 as it may be
        yield from _sparse_points(goal)


def _sparse_points(goal: Goal) -> Iterator[list[Fraction]]:
    zero = _rounded(goal, [0] * len(goal.ranges), 1)
    for count in [k + 1 for k, entry in enumerate(goal.simplest) if entry]:
        yield [*(entry or y for y, entry in zip(zero[:count], goal.simplest, strict=False)), *zero[count:]]


def _middle(ends: Range) -> Fraction:
    low, high = ends
    if low is None:
        return Fraction(0) if high is None else high - 1
    return low + 1 if high is None else (low + high) / 2


def _rounded(goal: Goal, point: Iterable[float | Fraction], denominator: int) -> list[Fraction]:
    """Returns simple fractions near the point, and within the ranges."""
    rounded = []
    for k, (x, (low, high)) in enumerate(zip(point, goal.ranges, strict=True)):
        near = Fraction(x).limit_denominator(1 if k in goal.integers else denominator)
        near = near if low is None else max(near, low)
        rounded.append(near if high is None else min(near, high))
    return rounded


class _Finder:
    def __init__(self, goal: Goal) -> None:
        self._goal, (program, self._logic) = goal, goal.hypotheses
        self._estimate = Estimator(program)
        self._left = min(_MOST_EVALUATIONS, _MOST_STEPS // len(program.steps))
        self._is_equation = np.array([relation == "==" for relation in self._logic.relations])
        self._low = np.array([-math.inf if low is None else float(low) for low, _ in goal.ranges])
        self._high = np.array([math.inf if high is None else float(high) for _, high in goal.ranges])

    @np.errstate(all="ignore")
    def find(self) -> Admitted | None:
        goal, rng = self._goal, np.random.default_rng(0)
        reals = [k for k in goal.variables_used if k not in goal.integers]
        while self._left > 0:
            start = np.array(_rounded(goal, random_point(goal.ranges, rng), 100), float)
            point = self._solved(start, reals)
            if point is None:
                continue
            # With the others at simple fractions, the few variables that the equations fix may be rational too.
            fixed = [int(k) for k in rng.permutation(reals)[: self._is_equation.sum()]]
            for denominator in (1, 10, 1000, 10**7):
                near = _rounded(goal, point, denominator)
                if found := self._completed(near, fixed):
                    return found
        return None

    def _completed(self, near: list[Fraction], fixed: list[int]) -> Admitted | None:
        """Solves the equations for the variables in `fixed`, and asks the checker about the result."""
        if (solved := self._solved(np.array(near, float), fixed)) is None:
            return None
        self._left -= 10
        point = [Fraction(solved[k]).limit_denominator(10**7) if k in fixed else x for k, x in enumerate(near)]
        if admits(self._goal, point):
            return Admitted(point, [])
        for k in fixed:
            centre = Fraction(f"{solved[k]:.10g}")
            start, end = ([*point[:k], centre * (1 + way * _HALF_SEGMENT), *point[k + 1 :]] for way in (-1, 1))
            if admits_between(self._goal, start, end):
                return Admitted(start, end)
        return None

    def _solved(self, point: Floats, free: Sequence[int]) -> Floats | None:
        """Returns a point that seems to meet the hypotheses, and differs from this one only in the free variables."""
        for _ in range(_NEWTON_STEPS):
            gaps = self._gaps(point)
            if not (missed := self._missed(gaps)):
                return point
            if not free or self._left <= 0:
                return None
            rows = sorted({*missed, *(k for k in self._goal.hypotheses.required if self._is_equation[k])})
            slopes = np.column_stack([self._slope(point, gaps, k)[rows] for k in free])
            wanted = np.where(self._is_equation, gaps, 1.2 * gaps + 1e-9)[rows]  # an inequality is passed a little
            if not (np.isfinite(slopes).all() and np.isfinite(wanted).all()):
                return None
            moved = point.copy()
            moved[free] -= np.linalg.lstsq(slopes, wanted)[0]
            # A step goes only most of the way to an end, which a strict hypothesis may exclude.
            point = np.clip(moved, 0.1 * point + 0.9 * self._low, 0.1 * point + 0.9 * self._high)
        return None

    def _missed(self, gaps: Floats) -> list[int]:
        """Returns the comparisons that fail. Of alternatives, it takes the one that comes nearest to holding."""
        is_unequal = np.array([relation == "!=" for relation in self._logic.relations])
        holds = np.where(self._is_equation, abs(gaps) < 1e-13, np.where(is_unequal, gaps != 0, gaps <= 0))
        return self._logic.fold(
            [[] if is_met else [k] for k, is_met in enumerate(holds)],
            lambda parts: list(itertools.chain(*parts)),
            lambda parts: min(parts, key=lambda part: abs(gaps[part]).sum()),
        )

    def _slope(self, point: Floats, gaps: Floats, variable: int) -> Floats:
        moved, step = point.copy(), 1e-7 * (abs(point[variable]) + 1e-6)
        moved[variable] += step
        return np.asarray((self._gaps(moved) - gaps) / step)

    def _gaps(self, point: Floats) -> Floats:
        self._left -= 1
        return self._estimate(point)
