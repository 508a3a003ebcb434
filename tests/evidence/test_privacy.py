import getpass
import json
from dataclasses import replace
from pathlib import Path

import pytest

import verify as v
from verify.evidence.model import Report
from verify.evidence.privacy import anonymous, shown_path
from verify.rendering.report_files import report_files
from verify.results import Agreement, Illustration, Reproduction
from verify.running.options import Options


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / "users/Ada Lovelace"
    for folder in (home / "my papers/project/lemmas", home / "notes", tmp_path / "scratch disk/ada"):
        folder.mkdir(parents=True)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setattr(getpass, "getuser", lambda: "ada")
    monkeypatch.chdir(home / "my papers/project")
    return home


@pytest.mark.parametrize(
    ("text", "shown"),
    {
        "{home}/my papers/project/lemmas/a.py:3: NameError": "lemmas/a.py:3: NameError",
        "No such file: '{home}/notes/x.csv', nor {home}/my papers/y.csv.": "No such file: 'x.csv', nor y.csv.",
        "assumed at {home}/notes/a.py:7 (and {home}/absent/b.py:8)": "assumed at a.py:7 (and b.py:8)",
        "HOME={home} is read-only": "HOME=~ is read-only",
        "file://{home}/a.txt": "file://a.txt",
        "{top}/scratch disk/ada/a.py:1 in {top}/scratch disk/ada": "a.py:1 in ~",
        "../../../../scratch disk/ada/a.py:1": "a.py:1",
        "{home}/caf\udce9.py": "caf?.py",
    }.items(),
)
def test_paths_are_cut_short_anywhere_in_a_text(home, tmp_path, text, shown):
    assert anonymous(text.format(home=home, top=tmp_path)) == shown


@pytest.mark.parametrize("text", ["a /b/c, 1/2 / x", "https://example.org/tmp/a", r"f:\alpha ~/~ (x)/tmp/2", "ada/2"])
def test_other_text_stays(home, text):
    assert anonymous(text) == text


def test_a_working_folder_above_the_home_shows_no_name(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert shown_path(Path("users/Ada Lovelace/-a.py")) == "./-a.py"
    assert anonymous("users/Ada Lovelace/notes/a.py:1: x") == "a.py:1: x"


def test_no_text_of_a_report_has_the_home(home):
    text = f"see {home}/notes/a.py:1"
    witness = v.Witness("", {}, {}, [], "1", "<=", "0", [], "1", "1", 64, [text])
    case = v.Case("", {}, v.Verdict.REFUTED, reason=text, witness=witness)
    result = v.Result("a.b", text, text, "", v.Verdict.REFUTED, v.Verdict.REFUTED, text, 0, 0, [case])
    result = replace(result, worst=witness, simplest=witness, script=f"# {text}", by_hand={text: ""})
    figure = Reproduction("a.c", text, text, text, text, Agreement.ERROR, text)
    report = Report.of([result], Options.checked(), [figure], [Illustration("a.d", text, "a.b", [], text)])
    files = [report.model_dump_json(), *report_files(report, [result]).values()]
    assert len(files) == 5
    assert all("see a.py" in file and "Lovelace" not in file for file in files)


def test_an_error_about_a_file_names_no_folder(home, verify):
    (home / "a.py").write_text(
        "import pathlib, verify as v\n"
        "reads = v.claim(x=v.real(0, 1))(lambda x: x <= open(pathlib.Path.home() / 'bound.txt'))\n"
    )
    [claim] = json.loads(verify("run", home / "a.py", "--json", "--jobs", 1, "--out", "run")[1])["claims"]
    assert claim["reason"].endswith("No such file or directory: 'bound.txt'")
    assert not any("Lovelace" in file.read_text() for file in Path("run").iterdir())
