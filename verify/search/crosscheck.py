"""Re-evaluates float results in mpmath, so that a faulty kernel cannot pass for a claim that holds.

One ball is compared with mpmath too.
"""

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import mpmath
import numpy as np

from verify.arithmetic.arrays import Floats
from verify.backends.precise import in_mpmath
from verify.problem import Problem
from verify.results import CrossCheck
from verify.search.confirm import Confirmer
from verify.search.evaluator import Candidate, Evaluator, FloatResults

DIGITS = 50
_BITS = 170
_COARSE_BITS = (52, 53)  # two, since one may round to the true value by luck
_JITTER = 64  # rounding errors
_LEEWAY = 10
_NOISE = 1e-40  # relative to the two sides


class Comparison(NamedTuple):
    """What came of comparing the three arithmetics."""

    floats: CrossCheck
    balls_agree: bool
    is_out_of_range: bool  # floats went wrong on an ordinary input by overflow or underflow
    violations: list[Floats]  # the points at which mpmath sees one


def cross_check(
    evaluator: Evaluator, confirmer: Confirmer, ordinary: Floats, candidates: Sequence[Candidate]
) -> Comparison:
    """Requires that an ordinary input disagree only by as much as rounding can move its result.

    The closest candidates sit on cliffs and singularities, so their disagreement is only reported.
    """
    problem, reading = evaluator.problem, FloatResults(*evaluator.tape(ordinary))
    precise = in_mpmath(problem.approximate, _BITS)
    noises = evaluator.noise(ordinary, reading, 8, _JITTER) if len(reading.gap) else reading.gap
    truths = [FloatResults(*precise(point)) for point in ordinary.T]
    on_ordinary, passed, is_out_of_range = [0.0], True, False
    for point, gap, truth, noise in zip(ordinary.T, reading.gap, truths, noises, strict=True):
        if not _is_within(_distance(gap, truth.gap), noise, problem, point, truth):
            if leaves_float_range(problem, point):
                is_out_of_range = True
                continue
            if mpmath.isnan(truth.gap) and confirmer.enclose(point).has_gap:  # mpmath rounded a 0 into the undefined
                continue
            passed = False
        on_ordinary.append(_disagreement(gap, truth))

    balls_agree = True
    if truths:
        low, high = confirmer.gap_bounds(ordinary[:, 0])
        if truths[0].gap < low or truths[0].gap > high:
            distance = min(_distance(low, truths[0].gap), _distance(high, truths[0].gap))
            balls_agree = _is_within(distance, noises[0], problem, ordinary[:, 0], truths[0])

    at_calls = [FloatResults(*precise(candidate.point)) for candidate in candidates]
    on_candidates = [_disagreement(candidate.gap, truth) for candidate, truth in zip(candidates, at_calls, strict=True)]
    points = [*ordinary.T, *(np.array(candidate.point) for candidate in candidates)]
    violations = [point for point, truth in zip(points, truths + at_calls, strict=True) if _is_violation(truth)]
    check = CrossCheck(len(points), DIGITS, max(on_ordinary + on_candidates), max(on_ordinary), passed)
    return Comparison(check, balls_agree, is_out_of_range, violations)


def leaves_float_range(problem: Problem, point: Floats) -> bool:
    """Returns whether some step of the claim has a value here that is too large or too small for a float."""
    every_step = replace(problem.approximate, outputs=tuple(range(len(problem.approximate.steps))))
    sizes = (abs(x) for x in in_mpmath(every_step, _BITS)(point) if hasattr(x, "_mpf_"))
    return any(0 < size < sys.float_info.min or sys.float_info.max < size < np.inf for size in sizes)


def _is_within(distance: Any, noise: float, problem: Problem, point: Floats, truth: FloatResults) -> bool:
    """Returns whether rounding explains a distance from mpmath's gap.

    The noise of floats leaves out the rounding of constants, and mpmath's own. A coarser run of mpmath shows both.
    """
    if distance <= _LEEWAY * noise:
        return True
    coarse = (FloatResults(*in_mpmath(problem.approximate, bits)(point)) for bits in _COARSE_BITS)
    moves = [abs(reading.gap - truth.gap) for reading in coarse]
    return any(distance <= _JITTER * move < np.inf for move in moves)


def _is_violation(truth: FloatResults) -> bool:
    return bool(truth.assumed == 1 and (truth.gap == np.inf or truth.gap > _NOISE * (abs(truth.lhs) + abs(truth.rhs))))


def _disagreement(gap: float, truth: FloatResults) -> float:
    sides: list[Any] = [1, truth.lhs, truth.rhs]
    size = max(abs(side) for side in sides if mpmath.isfinite(side))
    return float(min(1, _distance(gap, truth.gap) / size))


def _distance(gap: Any, true_gap: Any) -> Any:
    """Returns 0 for equal infinities, and infinity if either number is undefined."""
    distance = 0 if true_gap == gap else abs(true_gap - gap)
    return np.inf if mpmath.isnan(distance) else distance
