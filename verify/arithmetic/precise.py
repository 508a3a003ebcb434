"""Numbers in mpmath, at any precision. They carry no error bounds."""

import operator
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

import mpmath
from flint import acb, acb_mat, arb_mat
from mpmath.libmp import mpf_pos, round_nearest

from verify.arithmetic.hermitian import hermitian_parts
from verify.arithmetic.precision import working_precision
from verify.arithmetic.proposal import propose
from verify.arithmetic.rounding import NEGATIVE_NOISE, POSITIVE_NOISE

Mpf: TypeAlias = Any
Rows: TypeAlias = list[list[Mpf]]
_LARGEST_FOR_MPMATH = 12  # beyond it, mpmath's own solver takes seconds, and iterative refinement stands in
_LARGEST_EXPONENT = 2**4096  # an exponent can double at each step of a loop, and would soon fill the memory
_LARGEST_ARGUMENT = 2**1100  # of exp or sin, which have to reduce it with as many bits
_PARTS = operator.attrgetter("_mpf_")


class Context(mpmath.MPContext):  # type: ignore[misc]
    """mpmath at a precision of its own, so that its global one is left alone."""

    def __init__(self, bits: int, shift_of_data: float, trusted_bits: int) -> None:
        super().__init__()
        self.prec = bits
        self.shift_of_data = shift_of_data  # from -1 to 1: where each datum is taken to lie within its range
        self.rounding_error = self.ldexp(1, 1 - trusted_bits)

    def exactly(self, number: Fraction | float) -> Mpf:
        return self.mpf(number) if isinstance(number, float) else self.mpf(number.numerator) / number.denominator


@lru_cache(256)
def context(bits: int, shift_of_data: float = 0, trusted_bits: int | None = None) -> Any:
    return Context(bits, shift_of_data, trusted_bits or bits)


def within_range(mp: Context, x: Mpf) -> Mpf:
    """Returns the number, or what it overflows or underflows to."""
    exponent = x._mpf_[2]
    if -_LARGEST_EXPONENT < exponent < _LARGEST_EXPONENT:
        return x
    return x * mp.inf if exponent > 0 else mp.zero


def infinite_if_vast(mp: Context, x: Mpf) -> Mpf:
    return x * mp.inf if abs(x) > _LARGEST_ARGUMENT else x


def sum_of_products(mp: Context, factors: Sequence[Mpf]) -> Mpf:
    """Sums exactly, in whole numbers, which is several times as fast as mpmath's operators."""
    total, parts, point = 0, map(_PARTS, factors), 6 * mp.prec
    for (x_sign, x, x_exponent, x_bits), (y_sign, y, y_exponent, y_bits) in zip(parts, parts, strict=True):
        shift = x_exponent + y_exponent + point
        if x_bits < 0 or y_bits < 0 or shift < 0 or shift > 2 * point:  # not finite, or far from 1
            return within_range(mp, sum(map(operator.mul, factors[::2], factors[1::2])))
        if x_sign == y_sign:
            total += x * y << shift
        else:
            total -= x * y << shift
    return mp.mpf((total, -point))


def eigh(mp: Context, shape: tuple[int, bool], entries: Sequence[Mpf]) -> list[Mpf]:
    """Returns the eigenvalues, with 0 for those that are rounding noise, and then the entries of the eigenvectors."""
    n = shape[0]
    if not all(map(mp.isfinite, entries)):
        return [mp.nan] * (n + 2 * n * n)
    real, imag = hermitian_parts(shape, entries, mp.zero)
    values, *parts = _eigensystem(mp, real, imag)
    lowest = -NEGATIVE_NOISE * mp.rounding_error * mp.fsum(entries, absolute=True)
    diagonal = [abs(real[i][i]) for i in range(n)]
    for k, value in enumerate(values):
        if lowest < value < -lowest * n:
            size = mp.fdot((x, part[i][k] ** 2) for part in parts for i, x in enumerate(diagonal))
            values[k] = mp.zero if value < POSITIVE_NOISE * n * mp.rounding_error * size else value
    return values + [entry for part in parts for row in part for entry in row]


def _eigensystem(mp: Context, real: Rows, imag: Rows) -> tuple[list[Mpf], Rows, Rows]:
    """Returns ascending eigenvalues, and the real and imaginary parts of the matrix of eigenvectors."""

    def rounded(x: Any) -> Mpf:
        return mp.make_mpf(mpf_pos(x._mpf_, mp.prec, round_nearest))

    n, is_complex = len(real), any(map(any, imag))
    if n > _LARGEST_FOR_MPMATH:
        with working_precision(mp.prec):  # `propose` has guard bits of its own
            entries = [list(map(acb, *rows)) for rows in zip(real, imag, strict=True)] if is_complex else real
            values, vectors = propose((acb_mat if is_complex else arb_mat)(entries))
    else:
        wider = context(mp.prec + 16)
        matrix = wider.matrix(real) + wider.j * wider.matrix(imag) if is_complex else wider.matrix(real)
        values, vectors = wider.eigh(matrix, overwrite_a=True)
    rows = vectors.tolist()
    imag = [[rounded(z.imag) for z in row] for row in rows] if is_complex else imag
    return list(map(rounded, values)), [[rounded(z.real) for z in row] for row in rows], imag
