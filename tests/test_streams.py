import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from verify.streams import forgiving_streams

FILE = """\
import verify as v
print("ρ")

@v.claim(ρ=v.grid(0, 1, 3), expect="refuted")
def squaring(ρ):
    print("ρ", flush=True)
    return ρ <= ρ * ρ
"""


def run(folder, redirection="", **streams):
    (folder / "mine.py").write_text(FILE, "utf-8")
    command = ["sh", "-c", f'exec "$0" -m verify run mine.py --jobs 1 --out run {redirection}', sys.executable]
    done = subprocess.run(command, cwd=folder, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams})
    assert (folder / "run/report.dsse.json").exists(), done.stderr
    assert json.loads((folder / "run/report.json").read_bytes())["claims"][0]["verdict"] == "refuted"
    return done


@pytest.mark.parametrize("redirection", ["--json >&-", "<&- >&- 2>&-"])
def test_a_closed_stream_loses_no_report(tmp_path, redirection):
    assert run(tmp_path, redirection).returncode == 0


def test_a_pipe_without_a_reader_loses_no_report(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    done = run(tmp_path, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_stream_loses_no_report_and_is_told(tmp_path):
    done = run(tmp_path, ">/dev/full")
    assert (done.returncode, b"could not be printed" in done.stderr) == (2, True)


def test_a_stream_that_is_not_utf_8_loses_no_report(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = run(tmp_path)
    assert (done.returncode, rb"\u03c1 = 1/2" in done.stdout) == (0, True)


def test_a_new_process_prints_any_letter(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with forgiving_streams():
        printed = subprocess.check_output([sys.executable, "-c", "print(chr(961))"])
    assert (printed.strip(), os.environ["PYTHONIOENCODING"]) == (rb"\u03c1", "ascii")
