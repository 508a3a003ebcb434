"""What the paper's smaller statements share: their sizes, their effort, and the terms of its proofs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import verify as v
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.regret import best_loss, loss

FEW_N = {"quick": [2], "paper": [2, 3], "deep": [2, 3, 4, 5]}
ROUND = {"paper": [3], "deep": [1, 2, 3, 10]}
DENSITY = v.density("n")
DIRECTION = v.unit_vector("n")
OUTCOMES = v.sequence(DENSITY, "T")
DECIDED = ["proof", "exhaustive"]  # for a claim without inputs

inequality = partial(v.claim, n=FEW_N, effort=0.02)
# A false identity fails nearly everywhere, so it needs few samples and no climbing.
identity = partial(v.claim, n={**FEW_N, "paper": [3]}, effort=0.002, strategies=["proof", "uniform", "aimed"])


def dyad(x: v.Value) -> v.Value:
    return v.outer(x, x)


def total(outcomes: Sequence[v.Value]) -> v.Value:
    return v.array(outcomes).sum(0)


def total_loss(W: v.Value, outcomes: Sequence[v.Value]) -> v.Value:
    return total([loss(W, X) for X in outcomes])


def regret_increase(forecaster: Forecaster, past: Any, outcome: Any, t: int | v.Value) -> v.Value:
    """Returns the t-th term of equation 5, on matrices or on vectors."""
    return loss(forecaster.prediction(past), outcome) - best_loss(past + outcome, t) + best_loss(past, t - 1)


def classical_increases(forecaster: Forecaster, counts: v.Value, t: int) -> v.Value:
    """Returns the t-th term of equation 5 for each letter."""
    return v.array([regret_increase(forecaster, counts, letter, t) for letter in v.eye(len(counts))])
