"""Diagonalises WIDTH Hermitian matrices at once: it scales them, calls a solver, and tidies the results.

The work array holds, in cells: the diagonal, which becomes the n eigenvalues; then n by n matrices for the
eigenvectors, their imaginary parts, the upper triangle and its imaginary parts; then for each eigenvalue the size of
the entries that went into it; and then three cells for one rotation.
"""

from math import nan
from typing import Any

from verify.arithmetic.floats.jacobi import rotate
from verify.arithmetic.floats.lanes import any_lane, either_nan, inlined, kernel, select, spread
from verify.arithmetic.floats.tridiagonal import reduce_and_chase
from verify.arithmetic.floats.wide import halves, load, store
from verify.arithmetic.rounding import LARGEST_GRADED, NEGATIVE_NOISE, POSITIVE_NOISE


def eigensystem_cells(n: int) -> int:
    return 4 * n * n + 2 * n + 3


@inlined
def _sort(work: Any, n: int, rows: int) -> None:
    """Orders the eigenvalues, and with them the columns of the rows that follow, by Batcher's merge exchange."""
    top = 1
    while 2 * top < n:
        top *= 2
    bit = top
    while bit:
        distance, wanted, merged = bit, 0, top
        while distance:
            for k in range(n - distance):
                if k & bit == wanted:
                    swap = load(work, k) > load(work, k + distance)
                    for row in range(rows + 1):
                        cell = row * n + k
                        x, y = load(work, cell), load(work, cell + distance)
                        store(work, cell, select(swap, y, x))
                        store(work, cell + distance, select(swap, x, y))
            distance, wanted, merged = merged - bit, bit, merged >> 1
        bit >>= 1


@kernel
def diagonalise(
    work: Any, n: int, is_complex: bool, vectors: bool, registers: Any, entries: Any, eps: float, jitter: float
) -> None:
    """The given registers hold the upper triangles, with the real parts first."""
    imag = n * n
    upper, sizes = n + 2 * imag, n + 4 * imag
    scale = spread(1e-300)
    for entry in entries:
        scale = scale + abs(load(registers, entry))
    shrink, position = 1 / scale, 0  # so that no square overflows
    for part in range(1 + is_complex):
        for i in range(n):
            for j in range(i + part, n):
                cell = i if i == j else upper + part * imag + i * n + j
                store(work, cell, load(registers, entries[position]) * shrink)
                position += 1
    rows = n * (1 + is_complex) * vectors
    for cell in range(n, n + n * rows):
        store(work, cell, spread(0))
    for i in range(n):
        store(work, n + i * n + i, spread(1))

    whole = spread(1)
    if work.ndim == 3 or n <= LARGEST_GRADED:
        rotate(work, n, is_complex, vectors, upper, sizes, eps)
    else:
        whole = reduce_and_chase(work, n, is_complex, vectors, upper, sizes, eps)

    for i in range(n):
        value, size, blur = load(work, i), load(work, sizes + i), eps + jitter
        # Wide floats are there to see tiny eigenvalues, so they would rather be undefined than blind to one.
        lowest = -NEGATIVE_NOISE * blur * (n * size if work.ndim == 3 else whole)
        is_noise = (value > lowest) & (value < POSITIVE_NOISE * blur * n * size)
        store(work, i, select(is_noise, jitter * n * size, value) * scale)  # with jitter, show what 0 may hide
    _sort(work, n, rows)
    is_broken = either_nan(halves(scale)[0] * 0, 0)
    for cell in range(n + n * rows if any_lane(is_broken) else 0):
        store(work, cell, select(is_broken, nan, load(work, cell)))
