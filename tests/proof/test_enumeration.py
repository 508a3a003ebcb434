"""A finite domain is proved by deciding each of its inputs rigorously."""

from dataclasses import replace

import pytest

import verify as v
from verify.errors import RefusalError
from verify.evidence.model import Report
from verify.evidence.replay import replay
from verify.problem import Problem
from verify.running.confirming import Refusal, confirmed_attempt
from verify.running.options import Options
from verify.search.proving import Attempt, check_proof
from verify.search.searcher import Searcher

DIGITS = v.grid(0, 9, 10)


def check(function, **domains):
    return v.check(v.claim(**(domains or {"k": DIGITS}))(function), profile="quick", jobs=1, seed=0)


def large_ones(k):
    v.assume(k > 6)
    return k * k > 6 * k


def none(k):
    v.assume(k > 9)
    return k >= 0


def presumes(k):
    return v.sqrt(v.exp(k) * v.exp(-k) - 1) <= 1


def one_eigenvector(k):
    return v.eigh(v.array([[k, 1], [1, 0]]))[1][0, 0] ** 2 <= 2


@pytest.mark.parametrize(
    ("function", "inputs"),
    [
        (lambda k: k <= k * k, 10),
        (lambda k: v.log((k + 1) ** 2) == 2 * v.log(k + 1), 10),
        (lambda k: (k <= 3) | (k >= 4), 10),
        (lambda k: v.eigvalsh(v.array([[k, 1], [1, k]]))[1] == k + 1, 10),
        (large_ones, 3),
    ],
)
def test_every_input_is_covered(function, inputs):
    result = check(function)
    [case] = result.cases
    assert (result.verdict, case.proof.method, case.proof.inputs) == ("proved", "enumeration", inputs), result
    assert f"enumeration of {inputs} inputs" in result.reason


@pytest.mark.parametrize(
    "function",
    [none, presumes, one_eigenvector, lambda k: 1 / (k - 3) <= 1, lambda k: k * k > k, lambda k: k + v.exp(-200) <= 9],
)
def test_nothing_else_is_proved(function):
    assert check(function).verdict in ("refuted", "survived", "inconclusive")


def test_a_domain_that_balls_cannot_afford_is_left_to_floats():
    result = check(lambda k: sum(k) <= 45, k=v.sequence(DIGITS, 5))
    assert (result.verdict, result.cases[0].exhaustive) == ("survived", True)
    assert "time for proofs" in result.reason


def test_a_proof_is_checked_by_making_it_again():
    claim = v.claim(k=DIGITS)(large_ones)
    result = v.check(claim, jobs=1)
    report = Report.of([result], Options.checked())
    assert replay(report.claims[0], claim, report, must_repeat=True)["certificate"] == 1
    with pytest.raises(RefusalError, match="3 inputs"):
        check_proof(Problem.of(claim.parts[0], {}), replace(result.cases[0].proof, inputs=4))
    false = Problem.of(v.claim(k=DIGITS)(lambda k: k < 9).parts[0], {})
    assert isinstance(confirmed_attempt(Searcher(false), Attempt(enumerated=10)), Refusal)
