"""Eigensystems of WIDTH Hermitian matrices at once: Householder reflections to a real tridiagonal one, then QR steps.

It takes a fraction of the work of Jacobi's method, but its errors are relative to the whole matrix, as LAPACK's are.
A lane that needs no reflection or rotation gets the identity, so no result depends on the neighbouring lanes.
Every inner loop runs along a row, since large matrices do not fit the nearest cache.

The work array is laid out as in `eigensystem.py`. Imaginary parts lie `imag` cells further on; 0 means there are none.
"""

from typing import Any

from verify.arithmetic.floats.lanes import Lanes, any_lane, inlined, pasted, select, spread, sqrt
from verify.arithmetic.floats.wide import larger, load, store

_MOST_STEPS = 30  # for each eigenvalue; two are usual


@inlined
def _entry(work: Any, cell: int, imag: int) -> tuple[Lanes, Lanes]:
    return load(work, cell), load(work, cell + imag) if imag else spread(0)


@inlined
def _put(work: Any, cell: int, imag: int, a: Lanes, b: Lanes) -> None:
    store(work, cell + imag, b)
    store(work, cell, a)  # last, so that it is what a real cell keeps


@inlined
def _inner(work: Any, x: int, y: int, count: int, imag: int) -> tuple[Lanes, Lanes]:
    """x y*, for the rows that start at these cells."""
    a = b = spread(0)
    for k in range(count):
        a = a + load(work, x + k) * load(work, y + k)
        if imag:
            a = a + load(work, x + k + imag) * load(work, y + k + imag)
            b = b + load(work, x + k + imag) * load(work, y + k) - load(work, x + k) * load(work, y + k + imag)
    return a, b


@inlined
def _add(work: Any, x: int, y: int, count: int, imag: int, a: Lanes, b: Lanes) -> None:
    """x += (a + ib) y, for the rows that start at these cells."""
    for k in range(count):
        real = load(work, x + k) + a * load(work, y + k)
        if imag:
            real = real - b * load(work, y + k + imag)
            store(work, x + k + imag, load(work, x + k + imag) + a * load(work, y + k + imag) + b * load(work, y + k))
        store(work, x + k, real)


@inlined
def _reflect(work: Any, n: int, k: int, upper: int, off: int, imag: int, negligible: Lanes) -> bool:
    """A becomes H* A H for H = 1 - τ u* u, which leaves one real entry of row k beyond the diagonal.

    That entry goes to cell `off + k`, u to row k, and τ just before u. False if H is 1 in every lane.
    """
    u, w, count = upper + k * n + k + 1, upper + (n - 1) * n, n - k - 1  # the last row is free
    square, (x, y) = _inner(work, u, u, count, imag)[0], _entry(work, u, imag)
    active = square > negligible
    length = select(active, select(x < 0, sqrt(square), -sqrt(square)), 0)
    x = x - length
    inverse = select(active, 1 / (length * (x * x + y * y)), 0)
    s, t = -x * inverse, y * inverse
    store(work, off + k, length)
    store(work, u, x)
    _put(work, u - 1, imag, s, t)
    if not any_lane(active):
        return False
    for i in range(count):
        _put(work, w + i, imag, spread(0), spread(0))
    for i in range(count):  # w = conj(τ) u A
        row, diagonal, (x, y) = u + (i + 1) * (n + 1), load(work, k + 1 + i), _entry(work, u + i, imag)
        a, b = _inner(work, u + i + 1, row, count - i - 1, imag)
        _add(work, w + i + 1, row, count - i - 1, imag, x, y)
        c, d = _entry(work, w + i, imag)
        a, b = a + c + x * diagonal, b + d + y * diagonal
        _put(work, w + i, imag, s * a + t * b, s * b - t * a)
    a, b = _inner(work, w, u, count, imag)
    _add(work, w, u, count, imag, (t * b - s * a) * 0.5, spread(0))
    for i in range(count):  # A -= u* w + w* u
        row, (x, y), (a, b) = u + (i + 1) * (n + 1), _entry(work, u + i, imag), _entry(work, w + i, imag)
        store(work, k + 1 + i, load(work, k + 1 + i) - 2 * (x * a + y * b))
        _add(work, row, w + i + 1, count - i - 1, imag, -x, y)
        _add(work, row, u + i + 1, count - i - 1, imag, -a, b)
    return True


