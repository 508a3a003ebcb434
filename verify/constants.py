"""What a number in a claim means: an exact fraction, or a datum that is known only up to rounding."""

import math
import numbers
import sys
from decimal import Decimal, getcontext
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from verify.errors import ClaimError

SHORT_DIGITS = 10
SMALL_FRACTION = 10**8  # bounds numerator times denominator, so that 1 random float in 200 million passes for one
RELATIVE_DOUBT = 1e-13
_SHORT = f".{SHORT_DIGITS - 1}e"
_ROUNDINGS = 16  # how many rounding errors a computation is taken to have gathered
_FEW_BITS = 26  # a float that needs no more has lost the others
_LAST_BIT_OF_SMALL = 2.0**-50  # the last bit of a float below 8


class Datum(NamedTuple):
    """A number that is known only to lie within `radius` of `centre`."""

    centre: float
    radius: float


class TaggedFloat(float):
    """A float that remembers, in `meant`, the number that it stands for."""

    meant: object


def meaning(number: object, size: float = 0) -> Fraction | float | Datum:
    """Returns a fraction, an infinity or NaN, or a datum. `size` is that of the largest entry of the number's array."""
    if isinstance(number, TaggedFloat) and isinstance(number.meant, Fraction | Datum):
        return number.meant
    if isinstance(number, np.float32 | np.float16) and np.isfinite(number):
        limits, near = np.finfo(number), float(number)
        short = float(f"{near:.{limits.precision // 2}e}")
        if type(number)(short) == number:
            return meaning(short)
        return Datum(near, _ROUNDINGS * float(limits.eps) * max(size, abs(near)))
    if isinstance(number, numbers.Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if isinstance(number, Decimal) and number.is_finite():
        digits = getcontext().prec
        if len(number.as_tuple().digits) < digits:
            return Fraction(number)
        if math.isfinite(near := float(number)):  # it has all the digits that it can have, so it was rounded
            return datum(near, abs(near) * _ROUNDINGS * 10.0 ** (1 - digits) / RELATIVE_DOUBT)
    if not isinstance(number, numbers.Real | Decimal):
        raise ClaimError(f"expected a number or an array of numbers, not {type(number).__name__}")
    value = float(number)
    # An mpmath number or a long double may have more digits than a float, or a wider range.
    is_float = isinstance(number, float) or value == number
    if math.isinf(value) and (not is_float or isinstance(number, TaggedFloat)):
        raise ClaimError(f"{number} is too large for a float: give it as an int or a Fraction")
    if not math.isfinite(value):
        return value
    if is_float and (fraction := fraction_of(value)) is not None:
        return fraction
    return datum(value, size)


def fraction_of(number: float) -> Fraction | None:
    """Returns the short decimal or the small fraction to which a finite float is the nearest, if there is one."""
    if 0 < abs(number) < sys.float_info.min:  # a subnormal has few digits whatever it stands for
        return None
    return printed(number) if is_short(number) else _small_fraction(number)


def datum(number: float, size: float = 0) -> Datum:
    """Returns a finite float with its uncertainty. NumPy's noise is in proportion to `size`, its array's largest."""
    return Datum(number, max(RELATIVE_DOUBT * max(size, abs(number), sys.float_info.min), _cancellation(number)))


def printed(number: float) -> Fraction:
    """Returns the decimal that a float prints as."""
    return Fraction(Decimal(repr(float(number))))  # Decimal parses much faster


def is_short(number: float) -> bool:
    return float(format(number, _SHORT)) == number


def _small_fraction(number: float) -> Fraction | None:
    """Tries the convergents of the continued fraction, which are the only fractions that come so close."""
    size = abs(number)
    larger, smaller, q, previous_q = 1.0, size % 1, 1.0, 0.0  # remainders of floats are exact
    while smaller and q * q * size <= 2 * SMALL_FRACTION:
        q, previous_q = larger // smaller * q + previous_q, q
        larger, smaller = smaller, larger % smaller
        if smaller < 1e-7 and q <= SMALL_FRACTION and (p := round(q * size)) / q == size:
            return Fraction(p if number > 0 else -p, int(q)) if p * q <= SMALL_FRACTION else None
    return None


def _cancellation(number: float) -> float:
    """Returns the doubt about a float that shows signs of being a difference, and is only as good as its operands."""
    if number == 0:
        return _LAST_BIT_OF_SMALL
    if 1e-18 < abs(number) < 1e-14:  # what rounding leaves of a 0, such as cos(pi / 2)
        return 2 * abs(number)
    numerator, denominator = number.as_integer_ratio()
    if denominator == 1:
        return 0
    last_bit = 1 / denominator  # a difference ends in zero bits, and its last 1 shows how fine its operands were
    if numerator.bit_length() <= _FEW_BITS < denominator.bit_length():
        return _ROUNDINGS * last_bit
    return 2 * min(last_bit, _LAST_BIT_OF_SMALL)
