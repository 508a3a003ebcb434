"""Forecasters at work on NumPy data, one round at a time. `Forecaster.online` makes them."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

import verify as v
from conjectures.arrays import Floats
from conjectures.eigenvectors.outcomes import checked_outcome
from conjectures.eigenvectors.rank_one import EPSILON, Eigensystem

RANK_ONE_FROM = 64  # the size from which an update beats a fresh decomposition; benchmarks/online.py measures it
MOST_UPDATES = 64  # in a row, before a fresh decomposition clears their rounding
WHOLE_WITHIN = 256 * EPSILON  # times the rounds played: more than the rounding of any eigenvalue


class Learner(ABC):
    """Call `predict` for this round's density matrix, and `update` with the round's outcome."""

    def __init__(self, n: int, horizon: int | None, tolerance: float) -> None:
        if not isinstance(n, int | np.integer) or n < 1:
            raise v.UsageError(f"n must be a whole number from 1 up, not {n!r}")
        if horizon is not None and (not isinstance(horizon, int | np.integer) or horizon < 1):
            raise v.UsageError(f"the horizon must be a whole number from 1 up, not {horizon!r}")
        if not 0 < tolerance < 1:
            raise v.UsageError(f"the tolerance must lie between 0 and 1, not {tolerance!r}")
        self._n, self._horizon, self._tolerance, self._rounds = int(n), horizon, tolerance, 0
        self._total, self._lost = np.zeros((n, n)), np.zeros((n, n))

    @property
    def rounds(self) -> int:
        """Returns how many outcomes there have been."""
        return self._rounds

    @property
    def total(self) -> Floats:
        """Returns the sum of the outcomes so far."""
        return self._total.copy()

    def predict(self) -> Floats:
        self._require_round()
        return self._prediction()

    def update(self, outcome: ArrayLike) -> None:
        """Takes a unit vector x for the dyad xxᵀ, in O(n²), or a density matrix, whose check costs O(n³)."""
        self._require_round()
        self._add(checked_outcome(outcome, self._n, self._tolerance))

    @abstractmethod
    def _prediction(self) -> Floats: ...

    def _add(self, outcome: Floats) -> None:
        # Kahan's summation: a plain sum would let whole eigenvalues wander off over a long run.
        step = np.outer(outcome, outcome) if outcome.ndim == 1 else outcome
        step += self._lost
        total = np.add(self._total, step, out=self._lost)
        self._total -= total
        self._total += step
        self._total, self._lost = total, self._total
        self._rounds += 1

    def _require_round(self) -> None:
        if self._rounds == self._horizon:
            raise v.UsageError(f"the horizon is {self._horizon}, and every round has been played")


class AdditiveLearner(Learner):
    """Adding a constant to the eigenvalues is adding it to the diagonal, so a prediction costs O(n²)."""

    def __init__(self, constant: float, n: int, horizon: int | None, tolerance: float) -> None:
        super().__init__(n, horizon, tolerance)
        self._constant = constant

    def _prediction(self) -> Floats:
        weight = self._rounds + self._n * self._constant
        prediction = self._total / weight
        prediction.flat[:: self._n + 1] += self._constant / weight
        return prediction


class SpectralLearner(Learner):
    """Applies any rule to the eigenvalues. The eigensystem catches up only when a prediction needs it."""

    def __init__(
        self, name: str, weights: Callable[[Floats, int | None], Floats], n: int, horizon: int | None, tolerance: float
    ) -> None:
        super().__init__(n, horizon, tolerance)
        self._name, self._weights = name, weights
        self._eigensystem = Eigensystem(np.zeros(n), np.eye(n))
        self._eigensystem_round = self._updates = 0
        self._last_dyad: Floats | None = None

    def _add(self, outcome: Floats) -> None:
        super()._add(outcome)
        self._last_dyad = outcome if outcome.ndim == 1 else None

    def _prediction(self) -> Floats:
        self._catch_up()
        values, vectors = self._eigensystem
        whole = values.round()
        counts = np.where(np.abs(values - whole) <= WHOLE_WITHIN * self._rounds, whole, values)
        half = vectors * np.sqrt(self._probabilities(counts))[:, None]
        return half.T @ half

    def _catch_up(self) -> None:
        behind = self._rounds - self._eigensystem_round
        if behind == 1 and self._last_dyad is not None and self._n >= RANK_ONE_FROM and self._updates < MOST_UPDATES:
            self._eigensystem, self._updates = self._eigensystem.plus_dyad(self._last_dyad), self._updates + 1
        elif behind:
            self._eigensystem, self._updates = Eigensystem.of(self._total), 0
        self._eigensystem_round = self._rounds

    def _probabilities(self, counts: Floats) -> Floats:
        weights = self._weights(counts, None if self._horizon is None else self._horizon - self._rounds)
        if not (np.isfinite(weights).all() and weights.min() >= 0 and weights.any()):
            raise self._refusal(counts, weights, "they must be finite, not negative, and not all 0")
        scaled = weights / weights.max()
        if (np.abs(np.diff(scaled))[np.diff(counts) == 0] > 1e-9).any():
            raise self._refusal(counts, weights, "equal counts must get equal weights")
        return np.asarray(scaled / scaled.sum())

    def _refusal(self, counts: Floats, weights: Floats, reason: str) -> v.ClaimError:
        given, at = (np.array2string(x, threshold=8, separator=", ", max_line_width=999) for x in (weights, counts))
        return v.ClaimError(f"{self._name} gives the weights {given} at the counts {at}: {reason}")
