"""π, and the circular and hyperbolic functions that the others are composed from."""

import math
from fractions import Fraction
from typing import Any

from verify.arithmetic.arrays import coefficients
from verify.primitives.exponential import SQRT
from verify.primitives.field import ADD, ANY_SIGN, DIVIDE, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.leaves import ONE
from verify.primitives.record import Primitive, Rule
from verify.primitives.toolkits import flint, lanes, numbers, precise, sympy

_HALF_PI = (1.5707963267948966, 6.123233995736766e-17, -1.4973849048591698e-33)  # their sum has 48 digits of it
_SINE_SERIES = coefficients(Fraction((-1) ** k, math.factorial(2 * k + 1)) for k in range(15))
_COSINE_SERIES = coefficients(Fraction((-1) ** k, math.factorial(2 * k)) for k in range(15))
_ARCTAN_SERIES = coefficients(Fraction((-1) ** k, 2 * k + 1) for k in range(24))

PI: Primitive = Primitive(
    "pi",
    0,
    floats=lambda _: 2 * sum(map(Fraction, _HALF_PI)),
    mpmath=lambda mp: +mp.pi,
    balls=lambda balls: flint.arb.pi(),
    algebra=lambda exact: exact.result(PI, (), sympy.pi, {1}),
    script="+mp.pi",
    is_total=True,
    points=[()],
)


def _sine_in_floats(quarter_turns: int) -> Rule:
    """Returns the rule for sin(x + quarter_turns π/2)."""

    def rule(x: Any) -> Any:
        turns = lanes.floor(x * (2 / math.pi) + 0.5)
        rest = x - turns * _HALF_PI[0] - turns * _HALF_PI[1] - turns * _HALF_PI[2]
        sine = rest * lanes.power_series(_SINE_SERIES, rest * rest, 9)
        cosine = lanes.power_series(_COSINE_SERIES, rest * rest, 9)
        quadrant = turns + quarter_turns - 4 * lanes.floor((turns + quarter_turns) * 0.25)
        size = lanes.select(abs(quadrant - 2) == 1, cosine, sine)
        result = lanes.select(quadrant > 1.5, -size, size)
        if lanes.any_lane(abs(x) > 1e12):  # the C library reduces these exactly, but one lane at a time
            rounded = lanes.halves(x)[0]
            far = lanes.cos(rounded) if quarter_turns else lanes.sin(rounded)
            result = lanes.select(abs(x) > 1e12, far, result)
        return result

    return rule


def _sine_in_algebra(exact: Any, primitive: Primitive, function: Any, x: Any) -> Any:
    """Algebra knows the values at the multiples of π/12, where a tie often lies."""
    if (12 * x.formula / sympy.pi).is_Integer:
        return exact.result(primitive, (x,), function(x.formula), ANY_SIGN)
    return exact.unsimplified(primitive, x, ANY_SIGN)


SIN: Primitive = Primitive(
    "sin",
    1,
    floats=_sine_in_floats(0),
    mpmath=lambda mp, x: mp.sin(precise.infinite_if_vast(mp, x)),
    balls=lambda balls, x: balls.smooth(x, lambda z: z.sin(), at_zero=0),
    taylor=lambda taylor, x: taylor.models.composition(lambda z: z.sin(), x),
    algebra=lambda exact, x: _sine_in_algebra(exact, SIN, sympy.sin, x),
    script="mp.sin(capped({0}))",
    numpy="numpy.sin",
    slopes=lambda _, x: (COS(x),),
    is_total=True,
    cost=1,
    points=[(-0.25,), (2,), (3.125,), (5,), (1000,)],
)

COS: Primitive = Primitive(
    "cos",
    1,
    floats=_sine_in_floats(1),
    mpmath=lambda mp, x: mp.cos(precise.infinite_if_vast(mp, x)),
    balls=lambda balls, x: balls.smooth(x, lambda z: z.cos(), at_zero=1),
    taylor=lambda taylor, x: taylor.models.composition(lambda z: z.cos(), x),
    algebra=lambda exact, x: _sine_in_algebra(exact, COS, sympy.cos, x),
    script="mp.cos(capped({0}))",
    numpy="numpy.cos",
    slopes=lambda _, x: (NEGATE(SIN(x)),),
    is_total=True,
    cost=1,
    points=[(-0.25,), (2,), (3.125,), (5,), (1000,)],
)


