"""The primitive operations in mpmath, at any precision. They carry no error bounds."""

import operator
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

import mpmath
from flint import acb, acb_mat, arb_mat, ctx
from mpmath.libmp import mpf_pos, round_nearest

from verify.arithmetic.proposal import propose
from verify.arithmetic.rounding import NEGATIVE_NOISE, POSITIVE_NOISE
from verify.backends.interpreter import Interpreter, hermitian_parts
from verify.programs.graph import Op
from verify.programs.program import Program

Mpf: TypeAlias = Any
Rows: TypeAlias = list[list[Mpf]]
_LARGEST_FOR_MPMATH = 12  # beyond it, mpmath's own solver takes seconds, and iterative refinement stands in
_LARGEST_EXPONENT = 2**64  # beyond it, exp would need more memory than there is
_PARTS = operator.attrgetter("_mpf_")


@cache
def context(bits: int) -> Any:
    """A context of its own for each precision, so that mpmath's global one is left alone."""
    own = mpmath.MPContext()
    own.prec = bits
    return own


def eigensystem(real: Rows, imag: Rows, bits: int) -> tuple[list[Mpf], Rows, Rows]:
    """Ascending eigenvalues, and the real and imaginary parts of the matrix whose columns are the eigenvectors."""
    n, is_complex = len(real), any(map(any, imag))
    if n > _LARGEST_FOR_MPMATH:
        with ctx.workprec(bits):  # `propose` has guard bits of its own
            entries = [list(map(acb, *rows)) for rows in zip(real, imag, strict=True)] if is_complex else real
            values, vectors = propose((acb_mat if is_complex else arb_mat)(entries))
    else:
        mp = context(bits + 16)
        matrix = mp.matrix(real) + mp.j * mp.matrix(imag) if is_complex else mp.matrix(real)
        values, vectors = mp.eigh(matrix, overwrite_a=True)
    rows = vectors.tolist()
    imag = [[_rounded(z.imag, bits) for z in row] for row in rows] if is_complex else imag
    return [_rounded(x, bits) for x in values], [[_rounded(z.real, bits) for z in row] for row in rows], imag


def _rounded(x: Any, bits: int) -> Mpf:
    return context(bits).make_mpf(mpf_pos(x._mpf_, bits, round_nearest))


def in_mpmath(program: Program, bits: int, doubt: float = 0) -> Interpreter:
    """`doubt`, from -1 to 1, places each rounded constant within its range."""
    # A projector typed in floats is singular only to their precision. A rounded exponent does no such harm.
    operands = (arg for op, args, _ in program.steps for arg in (args[:1] if op is Op.POWER else args))
    has_rounded_data = program.uses(Op.ROUNDED) and any(program.steps[arg].op is Op.ROUNDED for arg in operands)
    return Interpreter(program, _Precise(bits, doubt, min(bits, 53) if has_rounded_data else bits))


class _Precise:
    add, subtract, multiply = operator.add, operator.sub, operator.mul
    negate, abs = operator.neg, operator.abs

    def __init__(self, bits: int, doubt: float, trusted_bits: int) -> None:
        self._mp, self._doubt = context(bits), doubt
        self._eps = self._mp.ldexp(1, 1 - trusted_bits)

    def constant(self, value: Fraction | float) -> Mpf:
        return self._mp.mpf(value) if isinstance(value, float) else self._mp.mpf(value.numerator) / value.denominator

    def rounded(self, data: tuple[float, float]) -> Mpf:
        centre, radius = data
        irregular = 0.25 + hash(centre) % 1009 / 1345  # so that the moves of two constants do not cancel
        return self._mp.mpf(centre) + radius * self._doubt * irregular

    def epsilon(self) -> Mpf:
        return self._eps

    def divide(self, x: Mpf, y: Mpf) -> Mpf:
        return x / y if y else self._mp.nan

    def dot(self, *factors: Mpf) -> Mpf:
        """Summed exactly, in whole numbers, which is several times as fast as mpmath's operators."""
        total, parts, point = 0, map(_PARTS, factors), 6 * self._mp.prec
        for (x_sign, x, x_exponent, x_bits), (y_sign, y, y_exponent, y_bits) in zip(parts, parts, strict=True):
            shift = x_exponent + y_exponent + point
            if x_bits < 0 or y_bits < 0 or shift < 0 or shift > 2 * point:  # not finite, or far from 1
                return sum(map(operator.mul, factors[::2], factors[1::2]))
            if x_sign == y_sign:
                total += x * y << shift
            else:
                total -= x * y << shift
        return self._mp.mpf((total, -point))

    def sqrt(self, x: Mpf) -> Mpf:
        return self._mp.sqrt(x) if x >= 0 else self._mp.nan

    def exp(self, x: Mpf) -> Mpf:
        return self._mp.exp(x * self._mp.inf if abs(x) > _LARGEST_EXPONENT else x)

    def log(self, x: Mpf) -> Mpf:
        return self._mp.ln(x) if x >= 0 else self._mp.nan

    def xlogx(self, x: Mpf) -> Mpf:
        return x * self.log(x) if x else x

    def lgamma(self, x: Mpf) -> Mpf:
        return self._mp.loggamma(x) if x > 0 else self._mp.inf if x == 0 else self._mp.nan

    def power(self, x: Mpf, y: Mpf) -> Mpf:
        if x:
            return self.exp(y * self.log(x))
        return x if y > 0 else self._mp.one if y == 0 else self._mp.nan

    def floor(self, x: Mpf) -> Mpf:
        return self._mp.floor(x)

    def minimum(self, x: Mpf, y: Mpf) -> Mpf:
        return x if x < y else y if y <= x else self._mp.nan

    def maximum(self, x: Mpf, y: Mpf) -> Mpf:
        return -self.minimum(-x, -y)

    def less(self, x: Mpf, y: Mpf) -> Mpf:
        return self._mp.one if x < y else self._mp.zero if y <= x else self._mp.nan

    prefer = less

    def equal(self, x: Mpf, y: Mpf) -> Mpf:
        return 1 - self.less(x, y) - self.less(y, x)

    def select(self, condition: Mpf, if_true: Mpf, if_false: Mpf) -> Mpf:
        return if_true if condition == 1 else if_false if condition == 0 else self._mp.nan

    def eigh(self, shape: tuple[int, bool], *entries: Mpf) -> list[Mpf]:
        mp, n = self._mp, shape[0]
        if not all(map(mp.isfinite, entries)):
            return [mp.nan] * (n + 2 * n * n)
        real, imag = hermitian_parts(shape, entries, mp.zero)
        values, *parts = eigensystem(real, imag, mp.prec)
        lowest = -NEGATIVE_NOISE * self._eps * mp.fsum(entries, absolute=True)
        diagonal = [abs(real[i][i]) for i in range(n)]
        for k, value in enumerate(values):
            if lowest < value < -lowest * n:
                size = mp.fdot((x, part[i][k] ** 2) for part in parts for i, x in enumerate(diagonal))
                values[k] = mp.zero if value < POSITIVE_NOISE * n * self._eps * size else value
        return values + [entry for part in parts for row in part for entry in row]
