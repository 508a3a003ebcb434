from fractions import Fraction

import mpmath
import pytest
from flint import arb, ctx

import verify as v

mp = mpmath.MPContext()
mp.dps = 300
TINY = Fraction(1, 10**100)


@pytest.mark.parametrize("digits", [5, 30, 200])
def test_every_digit_survives_cancellation(digits):
    found, truth = (v.exp(TINY) - 1).evaluate(digits=digits), mp.expm1(mp.mpf(10) ** -100)
    assert abs(mp.mpf(found) / truth - 1) < mp.mpf(10) ** -digits


def test_each_arithmetic_finds_the_golden_ratio():
    ratio = v.eigvalsh([[1, 1], [1, 0]])[1]
    assert ratio.evaluate("float") == pytest.approx(float(mp.phi), rel=1e-15)
    assert abs(mp.phi - ratio.evaluate("mpmath", 50)) < 1e-49
    assert ratio.evaluate("ball", 50).contains(arb(+mp.phi))


def test_ties_are_settled_for_showing():
    two = v.exp(v.log(2))
    assert [x.evaluate() for x in (two - 2, v.floor(two), two == 2)] == [0, 2, 1]


def test_an_undefined_comparison_has_no_truth():
    assert mpmath.isnan(v.log(-1).evaluate())
    with pytest.raises(v.ClaimError, match="undefined"):
        bool(v.log(-1) <= 0)


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath", "ball"])
def test_each_arithmetic_refuses_a_matrix_that_is_not_hermitian(arithmetic):
    with pytest.raises(v.ClaimError, match="Hermitian"):
        v.eigvalsh([[1, v.exp(TINY)], [2, 1]]).evaluate(arithmetic)


@pytest.mark.parametrize("options", [{"arithmetic": "exact"}, {"digits": 0}, {"digits": 10**6}, {"digits": 2.5}])
def test_wrong_options(options):
    with pytest.raises(v.UsageError):
        v.exp(1).evaluate(**options)


def test_global_precisions_are_left_alone():
    before = ctx.prec, mpmath.mp.prec
    v.expm([[1, 2], [2, 0]]).evaluate(digits=80)
    assert (ctx.prec, mpmath.mp.prec) == before
