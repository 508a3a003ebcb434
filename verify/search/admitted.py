"""Remembers which inputs of a chunk met the hypotheses, so that a search that hardly entered them is noticed."""

import zlib

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.verdict import ENOUGH_INPUTS

_MOST_TRIED = 2 * ENOUGH_INPUTS  # of each batch


class AdmittedInputs:
    """The first distinct inputs of a chunk that met the hypotheses. Once there are enough, it costs nothing."""

    def __init__(self) -> None:
        self.fingerprints: set[int] = set()
        self._deepest: tuple[float, Floats] | None = None
        self._latest: Floats | None = None

    @property
    def is_full(self) -> bool:
        return len(self.fingerprints) >= ENOUGH_INPUTS

    @property
    def examples(self) -> list[tuple[float, ...]]:
        """The input that met the hypotheses by the widest margin, and the latest."""
        if self._deepest is None or self._latest is None:
            return []
        return list(dict.fromkeys(tuple(point.tolist()) for point in (self._deepest[1], self._latest)))

    def offer(self, points: Floats, shortfall: Floats, is_admitted: np.ndarray) -> None:
        indices = np.flatnonzero(is_admitted)[:_MOST_TRIED]
        rows = np.ascontiguousarray(points[:, indices].T) + 0.0  # adding 0 makes -0 and 0 one input
        self.fingerprints.update(map(zlib.crc32, rows))
        deepest = int(shortfall[indices].argmin())
        if self._deepest is None or shortfall[indices[deepest]] < self._deepest[0]:
            self._deepest = float(shortfall[indices[deepest]]), rows[deepest].copy()
        self._latest = rows[-1].copy()
