"""The functions that are composed from primitives, against NumPy and SciPy, with their edges."""

import math

import numpy as np
import pytest
import scipy.linalg
import scipy.special
import sympy

import verify as v

LINE = [-30, -2.5, -1, -0.25, -1e-9, 0, 1e-9, 0.25, 1, 2.5, 8, 30]
NAMES = "tan arcsin arccos sinh cosh arccosh arctanh log2 log10 sign ceil"


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
@pytest.mark.parametrize("name", NAMES.split())
def test_against_numpy(name, arithmetic):
    found = v.evaluate(getattr(np, name)(v.array(LINE)), arithmetic=arithmetic)
    np.testing.assert_allclose(np.array(found, float), getattr(np, name)(LINE), rtol=1e-14)


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
def test_arctan2_in_each_quadrant_and_on_each_axis(arithmetic):
    y, x = np.meshgrid([-2, -1e-9, 0, 1e-9, 3], [-2, 0, 0.5])
    found = v.evaluate(v.arctan2(y, x), arithmetic=arithmetic)
    np.testing.assert_allclose(np.array(found, float), np.arctan2(y, x), rtol=1e-15)


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
def test_gamma_on_both_sides_of_its_poles(arithmetic):
    x = [-2.5, -0.25, 1e-9, 0.5, 6, 30.5]
    found = np.array(v.evaluate(scipy.special.gamma(v.array([*x, 0, -3])), arithmetic=arithmetic), float)
    np.testing.assert_allclose(found, [*map(math.gamma, x), math.nan, math.nan], rtol=1e-13)


def test_sine_works_at_once_in_a_proof_and_in_a_script():
    assert v.check(v.claim(x=v.real(0, 6))(lambda x: v.sin(x) <= x), seed=0, jobs=1).verdict == "proved"
    # It fails only near 6, and by less than the error of the series that a remainder of one sign would miss.
    result = v.check(v.claim(x=v.real(4.8, 6))(lambda x: v.sin(x) <= v.sin(6) - 3e-7), seed=0, jobs=1)
    assert result.verdict == "refuted"
    assert "mp.sin(" in result.script
    exec(result.script, {})


def test_binomial_coefficients_of_whole_numbers_are_exact_in_balls():
    n, k = np.meshgrid([0, 1, 7, 60], [-1, 0, 3, 30, 61])
    expected = [
        [math.comb(a, b) if b >= 0 else 0 for a, b in zip(*rows, strict=True)] for rows in zip(n, k, strict=True)
    ]
    assert v.evaluate(v.comb(n, k) - expected, arithmetic="ball").tolist() == np.zeros(n.shape).tolist()
    assert v.evaluate(v.comb([2000], 3), arithmetic="float") == pytest.approx(math.comb(2000, 3))


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
def test_sums_of_exponentials_at_their_extremes(arithmetic):
    rows = np.array([[1000, 1000], [-1000, -1001], [-math.inf, 0], [-math.inf, -math.inf], [math.inf, 0]])
    found = v.evaluate(v.logsumexp(rows, axis=1), arithmetic=arithmetic)
    np.testing.assert_allclose(np.array(found, float), scipy.special.logsumexp(rows, axis=1), rtol=1e-15)
    found = v.evaluate(v.softmax(rows[:3], axis=1), arithmetic=arithmetic)
    np.testing.assert_allclose(np.array(found, float), scipy.special.softmax(rows[:3], axis=1), rtol=1e-15)


def test_they_can_be_differentiated():
    assert float(v.derivative(lambda t: v.logsumexp([t, 0]), 0, 2)) == 0.25
    assert float(v.derivative(v.gamma, 1) - v.digamma(1)) == 0
    assert float(v.derivative(v.digamma, 1)) == pytest.approx(math.pi**2 / 6)


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
def test_matrix_functions_at_singular_and_repeated_inputs(arithmetic):
    def found(formula):
        return np.array(v.evaluate(formula, arithmetic=arithmetic), float)

    ones = np.ones((3, 3))
    assert found(v.logdet(ones)) == found(v.logdet([[1, 2], [3, 6]])) == -math.inf
    assert np.isnan(found(v.logdet([[0, 1], [1, 0]])))
    assert found(v.logdet(1e200 * np.eye(3))) == pytest.approx(600 * math.log(10))
    assert found(v.absm([[0, 2], [0, 0]])) == pytest.approx(np.diag([0, 2]))
    assert found(v.schatten_norm(ones, 0.5)) == pytest.approx(3)
    assert found(v.geometric_mean(4 * np.eye(3), ones)) == pytest.approx(2 * ones / math.sqrt(3))
    assert np.isnan(found(v.geometric_mean(ones, ones))).all()
    assert np.isnan(found(v.solve(ones, [1, 1, 1]))).any()


