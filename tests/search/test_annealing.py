"""The local search for discrete inputs reaches optima that are known, and that sampling would not find."""

import numpy as np
import pytest

import verify as v
from verify.backends.tape import Tape
from verify.domains.blocks import Perturbation
from verify.domains.discrete import Choice
from verify.problem import Problem
from verify.search.annealing import anneal
from verify.search.evaluator import Evaluator


@v.claim(A=v.graph(12))
def mantel(A):
    v.assume(v.trace(A @ A @ A) <= 0)
    return A.sum() / 2 <= 100


@v.claim(signs=v.sequence(v.grid(-1, 1, 2), 64))
def hadamard(signs):
    return v.det(v.array(signs).reshape(8, 8)) <= 5000


@v.claim(P=v.permutation(14))
def displacement(P):
    return abs(P @ np.arange(14) - np.arange(14)).sum() <= 100


@v.claim(parts=v.sequence(v.integer(1, 1000), 8))
def product_of_parts(parts):
    v.assume(sum(parts) <= 800)
    return sum(map(v.log, parts)) <= 100


@v.claim(A=v.graph(8), x=v.simplex(8))
def motzkin_straus(A, x):
    return x @ A @ x <= 1


@pytest.mark.parametrize(
    ("claim", "optimum", "tolerance"),
    [
        (mantel, 36, 0),
        (hadamard, 4096, 1e-9),
        (displacement, 98, 0),
        (product_of_parts, 8 * np.log(100), 1e-4),
        (motzkin_straus, 7 / 8, 1e-3),
    ],
)
@np.errstate(all="ignore")
def test_it_reaches_the_optimum_within_its_allowance(claim, optimum, tolerance):
    problem = Problem.of(claim.parts[0], {})
    evaluator = Evaluator(problem, tape := Tape(problem.guide), 40_000)
    anneal(evaluator, np.random.default_rng(0))
    *_, lhs, _ = tape(np.array(evaluator.closest.point)[:, None])
    assert lhs[0] == pytest.approx(optimum, rel=tolerance)
    assert 0 <= evaluator.remaining < 1000


@pytest.mark.parametrize("size", [2, 3, 50])
def test_a_digit_always_moves_to_another_of_its_values(size):
    rng = np.random.default_rng(0)
    x = rng.integers(size, size=(1, 1, 1, 500)).astype(float)
    how = Perturbation(np.ones(x.shape, bool), 10 ** rng.uniform(-3, 0, (1, 500)), np.zeros_like(x))
    moved = Choice(size).perturbed(x, how, rng)
    assert (moved != x).all()
    assert np.isin(moved, range(size)).all()


@pytest.mark.parametrize("high", [10**6, 10**9, np.inf])
def test_the_smallest_integers_are_all_tried_before_a_claim_survives(high):
    @v.claim(n=v.integer(0, high), m=v.integer(1, high))
    def pell(n, m):
        return abs(n**2 - 19 * m**2 - 1) >= 1

    result = v.check(pell, samples=30_000, strategy="uniform", seed=0, jobs=1)
    assert result.simplest.inputs == {"n": "170", "m": "39"}
