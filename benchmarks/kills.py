"""Kills `verify run` at random moments, resumes it each time, and compares the report with an undisturbed run's."""

import argparse
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

CLAIMS = ["conjecture2_as_printed", "lemma1", "conjecture3_n2", "floored_kt"]
OPTIONS = ["--profile", "quick", "--samples", "50000", "--seed", "1", "--jobs", "2"]
WAYS = {
    "kill -9": lambda pid: os.kill(pid, signal.SIGKILL),
    "kill -9 of the group": lambda pid: os.killpg(pid, signal.SIGKILL),
    "SIGTERM": lambda pid: os.kill(pid, signal.SIGTERM),
    "Ctrl-C": lambda pid: os.killpg(pid, signal.SIGINT),
}


def start(folder):
    targets = [f"eigenvectors.{name}" for name in CLAIMS]
    command = [sys.executable, "-m", "verify", "run", *targets, *OPTIONS, "--out", folder]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder.parent)}
    return psutil.Popen(command, env=environment, start_new_session=True, **quiet)


def claims(folder):
    return [{**claim, "search_seconds": 0} for claim in json.loads((folder / "report.json").read_text())["claims"]]


def survivors(family):
    alive = []
    for process in family:
        with suppress(psutil.NoSuchProcess):
            if process.status() != psutil.STATUS_ZOMBIE:
                alive.append(process)
    return alive


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=20)
    wanted, done, failures = parser.parse_args().kills, 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("warm", "undisturbed"):
            started = time.monotonic()
            start(Path(scratch, name)).wait()
        whole, expected = time.monotonic() - started, claims(Path(scratch, "undisturbed"))
        while done < wanted:
            folder, way = Path(tempfile.mkdtemp(dir=scratch)), list(WAYS)[done % len(WAYS)]
            process, moment = start(folder), random.uniform(0, whole)
            time.sleep(moment)
            family = process.children(recursive=True)
            WAYS[way](process.pid)
            process.wait()
            if (folder / "report.dsse.json").exists():
                continue  # it came too late to count
            journal = folder / "journal.jsonl"
            lines = journal.read_bytes().count(b"\n") if journal.exists() else 0
            start(folder).wait()
            is_same, left = claims(folder) == expected, len(survivors(family))
            done, failures = done + 1, failures + (not is_same or left > 0)
            outcome = f"{'the same' if is_same else 'ANOTHER'} result, {left} processes left"
            print(f"{way} at {moment:.2f} of {whole:.2f} s, with {lines} lines in the journal: {outcome}", flush=True)
    print(f"{done - failures} of {done} resumed to the same result and left no process.")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
