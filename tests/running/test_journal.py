import math
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import verify as v
from verify.running import journal, proofs
from verify.running.cases import Search
from verify.running.clock import Clock
from verify.running.messages import History
from verify.running.options import Options
from verify.running.plan import applicable
from verify.running.runner import run_selected
from verify.search.evaluator import Candidate
from verify.search.tally import Tally

SMALL = ["mine.py::false", "--samples", "99", "--jobs", "1"]


@pytest.fixture
def file(tmp_path):
    (tmp_path / "journal.jsonl").write_bytes(b"{}\n")
    return tmp_path / "journal.jsonl"


def test_values_come_back_exactly_and_the_file_stays_small(file, monkeypatch):
    monkeypatch.setattr(journal, "_SLACK", 1000)
    kept, closest = journal.FileJournal(file), [Candidate((0.1, -5e-324), -math.inf, 1 / 3)]
    kept.put("other", Search(climbs=True), Clock())
    for chunks in range(300):
        kept.put("key", last := Search(Tally(Counter(aimed=10**15), closest=closest), chunks), Clock(chunks))
    assert file.stat().st_size < 3000
    for reader in (kept, journal.FileJournal(file)):
        assert (reader.get("key", Search), reader.get("other", Search)) == (last, Search(climbs=True))
    assert journal.FileJournal(file).spent >= 299


def test_a_journal_cut_at_any_line_resumes_to_the_same_result(file, monkeypatch):
    monkeypatch.setattr(proofs, "_LONGEST_TASK", 1e-6)  # so that a small proof takes rounds
    monkeypatch.setattr("verify.proof.portfolio.METHODS", {})  # and no other method finishes it first
    claims = [
        v.claim(x=v.real(0, 8))(lambda x: v.log(1 + 9 * x) * v.exp(-x) <= 1.05),
        v.claim(x=v.real(0, 1), c=[1, 2, 3])(lambda x, c: c * x <= 1.5),
        v.claim(x=v.vector("n"), n=[1, 2, 3], worst_case=True)(lambda x: x.sum() ** 2 <= x @ x),
    ]
    options = Options.checked(samples=300, seed=1, jobs=1)
    selection, _ = applicable([claim.named(f"claim{k}") for k, claim in enumerate(claims)], options)

    def results():
        found = run_selected(selection, options, lambda _: None, journal.FileJournal(file), History())
        return [vars(replace(result, search_seconds=0)) for result in found]

    expected, lines = results(), file.read_bytes().splitlines(keepends=True)
    assert [result["verdict"] for result in expected] == ["proved", "refuted", "refuted"]
    assert any(b'"rounds":2' in line for line in lines)
    for count in range(1, len(lines), 5):
        file.write_bytes(b"".join(lines[:count]) + lines[count][:-9])
        assert results() == expected, lines[count]


def test_a_changed_option_or_source_is_refused_or_gets_a_new_folder(runs, cut_short):
    cut_short(*SMALL)
    [old] = Path("reports/runs").iterdir()
    before = (old / "journal.jsonl").read_bytes()
    status, _, err = runs(*SMALL, "--set", "n=2", "--out", str(old))
    assert (status, "differs in --set:" in err) == (2, True)
    Path("mine.py").write_text(Path("mine.py").read_text() + "# changed\n")
    status, _, err = runs(*SMALL, "--out", str(old))
    assert (status, "differs in claims or sources:" in err) == (2, True)
    assert runs(*SMALL)[0] == 0
    assert len(list(Path("reports/runs").iterdir())) == 2
    assert (old / "journal.jsonl").read_bytes() == before


def test_a_claim_that_changed_without_its_source_takes_nothing_from_the_journal(runs, cut_short, monkeypatch):
    Path("mine.py").write_text(
        "import os, verify as v\nfalse = v.claim(x=v.simplex(2))(lambda x: x @ x <= float(os.environ['BOUND']))"
    )
    monkeypatch.setenv("BOUND", "0.6")
    cut_short(*SMALL, "--out", "run")
    monkeypatch.setenv("BOUND", "2")
    assert "Resuming" in runs(*SMALL, "--out", "run")[1]
    assert runs.claims()[0]["verdict"] == "proved"


@pytest.mark.parametrize(
    ("header", "cause"), [('{"journal_version": 3}\n', "has version 3"), ("[", "is damaged"), ("", "is damaged")]
)
def test_a_foreign_journal_is_left_alone(runs, header, cause):
    Path("journal.jsonl").write_text(header)
    status, _, err = runs(*SMALL, "--out", ".")
    assert (status, err.count("\n"), cause in err) == (2, 1, True)
    assert Path("journal.jsonl").read_text() == header


def test_a_resumed_run_gets_only_what_is_left_of_its_budget(runs, cut_short):
    command = ["mine.py::long", "--budget", "0.3s", "--jobs", "1", "--out", "run", "--json"]
    cut_short(*command)
    chunks = [line for line in Path("run/journal.jsonl").read_text().splitlines() if " search" in line]
    runs(*command)
    effort = runs.claims()[0]["cases"][-1]["effort"]
    assert journal.as_line(effort).decode().strip() in chunks[-1]


def test_known_witnesses_go_first_and_are_only_numbers(runs):
    def run(out, bound="0", candidates="None", *options):
        Path("needle.py").write_text(
            "import verify as v\n"
            f"@v.claim(x=v.vector('n'), n=[1, 2, 3], candidates={candidates})\n"
            f"def needle(x, n): return v.where(abs(x[0] - 0.123456789) < 1e-12, n - 2, 0) <= {bound}\n"
        )
        _, _, err = runs("needle.py", "--samples", "99", "--jobs", "1", "--out", out, *options)
        assert err == ""
        return runs.claims(out)[0]

    assert run("old/1", candidates="lambda n: [{'x': [0.123456789] * n}]")["verdict"] == "refuted"
    assert run("blind")["verdict"] == "survived"
    [case] = run("old/2", "0", "None", "--known", "old")["cases"]
    assert (case["sizes"], case["verdict"], list(case["effort"])) == ({"n": 3}, "refuted", ["known"])
    assert run("mended", "1", "None", "--known", "old")["verdict"] == "survived"
    for report in Path("old").glob("*/report.md"):
        report.write_text("edited")
    assert run("untrusted", "0", "None", "--known", "old")["verdict"] == "survived"
