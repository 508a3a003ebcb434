import math
from decimal import Decimal
from fractions import Fraction

import pytest
import sympy
from flint import arb, ctx, fmpq
from hypothesis import given
from hypothesis import strategies as st

from verify.arithmetic.balls import text
from verify.arithmetic.balls.numbers import UNKNOWN
from verify.backends.balls import Balls
from verify.primitives.exponential import SQRT
from verify.primitives.field import MULTIPLY

roots = st.tuples(st.fractions(-3, 3, max_denominator=12), st.integers(0, 50))


@pytest.fixture(autouse=True)
def precision():
    with ctx.workprec(320):
        yield


@given(roots, roots)
def test_sympy_reads_an_exact_number_back(real, imag):
    balls = Balls()
    written = text.exact(
        *(balls.apply(MULTIPLY, balls.constant(a), balls.apply(SQRT, fmpq(r))) for a, r in (real, imag))
    )
    x, y = (sympy.Rational(a) * sympy.sqrt(r) for a, r in (real, imag))
    assert sympy.sympify(written) == x + sympy.I * y


@pytest.mark.parametrize(
    ("number", "meaning"),
    [(fmpq(10**5000 + 1, 3 * 10**5000), Fraction(1, 3)), (arb(0, 1e-90), 0), (arb(0.25, 1e-90), Fraction(1, 4))],
    ids=["vast", "around zero", "ball"],
)
def test_python_can_read_every_real_entry(number, meaning):
    assert abs(Fraction(text.exact(number, fmpq(0))) - meaning) < 1e-29


@given(st.fractions(Fraction(1, 1000), 1000), st.sampled_from([-5000, -330, -1, 0, 25, 5000]), st.booleans())
def test_a_lower_bound_is_below_and_close(fraction, exponent, as_ball):
    truth = fraction * Fraction(10) ** exponent
    number = Balls().constant(truth)
    bound = Fraction(Decimal(text.lower_bound(arb(number) if as_ball else number)))
    assert truth * (1 - Fraction(1, 10**18)) < bound <= truth


def test_a_lower_bound_allows_for_the_radius():
    assert 0.49 < float(text.lower_bound(arb(1, 0.5))) <= 0.5
    assert text.lower_bound(Balls().apply(SQRT, fmpq(2))) == "1.4142135623730950488"


def test_a_lower_bound_past_the_range_of_decimals():
    assert Decimal(text.lower_bound(arb(10) ** 10**30)) > Decimal("1e1000000")
    assert text.lower_bound(arb(10) ** -(10**30)) == "0"
    assert text.lower_bound(math.inf) == "inf"


@pytest.mark.parametrize(
    ("number", "shown"),
    [
        (fmpq(100), "100"),
        (fmpq(-2, 3), "-0.66666666666666666667"),
        (fmpq(10**30), "1e+30"),
        (fmpq(0), "0"),
        (arb(12345678, 1000), "1.23e+7"),
        (-math.inf, "-inf"),
        (UNKNOWN, "unknown"),
    ],
)
def test_only_supported_digits_are_shown(number, shown):
    assert text.decimal(number) == shown
