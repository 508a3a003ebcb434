"""A best constant through `verify run`: its report, its replay, and a run that is resumed."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from verify.cli import main
from verify.errors import RefusalError
from verify.evidence.diff import changes
from verify.evidence.history import gather
from verify.evidence.model import Report
from verify.evidence.replay import replay
from verify.results import Constant
from verify.running.discovery import find_claims

CLAIM = """\
import verify as v

@v.claim(x=v.real(0, 1), n=[1, 2], C=v.constant(0, 10))
def step(x, n, C):
    return n * x <= C * v.log(1 + x)
"""
COMMAND = ["best.py", "--profile", "quick", "--seed", "1", "--out"]


@pytest.fixture
def report(runs, _kept={}):  # noqa: B006
    """The report of one run, whose files are found once."""
    Path("best.py").write_text(CLAIM)
    if not _kept:
        code, _kept["screen"], _ = runs(*COMMAND, "first", "--jobs", "1")
        assert code == 0
        _kept |= {file.name: file.read_bytes() for file in Path("first").iterdir()}
    Path("first").mkdir(exist_ok=True)
    for name, content in _kept.items():
        Path("first", name).write_bytes(content) if name != "screen" else Path(name).write_text(content)
    return Report.model_validate_json(_kept["report.json"])


def with_constant(report, **fields):
    [entry] = report.claims
    changed = entry.model_copy(update={"constant": replace(entry.constant, **fields)})
    return report.model_copy(update={"claims": [changed]})


def test_every_form_of_the_report_shows_the_brackets(report):
    [claim] = json.loads(Path("first/report.json").read_text())["claims"]
    ends = [claim["constant"][key] for key in ("name", "fails_at", "holds_at")]
    assert (claim["verdict"], ends) == ("proved", ["C", "2.8853900817", "2.8853900818"])
    for file in ("screen", "first/report.md", "first/report.html"):
        assert all(text in Path(file).read_text() for text in ("1.4426950409", "2.8853900817", "only a guess"))
    assert "best C</text>" in Path("first/report.html").read_text()
    assert Path("first/witness-1-best-step.py").exists()


def test_a_replay_confirms_the_witnesses_and_the_certificates(report):
    done = replay(report.claims[0], *find_claims(["best.py"]), report, must_repeat=True)
    assert done["witness"] >= 2
    assert done["certificate"] == 2


@pytest.mark.parametrize(
    "forged", [{"holds_at": "2.8"}, {"fails_at": "2.9"}, {"witness": None}, {"holds_at": None}, {"name": "D"}]
)
def test_a_replay_refuses_a_bracket_that_its_evidence_does_not_show(report, forged):
    report = with_constant(report, **forged)
    with pytest.raises(RefusalError):
        replay(report.claims[0], *find_claims(["best.py"]), report, must_repeat=True)


def test_a_replay_refuses_a_witness_that_is_moved_to_where_it_holds(report):
    witness = replace(report.claims[0].constant.witness, sizes={"n": 2, "C": "2.9"})
    report = with_constant(report, fails_at="2.9", witness=witness)
    with pytest.raises(RefusalError, match="does not confirm"):
        replay(report.claims[0], *find_claims(["best.py"]), report, must_repeat=True)


def test_diff_and_history_follow_a_bracket_that_moves(report):
    later = with_constant(report, fails_at="3", holds_at="3.5")
    [change] = changes(report, later)
    assert change.text.endswith("2.8853900818 -> C fails at 3, and has no witness at 3.5")
    narrower = with_constant(report, fails_at="2.95", holds_at="3.1")
    [evidence] = gather([(Path(), x) for x in (report, later, narrower)], print)
    assert replace(evidence.constant, witness=None, guess=None) == Constant("C", "3", "3.1")


@pytest.mark.usefixtures("report")
def test_a_resumed_run_on_two_workers_gives_the_same_report(runs, cut_short):
    cut_short(*COMMAND, "second", "--jobs", "2")
    lines = Path("second/journal.jsonl").read_text().splitlines(keepends=True)
    first_bracket = next(k for k, line in enumerate(lines) if "constant bracket" in line)
    Path("second/journal.jsonl").write_text("".join(lines[: first_bracket + 1]))
    assert "Resuming" in "".join(runs(*COMMAND, "second", "--jobs", "2")[1:])
    assert runs.claims("second") == runs.claims("first")


def test_show_names_the_constant(runs, capfd):
    Path("best.py").write_text(CLAIM)
    assert main(["show", "best.py"]) == 0
    assert "the best C in constant(0, 10)" in capfd.readouterr().out
