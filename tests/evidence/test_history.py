import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

import verify as v
from verify.rendering import terminal
from verify.running.discovery import find_claims

WHOLE = {"effort": {"exhaustive": 50}, "exhaustive": True}
SEARCHES = {  # each run's seed and case; and the evaluations that count
    "two seeds": ([(1, {"uniform": 10}), (2, {"uniform": 20})], 30),
    "one seed, more effort": ([(1, {"uniform": 10}), (1, {"uniform": 30}), (1, {"uniform": 20})], 30),
    "one seed, two strategies": ([(1, {"uniform": 10, "aimed": 5}), (1, {"ascent": 12})], 15),
    "one seed, two sizes": ([(1, {"uniform": 10}), (1, {"effort": {"uniform": 20}, "sizes": {"n": 3}})], 30),
    "one seed, two parts": ([(1, {"uniform": 10}), (1, {"effort": {"uniform": 20}, "part": "other"})], 30),
    "candidates": ([(1, {"proposed": 3, "aimed": 10}), (2, {"proposed": 3, "aimed": 10})], 23),
    "unfinished enumerations": ([(1, {"exhaustive": 10}), (2, {"exhaustive": 20})], 20),
    "whole enumerations": ([(1, WHOLE), (2, WHOLE), (3, {"uniform": 900})], 50),
    "inconclusive": ([(1, {"uniform": 10}), (2, {"effort": {"uniform": 20}, "verdict": v.Verdict.INCONCLUSIVE})], 10),
}


def evaluations(out):
    return [int(count.replace(",", "")) for count in re.findall(r"Evaluations +([\d,]+)", out)]


@pytest.mark.parametrize("name", SEARCHES)
def test_nothing_counts_twice(verify, sign, claim, name):
    runs, count = SEARCHES[name]
    for number, (seed, case) in enumerate(runs):
        sign(f"runs/deeper/{number}", claim(case), seed=seed)
    status, out, err = verify("history", "runs")
    assert (status, evaluations(out), err) == (0, [count], "")


def test_real_runs_add_up(verify, sign):
    sampled = v.claim(x=v.real(0, 1))(lambda x: x * x <= x)
    grid = v.claim(x=v.grid(0, 1, 11), strategies=["exhaustive"])(lambda x: x * x <= x)
    for number, (seed, samples) in enumerate([(1, 1000), (1, 3000), (2, 500)]):
        results = [v.check(x, seed=seed, samples=samples, jobs=1) for x in (sampled.named("a"), grid.named("b"))]
        sign(f"runs/{number}", *results, seed=seed)
    out = verify("history", "runs")[1]
    assert evaluations(out) == [3500, 11]
    assert all(x in out for x in ("3 survived; distinct seeds: 2", "without 1,000 repeats", "1 of them enumerated"))


def test_each_source_has_its_own_evidence_and_worst_violation(verify, sign, claim):
    witness = v.Witness("", {}, {}, [], "1", "<=", "0", [], "", "1", 64, [])
    sign("runs/0", claim({"uniform": 10}))
    for seed, violation in enumerate(["9e-30", "0.5", "2e-3"], 1):
        refuted = claim({"uniform": 1}, source="b", verdict="refuted")
        sign(f"runs/{seed}", replace(refuted, worst=replace(witness, violation=violation)), seed=seed)
    out = verify("history", "runs")[1]
    assert evaluations(out) == [10, 3]
    assert re.findall("at least .*", out) == ["at least 0.5, in runs/2"]


def traced(**traces):
    return [{"effort": {"uniform": 10}, "part": part, "trace_digest": trace} for part, trace in traces.items()]


