"""NumPy, SciPy, Decimal and statistics in a claim are compared with mpmath, or with what they give outside one."""

import itertools
import math
import statistics
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import mpmath
import numpy as np
import pytest
import scipy.integrate
import scipy.linalg
import scipy.stats

import verify as v
from verify.problem import Problem

mp = mpmath.MPContext()
mp.dps = 400
TANH, TINY = mp.tanh(20), mp.mpf("1e-17")


def enclosure(function):
    ball = v.claim(x=v.real(0, 1))(lambda x: x <= function()).at(x=0, arithmetic="ball", digits=60).rhs
    return (mp.mpf(tuple(map(int, part.man_exp()))) for part in (ball.mid(), ball.rad()))


class Pair(NamedTuple):
    limit: float = math.tanh(20)


@dataclass
class Settings:
    bound: float = math.tanh(20)


def constant():
    return C


C = math.tanh(20)
THROUGH_HELPER = constant()
PAIR = Pair()
MEMBERS = {math.tanh(20), 0.5}
ROUNDED, TAILS = Decimal(1) / 3, scipy.stats.norm.cdf(np.array([9.0]))
MANY = np.arange(10**9, 10**9 + 100)


def turned():
    return np.array([v.array(2)]) * 1j


@pytest.mark.parametrize(
    ("function", "truth"),
    [
        (lambda: np.arange(1, 26).prod(), math.factorial(25)),
        (lambda: (2 ** np.arange(70))[-1] + np.power(10, 20), 2**69 + 10**20),
        (lambda: np.linalg.matrix_power(np.array([[1, 1], [1, 0]]), 100)[0, 1], mp.fib(100)),
        (lambda: np.sum([1] + [1e-19] * 100) + np.sum([1, 1e-17], dtype=float), 2 + 2 * TINY),
        (lambda: Decimal(1) / 3 * 3 + Decimal("1e-40"), 1 + mp.mpf("1e-40")),
        (lambda: Decimal(2).sqrt() + Decimal(1 / 10), mp.sqrt(2) + mp.mpf("0.1")),
        (lambda: Fraction(math.tanh(20)) + Fraction(math.pi).limit_denominator(10), TANH + mp.mpf(22) / 7),
        (lambda: statistics.pstdev([1, 1 + 2e-17]) + statistics.mean([1, 2, 4]), TINY + mp.mpf(7) / 3),
        (lambda: divmod(1, 0.1)[0] + round(2.675, 2) + int(1e23), 10 + mp.mpf("2.68") + 10**23),
        (lambda: math.modf(1 + 1e-17)[0] + list(itertools.accumulate([1, 1e-17]))[-1], 1 + 2 * TINY),
        (lambda: np.arange(1, 1.3, 0.1).size + np.ceil(np.array([1 + 1e-17]))[0], 5),
        (lambda: getattr(turned(), "imag")[0], 2),  # noqa: B009
        (lambda: np.sqrt(np.array([v.array(2), 1]))[0], mp.sqrt(2)),
        (lambda: THROUGH_HELPER + constant(), 2 * TANH),
        (lambda: PAIR.limit + Settings().bound + sum(MEMBERS), 3 * TANH + 0.5),
    ],
)
def test_a_number_is_what_was_written(function, truth):
    centre, radius = enclosure(function)
    assert abs(centre - truth) + radius < 1e-50 * truth


