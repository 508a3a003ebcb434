"""Gradient sequences with a drift of size m under noise of size 1. They take values and NumPy data alike."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from conjectures.preconditioning.algorithm import Array


def alternating(T: int) -> NDArray[np.int64]:
    return np.resize([1, -1], T)


def rotated(signs: NDArray[Any], m: Array) -> Array:
    """Returns g_t = (s_t - m, -s_t - m)/2: a drift along (1, 1), and noise across it. F(T, m) has alternating signs."""
    return (signs[..., None] * np.array([1, -1]) - m) / 2


def aligned(signs: NDArray[Any], m: Array) -> Array:
    """Returns g_t = (-m, s_t)/(1 + m): the drift has one coordinate, and the noise the other."""
    return (signs[..., None] * np.array([0, 1]) - m * np.array([1, 0])) / (1 + m)
