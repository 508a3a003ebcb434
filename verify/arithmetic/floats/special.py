"""The gamma function and the error function, on plain and wide lanes."""

from math import factorial, nan

from flint import arb

from verify.arithmetic.arrays import coefficients
from verify.arithmetic.floats.elementary import exp, is_wide, like, log, power_series
from verify.arithmetic.floats.lanes import Lanes, any_lane, copysign, floor, inlined, kernel, polynomial, select
from verify.arithmetic.floats.wide import by_width
from verify.arithmetic.precision import working_precision

_STIRLING_FROM = 16
_STEP = 23 / 64  # of the trapezoid rule for erfc, whose error is then exp(-π²/step²), or 6e-34

# erf(x) / x as a quotient of polynomials in x², from a least-squares fit on [0, 6] with a relative error of 6e-17.
_ERF_NUMERATOR = (
    1.5240988232782256e-17,
    2.1813342621019203e-14,
    3.3092572680766627e-12,
    1.7236528898458671e-10,
    6.777332863122205e-09,
    1.7046621826773654e-07,
    3.915673430794695e-06,
    5.727649401419947e-05,
    0.0008582665977949251,
    0.0069213910066423575,
    0.0662225682040828,
    0.2207809118744916,
    1.1283791670955126,
)
_ERF_DENOMINATOR = (
    8.625497046217101e-16,
    3.2703408921985294e-13,
    2.5452052363962218e-11,
    1.1274384933682452e-09,
    3.53073311899419e-08,
    8.391166449124935e-07,
    1.5573652427935582e-05,
    0.00022709037734922166,
    0.002574309802293039,
    0.02205058035345914,
    0.13501999703595302,
    0.5289953220625189,
    1.0,
)
_ERF_IS_ONE_FROM = 5.93  # to the nearest float

with working_precision(160):
    _TAYLOR = coefficients([1 - arb.const_euler(), *((-1) ** k * (arb(k).zeta() - 1) / k for k in range(2, 51))])
    _STIRLING = coefficients(arb.bernoulli(k) / (k * (k - 1)) for k in range(2, 36, 2))
    _EULER_MACLAURIN = coefficients(arb.bernoulli(k) / factorial(k) for k in range(2, 42, 2))
    _ERF = coefficients(2 * (-1) ** k / (arb.pi().sqrt() * factorial(k) * (2 * k + 1)) for k in range(20))
    _WEIGHTS = coefficients(2 * _STEP / arb.pi() * arb(-((k * _STEP) ** 2)).exp() for k in range(25))
    _OFFSET, _FREQUENCY = map(tuple, coefficients([((2 * arb.pi()).log() - 1) / 2, 2 * arb.pi() / _STEP]).tolist())


@kernel
def lgamma(x: Lanes) -> Lanes:
    """Sums the Taylor series at 2, which keeps the zeros at 1 and 2 sharp, or else Stirling's."""
    # Γ(x) is Γ(2 + z) times `factor`, or over it for x < 3/2.
    whole = floor(x + 0.5)
    z, is_small = x - whole, x < _STIRLING_FROM
    factor = select(whole < 1, x * (x + 1), select(whole < 2, x, 1))
    for k in range(2, _STIRLING_FROM):
        factor = factor * select(whole > k, z + k, 1)
    logarithm, inverse = log(select(is_small, factor, x)), 1 / x
    small = z * power_series(_TAYLOR, z, 30) + logarithm * select(whole < 2, -1, 1)
    correction = inverse * power_series(_STIRLING, inverse * inverse, 8) + _OFFSET[1] + _OFFSET[0]
    return select(x < 0, nan, select(is_small, small, (x - 0.5) * (logarithm - 1) + correction))


@inlined
def _whole_power(x: Lanes, exponent: int) -> Lanes:
    result = like(x, 1)
    for _ in range(exponent):
        result = result * x
    return result


@kernel
def polygamma(orders: Lanes, x: Lanes) -> Lanes:
    """Sums (x + j)^-(order + 1) over j, with Euler and Maclaurin's tail. All lanes have one order."""
    order, scale = 0, like(x, -1)  # ψ is (-1)^(order + 1) order! times that sum
    while any_lane(orders > order + 0.5):
        order += 1
        scale = scale * -order
    terms = 40 + 2 * order if is_wide(x) else 8 + order
    total = like(x, 0)
    for j in range(terms):
        total = total + _whole_power(1 / (x + j), order + 1)
    inverse = 1 / (x + terms)
    leading = _whole_power(inverse, order)
    derivative = leading * inverse * inverse * (order + 1)
    for k in range(20 if is_wide(x) else 10):
        total = total + derivative * _EULER_MACLAURIN[k, 1] + derivative * _EULER_MACLAURIN[k, 0]
        derivative = derivative * inverse * inverse * ((order + 2 * k + 2) * (order + 2 * k + 3))
    integral = leading / order if order else -log(x + terms)
    return select(x > 0, scale * (total + 0.5 * leading * inverse + integral), nan)


@kernel
def _erfc_of_positive(x: Lanes) -> Lanes:
    """Applies the trapezoid rule to the integral of exp(-t²) / (t² + x²). It is for x from 1/2 on."""
    x = select(x > 30, 30, x)
    square = x * x
    above, below = like(x, 0.5) * _WEIGHTS[0, 1] + 0.5 * _WEIGHTS[0, 0], square  # one division serves all the terms
    for k in range(1, 25 if is_wide(x) else 18):
        divisor = square + (k * _STEP) ** 2
        above = above * divisor + below * _WEIGHTS[k, 1] + below * _WEIGHTS[k, 0]
        below = below * divisor
    pole = select(x < 0.5 * _FREQUENCY[0], 2 / (1 - exp(x * _FREQUENCY[1] + x * _FREQUENCY[0])), 0)
    return x * (above / below) * exp(-square) + pole


@inlined
def _erf_near_zero(x: Lanes) -> Lanes:
    return x * power_series(_ERF, x * x, 12)


@inlined
def _plain_erf(x: Lanes) -> Lanes:
    size = abs(x) * (polynomial(_ERF_NUMERATOR, x * x) / polynomial(_ERF_DENOMINATOR, x * x))
    return copysign(select(abs(x) > _ERF_IS_ONE_FROM, 1, select(size > 1, 1, size)), x)


@inlined
def _wide_erf(x: Lanes) -> Lanes:
    return select(abs(x) < 0.5, _erf_near_zero(x), copysign(1 - _erfc_of_positive(abs(x)), x))


erf = by_width(_plain_erf, _wide_erf)


@kernel
def erfc(x: Lanes) -> Lanes:
    tail = _erfc_of_positive(abs(x))
    return select(abs(x) < 0.5, 1 - _erf_near_zero(x), select(x < 0, 2 - tail, tail))
