"""The minimax regret of the matrix game over a finite set of dyads, by backward induction in floats.

Nothing here assumes Conjecture 2: W is optimised at each node against all of Nature's dyads. It is sought among the
matrices that are diagonal in the past's eigenbasis and equal on equal eigenvalues. That loses nothing, for the node's
problem is convex in log W, and Nature may reflect a dyad in any eigenvector and turn it within any eigenspace.
"""

from collections.abc import Callable
from math import inf, log, sqrt

import numpy as np

import verify as v
from conjectures.arrays import Floats
from conjectures.eigenvectors.games.grid import GRID_OVERLAPS
from conjectures.eigenvectors.games.paths import lattice_moves
from conjectures.eigenvectors.games.spectra import best_losses, distinct, interlaces, overlaps, shares
from conjectures.eigenvectors.games.worst_cases import check_sizes
from conjectures.eigenvectors.regret import next_half_gap_squared

MOST_MOVES = 10**7
LONGEST_GRID_GAME = 6
_MOVES_A_BATCH = 2**16


def grid_minimax_regret(T: int) -> float:
    """Returns the game's value for n = 2, when Nature has the paper's dyads: (xᵀs)² = 0, 1/29, …, 1 for the top
    eigenvector s of the past.
    """
    if not isinstance(T, int) or not 1 <= T <= LONGEST_GRID_GAME:
        raise v.UsageError(f"on the grid T must be a whole number from 1 to {LONGEST_GRID_GAME}, not {T}")
    p = GRID_OVERLAPS

    def moves(spectra: Floats) -> tuple[Floats, Floats]:
        middle, d = (spectra[0].sum().round() + 1) / 2, (spectra[:, :1] - spectra[:, 1:]) / 2
        d = np.minimum(np.sqrt(next_half_gap_squared(d, p)), middle)
        return np.stack([middle + d, middle - d], -1), np.tile(np.column_stack([p, 1 - p]), (len(d), 1, 1))

    return float(_values(np.zeros((1, 2)), T, moves)[0])


def minimax_regret(n: int, T: int, parts: int = 16) -> float:
    """Returns the game's value when Nature has every dyad that leaves the eigenvalues multiples of 1/parts, a
    power of 2.
    """
    if not isinstance(parts, int) or parts not in [2**k for k in range(11)]:
        raise v.UsageError(f"parts must be a power of 2 from 1 to 1024, not {parts}")
    limits: dict[str, Callable[..., bool]] = {
        "n must be a whole number from 2 to 4, and T from 1 to 200": lambda n, T: (
            isinstance(n, int) and isinstance(T, int) and 2 <= n <= 4 and 1 <= T <= 200
        ),
        f"the game is limited to {MOST_MOVES:,} moves: lower n, T or parts": lambda n, T: (
            lattice_moves(n, T, parts) <= MOST_MOVES
        ),
    }
    check_sizes(limits, n, T)
    steps = shares(n, parts)

    def moves(spectra: Floats) -> tuple[Floats, Floats]:
        before = spectra[:, None]
        after = before + steps
        after = np.where(interlaces(before, after)[..., None], after, before + np.eye(n)[0])  # always a legal move
        return after, overlaps(before, after)

    return float(_values(np.zeros((1, n)), T, moves)[0])


def _values(spectra: Floats, rounds: int, moves: Callable[[Floats], tuple[Floats, Floats]]) -> Floats:
    """Returns the regret still to come from each spectrum. `moves` gives where each dyad leads, and its overlaps."""
    size = max(1, _MOVES_A_BATCH // moves(spectra[:1])[0].shape[1])
    batches = [slice(start, start + size) for start in range(0, len(spectra), size)]
    if rounds == 1 and len(batches) > 1:  # the last round's moves may not fit in memory
        return np.concatenate([_values(spectra[batch], 1, moves) for batch in batches])
    after, overlap = moves(spectra)
    if rounds == 1:
        later = -best_losses(after)
    else:
        reached, places = distinct(after.reshape(-1, spectra.shape[1]))
        later = _values(reached, rounds - 1, moves)[places].reshape(after.shape[:2])
    is_tied = spectra[:, :, None] == spectra[:, None]
    overlap = overlap @ (is_tied / is_tied.sum(axis=1, keepdims=True))
    return np.concatenate([one_round_values(overlap[batch], later[batch]) for batch in batches])


def one_round_values(overlap: Floats, later: Floats) -> Floats:
    """Returns, for each node, the least over probability vectors w of the most over k of later[k] - overlap[k] · log w.

    That is convex in the logits of w, the last of which is 0. The ellipsoid method finds them; for n = 2 it bisects.
    """
    nodes, d = np.arange(len(later)), overlap.shape[2] - 1
    overlap = np.ascontiguousarray(overlap[..., :d].transpose(0, 2, 1))
    logits, least = np.zeros((len(later), d)), np.full(len(later), inf)
    radius = sqrt(d) * (log(d + 1) + np.ptp(later, axis=1))  # further out, an eigenvector makes w worse than uniform
    axes = radius[:, None, None] * np.eye(d)
    along, across = d / (d + 1), d / sqrt(max(1, d * d - 1))
    for _ in range(50 * d * d + 25 * d * (d - 1)):
        scores = later - np.einsum("mi,mik->mk", logits, overlap)
        worst, total = scores.argmax(axis=1), np.logaddexp.reduce(logits, axis=1, initial=0)
        least = np.minimum(least, scores[nodes, worst] + total)
        slope = np.einsum("mi,mij->mj", np.exp(logits - total[:, None]) - overlap[nodes, :, worst], axes)
        slope /= np.linalg.norm(slope, axis=1, keepdims=True) + 1e-300
        shift = np.einsum("mij,mj->mi", axes, slope)
        logits -= shift / (d + 1)
        axes = across * axes + (along - across) * shift[:, :, None] * slope[:, None]
    return least
