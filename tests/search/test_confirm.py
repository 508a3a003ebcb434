"""The confirmer, on claims whose truth at a point is known."""

import math
from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verify as v
from verify.problem import Problem
from verify.search.confirm import Confirmer, Outcome


def problem_of(function, **domains):
    return Problem.of(v.claim(**domains or {"x": v.real(-10, 10)})(function).parts[0], {})


def judged(function, x=1.0):
    return Confirmer(problem_of(function))(np.array([x]))


def blurred(x):
    """x itself, but balls cannot tell."""
    return v.exp(v.log(x + 1)) - 1


TRUE_AT_ONE = {
    "an exact tie": lambda x: x / 10 + 0.2 <= 0.3,
    "an inexact tie": lambda x: blurred(x) == x,
    "a floor at its jump": lambda x: v.floor(blurred(x)) >= 1,
    "a branch at its jump": lambda x: v.where(blurred(x) < x, 5, 0) <= 1,
    "equal infinities": lambda x: v.log(x - 1) >= -math.inf,
    "a pivot that looks like 0": lambda x: v.det(v.diag([1, 1, 1, 1, v.exp(x * 1e-60) - 1])[::-1]) >= 1e-61,
    "a singular root": lambda x: v.trace(v.sqrtm(v.exp(x) * np.ones((3, 3)))) == v.sqrt(3 * v.exp(x)),
}


@pytest.mark.parametrize("name", TRUE_AT_ONE)
def test_a_true_claim_holds(name):
    assert judged(TRUE_AT_ONE[name]) is Outcome.HOLDS


@pytest.mark.parametrize("exponent", [0, 6, 30, 100, 250])
def test_a_planted_violation_is_found_and_bounded_from_below(exponent):
    size = Fraction(1, 10**exponent)
    witness = judged(lambda x: blurred(x) + size <= x, 0.1)
    assert size * Fraction(999, 1000) < Fraction(witness.violation) <= size
    assert witness.inputs == {"x": "1/10"}
    assert witness.presumes == []
    assert judged(lambda x: blurred(x) - size <= x, 0.1) is Outcome.HOLDS


def test_an_exact_violation_may_be_of_any_size():
    assert judged(lambda x: x + Fraction(1, 10**2000) <= x).violation == "1e-2000"
    assert Decimal("9e4999") < Decimal(judged(lambda x: x * 10**5000 <= 0).violation) <= Decimal("1e5000")
    assert judged(lambda x: v.log(x - 1) >= 0).violation == "inf"


def assuming(test, statement):
    v.assume(test)
    return statement


OUTSIDE_AT_ONE = {
    "a zero divisor": lambda x: 1 / (x - 1) <= 0,
    "a negative root": lambda x: v.sqrt(-x * 1e-300) >= 1,
    "a negative root behind an undecided branch": lambda x: v.sqrt(v.where(blurred(x) == x, -1, 1)) >= 5,
    "a hypothesis that fails": lambda x: assuming(x < 1, x <= 0),
    "a hypothesis that is undefined": lambda x: assuming(v.log(-x) < 1, x <= 0),
}


@pytest.mark.parametrize("name", OUTSIDE_AT_ONE)
def test_a_point_outside_is_neither_a_witness_nor_a_pass(name):
    assert judged(OUTSIDE_AT_ONE[name]) is Outcome.OUTSIDE


def test_a_hypothesis_that_balls_cannot_decide_admits_no_witness():
    assert isinstance(judged(lambda x: assuming(blurred(x) < x, x <= 0)), Outcome)


@pytest.mark.parametrize("point", [[0.0, 0.0], [np.nan, 1.0], [np.inf, 1.0]])
def test_degenerate_parameters_are_no_witness(point):
    assert Confirmer(problem_of(lambda u: v.norm(u) >= 2, u=v.unit_vector(2)))(np.array(point)) is Outcome.OUTSIDE


def test_a_likely_violation_beyond_balls_is_undecided():
    assert judged(lambda x: v.exp(v.exp(v.exp(10 * x))) <= 0) is Outcome.UNDECIDED


