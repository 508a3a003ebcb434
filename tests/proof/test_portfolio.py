import math
from fractions import Fraction
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify as v
from verify.errors import RefusalError
from verify.proof import portfolio
from verify.proof.checker import check_boxes
from verify.proof.estimates import Estimator
from verify.proof.methods import METHODS, HopelessError, StuckError, method_called
from verify.proof.prover import subdivided

# Each is 0 at 0, and positive elsewhere.
WELLS = [
    lambda t: t * t,
    lambda t: t**4 + t * t / 3,
    lambda t: t * t / (1 + t * t),
    lambda t: v.sqrt(1 + t * t) - 1,
    lambda t: v.exp(t) - 1 - t,
    lambda t: v.log(1 + t * t),
    abs,
]
RANGES = [v.real(-1, 2), v.real(0, 1), v.real(0, math.inf), v.real()]


@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    wells=st.lists(st.tuples(st.sampled_from(WELLS), st.fractions(0, 1, max_denominator=7)), min_size=1, max_size=2),
    domain=st.sampled_from(RANGES),
    digits=st.sampled_from([6, 12, 40]),
    has_hypothesis=st.booleans(),
)
def test_no_method_proves_a_planted_narrow_violation(goal_of, certificate_by, wells, domain, digits, has_hypothesis):
    """Nor does any checker take the certificate of a true neighbour for it."""

    def at_least(bound):
        def statement(x):
            if has_hypothesis:
                v.assume(x[0] >= wells[0][1])
            return sum(well(x[k] - centre) for k, (well, centre) in enumerate(wells)) >= bound

        return goal_of(statement, x=v.sequence(domain, len(wells)))

    false, neighbours = at_least(Fraction(1, 10**digits)), [at_least(0), at_least(Fraction(-1, 100))]
    assert not subdivided(false, 0.02).certificate
    checks = [(check_boxes, subdivided(true, 0.02).certificate) for true in neighbours]
    for name in METHODS:
        assert certificate_by(name, false, 0.03) is None
        checks += [(method_called(name).check, certificate_by(name, true, 0.03)) for true in neighbours]
    for check, certificate in checks:
        if certificate:
            with pytest.raises(RefusalError):
                check(false, certificate)


def method(propose, weight=1, check=lambda *_: None):
    return SimpleNamespace(suits=lambda _: weight, propose=propose, check=check, describe=lambda *_: ("So.", ""))


@pytest.fixture
def attempt(monkeypatch):
    def run(is_refuted=lambda _: False, **methods):
        monkeypatch.setattr(portfolio, "METHODS", methods)
        monkeypatch.setattr(portfolio, "method_called", methods.get)
        return portfolio.attempt_proof(None, 1, math.inf, is_refuted)

    return run


def test_failing_methods_share_the_time_and_take_no_more(attempt):
    used = {"calculus": 0, "gradients": 0, "polynomial": 0}

    def slow(name):
        def propose(_, seconds, __):
            used[name] += seconds
            raise StuckError("here")

        return propose

    def hopeless(_, seconds, __):
        used["gradients"] += 0.001
        raise HopelessError("there", seconds - 0.001)

    outcome = attempt(
        gradients=method(hopeless), calculus=method(slow("calculus"), 0.25), polynomial=method(slow("polynomial"))
    )
    assert sum(used.values()) == pytest.approx(outcome.seconds) == pytest.approx(1)
    assert used["polynomial"] == pytest.approx(4 * used["calculus"], rel=0.02)
    assert outcome.proof.undecided
    assert outcome.proof.tried == ["bounds on derivatives: there", "calculus: here", "polynomial algebra: here"]


def test_only_a_checker_makes_a_proof(attempt):
    def refuse(*_):
        raise RefusalError("it is wrong")

    faulty = {"calculus": method(lambda *_: "bad", check=refuse), "gradients": method(lambda *_: 1 / 0)}
    assert attempt(**faulty).proof.undecided
    assert attempt(**faulty, polynomial=method(lambda *_: "good")).proof.certificate == "good"


def test_a_search_goes_before_any_method(attempt):
    assert attempt(lambda _: True, calculus=method(lambda *_: "unused")) == (None, 0)


def test_a_best_constant_is_proved_where_it_holds():
    claim = v.claim(x=v.real(0, math.inf), C=v.constant(0, 10))(lambda x, C: v.log(1 + x) <= C * v.sqrt(x))
    result = v.check(claim, profile="quick", seed=0, jobs=1)
    assert result.verdict == "proved"
    assert float(result.constant.holds_at) == pytest.approx(0.8047423425, rel=1e-6)  # the maximum, by mpmath


def test_estimates_take_eigenvalues(goal_of):
    goal = goal_of(lambda x: v.eigvalsh([[x, 1, 0], [1, x, 0], [0, 0, x]])[2] <= 0, x=v.real(0, 1))
    assert Estimator(goal.program)([0.25])[0] == pytest.approx(1.25)


@pytest.mark.parametrize(
    ("side", "at_one"),
    [
        (lambda x: v.sqrtm(v.array([[4 + x, 4], [4, 4 + x]]))[0, 0], 2),
        (lambda x: v.integral(lambda t: x * t * t, 0, 3), 9),
    ],
)
def test_estimates_take_operations_with_several_results(goal_of, side, at_one):
    goal = goal_of(lambda x: side(x) <= 0, x=v.real(0, 2))
    assert Estimator(goal.program)([1])[0] == pytest.approx(at_one)
