"""Wide floats against mpmath."""

from fractions import Fraction

import mpmath
import numpy as np
import pytest

import verify as v
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.primitives.record import Form
from verify.programs.program import Program


def both_ways(formula):
    program = Program.of(formula.nodes(), Form.APPROXIMATE)
    with mpmath.workprec(200):
        wide = [mpmath.mpf(x.numerator) / x.denominator for x in Tape(program, wide=True).constants()]
        return [abs(a - b) / max(1, abs(b)) for a, b in zip(wide, in_mpmath(program, 200)(), strict=True)]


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
    assert Tape(Program.of(formula.nodes(), Form.APPROXIMATE), wide=True).constants() == [1, 0, 0]
