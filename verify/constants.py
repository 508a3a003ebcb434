"""What a number written in a claim means."""

import math
import numbers
import sys
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from verify.errors import ClaimError

SHORT_DIGITS = 10
_NARROW_DOUBT = 16  # in rounding errors of the narrow type
RELATIVE_DOUBT = 1e-13
_CANCELLED = 2.0**-50  # the last bit of an operand below 8


def printed(number: float) -> Fraction:
    """The decimal that a float prints as."""
    return Fraction(Decimal(repr(float(number))))  # Decimal parses much faster


def is_short(number: float) -> bool:
    return float(f"{number:.{SHORT_DIGITS - 1}e}") == number


class Datum(NamedTuple):
    """A number that is known only to lie within `radius` of `centre`."""

    centre: float
    radius: float


def meaning(number: object, size: float = 0) -> Fraction | float | Datum:
    """Returns a fraction, an infinity or NaN, or a datum. `size` is that of the largest entry of the number's array."""
    if isinstance(number, np.float32 | np.float16) and np.isfinite(number):
        limits, near = np.finfo(number), float(number)
        short = float(f"{near:.{limits.precision // 2}e}")
        if type(number)(short) == number:
            return meaning(short)
        return Datum(near, _NARROW_DOUBT * float(limits.eps) * max(size, abs(near)))
    if isinstance(number, numbers.Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    if isinstance(number, Decimal) and number.is_finite():
        return Fraction(number)
    if not isinstance(number, numbers.Real | Decimal):
        raise ClaimError(f"expected a number or an array of numbers, not {type(number).__name__}")
    value = float(number)
    is_float = value == number  # an mpmath number or a long double may have more digits, or a wider range
    if math.isinf(value) and not is_float:
        raise ClaimError(f"{number} is too large for a float: give it as an int or a Fraction")
    if not math.isfinite(value):
        return value
    if is_float and is_short(value) and not 0 < abs(value) < sys.float_info.min:  # a subnormal has few digits anyway
        return printed(value)
    doubt = max(RELATIVE_DOUBT * max(size, abs(value), sys.float_info.min), _cancellation(value))
    return Datum(value, doubt)


def _cancellation(value: float) -> float:
    """The doubt about a float that shows signs of being a difference, and so is only as good as its operands."""
    if 1e-18 < abs(value) < 1e-14:  # what rounding leaves of a 0, such as cos(pi / 2)
        return 2 * abs(value)
    last_bit = 1 / value.as_integer_ratio()[1]  # 1 - 0.99999 ends in zero bits
    return 2 * min(last_bit, _CANCELLED) if abs(value) >= 1e-14 else 0
