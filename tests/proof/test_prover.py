import math
from dataclasses import replace
from fractions import Fraction

import pytest

import verify as v
from verify.errors import RefusalError
from verify.problem import Problem
from verify.proof.checker import check
from verify.proof.subdivision import leaves
from verify.running import plan

R = v.real
TINY = Fraction(1, 10**40)
LOG_2 = 0.6931471805599453  # a datum, as if it came from a file


def attempt(function, **keywords):
    return v.check(v.claim(**keywords)(function), strategy="proof", profile="quick", seed=0, jobs=1)


def goal(function, **domains):
    return Problem.of(v.claim(**domains)(function).parts[0], {}).goal


def log_bound(x):
    return v.log(1 - x) >= -x - x**2


def at_most_e(x):
    return (x + 1) ** (x + 1) / (x**x * (x + 0.5)) <= math.e


def when(condition, statement):
    v.assume(condition)
    return statement


TRUE = {
    "tight at 0": (log_bound, {"x": R(-0.5, 0.5)}),
    "tight at a third": (lambda x: v.log(3 * x) <= 3 * x - 1, {"x": R(0.01, 7)}),
    "tight to fourth order": (lambda x: v.exp(x) >= 1 + x + x**2 / 2 + x**3 / 6, {"x": R(-2, 3)}),
    "tight at an end": (lambda x: v.log(x) >= v.log(0.1), {"x": R(0.1, 1)}),
    "entropy": (lambda p: -v.xlogx(p) - v.xlogx(1 - p) <= v.log(2), {"p": R(0, 1)}),
    "a root from 0": (lambda x: v.sqrt(x) <= x + 0.25, {"x": R(0, 0.7)}),
    "beyond floats": (lambda x: v.exp(x) >= 1 + x, {"x": R(-1000, 1000)}),
    "a kink": (lambda x: abs(x) >= x * x, {"x": R(-1, 1)}),
    "a jump": (lambda x: v.floor(x) <= x + 0.1, {"x": R(0, 3)}),
    "an unchosen branch": (lambda x: v.where(x > 1, v.log(x), 0) <= 2, {"x": R(-5, 5)}),
    "a hypothesis": (lambda x: when(x >= 1, v.log(x) >= -0.1), {"x": R(-5, 5)}),
    "two variables": (lambda x, y: x * x + y * y >= 1.9 * x * y, {"x": R(-1, 2), "y": R(-1, 1)}),
    "three": (lambda x: v.exp(x).sum() + v.exp(-x.sum()) >= 4, {"x": v.ball(3, math.inf)}),
    "four": (lambda x: x.prod() <= x @ x + 0.5, {"x": v.ball(4, math.inf)}),
    "none": (lambda: v.log(2) <= 0.7, {}),
}


@pytest.mark.parametrize(("function", "domains"), TRUE.values(), ids=TRUE)
def test_proved_with_a_certificate_that_checks(function, domains):
    result = attempt(function, **domains)
    assert result.verdict == "proved"
    check(goal(function, **domains), result.cases[0].proof)


@pytest.mark.parametrize(("function", "x"), [(log_bound, R(-0.5, 0.5)), (at_most_e, R(0, 100))])
def test_a_proof_is_tried_by_default(function, x):
    assert v.check(v.claim(x=x)(function), jobs=1).verdict == "proved"


REFUTED = {
    "too wide": (log_bound, R(-0.5, 0.7)),
    "a window of 1e-9": (lambda x: (x - 0.3712345) ** 2 >= Fraction(1, 4 * 10**18), R(0, 1)),
    "a bump of 1e-9": (lambda x: v.exp(-(((x - 0.3712345) * 1e9) ** 2)) <= 0.9, R(0, 1)),
    "a step of 1e-9": (lambda x: v.where(abs(x - 0.3712345) < 5e-10, 2, x) <= 1, R(0, 1)),
    "one point": (lambda x: v.where(x == 0.375, 2, x) <= 1, R(0, 1)),
    "one end": (lambda x: v.floor(x) <= 0.5, R(0, 1)),
}


