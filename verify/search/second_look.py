"""Looks again, in ball arithmetic, at the samples on which floats overflow, underflow or round into the undefined."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.balls.numbers import is_exact, is_finite
from verify.backends.balls import PRECISIONS
from verify.search.aimed import draw_aimed
from verify.search.confirm import Confirmer, Enclosure
from verify.search.crosscheck import leaves_float_range
from verify.search.evaluator import UNDERFLOW, FloatResults
from verify.search.searcher import Searcher
from verify.verdict import MOST_UNDEFINED, FloatLimits

_MOST_STAND_INS, _FEWEST_STAND_INS = 1024, 128
_AIMED_BATCHES = 16  # each has a style of its own


class SecondLook(NamedTuple):
    """What balls made of the samples that floats could not read."""

    limits: FloatLimits
    violations: list[Floats]


def is_unclear(reading: FloatResults) -> np.ndarray:
    """Returns, for each point, whether its result in floats may be the work of overflow, underflow or rounding."""
    is_vanishing = (abs(reading.lhs) < UNDERFLOW) & (abs(reading.rhs) < UNDERFLOW)
    inside = (reading.assumed == 1) & (~np.isfinite(reading.gap) | is_vanishing)
    outside = (reading.assumed == 0) & ~((reading.shortfall > UNDERFLOW) & (reading.shortfall < np.inf))
    unclear: np.ndarray = inside | outside | np.isnan(reading.assumed)
    return unclear


def is_decided(found: Enclosure) -> bool:
    """Returns whether balls show that the claim holds at an input, or is a tie there."""
    return found.holds or found.is_nearly_tie


def enclose_each(confirmer: Confirmer, points: Iterable[Floats], *, checks_edges: bool = False) -> list[Enclosure]:
    """Returns an enclosure for each point, up to the first that shows a violation.

    With `checks_edges`, an argument that was presumed to be on the edge of a function's domain is looked at closely.
    """
    enclosures = []
    for point in points:
        found = confirmer.enclose_at(point, PRECISIONS[0])
        has_answer = found.is_excluded or found.is_undefined or found.holds or found.fails
        if not has_answer or (found.presumed and (checks_edges or found.fails)):
            found = confirmer.enclose_at(point, PRECISIONS[-1])
            if found.has_gap and not (found.fails or is_decided(found)):
                found = confirmer.enclose(point)
        enclosures.append(found)
        if found.fails:
            break
    return enclosures


def violations_among(points: Floats, enclosures: list[Enclosure]) -> list[Floats]:
    return [point for point, found in zip(points.T, enclosures, strict=False) if found.fails]


def look_again(
    searcher: Searcher,
    plain: Floats,
    reading: FloatResults,
    is_out_of_range: bool,
    effort: float,
    rng: np.random.Generator,
) -> SecondLook:
    """Tries a few of the unclear plain samples. If floats misread a large share, balls stand in for the search."""
    problem, confirmer, unclear = searcher.problem, searcher.confirmer, is_unclear(reading)
    undefined = unclear & (reading.assumed != 0) & np.isnan(reading.gap + reading.assumed)
    applying = max(1, int(np.count_nonzero(reading.assumed != 0)))
    trials = max(1, int(effort * problem.affordable(2e3, 2, 16)))
    undefined_share = misread_share = 0.0
    decided = 0
    for group in (undefined, unclear & ~undefined):
        indices = np.flatnonzero(group)[:trials]
        enclosures = enclose_each(confirmer, plain.T[indices], checks_edges=True)
        if violations := violations_among(plain[:, indices], enclosures):
            return SecondLook(FloatLimits(), violations)
        weight = int(np.count_nonzero(group)) / applying / max(1, len(indices))
        misread = [found for found, k in zip(enclosures, indices, strict=True) if _is_misread(found, reading.at(k))]
        misread_share += weight * len(misread)
        decided += sum(map(is_decided, misread))
        if group is undefined:
            undefined_share = weight * sum(not (found.has_gap or found.is_excluded) for found in enclosures)
            if undefined_share > MOST_UNDEFINED and any(found.is_undefined for found in enclosures):
                return SecondLook(FloatLimits(undefined_share=undefined_share, in_balls=decided), [])
    if not is_out_of_range and undefined_share + misread_share <= MOST_UNDEFINED:
        return SecondLook(FloatLimits(undefined_share=undefined_share, in_balls=decided), [])

    is_out_of_range = is_out_of_range or any(leaves_float_range(problem, x) for x in plain.T[unclear][:2])
    if not is_out_of_range and undefined_share > MOST_UNDEFINED:
        return SecondLook(FloatLimits(undefined_share=undefined_share, in_balls=decided), [])
    # A tiny negative number under a root spoils only some samples, and floats have searched the others.
    needs_balls = is_out_of_range or misread_share > 0.9
    count = problem.affordable(3e5 if needs_balls else 1e4, 1, max(_FEWEST_STAND_INS, int(effort * _MOST_STAND_INS)))
    return _stand_in(searcher, plain[:, (reading.assumed != 0) | unclear], count, needs_balls, rng)


def _is_misread(found: Enclosure, floats: FloatResults) -> bool:
    """Returns whether balls find an ordinary value where floats found none."""
    if not found.has_gap:
        return False
    if floats.assumed == 0:
        return is_exact(found.admitted)
    if np.isinf(floats.gap):
        return is_finite(found.gap)
    return bool(np.isnan(floats.gap + floats.assumed)) or not found.is_nearly_tie


def _stand_in(searcher: Searcher, plain: Floats, count: int, is_needed: bool, rng: np.random.Generator) -> SecondLook:
    """Samples in balls, as plainly and as aimed. Only the plain samples say how often the claim is undefined."""
    problem = searcher.problem
    points = plain = plain[:, : count - count // 3]
    if problem.space.count and (size := count // 3 // _AIMED_BATCHES):
        points = np.hstack([plain, *(draw_aimed(problem, rng, size) for _ in range(_AIMED_BATCHES))])
    enclosures = enclose_each(searcher.confirmer, points.T)
    applying = [found for found in enclosures[: plain.shape[1]] if not found.is_excluded]
    undefined = sum(found.is_undefined for found in applying)
    undecided = sum(not is_decided(found) for found in applying) - undefined
    limits = FloatLimits(
        undefined_share=undefined / max(1, len(applying)),
        in_balls=sum(map(is_decided, enclosures)),
        needs_balls=is_needed,
        population=problem.space.population,
        undecided_share=undecided / max(1, len(applying)),
    )
    return SecondLook(limits, violations_among(points, enclosures))
