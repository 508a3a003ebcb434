"""The forecasters of section 3. Each is a rule from counts to weights; its matrix form applies it to eigenvalues."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import verify as v
from conjectures.eigenvectors.shtarkov_sum import log_shtarkov_sum


@dataclass(frozen=True)
class Forecaster:
    name: str
    rule: Callable[..., Any]

    def prediction(self, past: Any, rounds_left: int | None = None) -> v.Value:
        """A probability vector from counts, or a density matrix from the sum of the matrices so far."""
        past = v.array(past)
        if past.ndim == 2:
            return v.funm(past, lambda counts: self.prediction(counts, rounds_left))
        weights = self.weights(past, rounds_left)
        return weights / weights.sum()

    def weights(self, counts: v.Value, rounds_left: int | None) -> v.Value:
        if "rounds_left" not in inspect.signature(self.rule).parameters:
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


def forecaster(rule: Callable[..., Any]) -> Forecaster:
    """From a function of the counts, and of `rounds_left` if it names that, to weights. They are normalised for you."""
    return Forecaster(rule.__name__, rule)


@forecaster
def laplace(counts: v.Value) -> v.Value:
    return counts + 1


@forecaster
def kt(counts: v.Value) -> v.Value:
    """Krichevsky-Trofimov."""
    return counts + 0.5


@forecaster
def lsm(counts: v.Value) -> v.Value:
    """Last Step Minimax, equation 7."""
    return v.exp(v.xlogx(counts + 1) - v.xlogx(counts))


@forecaster
def shtarkov(counts: v.Value, rounds_left: int) -> v.Value:
    """Equation 10."""
    total = counts.sum() + 1
    logs = v.array([log_shtarkov_sum(counts + letter, rounds_left - 1, total=total) for letter in v.eye(len(counts))])
    return v.exp(logs - logs[0])


@forecaster
def floored_kt(counts: v.Value) -> v.Value:
    """Section 5: the same as KT on classical data."""
    return v.floor(counts) + 0.5