@pytest.mark.parametrize(
    ("function", "truth"),
    [
        (lambda: ((1 + 1 / (3 * MANY[:1])) ** (3 * MANY[:1]))[0], (1 + 1 / mp.mpf(3e9)) ** (3 * 10**9)),
        (lambda: ((1 + 1 / MANY) ** MANY)[1], (1 + 1 / mp.mpf(10**9 + 1)) ** (10**9 + 1)),
        (lambda: v.array((1 - np.cos(np.array([1e-4]))) / 3e-8)[0], (1 - mp.cos("1e-4")) / mp.mpf("3e-8")),
        (lambda: np.exp(-np.arange(2000.0))[800], mp.exp(-800)),
        (lambda: np.prod(np.full(400, 0.1)), mp.mpf("1e-400")),
        (lambda: np.diff(np.tanh([20, 21]))[0], mp.tanh(21) - TANH),
        (lambda: np.nansum([1, 1e-17]), 1 + TINY),
        (lambda: np.emath.sqrt(1 + 1e-17), mp.sqrt(1 + TINY)),
        (lambda: np.var([1e8 + 0.1, 1e8 + 0.3]), mp.mpf("0.01")),
        (lambda: np.polyval([1, -2, 1], 1 + 1e-9), mp.mpf("1e-18")),
        (lambda: np.linalg.eigvalsh(np.full((3, 3), 1000.0))[0], 0),
        (lambda: np.linalg.det(scipy.linalg.hilbert(10)), mp.det(mp.hilbert(10))),
        (lambda: np.linalg.eigvalsh(Fraction(1, 3) * np.eye(2))[0], mp.mpf(1) / 3),
        (lambda: scipy.integrate.quad(lambda t: 100 * math.sin(t), 0, 20 * math.pi)[0], 0),
        (lambda: statistics.NormalDist().cdf(-9), mp.ncdf(-9)),
        (lambda: mpmath.tanh(20), TANH),
        (lambda: ROUNDED, mp.mpf(1) / 3),
        (lambda: TAILS[0], mp.ncdf(9)),
    ],
)
def test_the_doubt_about_a_datum_covers_the_truth(function, truth):
    centre, radius = enclosure(function)
    assert abs(centre - truth) <= radius < 1e-2


@pytest.mark.parametrize(
    "function",
    [
        lambda: ([3, 4] / np.linalg.norm([3, 4]))[1] + ([1, 2] - np.mean([1, 2]))[1],
        lambda: ~(np.sqrt(2) > 1) + np.exp(1j).item().imag,
        lambda: np.count_nonzero(np.eye(2) / np.sqrt(2) * np.log(3)) + np.abs(np.array([Fraction(-1, 3)]))[0].numerator,
        lambda: np.poly1d([1, 2])(0.5),
        lambda: np.tensordot(np.eye(2) / 3, np.eye(2), [[0], [1]])[0, 0] + np.sum(np.eye(2) / 3, where=np.eye(2) > 0),
        lambda: np.floor(np.arange(3000) / 2).astype(int).sum() + (np.arange(2000.0) ** 2).astype(int).sum(),
        lambda: np.floor(np.log(np.array([8])) / np.log(2))[0] + int(scipy.stats.binom.ppf([0.5], 10, 0.5)[0]),
        lambda: (np.arange(3000) / 2 * 2).astype(int).sum(),
        lambda: (np.linalg.eigvalsh(np.diag([1.0, 2.0])) >= 1).sum() + (np.linspace(0, 1, 4001) >= 0.5).sum(),
    ],
)
def test_numpy_does_what_it_does_outside_a_claim(function):
    centre, _ = enclosure(function)
    assert float(centre) == pytest.approx(function(), rel=1e-12)


def overflowing():
    powers = np.array([10**10])
    powers *= powers
    return powers[0]


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda x: x <= overflowing(), "overflows"),
        (lambda x: x <= np.iscomplex(turned()).sum(), "iscomplex"),
        (lambda x: x <= statistics.NormalDist().samples(1)[0], "random"),
        (lambda x: x <= scipy.stats.qmc.Sobol(1).random(1)[0, 0], "random"),
        (lambda x: [(y := 0), (y := 5) if x > 1 else 0, y][2] <= 1, "cannot steer"),
    ],
)
def test_what_cannot_be_traced_is_refused(function, cause):
    with pytest.raises(v.ClaimError, match=cause):
        Problem.of(v.claim(x=v.real(0, 2))(function).parts[0], {})


def test_an_attribute_of_a_function_that_changed_is_named():
    def helper():
        pass

    helper.bound = 1
    claim = v.claim(x=v.real(0, 2))(lambda x: x <= helper.bound)
    helper.bound = 3
    with pytest.raises(v.ClaimError, match="bound has changed"):
        claim.at(x=1)
