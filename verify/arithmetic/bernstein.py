"""The sign of a polynomial with ball coefficients on a cube, by its Bernstein coefficients."""

from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np
from flint import arb_mat, fmpq, fmpq_poly
from numpy.typing import NDArray

_HALVINGS = 5  # so the matrices below are exact at 128 bits


def is_never_positive(table: NDArray[Any], start: int) -> bool:
    """Whether Σ table[α] z^α is certainly at most 0 while each z_i is in [start, 1]."""
    pending = [((Fraction(start), Fraction(1)),) * table.ndim]
    for _ in range(_HALVINGS + 1):
        failed = []
        for piece in pending:
            weights = list(table.flat)
            for (low, high), n in zip(piece, table.shape, strict=True):  # each axis comes first, and goes last
                weights = (arb_mat(n, table.size // n, weights).transpose() * _to_bernstein(n, low, high)).entries()
            holds = np.reshape([c <= 0 for c in weights], table.shape)
            if not holds[np.ix_(*[[0, -1]] * table.ndim)].all():
                return False  # these are the values at the corners, so halving cannot help
            if not holds.all():
                failed.append(piece)
        if not (pending := [half for piece in failed for half in _halves(piece)]):
            return True
    return False


def _halves(piece: tuple[tuple[Fraction, Fraction], ...]) -> list[tuple[tuple[Fraction, Fraction], ...]]:
    axis = max(range(len(piece)), key=lambda k: (piece[k][1] - piece[k][0], k))
    low, high = piece[axis]
    return [(*piece[:axis], ends, *piece[axis + 1 :]) for ends in ((low, (low + high) / 2), ((low + high) / 2, high))]


@cache
def _to_bernstein(length: int, low: Fraction, high: Fraction) -> arb_mat:
    """With z = (low + high s) / (1 + s) for s ≥ 0, row k holds the coefficients in s of z^k (1 + s)^(length - 1)."""
    above = fmpq_poly([fmpq(*end.as_integer_ratio()) for end in (low, high)])
    rows = (above**k * fmpq_poly([1, 1]) ** (length - 1 - k) for k in range(length))
    return arb_mat([[row[j] for j in range(length)] for row in rows])
