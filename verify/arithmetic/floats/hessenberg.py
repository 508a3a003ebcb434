"""Eigenvalues of WIDTH square matrices at once: balancing, rotations to Hessenberg form, then complex QR steps.

A lane that needs no scaling or rotation gets the identity, so no result depends on the neighbouring lanes.

The work array holds the n real parts of the eigenvalues, their imaginary parts, and then the matrix as in `square.py`.
"""

from math import nan
from typing import Any

from verify.arithmetic.eigenvalue_order import TILT
from verify.arithmetic.floats.jitter import noise
from verify.arithmetic.floats.lanes import Lanes, any_lane, inlined, kernel, pasted, select, spread, sqrt
from verify.arithmetic.floats.square import power_of_two_below, rescale, rough, total_size, undefined_unless_finite
from verify.arithmetic.floats.wide import halves, larger, load, store

_MOST_SWEEPS = 100  # of balancing
_IMBALANCE = 16  # between a row and its column, which is left as it is
_MOST_STEPS = 100  # for each eigenvalue; three are usual, and a defective one takes dozens
_STEPS_TO_EXCEPTION = 10
_TINY = 1e-280


def hessenberg_cells(n: int) -> int:
    return 2 * n * n + 2 * n


@pasted
def _balance(work: Any, n: int) -> None:
    """Scales rows and columns until they are alike in size. The diagonal has to be stored apart, with 0 in its place.

    If a row or its column is 0, the other does not affect the eigenvalues and is cleared. So a triangular matrix, in
    any order, becomes diagonal, and its eigenvalues are exact.
    """
    matrix, imag = 2 * n, n * n
    for _ in range(_MOST_SWEEPS):
        moved = False
        for k in range(n):
            row = total_size(work, matrix + k * n, 1, n) + total_size(work, matrix + imag + k * n, 1, n)
            column = total_size(work, matrix + k, n, 2 * n)
            is_uneven = larger(row, column) > _IMBALANCE * -larger(-row, -column)
            if any_lane(is_uneven):
                moved = True
                factor = select(is_uneven, power_of_two_below(sqrt(row) / sqrt(column)), 1)
                is_coupled = (row > 0) & (column > 0)
                rescale(work, matrix + k, n, 2 * n, select(is_coupled, factor, 0))
                for part in range(2):
                    rescale(work, matrix + part * imag + k * n, 1, n, select(is_coupled, 1 / factor, 0))
        if not moved:
            break


@kernel
def _rotate(work: Any, n: int, k: int, left: int, bottom: int, right: int) -> None:
    """Applies the similarity in rows and columns k and k + 1 that turns the complex vector (x, y) into (r, 0).

    That vector is in the first four cells. It changes the rows from column `left` to `right`, and the columns down to
    row `bottom`.
    """
    matrix, imag = 2 * n, n * n
    a, b, c, d = load(work, 0), load(work, 1), load(work, 2), load(work, 3)
    lower = c * c + d * d
    active = halves(lower)[0] > _TINY
    if not any_lane(active):
        return
    inverse = select(active, 1 / sqrt(a * a + b * b + lower), 0)
    a, b, c, d = select(active, a * inverse, 1), b * inverse, c * inverse, d * inverse
    first, apart, stride, count = matrix + k * n + left, n, 1, right + 1 - left
    for _ in range(2):
        for j in range(count):
            p = first + j * stride
            x, xi, y, yi = load(work, p), load(work, p + imag), load(work, p + apart), load(work, p + apart + imag)
            store(work, p, a * x + b * xi + c * y + d * yi)
            store(work, p + imag, a * xi - b * x + c * yi - d * y)
            store(work, p + apart, a * y - b * yi - c * x + d * xi)
            store(work, p + apart + imag, a * yi + b * y - c * xi - d * x)
        first, apart, stride, count, b, d = matrix + k, 1, n, bottom + 1, -b, -d


@inlined
def _clear(work: Any, cell: int, imag: int) -> None:
    store(work, cell, spread(0))
    store(work, cell + imag, spread(0))


@pasted
def _reduce(work: Any, n: int) -> None:
    """Clears all that lies below the subdiagonal."""
    matrix, imag = 2 * n, n * n
    for column in range(n - 2):
        for k in range(n - 2, column, -1):
            cell = matrix + k * n + column
            for j in range(4):
                store(work, j, load(work, cell + (j >> 1) * n + (j & 1) * imag))
            _rotate(work, n, k, column, n - 1, n - 1)
            _clear(work, cell + n, imag)


@kernel
def _wilkinson_offset(h: Lanes, hi: Lanes, p: Lanes, q: Lanes) -> tuple[Lanes, Lanes]:
    """Returns how far from d the nearer eigenvalue of [[a, b], [c, d]] lies, given (a - d) / 2 and then b c."""
    u, ui = h * h - hi * hi + p, 2 * h * hi + q
    large = sqrt((sqrt(u * u + ui * ui) + abs(u)) * 0.5)
    small = select(large > 0, ui / (2 * large), 0)
    root, root_imag = select(u > 0, large, small), select(u > 0, small, large)
    sign = select(h * root + hi * root_imag < 0, -1, 1)
    x, y = h + sign * root, hi + sign * root_imag
    square = x * x + y * y
    inverse = select(square > _TINY, -1 / square, 0)
    return (p * x + q * y) * inverse, (q * x - p * y) * inverse