@pytest.mark.parametrize(
    "text",
    ["pi/4", "E**2 - log(3)", "GoldenRatio", "EulerGamma", "2**(1/3) + 1/sqrt(5)", "exp(I) / 3", "asin(1/3) * cosh(2)"],
)
def test_a_constant_of_sympys_is_exact(text):
    number = sympy.sympify(text)
    assert abs(v.evaluate(v.array(number), digits=50) - number._to_mpmath(200)) < 1e-49


@pytest.mark.parametrize("text", ["x + 1", "zeta(3)"])
def test_other_things_of_sympys_are_refused(text):
    with pytest.raises(v.ClaimError, match="SymPy's"):
        v.array(1) + sympy.sympify(text)


def test_any_object_with_an_array_is_taken():
    class Table:
        def __array__(self, dtype=None, copy=None):
            return np.array([[1, 2], [3, 4]])

    assert float(v.trace(v.eye(2) @ Table()) + v.sum([Table(), Table()])) == 25


def test_scipys_own_functions_take_values_in_a_claim():
    @v.claim(x=v.vector(2))
    def smooth_maximum(x):
        return x.max() <= scipy.special.logsumexp(x) + 0 * scipy.linalg.det(v.outer(x, x))

    assert float(smooth_maximum.at(x=[0, 0]).rhs) == pytest.approx(math.log(2))


@pytest.mark.parametrize("x", [-0.5, -1.5, -6.5])
def test_digamma_has_no_pole_at_a_negative_half(x):
    ball = v.evaluate(v.digamma(x), arithmetic="ball")
    assert ball.is_finite()
    assert float(ball) == pytest.approx(scipy.special.digamma(x))


def test_the_derivative_of_a_binomial_coefficient_keeps_to_its_range():
    assert float(v.derivative(lambda n: v.comb(n, 2), 5)) == pytest.approx(4.5)
    assert float(v.derivative(lambda n: v.comb(n, 0), 5)) == pytest.approx(0)
    for k in (-0.5, 3.5):  # it is 0 around these, and the quotient of factorials is not
        assert math.isnan(v.evaluate(v.derivative(lambda k: v.comb(3, k), k), arithmetic="float"))


def test_constants_inside_a_derivative_have_their_usual_values():
    assert float(v.derivative(lambda t: t * v.comb(3, 3.5), 1)) == 0
    assert float(v.derivative(lambda t: t * v.gamma(-0.5), 1)) == pytest.approx(math.gamma(-0.5))


@pytest.mark.parametrize(
    ("domain", "statement"),
    [
        (v.real(0, v.pi / 2), lambda x: v.cos(x) > 0),
        (v.real(1, v.pi / 2), lambda x: v.sin(x) > 2 * x / v.pi),
        (v.real(0, v.pi / 4), lambda x: v.tan(x) < 1),
        (v.real(0, 1), lambda x: v.arcsin(x) < v.pi / 2),
        (v.real(0.5, 1), lambda x: v.arccos(x) < v.pi / 3),
    ],
)
def test_a_tie_at_a_simple_angle_refutes_a_strict_claim(domain, statement):
    result = v.check(v.claim(x=domain)(statement), profile="quick", jobs=1)
    assert result.verdict == "refuted"
    assert result.simplest.is_tie


def test_algebra_knows_the_simple_angles_and_no_others():
    def verdict(statement):
        return v.check(v.claim(k=v.integer(-5, 5))(statement), profile="quick", jobs=1).verdict

    assert verdict(lambda k: v.arctan(v.tan(k * v.pi / 12)) == k * v.pi / 12) == "proved"
    assert verdict(lambda k: v.arctan(1 + v.exp(-5000 + k)) <= v.pi / 4) != "proved"
