"""Algorithms at work on NumPy data, one round at a time. `Algorithm.online` makes the learners."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

import verify as v
from conjectures.arrays import Floats
from conjectures.preconditioning.arguments import finite, require_count


class Rule(Protocol):
    """A learner needs these methods of an `Algorithm`."""

    def start(self, xp: ModuleType, d: int) -> tuple[Any, ...]: ...
    def step(self, xp: ModuleType, state: tuple[Any, ...], g: Any) -> tuple[Any, ...]: ...
    def point(self, xp: ModuleType, state: tuple[Any, ...]) -> Any: ...
    def log_wealth(self, xp: ModuleType, state: tuple[Any, ...]) -> Any: ...
    def admit(self, g: Floats) -> None: ...


class Learner:
    """Call `predict` for this round's point, and `update` with the round's gradient."""

    @np.errstate(all="ignore")
    def __init__(self, algorithm: Rule, d: int) -> None:
        require_count("d", d)
        self._algorithm, self._rounds, self._average = algorithm, 0, np.zeros(d)
        self._state = algorithm.start(v.eager, int(d))
        self._point = algorithm.point(v.eager, self._state)

    @property
    def rounds(self) -> int:
        """Returns how many gradients there have been."""
        return self._rounds

    @property
    def state(self) -> tuple[Floats, ...]:
        """Returns a copy of all that the algorithm remembers."""
        return tuple(np.array(x, float) for x in self._state)

    @property
    def log_wealth(self) -> float:
        """Returns a bettor's log wealth. It goes on where the wealth itself would overflow."""
        return float(self._algorithm.log_wealth(v.eager, self._state))

    @property
    def average(self) -> Floats:
        """Returns the mean of the points played so far."""
        if not self._rounds:
            raise v.UsageError("there is no average before the first update")
        return _in_range("the average", self._average)

    def predict(self) -> Floats:
        return _in_range("this round's point", self._point)

    @np.errstate(all="ignore")  # what overflows is refused
    def update(self, gradient: ArrayLike) -> None:
        """A gradient that is refused leaves the learner as it was."""
        g = finite("a gradient", gradient)
        if g.shape != self._average.shape:
            raise v.UsageError(f"a gradient must have shape {self._average.shape}, not {g.shape}")
        self._algorithm.admit(g)
        state = self._algorithm.step(v.eager, self._state, g)
        if not all(np.isfinite(x).all() for x in state):
            raise OverflowError("this gradient would take the learner's state beyond the range of floats")
        point, rounds = self._algorithm.point(v.eager, state), self._rounds + 1
        self._average += (self._point - self._average) / rounds
        self._state, self._point, self._rounds = state, point, rounds


def online_to_batch(learner: Learner, subgradient: Callable[[Floats], ArrayLike], rounds: int) -> Floats:
    """Minimises a convex F from its unbiased subgradients: E F(result) - F(u) ≤ E R(u) / rounds, for a new learner."""
    require_count("rounds", rounds)
    for _ in range(rounds):
        learner.update(subgradient(learner.predict()))
    return learner.average


def _in_range(name: str, x: Floats) -> Floats:
    if not np.isfinite(x).all():
        raise OverflowError(f"{name} is beyond the range of floats; a bettor's update and log_wealth still work")
    return x.copy()
