import pytest

from verify import Case, Result, Verdict
from verify.cli import main
from verify.evidence import folder, keys
from verify.evidence.model import Report
from verify.running.options import Options

collect_ignore = ["format1"]  # a signed report, and its claims


@pytest.fixture
def verify(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())


@pytest.fixture
def claim():
    """A claim's result, without a search. Each case is its effort by strategy, or else all its fields."""

    def make(*cases, name="mine.bound", verdict="survived", source="a", expected="survived"):
        cases = [case if "effort" in case else {"effort": case} for case in cases]
        cases = [Case(**{"part": "", "sizes": {"n": 2}, "verdict": Verdict(verdict), **case}) for case in cases]
        return Result(name, "", "", source, Verdict(expected), Verdict(verdict), "Because.", 0, 0, cases)

    return make


@pytest.fixture
def sign(tmp_path):
    """Writes a report of these results, by default with the user's own key."""

    def write(name, *results, key=None, figures=(), **options):
        report = Report.of(results, Options.checked(**{"seed": 0, **options}), figures)
        attachments = {"report.md": "# A report\n", "witness-1-mine.py": "x = 1\ny = 2\n"}
        folder.write(folder.prepare(tmp_path / name), report, key or keys.own_key(), attachments)
        return tmp_path / name

    return write
