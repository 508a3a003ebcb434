"""What the search has to find in the slides' claims. Their default verdicts are tests of their own (-m conjecture)."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

import conjectures.preconditioning as suite
import verify as v
from conjectures.preconditioning import bounds, claims
from conjectures.preconditioning.bettors import Bettor
from conjectures.preconditioning.claims import batch, diagonal
from conjectures.preconditioning.claims.common import L2
from conjectures.preconditioning.regret import Game

ALL = {name: x for name, x in vars(claims).items() if isinstance(x, v.Claim)}


def quickly(claim, **options):
    return v.check(claim, **{"profile": "quick", "seed": 0, "jobs": 1, **options})


@pytest.mark.parametrize("name", [name for name in ALL if name.endswith("_as_printed")])
def test_the_quick_profile_refutes_what_is_false_as_printed(name):
    result = quickly(ALL[name], seed=1)
    assert result.verdict == "refuted"
    assert not result.simplest.presumes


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


FAULTS = {
    "steps the wrong way": ("step", lambda right: lambda self, xp, state, g: right(self, xp, state, -g)),
    "never moves": ("step", lambda _: lambda self, xp, state, g: state),
    "never bets": ("learn", lambda _: lambda self, xp, memory, g, z: memory),
    "learns the wrong way": ("learn", lambda right: lambda self, xp, memory, g, z: right(self, xp, memory, -g, -z)),
    "overrates gradients": ("learn", lambda right: lambda self, xp, memory, g, z: right(self, xp, memory, g, 3 * z)),
    "has the wrong sign": ("inner_regret", lambda right: lambda self, fraction: -right(self, fraction)),
    "follows wrong gradients": ("optimise", lambda right: lambda learner, x, y, errors: right(learner, -x, y, errors)),
    "drops every gradient": ("kept_gradient", lambda _: lambda xp, q, x, c: 0),
}
BROKEN = [
    ("online_to_batch", batch, "follows wrong gradients"),  # it holds for any learner
    ("descent_telescopes", suite.GradientDescent, "steps the wrong way"),
    ("descent_bound", suite.OracleGradientDescent, "never moves"),
    ("adaptive_descent_bound", suite.AdaptiveGradientDescent, "steps the wrong way"),
    ("ideal_bound", suite.OraclePreconditioner, "never moves"),
    ("full_adagrad_bound", suite.FullAdaGrad, "steps the wrong way"),
    ("diagonal_adagrad_bound", suite.DiagonalAdaGrad, "steps the wrong way"),
    ("full_matrix_bound", suite.FullMatrixBettor, "never bets"),
    ("newton_inner_regret", suite.FullMatrixBettor, "never bets"),
    ("newton_determinant", suite.FullMatrixBettor, "overrates gradients"),
    ("recursive_bound", suite.RecursiveOptimizer, "learns the wrong way"),
    ("recursive_wealth", suite.RecursiveOptimizer, "never bets"),
    ("preconditioned_bound", suite.RecursiveOptimizer, "never bets"),
    ("inner_regret", suite.RecursiveOptimizer, "never bets"),
    ("wealth_multiplies", Bettor, "steps the wrong way"),
    ("bettors_keep_their_books", Bettor, "steps the wrong way"),
    ("bettors_keep_their_books", suite.DiagonalBettor, "steps the wrong way"),
    ("oracle_bettor_bound", suite.OracleBettor, "steps the wrong way"),
    ("inner_regret_is_lost_growth", Bettor, "steps the wrong way"),
    ("inner_loss_is_convex", Game, "has the wrong sign"),  # it holds for any fractions
    ("regret_from_inner_regret", Bettor, "steps the wrong way"),
    ("kt_wealth", suite.KTBettor, "never bets"),
    ("kt_wealth_on_coins", suite.KTBettor, "never bets"),
    ("kt_bound", suite.KTBettor, "never bets"),
    ("kt_quoted_bound", suite.KTBettor, "never bets"),
    ("diagonal_bound", suite.DiagonalBettor, "never moves"),
    ("diagonal_wealth", suite.DiagonalBettor, "never moves"),
    ("diagonal_fraction_regret", suite.DiagonalBettor, "steps the wrong way"),
    ("clipping_costs_nothing", diagonal, "drops every gradient"),
]


@pytest.mark.parametrize(("name", "owner", "fault"), BROKEN)
def test_a_broken_algorithm_is_refuted(name, owner, fault, monkeypatch):
    method, spoil = FAULTS[fault]
    monkeypatch.setattr(owner, method, spoil(getattr(owner, method)))
    assert quickly(ALL[name]).verdict == "refuted"


def test_the_unclipped_bound_is_refuted_too_if_the_learner_always_plays_0(monkeypatch):
    monkeypatch.setattr(suite.DiagonalBettor, "step", lambda self, xp, state, g: state)
    assert quickly(diagonal._unclipped).verdict == "refuted"


GAME = {"g": [[0.25, -0.25], [0.5, 0.375], [-0.375, 0.125], [0.25, -0.25], [0.375, -0.125], [-0.25, 0.25]]}
U, SHARE = {"u": [0.5, -0.25]}, {"share": [0.5, -0.25]}


@pytest.mark.parametrize(
    ("name", "bound", "inputs", "bound_inputs"),
    [
        ("descent_constant", "descent_bound", GAME | U, {}),
        ("adaptive_descent_constant", "adaptive_descent_bound", GAME | SHARE, {"D": 1}),
        ("ideal_constant", "ideal_bound", GAME | U, {}),
        ("full_adagrad_constant", "full_adagrad_bound", GAME | U, {"eta": 1}),
        ("diagonal_adagrad_constant", "diagonal_adagrad_bound", GAME | U, {"eta": 1}),
        ("full_matrix_constant", "full_matrix_bound", GAME | U, {"eps": 1}),
        ("newton_constant", "newton_inner_regret", GAME | SHARE, {}),
        ("recursive_constant", "recursive_bound", GAME | U | {"delta": 2}, {"eps": 1}),
        ("oracle_bettor_constant", "oracle_bettor_bound", GAME | U, {"eps": 1}),
        ("kt_constant", "kt_bound", GAME | U, {"eps": 1}),
        ("kt_quoted_constant", "kt_quoted_bound", GAME | U, {"eps": 1}),
        ("inner_regret_constant", "inner_regret", GAME | SHARE | {"delta": 2}, {}),
        ("diagonal_constant", "diagonal_bound", {"q": GAME["g"]} | U, {"delta": 1}),
    ],
)
def test_a_best_constant_is_of_the_bound_that_it_names(name, bound, inputs, bound_inputs):
    scaled = ALL[name].at(**inputs, C=1, arithmetic="mpmath")
    stated = ALL[bound].at(**inputs, **bound_inputs, arithmetic="mpmath")
    assert [float(scaled.lhs), float(scaled.rhs)] == pytest.approx([float(stated.lhs), float(stated.rhs)], 1e-14)


def test_a_best_constant_against_a_grid():
    """In two rounds KT ends with the wealth 1 + g₁g₂/2."""
    g1, g2, u = np.meshgrid(np.linspace(-1, 1, 21), np.linspace(-1, 1, 21), np.geomspace(0.01, 100, 4001))
    L = np.maximum(1, np.log(2 * u / math.sqrt(2 / (4 * math.pi))))
    ratios = (-(g1 + g2) * u - 1 - g1 * g2 / 2) / (2 * u * np.maximum(np.sqrt(1.5 * L), 2 * L))
    assert float(quickly(claims.kt_constant, T=2).constant.holds_at) == pytest.approx(ratios.max(), 1e-5)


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
