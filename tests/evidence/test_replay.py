"""Each forgery here is signed again, so that only the mathematics can catch it."""

import json
from pathlib import Path

import pytest

from verify.cli import main
from verify.evidence import keys, signing

FILE = """\
import verify as v

@v.claim(x=v.real(0, 3), k=[1, 1.5])
def true(x, k):
    "Proved."
    return v.log(1 + k * x) <= k * x

@v.claim(A=v.symmetric(2), expect="refuted")
def false(A):
    return v.det(A) >= 0

@v.claim(A=v.psd(2))
def open_one(A):
    return v.trace(A) >= v.det(A) ** 0.5
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(FILE)
    assert main(["run", "mine.py", "--samples", "500", "--jobs", "1", "--seed", "1", "--out", "r"]) == 0
    capsys.readouterr()
    return lambda *files: (main(["check", "r", "--replay", *files]), *capsys.readouterr())


def forge(change):
    report = json.loads(Path("r/report.json").read_text())
    change(*report["claims"])
    Path("r/report.json").write_text(json.dumps(report))
    names = signing.unseal(Path("r/report.dsse.json").read_bytes(), [keys.own_key().public_key()])[0]
    files = {name: Path("r", name).read_bytes() for name in names}
    Path("r/report.dsse.json").write_bytes(signing.seal(files, keys.own_key()))


def test_an_honest_report_replays(run):
    status, out, _ = run("mine.py")
    assert status == 0
    assert "mine.true: replayed 2 certificates, 1 chunk." in out
    assert "witness" in out
    assert "changed" not in out.replace("unchanged", "")


def test_a_users_file_is_never_run_unless_named(run):
    Path("mine.py").write_text("raise SystemExit(open('ran', 'w'))")
    status, out, err = run()
    assert (status, err.count("\n")) == (1, 1)
    assert "name its file" in out
    assert not Path("ran").exists()


def test_a_changed_source_is_named(run):
    Path("mine.py").write_text(FILE + "# a remark\n")
    status, out, _ = run("mine.py")
    assert (status, out.count("source has changed")) == (0, 3)
    Path("mine.py").write_text(FILE.replace("<= k * x", "<= k * x - 1e-9"))
    status, out, _ = run("mine.py")
    assert status == 1
    assert "not shown on the box" in out


def certificate(text):
    return lambda true, *_: true["cases"][0]["proof"].update(certificate=text(true["cases"][0]["proof"]["certificate"]))


def each_witness(false, **fields):
    for witness in (false["worst"], false["simplest"], false["cases"][0]["witness"]):
        witness.update(fields)
    false.update(witness=false["worst"]["inputs"], violation=false["worst"]["violation"])


def each_sample(**fields):
    return lambda *claims: [sample.update(fields) for sample in claims[2]["cases"][0]["samples"]]


FORGERIES = {
    "do not cover": certificate(lambda text: text[:-1]),
    "not shown on the box": certificate(lambda text: "."),
    "no proof of k=3/2": lambda true, *_: true["cases"].pop(),
    "not those of all": lambda true, *_: true["cases"].append({**true["cases"][0], "verdict": "survived"}),
    "no certificate": lambda _, __, x: (x.update(verdict="proved"), x["cases"][0].update(verdict="proved")),
    "domains are not": lambda true, *_: true["cases"][0].update(domains={"x": "real(0, 300)"}),
    "statement is not": lambda true, *_: true.update(statement="P = NP."),
    "does not confirm": lambda _, false, __: each_witness(false, parameters=[1, 0, 1]),
    "smaller violation": lambda _, false, __: each_witness(false, violation="1e99"),
    "other entries": lambda _, false, __: each_witness(false, inputs={"A": [["1", "0"], ["0", "1"]]}),
    "do not agree": lambda _, __, x: x.update(verdict="refuted"),
    "does not repeat": each_sample(saw="nothing"),
    "longer than any": each_sample(evaluations=10**15),
}


@pytest.mark.parametrize(("reason", "change"), FORGERIES.items(), ids=FORGERIES)
def test_a_forgery_fails(run, reason, change):
    forge(change)
    status, out, _ = run("mine.py")
    assert status == 1
    assert reason in out
    assert "Accepted" not in out
