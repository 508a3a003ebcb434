"""That the identities are about the paper's quantities, and that algebra tells them from their neighbours."""

from dataclasses import replace
from fractions import Fraction

import pytest

import verify as v
from conjectures.eigenvectors import classical_worst_case, forecaster, kt, laplace, regret
from conjectures.eigenvectors.claims import identities
from conjectures.eigenvectors.claims.identities import closed_regret
from verify.problem import Problem
from verify.proof.symbolic import is_identity

PROVED = {name: x for name, x in vars(identities).items() if isinstance(x, v.Claim) and x.expect == "proved"}


@pytest.mark.parametrize("rule", [laplace, kt], ids=lambda rule: rule.name)
def test_the_closed_forms_are_the_regret_and_its_worst_case(rule):
    outcomes = [v.eye(3)[letter] for letter in (0, 2, 2, 0, 2)]
    assert abs(v.evaluate(regret(rule, outcomes) - closed_regret(rule, v.array([2, 0, 3])))) < 1e-25
    assert abs(v.evaluate(classical_worst_case(rule, 3, 5) - closed_regret(rule, v.array([5, 0, 0])))) < 1e-25


@pytest.mark.parametrize("name", PROVED)
def test_each_part_is_an_identity_until_it_is_moved(name):
    for part in PROVED[name].parts:

        def moved(part=part, **arguments):
            statement, _ = part.state({name: arguments.pop(name) for name in part.domains}, arguments)
            return statement.lhs == statement.rhs + Fraction(1, 10**200)  # too little for the balls to notice

        sizes = part.sweep("paper", {})[0]
        assert is_identity(Problem.of(part, sizes).goal), part.name
        assert not is_identity(Problem.of(replace(part, function=moved), sizes).goal), part.name


def test_the_induction_reads_the_forecaster(monkeypatch):
    other = forecaster(lambda counts: counts + 0.75)
    monkeypatch.setitem(identities.PRIOR_COUNTS, other, Fraction(1, 2))
    assert v.check(identities._closed_form(other, "", "", ""), seed=0, jobs=1).verdict == "refuted"
