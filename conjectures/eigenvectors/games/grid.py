"""A forecaster's worst case for n = 2 over every sequence from the paper's 30 dyads."""

from fractions import Fraction
from functools import partial
from itertools import product
from math import inf
from typing import Any

import numpy as np

import verify as v
from conjectures.eigenvectors.code_lengths import code_lengths, start_game
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.games.worst_cases import WorstCase, confirmed
from conjectures.eigenvectors.regret import regret_in_a_fixed_basis, regret_in_the_plane

PAPER_GRID = 30
GRID_OVERLAPS = np.arange(PAPER_GRID) / (PAPER_GRID - 1)
_MOST_CHOICES, _CHOICES_A_BATCH = 6, 3


def worst_grid_sequence(forecaster: Forecaster, T: int, *, adaptive: bool = True) -> WorstCase:
    """The sequence lists each dyad's (xᵀs)², from 0, 1/29, …, 1.

    On the adaptive grid s is the top eigenvector of the past, and the first dyad makes no difference. On the fixed
    one s = (1, 0).
    """
    if not isinstance(T, int) or not 1 <= T <= _MOST_CHOICES + adaptive:
        raise v.UsageError(f"on this grid T must be a whole number from 1 to {_MOST_CHOICES + adaptive}, not {T}")
    start_game()
    for t in range(T):  # the rule is checked at a sample of the spectra, and for a defined regret on each sequence
        lesser = np.arange(PAPER_GRID * t + 1) / (2 * PAPER_GRID) if t > 1 else np.zeros(PAPER_GRID * t + 1)
        code_lengths(forecaster, np.column_stack([t - lesser, lesser]), T - t)

    formula = partial(regret_in_the_plane if adaptive else regret_in_a_fixed_basis, forecaster)
    axes = [GRID_OVERLAPS[-1:] if adaptive and t == 0 else GRID_OVERLAPS for t in range(T)]
    endings = np.array(list(product(*axes[-_CHOICES_A_BATCH:])))
    batch, regrets_of = np.empty((len(endings), T), order="F"), v.batched(lambda p: formula(list(p)), (T,))
    batch[:, -endings.shape[1] :] = endings
    most, worst = -inf, batch[0]
    for beginning in product(*axes[:-_CHOICES_A_BATCH]):
        batch[:, : len(beginning)] = beginning
        regrets = regrets_of(batch)
        k = regrets.argmax()  # a NaN comes first
        if np.isnan(regrets[k]):
            raise v.ClaimError(f"{forecaster.name} gives a negative or undefined weight on {_exact(batch[k])}")
        if regrets[k] > most:
            most, worst = regrets[k], batch[k].copy()
    return WorstCase(confirmed(formula(_exact(worst))), _exact(worst))


def _exact(overlaps: Any) -> list[Fraction]:
    return [Fraction(p).limit_denominator(PAPER_GRID) for p in overlaps]
