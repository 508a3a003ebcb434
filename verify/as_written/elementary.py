"""The exact counterparts of the functions of `math`, `cmath` and `statistics`. They take numbers and values alike."""

import cmath
import math
import operator
import statistics
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import reduce
from typing import Any

from verify.as_written.scalars import (
    REALS,
    Complex,
    Operation,
    arithmetic,
    as_datum,
    computed,
    fraction_in,
    from_value,
    lifted,
    nearest,
    tagged,
)
from verify.functions import elementary, piecewise, special, trigonometric
from verify.tracing.values import Value, value


def _counterpart(in_floats: Operation, in_values: Operation, rational_points: dict[Any, int]) -> Operation:
    """Returns the exact form of a function, given its whole values at some points."""

    def exact(*arguments: Any) -> Any:
        if any(isinstance(x, Value) for x in arguments):
            return in_values(*map(lifted, arguments))
        if not all(isinstance(x, REALS) for x in arguments):
            return as_datum(in_floats(*arguments))
        if (point := fraction_in(arguments[0])) in rational_points:
            return tagged(rational_points[point])
        return computed(in_floats, in_values, arguments)

    return exact


exp = _counterpart(math.exp, elementary.exp, {0: 1})
sin = _counterpart(math.sin, trigonometric.sin, {0: 0})
cos = _counterpart(math.cos, trigonometric.cos, {0: 1})
atan2 = _counterpart(math.atan2, trigonometric.arctan2, {})
erfc = _counterpart(math.erfc, special.erfc, {0: 1})
_log = _counterpart(math.log, elementary.log, {1: 0})
_lgamma = _counterpart(math.lgamma, special.lgamma, {1: 0, 2: 0})
_gamma = _counterpart(math.gamma, special.gamma, {})


def power(base: Any, exponent: Any) -> Any:
    if isinstance(base, Value) or isinstance(exponent, Value):
        return value(lifted(base)) ** lifted(exponent)
    if not (isinstance(base, REALS) and isinstance(exponent, REALS)):
        return as_datum(math.pow(base, exponent))
    result = arithmetic(operator.pow, tagged(base), exponent)
    if isinstance(result, complex):
        raise ValueError("math domain error")
    return result


def sqrt(x: Any) -> Any:
    return elementary.sqrt(x) if isinstance(x, Value) else power(x, Fraction(1, 2))


def log(x: Any, base: Any = None) -> Any:
    if base is None:
        return _log(x)
    quotient = _log(x) / _log(base)
    if isinstance(x, REALS) and isinstance(base, REALS) and math.isfinite(quotient):
        # A whole power of the base must have a whole logarithm, as its ceiling is often taken.
        whole, p, q = round(nearest(quotient)), fraction_in(x), fraction_in(base)
        if p is not None and q is not None and abs(whole) < 100_000 and q**whole == p:
            return tagged(whole)
    return quotient


def gamma(x: Any) -> Any:
    n = fraction_in(x) if isinstance(x, REALS) else None
    if n is not None and n.denominator == 1 and 0 < n < 2000:
        return tagged(math.factorial(int(n) - 1))
    return _gamma(x)


def to_float(x: Any = 0.0) -> Any:
    """Returns `float(x)`, which stands for the same number as x does."""
    if isinstance(x, Value):
        float(x)  # it raises unless x is a single real constant
        return from_value(x.real.reshape(()))
    if isinstance(x, (*REALS, Decimal)):
        return tagged(x)
    if isinstance(x, str):
        number = float(x)
        is_printed_float = not math.isfinite(number) or Decimal(x) == Decimal(repr(number))
        return tagged(number if is_printed_float else Fraction(Decimal(x)))
    return tagged(float(x)) if hasattr(x, "__array__") else as_datum(float(x))


def _exactly(x: Any) -> Any:
    return x if isinstance(x, Value) else to_float(x)


def _hypot(*sides: Any) -> Any:
    return sqrt(_fsum(_exactly(side) * _exactly(side) for side in sides))


def _fsum(terms: Iterable[Any]) -> Any:
    return reduce(operator.add, map(_exactly, terms), tagged(0))


def _rounding(in_floats: Operation, in_values: Operation) -> Operation:
    def rounded(x: Any) -> Any:
        is_input = isinstance(x, Value) and not x.is_constant()
        return in_values(x) if is_input else in_floats(tagged(x) if isinstance(x, float) else x)

    return rounded


def _mean(data: Iterable[Any], weights: Any = None) -> Any:
    terms = list(data)
    if not terms:
        raise statistics.StatisticsError("mean requires at least one data point")
    weights = [1] * len(terms) if weights is None else list(weights)
    return _fsum(_exactly(w) * _exactly(x) for w, x in zip(weights, terms, strict=True)) / _fsum(weights)


def _variance(data: Iterable[Any], centre: Any, lost: int) -> Any:
    """Returns the variance, with `lost` fewer degrees of freedom than there are terms."""
    terms = list(data)
    centre = _mean(terms) if centre is None else _exactly(centre)
    return _fsum((_exactly(x) - centre) ** 2 for x in terms) / (len(terms) - lost)