@pytest.mark.parametrize(("function", "x"), REFUTED.values(), ids=REFUTED)
def test_refuted_where_sampling_would_not_look(function, x):
    assert attempt(function, x=x).verdict == "refuted"


NEVER = {
    "off by 1e-40": lambda x: v.log(3 * x + 1e-3) + TINY <= 3 * x + 1e-3 - 1,
    "a slope of 1e-40": lambda x: TINY * (3 * x - 1) <= (3 * x - 1) ** 2,
    "a curvature of 1e-40": lambda x: TINY * (3 * x - 1) ** 2 <= v.log(x + 1) * (3 * x - 1) ** 4,
    "a curvature lost in rounding": lambda x: (v.exp(TINY) - 1) * (3 * x - 1) ** 2 <= (3 * x - 1) ** 4,
    "at one point that no float is": lambda x: v.where(3 * x == 1, 2, x) <= 1,
    "a pole": lambda x: 1 / (x - 0.3) ** 2 >= 1,
    "a hole": lambda x: (x - 0.3) / (x - 0.3) <= 2,
    "a hole times nothing": lambda x: (x - x) * v.log((x - 0.3) ** 2 - 1e-20) <= 1,
    "a root of -1e-40": lambda x: v.sqrt(x - TINY) <= 2,
    "a constant root of -1e-60": lambda x: v.sqrt(v.exp(v.log(2)) - 2 - Fraction(1, 10**60)) <= 2 + x,
    "an undefined hypothesis": lambda x: when(v.log(x - 1e-9) > 5, x <= 2),
    "no input meets the hypothesis": lambda x: when(x > 2, x <= -1),
    "a hypothesis that is never defined": lambda x: when(v.sqrt(x - 2) > 0, x == x),
    "a hypothesis that only floats meet": lambda x: when((x + 1 + 1e20) - 1e20 < 0.5, x <= -1),
    "a hypothesis that is a tie": lambda x: when(v.log(v.exp(x + 1)) > x + 1, x <= 3),
    "one eigenbasis of many": lambda x: v.eigh(v.eye(2))[1][0, 0] ** 2 >= 0.9 * x,
    "a derivative through a root at 0": lambda x: x * v.derivative(lambda y: v.sqrt(y**4), 0, 2) <= 0,
    "a rounded constant": lambda x: x * v.log(2) <= LOG_2,
    "a rounded factor": lambda x: x * v.log(2) >= x * LOG_2,
    "a derivative of what is undefined": lambda x: v.derivative(lambda y: v.log(y), x - 2) <= 0,
}


@pytest.mark.parametrize("function", NEVER.values(), ids=NEVER)
def test_never_proved(function):
    assert attempt(function, x=R(0, 1)).verdict not in ("proved", "error")


@pytest.mark.parametrize("function", [lambda x: x * v.log(2) <= x * LOG_2, lambda x: v.entropy([x, 1 - x]) <= LOG_2])
def test_a_rounded_constant_decides_nothing(function):
    assert attempt(function, x=R(0, 1)).verdict == "inconclusive"


def test_a_rounded_bound_is_covered_from_outside():
    assert attempt(lambda x: x <= Fraction(1, 3) - Fraction(1, 10**15), x=R(0, 1 / 3)).verdict != "proved"


@pytest.fixture
def boxes_alone(monkeypatch):
    monkeypatch.setattr("verify.proof.portfolio.METHODS", {})


def test_undecided_boxes_are_named_and_the_search_stands(boxes_alone):
    result = attempt(lambda x: (x * x - 2) ** 2 >= 0, x=R(0, 3))
    proof = result.cases[0].proof
    assert (result.verdict, proof.certificate) == ("survived", "")
    low, high = map(Fraction, proof.examples[0]["x"])
    assert low - 1e-9 < math.sqrt(2) < high + 1e-9
    assert "undecided" in result.reason


def test_a_claim_is_proved_only_if_every_part_is():
    scalar, matrix = v.claim(x=R(0, 1))(lambda x: x <= 2), v.claim(A=v.psd(2))(lambda A: v.log1p(v.trace(A)) >= 0)
    both = v.all_of("Both hold.", {"scalar": scalar, "matrix": matrix})
    for strategy in (None, "proof"):
        result = v.check(both, strategy=strategy, samples=100, jobs=1)
        assert (result.verdict, result.cases[0].verdict) == ("survived", "proved")


