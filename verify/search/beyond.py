"""Follows extreme inputs beyond the range of floats, where log log T <= 10 fails. It proposes, and balls decide."""

from bisect import bisect_left
from typing import NamedTuple

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.balls import parameters
from verify.backends.balls import PRECISIONS
from verify.primitives.record import MatrixPrimitive
from verify.primitives.spectral import EIGH
from verify.search.scales import on_diagonals
from verify.search.searcher import Searcher
from verify.search.solving import Written, continuous_parameters
from verify.witness import Witness

_EXTREME = 1e30  # a parameter is on its way to infinity beyond this, and to 0 below its reciprocal
_BESIDE = 1e-9  # a parameter this close to the end of its range, in proportion, is on its way there
_MOST_SIMPLIFIED = 64  # parameters


class Depth(NamedTuple):
    """How far the farthest parameter goes: to 10 to the power of `leading * 10**places`, or to its reciprocal."""

    places: int
    leading: int


# The first few lie within the range of floats, and serve to get near the end of a range.
_DEPTHS = [Depth(places, leading) for places in range(1, 10) for leading in (1, 2, 5)]
_DEPTHS += [Depth(places, 1) for places in (10, 15, 20, 30, 50, 100, 200, 500, 1000, 10_000)]
_FIRST_BEYOND = _DEPTHS.index(Depth(2, 5))
_LAST_EXACT = Depth(4, 1)  # the distance from an end has to be exact, and so does an odd number
_FEW_DEPTHS = [Depth(3, 1), Depth(5, 1), Depth(50, 1), Depth(1000, 1)]


class _Direction(NamedTuple):
    """A point, and where each of its parameters is heading: to an infinity, to 0, to an end or, as NaN, nowhere."""

    point: Floats
    limits: Floats
    is_odd: bool = False  # the odd places of an integer of either sign hold the positive ones

    def at(self, depth: Depth) -> Written:
        """Returns the parameters. The exponents of those that go to 0 or infinity keep their proportions."""
        exponents = np.log10(abs(np.where(np.isinf(self.limits) | (self.limits == 0), self.point, 1)))
        tenths = np.round(10 * exponents / max(1, abs(exponents).max())).astype(int)
        written = []
        for x, limit, share in zip(self.point.tolist(), self.limits.tolist(), tenths.tolist(), strict=True):
            if np.isnan(limit):
                written.append(repr(x))
            elif np.isinf(limit) or limit == 0:
                power = f"{-1 if x < 0 else 1}*10**({share * depth.leading}*10**{depth.places - 1})"
                written.append(f"-1 + {power}" if self.is_odd and limit and depth <= _LAST_EXACT else power)
            else:
                places, leading = min(depth, _LAST_EXACT)
                written.append(f"{limit!r} + {-1 if x < limit else 1}*10**({-leading}*10**{places})")
        return tuple(written)


def is_beyond_floats(witness: Witness) -> bool:
    return any(map(parameters.POWER.fullmatch, witness.exact_parameters))


def look_beyond_floats(searcher: Searcher, points: Floats, effort: float) -> Witness | None:
    """Returns a short witness, if balls show a violation once the extreme parameters go on in the same direction.

    Balls have no largest exponent, so nothing has to be extrapolated.
    """
    problem, depths = searcher.problem, _DEPTHS[_FIRST_BEYOND:]
    if any(isinstance(x, MatrixPrimitive) and x is not EIGH for x, _, _ in problem.rigorous.steps):
        return None
    if problem.largest_matrix:  # any other matrix would need as many digits as its entries have
        points = points * on_diagonals(problem.space)
    directions = _directions(points, *problem.space.bounds)
    if problem.space.counters.any():
        directions[1:1] = [direction._replace(is_odd=True) for direction in directions[:1]]
    allowance = problem.affordable(1e4, 0, int((32 if problem.largest_matrix else 192) * effort))
    trials = [(direction, depth) for direction in directions[:24] for depth in _FEW_DEPTHS]
    if not problem.largest_matrix:
        trials += [(direction, depth) for direction in directions[:4] for depth in depths]
    for direction, depth in trials[:allowance]:
        if _violation(searcher, direction, depth):
            return _simplified(searcher, direction, depth)
    return None


def _directions(points: Floats, low: Floats, high: Floats) -> list[_Direction]:
    """Returns one point for each way in which parameters head for their limits. Mere changes of sign come last."""
    limits = np.where(abs(points) > _EXTREME, np.copysign(np.inf, points), np.nan)
    for end in (low, high):
        limits = np.where((points != end) & (abs(points - end) < _BESIDE * abs(end)), end, limits)
    limits = np.where((points != 0) & (abs(points) < 1 / _EXTREME), np.copysign(0, points), limits)
    first_of_each: dict[bytes, int] = {}
    for k in np.flatnonzero(~np.isnan(limits).all(axis=0)).tolist():
        first_of_each.setdefault(limits[:, k].tobytes(), k)
    directions = [_Direction(points[:, k], limits[:, k]) for k in first_of_each.values()]
    first_but_for_signs = {abs(x.limits).tobytes(): x for x in reversed(directions)}
    return sorted(directions, key=lambda x: first_but_for_signs[abs(x.limits).tobytes()] is not x)


def _violation(searcher: Searcher, direction: _Direction, depth: Depth) -> Written | None:
    """Returns parameters at which balls show a violation. Those that go nowhere are solved for, if they have to be."""
    confirmer, written = searcher.confirmer, direction.at(depth)
    # Only the highest precision keeps the longest fractions exact.
    has_long_fractions = Depth(3, 1) < depth <= _LAST_EXACT or any(" + " in x for x in written)
    found = confirmer.enclose_written(written, PRECISIONS[-1] if has_long_fractions else PRECISIONS[1])
    if searcher.problem.has_equations and found.failing and not found.fails:
        movable = np.flatnonzero(np.isnan(direction.limits) & continuous_parameters(searcher.problem))
        if solution := confirmer.solver.solution_with(written, movable.tolist()):
            found = confirmer.enclose_written(solution, PRECISIONS[1])
    return found.written if found.fails and not found.presumed else None


def _simplified(searcher: Searcher, direction: _Direction, depth: Depth) -> Witness | None:
    """Makes each parameter as short as the violation allows, and then the depth as small."""
    for k, x in enumerate(direction.point[:_MOST_SIMPLIFIED].tolist()):
        shorter = [float(f"{x:.{digits}g}") for digits in (1, 2, 4)] if np.isnan(direction.limits[k]) else []
        for number in dict.fromkeys([0.0, 1.0, *shorter]):
            simpler = direction._replace(point=direction.point.copy(), limits=direction.limits.copy())
            simpler.point[k], simpler.limits[k] = number, np.nan
            if _violation(searcher, simpler, depth):
                direction = simpler
                break
    nearer = _DEPTHS[: _DEPTHS.index(depth) + 1]
    least = bisect_left(nearer, True, hi=len(nearer) - 1, key=lambda x: bool(_violation(searcher, direction, x)))
    written = _violation(searcher, direction, nearer[least])
    return searcher.confirmer.at(direction.point, written) if written else None
