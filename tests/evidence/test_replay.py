"""Each forgery here is signed again, so that only the mathematics can catch it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from numba.core import config

from verify.cli import main
from verify.evidence import keys, signing
from verify.problem import Problem
from verify.running.processor import Processor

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
    return v.trace(v.expm(A)) >= v.det(A) ** 0.5
"""


@pytest.fixture(scope="module")
def finished_run(tmp_path_factory):
    """A folder with the claims, their report, and the key that signed it."""
    folder = tmp_path_factory.mktemp("finished")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("XDG_CONFIG_HOME", str(folder / "config"))
        patch.delenv("VERIFY_SIGNING_KEY", raising=False)
        Path("mine.py").write_text(FILE)
        assert main(["run", "mine.py", "--samples", "500", "--jobs", "1", "--seed", "1", "--out", "r"]) == 0
    return folder


@pytest.fixture
def run(finished_run, capsys, tmp_path, monkeypatch):
    shutil.copytree(finished_run, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return lambda *files: (main(["check", "r", "--replay", *files]), *capsys.readouterr())


def forge(change, change_machine=lambda machine: None):
    report = json.loads(Path("r/report.json").read_text())
    change(*report["claims"])
    change_machine(report["machine"])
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


@pytest.mark.parametrize("setting", ["CPU_NAME", "CPU_FEATURES", None], ids=["processor", "features", "not recorded"])
def test_floats_may_round_otherwise_for_another_compile_target(run, monkeypatch, setting):
    if setting:
        forge(each_sample(saw="other digits"))
        here = Processor.here

        def elsewhere():
            with monkeypatch.context() as patch:
                patch.setattr(config, setting, "generic")
                return here()

        monkeypatch.setattr(Processor, "here", elsewhere)
    else:
        forge(each_sample(saw="other digits"), lambda machine: machine.pop("compile_target"))
    status, out, _ = run("mine.py")
    assert (status, "1 chunk with other roundings" in out) == (0, True)


def test_each_case_is_traced_once(run, monkeypatch):
    traced, trace = [], Problem.of
    monkeypatch.setattr(Problem, "of", lambda *case: traced.append(case) or trace(*case))
    assert run("mine.py")[0] == 0
    assert len(traced) == 4


def test_a_folder_supplies_the_claims(run):
    assert run(".")[0] == 0


def test_a_proof_fails_if_the_report_refutes_its_step_by_hand(run):
    steps = {"A determinant is positive.": "false"}
    Path("mine.py").write_text(f'{FILE}true = v.all_of("Proved.", {{"": true}}, by_hand={steps})')
    forge(lambda true, *_: true.update(by_hand=steps))
    status, out, _ = run("mine.py")
    assert (status, "step by hand that is refuted as mine.false" in out) == (1, True)


def test_the_process_that_signs_records_the_compile_target_without_loading_numba(tmp_path):
    (tmp_path / "one.py").write_text("import verify as v\nsmall = v.claim(x=v.real(0, 1))(lambda x: x <= 2)\n")
    code = (
        "import atexit, sys; from verify.cli import main; atexit.register(lambda: print('numba' in sys.modules)); "
        "sys.argv[1:] = ['run', 'one.py', '--out', 'run', '--jobs', '1']; main()"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.split()[-1] == "False"
    machine = json.loads((tmp_path / "run" / "report.json").read_text())["machine"]
    assert machine["compile_target"] == Processor.here().compile_target
