"""The online learners: bad input, long runs, and the projection."""

import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import scipy.optimize

import conjectures.preconditioning as suite
import verify as v
from conjectures.preconditioning import projection

BOUNDED = [
    (suite.FullAdaGrad(1), [0.6, 0.8]),
    (suite.DiagonalAdaGrad(1), [0.6, 0.8]),
    (suite.KTBettor(), [0.6, 0.8]),
    (suite.FullMatrixBettor(), [0.6, 0.8]),
    (suite.DiagonalBettor(), [1, -1]),
    (suite.RecursiveOptimizer(), [0.5, -0.5]),
    (suite.OracleBettor([1, 1], 4), [0.5, 0.5]),
    (suite.ConstantBettor([1, 0]), [-0.5, 9]),
]
UNBOUNDED = [
    suite.GradientDescent(Fraction(1, 2)),
    suite.OracleGradientDescent([1, 2], 3),
    suite.AdaptiveGradientDescent(2),
    suite.OraclePreconditioner([1, 2], 3),
]
ALL = [*UNBOUNDED, *(algorithm for algorithm, _ in BOUNDED)]


def name(x):
    return type(x).__name__


def snapshot(learner):
    return learner.rounds, learner.predict().tolist(), learner.average.tolist(), [x.tolist() for x in learner.state]


def started(algorithm):
    learner = algorithm.online(2)
    learner.update([0.25, -0.125])
    return learner


@pytest.mark.parametrize("algorithm", ALL, ids=name)
def test_a_bad_gradient_is_refused_and_changes_nothing(algorithm):
    learner = started(algorithm)
    before = snapshot(learner)
    for bad in ([math.nan, 0], [0, math.inf], [0.1], [[0.1, 0.1]], 0.1, [0.1j, 0], ["0", "0"], [0, [0]], [None, 0]):
        with pytest.raises(v.UsageError, match="a gradient must"):
            learner.update(bad)
    assert snapshot(learner) == before


@pytest.mark.parametrize(("algorithm", "longest"), BOUNDED, ids=name)
def test_the_norm_bound_is_sharp(algorithm, longest):
    learner, beyond = started(algorithm), np.multiply(longest, 1 + 1e-9)
    before = snapshot(learner)
    with pytest.raises(v.UsageError, match="must be at most"):
        learner.update(beyond)
    with pytest.raises(v.UsageError, match="must be at most"):
        suite.play(algorithm, [beyond])
    assert snapshot(learner) == before
    learner.update(longest)
    assert learner.rounds == 2


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: suite.GradientDescent(0), "eta must be a positive number"),
        (lambda: suite.FullAdaGrad([1, 2]), "eta must be a positive number"),
        (lambda: suite.DiagonalAdaGrad("1"), "eta must be made of real numbers"),
        (lambda: suite.AdaptiveGradientDescent(math.nan), "D must be finite"),
        (lambda: suite.OracleGradientDescent([1], -1), "G must be a positive number or 0"),
        (lambda: suite.OracleBettor([1], 0), "V must be a positive number"),
        (lambda: suite.OraclePreconditioner([1], 1).online(2), "u must be a vector of length 2"),
        (lambda: suite.KTBettor(eps=-1), "eps must be a positive number"),
        (lambda: suite.RecursiveOptimizer(delta=0), "delta must be a positive number"),
        (lambda: suite.DiagonalBettor(c=-1), "c must be a positive number"),
        (lambda: suite.KTBettor().online(0), "d must be a whole number"),
        (lambda: suite.KTBettor().online(2).average, "no average before"),
        (lambda: suite.GradientDescent(1).online(2).log_wealth, "is no bettor"),
        (lambda: suite.play(suite.KTBettor(), [0.5, 0.5]), "a row for each round"),
        (lambda: suite.play(suite.KTBettor(), [[math.nan]]), "must be finite"),
        (lambda: suite.play(suite.DiagonalBettor(), [[1]]).fractions, "bets no single fraction"),
        (lambda: suite.regret(suite.KTBettor(), [[1]], [1, 2]), "u must be a vector of length 1"),
    ],
)
def test_wrong_use(make, complaint):
    with pytest.raises(v.UsageError, match=complaint):
        make()


