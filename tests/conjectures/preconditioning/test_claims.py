"""What the search has to find in the slides' claims. Their default verdicts are tests of their own (-m conjecture)."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

import conjectures.preconditioning as suite
import verify as v
from conjectures.preconditioning import bounds, claims
from conjectures.preconditioning.claims.common import L2

ALL = {name: x for name, x in vars(claims).items() if isinstance(x, v.Claim)}


def quickly(claim, **options):
    return v.check(claim, **{"profile": "quick", "seed": 0, "jobs": 1, **options})


@pytest.mark.parametrize("name", [name for name in ALL if name.endswith("_as_printed")])
def test_the_quick_profile_refutes_what_is_false_as_printed(name):
    result = quickly(ALL[name], seed=1)
    assert result.verdict == "refuted"
    assert not result.simplest.presumes


@pytest.mark.parametrize("name", [name for name, claim in ALL.items() if claim.expect == "proved"])
def test_the_quick_profile_has_time_for_every_proof(name):
    assert quickly(ALL[name]).verdict == "proved"


@pytest.mark.parametrize("name", ["preconditioned_bound", "oracle_bettor_bound", "regret_from_inner_regret"])
def test_plain_samples_meet_a_conditional_bounds_hypothesis(name):
    for case in quickly(ALL[name], strategy="uniform", samples=10**4).cases:
        assert 0.005 < 1 - case.excluded / case.evaluations < 0.95


@pytest.mark.parametrize(
    ("name", "inputs", "lhs", "rhs"),
    [
        ("descent_bound_as_printed", {"g": [[1], [-1]], "u": [0], "eta": 1}, 1, 0),
        ("full_matrix_bound_as_printed", {"g": [[-1]] * 4, "u": [10]}, 37.625, 20),
        ("recursive_bound_as_printed", {"g": [[1], [-1]], "u": [0]}, 2 / 21, 0),
        ("oracle_bettor_bound_as_printed", {"g": [[-1]] * 4, "u": [10]}, 35.9375, 20),
        ("oracle_fraction_as_printed", {"g": [[-1]] * 4, "u": [10]}, 41 - 1.05**4, 1 + 20 * math.log(20)),
        ("preconditioned_bound_as_printed", {"m": "1/8", "T": 256}, 29.185818942751, 2),
        ("gradient_misses_the_minimum", {"k": 10}, (20 / 101) ** 2, (20 / 101) ** 2),
    ],
)
def test_known_inputs(name, inputs, lhs, rhs):
    sides = ALL[name].at(**inputs, arithmetic="mpmath")
    assert sides.meets_hypotheses
    assert [float(sides.lhs), float(sides.rhs)] == pytest.approx([lhs, rhs], 1e-12)


def test_the_logarithms_inequality_fails_further_out():
    [part] = claims.log_is_nearly_linear.parts
    wider = replace(claims.log_is_nearly_linear, parts=(replace(part, domains={"x": v.real(-0.5, 0.7)}),))
    assert quickly(wider).verdict == "refuted"


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("GradientDescent", "descent_telescopes"),
        ("OracleGradientDescent", "descent_bound"),
        ("AdaptiveGradientDescent", "adaptive_descent_bound"),
        ("OraclePreconditioner", "ideal_bound"),
        ("FullAdaGrad", "full_adagrad_bound"),
        ("DiagonalAdaGrad", "diagonal_adagrad_bound"),
        ("OracleBettor", "oracle_bettor_bound"),
        ("KTBettor", "bettors_keep_their_books"),
        ("FullMatrixBettor", "newton_inner_regret"),
        ("DiagonalBettor", "diagonal_fraction_regret"),
        ("RecursiveOptimizer", "bettors_keep_their_books"),
    ],
)
def test_a_learner_with_the_wrong_sign_is_refuted(kind, name, monkeypatch):
    right = getattr(suite, kind).step
    monkeypatch.setattr(getattr(suite, kind), "step", lambda self, xp, state, g: right(self, xp, state, -g))
    assert quickly(ALL[name]).verdict == "refuted"


@pytest.mark.parametrize(("kind", "name"), [("KTBettor", "kt_wealth"), ("RecursiveOptimizer", "preconditioned_bound")])
def test_a_bettor_that_learns_the_wrong_way_is_refuted(kind, name, monkeypatch):
    right = getattr(suite, kind).learn
    monkeypatch.setattr(getattr(suite, kind), "learn", lambda self, xp, memory, g, z: right(self, xp, memory, -g, -z))
    assert quickly(ALL[name]).verdict == "refuted"


def test_a_fortune_won_and_lost_raises_no_false_alarm():
    """Summed in floats, the losses of KT show violations of R(0) ≤ 1 that are only cancellation."""
    formula = v.batched(lambda g: suite.regret(suite.KTBettor(), g, [0]), (200, 1))
    sequences = [np.repeat([[-m], [m]], 100, 0) for m in np.linspace(0.995, 1, 16)]
    naive = []
    for g in sequences:
        learner, total = suite.KTBettor().online(1), 0
        for row in g:
            total += row @ learner.predict()
            learner.update(row)
        naive.append(total)
    assert max(naive) > 1000
    assert 0 < formula(sequences).min() <= formula(sequences).max() < 1

    @v.claim(m=v.real(0.9, 1), u=v.vector(1), effort=0.05)
    def rise_and_fall(m, u):
        g = m * np.repeat([[-1], [1]], 100, 0)
        return suite.regret(suite.KTBettor(), g, u) <= bounds.kt(g, u, 1)

    [case] = quickly(rise_and_fall).cases
    assert (case.verdict, case.alarms) == ("survived", 0)


def test_a_rough_root_refutes_nothing(monkeypatch):
    """One Newton step leaves the fraction outside the ball, which the exact projection never is."""

    def fraction_is_at_most(radius):
        claim = v.claim(g=L2, d=2, T=2, effort=0.05)
        return claim(lambda g: v.norm(suite.play(suite.FullMatrixBettor(), g).fractions[-1]) <= radius)

    assert quickly(fraction_is_at_most(Fraction(499_999, 10**6))).verdict == "refuted"
    monkeypatch.setattr(suite.projection, "TRACED_STEPS", 1)
    [case] = quickly(fraction_is_at_most(0.5)).cases
    assert case.alarms
    assert case.verdict != "refuted"
