"""Online forecasters against the traced formulas, closed forms and fresh decompositions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verify as v
from conjectures.eigenvectors import floored_kt, forecaster, kt, laplace, lsm, online, shtarkov
from conjectures.eigenvectors.rank_one import Eigensystem

SEEDS = st.integers(0, 2**32)


@forecaster
def impatient(counts, rounds_left):
    return counts**2 + rounds_left


@pytest.fixture(params=[1, 10**9], ids=["rank one", "fresh"])
def either_path(request, monkeypatch):
    monkeypatch.setattr(online, "RANK_ONE_FROM", request.param)


def unit(x):
    return x / np.linalg.norm(x, axis=-1, keepdims=True)


def basis(n, seed=0):
    return np.linalg.qr(np.random.default_rng(seed).normal(size=(n, n)))[0]


def lsm_by_hand(total):
    values, vectors = np.linalg.eigh(total)
    values = np.maximum(values, 1e-300)
    weights = (values + 1) * np.exp(values * np.log1p(1 / values))
    return vectors * (weights / weights.sum()) @ vectors.T


@pytest.mark.usefixtures("either_path")
@pytest.mark.parametrize("n", [1, 3])
@pytest.mark.parametrize("rule", [laplace, kt, lsm, shtarkov, floored_kt, impatient], ids=lambda rule: rule.name)
def test_predictions_are_those_of_the_traced_formula(rule, n):
    rng, T = np.random.default_rng(n), 7
    learner, total = rule.online(n, horizon=T), np.zeros((n, n))
    for t in range(T):
        if t != 4:  # a prediction may be skipped
            traced = v.batched(lambda S, left=T - t: rule.prediction(S, left), (n, n))
            np.testing.assert_allclose(learner.predict(), traced(total), atol=1e-12)
        x, y = unit(rng.normal(size=(2, n)))
        mixed = (np.outer(x, x) + np.outer(y, y)) / 2
        learner.update(mixed if t == 2 else x)
        total += mixed if t == 2 else np.outer(x, x)
    assert learner.rounds == T


def test_shtarkov_has_the_minimax_regret_on_a_rotated_classical_sequence():
    n, T = 3, 30
    learner, letters, loss = shtarkov.online(n, horizon=T), np.random.default_rng(0).integers(n, size=T), 0
    for x in basis(n)[letters]:
        loss -= np.log(x @ learner.predict() @ x)
        learner.update(x)
    counts = np.bincount(letters)
    assert loss + counts @ np.log(counts / T) == pytest.approx(3.625659019412863, abs=1e-11)


@pytest.mark.parametrize(("rule", "constant"), [(laplace, 1), (kt, 0.5)])
def test_laplace_and_kt_decompose_nothing(rule, constant, monkeypatch):
    monkeypatch.delattr(np.linalg, "eigh")
    learner, xs = rule.online(200), basis(200)[:3]
    for x in xs:
        learner.update(x)
    expected = (xs.T @ xs + constant * np.eye(200)) / (3 + 200 * constant)
    np.testing.assert_allclose(learner.predict(), expected, atol=1e-16)


@given(SEEDS, st.integers(1, 40), st.integers(-17, 0), st.integers(-17, 0), st.sampled_from([1, 1e5]))
def test_a_rank_one_update_is_an_eigensystem_despite_clusters(seed, n, spread, tilt, scale):
    rng, vectors = np.random.default_rng(seed), basis(n, seed)
    values = scale * np.sort(rng.integers(3, size=n) + 10.0**spread * rng.random(n) * rng.integers(2, size=n))
    x = unit(np.where(rng.random(n) < 0.5, 10.0**tilt, 1) * rng.normal(size=n)) @ vectors
    after = Eigensystem(values, vectors).plus_dyad(x)
    expected = vectors.T * values @ vectors + np.outer(x, x)
    np.testing.assert_allclose(after.vectors @ after.vectors.T, np.eye(n), rtol=0, atol=1e-14)
    np.testing.assert_allclose(after.vectors.T * after.values @ after.vectors, expected, rtol=0, atol=3e-14 * scale)
    np.testing.assert_allclose(after.values, np.linalg.eigvalsh(expected), rtol=0, atol=5e-14 * scale)


def test_large_learners_update_by_rank_one(monkeypatch):
    n = online.RANK_ONE_FROM
    learner, xs = lsm.online(n), unit(np.random.default_rng(0).normal(size=(20, n)))
    expected = lsm_by_hand(xs.T @ xs)
    monkeypatch.delattr(np.linalg, "eigh")
    for x in xs:
        learner.predict()
        learner.update(x)
    np.testing.assert_allclose(learner.predict(), expected, atol=1e-13)


def test_no_drift_over_a_hundred_thousand_rounds(monkeypatch):
    monkeypatch.setattr(online, "RANK_ONE_FROM", 1)
    learner, xs = lsm.online(3), unit(np.random.default_rng(0).normal(size=(10**5, 3)) * [1, 1, 0.01])
    for x in xs:
        learner.update(x)
        learner._catch_up()  # the part of a prediction that could drift, at half the cost
    np.testing.assert_allclose(learner.predict(), lsm_by_hand(xs.T @ xs), rtol=0, atol=2e-10)  # h(σ) is near 10^6
    values, vectors = learner._eigensystem
    np.testing.assert_allclose(vectors.T * values @ vectors / len(xs), xs.T @ xs / len(xs), rtol=0, atol=1e-14)


@pytest.mark.usefixtures("either_path")
def test_floored_kt_is_kt_on_whole_eigenvalues_of_very_different_sizes():
    floored, plain, letters = floored_kt.online(5), kt.online(5), basis(5)
    for t, letter in enumerate([1, 2, 2, 3, 3] + [0] * 5000 + [0, 0, 1, 3] * 40):
        floored.update(letters[letter])
        plain.update(letters[letter])
        if not 10 < t < 5000:
            np.testing.assert_allclose(floored.predict(), plain.predict(), atol=1e-12)


def test_floored_kt_floors_an_eigenvalue_just_short_of_whole():
    learner = floored_kt.online(2)
    learner.update(np.diag([1 - 1e-11, 1e-11]))
    np.testing.assert_allclose(learner.predict(), np.eye(2) / 2)


@pytest.mark.parametrize("rule", [kt, lsm], ids=lambda rule: rule.name)
@pytest.mark.parametrize(
    ("outcome", "complaint"),
    [
        ([1, 0, 0], "shape"),
        (1, "shape"),
        ([[1], [0]], "shape"),
        ([[1, 0], [0]], "real numbers"),
        (["1", "0"], "real numbers"),
        (None, "real numbers"),
        ([1j, 0], "complex"),
        ([np.nan, 0], "NaN"),
        ([[np.inf, 0], [0, 0]], "infinity"),
        ([0.5, 0.5], "length 1"),
        ([0, 0], "length 1"),
        ([1e200, 0], "length 1"),
        ([[0.5, 0.1], [0, 0.5]], "symmetric"),
        ([[0.5, 0], [0, 0.5001]], "trace 1"),
        ([[0.5, 0.6], [0.6, 0.5]], "positive"),
        ([[0.5, 1e308], [1e308, 0.5]], "positive"),
    ],
)
def test_a_bad_outcome_is_refused_and_changes_nothing(rule, outcome, complaint):
    learner = rule.online(2)
    learner.update([0.6, 0.8])
    before = learner.predict()
    with pytest.raises(v.UsageError, match=complaint):
        learner.update(outcome)
    assert learner.rounds == 1
    np.testing.assert_array_equal(learner.predict(), before)


@given(SEEDS, st.integers(1, 12), st.booleans(), st.sampled_from([np.float32, lambda x: x.round(6)]))
def test_rounded_outcomes_are_accepted_and_repaired(seed, n, as_matrix, rounded):
    learner, x = kt.online(n), basis(n, seed)[0]
    learner.update(rounded(np.outer(x, x) if as_matrix else x))
    np.testing.assert_allclose(learner.total, np.outer(x, x), atol=1e-5)
    np.testing.assert_array_equal(learner.total, learner.total.T)
    assert learner.total.trace() == pytest.approx(1, abs=1e-14)
    assert np.linalg.eigvalsh(learner.total)[0] > -1e-14


def test_coarser_data_needs_a_wider_tolerance():
    kt.online(2, tolerance=1e-3).update([0.707, 0.707])
    with pytest.raises(v.UsageError, match="tolerance is 1e-05"):
        kt.online(2).update([0.707, 0.707])


@pytest.mark.parametrize("rule", [kt, shtarkov], ids=lambda rule: rule.name)
def test_no_round_is_played_past_the_horizon(rule):
    learner = rule.online(2, horizon=1)
    learner.update([1, 0])
    for action in (learner.predict, lambda: learner.update([1, 0])):
        with pytest.raises(v.UsageError, match="horizon is 1"):
            action()
    np.testing.assert_array_equal(learner.total, [[1, 0], [0, 0]])


@pytest.mark.parametrize(
    "options", [{"n": 2}, {"n": 0, "horizon": 1}, {"n": 2, "horizon": 2.5}, {"n": 2, "horizon": 1, "tolerance": 1}]
)
def test_wrong_options_are_refused(options):
    with pytest.raises(v.UsageError):
        shtarkov.online(**options)


@pytest.mark.usefixtures("either_path")
@pytest.mark.parametrize("rule", [kt, lsm], ids=lambda rule: rule.name)
@pytest.mark.parametrize("outcome", [[0.6, 0.8], [[0.25, 0], [0, 0.75]]])
def test_no_array_is_shared_with_the_caller(rule, outcome):
    learner, untouched, handed_in = rule.online(2), rule.online(2), np.array(outcome)
    untouched.update(outcome)
    learner.update(handed_in)
    np.testing.assert_array_equal(handed_in, outcome)
    handed_in[:] = learner.total[:] = np.nan
    learner.predict()[:] = np.nan
    np.testing.assert_array_equal(learner.predict(), untouched.predict())


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        (lambda counts: counts - 1, "not negative"),
        (lambda counts: v.sqrt(counts - 1), "finite"),
        (lambda counts: 1 / counts, "finite"),
        (lambda counts: counts, "not all 0"),
        (lambda counts: counts + v.array([1, 2]), "equal counts"),
        (lambda counts: counts.sum(), "one weight for each"),
    ],
)
def test_a_bad_rule_gets_a_clear_error(rule, complaint):
    with pytest.raises(v.ClaimError, match=complaint):
        forecaster(rule).online(2).predict()
