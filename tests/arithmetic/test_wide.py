"""Wide floats against mpmath."""

from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verify as v
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.programs.graph import Node, Op, apply
from verify.programs.program import Program

X, Y = Node(Op.INPUT, (), 0), Node(Op.INPUT, (), 1)
UNARY = [Op.NEGATE, Op.ABS, Op.SQRT, Op.EXP, Op.LOG, Op.XLOGX, Op.LGAMMA, Op.FLOOR]
BINARY = [Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.POWER, Op.MINIMUM, Op.MAXIMUM, Op.LESS, Op.EQUAL]
FRACTIONS = st.fractions(Fraction(1, 50), 20, max_denominator=1000)


def both_ways(formula):
    program = Program.of(list(formula.re.flat), rigorous=False)
    with mpmath.workprec(200):
        wide = [mpmath.mpf(x.numerator) / x.denominator for x in Tape(program, wide=True).constants()]
        return [abs(a - b) / max(1, abs(b)) for a, b in zip(wide, in_mpmath(program, 200)(), strict=True)]


@pytest.mark.parametrize("op", UNARY + BINARY)
@given(FRACTIONS, FRACTIONS)
def test_each_operation_has_about_30_digits(op, x, y):
    operands = [v.sqrt(x).re.item(), v.log(y + 1).re.item()]
    assert max(both_ways(v.Value(Node(op, tuple(operands[: 1 + (op in BINARY)]))))) < 1e-29


@pytest.mark.parametrize("op", UNARY + BINARY)
def test_special_values_are_those_of_plain_floats(op):
    specials = [0, 1, -1, 2.5, 1e-310, 800, -800, np.inf, -np.inf, np.nan]
    points = np.array(np.meshgrid(specials, specials)).reshape(2, -1)
    program = Program.of([apply(op, *(X, Y)[: 1 + (op in BINARY)])], rigorous=False)
    np.testing.assert_allclose(Tape(program, wide=True)(points), Tape(program)(points), rtol=1e-12, atol=1e-320)


@pytest.mark.parametrize("unit", [1, 1j])
@pytest.mark.parametrize("n", [2, 5])
def test_matrix_functions_of_singular_matrices_have_about_30_digits(n, unit):
    real, imag = np.random.default_rng(n).integers(-5, 6, (2, n, n - 1))
    G = v.array(real + unit * imag) / v.sqrt(30)
    assert max(both_ways(v.sqrtm(G @ G.H).real)) < 1e-28


def test_lgamma_has_about_30_digits_on_both_sides_of_each_seam():
    seams = v.array([Fraction(k, 2) for k in range(1, 40)] + [10**3, 10**20])
    assert max(both_ways(v.lgamma([seams - Fraction(1, 3 * 10**20), seams]))) < 1e-29


def test_comparisons_see_the_second_half():
    a_little_more = v.exp(v.array(Fraction(1, 10**25)))
    formula = v.array([a_little_more > 1, a_little_more == 1, v.floor(2 - a_little_more)])
    assert Tape(Program.of(list(formula.re), rigorous=False), wide=True).constants() == [1, 0, 0]