@pytest.mark.parametrize("algorithm", [suite.OracleGradientDescent([1, 2], 0), suite.OraclePreconditioner([1, 2], 0)])
def test_an_oracle_with_nothing_to_learn_stays_at_0(algorithm):
    assert not started(algorithm).predict().any()


def test_a_learner_shares_no_array_with_its_caller():
    bet, g = np.array([0.25, 0.25]), np.array([0.5, 0.5])
    learner = suite.ConstantBettor(bet).online(2)
    learner.update(g)
    before = snapshot(learner)
    for x in (bet, g, learner.predict(), learner.average, *learner.state):
        x[...] = 7
    assert snapshot(learner) == before


@pytest.mark.parametrize(
    ("algorithm", "growth"), [(suite.KTBettor(), 2), (suite.DiagonalBettor(), 1.5), (suite.RecursiveOptimizer(), 1.5)]
)
def test_a_fortune_beyond_floats_is_reported_and_still_counted(algorithm, growth):
    learner = algorithm.online(1)
    for _ in range(2000):
        learner.update([-1])
    assert 710 < learner.log_wealth < 2000 * math.log(2)
    with pytest.raises(OverflowError, match="beyond the range of floats"):
        learner.predict()
    with pytest.raises(OverflowError, match="beyond the range of floats"):
        _ = learner.average
    before = learner.log_wealth
    learner.update([-1])
    assert learner.log_wealth - before == pytest.approx(math.log(growth), abs=1e-3)


def test_a_state_that_would_overflow_is_refused():
    learner = started(suite.AdaptiveGradientDescent(1))
    before = snapshot(learner)
    with pytest.raises(OverflowError):
        learner.update([1e200, 0])
    assert snapshot(learner) == before


def test_the_recursive_optimizer_keeps_4d_plus_1_numbers():
    learner = suite.RecursiveOptimizer().online(10**5)
    learner.update(np.full(10**5, 1e-5))
    assert sum(x.size for x in learner.state) == 4 * 10**5 + 1


def test_the_average_leaves_out_the_point_not_yet_played():
    learner = suite.GradientDescent(1).online(1)
    assert suite.online_to_batch(learner, lambda w: [-1], 3).tolist() == [1]
    assert float(suite.play(suite.GradientDescent(1), [[-1]] * 3).average) == 1


def test_online_to_batch_finds_a_median():
    rng, centre = np.random.default_rng(0), np.array([3, -2])
    learner = suite.RecursiveOptimizer().online(2)
    found = suite.online_to_batch(learner, lambda w: np.sign(w - centre - rng.normal(size=2)) / 2, 3000)
    assert found == pytest.approx(centre, abs=0.3)


@pytest.mark.parametrize("condition", [1, 1e3, 1e8])
def test_the_projection_beside_a_bracketing_root_finder(condition):
    rng, values = np.random.default_rng(0), np.geomspace(1, condition, 4)
    for _ in range(20):
        p = rng.normal(size=4)
        p *= rng.choice([0.500001, 0.6, 2]) / np.linalg.norm(p[rng.integers(3) :])
        mu = scipy.optimize.brentq(
            lambda mu, p=p: np.linalg.norm(values * p / (values + mu)) - 0.5, 0, 1e12, xtol=1e-15
        )
        Q = np.linalg.qr(rng.normal(size=(4, 4))).Q
        found = projection.project(v.eager, Q * values @ Q.T, Q @ p)
        assert found == pytest.approx(Q @ (values * p / (values + mu)), abs=1e-13 * condition)


@pytest.mark.parametrize("steps", [0, 1, 2, 3])
def test_balls_hold_the_exact_projection_however_few_the_steps(steps, monkeypatch):
    monkeypatch.setattr(projection, "TRACED_STEPS", steps)
    mu = mpmath.findroot(lambda mu: mpmath.hypot(0.3 / (1 + mu), 1.5 / (3 + mu)) - 0.5, 0.3)
    truth = float(0.3 / (1 + mu))

    def first_entry():
        return projection.project(v, v.diag([1, 3]), v.array([0.3, 0.5]))[0]

    assert abs(v.evaluate(first_entry(), arithmetic="float") - truth) > 1e-13
    ball = v.evaluate(first_entry(), arithmetic="ball")
    assert ball.contains(truth)
    assert ball.rad() < 0.5 * 10.0**-steps
