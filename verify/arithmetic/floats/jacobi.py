"""Eigensystems of WIDTH Hermitian matrices at once, by cyclic Jacobi rotations.

Jacobi's method needs no branches, and finds even the tiny eigenvalues of a graded matrix to full relative accuracy.
A lane that has converged gets only identity rotations, so no result depends on the neighbouring lanes.

The work array holds, in cells: n eigenvalues; then n by n matrices for the eigenvectors, their imaginary parts, the
upper triangle and its imaginary parts; then for each eigenvalue the size of the entries that went into it.
"""

from math import nan
from typing import Any

from verify.arithmetic.floats.lanes import Lanes, any_lane, copysign, inlined, kernel, select, spread, sqrt
from verify.arithmetic.floats.wide import load, store
from verify.arithmetic.rounding import NEGATIVE_NOISE, POSITIVE_NOISE

_MOST_SWEEPS = 40


def work_cells(n: int) -> int:
    return 4 * n * n + 2 * n


@inlined
def _larger(x: Lanes, y: Lanes) -> Lanes:
    return select(x > y, x, y)


@inlined
def _turn_real(work: Any, p: int, q: int, c: Lanes, s: Lanes) -> None:
    x, y = load(work, p), load(work, q)
    store(work, p, c * x - s * y)
    store(work, q, s * x + c * y)


@inlined
def _turn_complex(
    work: Any, p: int, q: int, imag: int, signs: tuple[float, float], c: Lanes, s: Lanes, t: Lanes
) -> None:
    """Rotates by cosine c and sine s + it. A sign is -1 where the cell holds the conjugate of the entry."""
    x, xi = load(work, p), load(work, p + imag) * signs[0]
    y, yi = load(work, q), load(work, q + imag) * signs[1]
    store(work, p, c * x - s * y - t * yi)
    store(work, p + imag, (c * xi - s * yi + t * y) * signs[0])
    store(work, q, c * y + s * x - t * xi)
    store(work, q + imag, (c * yi + s * xi + t * x) * signs[1])


@inlined
def _annihilate(work: Any, n: int, p: int, q: int, is_complex: bool, vectors: bool, eps: float) -> bool:
    """Rotates entry (p, q) to zero, unless it is negligible in every lane."""
    imag = n * n
    upper, sizes = n + 2 * imag, n + 4 * imag
    entry = upper + p * n + q
    a = load(work, entry)
    b = load(work, entry + imag) if is_complex else spread(0)
    square = a * a + b * b
    size_p, size_q = load(work, sizes + p), load(work, sizes + q)
    active = square > eps * eps * size_p * size_q + 1e-280
    if not any_lane(active):
        return False
    half_gap = (load(work, q) - load(work, p)) * 0.5
    radius = sqrt(half_gap * half_gap + square)
    adjacent = abs(half_gap) + radius
    inverse = select(active, copysign(1 / sqrt(adjacent * adjacent + square), half_gap), 0)
    c, s, t = select(active, adjacent * abs(inverse), 1), a * inverse, b * inverse
    sine_squared = s * s + t * t
    shift, mixed = copysign(2 * radius * sine_squared, half_gap), sine_squared * (size_q - size_p)
    value_p, value_q = load(work, p) - shift, load(work, q) + shift
    store(work, p, value_p)
    store(work, q, value_q)
    store(work, sizes + p, _larger(size_p + mixed, abs(value_p)))
    store(work, sizes + q, _larger(size_q - mixed, abs(value_q)))
    store(work, entry, select(active, 0, a))
    if is_complex:
        store(work, entry + imag, select(active, 0, b))
    for k in range(n):
        if k != p and k != q:
            at_p, at_q = upper + min(k, p) * n + max(k, p), upper + min(k, q) * n + max(k, q)
            if is_complex:
                _turn_complex(work, at_p, at_q, imag, (1.0 if k < p else -1.0, 1.0 if k < q else -1.0), c, s, t)
            else:
                _turn_real(work, at_p, at_q, c, s)
    for k in range(n if vectors else 0):
        if is_complex:
            _turn_complex(work, n + k * n + p, n + k * n + q, imag, (1.0, 1.0), c, s, t)
        else:
            _turn_real(work, n + k * n + p, n + k * n + q, c, s)
    return True


@inlined
def _sort(work: Any, n: int, rows: int) -> None:
    """Orders the eigenvalues, and with them the columns of the rows that follow."""
    for last in range(n - 1, 0, -1):
        for k in range(last):
            swap = load(work, k) > load(work, k + 1)
            for cell in range(k, k + n * (rows + 1), n):
                x, y = load(work, cell), load(work, cell + 1)
                store(work, cell, select(swap, y, x))
                store(work, cell + 1, select(swap, x, y))


@kernel
def diagonalise(
    work: Any, n: int, is_complex: bool, vectors: bool, registers: Any, entries: Any, eps: float, jitter: float
) -> None:
    """Solves the matrices whose entries, in the order of `Op.EIGH`, are in the given registers."""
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
        store(work, sizes + i, abs(load(work, i)))
        store(work, n + i * n + i, spread(1))

    for _ in range(_MOST_SWEEPS):
        moved = False
        for p in range(n - 1):
            for q in range(p + 1, n):
                moved |= _annihilate(work, n, p, q, is_complex, vectors, eps)
        if not moved:
            break

    for i in range(n):
        value, size, blur = load(work, i), load(work, sizes + i), eps + jitter
        # Wide floats are there to see tiny eigenvalues, so they would rather be undefined than blind to one.
        lowest = -NEGATIVE_NOISE * blur * (n * size if work.ndim == 3 else spread(1))
        is_noise = (value > lowest) & (value < POSITIVE_NOISE * blur * n * size)
        store(work, i, select(is_noise, jitter * n * size, value) * scale)  # with jitter, show what 0 may hide
    _sort(work, n, rows)
    is_finite = scale * 0 == 0
    for cell in range(n + n * rows):
        store(work, cell, select(is_finite, load(work, cell), nan))
