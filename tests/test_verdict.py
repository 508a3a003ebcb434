"""Verdicts and their reasons, from facts that are given."""

from dataclasses import replace

import pytest

import verify as v
from verify.proof_record import Proof
from verify.results import Case, Result, Verdict
from verify.verdict import Findings, FloatLimits, Reach, given_steps, of_case, of_claim

CLAIM = v.claim(x=v.real(0, 1))(lambda x: x <= 2)


@pytest.mark.parametrize(
    ("step", "verdict"),
    [
        (Verdict.PROVED, "proved"),
        (Verdict.SURVIVED, "proved"),
        (Verdict.REFUTED, "inconclusive"),
        (Verdict.INCONCLUSIVE, "inconclusive"),
        (Verdict.ERROR, "inconclusive"),
        (None, "error"),
    ],
)
def test_a_proof_stands_only_if_its_steps_by_hand_do(step, verdict):
    found, reason = given_steps(Verdict.PROVED, "Shown.", {"sound": Verdict.PROVED, "lemma": step})
    assert found == verdict
    assert ("lemma" in reason) == (verdict != "proved")
    assert given_steps(Verdict.REFUTED, "A witness.", {"lemma": step}) == ("refuted", "A witness.")


def test_a_result_never_says_proved_without_its_steps():
    result = Result("a", "", "", "", Verdict.PROVED, Verdict.PROVED, "", 0, 0, [], by_hand={"1": "b", "2": ""})
    assert "proved, given 2 steps by hand" in repr(result)
    assert "proved, given 2 steps by hand" in result._repr_html_()
    assert replace(result, verdict=Verdict.SURVIVED).qualified_verdict == "survived"


@pytest.mark.parametrize(
    ("inputs", "is_exhaustive", "verdict"),
    [(2, False, "inconclusive"), (2, True, "survived"), (100, False, "survived")],
)
def test_two_inputs_in_four_million_are_no_search(inputs, is_exhaustive, verdict):
    case = Case("", {}, Verdict.SURVIVED, effort={"": 4 * 10**6}, excluded=4 * 10**6 - inputs, exhaustive=is_exhaustive)
    reach = Reach(inputs, False, True, FloatLimits())
    found, reason = of_case(case, Findings(False, True, 0, 0, reach))
    assert found == verdict
    assert ("only 2 distinct inputs" in reason) == (verdict == "inconclusive")


def test_a_proof_lists_what_it_assumes():
    case = Case("", {}, Verdict.PROVED, proof=Proof("boxes", ".", 1), assumptions=["The tail is within 1/8 of 0."])
    verdict, reason = of_claim([case], [], CLAIM)
    assert verdict == "proved"
    assert "Assumed: The tail is within 1/8 of 0." in reason