@pasted
def _shift(work: Any, n: int, last: int, negligible: Lanes, is_exceptional: bool) -> tuple[Lanes, Lanes, Lanes, int]:
    """Drops the negligible entries of the subdiagonal, down to row `last`.

    Returns the two parts of the shift at each lane's last entry left, that entry's size, and the furthest such row.
    """
    matrix, imag, end = 2 * n, n * n, 0
    d, di = load(work, matrix), load(work, matrix + imag)
    h = hi = p = q = size = spread(0)
    for k in range(1, last + 1):
        corner = matrix + k * (n + 1)
        c, ci = rough(work, corner - 1), rough(work, corner - 1 + imag)
        is_left = abs(c) + abs(ci) > negligible
        for cell in range(corner - 1, corner + imag, imag):
            store(work, cell, select(is_left, load(work, cell), 0))
        if any_lane(is_left):
            end, above = k, corner - n - 1
            b, bi = rough(work, corner - n), rough(work, corner - n + imag)
            d, di = select(is_left, load(work, corner), d), select(is_left, load(work, corner + imag), di)
            h = select(is_left, halves(load(work, above) - d)[0] * 0.5, h)
            hi = select(is_left, halves(load(work, above + imag) - di)[0] * 0.5, hi)
            p, q = select(is_left, b * c - bi * ci, p), select(is_left, b * ci + bi * c, q)
            size = select(is_left, abs(c) + abs(ci), size)
    # Wilkinson's shift alone makes no progress on a cyclic permutation.
    x, y = (0.75 * size, 0.4375 * size) if is_exceptional else _wilkinson_offset(h, hi, p, q)
    return d + x, di + y, size, end


@pasted
def _chase(work: Any, n: int, end: int, shift: Lanes, shift_imag: Lanes) -> None:
    """Takes one implicit QR step on each block between zeros of the subdiagonal."""
    matrix, imag = 2 * n, n * n
    for k in range(end):
        corner, behind = matrix + k * (n + 1), spread(0)
        before = corner - 1 if k else corner
        for j in range(4 if k else 0):
            behind = behind + abs(rough(work, before + (j >> 1) * n + (j & 1) * imag))
        for j in range(4):
            offset = (j >> 1) * n + (j & 1) * imag
            entry = load(work, corner + offset)
            if j < 2:
                entry = entry - (shift_imag if j else shift)
            store(work, j, select(behind == 0, entry, load(work, before + offset)))
        _rotate(work, n, k, max(k - 1, 0), min(k + 2, end), end)
        if k:
            _clear(work, before + n, imag)


@pasted
def _tidy(work: Any, n: int, is_complex: bool, blur: Lanes, hidden: Lanes) -> None:
    """Makes an eigenvalue of a real matrix real if no other can be its conjugate, and a part below `blur` `hidden`."""
    for cell in range(2 * n):
        store(work, cell, select(abs(rough(work, cell)) < blur, hidden, load(work, cell) + 0))
    for k in range(0 if is_complex else n):
        x, y, nearest = rough(work, k), rough(work, n + k), spread(1e300)
        for j in range(n):
            if j != k:
                nearest = -larger(-nearest, -abs(rough(work, j) - x) - abs(rough(work, n + j) + y))
        store(work, n + k, select(100 * abs(y) < nearest, 0, load(work, n + k)))


@pasted
def _sort(work: Any, n: int) -> None:
    for last in range(n - 1, 0, -1):
        for k in range(last):
            excess = halves(load(work, k) - load(work, k + 1))[0]
            excess = excess + TILT * halves(load(work, n + k) - load(work, n + k + 1))[0]
            for cell in range(k, 2 * n, n):
                x, y = load(work, cell), load(work, cell + 1)
                store(work, cell, select(excess > 0, y, x))
                store(work, cell + 1, select(excess > 0, x, y))


@kernel
def find_eigenvalues(
    work: Any, n: int, is_complex: bool, registers: Any, entries: Any, eps: float, jitter: float
) -> None:
    """The given registers hold the matrices by rows, with the real parts first. n is at least 2."""
    matrix, imag = 2 * n, n * n
    for k in range(2 * imag):
        store(work, matrix + k, load(registers, entries[k]) if k < len(entries) else spread(0))
    validity = undefined_unless_finite(total_size(work, matrix, 1, 2 * imag))
    for k in range(2 * n):
        corner = matrix + k * n + k % n
        store(work, k, load(work, corner))
        store(work, corner, spread(0))
    _balance(work, n)
    is_coupled = total_size(work, matrix, 1, 2 * imag) > 0
    for k in range(2 * n):
        store(work, matrix + k * n + k % n, load(work, k))
    scale = power_of_two_below(total_size(work, matrix, 1, 2 * imag) + 1e-300)
    rescale(work, matrix, 1, 2 * imag, 1 / scale)  # so that no square overflows
    size = select(is_coupled, 1 / n, 0)  # what rounding errors are relative to

    # The errors of QR steps amount to a change of the whole matrix, which moves a k-fold eigenvalue by its k-th root.
    for k in range(len(entries) if jitter else 0):
        store(work, matrix + k, load(work, matrix + k) + jitter * size * noise(k))
    _reduce(work, n)
    end, left = n - 1, spread(0)
    for step in range(1, _MOST_STEPS * n):
        shift, shift_imag, left, end = _shift(work, n, end, 0.5 * eps * size, step % _STEPS_TO_EXCEPTION == 0)
        if not end:
            break
        _chase(work, n, end, shift, shift_imag)

    for k in range(2 * n):
        store(work, k, load(work, matrix + k * n + k % n))
    _tidy(work, n, is_complex, 4 * (eps + jitter) * size, 4 * jitter * size)  # with jitter, show what 0 may hide
    _sort(work, n)
    rescale(work, 0, 1, 2 * n, select(left > 0, nan, scale * validity))
