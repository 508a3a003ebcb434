"""Nature's best path through the spectra, by dynamic programming in floats."""

from collections.abc import Callable
from functools import cache
from itertools import product
from math import comb, inf
from typing import NamedTuple

import numpy as np

from conjectures.arrays import Floats
from conjectures.eigenvectors.code_lengths import code_lengths, start_game
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.games.spectra import best_losses, distinct, interlaces, overlaps, shares
from conjectures.eigenvectors.regret import count_vectors

_MOST_PARTS, _MOST_SHARES, _MOST_MOVES = 32, 200, 3e7  # of a lattice
_MOST_OFFSETS, _LONGEST_REACH = 100, 16  # of a corridor
_FINEST_STEP = 2.0**-30  # far above the rounding of the directions, which must not carry an eigenvalue over a jump
_MOST_PASSES = 200


class Path(NamedTuple):
    regret: float
    spectra: Floats  # T + 1 of them, from 0


def best_path(forecaster: Forecaster, n: int, T: int, offers: Callable[[int, Floats], Floats]) -> Path:
    """`offers(t, spectra)` lists, for each spectrum of trace t, those of trace t + 1 that Nature may try to reach."""
    layers, parents, most_loss = [np.zeros((1, n))], [], np.zeros(1)
    for t in range(T):
        spectra = layers[-1]
        offered = offers(t, spectra)
        origins, choices = np.nonzero(interlaces(spectra[:, None], offered))
        after = offered[origins, choices]
        overlap, lengths = overlaps(spectra[origins], after), code_lengths(forecaster, spectra, T - t)[origins]
        totals = most_loss[origins] + np.einsum("ki,ki->k", overlap, np.where(overlap > 0, lengths, 0))
        reached, places = distinct(after)
        most_loss, parent = np.full(len(reached), -inf), np.empty(len(reached), int)
        np.maximum.at(most_loss, places, totals)
        is_best = totals == most_loss[places]
        parent[places[is_best]] = origins[is_best]
        layers.append(reached)
        parents.append(parent)
    regrets = most_loss - best_losses(layers[-1])
    visited = [regrets.argmax()]
    for parent in reversed(parents):
        visited.append(parent[visited[-1]])
    return Path(regrets.max(), np.array([layer[k] for layer, k in zip(layers, reversed(visited), strict=True)]))


def on_lattice(forecaster: Forecaster, n: int, T: int, parts: int) -> Path:
    """Returns the best path whose eigenvalues are multiples of 1/parts. With one part, that is the classical game."""
    start_game()
    steps = shares(n, parts)
    return best_path(forecaster, n, T, lambda _, spectra: spectra[:, None] + steps)


def worst_paths(forecaster: Forecaster, n: int, T: int) -> list[Path]:
    """Returns the classical worst case and that of the finest affordable lattice, each refined."""
    parts = _MOST_PARTS
    while parts > 1 and (comb(parts + n - 1, parts) > _MOST_SHARES or lattice_moves(n, T, parts) > _MOST_MOVES):
        parts //= 2
    classical, fine = (on_lattice(forecaster, n, T, each) for each in (1, parts))
    starts = [classical, fine] if fine.regret > classical.regret + _noise(T) else [classical]
    return [refined(forecaster, start, 1 / parts) for start in starts]


def refined(forecaster: Forecaster, path: Path, spacing: float) -> Path:
    """Solves the game again in ever narrower corridors around the path. It takes no slopes, so a rule may jump."""
    T, n = path.spectra[1:].shape
    offsets = _offsets(n)
    reach = offsets.max()
    shrinkage = max(2, reach / 2)
    step = spacing / shrinkage
    for _ in range(_MOST_PASSES):
        if step < _FINEST_STEP or path.regret == inf:
            break
        found = _in_corridor(forecaster, path.spectra[1:, None] + step * offsets)
        has_gained = found.regret > path.regret + _noise(T)
        if not (has_gained and abs(found.spectra - path.spectra).max() == step * reach):  # it stayed clear of the walls
            step /= shrinkage
        path = found if has_gained else path
    return path


def lattice_moves(n: int, T: int, parts: int) -> int:
    """Returns roughly how many moves the game has on that lattice."""
    return int(count_vectors(n, T) * parts ** (n - 1) * comb(parts + n - 1, parts))


def _in_corridor(forecaster: Forecaster, corridor: Floats) -> Path:
    T, width, n = corridor.shape
    return best_path(forecaster, n, T, lambda t, spectra: np.broadcast_to(corridor[t], (len(spectra), width, n)))


@cache
def _offsets(n: int) -> Floats:
    """Returns the whole steps that keep the trace, as far out as is affordable."""
    reach = _LONGEST_REACH
    while reach > 1 and (2 * reach) ** (n - 1) > _MOST_OFFSETS:
        reach //= 2
    free = product(range(-reach, reach + 1), repeat=n - 1)
    return np.array([(*steps, -sum(steps)) for steps in free if abs(sum(steps)) <= reach], float)


def _noise(T: int) -> float:
    """Returns a gain that the rounding of T losses can explain."""
    return 4e-15 * T