def _arctan_in_floats(x: Any) -> Any:
    is_steep = abs(x) > 1
    tangent = lanes.select(is_steep, 1 / abs(x), abs(x))
    reduced = tangent
    for _ in range(2):  # each halves the angle
        reduced = reduced / (1 + lanes.sqrt(1 + reduced * reduced))
    angle = 4 * reduced * lanes.power_series(_ARCTAN_SERIES, reduced * reduced, 12)
    angle = lanes.select(tangent < 1e-100, tangent, angle)
    return lanes.copysign(lanes.select(is_steep, (_HALF_PI[1] - angle) + _HALF_PI[0], angle), x)


def _arctan_in_balls(balls: Any, x: Any) -> Any:
    if numbers.is_infinite(x):
        return flint.arb.pi() * math.copysign(0.5, x)
    return balls.smooth(x, lambda z: z.atan(), at_zero=0)


def _arctan_in_algebra(exact: Any, x: Any) -> Any:
    """Algebra knows the angles that are multiples of π/24. A ball proposes one, and its exact tangent decides."""
    if x.formula.is_number and numbers.is_finite(x.enclosure):
        multiple = (24 * numbers.ball(x.enclosure).atan() / flint.arb.pi()).unique_fmpz()
        if multiple is not None and abs(multiple) < 12:
            angle = sympy.pi * int(multiple) / 24
            if exact.rules.normal(x.formula - sympy.tan(angle)) == 0:
                return exact.result(ARCTAN, (x,), angle, x.signs)
    return exact.unsimplified(ARCTAN, x, x.signs)


ARCTAN: Primitive = Primitive(
    "arctan",
    1,
    floats=_arctan_in_floats,
    mpmath=lambda mp, x: mp.atan(x),
    balls=_arctan_in_balls,
    taylor=lambda taylor, x: taylor.models.composition(lambda z: z.atan(), x),
    algebra=_arctan_in_algebra,
    script="mp.atan({0})",
    numpy="numpy.arctan",
    slopes=lambda _, x: (DIVIDE(ONE, ADD(ONE, MULTIPLY(x, x))),),
    is_total=True,
    cost=2,
    points=[(-0.25,), (0.99,), (3,)],
)


def _tanh_in_floats(x: Any) -> Any:
    shortfall = lanes.expm1(-2 * abs(x))
    return lanes.copysign(shortfall / (shortfall + 2), x)


def _tanh_in_algebra(exact: Any, x: Any) -> Any:
    growth = exact.rules.exp(2 * x.formula)
    return exact.result(TANH, (x,), (growth - 1) / (growth + 1), x.signs)


TANH: Primitive = Primitive(
    "tanh",
    1,
    floats=_tanh_in_floats,
    mpmath=lambda mp, x: mp.tanh(precise.infinite_if_vast(mp, x)),
    balls=lambda balls, x: balls.smooth(x, lambda z: z.tanh(), at_zero=0, limits=(-1, 1)),
    taylor=lambda taylor, x: taylor.models.composition(lambda z: 1 - 2 / ((2 * z).exp() + 1), x),
    algebra=_tanh_in_algebra,
    script="mp.tanh(capped({0}))",
    numpy="numpy.tanh",
    slopes=lambda result, x: (SUBTRACT(ONE, MULTIPLY(result, result)),),
    is_total=True,
    cost=1.3,
    points=[(-0.2,), (0.3,), (3,)],
)


def _arcsinh_in_floats(x: Any) -> Any:
    size = abs(x)
    moderate = lanes.log1p(size + size * size / (1 + lanes.sqrt(1 + size * size)))
    vast = lanes.log(size) + lanes.log(lanes.like(x, 2))
    return lanes.copysign(lanes.select(size > 1e100, vast, moderate), x)


ARCSINH: Primitive = Primitive(
    "arcsinh",
    1,
    floats=_arcsinh_in_floats,
    mpmath=lambda mp, x: mp.asinh(x),
    balls=lambda balls, x: balls.smooth(x, lambda z: z.asinh(), at_zero=0, limits=(-math.inf, math.inf)),
    taylor=lambda taylor, x: taylor.models.composition(lambda z: (z + (z * z + 1).sqrt()).log(), x),
    algebra=lambda exact, x: exact.unsimplified(ARCSINH, x, x.signs),
    script="mp.asinh({0})",
    numpy="numpy.arcsinh",
    slopes=lambda _, x: (DIVIDE(ONE, SQRT(ADD(ONE, MULTIPLY(x, x)))),),
    is_total=True,
    cost=3,
    points=[(-0.2,), (0.6,), (3,)],
)
