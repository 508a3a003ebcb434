"""Numbers in a claim are compared with what mpmath makes of the same formulas."""

import cmath
import math
import operator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial, reduce, wraps
from math import pi, tanh
from math import tanh as th

import mpmath
import numpy as np
import pytest
import scipy.integrate
import scipy.optimize
import scipy.special
import scipy.stats

import verify as v

mp = mpmath.MPContext()
mp.dps = 500
TANH = mp.tanh(20)


def enclosure(function, **sizes):
    """Returns the centre and radius of what a claim makes of a function of no input."""
    ball = v.claim(x=v.real(0, 1), **sizes)(lambda x: x <= function()).at(x=0, arithmetic="ball", digits=450).rhs
    return (mp.mpf(tuple(map(int, part.man_exp()))) for part in (ball.mid(), ball.rad()))


def assert_exact(function, truth):
    centre, radius = enclosure(function)
    assert abs(centre - truth) + radius < mp.mpf("1e-420")


def assert_covers(function, truth):
    centre, radius = enclosure(function)
    assert abs(centre - truth) <= radius + mp.mpf("1e-420")
    assert radius < 1e-7


def saturated():
    return math.tanh(20)


@cache
def cached(t):
    return math.tanh(t)


cached(20)  # its cache now holds 1.0


def doubled(function):
    @wraps(function)
    def wrapper(*arguments):
        return 2 * function(*arguments)

    return wrapper


@doubled
def decorated(t):
    return math.tanh(t)


def defaulted(c=math.tanh(20), *, d=1 - 0.99999):  # noqa: B008
    return c + d


def closing_over(t):
    c = math.tanh(t)
    return lambda: c


def holding(c):
    return lambda: c


@dataclass(frozen=True)
class Rate:
    t: float
    scale: float = 0.5
    limit = math.tanh(20)

    def method(self):
        return math.tanh(self.t) * self.scale

    @property
    def attribute(self):
        return math.tanh(self.t)

    def __truediv__(self, n):
        return 1 + 1 / n


def accumulated():
    totals, total = {"a": 1}, 1
    total += 1e-17
    totals["a"] += 1e-17
    return total + totals["a"]


def importing():
    from math import tanh as local

    return local(20)


def stored(entry):
    M = np.zeros(2)
    M[0] = entry
    return M[0]


def newton():
    x = 1.0
    while abs(x * x - 2) > 1e-14:
        x = (x + 2 / x) / 2
    return x


def series():
    total, term, k = 0.0, 1.0, 0
    while total + term != total:
        total, k = total + term, k + 1
        term /= k
    return total


def logistic():
    y = 0.1
    for _ in range(300):
        y = 2 * y * (1 - y)
    return y


C, EPS, HALF = math.tanh(20), math.exp(-800), 0.5
DERIVED = 1 - C
FROM_HELPER = saturated()
FIRST, SECOND = 1 + 1e-17, 1 / 3
TABLE = {"c": [math.tanh(20), 0.25]}
ARRAY = np.tanh(np.array([20.0, 0.0]))
SOLVED = float(scipy.stats.norm.cdf(9))
RATE, HOLDER = Rate(20), Rate(math.tanh(20))
CLOSURE, HELD, HELD_LITERAL = closing_over(20), holding(1 + 1e-17), holding(0.75)
PARTIAL, BOUND = partial(math.tanh, 20), partial(defaulted, 1 + 1e-17, d=1 + 1e-18)
FUNCTIONS = {"tanh": math.tanh}
N = 10**9

