"""The gamma function and the error function."""

import math
from fractions import Fraction
from typing import Any

from verify.primitives.exponential import EXP, SQRT
from verify.primitives.field import ADD, ANY_SIGN, DIVIDE, MULTIPLY, NEGATE
from verify.primitives.leaves import ONE, ZERO, constant
from verify.primitives.record import Node, Primitive
from verify.primitives.toolkits import flint, lanes, numbers, sympy
from verify.primitives.trigonometric import PI


def _lgamma_in_balls(balls: Any, x: Any) -> Any:
    if numbers.is_rational(x) and x in (1, 2):
        return numbers.ZERO
    return balls.from_pole(x, lambda z: z.lgamma(), at_zero=math.inf)


def _lgamma_in_taylor(taylor: Any, x: Any) -> Any:
    if not x[0] > 0:
        return None
    slope = x[0].upper().digamma().upper()  # less this slope, the series alternates from its linear term on
    rest = taylor.models.composition_of_one_sign(lambda z: z.lgamma() - z * slope, x, -1)
    return None if rest is None else rest + x * slope


def _lgamma_in_algebra(exact: Any, x: Any) -> Any:
    exact.require(x.signs == {1})
    return exact.result(LGAMMA, (x,), exact.rules.lgamma(x.formula), ANY_SIGN)


# It is log Γ(x), which is inf at 0 and undefined below it.
LGAMMA: Primitive = Primitive(
    "lgamma",
    1,
    floats=lambda x: lanes.lgamma(x),
    mpmath=lambda mp, x: mp.loggamma(x) if x > 0 else mp.inf if x == 0 else mp.nan,
    balls=_lgamma_in_balls,
    taylor=_lgamma_in_taylor,
    algebra=_lgamma_in_algebra,
    script="mp.loggamma({0}) if {0} > 0 else mp.inf if {0} == 0 else mp.nan",
    numpy="scipy.special.gammaln",
    slopes=lambda _, x: (POLYGAMMA(ZERO, x),),
    cost=4.96,
    points=[(0.25,), (3,), (20,)],
)


_LARGEST_EXACT_FACTORIAL = 2000


def _gamma_in_balls(balls: Any, x: Any) -> Any:
    if numbers.is_rational(x) and x.q == 1 and 0 < x <= _LARGEST_EXACT_FACTORIAL:
        return flint.fmpq(math.factorial(int(x) - 1))
    return balls.from_pole(x, lambda z: z.gamma(), at_zero=math.inf)


def _gamma_in_taylor(taylor: Any, x: Any) -> Any:
    logarithm = _lgamma_in_taylor(taylor, x)
    return None if logarithm is None else taylor.apply(EXP, logarithm)


# It is Γ(x), which is inf at 0 and undefined below it. Balls keep it exact at whole numbers.
GAMMA: Primitive = Primitive(
    "gamma",
    1,
    floats=lambda x: lanes.exp(lanes.lgamma(x)),
    mpmath=lambda mp, x: mp.gamma(x) if 0 < x < mp.inf else mp.inf if x >= 0 else mp.nan,
    balls=_gamma_in_balls,
    taylor=_gamma_in_taylor,
    algebra=lambda exact, x: exact.apply(EXP, _lgamma_in_algebra(exact, x)),
    script="mp.gamma({0}) if 0 < {0} < mp.inf else mp.inf if {0} >= 0 else mp.nan",
    slopes=lambda result, x: (MULTIPLY(result, POLYGAMMA(ZERO, x)),),
    cost=5.5,
    points=[(0.25,), (3,), (20,)],
    accuracy=2e-13,
)


def _polygamma(order: int, z: Any) -> Any:
    """Returns ψ of that order, of a positive ball or of a series about one."""
    if not isinstance(z, flint.arb_series):
        return z.digamma() if order == 0 else (-1) ** (order + 1) * math.factorial(order) * flint.arb(order + 1).zeta(z)
    # `composition` asks only for the series of c + t, whose coefficients are the next derivatives.
    return flint.arb_series([_polygamma(order + k, z[0]) / math.factorial(k) for k in range(z.prec)], prec=z.prec)


