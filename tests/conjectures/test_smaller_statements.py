"""Each of the paper's smaller statements can fail. Their default verdicts are tests of their own (-m conjecture)."""

import math
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from scipy import integrate, linalg

import verify as v
from conjectures.eigenvectors import claims, forecasters, losses
from conjectures.eigenvectors.approximation import approximation_error, exact_minimax_regret
from conjectures.eigenvectors.claims import appendix, other_losses, smoothing

MAIN = {"theorem1", "theorem2", "theorem3", "lemma1", "conjecture2", "conjecture3"}
WITH_INTEGRALS = {  # test_minimax_theorem.py spoils these
    "minimax_landau forms",
    "minimax_landau moments",
    "minimax_log_convexity densities",
    "minimax_log_convexity g",
    "minimax_angle",
}
PARTS = {
    f"{name} {part.name}".strip(): replace(claim, parts=(part,))
    for name, claim in vars(claims).items()
    if isinstance(claim, v.Claim) and claim.expect == "survived" and name not in MAIN
    for part in claim.parts
    if f"{name} {part.name}".strip() not in WITH_INTEGRALS
}
# The statements that are not tight, and a change that is just too much for each.
SLACK = {
    "kt_bound": "0.01",
    "lsm_bound_beats_kt": "0.15",
    "lsm_worst_round sum": "0.6",
    "lsm_bound_is_not_attained": "0.65",
    "shtarkov_approximation": "0.2",
    "minimax_two_letters chord": "0.001",
    "worst_cases_are_ordered shtarkov ≤ lsm": "0.1",
    "worst_cases_are_ordered lsm ≤ kt": "0.1",
    "worst_cases_are_ordered kt ≤ laplace": "0.4",
}


def too_strong(claim, by):
    [part] = claim.parts

    def tightened(comparison):
        if comparison.relation == "==":
            return comparison.lhs + by == comparison.rhs
        small, large = (comparison.lhs, comparison.rhs)[:: 1 if comparison.relation in ("<=", "<") else -1]
        return small + by <= large

    def function(**arguments):
        inputs = {name: arguments.pop(name) for name in part.domains}
        statement, assumed = part.state(inputs, arguments)
        v.assume(assumed)
        if statement.logic.is_compound:
            return tuple(tightened(atom.source) for atom in statement.atoms)
        return tightened(statement)

    return replace(claim, parts=(replace(part, function=function),))


def verdict(claim):
    return v.check(claim, seed=0, jobs=1).verdict


@pytest.mark.parametrize("name", PARTS)
def test_a_statement_made_too_strong_is_refuted(name):
    assert verdict(too_strong(PARTS[name], Fraction(SLACK.get(name, "1e-6")))) == "refuted"


@pytest.mark.parametrize("motivation", [smoothing.is_bayes_rule, smoothing.minimises_with_virtual_outcomes])
def test_a_motivation_fits_only_its_own_constant(motivation):
    assert verdict(motivation(forecasters.kt, Fraction(51, 100), "")) == "refuted"


@pytest.mark.parametrize("name", ["entropy_gradient", "lemma1_derivative first term", "lemma1_derivative second term"])
@pytest.mark.parametrize("factor", [0.999, 1.001])
def test_a_tangent_with_the_wrong_slope_is_refuted(name, factor, monkeypatch):
    slope = appendix._slope
    monkeypatch.setattr(appendix, "_slope", lambda *arguments: factor * slope(*arguments))
    assert verdict(PARTS[name]) == "refuted"


def test_the_log_trace_loss_is_not_the_entropic_loss_on_dyads(monkeypatch):
    monkeypatch.setattr(other_losses, "commutative_loss", losses.log_trace_loss)
    assert verdict(claims.commutative_loss_on_dyads) == "refuted"


@pytest.mark.parametrize("alpha", [Fraction(1), Fraction(1, 2)])
def test_dirichlet_moments_agree_with_quadrature(alpha):
    def integral(counts):
        def on_sphere(a, b):  # θ is the square of a unit vector, which removes the prior's singularities
            x = np.array([math.sin(a) * math.cos(b), math.sin(a) * math.sin(b), math.cos(a)])
            return np.prod(x ** (2 * np.array(counts) + float(2 * alpha - 1))) * math.sin(a)

        return integrate.dblquad(on_sphere, 0, math.pi / 2, 0, math.pi / 2)[0]

    assert float(smoothing.dirichlet_moment([2, 0, 3], alpha)) == pytest.approx(integral([2, 0, 3]) / integral([0] * 3))


def expected_losses(X):
    """Each loss, from SciPy's matrix functions."""
    return {
        "log_trace_loss": lambda W: -np.log(np.trace(X @ W)),
        "commutative_loss": lambda W: -np.log(np.trace(linalg.expm(linalg.logm(X) + linalg.logm(W)))),
        "trace_loss": lambda W: np.trace(W @ X),
    }


@pytest.mark.parametrize("name", ["log_trace_loss", "commutative_loss", "trace_loss"])
def test_losses_agree_with_scipy(name):
    W, X = np.array([[0.6, 0.3], [0.3, 0.4]]), np.array([[0.2, -0.1], [-0.1, 0.8]])
    assert float(getattr(losses, name)(W, X)) == pytest.approx(expected_losses(X)[name](W), 1e-12)


def test_the_commutative_loss_is_improper_on_one_mixed_outcome():
    X = [[0.75, 0], [0, 0.25]]
    sides = claims.commutative_loss_is_proper.at(W=[[0.9, 0], [0, 0.1]], X=[X], P=[1])
    assert [float(sides.lhs), float(sides.rhs)] == pytest.approx([-math.log(0.625), -math.log(0.7)])


def test_the_printed_minimiser_fails_at_an_obtuse_angle():
    inputs = {"x1": [0.6, 0.8], "x2": [0.6, -0.8], "W": [[0, 0], [0, 1]]}
    sides = claims.log_trace_minimiser_as_printed.at(**inputs)
    assert [float(sides.lhs), float(sides.rhs)] == pytest.approx([-math.log(0.36), -math.log(0.64)])
    assert not claims.log_trace_minimiser.at(**inputs).meets_hypotheses


@pytest.mark.parametrize(("n", "error"), [(3, 0.94), (5, 0.76), (10, 0.43)])
def test_the_approximation_is_too_high(n, error):
    assert approximation_error(n, 500) == pytest.approx(error, abs=0.005)


def test_the_approximation_is_undefined_for_two_letters():
    with pytest.raises(v.UsageError, match="n ≥ 3"):
        approximation_error(2, 500)


@pytest.mark.parametrize("n", [1, 2, 3, 7])
def test_the_exact_minimax_regret_agrees_with_oeis_a060281(n):
    total = sum(a * n**k for k, a in enumerate([1569, 1220, 305, 30, 1], 1))
    assert float(exact_minimax_regret(n, 5)) == pytest.approx(math.log(total / 5**5), 1e-14)
