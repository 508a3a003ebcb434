import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from verify.cli import main
from verify.errors import StoppedError
from verify.evidence import folder

# A witness with its simplest form, a proof, candidates, an enumeration, and a search long enough to interrupt.
CLAIMS = """\
import verify as v

@v.claim(A=v.psd("n"), B=v.psd("n"), n=[1, 2, 3], expect="refuted")
def false(A, B):
    return v.loewner_le(A @ A, (A + B) @ (A + B))

@v.claim(x=v.real(0, 1), expect="proved")
def provable(x):
    return x * x <= x + 0.1

@v.claim(x=v.grid(0, 1, 11), y=v.grid(0, 1, 11))
def finite(x, y):
    return x * y <= x

@v.claim(A=v.symmetric("n"), n=[3, 4], candidates=lambda n: [{"A": [[1] * n] * n}], strategies=["proposed", "aimed"])
def long(A, n):
    return v.trace(v.expm(A)) >= n + v.trace(A)
"""
# Users' code never reaches a worker, so this part's name stands in for a fault there. It acts when it is unpickled.
FAULTY = """\
import ctypes, dataclasses, os, time
import verify as v

def _faulty(*action):
    name = type("Name", (str,), {"__reduce__": lambda _: action})("part")
    claim = v.claim(A=v.psd(2))(eval("lambda A: v.log1p(v.trace(A)) >= 0"))  # a result would name a part with source
    return dataclasses.replace(claim, parts=(dataclasses.replace(claim.parts[0], name=name),))

crashes = _faulty(os._exit, (9,))
hangs = _faulty(time.sleep, (1000,))
sound = v.claim(A=v.psd(2))(lambda A: v.log1p(v.trace(A)) >= 0)
"""


class Runs:
    """`verify run`, in a folder that holds mine.py and faulty.py."""

    def __init__(self, capfd):
        self._capfd, self.started = capfd, []
        self.mine = ["mine.py", "--samples", "600000", "--seed", "5"]

    def __call__(self, *arguments):
        return main(["run", *arguments]), *self._capfd.readouterr()

    def start(self, *arguments, **options):
        command = [sys.executable, "-m", "verify", "run", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
        self.started.append(psutil.Popen(command, **pipes, **options))
        return self.started[-1]

    @staticmethod
    def until(condition):
        deadline = time.monotonic() + 120
        while not (found := condition()):
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.005)
        return found

    def until_searching(self, claim="mine.long"):
        """Returns the journal, once it has a chunk of that claim."""
        files = lambda: Path().rglob("journal.jsonl")  # noqa: E731
        return self.until(lambda: next((file for file in files() if f'"{claim} 0 ' in file.read_text()), None))

    @staticmethod
    def claims(folder="run"):
        claims = json.loads(Path(folder, "report.json").read_text())["claims"]
        return [{**claim, "search_seconds": 0} for claim in claims]


@pytest.fixture
def runs(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.py").write_text(CLAIMS)
    Path("faulty.py").write_text(FAULTY)
    yield (runs := Runs(capfd))
    for process in runs.started:
        with suppress(psutil.NoSuchProcess):
            process.kill()
        process.communicate()


@pytest.fixture
def cut_short(runs, monkeypatch):
    """Runs a command up to its report."""

    def fail(*_):
        raise StoppedError("cut short")

    def run(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(folder, "write", fail)
            assert "cut short" in runs(*arguments)[2]

    return run


@pytest.fixture
def undisturbed(runs, _kept=[]):  # noqa: B006
    """The claims of `runs.mine`, from one process. They are found once."""
    if not _kept:
        assert runs(*runs.mine, "--jobs", "1", "--out", "undisturbed")[0] == 0
        _kept += runs.claims("undisturbed")
    return _kept
