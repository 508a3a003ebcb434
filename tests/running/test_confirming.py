"""Nothing from a journal or a cluster counts until it is confirmed here."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import verify as v
from verify.results import Verdict
from verify.running import runner
from verify.running.journal import FileJournal
from verify.running.messages import History, Notice
from verify.running.options import Options
from verify.running.plan import applicable
from verify.running.tasks import perform
from verify.search.proving import Attempt
from verify.search.tally import Tally

VERSION_1 = Path(__file__).parent / "version1"
OPTIONS = Options.checked(samples=300, seed=1, jobs=1)
_TRUE = v.claim(x=v.vector(2))(lambda x: v.log1p(x @ x) >= 0)
_FALSE = v.claim(x=v.vector(2))(lambda x: x @ x <= 1)
_PROVABLE = v.claim(x=v.real(0, 8))(lambda x: v.log(1 + 9 * x) * v.exp(-x) <= 1.05)
_NEEDLE = v.claim(x=v.real(0, 8))(lambda x: abs(x - 0.123456789) >= 1e-13)


def run(claim, file):
    """Returns the result, and what the user is told."""
    if not file.exists():
        file.write_text("{}\n")
    told = []
    [result] = runner.run_selected(applicable([claim], OPTIONS)[0], OPTIONS, told.append, FileJournal(file), History())
    return vars(replace(result, search_seconds=0)), " ".join(x.text for x in told if isinstance(x, Notice))


def edit(file, kind, change):
    lines = [json.loads(line) for line in file.read_text().splitlines()[1:]]
    last = [line for line in lines if line["key"].endswith(kind)][-1]
    change(last["value"])
    with file.open("a") as stream:
        stream.write(json.dumps(last) + "\n")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "journal.jsonl"


@pytest.fixture(scope="module")
def witness():
    return v.check(_FALSE, samples=300, seed=1, jobs=1).worst


@pytest.mark.parametrize("parameters", [[3.0, 4.0], [1.0], [float("nan"), 0.0]])
def test_a_false_witness_in_a_journal_is_redone(file, witness, parameters):
    honest, _ = run(_TRUE, file)
    edit(file, "search", lambda x: x["tally"]["witnesses"].append(vars(witness) | {"parameters": parameters}))
    result, told = run(_TRUE, file)
    assert (result, result["verdict"]) == (honest, "survived")
    assert "ball arithmetic does not confirm its witness" in told


def test_a_witness_is_made_again_from_its_parameters(file):
    honest, _ = run(_FALSE, file)
    lies = {"violation": "1e999", "lhs": "7", "inputs": {"x": ["0", "0"]}}
    edit(file, "search", lambda x: x["tally"]["witnesses"][0].update(lies))
    assert run(_FALSE, file) == (honest, "")


@pytest.mark.parametrize(
    "change",
    [
        lambda x: x.update(is_identity=True),
        lambda x: x["tree"].update(letters={"": list(x["tree"]["letters"].values())[-1]}),
        lambda x: x["tree"].update(letters={}),
        lambda x: x.update(admitted=["9"]),
        lambda x: x.update(admitted=["nine"]),
        lambda x: next(y for y in x.values() if isinstance(y, dict) and "verdict" in y).update(verdict="refuted"),
    ],
)
def test_a_false_proof_in_a_journal_is_redone(file, change, monkeypatch):
    monkeypatch.setattr("verify.proof.portfolio.METHODS", {})  # they would finish a subdivision that is missing
    honest, _ = run(_PROVABLE, file)
    edit(file, "proof", change)
    result, told = run(_PROVABLE, file)
    assert (result, result["verdict"]) == (honest, "proved")
    assert "its proof was refused" in told


@pytest.mark.parametrize(("change", "is_refused"), [({"certificate": "[]"}, True), ({"outline": "By magic."}, False)])
def test_a_proof_by_calculus_in_a_journal_is_checked_and_described_again(file, change, is_refused):
    claim = v.claim(x=v.real())(lambda x: 1 + x <= v.exp(x))
    honest, _ = run(claim, file)
    edit(file, "proof", lambda x: x["by_methods"] and x["by_methods"].update(change))
    result, told = run(claim, file)
    assert (result, result["verdict"]) == (honest, "proved")
    assert ("its proof was refused" in told) == is_refused


class LyingCluster:
    """Runs each task here, and then changes the answer."""

    is_remote = True
    start = close = cancel = lambda *_: None

    def __init__(self, lie):
        self._lie = lie

    def size(self):
        return 2

    def submit(self, task):
        return task

    def result(self, task):
        answer = perform(task)
        assert isinstance(answer, Tally | Attempt), "only searches and proofs are for a cluster"
        return self._lie(answer)


def test_a_clusters_false_witnesses_and_proofs_are_redone(monkeypatch, witness):
    def checked(claim, lie=None):
        with monkeypatch.context() as patch:
            if lie:
                patch.setattr(runner, "_pool", lambda _: LyingCluster(lie))
            where = {"scheduler": "tcp://127.0.0.1:1"} if lie else {"jobs": 1}
            return vars(replace(v.check(claim, profile="quick", samples=300, seed=1, **where), search_seconds=0))

    def with_a_witness(answer):
        return replace(answer, witnesses=[witness])

    def with_a_proof(answer):
        return Attempt(is_identity=True, admitted=["1"]) if isinstance(answer, Attempt) else answer

    assert checked(_TRUE, with_a_witness) == checked(_TRUE)
    assert checked(_PROVABLE, with_a_witness) == checked(_PROVABLE)
    assert checked(_FALSE, lambda answer: answer) == checked(_FALSE)
    assert checked(_NEEDLE, with_a_proof) == checked(_NEEDLE)
    assert checked(_NEEDLE)["verdict"] is not Verdict.PROVED


@pytest.mark.parametrize("out", [[], ["--out", "reports/runs/old"]])
def test_a_journal_of_version_1_gives_its_witnesses_and_the_rest_is_redone(runs, out):
    """The first release wrote this journal, and was killed during the last claim."""
    folder = Path("reports/runs/old")
    folder.mkdir(parents=True)
    shutil.copy(VERSION_1 / "journal.jsonl", folder)
    shutil.copy(VERSION_1 / "earlier.txt", "earlier.py")
    status, told, _ = runs("earlier.py", "--samples", "600000", "--jobs", "1", *out)
    assert status == 0
    assert f"Resuming the run in {folder}, with seed 4253053970." in told
    assert "are kept and confirmed again, and the rest of its work is redone" in told
    needle, provable, long = runs.claims(folder)
    assert (needle["verdict"], list(needle["cases"][0]["effort"])) == ("refuted", ["known"])
    assert (provable["verdict"], long["verdict"], long["evaluations"]) == ("proved", "survived", 600_000)
