"""A forecaster's losses at many spectra at once, in floats. Every game checks the rule here."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

import verify as v
from conjectures.arrays import Floats
from conjectures.eigenvectors.forecasters import Forecaster


@np.errstate(all="ignore")
def code_lengths(forecaster: Forecaster, spectra: Floats, rounds_left: int) -> Floats:
    """Returns -log of the prediction at each row of counts. It is infinite where a weight is 0."""
    if not isinstance(forecaster, Forecaster):
        raise v.UsageError("a game needs a forecaster: put @forecaster on the rule")
    found = _compiled(forecaster, spectra.shape[1], rounds_left if forecaster.needs_horizon else None)(spectra)
    weights, predictions = found[:, 0], found[:, 1:]
    is_proper = (weights >= 0) & (predictions[:, 0] >= 0)
    if not is_proper.all():
        k = is_proper.all(axis=1).argmin()
        raise v.ClaimError(
            f"{forecaster.name} gives the weights {weights[k].tolist()} at the counts {spectra[k].tolist()}:"
            " they must be finite, not negative, and not all 0"
        )
    is_alike = abs(predictions[:, 1:] - predictions[:, :1]) <= 1e-11 * predictions[:, :1]
    if not is_alike.all():
        counts = spectra[is_alike.all(axis=(1, 2)).argmin()].tolist()
        raise v.ClaimError(f"{forecaster.name} does not treat the letters alike, at the counts {counts}")
    return -np.log(predictions[:, 0])


def start_game() -> None:
    """Forgets the compiled rules, since a variable that one reads may have changed."""
    _compiled.cache_clear()


@lru_cache(maxsize=512)
def _compiled(forecaster: Forecaster, n: int, rounds_left: int | None) -> Callable[[Floats], Floats]:
    """Returns the weights, then the prediction with the letters as they are, rotated, and with the first two swapped.

    Sorting the counts, and forming the matrix rule, are sound only for a rule that treats the letters alike.
    """
    orders = dict.fromkeys([tuple(range(n)), (*range(1, n), 0), (*range(min(2, n))[::-1], *range(2, n))])

    def formula(counts: v.Value) -> list[v.Value]:
        weights = [forecaster.weights(counts[list(order)], rounds_left)[np.argsort(order)] for order in orders]
        return [weights[0], *(each / each.sum() for each in weights)]

    return v.batched(formula, (n,))
