import json
from importlib.metadata import version
from pathlib import Path

import pytest

from verify.cli import main

FILE = '''\
import verify as v
print("loading")

@v.claim(x=v.real(0, 1){options})
def mine(x):
    """[bold]A[/bold] <b>guess</b>."""
    return {statement}
'''
QUICK = ["--samples", "2000", "--jobs", "1"]
NINE = "lemma1 theorem1 theorem2 theorem3 conjecture1 conjecture2_as_printed conjecture2 conjecture3 floored_kt"


@pytest.fixture
def verify(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def write(statement="x * x <= x", options="", name="mine.py"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(FILE.format(statement=statement, options=options))
    return name


@pytest.mark.parametrize("command", [[], ["run"], ["list"]])
def test_short_and_long_help_are_the_same(verify, command):
    status, out, _ = verify(*command, "-h")
    assert (status, out) == verify(*command, "--help")[:2]
    assert (status, out.startswith(" ".join(["Usage: verify", *command]))) == (0, True)


def test_version(verify):
    assert verify("--version") == (0, f"Matrix Lunch {version('matrix-lunch')}\n", "")
    assert "--version" in verify("-h")[1]


def test_a_list_gives_no_verdict(verify):
    heading, row = verify("list", write("x <= 0"))[1].splitlines()[-2:]
    assert heading.split() == ["Claim", "Expected", "Statement"]
    assert row[heading.index("Expected") :].startswith("to hold")


def test_list_and_show(verify):
    status, out, _ = verify("list")
    assert status == 0
    assert {f"eigenvectors.{name}" for name in NINE.split()} <= {line.split()[0] for line in out.splitlines()}
    status, out, _ = verify("show", "eigenvectors.conjecture1")
    assert status == 0
    assert all(fact in out for fact in ("worst-case regret", "Conjecture 1", "refuted", "T = 2, 3, 4, 5"))


@pytest.mark.parametrize(
    ("statement", "options", "verdict", "status"),
    [
        ("x * x <= x", "", "proved", 0),
        ("x * x >= x", "", "refuted", 1),
        ("x * x >= x", ", expect='refuted'", "refuted", 0),
        ("x * x <= x", ", expect='refuted'", "proved", 1),
        ("v.log(x - 1) <= -x", "", "inconclusive", 3),
        ("x <= y", "", "error", 3),
    ],
)
def test_json_and_exit_status(verify, statement, options, verdict, status):
    found, out, _ = verify("run", write(statement, options), "--json", "--out", "run", *QUICK)
    assert out == Path("run/report.json").read_text()
    [claim] = json.loads(out)["claims"]
    assert (found, claim["id"], claim["verdict"]) == (status, "mine.mine", verdict)
    assert (claim["witness"] is not None) == (claim["violation"] is not None) == (verdict == "refuted")


def test_a_run_is_signed_and_checked(verify, own_key_path, monkeypatch, tmp_path):
    _, out, err = verify("run", write(), *QUICK)
    [run] = Path("reports/runs").iterdir()
    secret = own_key_path.read_text().splitlines()[1]
    assert all(secret not in text for text in [out, err, *(file.read_text() for file in run.iterdir())])
    assert verify("check", str(run))[0] == 0

    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "referee"))
    monkeypatch.setenv("HOME", str(tmp_path / "referee"))
    status, _, err = verify("check", str(run))
    assert (status, "not trusted" in err) == (1, True)
    assert not (tmp_path / "referee").exists()
    assert verify("check", str(run), "--trust", str(run / "signer.pub"))[0] == 0

    with (run / "report.md").open("a") as page:
        page.write(" ")
    status, _, err = verify("check", str(run), "--trust", str(run / "signer.pub"))
    assert (status, err) == (1, "verify: refused: report.md was changed after signing\n")


