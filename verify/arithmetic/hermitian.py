"""How the entries of a Hermitian matrix are listed for an eigensolver."""

from collections.abc import Iterable
from typing import Any


def hermitian_parts(
    shape: tuple[int, bool], entries: Iterable[Any], zero: Any
) -> tuple[list[list[Any]], list[list[Any]]]:
    """Returns the real and imaginary parts of the matrix, from its upper triangle with the real parts first."""
    (n, is_complex), rest = shape, iter(entries)
    real, imag = ([[zero] * n for _ in range(n)] for _ in range(2))
    for i in range(n):
        for j in range(i, n):
            real[i][j] = real[j][i] = next(rest)
    for i in range(n if is_complex else 0):
        for j in range(i + 1, n):
            imag[i][j] = next(rest)
            imag[j][i] = -imag[i][j]
    return real, imag
