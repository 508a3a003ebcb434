"""Evaluates a claim in floats for a search. It counts the evaluations, and remembers the points worth confirming."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.backends.tape import Tape
from verify.problem import Problem
from verify.search.admitted import AdmittedInputs
from verify.search.histogram import GapSample

BORDERLINE = 1e-9  # a relative gap, or a margin in the hypotheses, that rounding may have caused
_JITTER = 4  # rounding errors
_SAFETY = 3
_SLACK_OF_EQUATIONS = 1e-10  # a relative gap that may come from missing an equation by rounding
UNDERFLOW = 1e-290  # a float below it may have lost digits
_ALARMS_WEIGHED = 10
_EARLY_TRIALS = 2
_CACHE_BYTES = 2**19


class FloatResults(NamedTuple):
    """A claim's results at some points. Each field has one entry for each point."""

    gap: Floats  # positive where the claim fails
    relative: Floats  # the gap in proportion to the sides
    assumed: Floats  # 1 where the hypotheses hold, and 0 where they do not
    shortfall: Floats  # by how much they fail
    lhs: Floats
    rhs: Floats

    @property
    def is_defined(self) -> np.ndarray:
        """Whether each point meets the hypotheses and has a gap."""
        is_defined: np.ndarray = (self.assumed == 1) & (self.gap == self.gap)
        return is_defined

    @property
    def sides(self) -> Floats:
        size = abs(self.lhs) + abs(self.rhs)
        return np.where(size < np.inf, size, 0)

    @property
    def scale(self) -> Floats:
        """The size that the relative gap is relative to."""
        scale = np.where(self.relative == 0, self.sides, self.gap / self.relative)
        return np.where(scale < np.inf, scale, 0) + UNDERFLOW

    def at(self, indices: np.ndarray | int) -> "FloatResults":
        return FloatResults(*(column[indices] for column in self))


class Candidate(NamedTuple):
    """A point worth a closer look, with its float results."""

    point: tuple[float, ...]
    gap: float
    relative: float


