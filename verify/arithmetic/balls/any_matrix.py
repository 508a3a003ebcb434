"""Enclosures of the eigenvalues and the exponential of any square matrix, also a defective one.

Entries and results list the real parts, and then the imaginary parts if there are any.
"""

import math
from collections.abc import Sequence
from functools import reduce
from typing import Any

from flint import acb, acb_mat, arb, arb_mat, ctx, fmpq_mat, fmpq_poly

from verify.arithmetic.balls.numbers import (
    UNKNOWN,
    ZERO,
    Number,
    ball,
    is_exact,
    is_finite,
    is_rational,
    is_zero,
    known,
)
from verify.arithmetic.balls.roots import Complex, clustered_roots, rational_roots
from verify.arithmetic.eigenvalue_order import TILT
from verify.arithmetic.precision import working_precision

_MOST_BITS_FOR_CLUSTER = 2048  # QR steps gain a cluster's digits only one by one

Rows = list[list[Complex]]


def exponential(n: int, entries: Sequence[Number]) -> list[Number]:
    if not all(map(is_finite, entries)):
        return [_failure(entries)] * (2 * n * n)
    if len(entries) == n * n:
        return list(map(known, arb_mat(n, n, list(map(ball, entries))).exp().entries()))
    result = _as_balls(_rows(n, entries)).exp().entries()
    return [known(z.real) for z in result] + [known(z.imag) for z in result]


def eigenvalues(n: int, entries: Sequence[Number]) -> list[Number]:
    if not all(map(is_finite, entries)):
        return [_failure(entries)] * (2 * n)
    values, rest = _isolated(_rows(n, entries))
    if rest:
        values += _of_rational(rest) or _of_balls(rest)
    if not all(is_finite(x) for z in values for x in z):
        return [UNKNOWN] * (2 * n)
    real, imag = zip(*_in_order(values), strict=True)
    return [*real, *imag]


def _failure(entries: Sequence[Number]) -> Number:
    return math.nan if any(type(x) is float for x in entries) else UNKNOWN


def _rows(n: int, entries: Sequence[Number]) -> Rows:
    imag = entries[n * n :] or [ZERO] * (n * n)
    return [[Complex(entries[k], imag[k]) for k in range(start, start + n)] for start in range(0, n * n, n)]


def _as_balls(rows: Rows) -> Any:
    return acb_mat([[acb(ball(z.real), ball(z.imag)) for z in row] for row in rows])


def _isolated(rows: Rows) -> tuple[list[Complex], Rows]:
    """Returns the diagonal entries that are eigenvalues, as their row or column is otherwise 0, and the other rows."""
    is_empty = [[is_zero(z.real) and is_zero(z.imag) for z in row] for row in rows]
    kept, values = list(range(len(rows))), []
    for _ in rows:
        for k in list(kept):
            others = [j for j in kept if j != k]
            if all(is_empty[k][j] for j in others) or all(is_empty[j][k] for j in others):
                kept.remove(k)
                values.append(rows[k][k])
    return values, [[rows[i][j] for j in kept] for i in kept]


def _of_rational(rows: Rows) -> list[Complex] | None:
    """Returns the roots of the exact characteristic polynomial, or None if the matrix is not rational."""
    if not all(is_rational(x) for row in rows for z in row for x in z):
        return None
    n = len(rows)
    real, imag = (fmpq_mat([[z[part] for z in row] for row in rows]) for part in range(2))
    if imag == fmpq_mat(n, n):
        return rational_roots(real.charpoly(), fmpq_poly([]))
    # Faddeev and LeVerrier's recursion, in real and imaginary parts.
    identity = fmpq_mat([[int(i == j) for j in range(n)] for i in range(n)])
    x, y, coefficients = identity, fmpq_mat(n, n), [(1, 0)]
    for k in range(1, n + 1):
        x, y = real * x - imag * y, real * y + imag * x
        a, b = (-sum((part[i, i] for i in range(n)), ZERO) / k for part in (x, y))
        x, y = x + identity * a, y + identity * b
        coefficients.insert(0, (a, b))
    return rational_roots(*(fmpq_poly(list(part)) for part in zip(*coefficients, strict=True)))


def _of_balls(rows: Rows) -> list[Complex]:
    matrix = _as_balls(rows)
    with working_precision(min(ctx.prec, _MOST_BITS_FOR_CLUSTER)):
        values = _enclosed(matrix)
    if ctx.prec > _MOST_BITS_FOR_CLUSTER and all(sum(map(z.overlaps, values)) == 1 for z in values):
        values = _enclosed(matrix)
    # The conjugate of a real matrix's eigenvalue is one too. If it can be no other, it is the same one.
    is_real = all(is_zero(z.imag) for row in rows for z in row)
    return [
        Complex(known(z.real), ZERO if is_real and _is_own_conjugate(k, values) else known(z.imag))
        for k, z in enumerate(values)
    ]


def _is_own_conjugate(k: int, values: list[Any]) -> bool:
    return not any(values[k].conjugate().overlaps(z) for j, z in enumerate(values) if j != k)


def _enclosed(matrix: Any) -> list[Any]:
    """Returns a ball for each eigenvalue.

    python-flint's are the sharper ones for uncertain entries, but it often fails at a repeated eigenvalue.
    """
    direct = list(matrix.eig(multiple=True, nonstop=True))
    is_enclosed = all(z.is_finite() for z in direct)
    if is_enclosed and all(sum(map(z.overlaps, direct)) == 1 for z in direct):
        return direct
    counted = clustered_roots(matrix.charpoly(), _guesses(matrix))
    return direct if is_enclosed and _widest(direct) < _widest(counted) else counted


def _guesses(matrix: Any) -> list[Any]:
    """QR steps can stall at a repeated eigenvalue, so an irregular change as small as rounding splits it."""
    n, size = matrix.nrows(), max(z.abs_upper() for z in matrix.entries())
    changes = acb_mat(n, n, [acb(0, k * k).exp() * arb(2) ** -ctx.prec for k in range(n * n)])
    with working_precision(ctx.prec + 30):
        found = (matrix / size + changes).mid().eig(algorithm="approx", maxiter=10 * ctx.prec)
        return [z.mid() * size for z in found]


def _widest(values: list[Any]) -> Any:
    return max(z.rad() for z in values)


def _in_order(values: list[Complex]) -> list[Complex]:
    """Returns for each place in the order an enclosure of all the eigenvalues that may stand there."""
    keys = [ball(z.real) + TILT * ball(z.imag) for z in values]
    places = [range(sum(x < key for x in keys), len(keys) - sum(x > key for x in keys)) for key in keys]
    candidates = ([z for z, place in zip(values, places, strict=True) if k in place] for k in range(len(values)))
    return [Complex(*(reduce(_union, part) for part in zip(*found, strict=True))) for found in candidates]


def _union(x: Number, y: Number) -> Number:
    return x if is_exact(x) and type(x) is type(y) and x == y else ball(x).union(ball(y))