def test_a_presumption_is_stated_only_where_it_is_made():
    confirmer = Confirmer(problem_of(lambda x: v.sqrt(blurred(x) - 1) >= 5))
    assert [bool(confirmer(np.array([x])).presumes) for x in (1.0, 2.0, 1.0)] == [True, False, True]


def test_a_witness_can_be_checked_from_its_text():
    problem = problem_of(lambda u: u[0] * u[1] <= 0.25, u=v.unit_vector(2))
    witness = Confirmer(problem)(np.array([1.0, 2.0]))
    a, b = witness.values()["u"]
    assert (a * a + b * b, a * b) == (1, Fraction(2, 5))
    assert (witness.lhs, witness.rhs, witness.violation) == ("0.4", "0.25", "0.15")


def test_gap_bounds_enclose_the_gap():
    low, high = Confirmer(problem_of(lambda x: v.exp(x) <= 0)).gap_bounds(np.array([1.0]))
    with mpmath.workdps(80):
        assert low < +mpmath.e < high < low + 1e-35


PAIRS = {"A": v.psd(3), "B": v.psd(3)}
THEOREMS = {
    "Golden-Thompson": lambda A, B: v.trace(v.expm(A + B)) <= v.trace(v.expm(A) @ v.expm(B)),
    "the root is monotone": lambda A, B: v.loewner_le(v.sqrtm(A), v.sqrtm(A + B)),
    "Klein": lambda A, B: v.relative_entropy(A, B) >= v.trace(A - B),
    "fidelity is symmetric": lambda A, B: v.fidelity(A, B) == v.fidelity(B, A),
    "det is multiplicative": lambda A, B: v.det(A @ (v.expm(B) - v.eye(3))) == v.det(A) * v.det(v.expm(B) - v.eye(3)),
}
PROBLEMS = {name: problem_of(function, **PAIRS) for name, function in THEOREMS.items()}


@given(st.sampled_from(sorted(THEOREMS)), st.data())
def test_no_theorem_is_refuted_on_singular_or_graded_inputs(name, data):
    entries, problem = st.sampled_from([0, 0, 0, 1, -1, 0.5, 1e-10, 1e-30]), PROBLEMS[name]
    point = data.draw(st.lists(entries, min_size=problem.space.count, max_size=problem.space.count))
    assert isinstance(Confirmer(problem)(np.array(point, float)), Outcome)


def chebyshev(x, degree):
    previous, current = 1, x
    for _ in range(degree - 1):
        previous, current = current, 2 * x * current - previous
    return current


def test_a_ball_that_is_wide_at_the_usual_precisions_is_narrowed():
    witness = judged(lambda x: chebyshev(blurred(x), 1200) <= -1, 0.7)
    assert float(witness.lhs) == pytest.approx(math.cos(1200 * math.acos(0.7)), abs=1e-9)
    assert judged(lambda x: v.log(1 + v.exp(-775 * x)) * v.exp(775 * x) <= 0.5).lhs == "1"
    assert judged(lambda x: v.log(1 + v.exp(-775 * x)) * v.exp(775 * x) <= 1) is Outcome.HOLDS


def test_a_ball_that_stays_wide_is_no_tie():
    assert judged(lambda x: v.log(1 + v.exp(-20_000 * x)) * v.exp(20_000 * x) <= 0.5) is Outcome.UNDECIDED


def test_a_datum_that_decides_is_told_from_one_that_does_not():
    assert judged(lambda x: v.log(2 * x) <= 0.6931471805599453) is Outcome.DEPENDS_ON_DATA
    assert judged(lambda x: v.log(2 * x) >= 0.6931471805599453) is Outcome.DEPENDS_ON_DATA
    assert judged(lambda x: (x + 1) * 0.6931471805599453 <= 0.6931471805599453 * x * 2) is Outcome.HOLDS


@pytest.mark.parametrize(
    "function", [lambda x: v.exp(x) <= 1 + x + x * x / 2, lambda x: 1 + x / 3 + x**40 <= 1 + x / 3]
)
def test_the_sides_of_a_witness_have_enough_digits_to_differ(function):
    witness = judged(function, 1e-8)
    assert abs((Fraction(witness.lhs) - Fraction(witness.rhs)) / Fraction(witness.violation) - 1) < 0.01
