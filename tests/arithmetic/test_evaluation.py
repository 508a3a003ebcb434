import math
import pickle
from fractions import Fraction

import mpmath
import numpy as np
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


def test_a_wide_ball_is_not_taken_for_0():
    @v.claim(x=v.real(-1, 1), n=[60, 3000])
    def chebyshev(x, n):
        a, b = 1, x
        for _ in range(n - 1):
            a, b = b, 2 * x * b - a
        return b <= 0.1

    for n in (60, 3000):
        assert (
            abs(chebyshev.at(x=v.sqrt(2) / 3 + 0.2, n=n).lhs - mp.cos(n * mp.acos(mp.sqrt(2) / 3 + mp.mpf("0.2"))))
            < 1e-29
        )
    assert float(chebyshev.at(x=2 / 3, n=60).lhs) == pytest.approx(math.cos(60 * math.acos(2 / 3)))


def test_the_determinant_of_large_data_is_right():
    A = np.random.default_rng(0).standard_normal((45, 45))
    assert float(v.evaluate(v.det(A))) == pytest.approx(np.linalg.det(A), rel=1e-12)


def test_a_tiny_float_beside_a_large_one_keeps_its_digits():
    tiny = np.exp(np.array([0, -31.0, -70.0]))
    assert [float(x) for x in v.evaluate(tiny)] == tiny.tolist()
    assert float(v.logm(np.diag(tiny))[2, 2]) == pytest.approx(-70)


@pytest.mark.parametrize("exponent", [775, 5000])
def test_no_midpoint_of_a_wide_ball_is_shown(exponent):
    assert abs(v.evaluate(v.log(1 + v.exp(-exponent)) * v.exp(exponent)) - 1) < 1e-29
    assert abs(v.evaluate(v.log(1 + v.exp(-exponent))) / mp.exp(-exponent) - 1) < 1e-29


def test_what_no_precision_decides_is_shown_as_a_ball():
    for formula in (v.log(1 + v.exp(-(10**6))), v.within(1, 0.25)):
        assert isinstance(v.evaluate(formula), arb)
        with pytest.raises(v.ClaimError, match="known only as"):
            float(formula)


@pytest.mark.parametrize("size", [1e190, 1e-190])
def test_a_spectral_norm_in_floats_does_not_overflow(size):
    matrix = [[3 * size, 4 * size], [0, 0]]
    assert v.evaluate(v.norm(matrix, 2), arithmetic="float") == pytest.approx(5 * size, rel=1e-14, abs=0)
    assert v.batched(lambda A: v.norm(A, 2), (2, 2))(matrix) == pytest.approx(5 * size, rel=1e-14, abs=0)


@pytest.mark.parametrize("arithmetic", ["auto", "mpmath"])
@pytest.mark.parametrize(("formula", "kind"), [(v.exp(1), mpmath.mpf), (v.exp(1) + 1j, mpmath.mpc)])
def test_results_are_mpmaths_own_numbers_and_pickle_whole(formula, kind, arithmetic):
    found = v.evaluate(formula, arithmetic=arithmetic, digits=50)
    copy = pickle.loads(pickle.dumps(found))
    assert isinstance(found, kind)
    assert isinstance(copy * 2, kind)
    assert (copy, str(copy)) == (found, str(found))
    assert abs((copy * 2).real - 2 * mp.e) < 1e-49


def test_a_constant_becomes_a_whole_number_as_in_python():
    for x in (2.5, -2.5, 3.5, 0.75, -3):
        ours = v.exp(v.log(abs(x))) * v.sign(x)
        for function in (math.floor, math.ceil, round):
            assert function(v.array(x)) == function(x)
        assert (math.floor(ours), math.ceil(ours), int(ours)) == (math.floor(x), math.ceil(x), int(x))
    assert list(range(v.log(8) / v.log(2))) == [0, 1, 2]
    with pytest.raises(v.ClaimError, match="whole number"):
        range(v.sqrt(2))


def test_a_function_near_its_limit_is_not_taken_to_have_reached_it():
    assert abs(v.evaluate(1 - v.tanh(1000)) / (2 * mp.exp(-2000)) - 1) < 1e-29
    assert float(v.log(1 - v.erf(50))) == pytest.approx(float(mp.log(mp.erfc(50))))
    assert (bool(v.tanh(1000) < 1), int(v.tanh(1000))) == (True, 0)
    with pytest.raises(v.ClaimError, match="too close"):
        int(v.tanh(10**6))


def test_a_long_fraction_is_not_taken_for_the_number_that_it_approaches():
    near = Fraction(math.isqrt(2 * 10**2000), 10**1000)
    assert 0 < v.evaluate(v.sqrt(2) - near) * 10**1000 < 1
    assert v.sqrt(2) != near


def test_rounding_beside_a_datum_is_no_tie():
    d = 1.2345678901234567e-25
    assert float(v.sqrt(1 - v.cos(d))) == pytest.approx(d / math.sqrt(2), rel=1e-14, abs=0)
    assert float(v.sqrt((1 + v.array(d) ** 4) - 1)) == pytest.approx(d * d, rel=1e-14, abs=0)
    assert int(1 - v.array(d) ** 2) == 0


def test_only_the_digits_that_were_asked_for_are_printed():
    assert str(v.evaluate(v.log(38) / 7)) == mp.nstr(mp.log(38) / 7, 30)
