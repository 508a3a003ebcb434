"""Roots, powers, exponentials and logarithms."""

import math
from fractions import Fraction
from typing import Any

from verify.primitives.field import ADD, ANY_SIGN, DIVIDE, MULTIPLY, SUBTRACT
from verify.primitives.leaves import ONE, constant
from verify.primitives.record import Primitive
from verify.primitives.toolkits import flint, lanes, numbers, precise, sympy

HALF = Fraction(1, 2)


def _sqrt_in_balls(balls: Any, x: Any) -> Any:
    if numbers.is_rational(x) and x >= 0:
        return numbers.surd(flint.fmpq(1, x.q), x.p * x.q)
    return balls.from_zero(x, lambda z: z.sqrt())


def _sqrt_in_taylor(taylor: Any, x: Any) -> Any:
    root = taylor.models.composition_of_one_sign(lambda z: z.sqrt(), x, -1)
    return taylor.from_zero(SQRT, x, is_never_negative=True) if root is None else root


SQRT: Primitive = Primitive(
    "sqrt",
    1,
    floats=lambda x: lanes.sqrt(x),
    mpmath=lambda mp, x: mp.sqrt(x) if x >= 0 else mp.nan,
    balls=_sqrt_in_balls,
    taylor=_sqrt_in_taylor,
    algebra=lambda exact, x: exact.apply(POWER, x, exact.constant(HALF)),
    script="mp.sqrt({0}) if {0} >= 0 else mp.nan",
    numpy="numpy.sqrt",
    slopes=lambda root, x: (DIVIDE(constant(HALF), root),),
    points=[(0.25,), (3,)],
)


def _exp_in_balls(balls: Any, x: Any) -> Any:
    return balls.smooth(x, lambda z: z.exp(), at_zero=1, limits=(0, math.inf))


EXP: Primitive = Primitive(
    "exp",
    1,
    floats=lambda x: lanes.exp(x),
    mpmath=lambda mp, x: mp.exp(precise.infinite_if_vast(mp, x)),
    balls=_exp_in_balls,
    taylor=lambda taylor, x: taylor.models.composition_of_one_sign(lambda z: z.exp(), x, 1),
    algebra=lambda exact, x: exact.result(EXP, (x,), exact.rules.exp(x.formula), {1}),
    script="mp.exp(capped({0}))",
    numpy="numpy.exp",
    slopes=lambda result, x: (result,),
    is_total=True,
    cost=0.56,
    points=[(-0.25,), (3,)],
)


def _log_in_mpmath(mp: Any, x: Any) -> Any:
    return mp.ln(x) if x >= 0 else mp.nan


def _log_in_balls(balls: Any, x: Any) -> Any:
    if numbers.is_rational(x) and x == 1:
        return numbers.ZERO
    return balls.from_pole(x, lambda z: z.log(), at_zero=-math.inf)


def _log_in_algebra(exact: Any, x: Any) -> Any:
    exact.require(x.signs == {1})
    signs = exact.apply(SUBTRACT, x, exact.constant(Fraction(1))).signs
    return exact.result(LOG, (x,), exact.rules.log(x.formula), signs)


# log 0 is -inf.
LOG: Primitive = Primitive(
    "log",
    1,
    floats=lambda x: lanes.log(x),
    mpmath=_log_in_mpmath,
    balls=_log_in_balls,
    taylor=lambda taylor, x: taylor.models.composition_of_one_sign(lambda z: z.log(), x, -1),
    algebra=_log_in_algebra,
    script="mp.log({0}) if {0} >= 0 else mp.nan",
    numpy="numpy.log",
    slopes=lambda _, x: (DIVIDE(ONE, x),),
    cost=0.76,
    points=[(0.25,), (3,)],
)


def _xlogx_in_balls(balls: Any, x: Any) -> Any:
    if numbers.is_ball(x) and 0 in numbers.signs(x) and not x < 0.25:  # beyond 1/e the function turns
        return numbers.UNKNOWN
    if numbers.is_rational(x) and x == 1:
        return numbers.ZERO
    return balls.from_zero(x, lambda z: z * z.log())


def _xlogx_in_taylor(taylor: Any, x: Any) -> Any:
    log = taylor.apply(LOG, x)
    return taylor.from_zero(XLOGX, x, is_never_negative=False) if log is None else taylor.models.product(x, log)


