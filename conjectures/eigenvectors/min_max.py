"""Numerical min-max on the unit square, by grids that close in on their best point."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from conjectures.arrays import Floats

_GRID = np.linspace(0, 1, 129)
_ZOOMS = 7  # each narrows the interval 64 times


class Solution(NamedTuple):
    move: float
    value: float


def min_max(payoff: Callable[[Floats, Floats], Floats], replies: Floats | None = None) -> Solution:
    """Returns the move in [0, 1] with the least largest payoff(move, reply), over `replies` or else over all of [0, 1].

    The payoff broadcasts and is convex in the move. A peak in the reply that falls between grid points may be missed.
    """

    def largest(moves: Floats) -> Floats:
        if replies is not None:
            return np.asarray(payoff(moves[..., None], replies).max(-1))
        return -_minimise(lambda reply: -payoff(moves[..., None], reply), moves.shape)[1]

    return Solution(*map(float, _minimise(largest, ())))


def _minimise(function: Callable[[Floats], Floats], batch: tuple[int, ...]) -> tuple[Floats, Floats]:
    """Returns the best point in [0, 1] and its value, for a batch of functions at once."""
    low, high = np.zeros((*batch, 1)), np.ones((*batch, 1))
    for _ in range(_ZOOMS):
        points = low + (high - low) * _GRID
        values = function(points)
        best = values.argmin(-1, keepdims=True)
        low, point, high = (np.take_along_axis(points, (best + k).clip(0, len(_GRID) - 1), -1) for k in (-1, 0, 1))
    return point[..., 0], values.min(-1)
