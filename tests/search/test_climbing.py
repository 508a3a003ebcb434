"""The parts of an ascent, each against an oracle, and the kinds of claim that only an ascent refutes."""

import itertools
import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from scipy.optimize import rosen, rosen_der

import verify as v
from verify.backends.tape import Tape
from verify.primitives.record import Form
from verify.problem import Problem
from verify.programs.program import Program
from verify.search.constrained import unconstrained
from verify.search.evaluator import Evaluator
from verify.search.merit import Penalty
from verify.search.objective import Objective
from verify.search.pieces import pieces
from verify.search.plain import draw_plain
from verify.search.projection import projected
from verify.search.quasi_newton import State


def maximised(function, start, units=1.0, low=-np.inf, high=np.inf, steps=400):
    points = np.array(start, float)[:, None]
    units, low, high = (np.array(x, float).reshape(-1, 1) for x in (units, low, high))
    state = State.at(points, units, (low, high), 8)
    for _ in range(steps):
        value, gradient = function(points[:, 0])
        state.advance(np.arange(1), points, np.array([value]), np.array(gradient, float)[:, None])
    return state.points[0]


def valley(x):
    return -rosen(x), -rosen_der(x)


def test_quasi_newton_follows_rosenbrocks_valley():
    assert maximised(valley, [-1.2, 1, -1.2, 1, 0.5]) == pytest.approx(np.ones(5), abs=1e-6)


def test_quasi_newton_stops_at_a_bound_and_holds_what_has_no_unit():
    assert maximised(valley, [0, 0], high=[0.5, 9]) == pytest.approx([0.5, 0.25], abs=1e-6)
    assert maximised(valley, [0.3, 2], units=[0, 1]) == pytest.approx([0.3, 0.09], abs=1e-6)


def test_quasi_newton_follows_a_kink():
    def ridge(x):
        side = np.sign(x[1] - x[0] ** 2)
        return -abs(x[1] - x[0] ** 2) - (x[0] - 1) ** 2, [2 * x[0] * side - 2 * (x[0] - 1), -side]

    assert maximised(ridge, [-1, 0.3]) == pytest.approx([1, 1], abs=1e-3)


def evaluator_of(claim):
    problem = Problem.of(claim.parts[0], {})
    return Evaluator(problem, Tape(problem.guide), 10**9)


def samples(evaluator, count=8):
    return draw_plain(evaluator.problem, np.random.default_rng(0), count)


@pytest.mark.parametrize(
    ("side", "count"),
    [
        (lambda A: abs(A).max(), 12),
        (lambda A: 2 * v.eigvalsh(A)[-1] - A[0, 0], 3),
        (lambda A: A[0, 1] - v.eigvalsh(A)[0], 3),
        (lambda A: v.exp(-v.diag(A).min()), 3),
        (lambda A: A[0, 0] * v.diag(A).max(), 1),  # the factor may be negative
        (lambda A: v.eigvalsh(A)[1], 1),
    ],
)
def test_a_side_is_the_largest_of_its_pieces(side, count):
    evaluator = evaluator_of(v.claim(A=v.symmetric(3))(lambda A: side(A) <= 1))
    program, points = evaluator.problem.approximate, samples(evaluator, 64)
    found = Tape(Program.of(pieces(program.nodes()[program.outputs[-2]]), Form.APPROXIMATE))(points)
    assert len(np.unique(found, axis=0)) == count
    assert found.max(axis=0) == pytest.approx(evaluator.read(points).lhs)


def constrained(A, x, y):
    v.assume(x @ x == 1)
    v.assume(v.trace(A) <= 3 * x[0] ** 2 + 1)
    return x @ A @ y <= 50 + v.trace(v.expm(A)) + y @ y


@pytest.mark.parametrize(
    "changes", [{}, {"unit": 1.0}, {"unit": 1.0, "on_spheres": True}, {"penalty": Penalty(30, 0.02, is_local=True)}]
)
def test_gradients_agree_with_differences(changes):
    evaluator = evaluator_of(v.claim(A=v.psd(2), x=v.vector(2), y=v.vector(2))(constrained))
    objective = replace(Objective(evaluator, evaluator.problem.space.bounds, penalty=Penalty(3, 0.02)), **changes)
    points = samples(evaluator)
    steps = 1e-6 * np.eye(len(points))[:, :, None]
    rises = [objective.with_gradients(points + h)[0] - objective.with_gradients(points - h)[0] for h in steps]
    assert objective.with_gradients(points)[1] == pytest.approx(np.array(rises) / 2e-6, rel=1e-4, abs=1e-7)


def test_a_projection_meets_the_equation_and_moves_only_what_it_has_to():
    evaluator = evaluator_of(v.claim(A=v.psd(2), x=v.vector(2), y=v.vector(2))(constrained))
    before = samples(evaluator)
    after, others = projected(evaluator, before), unconstrained(evaluator.problem)
    assert np.flatnonzero(others).tolist() == [6, 7]
    assert (after[4:6] ** 2).sum(axis=0) == pytest.approx(1, abs=1e-12)
    assert (after[others] == before[others]).all()


def proximal_point(share):
    """Eight proximal steps of length 1 end within 1/32 of the minimum, and that is tight (Taylor and others, 2017)."""

    @v.claim(start=v.unit_vector(4), g=v.sequence(v.ball(4), 8), f=v.sequence(v.real(0, 1), 8))
    def rate(start, g, f):
        x, visited = start, [(0 * start, 0 * start, 0)]
        for gradient, value in zip(g, f, strict=True):
            x = x - gradient
            visited.append((x, gradient, value))
        for (xi, _, fi), (xj, gj, fj) in itertools.permutations(visited, 2):
            v.assume(fi >= fj + gj @ (xi - xj))
        return f[-1] <= share / 32

    return rate


def hardy(constant):
    @v.claim(a=v.sequence(v.real(0, math.inf), 150))
    def inequality(a):
        a = v.array(a)
        return ((a.cumsum() / np.arange(1, 151)) ** 2).sum() <= constant * (a @ a)

    return inequality


CESARO = np.linalg.norm(np.tri(150) / np.arange(1, 151)[:, None], 2) ** 2
TIGHT = {
    "thin hypotheses": proximal_point,
    "many parameters": lambda share: hardy(share * Fraction(CESARO).limit_denominator(10**9)),
}


@pytest.mark.parametrize("kind", TIGHT)
def test_a_tight_bound_falls_if_it_is_a_little_too_strong_and_not_otherwise(kind):
    assert v.check(TIGHT[kind](Fraction(999, 1000)), strategy="ascent", seed=0, jobs=1).verdict == "refuted"
    result = v.check(TIGHT[kind](Fraction(1001, 1000)), strategy="ascent", profile="quick", seed=0, jobs=1)
    assert result.verdict == "survived"


def test_a_claim_that_is_too_large_to_differentiate_is_still_searched(monkeypatch):
    monkeypatch.setattr("verify.search.merit._MOST_MEGABYTES", 0)
    claim = v.claim(x=v.vector(2))(lambda x: v.norm(x - v.array([3, -4]) / 7) >= 1e-2)
    assert v.check(claim, strategy="ascent", samples=50_000, seed=0, jobs=1).verdict == "refuted"