def _polygamma_in_balls(balls: Any, order: Any, x: Any) -> Any:
    if numbers.is_infinite(x) and x > 0:
        return numbers.ZERO if order != 0 else x
    return balls.from_pole(x, lambda z: _polygamma(int(order), z), at_zero=math.nan)


def _polygamma_in_taylor(taylor: Any, order: Any, x: Any) -> Any:
    if not taylor.models.range(x) > 0:
        return None
    return taylor.models.composition(lambda z: _polygamma(int(order[0].unique_fmpz()), z), x)


def _polygamma_in_algebra(exact: Any, order: Any, x: Any) -> Any:
    exact.require(x.signs == {1})
    has_closed_form = x.formula.is_Rational and x.formula < 100 and x.formula.q <= 2
    function = sympy.polygamma if has_closed_form else lambda *operands: exact.opaque("polygamma", *operands)
    return exact.result(POLYGAMMA, (order, x), function(order.formula, x.formula), ANY_SIGN)


def _polygamma_in_mpmath(mp: Any, order: Any, x: Any) -> Any:
    if x == mp.inf:
        return mp.zero if order else x
    return mp.psi(int(order), x) if x > 0 else mp.nan


# It is the derivative of log Γ of one more than the given order, which has to be a whole constant, at a positive x.
POLYGAMMA: Primitive = Primitive(
    "polygamma",
    2,
    floats=lambda order, x: lanes.polygamma(order, x),
    mpmath=_polygamma_in_mpmath,
    balls=_polygamma_in_balls,
    taylor=_polygamma_in_taylor,
    algebra=_polygamma_in_algebra,
    script="mp.psi(int({0}), {1}) if {1} > 0 else mp.nan",
    slopes=lambda _, order, x: (ZERO, POLYGAMMA(ADD(order, ONE), x)),
    cost=10,
    restricted=1,
    points=[(0, 0.25), (0, 30), (1, 3), (2, 0.5), (19, 2.5)],
    accuracy=1e-14,
)


def _gaussian(x: Node) -> Node:
    """Returns 2 exp(-x²) / √π."""
    return MULTIPLY(DIVIDE(constant(Fraction(2)), SQRT(PI())), EXP(NEGATE(MULTIPLY(x, x))))


_ERFC_VANISHES = 1e9  # mpmath overflows on far larger operands, where erfc is below 10^(-10^17)

ERF: Primitive = Primitive(
    "erf",
    1,
    floats=lambda x: lanes.erf(x),
    mpmath=lambda mp, x: mp.sign(x) if abs(x) > _ERFC_VANISHES else mp.erf(x),
    balls=lambda balls, x: balls.smooth(x, lambda z: z.erf(), at_zero=0, limits=(-1, 1)),
    taylor=lambda taylor, x: taylor.models.composition(lambda z: z.erf(), x),
    algebra=lambda exact, x: exact.unsimplified(ERF, x, x.signs),
    script="mp.erf({0})",
    numpy="scipy.special.erf",
    slopes=lambda _, x: (_gaussian(x),),
    is_total=True,
    cost=3,
    points=[(-0.25,), (0.6,), (3,)],
    accuracy=2e-15,
)


def _erfc_in_algebra(exact: Any, x: Any) -> Any:
    return exact.result(ERFC, (x,), 1 - exact.apply(ERF, x).formula, {1})


ERFC: Primitive = Primitive(
    "erfc",
    1,
    floats=lambda x: lanes.erfc(x),
    mpmath=lambda mp, x: 1 - mp.sign(x) if abs(x) > _ERFC_VANISHES else mp.erfc(x),
    balls=lambda balls, x: balls.smooth(x, lambda z: z.erfc(), at_zero=1, limits=(2, 0)),
    taylor=lambda taylor, x: taylor.models.composition(lambda z: z.erfc(), x),
    algebra=_erfc_in_algebra,
    script="mp.erfc({0})",
    numpy="scipy.special.erfc",
    slopes=lambda _, x: (NEGATE(_gaussian(x)),),
    is_total=True,
    cost=3,
    points=[(-2,), (-0.25,), (0.6,), (3,), (8.5,), (9,), (20,)],
    accuracy=1e-14,
)
