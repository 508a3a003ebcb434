"""A confirmed witness outlasts whatever goes wrong after it."""

from pathlib import Path

import pytest

import verify as v
from verify.running import conclusions

_FALSE = v.claim(x=v.vector(2))(lambda x: x @ x <= 1)


@pytest.mark.parametrize("stage", ["conclude", "simplify", "recheck_script"])
def test_a_witness_outlasts_an_error(monkeypatch, stage):
    def fail(*_, **__):
        raise MemoryError

    monkeypatch.setattr(conclusions, stage, fail)
    result = v.check(_FALSE, samples=300, jobs=1, seed=0)
    assert result.verdict == "refuted"
    for witness in (result.worst, result.simplest):
        assert sum(entry**2 for entry in witness.values()["x"]) > 1
    assert (result.script is None) == (stage == "recheck_script")


def test_a_witness_outlasts_a_crash_and_a_hang(runs):
    Path("mine.py").write_text(
        "import os, time, verify as v\n"
        "from verify.running import conclusions\n"
        "conclusions.simplify = lambda *_: os._exit(1)\n"
        "conclusions.recheck_script = lambda *_: time.sleep(1000)\n"
        "false = v.claim(x=v.vector(2))(lambda x: x @ x <= 1)\n"
    )
    assert runs("mine.py", "--samples", "300", "--timeout", "3", "--jobs", "1", "--out", "run")[0] == 1
    [claim] = runs.claims()
    assert (claim["verdict"], claim["simplest"]) == ("refuted", claim["worst"])
    assert claim["reason"].endswith("took too long. Writing its script failed or took too long.")


@pytest.mark.parametrize(
    "claim",
    [
        v.claim(x=v.real(0, 2), k=[0, 1], worst_case=True)(lambda x, k: x <= [1][k]),
        v.claim(x=v.vector(2), k=[0, 1], worst_case=True, candidates=lambda k: [[]][k])(lambda x: x @ x <= 1),
    ],
)
def test_a_witness_outlasts_an_error_in_a_later_case(claim):
    result = v.check(claim, samples=300, jobs=1, seed=0)
    assert (result.verdict, "IndexError" in result.reason) == ("refuted", True)


def test_a_witness_outlasts_a_later_case_that_hangs(runs):
    Path("mine.py").write_text(
        "import time, verify as v\n"
        "false = v.claim(x=v.vector(2), k=[0, 1000], worst_case=True, candidates=lambda k: time.sleep(k) or [])"
        "(lambda x: x @ x <= 1)\n"
    )
    assert runs("mine.py", "--samples", "300", "--timeout", "3", "--jobs", "1", "--out", "run")[0] == 1
    assert "The other cases were given up: mine.py:2" in runs.claims()[0]["reason"]
