"""Each fault is done to real processes."""

import errno
import json
import os
import resource
import signal
from pathlib import Path

import psutil
import pytest

from verify.evidence import folder

HERE = ["--jobs", "1", "--out", "run"]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def workers_of(process):
    return [child for child in process.children(recursive=True) if "LokyProcess" in " ".join(child.cmdline())]


@pytest.mark.parametrize(("number", "send"), [(signal.SIGINT, os.killpg), (signal.SIGTERM, os.kill)])
def test_an_interrupted_run_says_how_to_resume(runs, undisturbed, number, send):
    process = runs.start(*runs.mine, *HERE)
    runs.until_searching()
    send(process.pid, number)
    _, err = process.communicate()
    assert (process.returncode, err) == (
        128 + number,
        "verify: interrupted. Repeat the command to resume the run in run\n",
    )
    status, out, _ = runs(*runs.mine, *HERE)
    assert (status, "Resuming the run in run" in out) == (0, True)
    assert runs.claims() == undisturbed
    assert not {"journal.jsonl", ".lock"} & {file.name for file in Path("run").iterdir()}


def test_no_worker_outlives_a_killed_run(runs):
    process = runs.start(
        "faulty.py::sound", "faulty.py::hangs", "--strategy", "uniform", "--samples", "9", "--jobs", "2"
    )
    runs.until(lambda: any('{"key":"faulty.hangs"' in file.read_text() for file in Path().rglob("journal.jsonl")))
    family = process.children(recursive=True)
    assert len(workers_of(process)) == 2
    process.kill()
    runs.until(lambda: all(map(is_gone, family)))
    assert process.communicate()[1] == ""


def test_a_killed_run_resumes_without_a_seed_or_a_folder_and_repeats_no_chunk(runs):
    command = ["mine.py::long", "--samples", "600000", "--jobs", "1"]
    process = runs.start(*command)
    journal = runs.until_searching()
    process.kill()
    process.communicate()
    header, *lines = map(json.loads, journal.read_text().split("\n")[:-1])
    last = [line for line in lines if line["key"].endswith("search")][-1]
    last["value"]["tally"]["effort"]["planted"] = 7  # it would be lost if the chunks ran again
    with journal.open("a") as stream:
        stream.write(f'\n{json.dumps(last)}\n{{"key": "torn')
    assert runs(*command)[0] == 0
    assert list(Path("reports/runs").iterdir()) == [journal.parent]
    [claim] = runs.claims(journal.parent)
    assert claim["evaluations"] == 2 * (600_000 + 1) + 7
    assert json.loads((journal.parent / "report.json").read_text())["settings"]["seed"] == header["seed"]


def test_a_run_outlasts_a_dead_worker_and_keeps_a_second_run_out(runs, undisturbed):
    command = [*runs.mine, "--jobs", "2", "--out", "run"]
    process = runs.start(*command)
    victim, _ = runs.until(lambda: len(found := workers_of(process)) == 2 and found)
    victim.suspend()  # so that the run cannot finish
    status, _, err = runs(*command)
    assert (status, err) == (2, "verify: another run is using run: wait for it, or choose another --out\n")
    victim.kill()
    assert (process.communicate()[1], process.returncode) == ("", 0)
    assert runs.claims() == undisturbed


@pytest.mark.parametrize(("name", "fault"), [("crashes", "ended its worker"), ("hangs", "timeout of 0.5 s")])
def test_a_claim_that_keeps_losing_its_worker_is_an_error(runs, name, fault):
    more = ["--timeout", "0.5"] if name == "hangs" else ["faulty.py::sound"]
    options = ["--strategy", "uniform", "--samples", "9", "--jobs", "2", "--out", "run"]  # a strategy goes to workers
    assert runs(f"faulty.py::{name}", *more, *options)[0] == 3
    first, *rest = runs.claims()
    assert (first["verdict"], fault in first["reason"]) == ("error", True)
    assert all(claim["verdict"] == "survived" for claim in rest)


def test_a_claim_that_ends_or_hangs_the_runs_own_process_is_an_error(runs):
    Path("faulty.py").write_text(
        Path("faulty.py").read_text()
        + """
import faulthandler, resource
exits = v.claim(A=v.psd(2))(lambda A: os._exit(0))

@v.claim(A=v.psd(2))
def segfaults(A):
    faulthandler.disable()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    ctypes.string_at(0)

loops = v.claim(A=v.psd(2), candidates=lambda: sum(range(10**15)))(lambda A: v.log1p(v.trace(A)) >= 0)
last = sound
"""
    )
    assert runs("faulty.py", "--samples", "9", "--timeout", "2", *HERE)[0] == 3
    found = {claim["id"].partition(".")[2]: f"{claim['verdict']} {claim['reason']}" for claim in runs.claims()}
    assert found.pop("sound").startswith("survived")
    assert found.pop("last").startswith("survived")
    assert found == {
        "crashes": "error its search ended the process (exit status 9)",
        "hangs": "error its search took more than the timeout of 2 s",
        "exits": "error faulty.py:14: its function ended the process (exit status 0)",
        "segfaults": f"error faulty.py:16: its function ended the process (signal 11, {signal.strsignal(11)})",
        "loops": "error faulty.py:22: its function `candidates` took more than the timeout of 2 s",
    }


def test_a_budget_stops_slow_candidates_and_keeps_the_cases_before_them(runs):
    Path("slow.py").write_text(
        "import time, verify as v, verify.running.context\n"
        "verify.running.context._GRACE = 0\n"
        "slow = v.claim(A=v.psd('n'), n=[2, 3], candidates=lambda n: time.sleep(1000 * (n - 2)) or [])"
        "(lambda A: v.log1p(v.trace(A)) >= 0)"
    )
    assert runs("slow.py", "--samples", "9", "--budget", "1s", *HERE)[0] == 0
    assert runs.claims()[0]["reason"].endswith("The budget ended with 1 of 2 cases not reached, such as n=3.")


@pytest.mark.parametrize(("size", "file"), [(4000, "journal.jsonl"), (None, "report.json")])
def test_a_full_disk_loses_nothing(runs, undisturbed, size, file, monkeypatch):
    before, create = resource.getrlimit(resource.RLIMIT_FSIZE), folder.write_atomically

    def no_room():
        yield b"{"
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    def full_for_the_report(path, chunks):
        create(path, no_room() if path.name == file else chunks)

    with monkeypatch.context() as patch:
        if size:
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
        else:
            patch.setattr(folder, "write_atomically", full_for_the_report)
        try:
            status, _, err = runs(*runs.mine, *HERE)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith(f"verify: run/{file}: ")
    assert err.endswith("Repeat the command to resume the run in run\n")
    assert runs(*runs.mine, *HERE)[0] == 0
    assert runs.claims() == undisturbed


def test_a_claim_that_prints_to_a_closed_pipe_still_gets_its_report(runs):
    Path("mine.py").write_text("import verify as v\nmine = v.claim(x=v.real(0, 1))(lambda x: print('≤') or x <= 2)\n")
    process = runs.start("mine.py", *HERE, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    process.stdout.close()
    process.stdout = None
    assert (process.communicate()[1], process.returncode) == ("", 0)
    assert runs.claims()[0]["verdict"] == "proved"
