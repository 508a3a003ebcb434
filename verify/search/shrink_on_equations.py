"""Makes a witness short while it keeps to the equations: it rounds some parameters, and solves for the others.

Floats propose, and balls confirm each result.
"""

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.backends.tape import Tape
from verify.search.confirm import Confirmer
from verify.search.evaluator import BORDERLINE, Evaluator, FloatResults
from verify.search.projection import projected
from verify.search.rounding import to_digits
from verify.search.solving import continuous_parameters
from verify.witness import Witness

_DENOMINATORS = (1, 1, 1, 2, 2, 3, 4, 5, 5, 6, 7, 9, 10, 10, 13, 25, 100)
_LONG = 12.0  # the length of a number that is no short fraction, and no root of one
_MOST_NUMBERS = 2e6  # in the Jacobians of one round
_MOST_ROUNDS = 128
_LARGE = 32  # parameters
_MOST_CONFIRMED = 6


def shrink_on_equations(evaluator: Evaluator, confirmer: Confirmer, starts: Floats, least: float = 0) -> Witness | None:
    """Returns the shortest witness found from any column of `starts`, with a gap above `least`."""
    problem, shrinker = evaluator.problem, _Shrinker(evaluator, least)
    is_large = problem.space.count > _LARGE
    witnesses: list[Witness] = []
    for in_order in (True,) if is_large else (False, True):
        points = np.hstack([shrinker.on_lattices(starts), shrinker.one_at_a_time(starts[:, 0], in_order)])
        points = points[:, np.unique(to_digits(points, 11), axis=1, return_index=True)[1]]
        most = 2 if is_large else problem.affordable(2e4, 2, _MOST_CONFIRMED)
        outcomes = map(confirmer, points.T[np.argsort(shrinker.lengths(points), kind="stable")[:most]])
        witnesses += [found for found in outcomes if isinstance(found, Witness)]
        if any(found.equations == "exact" for found in witnesses):
            break
    return min(witnesses, key=lambda x: (x.equations != "exact", len(x.presumes), len(str(x.inputs))), default=None)


