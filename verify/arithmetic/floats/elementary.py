"""Elementary functions on lanes, to a few units in the last place. The C library has none that vectorise."""

from fractions import Fraction
from math import factorial, inf, nan
from typing import Any

from verify.arithmetic.arrays import coefficients
from verify.arithmetic.floats.lanes import (
    Lanes,
    any_lane,
    either_nan,
    exponent_to_mantissa,
    floor,
    inlined,
    kernel,
    mantissa_bits,
    mantissa_to_exponent,
    merge_bits,
    polynomial,
    select,
    spread,
)
from verify.arithmetic.floats.wide import by_width, halves, pair

# log 2, split so that a whole multiple of the first part is exact.
_LOG2_HIGH, _LOG2_LOW = 0.6931471803691238, 1.9082149292705877e-10
_EVEN_SERIES, _ODD_SERIES = (tuple(1 / factorial(k) for k in range(last, 1, -2)) for last in (12, 13))  # of exp
_ATANH_SERIES = tuple(2 / k for k in range(21, 0, -2))
_EXPM1_SERIES = coefficients(Fraction(1, factorial(k + 1)) for k in range(25))
_LOG1P_SERIES = coefficients(Fraction(2, 2 * k + 1) for k in range(24))
_WHOLE = 2.0**52  # added to a small whole number, it leaves that number in the mantissa's bits


@inlined
def _power_of_two(k: Lanes) -> Lanes:
    return mantissa_to_exponent(k + (_WHOLE + 1023))


@inlined
def _exp(x: Lanes) -> Lanes:
    k = floor(x * 1.4426950408889634 + 0.5)
    rest = x - k * _LOG2_HIGH - k * _LOG2_LOW
    square = rest * rest
    tail = polynomial(_EVEN_SERIES, square) + rest * polynomial(_ODD_SERIES, square)  # two chains run side by side
    reduced = 1 + (rest + square * tail)
    if not any_lane(abs(x) > 700):
        return reduced * _power_of_two(k)
    half = floor(k * 0.5)  # 2^k in two factors, so that overflow and underflow come out right
    return select(x > 720, inf, select(x < -760, 0, reduced * _power_of_two(half) * _power_of_two(k - half)))


@inlined
def _log(x: Lanes) -> Lanes:
    subnormal = x < 1e-300
    normal = x * select(subnormal, 2.0**64, 1)
    k = merge_bits(exponent_to_mantissa(normal), _WHOLE) - select(subnormal, _WHOLE + 1023 + 64, _WHOLE + 1023)
    mantissa = merge_bits(mantissa_bits(normal), 1)
    large = mantissa > 1.4142135623730951
    mantissa, k = select(large, mantissa * 0.5, mantissa), select(large, k + 1, k)
    s = (mantissa - 1) / (mantissa + 1)
    value = k * _LOG2_HIGH + (s * polynomial(_ATANH_SERIES, s * s) + k * _LOG2_LOW)
    return select(x > 0, select(x == inf, inf, value), select(x == 0, -inf, nan))


@kernel
def _wide_exp(x: Lanes) -> Lanes:
    x = select(x > 720, 720, select(x < -760, -760, x))
    k = floor(halves(x)[0] * 1.4426950408889634 + 0.5)
    reduced, growth = (x - pair(spread(0.6931471805599453), spread(2.3190468138462996e-17)) * k) * 2.0**-5, x * 0
    for degree in range(13, 0, -1):
        growth = reduced * (1 + growth) / degree
    for _ in range(5):
        growth = growth * (2 + growth)
    return (1 + growth) * _power_of_two(floor(k * 0.5)) * _power_of_two(k - floor(k * 0.5))


@kernel
def _wide_log(x: Lanes) -> Lanes:
    """Takes one Newton step from the float."""
    rough = _log(halves(x)[0])
    miss = x * _wide_exp(pair(-rough, spread(0))) - 1
    return rough + select(abs(miss) < 1e-9, miss - 0.5 * miss * miss, 0)


exp, log = by_width(_exp, _wide_exp), by_width(_log, _wide_log)


is_wide = by_width(inlined(lambda x: False), inlined(lambda x: True))


@inlined
def like(x: Lanes, number: float) -> Lanes:
    """Returns the number in every lane, as wide as x is."""
    return select(x == 0, x, 0) + number


@inlined
def power_series(table: Any, x: Lanes, plain_terms: int) -> Lanes:
    """Sums a series from a table of `coefficients`. Plain lanes need only the first `plain_terms` of it."""
    value = like(x, 0)
    if is_wide(x):
        for k in range(len(table) - 1, -1, -1):
            value = value * x + table[k, 1] + table[k, 0]
    else:
        for k in range(plain_terms - 1, -1, -1):
            value = value * x + table[k, 0]
    return value


@kernel
def expm1(x: Lanes) -> Lanes:
    return select(abs(x) < 0.5, x * power_series(_EXPM1_SERIES, x, 15), exp(x) - 1)


@kernel
def log1p(x: Lanes) -> Lanes:
    ratio = x / (2 + x)
    near_zero = ratio * power_series(_LOG1P_SERIES, ratio * ratio, 12)
    return select(abs(x) < 1e-100, x, select(abs(ratio) < 0.2, near_zero, log(1 + x)))


@inlined
def unless_nan(x: Lanes, y: Lanes, value: Lanes) -> Lanes:
    return select(either_nan(halves(x)[0], halves(y)[0]), nan, value)
