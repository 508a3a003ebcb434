"""The short cuts for sums of products, against the same sums taken term by term."""

import math
from fractions import Fraction
from functools import reduce

import pytest
from flint import arb, ctx, fmpq, fmpz
from hypothesis import given
from hypothesis import strategies as st

from verify.arithmetic.balls.numbers import UNKNOWN, Surd, add, dot, multiply
from verify.arithmetic.precise import context, sum_of_products

NUMBERS = [fmpq(0), fmpq(-2, 3), fmpq(7), arb(0), arb(0.1, 1e-9), arb(-3), UNKNOWN, math.inf, Surd(fmpq(1), fmpz(2))]


def factors(numbers):
    return st.lists(st.tuples(numbers, numbers), min_size=1, max_size=4).map(lambda pairs: sum(pairs, ()))


@given(st.one_of(factors(st.integers(0, last).map(lambda k: NUMBERS[k])) for last in (2, 5, 6, 8)))
def test_balls_lose_neither_the_truth_nor_exactness(numbers):
    with ctx.workprec(128):
        found, expected = dot(*numbers), reduce(add, map(multiply, numbers[::2], numbers[1::2]))
    if type(expected) is arb and expected is not UNKNOWN and expected != 0:
        assert found.overlaps(expected)
        assert found.rad() < 1.01 * expected.rad() + 1e-35
    else:
        assert found is expected or found == expected or (math.isnan(found) and math.isnan(expected))


@given(factors(st.floats(-1e6, 1e6) | st.floats(allow_nan=False, allow_infinity=False)))
def test_mpmath_is_right_to_its_precision_at_any_scale(numbers):
    precise = context(100)
    terms = [Fraction(x) * Fraction(y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    error = sum_of_products(precise, list(map(precise.exactly, numbers))) - precise.exactly(sum(terms))
    assert abs(error) <= precise.exactly(sum(map(abs, terms)) / 2**96)


@pytest.mark.parametrize(
    "numbers", [(1, 2, math.inf, -1), (0, math.inf, 1, 1), (math.inf, 1, 1, -math.inf), (1, 1, 0, math.nan)]
)
def test_mpmath_treats_what_is_not_finite_as_floats_do(numbers):
    precise, (a, b, c, d) = context(100), numbers
    assert float(sum_of_products(precise, list(map(precise.mpf, numbers)))) == pytest.approx(a * b + c * d, nan_ok=True)
