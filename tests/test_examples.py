"""The gallery: each claim is short, and gets its verdict."""

import inspect
from pathlib import Path

import pytest

import verify as v
from verify.running.discovery import find_claims

CLAIMS = find_claims([str(Path(__file__).parents[1] / "examples")])
each_claim = pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.id)


@each_claim
def test_it_gets_its_verdict(claim):
    effort = {} if claim.expect == "refuted" else {"profile": "quick", "samples": 50_000}
    result = v.check(claim, **effort, seed=0, jobs=1)
    assert result.as_expected, result.reason


@each_claim
def test_it_is_at_most_six_lines_beside_its_docstring(claim):
    [part] = claim.parts
    assert len(inspect.getsource(part.function).splitlines()) <= 7
