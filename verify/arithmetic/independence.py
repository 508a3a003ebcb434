"""Picks vectors that are linearly independent, as far as floats can tell. It only proposes."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from flint import arb

from verify.arithmetic.arrays import Floats

_LEAST_NEW = 1e-8  # of a vector of size 1, the part that the earlier ones do not span


def independent(vectors: Iterable[Floats]) -> Iterator[int]:
    """Yields the number of each vector that adds a direction to the earlier ones, until they span everything."""
    basis: list[Floats] = []
    for k, vector in enumerate(vectors):
        for direction in basis + basis:  # the second round removes what rounding has left
            vector = vector - (direction @ vector) * direction
        if (size := np.linalg.norm(vector)) > _LEAST_NEW:
            basis.append(vector / size)
            yield k
        if len(basis) == len(vector):
            return


def equilibrated(rows: Sequence[Sequence[arb]], sizes: Sequence[arb]) -> Floats:
    """Returns a matrix in floats, with each column multiplied by its size, and then each row scaled to at most 1."""
    scaled = []
    for row in rows:
        entries = [(x.mid() * size).mid() if x.is_finite() else arb(0) for x, size in zip(row, sizes, strict=True)]
        peak = max(map(abs, entries))
        scaled.append([float(x / peak) if peak > 0 else 0.0 for x in entries])
    return np.reshape(scaled, (len(rows), len(sizes)))


def independent_rows(rows: Sequence[Sequence[arb]], sizes: Sequence[arb]) -> list[int]:
    """Returns the numbers of rows that span the others, for unknowns of these sizes."""
    matrix = equilibrated(rows, sizes)
    return list(independent(matrix))
