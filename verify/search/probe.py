"""The search's only view of a claim: float readings, counted, with the closest calls remembered."""

import time
from collections import Counter
from typing import NamedTuple

import numpy as np

from verify.arithmetic.floats.tape import Tape
from verify.arithmetic.rounding import FLOAT_EPSILON
from verify.domains.blocks import Floats
from verify.search.problem import Problem

JITTER = 4 * FLOAT_EPSILON
_SAFETY = 3  # an alarm is credible when it exceeds this many times its noise
_UNDERFLOW = 1e-290
_ALARMS_WEIGHED = 16
_CACHE_BYTES = 2**19


class Reading(NamedTuple):
    """One entry for each point."""

    gap: Floats
    relative: Floats
    assumed: Floats
    shortfall: Floats
    lhs: Floats
    rhs: Floats


class Call(NamedTuple):
    """A point worth a closer look, with its float results."""

    point: tuple[float, ...]
    gap: float
    relative: float


class Probe:
    def __init__(self, problem: Problem, tape: Tape, allowance: int, deadline: float = np.inf) -> None:
        self.problem, self.tape = problem, tape
        self._allowance, self._deadline = allowance, deadline
        self.counts: Counter[str] = Counter()
        self.closest: Call | None = None
        self._suspects: list[Floats] = []

    @property
    def remaining(self) -> int:
        spent = self.counts["evaluations"]
        return 0 if spent and time.time() > self._deadline else self._allowance - spent

    @property
    def batch(self) -> int:
        """As many points as stay in cache, and as take a moment at most."""
        fitting = min(_CACHE_BYTES / (8 * (self.problem.count + 6)), 2e7 / self.problem.nanoseconds)
        return 64 * (int(fitting) // 64 | 1)  # odd, so that rows do not compete for the same cache sets

    def read(self, points: Floats) -> Reading:
        reading = Reading(*self.tape(points))
        admitted = reading.assumed == 1
        excluded = int(np.count_nonzero(reading.assumed == 0))
        defined = int(np.count_nonzero(admitted & (reading.gap == reading.gap)))
        self.counts["evaluations"] += len(admitted)
        self.counts["excluded"] += excluded
        self.counts["undefined"] += len(admitted) - excluded - defined
        self.counts["alarms"] += int(np.count_nonzero(admitted & (reading.gap > 0)))
        return reading

    def look(self, points: Floats) -> Reading:
        """Reads the points, and remembers the closest call and the alarms that stand out from rounding noise."""
        reading = self.read(points)
        closeness = np.where(reading.assumed == 1, np.fmax(reading.relative, -np.inf), -np.inf)
        best = closeness.argmax()
        if closeness[best] > (self.closest.relative if self.closest else -np.inf):
            self.closest = Call(tuple(points[:, best].tolist()), float(reading.gap[best]), float(closeness[best]))
        if closeness[best] > 0:
            alarms = np.flatnonzero(closeness > 0)
            if len(alarms) > 3 * _ALARMS_WEIGHED:
                largest = [alarms[np.argpartition(-key[alarms], _ALARMS_WEIGHED)] for key in (closeness, reading.gap)]
                alarms = np.unique([ranked[:_ALARMS_WEIGHED] for ranked in (*largest, alarms)])
            self._suspects += self._credible(points[:, alarms], 2, 1)
        return reading

    def noise(self, points: Floats, gap: Floats, trials: int, jitter: float = JITTER) -> Floats:
        """How far the gap moves when each rounding error is replaced by a larger, random one."""
        moved = Reading(*self.tape(np.tile(points, trials), jitter).reshape(-1, trials, len(gap)))
        distance = np.where(moved.gap == gap, 0, abs(moved.gap - gap))
        distance[(moved.assumed != 1) | np.isnan(distance)] = np.inf
        noise: Floats = distance.max(axis=0) + _UNDERFLOW
        return noise

    def suspects(self, most: int) -> list[Floats]:
        """Credible alarms, the likeliest to be the worst witness first."""
        return self._credible(np.unique(self._suspects, axis=0).T, 12, most) if self._suspects else []

    def _credible(self, points: Floats, trials: int, most: int) -> list[Floats]:
        """In turn the largest and the clearest of the alarms that noise does not explain."""
        gap = np.minimum(self.tape(points)[0], np.finfo(float).max)
        noise = _SAFETY * self.noise(points, self.tape(points)[0], trials)
        orders = np.argsort([noise - gap, noise / gap], kind="stable")[:, :most]
        return [points[:, k].copy() for k in dict.fromkeys(orders.T.flat) if gap[k] > noise[k]]
