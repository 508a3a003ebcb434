"""A forecaster's worst cases, each with its sequence. Floats find the sequence, and balls give its regret."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import inf, nextafter
from typing import Any, NamedTuple

import numpy as np

import verify as v
from conjectures.arrays import Floats
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.games.paths import on_lattice, worst_paths
from conjectures.eigenvectors.games.spectra import directions
from conjectures.eigenvectors.regret import count_vectors, regret, upper_end

MOST_WORK = 1_100_000


def _limits(most_n: int, most_T: int, power: int) -> dict[str, Callable[..., bool]]:
    return {
        f"n must be a whole number from 1 to {most_n}, and T from 1 to {most_T}": (
            lambda n, T: all(
                isinstance(x, int | np.integer) and 1 <= x <= most for x, most in ((n, most_n), (T, most_T))
            )
        ),
        f"this game is limited to {MOST_WORK:,} / n{'²' * (power - 1)} count vectors: lower n or T": (
            lambda n, T: count_vectors(n, T) * n**power <= MOST_WORK
        ),
    }


SEQUENCE_LIMITS, MATRIX_LIMITS = _limits(64, 1000, 1), _limits(6, 1000, 2)


class WorstCase(NamedTuple):
    regret: float  # of the sequence, rounded down
    sequence: list[Any]


def worst_classical_sequence(forecaster: Forecaster, n: int, T: int) -> WorstCase:
    """Returns the worst of all n^T sequences of the letters 0, …, n - 1.

    Floats choose between those within rounding of it.
    """
    check_sizes(SEQUENCE_LIMITS, n, T)
    letters = np.diff(on_lattice(forecaster, n, T, 1).spectra, axis=0).argmax(axis=1)
    return WorstCase(confirmed(regret(forecaster, list(np.eye(n, dtype=int)[letters]))), letters.tolist())


def worst_matrix_sequence(forecaster: Forecaster, n: int, T: int) -> WorstCase:
    """Returns a lower bound on the matrix worst case, and the directions x whose dyads xxᵀ / xᵀx attain it.

    Each entry of a direction stands for the exact value of its float.
    """
    found = [
        WorstCase(confirmed(regret(forecaster, [_dyad(x) for x in sequence])), sequence.tolist())
        for sequence in proposed_directions(forecaster, n, T)
    ]
    return max(found)


def proposed_directions(forecaster: Forecaster, n: int, T: int) -> list[Floats]:
    """Returns sequences of T unit vectors that may have the largest regret. Nothing about them is confirmed."""
    check_sizes(MATRIX_LIMITS, n, T)
    return [directions(path.spectra) for path in worst_paths(forecaster, n, T)]


def confirmed(formula: v.Value) -> float:
    """Returns a float that ball arithmetic shows to be at most the formula, and within rounding of it."""
    for digits in (40, 300):
        negated = v.evaluate(-formula, arithmetic="ball", digits=digits)
        if negated == -inf:
            return inf
        if negated.is_finite() and negated.rad() < 1e-20:
            bound = -upper_end(negated)
            return float(bound) if float(bound) <= bound else nextafter(float(bound), -inf)
    raise v.ClaimError(
        "ball arithmetic cannot evaluate the worst sequence: the rule is undefined on it, or jumps there"
    )


def check_sizes(limits: Mapping[str, Callable[..., bool]], n: int, T: int) -> None:
    for reason, allows in limits.items():
        if not allows(n, T):
            raise v.UsageError(f"n={n}, T={T}: {reason}")


def _dyad(direction: Floats) -> v.Value:
    x = v.array([Fraction(entry) for entry in direction])
    return v.outer(x, x) / (x @ x)