def _xlogx_in_algebra(exact: Any, x: Any) -> Any:
    exact.require(-1 not in x.signs)
    log = exact.rules.log(x.formula, x.signs == {1})
    factor = exact.opaque("log_or_zero", x.formula) if log is None else log
    return exact.result(XLOGX, (x,), x.formula * factor, ANY_SIGN)


def _xlogx_in_numpy(x: Any) -> Any:
    from scipy.special import xlogy

    return xlogy(x, x)


# It is x log x, and 0 at 0.
XLOGX: Primitive = Primitive(
    "xlogx",
    1,
    floats=lambda x: lanes.select(x == 0, 0, x * lanes.log(x)),
    mpmath=lambda mp, x: x * _log_in_mpmath(mp, x) if x else x,
    balls=_xlogx_in_balls,
    taylor=_xlogx_in_taylor,
    algebra=_xlogx_in_algebra,
    script="{0} * mp.log({0}) if {0} > 0 else {0} if {0} == 0 else mp.nan",
    numpy=_xlogx_in_numpy,
    slopes=lambda _, x: (ADD(LOG(x), ONE),),
    cost=0.76,
    points=[(0.25,), (3,)],
)


def _power_in_floats(x: Any, y: Any) -> Any:
    result = lanes.exp(y * lanes.log(abs(x)))
    if lanes.any_lane(x < 0):
        whole = lanes.floor(y + 0.5)
        is_odd = lanes.floor(whole * 0.5) < whole * 0.5
        is_whole = abs(y - whole) < 1e-12 * (abs(y) + 1)  # up to the rounding of the exponent
        result = lanes.select(x < 0, lanes.select(is_whole, lanes.select(is_odd, -result, result), lanes.NAN), result)
    at_zero = lanes.select(y > 0, 0, lanes.select(y == 0, 1, lanes.NAN))
    return lanes.select(x == 0, at_zero, result)


def _power_in_mpmath(mp: Any, x: Any, y: Any) -> Any:
    if not x:
        return x if y > 0 else mp.one if y == 0 else mp.nan
    size = mp.exp(precise.infinite_if_vast(mp, y * _log_in_mpmath(mp, abs(x))))
    if not x < 0:
        return size
    if not (mp.isfinite(y) and abs(y - mp.nint(y)) < 4096 * mp.rounding_error * (abs(y) + 1)):
        return mp.nan
    return size if mp.isint(mp.nint(y) / 2) else -size


def _power_in_balls(balls: Any, x: Any, y: Any) -> Any:
    if numbers.is_undefined(x) or numbers.is_undefined(y):
        return math.nan
    if x is numbers.UNKNOWN or y is numbers.UNKNOWN:
        return numbers.UNKNOWN
    is_whole = numbers.is_rational(y) and y.q == 1
    if numbers.signs(x) == {-1}:
        if is_whole:
            size = _power_in_balls(balls, numbers.negate(x), y)
            return numbers.negate(size) if y.p % 2 else size
        return numbers.UNKNOWN if numbers.is_ball(y) and y.contains_integer() else math.nan
    if -1 in numbers.signs(x) and (is_whole or (numbers.is_ball(y) and y.contains_integer())):
        # The power may be defined on both sides of 0.
        if numbers.signs(y) != {1}:
            return numbers.UNKNOWN
        size = numbers.known(x.abs_upper() ** numbers.ball(y) * flint.arb(0, 1))
        return size if is_whole or balls.presumes_not_negative(x) else numbers.UNKNOWN
    if is_whole and numbers.is_rational(x) and x != 0 and x.height_bits() * abs(y) < 4096:
        return x ** int(y.p)
    if numbers.is_finite(y) and numbers.signs(y) == {1} and not (numbers.is_rational(x) and x == 1):
        return balls.from_zero(x, lambda z: z ** numbers.ball(y))
    if numbers.is_zero(x):
        return numbers.at_infinity(lambda sign: 0 if sign > 0 else 1 if sign == 0 else math.nan, y)
    return _exp_in_balls(balls, numbers.multiply(y, _log_in_balls(balls, x)))


