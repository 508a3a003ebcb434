"""Looks for a witness at one value of a claim's constant, starting from the witnesses at other values."""

import math
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.precise import context
from verify.arithmetic.precision import working_precision
from verify.backends.balls import PRECISIONS
from verify.backends.evaluation import midpoint
from verify.problem import Problem
from verify.search.aimed import draw_aimed
from verify.search.ascent import polish
from verify.search.beyond import look_beyond_floats
from verify.search.evaluator import Evaluator, FloatResults
from verify.search.plain import draw_plain
from verify.search.projection import projected
from verify.search.searcher import Chunk, Searcher, generator
from verify.search.solving import Written
from verify.search.tally import Tally
from verify.witness import Witness

_KEPT = 6  # traced values
_SEARCH, _CLIMB = 2e7, 1e8  # nanoseconds by the cost model
_OVERHEAD = 500  # nanoseconds that a search spends on each evaluation, besides the tape
_NOISY = 1e-12  # a relative gap that plain floats cannot follow
_STRIDES = tuple(2.0**k for k in range(-1, 9))


class Trials:
    """One case at any value of its constant. The claim is traced at each, so the constant may stand anywhere in it."""

    def __init__(self, trace: Callable[[float], Problem], seed: tuple[int, ...], effort: float) -> None:
        self.searcher = lru_cache(_KEPT)(lambda value: Searcher(trace(value)))
        self._seed, self._effort = seed, effort

    def confirmed(self, value: float, point: Floats) -> Witness | None:
        """Returns a witness at this point, if balls confirm one."""
        searcher = self.searcher(value)
        found = searcher.confirmer(point) if len(point) == searcher.problem.space.count else None
        return found if isinstance(found, Witness) else None

    def again(self, value: float, witness: Witness) -> Witness | None:
        """Returns the witness at another value, if it fails there too. An equation may have to be solved anew."""
        if witness.exact_parameters and (found := self.searcher(value).confirmer.again(witness)):
            return found
        return self.confirmed(value, np.array(witness.parameters, float))

    def searched(self, value: float, effort: float = 1) -> Witness | None:
        """Returns a witness that a short search finds, from no starting point."""
        searcher, seed = self.searcher(value), self._seed_at(value)
        problem = searcher.problem
        count = max(1000, int(effort * self._effort * _SEARCH / (problem.nanoseconds + _OVERHEAD)))
        chunks = [Chunk("aimed", count // 8, seed), Chunk("ascent", count, seed, turn=seed[-1] % 64)]
        if problem.space.population and problem.space.population <= 4 * count:
            chunks = [Chunk("exhaustive", problem.space.population, seed)]
        for chunk in chunks:
            if witnesses := searcher.search(chunk).witnesses:
                return witnesses[0]
        return None

    def climbed(self, value: float, witness: Witness) -> Witness | None:
        """Returns a witness at the end of a climb from this one's input, which need not fail at this value."""
        searcher, rng, tally = self.searcher(value), generator(self._seed_at(value)), Tally()
        problem, point = searcher.problem, np.array(witness.parameters, float)
        if not problem.space.count:
            return None
        for tape in searcher.tapes():
            evaluator = Evaluator(problem, tape, problem.affordable(_CLIMB, 4000, 10**5))
            polish(evaluator, projected(evaluator, point[:, None])[:, 0], rng, True)
            searcher.confirm(evaluator.take_alarms(1), tally, rng)
            if not (evaluator.closest and abs(evaluator.closest.relative) < _NOISY):
                break
        return tally.witnesses[0] if tally.witnesses else None

    def beyond_floats(self, value: float, witness: Witness) -> Witness | None:
        """Returns a witness that lies farther on in the direction of this one's extreme parameters, if it has any."""
        return look_beyond_floats(self.searcher(value), np.array(witness.parameters, float)[:, None], 1)

    def gap(self, value: float, point: Floats | Written) -> Any:
        """Returns the gap as an mpmath number, which is NaN if balls do not enclose it."""
        confirmer = self.searcher(value).confirmer
        if isinstance(point, tuple):
            found = confirmer.enclose_written(point, PRECISIONS[1])
        else:
            found = confirmer.enclose(point)
        with working_precision(found.bits):
            return midpoint(found.gap, context(found.bits))

    def results(self, value: float) -> FloatResults:
        """Returns the float results at some samples, which are the same for every value."""
        searcher, rng = self.searcher(value), generator(self._seed)
        samples = [draw_plain(searcher.problem, rng, 64), *(draw_aimed(searcher.problem, rng, 16) for _ in range(4))]
        return FloatResults(*searcher.whole_tape(np.hstack(samples)))

    def _seed_at(self, value: float) -> tuple[int, ...]:
        return *self._seed, zlib.crc32(repr(value).encode())


def paths_onwards(point: Floats, earlier: Sequence[Floats]) -> Iterator[Iterator[Floats]]:
    """Yields paths from a point, in growing strides, towards the limits at which a supremum may be approached.

    They lead to infinity, to 0, to round numbers, and on in the direction in which the witnesses have been moving.
    """

    def rescaled(ratios: Floats | float, stride: float) -> Floats:
        return point * ratios**stride

    def towards(target: Floats, stride: float) -> Floats:
        return np.asarray(target + (point - target) * 10**-stride)

    def along(step: Floats, stride: float) -> Floats:
        return point + stride * step

    rounded = np.where(abs(point - point.round(1)) < 0.02, point.round(1), point)
    paths: list[Callable[[float], Floats]] = [partial(rescaled, 10), partial(rescaled, 0.1), partial(towards, rounded)]
    for before in earlier:
        ratios = np.where(point * before > 0, point / before, 1)
        paths += [partial(rescaled, np.where(abs(np.log(ratios)) > math.log(1.05), ratios, 1))]
        paths += [partial(along, point - before)]
    for path in paths:
        yield (x for x in map(path, _STRIDES) if np.isfinite(x).all() and (x != point).any())