def test_a_witness_overrules_a_faulty_proof(monkeypatch):
    monkeypatch.setattr("verify.arithmetic.taylor_models.Models.is_never_positive", lambda *_: True)
    narrow = v.claim(x=R(0, 1))(lambda x: (x - 0.3712) ** 2 >= 1e-12)
    assert v.check(narrow, samples=10**5, seed=0, jobs=1).verdict == "inconclusive"
    assert v.check(v.claim(x=R(0, 1))(lambda x: x <= 0.9), seed=0, jobs=1).verdict == "refuted"


def test_workers_share_a_long_proof_and_find_the_same(monkeypatch, boxes_alone):
    monkeypatch.setattr("verify.running.proofs._LONGEST_TASK", 0.05)
    claim = v.claim(x=R(0, 40))(at_most_e)
    alone, shared = (v.check(claim, strategy="proof", seed=0, jobs=jobs).cases[0].proof for jobs in (1, 2))
    assert alone == shared
    check(goal(at_most_e, x=R(0, 40)), shared)


def test_a_proof_that_runs_out_of_time_is_none(monkeypatch, boxes_alone):
    monkeypatch.setitem(plan._WORK, "quick", plan._WORK["quick"]._replace(proof=0.01))
    result = attempt(at_most_e, x=R(0, 100))
    assert result.verdict == "survived"
    assert result.cases[0].proof.undecided


@pytest.fixture(scope="module")
def certified():
    return goal(at_most_e, x=R(0, 3)), attempt(at_most_e, x=R(0, 3)).cases[0].proof


def test_the_boxes_tile_the_scope(certified):
    target, proof = certified
    ends = [box[0] for box, _ in leaves(target.ranges, proof.certificate)]
    assert [low for low, _ in ends] + [3] == [0] + [high for _, high in ends]
    assert len(ends) == proof.boxes > 5


def test_a_certificate_with_any_box_removed_or_widened_fails(certified):
    target, proof = certified
    text = proof.certificate
    removed = [text[:k] + text[k + 1 :] for k in range(len(text))]
    widened = [text[:k] + "." + text[k + 3 :] for k in range(len(text)) if text[k : k + 3] == "x.."]
    assert widened
    for broken in (*removed, *widened, text + ".", "", "y..", "2", "x" * 10**6):
        with pytest.raises(RefusalError):
            check(target, replace(proof, certificate=broken))


def test_a_certificate_proves_no_other_claim(certified):
    proof = certified[1]
    others = [goal(lambda x: at_most_e(x).lhs <= 2.7, x=R(0, 3)), goal(at_most_e, x=R(-1, 3)), None]
    for other in others:
        for forged in (proof, replace(proof, method="identity")):
            with pytest.raises(RefusalError):
                check(other, forged)


@pytest.mark.parametrize("admitted", [[], ["1/2"], ["4"]])
def test_a_vacuous_certificate_fails(certified, admitted):
    vacuous = goal(lambda x: when(x > 3, x <= -1), x=R(0, 1))
    with pytest.raises(RefusalError, match="hypotheses"):
        check(vacuous, replace(certified[1], certificate=".", admitted=admitted))


@pytest.mark.parametrize("place", ["verify.proof.checker.Checker.examine", "verify.proof.admission.admits"])
def test_a_failure_of_the_prover_does_not_stop_the_search(monkeypatch, place):
    monkeypatch.setattr(place, lambda *_: 1 / 0)
    result = v.check(v.claim(x=R(0, 1))(lambda x: x <= 2), samples=2000, seed=0, jobs=1)
    assert (result.verdict, result.evaluations) == ("survived", 2000)
    assert "the prover failed with ZeroDivisionError" in result.reason


def test_the_logarithm_of_a_reciprocal_is_no_error():
    result = attempt(lambda d: when(d > 0, v.log(1 / d) >= 1 - d), d=R(0, 1))
    assert result.verdict == "proved"
