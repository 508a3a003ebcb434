"""Simple fractions and their roots, at which a tie may lie although no decimal is one of them."""

import math
from fractions import Fraction

from flint import fmpq, fmpz

from verify.arithmetic.balls.numbers import Number, surd
from verify.constants import printed

_LARGEST_DENOMINATOR = 100
_LONGEST = 10**6  # a numerator or a denominator


def nearest_simple(x: float, *, as_root: bool) -> float:
    """Returns the float of the nearest simple fraction, or of the nearest root of one."""
    if not abs(x) < _LONGEST:
        return x
    near = float(Fraction(x * x if as_root else x).limit_denominator(_LARGEST_DENOMINATOR))
    return math.copysign(math.sqrt(near), x) if as_root else near


def as_simple(x: float) -> Number | None:
    """Returns the short decimal, simple fraction or root of one that the float stands for, if there is one."""
    if not abs(x) <= _LONGEST:
        return None
    if max(abs((decimal := printed(x)).numerator), decimal.denominator) <= _LONGEST:
        return fmpq(*decimal.as_integer_ratio())
    if nearest_simple(x, as_root=False) == x:
        return fmpq(*Fraction(x).limit_denominator(_LARGEST_DENOMINATOR).as_integer_ratio())
    if nearest_simple(x, as_root=True) == x:
        above, below = Fraction(x * x).limit_denominator(_LARGEST_DENOMINATOR).as_integer_ratio()
        return surd(fmpq(1 if x > 0 else -1, below), fmpz(above * below))
    return None