def test_a_report_is_never_overwritten(verify):
    verify("run", write(), "--out", "run", *QUICK)
    before = Path("run/report.json").read_bytes()
    status, _, err = verify("run", write(), "--out", "run", *QUICK)
    assert (status, "never overwritten" in err) == (2, True)
    assert Path("run/report.json").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run eigenvectors.lemma2", "did you mean eigenvectors.lemma1?"),
        ("show lemma1", "did you mean eigenvectors.lemma1?"),
        ("run absent.py", "no file absent.py"),
        ("run --fast", "--fast"),
        ("walk", "walk"),
        ("run --profile thorough", "quick, paper, deep"),
        ("run --strategy best", "unknown strategy"),
        ("run eigenvectors.lemma1 --strategy exhaustive", "does not apply"),
        ("run --samples 0", "samples must be"),
        ("run --samples many", "samples must be"),
        ("run --seed -1", "seed must be"),
        ("run --jobs 0", "jobs must be"),
        ("run --budget soon", "a budget is"),
        ("run --set n", "cannot read --set n"),
        ("run --set m=3", "unknown size 'm'"),
        ("run --set n=0", "n must be from 1"),
        ("run --set n=2.5", "whole number"),
        ("run --set n=1000000", "n must be from 1"),
        ("run --set r=3,-1", "r must be"),
        ("run eigenvectors.conjecture1 --set n=9 --set T=60", "count vectors"),
        ("run --key absent.pem", "absent.pem"),
        ("check absent", "not a report's folder"),
    ],
)
def test_wrong_use_gets_one_line(verify, arguments, cause):
    status, out, err = verify(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
    assert not Path("reports").exists()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import verify as v\n\ndef broken(:\n", "mine.py:3: SyntaxError"),
        ("import verify as v\n", "mine.py has no claims"),
        ("import absent_module\n", "mine.py:1: ModuleNotFoundError"),
        (
            "import verify as v\n@v.claim(A=v.psd('m'), n=2)\ndef f(A): ...\n",
            "mine.py:2: A=psd(m) uses the unknown size 'm'",
        ),
    ],
)
def test_a_file_that_does_not_load_is_named_with_its_line(verify, source, cause):
    Path("mine.py").write_text(source)
    status, _, err = verify("run", "mine.py")
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err


def test_a_file_saved_on_windows_gives_the_same_result(verify):
    def claims():
        [claim] = json.loads(verify("run", "mine.py", "--json", "--seed", "1", *QUICK)[1])["claims"]
        return {**claim, "search_seconds": 0}

    plain = Path(write("x * x >= x")).read_bytes()
    expected = claims()
    Path("mine.py").write_bytes(b"\xef\xbb\xbf" + plain.replace(b"\n", b"\r\n"))
    assert claims() == expected


def test_each_file_imports_its_own_neighbours_for_every_worker(verify):
    for name, bound in (("loose", 2), ("strict", 0.5)):
        write("x <= __import__('bounds').BOUND", name=f"{name}/{name}.py")
        Path(f"{name}/bounds.py").write_text(f"BOUND = {bound}\n")
    arguments = ["--json", "--strategy", "uniform", "--samples", "2000", "--jobs", "2"]
    _, out, _ = verify("run", "loose/loose.py", "strict/strict.py", *arguments)
    assert [claim["verdict"] for claim in json.loads(out)["claims"]] == ["survived", "refuted"]


def test_two_claims_cannot_share_an_id(verify):
    status, _, err = verify("run", write(name="a/mine.py"), write(name="b/mine.py"))
    assert (status, "two claims have the id mine.mine" in err) == (2, True)


def test_a_witness_comes_as_latex_and_as_a_script_under_the_signature(verify):
    verify("run", write("x * x >= x"), "--out", "run", *QUICK)
    assert sorted(file.name for file in Path("run").glob("witness*")) == [
        "witness-1-mine-mine.py",
        "witness-1-mine-mine.tex",
    ]
    Path("run/witness-2-other.py").write_text("")
    assert "does not cover witness-2-other.py" in verify("check", "run")[2]
    Path("run/witness-2-other.py").replace("run/witness-1-mine-mine.py")
    assert "witness-1-mine-mine.py was changed" in verify("check", "run")[2]


def test_the_source_digest_covers_an_imported_neighbour(verify):
    def digest(bound):
        Path("bounds.py").write_text(f"BOUND = {bound}\n")
        _, out, _ = verify("run", write("x <= __import__('bounds').BOUND"), "--json", *QUICK)
        return json.loads(out)["claims"][0]["source_digest"]

    assert digest(2) == digest(2) != digest(30)


def test_a_claim_that_a_size_does_not_suit_is_left_out_with_the_reason(verify):
    status, out, _ = verify("run", "eigenvectors.lemma1", "eigenvectors.shtarkov_approximation", "--set", "n=2", *QUICK)
    assert status == 0
    assert "Left out eigenvectors.shtarkov_approximation: n must be from 3" in out
    assert "eigenvectors.lemma1: survived" in out