def _fractional_and_whole(x: Any) -> tuple[Any, Any]:
    whole = tagged(int(_exactly(x)))
    return _exactly(x) - whole, whole


def _cbrt(x: Any) -> Any:
    if isinstance(x, Value):
        return piecewise.sign(x) * abs(x) ** Fraction(1, 3)
    return -power(-x, Fraction(1, 3)) if x < 0 else power(x, Fraction(1, 3))


def _complex(real: Any, imag: Any) -> Any:
    if isinstance(real, Value) or isinstance(imag, Value):
        return value(lifted(real)) + 1j * value(lifted(imag))
    return Complex(real, imag)


def _rect(radius: Any, angle: Any) -> Any:
    return _complex(radius * cos(angle), radius * sin(angle))


def _complex_sqrt(z: Any) -> Any:
    if isinstance(z, Value) or z.imag != 0:
        return _rect(sqrt(abs(_number(z))), atan2(z.imag, z.real) / 2)
    return Complex(0, sqrt(-z.real)) if z.real < 0 else Complex(sqrt(z.real), 0)


def _number(z: Any) -> Any:
    return z if isinstance(z, Value) else tagged(z)


def _complex_log(z: Any, base: Any = None) -> Any:
    logarithm = _complex(_log(abs(_number(z))), atan2(z.imag, z.real))
    return logarithm if base is None else logarithm / _complex_log(base)


COUNTERPARTS: dict[Operation, Operation] = {
    math.exp: exp,
    math.exp2: lambda x: power(2, x),
    math.expm1: _counterpart(math.expm1, elementary.expm1, {0: 0}),
    math.log: log,
    math.log2: lambda x: log(x, 2),
    math.log10: lambda x: log(x, 10),
    math.log1p: _counterpart(math.log1p, elementary.log1p, {0: 0}),
    math.sqrt: sqrt,
    math.cbrt: _cbrt,
    math.pow: power,
    math.ldexp: lambda x, k: _exactly(x) * power(2, k),
    math.hypot: _hypot,
    math.dist: lambda p, q: _hypot(*(_exactly(a) - _exactly(b) for a, b in zip(p, q, strict=True))),
    math.sin: sin,
    math.cos: cos,
    math.tan: _counterpart(math.tan, trigonometric.tan, {0: 0}),
    math.asin: _counterpart(math.asin, trigonometric.arcsin, {0: 0}),
    math.acos: _counterpart(math.acos, trigonometric.arccos, {1: 0}),
    math.atan: _counterpart(math.atan, trigonometric.arctan, {0: 0}),
    math.atan2: atan2,
    math.sinh: _counterpart(math.sinh, trigonometric.sinh, {0: 0}),
    math.cosh: _counterpart(math.cosh, trigonometric.cosh, {0: 1}),
    math.tanh: _counterpart(math.tanh, trigonometric.tanh, {0: 0}),
    math.asinh: _counterpart(math.asinh, trigonometric.arcsinh, {0: 0}),
    math.acosh: _counterpart(math.acosh, trigonometric.arccosh, {1: 0}),
    math.atanh: _counterpart(math.atanh, trigonometric.arctanh, {0: 0}),
    math.erf: _counterpart(math.erf, special.erf, {0: 0}),
    math.erfc: erfc,
    math.gamma: gamma,
    math.lgamma: lambda x: _log(abs(gamma(x))) if isinstance(x, REALS) and -math.inf < x < 0 else _lgamma(x),
    math.degrees: lambda x: _exactly(x) * 180 / tagged(math.pi),
    math.radians: lambda x: _exactly(x) * tagged(math.pi) / 180,
    math.fabs: lambda x: abs(_exactly(x)),
    math.copysign: lambda x, sign: abs(_exactly(x)) * (1 if math.copysign(1, sign) > 0 else -1),
    math.fmod: lambda x, y: _exactly(x) - _exactly(y) * int(_exactly(x) / _exactly(y)),
    math.remainder: lambda x, y: _exactly(x) - _exactly(y) * round(_exactly(x) / _exactly(y)),
    math.modf: _fractional_and_whole,
    math.fsum: _fsum,
    math.floor: _rounding(math.floor, piecewise.floor),
    math.ceil: _rounding(math.ceil, piecewise.ceil),
    cmath.exp: lambda z: _rect(exp(z.real), z.imag),
    cmath.log: _complex_log,
    cmath.sqrt: _complex_sqrt,
    cmath.phase: lambda z: atan2(z.imag, z.real),
    cmath.polar: lambda z: (abs(_number(z)), atan2(z.imag, z.real)),
    cmath.rect: _rect,
    statistics.mean: _mean,
    statistics.fmean: _mean,
    statistics.pvariance: lambda data, mu=None: _variance(data, mu, 0),
    statistics.variance: lambda data, xbar=None: _variance(data, xbar, 1),
    statistics.pstdev: lambda data, mu=None: sqrt(_variance(data, mu, 0)),
    statistics.stdev: lambda data, xbar=None: sqrt(_variance(data, xbar, 1)),
}
