"""Looks at a claim on huge and tiny inputs, and near the ends of its ranges, where a dropped logarithm shows."""

from typing import NamedTuple

import numpy as np
from flint import arb

from verify.arithmetic.arrays import Floats
from verify.arithmetic.precision import working_precision
from verify.search.evaluator import BORDERLINE, FloatResults
from verify.search.searcher import Searcher
from verify.search.second_look import enclose_each, is_decided, is_unclear, violations_among

_EXTREME = 1e30  # a parameter is on its way to infinity beyond this, and to 0 below its reciprocal
_BESIDE = 1e-9  # a parameter this close to the end of its range, in proportion, is on its way there
_FARTHER = (10, 14, 32, 1900, 2**16)  # for each k, those parameters go on by a factor of 2 ** 2 ** k
_FARTHER_BITS = 2048


class ScaleLook(NamedTuple):
    """What came of the inputs at extreme scales."""

    reached: Floats  # those at which the claim applies, and was seen to hold
    violations: list[Floats]
    fails_beyond: bool = False  # at a scale that no float, and so no witness, can hold


def look_at_scales(searcher: Searcher, starts: Floats, effort: float, rng: np.random.Generator) -> ScaleLook:
    """Takes variants of these points out to 1e±300. Floats read them all, and balls as many as they can afford."""
    problem = searcher.problem
    points = problem.space.extremes(starts, rng, problem.affordable(2e6, 16, max(32, int(512 * effort))))
    reading = FloatResults(*searcher.tape(points))
    unclear, admitted = is_unclear(reading), reading.assumed == 1
    is_alarm = admitted & (reading.gap > 0) & ~(reading.relative < BORDERLINE)
    is_clear = admitted & ~unclear & (reading.relative < -BORDERLINE)

    # Floats can overflow without a trace, so what is left of the allowance goes to the points that seemed clear.
    allowance = problem.affordable(2e3, 0, max(1, int(64 * effort)))
    alarms, decades = np.flatnonzero(is_alarm), _decades(points)
    alarms = alarms[np.argsort(decades[alarms], kind="stable")]
    chosen = _spread(alarms, problem.affordable(2e4, 0, max(1, allowance // 4)))
    chosen += _spread(np.flatnonzero((unclear | admitted) & ~is_alarm & ~is_clear), (allowance + 1) // 2)
    chosen += _spread(np.flatnonzero(is_clear), max(0, allowance - len(chosen)))
    chosen.sort(key=decades.__getitem__)  # the mildest violation makes the plainest witness
    enclosures = enclose_each(searcher.confirmer, points.T[chosen])
    for k, found in zip(chosen, enclosures, strict=False):
        is_clear[k] = is_decided(found)
    if violations := violations_among(points[:, chosen], enclosures):
        return ScaleLook(points[:, is_clear], violations)
    return ScaleLook(points[:, is_clear], [], _fails_beyond(searcher, points[:, admitted | unclear], effort))


def _decades(points: Floats) -> Floats:
    """Returns how many powers of ten each point's farthest parameter lies from 1."""
    decades: Floats = abs(np.log10(abs(np.where(points == 0, 1, points)))).max(axis=0)
    return decades


def _spread(indices: np.ndarray, most: int) -> list[int]:
    """Returns at most that many of the indices, evenly spaced and from the first."""
    count = min(most, len(indices))
    return [int(indices[k * len(indices) // count]) for k in range(count)]


def _fails_beyond(searcher: Searcher, points: Floats, effort: float) -> bool:
    """Returns whether balls show a violation once the extreme parameters go on in the same direction.

    Balls have no largest exponent, so nothing has to be extrapolated: log log T <= 10 fails at T = 2 ** 2 ** 32.
    """
    problem = searcher.problem
    count = problem.affordable(1e3, 0, int(16 * effort))
    if problem.largest_matrix or not count:  # the eigensolver is not made for such entries
        return False
    limits = _limits(points, *problem.space.bounds)
    first_of_each: dict[bytes, int] = {}
    for k in np.flatnonzero(~np.isnan(limits).all(axis=0)).tolist():
        first_of_each.setdefault(limits[:, k].tobytes(), k)
    for k in list(first_of_each.values())[:count]:
        for step in _FARTHER:
            with working_precision(_FARTHER_BITS):
                parameters = [_farther(x, limit, step) for x, limit in zip(points[:, k], limits[:, k], strict=True)]
            found = searcher.confirmer.enclose_on(dict(enumerate(parameters)), _FARTHER_BITS)
            if found.fails and not found.presumed:
                return True
    return False


def _limits(points: Floats, low: Floats, high: Floats) -> Floats:
    """Returns where each parameter is heading: to an infinity, to 0, to an end of its range, or, as NaN, nowhere."""
    limits = np.where(abs(points) > _EXTREME, np.copysign(np.inf, points), np.nan)
    for end in (low, high):
        limits = np.where((points != end) & (abs(points - end) < _BESIDE * abs(end)), end, limits)
    return np.where((points != 0) & (abs(points) < 1 / _EXTREME), np.copysign(0, points), limits)


def _farther(x: float, limit: float, step: int) -> arb:
    start = arb(repr(float(x)))
    if np.isnan(limit):
        return start
    if np.isinf(limit):
        return start * arb((1, 2**step))
    end = arb(repr(float(limit)))
    return end + (start - end) * arb((1, -(2**step)))