EXACT = [
    (lambda: (1 + 1 / N) ** N, (1 + mp.mpf(1) / N) ** N),
    (lambda: (1 + Fraction(1, N)) ** N, (1 + mp.mpf(1) / N) ** N),
    (lambda: (1 + Fraction(1, 10**17)) ** v.array(10**17), (1 + mp.mpf(10) ** -17) ** 10**17),
    (lambda: 2**0.5, mp.sqrt(2)),
    (lambda: 8 ** (1 / 3), 2),
    (lambda: 1 + 2**-80, 1 + mp.mpf(2) ** -80),
    (lambda: 10**400 / 3 / 10**400, mp.mpf(1) / 3),
    (lambda: 1 - 0.99999, mp.mpf("1e-5")),
    (lambda: 0.1 + 0.2, mp.mpf("0.3")),
    (lambda: 1.00000000000000001, mp.mpf("1.00000000000000001")),
    (lambda: 0.999999999999, mp.mpf("0.999999999999")),
    (lambda: 1e-400, mp.mpf("1e-400")),
    (lambda: 1 // 0.1 + 0.7 % 0.2, mp.mpf("10.1")),
    (lambda: sum([1, 1e-17]), 1 + mp.mpf("1e-17")),
    (lambda: math.fsum([1, 1e-17]), 1 + mp.mpf("1e-17")),
    (lambda: reduce(operator.truediv, [10**17 + 1, 10**17]), 1 + mp.mpf("1e-17")),
    (accumulated, 2 + mp.mpf("2e-17")),
    (lambda: math.exp(-800), mp.exp(-800)),
    (lambda: math.log(math.exp(800)), 800),
    (lambda: math.log(math.exp(-800)), -800),
    (lambda: 1 - math.erf(9 / math.sqrt(2)), mp.erfc(9 / mp.sqrt(2))),
    (lambda: math.cos(math.pi / 2), 0),
    (lambda: pi + np.e + math.tau, 3 * mp.pi + mp.e),
    (lambda: v.sqrt(2 * math.pi), mp.sqrt(2 * mp.pi)),
    (lambda: math.hypot(1, 1e-9), mp.hypot(1, mp.mpf("1e-9"))),
    (lambda: math.log(10, 3) + math.gamma(0.5) + math.atan2(1, -2), mp.log(10, 3) + mp.sqrt(mp.pi) + mp.atan2(1, -2)),
    (lambda: np.tanh(20) + np.log(2) + np.sqrt(1 / 3), TANH + mp.ln(2) + 1 / mp.sqrt(3)),
    (lambda: scipy.special.erf(9), mp.erf(9)),
    (lambda: cmath.exp(2j * math.pi / 5).imag, mp.sin(2 * mp.pi / 5)),
    (lambda: (np.exp(1j * np.pi / 3) ** 3).real, -1),
    (lambda: abs((1 + 1j) / 3), mp.sqrt(2) / 3),
    (lambda: float(v.tanh(20)), TANH),
    (lambda: float(Fraction(10**20 + 1, 10**20)), 1 + mp.mpf("1e-20")),
    (lambda: max(1 - 1e-20, math.tanh(20)), 1 - mp.mpf("1e-20")),
    (lambda: tanh(20) + th(20) + FUNCTIONS["tanh"](20) + sum(map(math.tanh, [20])), 4 * TANH),
    (lambda: saturated() + cached(20) + decorated(20) + PARTIAL() + importing(), 6 * TANH),
    (lambda: RATE.method() + RATE.attribute + Rate(20).method() + Rate.limit + HOLDER.t, 4 * TANH),
    (lambda: RATE / 10**17, 1 + mp.mpf("1e-17")),
    (lambda: C + FROM_HELPER + CLOSURE() + TABLE["c"][0], 4 * TANH),
    (lambda: EPS + DERIVED, mp.exp(-800) + 1 - TANH),
    (lambda: HALF + SECOND + TABLE["c"][1] + HELD_LITERAL(), mp.mpf(11) / 6),
    (lambda: FIRST + HELD(), 2 + mp.mpf("2e-17")),
    (defaulted, TANH + mp.mpf("1e-5")),
    (BOUND, 2 + mp.mpf("1.1e-17")),
    (lambda: (np.ones(7) / 7)[0] + np.full(7, 1 / 7).sum(), mp.mpf(8) / 7),
    (lambda: (1 - np.array([0.99999]))[0] + np.linspace(0, 1, 11)[3], mp.mpf("0.30001")),
    (lambda: np.linalg.inv(np.array([[2, 1], [1, 2]]))[0, 0], mp.mpf(2) / 3),
    (lambda: np.array([1, 1e-17]).sum(), 1 + mp.mpf("1e-17")),
    (lambda: np.array([Fraction(1, 3), 2j]).imag[1] + np.real(np.array([Fraction(1, 3), 2j]))[1], 2),
    (lambda: (np.array([v.array(3), v.array(1)]) @ np.array([[0, -1j], [1j, 0]])).imag[0], 1),
    (lambda: len(range(math.ceil(math.log2(8)))) + int(math.sqrt(17)) + math.ceil(math.log(125, 5)), 10),
    (lambda: math.ceil(math.log(8) / math.log(2)), 3),
    (lambda: round(math.e) + round(2.5) + round(math.pi, 2) + math.comb(5, 2), mp.mpf("18.14")),
    (lambda: (1 if math.log(8) > 2 else 0) + (math.tanh(20) < 1) + (math.inf > 1 / 3), 3),
    (lambda: len(f"{1 / 3:.3f}{1 / 4}") + {0.1: 1, 1 / 3: 2}[1 / 10] + isinstance(1 / 3, float), 11),
]

DATA = [
    (lambda: SOLVED, mp.ncdf(9)),
    (lambda: scipy.stats.norm.cdf(9), mp.ncdf(9)),
    (lambda: 1 - scipy.stats.norm.cdf(6), mp.ncdf(-6)),
    (lambda: scipy.stats.norm.cdf([9])[0], mp.ncdf(9)),
    (lambda: scipy.integrate.quad(lambda t: math.exp(-t), 0, 50)[0], 1 - mp.exp(-50)),
    (lambda: scipy.optimize.brentq(lambda t: t**2 - 2, 1, 2, xtol=1e-15), mp.sqrt(2)),
    (lambda: ARRAY[0], TANH),
    (lambda: np.array([math.tanh(20)])[0], TANH),
    (lambda: np.array([v.tanh(20)], float)[0], TANH),
    (lambda: np.tanh(np.full(500, 20.0))[0], TANH),
    (lambda: np.exp(np.array([-800.0]))[0], mp.exp(-800)),
    (lambda: (1 + np.array([1e-17]))[0], 1 + mp.mpf("1e-17")),
    (lambda: (1 + np.full(2000, 1e-17))[0], 1 + mp.mpf("1e-17")),
    (lambda: stored(v.tanh(20)), TANH),
    (lambda: stored(1 + Fraction(1, 10**17)), 1 + mp.mpf("1e-17")),
    (lambda: np.linalg.eigvalsh([[1, 1e-10], [1e-10, 0]])[1], (1 + mp.sqrt(1 + mp.mpf("4e-20"))) / 2),
    (lambda: sum(math.log(k) for k in range(1, 3000)), mp.loggamma(3000)),
    (series, mp.e),
    (lambda: scipy.stats.norm.cdf(0), mp.mpf(0.5)),
    (logistic, mp.mpf(0.5)),
]


@pytest.mark.parametrize(("function", "truth"), EXACT)
def test_a_number_is_what_was_written(function, truth):
    assert_exact(function, truth)


@pytest.mark.parametrize(("function", "truth"), DATA)
def test_a_float_from_elsewhere_is_doubted_however_short(function, truth):
    assert_covers(function, truth)


def test_a_numerical_method_in_a_helper_still_ends():
    centre, _ = enclosure(newton)
    assert abs(centre - mp.sqrt(2)) < 1e-14


def test_the_helpers_are_as_before_after_a_claim():
    code = saturated.__code__
    enclosure(lambda: saturated() + cached(20) + C + defaulted())
    assert saturated.__code__ is code
    assert [(type(x), x) for x in (saturated(), cached(20), C, defaulted.__defaults__[0])] == [(float, 1.0)] * 4


@pytest.mark.parametrize("size", [1 / 3, Fraction(1, 3), np.float64(1 / 3)])
def test_a_size_that_is_nearest_to_a_small_fraction_is_that_fraction(size):
    found = v.claim(p=size)(lambda p: v.array(1 - 3 * p) <= 0).at(arithmetic="ball")
    assert found.lhs.is_zero()


def test_a_claim_may_compare_plain_numbers():
    found = v.claim(n=10**9)(lambda n: (1 + 1 / n) ** n <= math.e).at(digits=20)
    assert abs(mp.mpf(found.gap) / ((1 + mp.mpf(1) / N) ** N - mp.e) - 1) < 1e-15


def test_the_functions_of_math_take_values():
    found = v.claim(x=v.real(0, 1))(lambda x: math.log(x) + math.sin(x) <= math.sqrt(x) * pi).at(x=0.25)
    assert abs(mp.mpf(found.gap) - (mp.ln(0.25) + mp.sin(0.25) - mp.pi / 2)) < 1e-28


@pytest.mark.parametrize(
    ("function", "verdicts"),
    [
        (lambda x: x <= math.tanh(20), ["refuted"]),
        (lambda x: x <= C, ["refuted"]),
        (lambda x: math.exp(-800) * x <= 0, ["refuted"]),
        (lambda x: x * math.exp(-35) <= 0, ["refuted"]),
        (lambda x: (1 + Fraction(1, 10**17)) ** (10**17 * x) <= 1, ["refuted"]),
        (lambda x: x * math.cos(math.pi / 2) ** 2 <= 0, ["proved", "survived"]),
        (lambda x: x * HALF <= 0.5, ["proved"]),
        (lambda x: x <= SOLVED, ["inconclusive", "survived"]),
    ],
)
def test_verdicts(function, verdicts):
    assert v.check(v.claim(x=v.real(0, 1))(function), jobs=1, samples=1000, seed=1).verdict in verdicts


def random_hermitian(n):
    rng = np.random.default_rng(0)
    G = rng.standard_normal((n, n)) + 1j * rng.standard_normal((n, n))
    H = (G + G.conj().T) / 2
    H[0, 0] += 1 / n
    H *= 1 / np.linalg.norm(H)
    return H + np.diag(np.linspace(0, 1, n)) ** 2 + np.eye(n) / math.sqrt(n)


@pytest.mark.parametrize("n", [2, 9])
def test_a_helper_does_with_arrays_what_it_does_outside_a_claim(n):
    found = v.claim(x=v.real(0, 1))(lambda x: x <= v.eigvalsh(random_hermitian(n))[-1]).at(x=0, arithmetic="float")
    assert found.rhs == pytest.approx(np.linalg.eigvalsh(random_hermitian(n))[-1], rel=1e-12)
