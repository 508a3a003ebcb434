"""The forecasters of section 3. Each is a rule from counts to weights; its matrix form applies it to eigenvalues."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import verify as v
from conjectures.arrays import Floats
from conjectures.eigenvectors.online import AdditiveLearner, Learner, SpectralLearner
from conjectures.eigenvectors.outcomes import TOLERANCE
from conjectures.eigenvectors.shtarkov_fft import shtarkov_weights
from conjectures.eigenvectors.shtarkov_sum import log_shtarkov_sum


@dataclass(frozen=True)
class Forecaster:
    name: str
    rule: Callable[..., Any]
    additive: bool = False  # the rule is counts + a constant, so that online it needs no eigensystem
    kernel: Callable[..., Floats] | None = None  # the same weights from NumPy counts and rounds left, at large sizes

    @property
    def needs_horizon(self) -> bool:
        return "rounds_left" in inspect.signature(self.rule).parameters

    @property
    def latex(self) -> str:
        """Returns its name, as a subscript. The paper's are written as there."""
        name = {"kt": "KT", "lsm": "LSM", "floored_kt": "floored KT", "laplace": "Laplace"}.get(self.name, self.name)
        return rf"\text{{{re.sub('[^A-Za-z0-9]+', ' ', name)}}}"

    def prediction(self, past: Any, rounds_left: int | None = None) -> v.Value:
        """Returns a probability vector from counts, or a density matrix from the sum of the matrices so far."""
        past = v.array(past)
        if past.ndim == 2:
            return v.funm(past, lambda counts: self.prediction(counts, rounds_left))
        weights = self.weights(past, rounds_left)
        return weights / weights.sum()

    def weights(self, counts: v.Value, rounds_left: int | None) -> v.Value:
        if not self.needs_horizon:
            weights = v.array(self.rule(counts))
        elif rounds_left is None:
            raise v.UsageError(f"{self.name} needs rounds_left")
        else:
            weights = v.array(self.rule(counts, rounds_left=rounds_left))
        if weights.shape != counts.shape:
            raise v.ClaimError(
                f"{self.name} must give one weight for each of {len(counts)} letters, not shape {weights.shape}"
            )
        return weights

    def online(self, n: int, *, horizon: int | None = None, tolerance: float = TOLERANCE) -> Learner:
        """Returns a learner for n by n NumPy data. An outcome may miss being a density matrix by `tolerance`."""
        if self.needs_horizon and horizon is None:
            raise v.UsageError(f"{self.name} needs the number of rounds: {self.name}.online({n}, horizon=T)")
        if self.additive:
            return AdditiveLearner(float(self._compiled(1)([0], None)[0]), n, horizon, tolerance)
        return SpectralLearner(self.name, self.kernel or self._compiled(n), n, horizon, tolerance)

    def _compiled(self, n: int) -> Callable[..., Floats]:
        """Returns the weights in floats.

        A rule that reads `rounds_left` may loop over it, so it is compiled for each round.
        """
        needs_horizon = self.needs_horizon

        @lru_cache(maxsize=1)
        def for_round(rounds_left: int | None) -> Callable[..., Floats]:
            return v.batched(lambda counts: self.weights(counts, rounds_left), (n,))

        return lambda counts, rounds_left: for_round(rounds_left if needs_horizon else None)(counts)


def forecaster(rule: Callable[..., Any]) -> Forecaster:
    """Makes a forecaster from a function of the counts, and of `rounds_left` if it names that, to weights.

    They are normalised for you.
    """
    return Forecaster(rule.__name__, rule)


def _additive(plain: Forecaster) -> Forecaster:
    return replace(plain, additive=True)


def _with_kernel(kernel: Callable[..., Floats]) -> Callable[[Forecaster], Forecaster]:
    return lambda plain: replace(plain, kernel=kernel)


@_additive
@forecaster
def laplace(counts: v.Value) -> v.Value:
    return counts + 1


@_additive
@forecaster
def kt(counts: v.Value) -> v.Value:
    """Returns the weights of Krichevsky and Trofimov."""
    return counts + 0.5


@forecaster
def lsm(counts: v.Value) -> v.Value:
    """Returns the weights of Last Step Minimax, equation 7."""
    return v.exp(v.xlogx(counts + 1) - v.xlogx(counts))


@_with_kernel(shtarkov_weights)
@forecaster
def shtarkov(counts: v.Value, rounds_left: int) -> v.Value:
    """Returns Shtarkov's weights, equation 10."""
    total = counts.sum() + 1
    logs = v.array([log_shtarkov_sum(counts + letter, rounds_left - 1, total=total) for letter in v.eye(len(counts))])
    return v.exp(logs - logs[0])


@forecaster
def floored_kt(counts: v.Value) -> v.Value:
    """Returns the weights of section 5, which are the same as KT's on classical data."""
    return v.floor(counts) + 0.5
