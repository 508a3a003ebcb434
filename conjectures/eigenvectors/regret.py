"""The loss and the regret of section 2, and the classical worst case."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np

import verify as v
from conjectures.eigenvectors.forecasters import Forecaster

MOST_COUNT_VECTORS = 5_000


def loss(prediction: Any, outcome: Any) -> v.Value:
    """-tr(X log W), equation 1. On probability vectors it is the log loss."""
    return v.cross_entropy(outcome, prediction)


def best_loss(total: Any, T: int) -> v.Value:
    """T H(S/T): the loss of the best fixed prediction, for T outcomes that add up to S."""
    return v.entropy(total) + v.xlogx(T)


def regret(forecaster: Forecaster, outcomes: Sequence[Any]) -> v.Value:
    """Equation 2, on density matrices or, classically, on probability vectors."""
    T, past, losses = len(outcomes), v.array(outcomes[0]) * 0, v.array(0)
    for t, outcome in enumerate(outcomes):
        losses = losses + loss(forecaster.prediction(past, T - t), outcome)
        past = past + outcome
    return losses - best_loss(past, T)


def regret_in_the_plane(forecaster: Forecaster, overlaps: Sequence[Any]) -> v.Value:
    """The regret for n = 2, where the t-th dyad has (xᵀs)² = overlaps[t] with the top eigenvector s of the past.

    The eigenvalues are t/2 ± d, and a dyad of overlap p takes d² to (d - 1/2)² + 2dp.
    """
    T, d, losses = len(overlaps), v.array(0), v.array(0)
    for t, p in enumerate(overlaps):
        losses = losses + loss(forecaster.prediction([Fraction(t, 2) + d, Fraction(t, 2) - d], T - t), [p, 1 - p])
        d = v.sqrt((d - 0.5) ** 2 + 2 * d * p)
    return losses - best_loss([Fraction(T, 2) + d, Fraction(T, 2) - d], T)


def classical_worst_case(forecaster: Forecaster, n: int, T: int) -> v.Value:
    """The largest regret over all n^T classical sequences, by dynamic programming over sorted counts."""
    if count_vectors(n, T) > MOST_COUNT_VECTORS:
        raise v.UsageError(f"n={n} and T={T} give more than {MOST_COUNT_VECTORS} count vectors, which is the limit")
    most_loss = {(0,) * n: v.array(0)}
    for t in range(T):
        _check_rule(forecaster, list(most_loss), T - t)
        reached: dict[tuple[int, ...], v.Value] = {}
        for counts, so_far in most_loss.items():
            totals = so_far - v.log(forecaster.prediction(counts, T - t))
            for letter in map(counts.index, dict.fromkeys(counts)):  # the first of equal counts keeps them sorted
                after = (*counts[:letter], counts[letter] + 1, *counts[letter + 1 :])
                reached[after] = v.maximum(reached[after], totals[letter]) if after in reached else totals[letter]
        most_loss = reached
    return v.array([so_far - best_loss(counts, T) for counts, so_far in most_loss.items()]).max()


@cache
def count_vectors(n: int, T: int) -> int:
    """How many sorted count vectors of n letters add up to at most T."""
    ways = [1] + [0] * T
    for part in range(1, n + 1):
        for t in range(part, T + 1):
            ways[t] += ways[t - part]
    return sum(ways)


def _check_rule(forecaster: Forecaster, states: list[tuple[int, ...]], rounds_left: int) -> None:
    """Sorting the counts, and forming the matrix rule, are sound only for a rule that treats the letters alike."""
    n = len(states[0])
    orders = dict.fromkeys([tuple(range(n)), (*range(1, n), 0), (*range(min(2, n))[::-1], *range(2, n))])
    found = v.evaluate(
        [
            [forecaster.weights(v.array(counts)[list(order)], rounds_left)[np.argsort(order)] for order in orders]
            for counts in states
        ],
        arithmetic="float",
    )
    for counts, (weights, *reordered) in zip(states, found, strict=True):
        if not (np.isfinite(weights).all() and (weights >= 0).all() and weights.any()):
            raise v.ClaimError(
                f"{forecaster.name} gives the weights {weights.tolist()} at the counts {list(counts)}:"
                " they must be finite, not negative, and not all 0"
            )
        if not all(
            np.allclose(other / other.sum(), weights / weights.sum(), rtol=1e-11, atol=0) for other in reordered
        ):
            raise v.ClaimError(f"{forecaster.name} does not treat the letters alike, at the counts {list(counts)}")