def _power_in_taylor(taylor: Any, x: Any, y: Any) -> Any:
    if (log := taylor.apply(LOG, x)) is not None:
        exponent = taylor.models.product(y, log)
    elif x is y:  # they are the same step, and so the same function
        exponent = taylor.apply(XLOGX, x)
    elif taylor.models.range(y) > 0:
        return taylor.from_zero(POWER, x, taylor.models.range(y), is_never_negative=True)
    else:
        return None
    return None if exponent is None else taylor.apply(EXP, exponent)


def _power_in_algebra(exact: Any, x: Any, y: Any) -> Any:
    exact.require(x.signs == {1} or (-1 not in x.signs and y.signs == {1}))  # it is not continuous at 0^0
    if (log := exact.rules.log(x.formula, x.signs == {1})) is not None:
        formula = exact.rules.exp(y.formula * log)
    elif y.formula == sympy.S.Half or x.formula == 0:
        formula = sympy.sqrt(x.formula)
    else:
        formula = exact.opaque("power", x.formula, y.formula)
    return exact.result(POWER, (x, y), formula, x.signs)


# A negative base needs a whole exponent. 0^0 is 1, and a negative power of 0 is undefined.
POWER: Primitive = Primitive(
    "power",
    2,
    floats=_power_in_floats,
    mpmath=_power_in_mpmath,
    balls=_power_in_balls,
    taylor=_power_in_taylor,
    algebra=_power_in_algebra,
    script=(
        "{0} ** capped({1}) if {0} > 0 or ({0} == 0 and {1} >= 0)"
        " else {0} ** mp.nint({1}) if {0} < 0 and mp.isfinite({1}) and equal({1}, mp.nint({1})) else mp.nan"
    ),
    slopes=lambda result, x, y: (MULTIPLY(result, DIVIDE(y, x)), MULTIPLY(result, LOG(x))),
    branch_slopes=lambda result, x, y: (MULTIPLY(y, POWER(x, SUBTRACT(y, ONE))), MULTIPLY(result, LOG(x))),
    cost=1.42,
    points=[(0.25, -3), (3, 0.5)],
    accuracy=1e-12,
)

# It is exp(x) - 1, with all its digits near 0.
EXPM1: Primitive = Primitive(
    "expm1",
    1,
    floats=lambda x: lanes.expm1(x),
    mpmath=lambda mp, x: mp.expm1(x) if abs(x) < 1 else mp.exp(precise.infinite_if_vast(mp, x)) - 1,
    balls=lambda balls, x: balls.smooth(x, lambda z: z.expm1(), at_zero=0, limits=(-1, math.inf)),
    taylor=lambda taylor, x: taylor.models.composition_of_one_sign(lambda z: z.exp() - 1, x, 1),
    algebra=lambda exact, x: exact.result(EXPM1, (x,), exact.rules.exp(x.formula) - 1, x.signs),
    script="mp.expm1({0}) if abs({0}) < 1 else mp.exp(capped({0})) - 1",
    numpy="numpy.expm1",
    slopes=lambda _, x: (EXP(x),),
    is_total=True,
    cost=1,
    points=[(-0.49,), (0.51,), (3,)],
)


def _log1p_in_balls(balls: Any, x: Any) -> Any:
    if numbers.is_finite(x) and not numbers.is_zero(x) and abs(numbers.ball(x)) < 0.5:
        return numbers.ball(x).log1p()
    return _log_in_balls(balls, numbers.add(numbers.ONE, x))


# It is log(1 + x), with all its digits near 0.
LOG1P: Primitive = Primitive(
    "log1p",
    1,
    floats=lambda x: lanes.log1p(x),
    mpmath=lambda mp, x: mp.log1p(x) if abs(x) < 1 else _log_in_mpmath(mp, 1 + x),
    balls=_log1p_in_balls,
    taylor=lambda taylor, x: taylor.apply(LOG, x + 1),
    algebra=lambda exact, x: exact.apply(LOG, exact.apply(ADD, x, exact.constant(Fraction(1)))),
    script="mp.log1p({0}) if {0} >= -1 else mp.nan",
    numpy="numpy.log1p",
    slopes=lambda _, x: (DIVIDE(ONE, ADD(ONE, x)),),
    cost=1.4,
    points=[(-0.33,), (0.51,), (3,)],
)
