"""Exact and infinite bounds, and whole numbers."""

import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import sympy

import verify as v
from verify.problem import Problem
from verify.search.aimed import draw_aimed
from verify.search.confirm import Confirmer


def problem_of(domain):
    return Problem.of(v.claim(x=domain)(lambda x: v.array(1) <= 0).parts[0], {})


@pytest.mark.parametrize("bound", [v.pi / 2, sympy.pi / 2])
def test_a_proof_covers_an_exact_range_and_names_an_input_inside(bound):
    problem = problem_of(v.real(-bound, bound))
    [(low, high)] = problem.goal.ranges
    inside = [problem.space.variables_at(np.array([x]))[0] for x in (-9.0, 9.0)]
    with mpmath.workdps(40):
        true = Fraction(str(mpmath.pi / 2))
    assert low < -true < inside[0] < inside[1] < true < high < true + Fraction(1, 10**13)


def test_an_exact_end_is_reached_and_not_passed():
    claim = v.claim(x=v.real(0, v.sqrt(2)))(lambda x: v.where(x * x >= 2, 1, 0) <= 0)
    problem = Problem.of(claim.parts[0], {})
    assert Confirmer(problem)(problem.space.limits[1][:, 0]).inputs == {"x": "sqrt(2)"}
    assert v.check(v.claim(x=v.real(0, v.pi))(lambda x: v.sin(x) >= 0), samples=500, jobs=1).verdict == "proved"


def test_a_range_with_no_lower_bound_has_a_goal_and_is_searched():
    for domain in (v.real(), v.real(-math.inf, v.pi)):
        claim = v.claim(x=domain)(lambda x: x >= -1000)
        assert Problem.of(claim.parts[0], {}).goal.ranges[0].low is None
        assert v.check(claim, samples=2000, jobs=1).simplest.values()["x"] < -1000


def test_bounds_are_described_by_their_formulas():
    assert str(v.real(-v.sqrt(2), (1 + v.pi) / 2)) == "real(-sqrt(2), (1 + pi)/2)"
    assert str(v.real(-sympy.oo, v.array(1) / 2)) == "real(-inf, 1/2)"


@pytest.mark.parametrize(
    "make",
    [
        lambda: v.real(v.pi, 3),
        lambda: v.real(0, v.array([1, 2])),
        lambda: v.real(0, v.log(-1)),
        lambda: v.real(0, sympy.Symbol("x")),
        lambda: v.integer(0.5, 3),
        lambda: v.integer(3, 2),
        lambda: v.integer(0, "n"),
    ],
)
def test_bad_bounds_are_refused(make):
    with pytest.raises(v.UsageError):
        make()


@pytest.mark.parametrize(("lo", "hi"), [(-2, 5), (-5, 2), (-3, 3), (2, 6), (-6, -2), (4, 4)])
def test_an_enumeration_meets_each_integer_once_from_the_smallest(lo, hi):
    domain = v.integer(lo, hi)
    problem = problem_of(domain)
    confirm = Confirmer(problem)
    found = [int(confirm(np.array([k], float)).inputs["x"]) for k in range(problem.space.population)]
    assert found == sorted(range(lo, hi + 1), key=lambda k: (abs(k), -k))
    assert [domain.parameters_of(np.array(k, complex))[0] for k in found] == list(range(len(found)))


def test_vast_integers_are_exact_and_the_far_end_is_reached():
    assert Confirmer(problem_of(v.integer(1, math.inf)))(np.array([1e40])).inputs["x"] == "1e+40 + 1"
    problem, rng = problem_of(v.integer(0, 10**30 + 7)), np.random.default_rng(0)
    largest = max(draw_aimed(problem, rng, 16).max() for _ in range(30))
    assert Confirmer(problem)(np.array([largest])).inputs["x"] == str(10**30 + 7)


@pytest.mark.parametrize(
    ("domain", "function", "smallest"),
    [
        (v.integer(1, math.inf), lambda n: n * n <= 123_456, "352"),
        (v.integer(), lambda n: n >= -16, "-17"),
        (v.integer(1, 10**9), lambda n: v.where(np.arange(1, 41) <= n, 1, 0).sum() <= 36, "37"),
    ],
)
def test_an_integer_witness_is_the_smallest(domain, function, smallest):
    assert v.check(v.claim(n=domain)(function), samples=2000, jobs=1).simplest.inputs == {"n": smallest}
