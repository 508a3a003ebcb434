"""Rigorous real numbers and their field operations.

A number is one of:
- a rational (`fmpq`), or a rational times a square root (`Surd`), so that the dyad of a unit vector is exact;
- a finite ball (`arb`) that contains the true value;
- a float, which is certainly infinite or certainly undefined (NaN);
- UNKNOWN, when this precision cannot tell which of those it is.
"""

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from flint import arb, ctx, fmpq, fmpq_mat, fmpz

Number: TypeAlias = Any

ZERO, ONE = fmpq(0), fmpq(1)
UNKNOWN = arb.nan()
TRUE_OR_FALSE = arb(0.5, 0.5)
# An exponent can double at each step of a loop. Unchecked, it would soon fill the memory.
VAST, _MINUTE = arb((1, 2**4096)), arb((1, -(2**4096)))
_EXACT_BITS_PER_BIT = 64  # a fraction that outgrows this multiple of the precision becomes a ball
_LONGEST_EXACT_SUM = 256  # terms; a longer sum has to be bounded as it grows


@dataclass(frozen=True)
class Surd:
    """factor * sqrt(radicand), for a factor that is not 0 and a positive whole radicand that is no square."""

    factor: fmpq
    radicand: fmpz

    def __neg__(self) -> "Surd":
        return Surd(-self.factor, self.radicand)


def surd(factor: fmpq, radicand: fmpz) -> Number:
    if factor == 0 or radicand.is_square():
        return _bounded(factor * radicand.isqrt())
    number = Surd(factor, radicand)
    return number if factor.height_bits() + radicand.bit_length() < _EXACT_BITS_PER_BIT * ctx.prec else ball(number)


def _bounded(x: fmpq) -> Number:
    return x if x.height_bits() < _EXACT_BITS_PER_BIT * ctx.prec else arb(x)


def is_exact(x: Number) -> bool:
    return type(x) is fmpq or type(x) is Surd


def is_rational(x: Number) -> bool:
    return type(x) is fmpq


def is_ball(x: Number) -> bool:
    return type(x) is arb and x is not UNKNOWN


def is_infinite(x: Number) -> bool:
    return type(x) is float and math.isinf(x)


def is_finite(x: Number) -> bool:
    return type(x) is not float and x is not UNKNOWN


def is_undefined(x: Number) -> bool:
    return type(x) is float and math.isnan(x)


def is_zero(x: Number) -> bool:
    return (type(x) is fmpq or type(x) is arb) and bool(x == 0)  # fmpq.is_zero() is False even for 0


def ball(x: Number) -> Any:
    """An enclosure of a finite number."""
    return x if type(x) is arb else arb(x.factor) * arb(x.radicand).sqrt() if type(x) is Surd else arb(x)


def known(x: Any) -> Number:
    """Returns the ball as a number, widened if it is too large or too small to go on computing with."""
    size = x.abs_upper()
    if _MINUTE < size < VAST or size.is_zero():
        return x
    return arb(0, 1) * _MINUTE if size < 1 else UNKNOWN


def signs(x: Number) -> set[int]:
    """The signs that a number other than NaN may have."""
    if type(x) is arb:
        return {sign for sign, ruled_out in ((-1, x >= 0), (0, x > 0 or x < 0), (1, x <= 0)) if not ruled_out}
    x = x.factor if type(x) is Surd else x
    return {(x > 0) - (x < 0)}


def at_infinity(operation: Callable[..., float], *operands: Number) -> Number:
    """For operands that are not all finite, where the finite ones matter by their signs alone."""
    if any(map(is_undefined, operands)):
        return math.nan
    if any(x is UNKNOWN for x in operands):
        return UNKNOWN
    cases: list[tuple[float, ...]] = [()]
    for x in operands:
        cases = [(*case, value) for case in cases for value in ([x] if type(x) is float else signs(x))]
    results = {repr(float(operation(*case)) + 0.0) for case in cases}
    if len(results) > 1:
        return UNKNOWN
    result = float(results.pop())
    return fmpq(int(result)) if math.isfinite(result) else result


def negate(x: Number) -> Number:
    return x if x is UNKNOWN else -x


def add(x: Number, y: Number) -> Number:
    if type(x) is fmpq and type(y) is fmpq:
        return _bounded(x + y)
    if not (is_finite(x) and is_finite(y)):
        return at_infinity(operator.add, x, y)
    if is_zero(x) or is_zero(y):
        return y if is_zero(x) else x
    if type(x) is Surd and type(y) is Surd and (product := x.radicand * y.radicand).is_square():
        return surd(x.factor + y.factor * product.isqrt() / x.radicand, x.radicand)
    return ball(x) + ball(y)


def subtract(x: Number, y: Number) -> Number:
    return add(x, negate(y))


def multiply(x: Number, y: Number) -> Number:
    if type(x) is fmpq and type(y) is fmpq:
        return _bounded(x * y)
    if not (is_finite(x) and is_finite(y)):
        return at_infinity(operator.mul, x, y)
    if is_zero(x) or is_zero(y):
        return ZERO
    if type(x) is arb or type(y) is arb:
        return known(ball(x) * ball(y))
    (a, r), (b, s) = ((z.factor, z.radicand) if type(z) is Surd else (z, fmpz(1)) for z in (x, y))
    common = r.gcd(s)
    return surd(a * b * common, (r // common) * (s // common))


def divide(x: Number, y: Number) -> Number:
    if is_zero(y) or is_undefined(y):
        return math.nan
    if type(y) is Surd:
        return multiply(x, Surd(1 / (y.factor * y.radicand), y.radicand))
    return multiply(x, ZERO if type(y) is float else 1 / y if type(y) is fmpq else known(1 / y))


def dot(*factors: Number) -> Number:
    """flint sums the usual kinds by itself: rationals alone, and terms of which the first is already a ball."""
    left, right, kinds = factors[::2], factors[1::2], set(map(type, factors))
    if kinds == {fmpq} and len(left) <= _LONGEST_EXACT_SUM:
        return _bounded((fmpq_mat(1, len(left), left) * fmpq_mat(len(left), 1, right))[0, 0])
    if kinds <= {fmpq, arb} and type(total := multiply(left[0], right[0])) is arb:
        return known(sum(map(operator.mul, left[1:], right[1:]), total))
    total = ZERO
    for term in map(multiply, left, right):
        total = add(total, term)
    return total
