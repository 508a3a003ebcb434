import math
from fractions import Fraction

import mpmath
import pytest

import verify as v

FORMULAS = [
    lambda x, m: x**3 - 2 / x + 1,
    lambda x, m: m.exp(-x * x) * m.log(1 + x),
    lambda x, m: m.sqrt(1 + x * x) / (3 - x),
    lambda x, m: (x + 1) ** x,
    lambda x, m: m.sin(x * x) * m.tan(x) + m.erf(x),
    lambda x, m: v.lgamma(x * x) if m is v else m.loggamma(x * x),
    lambda x, m: v.xlogx(x * x) if m is v else x * x * m.log(x * x),
]


@pytest.mark.parametrize("formula", FORMULAS)
@pytest.mark.parametrize("order", [1, 2, 5])
def test_against_mpmath(formula, order):
    ours = v.evaluate(v.derivative(lambda x: formula(x, v), Fraction(3, 4), order))
    with mpmath.workdps(40):
        assert abs(ours - mpmath.diff(lambda x: formula(x, mpmath), mpmath.mpf(0.75), order)) < 1e-24


def test_other_uses_of_the_point_stay_fixed():
    x = v.array(3)
    assert v.evaluate(v.derivative(lambda y: x * y, x)) == 3


def test_mixed_derivatives_nest():
    assert v.evaluate(v.derivative(lambda x: v.derivative(lambda y: x**2 * y**3, x), 2)) == 12 * 2**3


def test_it_is_undefined_where_the_function_is():
    assert math.isnan(v.evaluate(v.derivative(v.log, -1)))
    assert math.isnan(v.evaluate(v.derivative(lambda x: v.derivative(v.log, x), -1)))


@pytest.mark.parametrize(("function", "x", "order"), [(abs, 1, 1), (v.exp, [1, 2], 1), (v.exp, 1, 0), (v.exp, 1, 1.5)])
def test_refusals(function, x, order):
    with pytest.raises(v.ClaimError, match="derivative"):
        v.derivative(function, x, order)


@pytest.mark.parametrize("function", [lambda x: v.sqrt(x**4), lambda x: x * x / x, lambda x: v.xlogx(x**3)])
def test_terms_that_vanish_do_not_hide_a_singular_step(function):
    assert math.isnan(v.evaluate(v.derivative(function, 0, 2)))
    assert math.isnan(v.evaluate(v.derivative(lambda x: v.derivative(function, x), 0)))


@pytest.mark.parametrize("function", [lambda x: v.exp(1j * x), lambda x: 1j * x, lambda x: v.sqrt(1 + 1j * x).real])
def test_a_function_that_is_real_only_at_the_point_is_refused(function):
    with pytest.raises(v.ClaimError):
        v.derivative(function, 0, 2)


@pytest.mark.parametrize("function", [lambda t: t * float(t), lambda t: t if t > 0 else -t])
def test_the_variable_is_no_constant_even_at_a_constant_point(function):
    with pytest.raises(v.ClaimError):
        v.derivative(function, 1)