@inlined
def _shift(work: Any, n: int, off: int, negligible: Lanes) -> tuple[Lanes, int]:
    """Drops negligible entries. Gives Wilkinson's shift at each lane's last entry left, and the furthest such place."""
    above = beside = below = spread(0)
    end = 0
    for k in range(n - 1):
        entry = load(work, off + k)
        is_left = entry * entry > negligible
        store(work, off + k, select(is_left, entry, 0))
        above, below = select(is_left, load(work, k), above), select(is_left, load(work, k + 1), below)
        beside = select(is_left, entry, beside)
        if any_lane(is_left):
            end = k + 1
    half_gap = (above - below) * 0.5
    radius = sqrt(half_gap * half_gap + beside * beside)
    return below - beside * beside / (half_gap + select(half_gap < 0, -radius, radius)), end


@inlined
def _chase(work: Any, end: int, off: int, turns: int, shift: Lanes) -> None:
    """One implicit QR step on each block between zeros. Its cosines and sines are left in turn from cell `turns`."""
    before, c, s, x = spread(0), spread(1), spread(0), spread(0)
    for k in range(end):
        entry, diagonal, following = load(work, off + k), load(work, k), load(work, k + 1)
        starts = before == 0
        beside = select(starts, entry, c * entry)
        x, bulge = select(starts, diagonal - shift, x), select(starts, entry, s * entry)
        square = x * x + bulge * bulge
        active = (abs(entry) > 0) & (square > 1e-280)
        inverse = 1 / sqrt(square)
        c, s = select(active, x * inverse, 1), select(active, bulge * inverse, 0)
        if k:
            store(work, off + k - 1, select(starts, 0, c * x + s * bulge))
        t = s * (following - diagonal) + 2 * c * beside
        store(work, k, diagonal + s * t)
        store(work, k + 1, following - s * t)
        store(work, turns + 2 * k, c)
        store(work, turns + 2 * k + 1, s)
        before, x = entry, c * t - beside
    store(work, off + end - 1, x)


@inlined
def _turn(work: Any, row: int, end: int, turns: int) -> None:
    x = load(work, row)
    for k in range(end):
        c, s, y = load(work, turns + 2 * k), load(work, turns + 2 * k + 1), load(work, row + k + 1)
        store(work, row + k, c * x + s * y)
        x = c * y - s * x
    store(work, row + end, x)


@pasted
def reduce_and_chase(work: Any, n: int, is_complex: bool, vectors: bool, upper: int, sizes: int, eps: float) -> Lanes:
    """Diagonalises the matrix in the work array. Gives its norm, which is the size for each eigenvalue too."""
    imag, norm = n * n * is_complex, spread(0)
    off, turns = sizes, upper  # borrowed: the one is not yet in use, and the other no longer
    for k in range(n):
        row = upper + k * n + k + 1
        norm = larger(norm, load(work, k) * load(work, k) + _inner(work, row, row, n - k - 1, imag)[0])
    negligible = eps * eps * norm + 1e-280
    for k in range(n - 1):
        if _reflect(work, n, k, upper, off, imag, negligible) and vectors:
            u, (s, t) = upper + k * n + k + 1, _entry(work, upper + k * n + k, imag)
            for row in range(2 * n + k + 1, n + n * n, n):  # V = V H, which leaves the first row alone
                a, b = _inner(work, row, u, n - k - 1, imag)
                _add(work, row, u, n - k - 1, imag, t * b - s * a, -(s * b + t * a))
    for _ in range(_MOST_STEPS * n):
        shift, end = _shift(work, n, off, negligible)
        if not end:
            break
        _chase(work, end, off, turns, shift)
        for row in range(n, n + (n * n + imag) * vectors, n):
            _turn(work, row, end, turns)
    norm = spread(0)
    for k in range(n):
        norm = larger(norm, abs(load(work, k)))
    for k in range(n):
        store(work, sizes + k, norm)
    return norm