class _Shrinker:
    def __init__(self, evaluator: Evaluator, least: float) -> None:
        self._evaluator, self._least, self._rng = evaluator, least, np.random.default_rng(0)
        problem = evaluator.problem
        assert problem.hypotheses is not None
        self._space, self._is_continuous = problem.space, continuous_parameters(problem)[:, None]
        self._equations = len(problem.hypotheses.equations)
        self._batch = int(np.clip(_MOST_NUMBERS / (self._equations * problem.space.count) ** 1.5, 8, 1024))
        entries = [k for k in problem.entry_steps if k is not None]
        self._entries = Tape(problem.approximate.with_outputs(entries)) if entries else None

    def lengths(self, points: Floats) -> Floats:
        """Returns roughly the number of digits that the inputs at each point take to write."""
        entries = self._entries(np.ascontiguousarray(points)) if self._entries and points.size else points
        total: Floats = _lengths(entries).sum(axis=0)
        return total

    def on_lattices(self, starts: Floats) -> Floats:
        """Returns the violations among random points that have short fractions for all but a few parameters."""
        rng, count = self._rng, self._batch
        x = starts[:, rng.integers(starts.shape[1], size=count)]
        denominators = rng.choice(_DENOMINATORS, count)
        if not self._least:  # the starts may all be extreme
            x = np.where(self._is_continuous & (rng.random(count) < 0.6), np.clip(x, -2, 2), x)
        steps = rng.standard_normal(x.shape) * rng.choice((0, 0.5, 1, 2), count) / np.sqrt(denominators)
        near = np.clip(np.where(self._is_continuous, x + steps, x), *self._space.limits)
        rounded = np.where(
            rng.random(count) < 0.5, _on_lattice(near, denominators), _root_on_lattice(near, denominators)
        )
        unknowns = rng.integers(1, self._equations + 1, count)
        held = rng.random(x.shape).argsort(axis=0) >= unknowns
        return self._violations(np.where(held & self._is_continuous, rounded, near), held)[0]

    def one_at_a_time(self, start: Floats, in_order: bool) -> Floats:
        """Gives one more parameter a short value in each round. Returns the last few points on the way.

        Zeros come first. With `in_order`, the first parameters do, and become fractions: once X is fixed at such
        numbers, X Y = Y X has rational solutions.
        """
        point, held, path = start[:, None], ~self._is_continuous | (start[:, None] == 0), [start[:, None]]
        failed = np.zeros((len(_options(start, in_order)), len(start)), bool)
        for _ in range(_MOST_ROUNDS):
            options = np.clip(_options(point[:, 0], in_order), *(limit.T for limit in self._space.limits))
            kinds, indices = np.nonzero(~failed & ~held.T)
            distances = abs(options[kinds, indices] - point[indices, 0])
            chosen = np.lexsort((kinds, indices) if in_order else (distances, kinds))[: min(self._batch, 64)]
            if not len(chosen):
                break
            kinds, indices, columns = kinds[chosen], indices[chosen], np.arange(len(chosen))
            trials, holding = np.repeat(point, len(chosen), axis=1), np.repeat(held, len(chosen), axis=1)
            trials[indices, columns], holding[indices, columns] = options[kinds, indices], True
            found, succeeded = self._violations(trials, holding)
            failed[kinds[~succeeded], indices[~succeeded]] = True
            if succeeded.any():
                path.append(point := found[:, :1])
                held = holding[:, succeeded][:, :1] | (point == 0)
        return np.hstack(path[-3:])

    def _violations(self, points: Floats, held: NDArray[np.bool_]) -> tuple[Floats, NDArray[np.bool_]]:
        """Returns the points that are still violations once they meet the equations, and which of them those are."""
        points = projected(self._evaluator, np.clip(points, *self._space.limits), held=held) + 0.0
        reading = FloatResults(*self._evaluator.tape(points))
        succeeded = (reading.assumed == 1) & (reading.gap > self._least) & (reading.relative > BORDERLINE)
        succeeded &= np.isfinite(points).all(axis=0)
        return points[:, succeeded], succeeded


def _options(x: Floats, only_fractions: bool) -> Floats:
    """Returns a row for each way to shorten numbers, the shortest first. A half-line squares a root."""
    ways = (_on_lattice,) if only_fractions else (_on_lattice, _root_on_lattice)
    coarse = [shorten(x, denominator) for denominator in (1, 2, 5, 10) for shorten in ways]
    coarse = [np.where(abs(x) < 100, rounded, 0) for rounded in coarse]  # a large whole number is not short
    return np.array([0 * x, *coarse, *(to_digits(x, digits) for digits in (1, 2, 3, 5, 8))])


def _on_lattice(x: Floats, denominators: NDArray[np.int64] | int) -> Floats:
    return np.asarray(np.round(x * denominators) / denominators)


def _root_on_lattice(x: Floats, denominators: NDArray[np.int64] | int) -> Floats:
    return np.asarray(np.copysign(np.sqrt(_on_lattice(x * x, denominators)), x))


def _lengths(x: Floats) -> Floats:
    """Returns the digits of each number as a fraction with a small denominator, or as the root of one."""
    distinct, places = np.unique(abs(x), return_inverse=True)
    lengths = np.where(np.isclose(to_digits(distinct, 2), distinct, rtol=1e-12, atol=0), _LONG - 1, _LONG)
    denominators = np.arange(1, 401)
    for numbers, extra in ((distinct * distinct, 2), (distinct, 0)):
        multiples = numbers[:, None] * denominators
        is_whole = (abs(multiples - multiples.round()) < 1e-10 * multiples) & (multiples < 1e6)
        denominator = denominators[is_whole.argmax(axis=1)]
        digits = extra + 1 + np.log10(numbers * denominator * denominator + 1) + (denominator > 1)
        lengths = np.where(is_whole.any(axis=1), digits, lengths)
    return np.where(distinct == 0, 0, lengths)[places].reshape(x.shape)
