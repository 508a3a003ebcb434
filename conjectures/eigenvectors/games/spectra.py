"""How one dyad moves a spectrum. Spectra are rows in descending order.

Regret is rotation invariant, so the spectrum of the past is the whole state of the game. A dyad adds 1 to the trace
and leads to a spectrum that interlaces the old one, and each such spectrum is reached by some dyad.
"""

from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from conjectures.arrays import Floats


def shares(n: int, parts: int) -> Floats:
    """Returns every way to share 1 between n eigenvalues, in multiples of 1/parts.

    A power of 2 keeps sums of them exact.
    """
    return np.array([np.bincount(way, minlength=n) for way in combinations_with_replacement(range(n), parts)]) / parts


def interlaces(before: Floats, after: Floats) -> NDArray[np.bool_]:
    """Returns whether after[0] ≥ before[0] ≥ after[1] ≥ before[1] ≥ …. Leading axes broadcast."""
    holds: NDArray[np.bool_] = after[..., 0] >= before[..., 0]
    for i in range(1, before.shape[-1]):
        holds &= (before[..., i - 1] >= after[..., i]) & (after[..., i] >= before[..., i])
    return holds


def overlaps(before: Floats, after: Floats) -> Floats:
    """Returns the (xᵀs_i)² of a dyad that makes this move, for eigenvectors s_i of the past, by Löwner's formula.

    Of equal eigenvalues, the first has the overlap with their whole eigenspace.
    """
    found = after - before
    for j in range(before.shape[-1]):
        gaps = before - before[..., j, None]
        found *= np.divide(before - after[..., j, None], gaps, out=np.ones_like(found), where=gaps != 0)
    return found


def directions(path: Floats) -> Floats:
    """Returns unit vectors whose dyads take the past through these spectra, from 0."""
    past, found = np.zeros((path.shape[1],) * 2), []
    for overlap in overlaps(path[:-1], path[1:]):
        found.append(np.linalg.eigh(past).eigenvectors[:, ::-1] @ np.sqrt(overlap))
        past += np.outer(found[-1], found[-1])
    return np.array(found)


def distinct(spectra: Floats) -> tuple[Floats, NDArray[np.intp]]:
    """Returns the different rows, and the place of each given row among them. `np.unique` takes many times as long."""
    order = np.lexsort(spectra.T[1:] if spectra.shape[1] > 1 else spectra.T)  # the trace settles the first entry
    ordered: NDArray[Any] = spectra[order]
    is_new = np.ones(len(order), bool)
    is_new[1:] = (ordered[1:] != ordered[:-1]) @ np.ones(spectra.shape[1], bool)
    places = np.empty_like(order)
    places[order] = is_new.cumsum() - 1
    return ordered[is_new], places


def best_losses(spectra: Floats) -> Floats:
    """Returns the loss of the best fixed prediction, for pasts with these spectra."""
    frequencies = spectra / spectra.sum(axis=-1, keepdims=True)
    losses: Floats = -np.vecdot(spectra, np.log(np.where(spectra > 0, frequencies, 1)))
    return losses
