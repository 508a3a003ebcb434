"""Re-evaluates float results in mpmath, so that a faulty kernel cannot pass for a claim that holds.

One ball is compared with mpmath too.
"""

import sys
import zlib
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
from verify.search.plain import draw_plain

DIGITS = 50
_BITS = 170
_COARSE_BITS = (52, 53)  # two, since one may round to the true value by luck
_JITTER = 64  # rounding errors
_LEEWAY = 10
_NOISE = 1e-40  # relative to the two sides
_RULE_ERROR = 1e-6  # relative to the two sides: what a rule for an integral or a supremum may miss unawares
_BLINDING_ERROR = 1e-2  # what it may not miss even knowingly, unless the claim holds by more
_MOST_UNENCLOSED = 0.2  # of the inputs


class Comparison(NamedTuple):
    """What came of comparing the three arithmetics."""

    floats: CrossCheck
    balls_agree: bool
    is_out_of_range: bool  # floats went wrong on an ordinary input by overflow or underflow
    violations: list[
        Floats
    ]  # the points at which mpmath sees one, or balls do in a claim with an integral or a supremum
    misses_in_ranges: bool  # balls do not bear out what floats made of an integral or a supremum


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

    misses_in_ranges, seen_by_balls = False, list[Floats]()
    if truths and problem.rigorous.has_ranges:
        misses, seen_by_balls = _check_ranges(evaluator, confirmer, ordinary)
        misses_in_ranges, passed = bool(misses), passed and not misses
        on_ordinary += misses

    at_calls = [FloatResults(*precise(candidate.point)) for candidate in candidates]
    on_candidates = [_disagreement(candidate.gap, truth) for candidate, truth in zip(candidates, at_calls, strict=True)]
    points = [*ordinary.T, *(np.array(candidate.point) for candidate in candidates)]
    violations = [point for point, truth in zip(points, truths + at_calls, strict=True) if _is_violation(truth)]
    check = CrossCheck(len(points), DIGITS, max(on_ordinary + on_candidates), max(on_ordinary), passed)
    return Comparison(check, balls_agree, is_out_of_range, violations + seen_by_balls, misses_in_ranges)


def _check_ranges(evaluator: Evaluator, confirmer: Confirmer, ordinary: Floats) -> tuple[list[float], list[Floats]]:
    """Compares floats with balls on more inputs, since floats and mpmath may both step over a spike or a pole.

    Returns the disagreements that the floats' own estimate of their error does not excuse, and the violations.
    """
    problem, points = evaluator.problem, ordinary
    if problem.space.count:
        rng = np.random.default_rng(zlib.crc32(ordinary.tobytes()))
        points = np.hstack([ordinary, draw_plain(problem, rng, problem.affordable(3e4, 2, 12))])
        points = points[:, FloatResults(*evaluator.tape(points)).is_defined]
    reading = FloatResults(*evaluator.tape(points))
    noises = evaluator.noise(points, reading, 8, _JITTER)
    misses, unenclosed = list[float](), 0
    for point, gap, sides, noise in zip(points.T, reading.gap, reading.sides, noises, strict=True):
        low, high = confirmer.gap_bounds(point)
        if confirmer.is_violation(point):
            return misses, [point]
        if mpmath.isnan(low):
            unenclosed += confirmer.may_admit(point)
        elif np.isfinite(gap):
            distance = max(low - gap, gap - high)
            is_unforeseen = distance > max(_LEEWAY * noise, _RULE_ERROR * sides)
            is_blinding = distance > max(_BLINDING_ERROR * max(1, sides), abs(high))
            if is_unforeseen or is_blinding:
                misses.append(float(min(1, distance / max(1, sides))))
    return [*misses, 1.0] if unenclosed > _MOST_UNENCLOSED * len(noises) else misses, []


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
    if problem.approximate.has_ranges and distance <= _RULE_ERROR * (abs(truth.lhs) + abs(truth.rhs)) < np.inf:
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
