"""The loss and the regret of section 2, and the classical worst case."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import inf
from typing import Any

import numpy as np

import verify as v
from conjectures.eigenvectors.code_lengths import code_lengths, start_game
from conjectures.eigenvectors.forecasters import Forecaster

MOST_COUNT_VECTORS = 5_000


def loss(prediction: Any, outcome: Any) -> v.Value:
    """Returns -tr(X log W), equation 1. On probability vectors it is the log loss."""
    return v.cross_entropy(outcome, prediction)


def best_loss(total: Any, T: int | v.Value) -> v.Value:
    """Returns T H(S/T): the loss of the best fixed prediction, for T outcomes that add up to S."""
    return v.entropy(total) + v.xlogx(T)


def regret(forecaster: Forecaster, outcomes: Sequence[Any]) -> v.Value:
    """Returns the regret of equation 2, on density matrices or, classically, on probability vectors."""
    T, past, losses = len(outcomes), v.array(outcomes[0]) * 0, v.array(0)
    for t, outcome in enumerate(outcomes):
        losses = losses + loss(forecaster.prediction(past, T - t), outcome)
        past = past + outcome
    return losses - best_loss(past, T)


def next_half_gap_squared(d: Any, p: Any) -> Any:
    """For n = 2 the eigenvalues are t/2 ± d. This is d² after a dyad of overlap p, on values or on NumPy arrays."""
    return (d - 0.5) ** 2 + 2 * d * p


def regret_in_the_plane(forecaster: Forecaster, overlaps: Sequence[Any]) -> v.Value:
    """Returns the regret for n = 2, where the t-th dyad has (xᵀs)² = overlaps[t] with the top eigenvector s of
    the past.
    """
    half_gaps = [v.array(0)]
    for p in overlaps:
        half_gaps.append(v.sqrt(next_half_gap_squared(half_gaps[-1], p)))
    return _regret_along(forecaster, half_gaps, overlaps)


def regret_in_a_fixed_basis(forecaster: Forecaster, overlaps: Sequence[Any]) -> v.Value:
    """Returns the regret for n = 2, where the t-th direction is (√p, √(1 - p)) for p = overlaps[t].

    It is written with one root for each pair of dyads, so that a whole eigenvalue stays exact in balls.
    """
    square, half_gaps, with_top = v.array(0), [v.array(0)], []
    for t, p in enumerate(map(v.array, overlaps)):
        d = half_gaps[-1]
        inner = sum((p - 0.5) * (q - 0.5) + v.sqrt(p * (1 - p) * (q * (1 - q))) for q in map(v.array, overlaps[:t]))
        with_top.append(0.5 + v.where(d > 0, v.clip(inner / d, -0.5, 0.5), 0))
        square = square + 2 * inner + 0.25
        half_gaps.append(v.minimum(v.sqrt(square), Fraction(t + 1, 2)))
    return _regret_along(forecaster, half_gaps, with_top)


def _regret_along(forecaster: Forecaster, half_gaps: list[v.Value], overlaps: Sequence[Any]) -> v.Value:
    T, spectra = len(overlaps), [[Fraction(t, 2) + d, Fraction(t, 2) - d] for t, d in enumerate(half_gaps)]
    losses = (loss(forecaster.prediction(spectra[t], T - t), [p, 1 - p]) for t, p in enumerate(overlaps))
    return sum(losses, v.array(0)) - best_loss(spectra[T], T)


def classical_worst_case(forecaster: Forecaster, n: int, T: int) -> v.Value:
    """Returns the largest regret over all n^T classical sequences, as a formula."""
    if count_vectors(n, T) > MOST_COUNT_VECTORS:
        raise v.UsageError(f"n={n} and T={T} give more than {MOST_COUNT_VECTORS} count vectors, which is the limit")
    return _most_regret(forecaster, n, T, list)


def classical_ceiling(forecaster: Forecaster, n: int, T: int) -> v.Value:
    """Returns a rigorous upper bound on the classical worst case, for any size.

    Past the formula's limit it is rounded up.
    """
    return _most_regret(forecaster, n, T, list if count_vectors(n, T) <= MOST_COUNT_VECTORS else _rounded_up)


def _most_regret(forecaster: Forecaster, n: int, T: int, carry: Callable[[list[Any]], list[Any]]) -> v.Value:
    """Finds the largest regret by dynamic programming over sorted counts.

    `carry` takes the losses so far from one round into the next.
    """
    start_game()
    most_loss = {(0,) * n: v.array(0)}
    for t in range(T):
        code_lengths(forecaster, np.array(list(most_loss), float), T - t)  # refuses a rule that is no forecaster
        reached: dict[tuple[int, ...], v.Value] = {}
        for counts, so_far in most_loss.items():
            totals = so_far - v.log(forecaster.prediction(counts, T - t))
            for letter in map(counts.index, dict.fromkeys(counts)):  # the first of equal counts keeps them sorted
                after = (*counts[:letter], counts[letter] + 1, *counts[letter + 1 :])
                reached[after] = v.maximum(reached[after], totals[letter]) if after in reached else totals[letter]
        most_loss = dict(zip(reached, carry(list(reached.values())), strict=True))
    return v.array([so_far - best_loss(counts, T) for counts, so_far in most_loss.items()]).max()


def _rounded_up(formulas: list[v.Value]) -> list[Fraction | float]:
    """Returns numbers in place of formulas, so that the graph does not grow from round to round."""
    return [upper_end(ball) for ball in v.evaluate(formulas, arithmetic="ball", digits=40)]


def upper_end(ball: Any) -> Fraction | float:
    """Returns a ball's upper end exactly. It is infinite if the ball is not finite."""
    if not ball.is_finite():
        return inf
    middle, radius = (int(m) * Fraction(2) ** int(e) for m, e in (ball.mid().man_exp(), ball.rad().man_exp()))
    return middle + radius


@cache
def count_vectors(n: int, T: int) -> int:
    """Returns how many sorted count vectors of n letters add up to at most T."""
    ways = [1] + [0] * T
    for part in range(1, n + 1):
        for t in range(part, T + 1):
            ways[t] += ways[t - part]
    return sum(ways)
