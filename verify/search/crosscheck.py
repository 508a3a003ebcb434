"""Re-evaluates float results in mpmath, so that a faulty kernel cannot pass for a claim that holds.

One ball is compared with mpmath too.
"""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, NamedTuple

import mpmath
import numpy as np

from verify.backends.precise import in_mpmath
from verify.domains.blocks import Floats
from verify.results import Approach, CrossCheck
from verify.search.confirm import Judge
from verify.search.probe import Call, Probe, Reading

DIGITS = 50
_BITS = 170
_JITTER = 64  # rounding errors
_LEEWAY = 10


class Findings(NamedTuple):
    floats: CrossCheck
    balls_agree: bool
    closest: Approach | None  # of the calls, by mpmath's account


def cross_check(probe: Probe, judge: Judge, ordinary: Floats, calls: Sequence[Call]) -> Findings:
    """An ordinary input may disagree only by as much as rounding can move its result. Calls are only reported."""
    precise = in_mpmath(probe.problem.approximate, _BITS)
    gaps = (reading := Reading(*probe.tape(ordinary))).gap
    noises = probe.noise(ordinary, reading, 8, _JITTER) if len(gaps) else gaps
    on_ordinary, passed, balls_agree = [0.0], True, True
    for k, (point, gap, noise) in enumerate(zip(ordinary.T, gaps, noises, strict=True)):
        truth = Reading(*precise(point))
        tolerance = _LEEWAY * noise
        on_ordinary.append(_disagreement(gap, truth))
        passed &= bool(_error(gap, truth) <= tolerance)
        if k == 0:
            low, high = judge.gap_bounds(point)
            balls_agree = not (truth.gap < low - tolerance or truth.gap > high + tolerance)
    truths = [Reading(*precise(call.point)) for call in calls]
    on_calls = [_disagreement(call.gap, truth) for call, truth in zip(calls, truths, strict=True)]
    check = CrossCheck(len(gaps) + len(calls), DIGITS, max(on_ordinary + on_calls), max(on_ordinary), passed)
    inside: list[Any] = [truth for truth in truths if truth.assumed == 1 and not mpmath.isnan(truth.gap)]
    inside.sort(key=attrgetter("gap"))
    return Findings(check, balls_agree, _approach(inside[-1]) if inside else None)


def _disagreement(gap: float, truth: Reading) -> float:
    return float(min(1, _error(gap, truth) / _size(truth)))


def _error(gap: float, truth: Reading) -> mpmath.mpf:
    error = 0 if truth.gap == gap else abs(truth.gap - float(gap))
    return mpmath.mpf(np.inf if mpmath.isnan(error) else error)


def _size(truth: Reading) -> mpmath.mpf:
    return max(mpmath.mpf(abs(side)) for side in (1, truth.lhs, truth.rhs) if mpmath.isfinite(side))


def _approach(truth: Reading) -> Approach:
    is_noise = abs(truth.gap) < _size(truth) * 10.0 ** (5 - DIGITS)
    return Approach(
        mpmath.nstr(truth.lhs, 17), mpmath.nstr(truth.rhs, 17), "0" if is_noise else mpmath.nstr(truth.gap, 6)
    )