class Evaluator:
    """Reads points in floats until an allowance of evaluations is spent.

    An alarm is a point whose float gap is positive. Given `confirm`, the evaluator tries the first alarms that stand
    out from rounding noise at once, and has nothing remaining after a witness.
    """

    def __init__(
        self,
        problem: Problem,
        tape: Tape,
        allowance: int,
        deadline: float = np.inf,
        confirm: Callable[[list[Floats]], bool] | None = None,
    ) -> None:
        self.problem, self.tape = problem, tape
        self._allowance, self._deadline, self._confirm = allowance, deadline, confirm
        self._trials_left = _EARLY_TRIALS if confirm else 0
        self._reserved = self._overhead = 0
        self._alarms: list[Floats] = []
        self.counts: Counter[str] = Counter()
        self.closest: Candidate | None = None
        self.gaps = GapSample(allowance)
        self.admitted = AdmittedInputs()

    @property
    def remaining(self) -> int:
        spent = self.counts["evaluations"]
        if spent and time.time() > self._deadline:
            return 0
        return self._allowance - self._reserved - self._overhead - spent

    @contextmanager
    def reserving(self, evaluations: int) -> Iterator[None]:
        """Keeps that much of the allowance for what follows the block."""
        self._reserved = evaluations
        yield
        self._reserved = 0

    def charge(self, evaluations: int) -> None:
        """Holds back that much of the allowance, for work that took as long and evaluated nothing."""
        self._overhead += evaluations

    def release(self) -> None:
        """Gives back what was charged, so that cheap samples can make up the number that was asked for."""
        self._overhead = 0

    @property
    def batch(self) -> int:
        """The number of points that stay in cache, and take a moment at most."""
        fitting = min(_CACHE_BYTES / (8 * (self.problem.space.count + 6)), 2e7 / self.problem.nanoseconds)
        return 64 * (int(fitting) // 64 | 1)  # odd, so that rows do not compete for the same cache sets

    def read(self, points: Floats) -> FloatResults:
        reading = FloatResults(*self.tape(points))
        self._count(points, reading)
        return reading

    def _count(self, points: Floats, reading: FloatResults) -> None:
        admitted = reading.assumed == 1
        excluded = int(np.count_nonzero(reading.assumed == 0))
        is_defined = admitted & (reading.gap == reading.gap)
        defined = int(np.count_nonzero(is_defined))
        if defined and not self.admitted.is_full:
            self.admitted.offer(points, reading.shortfall, is_defined)
        self.gaps.offer(self.counts["evaluations"], reading.relative, admitted)
        self.counts["evaluations"] += len(admitted)
        self.counts["excluded"] += excluded
        self.counts["undefined"] += len(admitted) - excluded - defined
        self.counts["alarms"] += int(np.count_nonzero(admitted & (reading.gap > 0)))

    def look(self, points: Floats) -> FloatResults:
        """Reads the points, and remembers the closest candidate and the alarms that stand out from rounding noise."""
        reading = self.read(points)
        closeness, alarms = self._note(points, reading)
        if len(alarms):
            if len(alarms) > 3 * _ALARMS_WEIGHED:
                largest = [alarms[np.argpartition(-key[alarms], _ALARMS_WEIGHED)] for key in (closeness, reading.gap)]
                alarms = np.unique([ranked[:_ALARMS_WEIGHED] for ranked in (*largest, alarms)])
            self._keep_alarms(
                points[:, alarms], reading.at(alarms), self.noise(points[:, alarms], reading.at(alarms), 1)
            )
        return reading

    def look_closely(self, points: Floats, trials: int = 1) -> tuple[FloatResults, Floats]:
        """Does what `look` does, and also returns the noise of every reading."""
        reading = self.read(points)
        noise = self.noise(points, reading, trials)
        if len(self._note(points, reading)[1]):
            self._keep_alarms(points, reading, noise)
        return reading, noise

    def take_in(self, points: Floats, reading: FloatResults) -> tuple[np.ndarray, Floats]:
        """Does what `look` does with results that another tape gave. Returns the alarms, and the noise of each."""
        self._count(points, reading)
        closeness, worth_a_test = self._note(points, reading)
        alarms = np.flatnonzero(closeness > 0)
        if not len(worth_a_test):
            return alarms, 2 * reading.gap[alarms]
        noise = self.noise(points[:, alarms], reading.at(alarms), 2)
        self._keep_alarms(points[:, alarms], reading.at(alarms), noise)
        return alarms, noise

    def noise(self, points: Floats, reading: FloatResults, trials: int, jitter: float = _JITTER) -> Floats:
        """Returns a few times as far as the gap moves when each rounding error is replaced by a larger, random one."""
        moved = self.tape(np.concatenate([points] * trials, axis=1), jitter * self.tape.epsilon)
        gaps, _, assumed, *_ = moved.reshape(len(reading), trials, -1)
        distance = np.where(gaps == reading.gap, 0, abs(gaps - reading.gap))
        distance[(assumed != reading.assumed) | np.isnan(distance)] = np.inf
        noise: Floats = _SAFETY * (distance.max(axis=0) + self._least_noise(reading)) + UNDERFLOW
        return noise

    def take_alarms(self, most: int) -> list[Floats]:
        """Returns the alarms that stay credible under a longer test, the likeliest to be the worst witness first."""
        if not self._alarms:
            return []
        points, self._alarms = np.unique(self._alarms, axis=0).T, []
        reading = FloatResults(*self.tape(points))
        return _credible(points, reading, self.noise(points, reading, 12), most)

    def _least_noise(self, reading: FloatResults) -> Floats:
        slack = _SLACK_OF_EQUATIONS if self.problem.has_equations else 0
        relative = max(_JITTER * self.tape.epsilon, self.problem.doubt, slack)
        return relative * (reading.scale if self.problem.has_scale else reading.sides)

    def _note(self, points: Floats, reading: FloatResults) -> tuple[Floats, np.ndarray]:
        """Keeps the closest candidate. Returns how close each point is, and the alarms that are worth a test."""
        closeness = np.where(reading.assumed == 1, np.fmax(reading.relative, -np.inf), -np.inf)
        if self.problem.doubt:  # a tie of 0 with 0 must not hide one that the data decide
            closeness[(closeness == 0) & (reading.lhs == 0)] = -BORDERLINE
        best = closeness.argmax()
        if closeness[best] > (self.closest.relative if self.closest else -np.inf):
            self.closest = Candidate(tuple(points[:, best].tolist()), float(reading.gap[best]), float(closeness[best]))
        alarms = np.flatnonzero(closeness > 0) if closeness[best] > 0 else np.empty(0, int)
        if len(alarms):
            alarms = alarms[reading.gap[alarms] > _SAFETY * self._least_noise(reading.at(alarms))]
        return closeness, alarms

    def _keep_alarms(self, points: Floats, reading: FloatResults, noise: Floats) -> None:
        self._alarms += _credible(points, reading, noise, 1)
        if self._confirm and self._trials_left and (suspects := self.take_alarms(1)[::-1]):
            self._trials_left -= 1  # the clearest goes first, as balls decide it most easily
            if self._confirm(suspects):
                self._allowance, self._trials_left = self.counts["evaluations"], 0


def _credible(points: Floats, reading: FloatResults, noise: Floats, most: int) -> list[Floats]:
    """Returns in turn the largest and the clearest of the alarms that noise does not explain."""
    gap = np.minimum(reading.gap, np.finfo(float).max)
    alarms = np.flatnonzero((reading.assumed == 1) & (gap > noise))
    orders = np.argsort([(noise - gap)[alarms], (noise / gap)[alarms]], kind="stable")[:, :most]
    return [points[:, alarms[k]].copy() for k in dict.fromkeys(orders.T.flat)]
