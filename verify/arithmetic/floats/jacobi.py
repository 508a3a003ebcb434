"""Eigensystems of WIDTH Hermitian matrices at once, by cyclic Jacobi rotations.

Jacobi's method needs no branches, and finds even the tiny eigenvalues of a graded matrix to full relative accuracy.
A lane that has converged gets only identity rotations, so no result depends on the neighbouring lanes.

The work array is laid out as in `eigensystem.py`.
"""

from typing import Any

from verify.arithmetic.floats.lanes import Lanes, any_lane, copysign, inlined, pasted, select, spread, sqrt
from verify.arithmetic.floats.wide import larger, load, store

_MOST_SWEEPS = 40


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
def _annihilate(
    work: Any, n: int, p: int, q: int, is_complex: bool, vectors: bool, upper: int, sizes: int, eps: float
) -> bool:
    """Rotates entry (p, q) to zero, unless it is negligible in every lane."""
    imag, entry = n * n, upper + p * n + q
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
    store(work, sizes + p, larger(size_p + mixed, abs(value_p)))
    store(work, sizes + q, larger(size_q - mixed, abs(value_q)))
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


@pasted
def rotate(work: Any, n: int, is_complex: bool, vectors: bool, upper: int, sizes: int, eps: float) -> None:
    """Diagonalises the matrix in the work array."""
    for i in range(n):
        store(work, sizes + i, abs(load(work, i)))
    for _ in range(_MOST_SWEEPS):
        moved = False
        for p in range(n - 1):
            for q in range(p + 1, n):
                moved |= _annihilate(work, n, p, q, is_complex, vectors, upper, sizes, eps)
        if not moved:
            break