@pytest.mark.parametrize(
    ("runs", "counts"),
    [
        ([("a", traced(p="1")), ("b", traced(p="1", q="2")), ("c", traced(p="1", q="2"))], [50]),
        ([("a", traced(p="1", q="2")), ("b", traced(p="1", q="3"))], [20, 20]),
        ([("a", traced(p="1", q="2")), ("b", traced(p="1"))], [20, 10]),  # nothing shows that q is what it was
        ([("a", traced(p="1")), ("a", traced(p="2"))], [10, 10]),  # a file of data has changed
        ([("a", traced(p="")), ("a", traced(p="")), ("b", traced(p=""))], [20, 10]),  # reports of the last release
        ([("a", traced(p="")), ("a", traced(p="1")), ("b", traced(p="1"))], [30]),
    ],
)
def test_evidence_carries_over_only_to_what_was_traced_alike(verify, sign, claim, runs, counts):
    for seed, (source, cases) in enumerate(runs):
        sign(f"runs/{seed}", claim(*cases, source=source), seed=seed)
    assert evaluations(verify("history", "runs")[1]) == counts


def test_a_comment_resets_no_history_and_an_edit_only_that_of_its_claim(verify, sign):
    text = """import verify as v
@v.claim(A=v.matrix(2))
def kept(A):
    return v.within(v.exp(1j * A[0, 0]) * v.exp(-1j * A[0, 0]), 0.5) >= v.integral(lambda t: t, 0, 0)
@v.claim(x=v.real(0, 1), strategies=["uniform"])
def edited(x):
    return x <= 2
@v.claim(x=v.real(0, 3), strategies=["uniform"])
def widened(x):
    return x <= 5
"""
    for seed, source in enumerate([text, "# A comment\n" + text.replace("<= 2", "< 2").replace("(0, 3)", "(0, 4)")]):
        Path("mine.py").write_text(source)
        results = [v.check(x, seed=seed, samples=100, jobs=1) for x in find_claims(["mine.py"])]
        sign(f"runs/{seed}", *results, seed=seed)
    headings = re.findall(r"^mine\.(\w+), source \w+(, and 1 earlier)?", verify("history", "runs")[1], re.M)
    assert headings == [("edited", "")] * 2 + [("kept", ", and 1 earlier")] + [("widened", "")] * 2


def test_what_is_left_out_is_named(verify, sign, claim):
    shutil.copytree(sign("runs/a", claim({"uniform": 10})), "runs/copy")
    sign("runs/figures")
    Path("runs/killed").mkdir()
    Path("runs/killed/journal.jsonl").touch()
    status, out, err = verify("history", "runs")
    assert (status, "1 survived" in out, err.count("\n")) == (0, True, 3)
    for reason in ("copy: it is a copy of runs/a", "figures: it has no claims", "killed: the folder holds no finished"):
        assert f"left out runs/{reason}" in err


def test_only_trusted_reports_count(verify, sign, claim):
    sign("runs/mine", claim({"uniform": 10}))
    sign("runs/theirs", claim({"uniform": 20}), seed=1, key=Ed25519PrivateKey.generate())
    status, out, err = verify("history", "runs")
    assert (status, evaluations(out), "runs/theirs: the signer is not trusted" in err) == (1, [10], True)
    both = ["--trust", "runs/mine/signer.pub", "--trust", "runs/theirs/signer.pub"]
    status, out, _ = verify("history", "runs", *both)
    assert (status, evaluations(out)) == (0, [30])
    assert verify("diff", "runs/mine", "runs/theirs", *both)[0] == 0


@pytest.mark.parametrize(("directory", "cause"), [("absent", "not a folder"), (".", "no report")])
def test_no_reports_is_wrong_use(verify, directory, cause):
    status, _, err = verify("history", directory)
    assert (status, cause in err) == (2, True)


def test_no_command_says_proved_without_the_steps_by_hand(verify, sign, claim, capsys):
    given = replace(claim({}, verdict="proved"), by_hand={"Induction.": "", "Symmetry.": ""})
    old, new = sign("old", claim({}, verdict="proved")), sign("runs/new", given)
    for show, argument in ((terminal.show_result, given), (terminal.show_summary, [given])):
        show(terminal.console(stderr=False), argument)
        assert "proved, given 2 steps by hand" in capsys.readouterr().out
    assert "It has 1 proved, given 2 steps by hand." in verify("check", new)[1]
    assert "1 proved, given 2 steps by hand;" in verify("history", "runs")[1]
    assert "proved -> proved, given 2 steps by hand." in verify("diff", old, new)[1]
