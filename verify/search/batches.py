"""Splits many variants of a point into batches, so that memory grows only with the number of parameters."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats

_MOST_NUMBERS = 2**20  # in one batch


def batch_size(parameters: int) -> int:
    """Returns how many points with that many parameters are held at once."""
    return 64 * (_MOST_NUMBERS // (64 * parameters) | 1)  # odd, so that rows do not compete for the same cache sets


def edited(points: Floats, sources: NDArray[np.intp], indices: NDArray[np.intp], numbers: Floats) -> Iterator[Floats]:
    """Yields batches of variants. The k-th is the point `sources[k]` with `numbers[k]` as parameter `indices[k]`."""
    size = batch_size(len(points))
    for start in range(0, len(sources), size):
        part = slice(start, start + size)
        batch = points.take(sources[part], axis=1)
        batch[indices[part], np.arange(batch.shape[1])] = numbers[part]
        yield batch


def joined(arrays: Iterable[Floats]) -> Iterator[Floats]:
    """Yields the columns of all these arrays in order. Small arrays are joined until they fill a batch."""
    pending, columns = [], 0
    for array in arrays:
        pending.append(array)
        columns += array.shape[1]
        if columns >= batch_size(len(array)):
            yield np.hstack(pending)
            pending, columns = [], 0
    if columns:
        yield np.hstack(pending)
