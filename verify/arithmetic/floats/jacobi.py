"""Eigensystems of WIDTH Hermitian matrices at once, by cyclic Jacobi rotations.

Jacobi's method needs no branches, and finds even the tiny eigenvalues of a graded matrix to full relative accuracy.
A lane that has converged gets only identity rotations, so no result depends on the neighbouring lanes.

The work array is laid out as in `eigensystem.py`.
"""

from typing import Any

from verify.arithmetic.floats.lanes import any_lane, copysign, inlined, pasted, select, spread, sqrt
from verify.arithmetic.floats.wide import larger, load, store, strip_count, strip_of

_MOST_SWEEPS = 40


@inlined
def _turn_real(cells: Any, p: int, q: int, rotation: int) -> None:
    """Rotates two cells by the cosine and the sine that are stored from cell `rotation` on."""
    for k in range(strip_count(cells)):
        work = strip_of(cells, k)
        c, s, x, y = load(work, rotation), load(work, rotation + 1), load(work, p), load(work, q)
        store(work, p, c * x - s * y)
        store(work, q, s * x + c * y)


@inlined
def _turn_complex(cells: Any, p: int, q: int, imag: int, signs: tuple[float, float], rotation: int) -> None:
    """Rotates by cosine c and sine s + it. A sign is -1 where the cell holds the conjugate of the entry."""
    for k in range(strip_count(cells)):
        work = strip_of(cells, k)
        c, s, t = load(work, rotation), load(work, rotation + 1), load(work, rotation + 2)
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
    half_gap = (load(work, q) - load(work, p)) * 0.5
    # An entry moves the two eigenvalues by only its square over their gap. Without eigenvectors, that saves a sweep.
    harmless = abs(half_gap) * select(size_p < size_q, size_p, size_q) * (0.0 if vectors else eps / 4)
    active = square > eps * eps * size_p * size_q + harmless + 1e-280
    if not any_lane(active):
        return False
    radius = sqrt(half_gap * half_gap + square)
    adjacent = abs(half_gap) + radius
    inverse = select(active, copysign(1 / sqrt(adjacent * adjacent + square), half_gap), 0)
    s, t, rotation = a * inverse, b * inverse, sizes + n
    store(work, rotation, select(active, adjacent * abs(inverse), 1))
    store(work, rotation + 1, s)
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
        store(work, rotation + 2, t)
    for k in range(n):
        if k != p and k != q:
            at_p, at_q = upper + min(k, p) * n + max(k, p), upper + min(k, q) * n + max(k, q)
            if is_complex:
                _turn_complex(work, at_p, at_q, imag, (1.0 if k < p else -1.0, 1.0 if k < q else -1.0), rotation)
            else:
                _turn_real(work, at_p, at_q, rotation)
    for k in range(n if vectors else 0):
        if is_complex:
            _turn_complex(work, n + k * n + p, n + k * n + q, imag, (1.0, 1.0), rotation)
        else:
            _turn_real(work, n + k * n + p, n + k * n + q, rotation)
    return True


@pasted
def rotate(work: Any, n: int, is_complex: bool, vectors: bool, upper: int, sizes: int, eps: float) -> None:
    """Diagonalises the matrix in the work array."""
    for i in range(n):
        store(work, sizes + i, abs(load(work, i)))
    for _ in range(_MOST_SWEEPS):
        moved = False
        for distance in range(n - 1, 0, -1):  # this order takes fewer rotations than that by rows
            for p in range(n - distance):
                moved |= _annihilate(work, n, p, p + distance, is_complex, vectors, upper, sizes, eps)
        if not moved:
            break
