"""Looks at a claim on huge and tiny inputs, and near the ends of its ranges, where a dropped logarithm shows."""

from typing import NamedTuple

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.arrays import Array
from verify.domains.space import Space
from verify.search.evaluator import BORDERLINE, Evaluator, FloatResults
from verify.search.projection import projected
from verify.search.searcher import Searcher
from verify.search.second_look import enclose_each, is_decided, is_unclear, violations_among
from verify.search.solving import continuous_parameters

_MOST_DECADES = 300
_BAND = 20  # decades. The climb keeps the best point of each band, as a claim is often tightest in the limit.
_ROUNDS = 6  # of the climb
_SQUARINGS = 10


class ScaleLook(NamedTuple):
    """What came of the inputs at extreme scales."""

    reached: Floats  # those at which the claim applies, and was seen to hold
    violations: list[Floats]
    extreme: Floats  # those at which the claim may apply


def look_at_scales(searcher: Searcher, starts: Floats, effort: float, rng: np.random.Generator) -> ScaleLook:
    """Takes variants of these points out to 1e±300. Floats read them all, and balls as many as they can afford."""
    problem = searcher.problem
    count = problem.affordable(2e6, 16, max(32, int(512 * effort)))
    points = problem.space.extremes(starts, rng, count)
    if problem.largest_matrix:  # a tiny eigenvalue is plainest, to floats and to balls, in a diagonal matrix
        points = np.hstack([points, points[:, : count // 2] * on_diagonals(problem.space)])
    if problem.has_equations:
        points = _on_equations(searcher, points[:, : count // 4], starts)
    else:
        points = np.hstack([points, _climbed(searcher, points, effort, rng)])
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
    violations = violations_among(points[:, chosen], enclosures)
    if problem.has_equations:  # balls that find no solution beside an alarm leave it open
        violations += list(points.T[alarms[:1]])
    return ScaleLook(points[:, is_clear], violations, points[:, admitted | unclear])


def on_diagonals(space: Space) -> Floats:
    """Returns a column with 0 for each parameter off the diagonal of a matrix, and 1 for the others."""
    mask = np.ones((space.count, 1))
    for block, indices in space.groups.items():
        if isinstance(block, Array) and block.columns > 1:
            mask[indices, 0] = block.positions.rows == block.positions.columns
    return mask


def _climbed(searcher: Searcher, points: Floats, effort: float, rng: np.random.Generator) -> Floats:
    """Returns the points that a climb in the logarithms of the sizes reaches. It finds a narrow band of scales."""
    space = searcher.problem.space
    count = searcher.problem.affordable(1e5, 0, min(int(1024 * effort), 2**16 // max(1, space.count)))
    if count < 2 * _MOST_DECADES // _BAND:
        return points[:, :0]
    is_free = (continuous_parameters(searcher.problem) | space.counters)[:, None]
    best = _best_of_each_band(searcher, points)
    for _ in range(_ROUNDS if best.size else 0):
        parents = best[:, rng.integers(best.shape[1], size=count)]
        moves = rng.standard_normal((len(space.blocks), count)) * (rng.random((len(space.blocks), count)) < 0.7)
        by_factors = parents * 10 ** (moves[space.owners] * 10 ** rng.uniform(-2, 1.5, count))
        by_powers = np.sign(parents) * abs(parents) ** np.exp(moves[0] * 10 ** rng.uniform(-3, 0, count))
        children = np.where(is_free, np.where(rng.random(count) < 0.6, by_factors, by_powers), parents)
        children = np.clip(children, *space.bounds_within(10.0**_MOST_DECADES))
        best = _best_of_each_band(searcher, np.hstack([best, children]))
    return best


def _best_of_each_band(searcher: Searcher, points: Floats) -> Floats:
    reading = FloatResults(*searcher.tape(points))
    is_read = (reading.assumed == 1) & ~is_unclear(reading) & (abs(reading.relative) > BORDERLINE)
    points = points[:, is_read][:, np.argsort(-reading.relative[is_read], kind="stable")]
    exponents = np.log10(abs(np.where(points == 0, 1, points)))
    farthest = np.take_along_axis(exponents, abs(exponents).argmax(axis=0)[None], axis=0)[0]
    return points[:, np.unique(farthest // _BAND, return_index=True)[1]]


def _on_equations(searcher: Searcher, extremes: Floats, starts: Floats) -> Floats:
    """Returns solutions at many scales. Squaring a solution keeps x y = 1, and nearly keeps a sum's small terms."""
    evaluator, space = Evaluator(searcher.problem, searcher.tape, 0), searcher.problem.space
    found, is_free = [projected(evaluator, extremes)], continuous_parameters(searcher.problem)[:, None]
    for _ in range(searcher.problem.affordable(1e4, 0, _SQUARINGS)):
        starts = projected(evaluator, np.clip(np.where(is_free, starts * abs(starts), starts), *space.limits))
        found.append(starts := starts[:, FloatResults(*searcher.tape(starts)).assumed == 1])
    points = np.hstack(found)
    return points[:, np.isfinite(points).all(axis=0)]


def _decades(points: Floats) -> Floats:
    """Returns how many powers of ten each point's farthest parameter lies from 1."""
    decades: Floats = abs(np.log10(abs(np.where(points == 0, 1, points)))).max(axis=0)
    return decades


def _spread(indices: np.ndarray, most: int) -> list[int]:
    """Returns at most that many of the indices, evenly spaced and from the first."""
    count = min(most, len(indices))
    return [int(indices[k * len(indices) // count]) for k in range(count)]
