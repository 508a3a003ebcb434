"""Times two workers against one, and measures what a chunk costs the process that hands the chunks out."""

import argparse
import os
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from unittest.mock import patch

from conjectures.eigenvectors.claims import lemma1, theorem1
from verify.results import Progress
from verify.running import journal, plan, runner
from verify.running.messages import History
from verify.running.options import Options
from verify.running.workers import load_kernels

WORKLOADS = {
    "Lemma 1, n = 4": (lemma1, {"n": 4}, 2e7),
    "Theorem 1, n = 5, T = 10": (theorem1, {"n": 5, "T": 10}, 1.6e6),
}


def search(claim, **settings):
    """Searches with a journal. Returns the seconds of search, and this process's CPU time as each chunk came in."""
    options, marks = Options.checked(seed=1, **settings), {}

    def note(message):
        if isinstance(message, Progress) and message.evaluations:
            marks.setdefault(message.evaluations, time.process_time())

    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "journal.jsonl")
        file.write_bytes(b"{}\n")
        selection, _ = plan.applicable([claim], options)
        [result] = runner.run_selected(selection, options, note, journal.FileJournal(file), History())
    return result.search_seconds, list(marks.values())


def cost_of_a_chunk(claim, samples, **settings):
    """Averages over many tiny chunks, so that what the coordinator spends just on waiting does not count."""
    with patch.object(plan, "_LONGEST_CHUNK", 0.002), patch.object(runner, "_PATIENCE", 0):
        _, cpu = search(claim, samples=samples // 10, **settings)
    return (cpu[-1] - cpu[0]) / (len(cpu) - 1)


@contextmanager
def local():
    yield {"jobs": 2}


@contextmanager
def dask():
    """The scheduler runs in this process, so its cost counts too."""
    from distributed import LocalCluster

    addresses = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    # Dask leaves its settings for malloc in the environment, where they would slow later local workers.
    with patch.dict(os.environ), LocalCluster(n_workers=2, threads_per_worker=1, **addresses) as cluster:
        yield {"scheduler": cluster.scheduler_address}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = range(parser.parse_args().repeats)
    load_kernels()
    print("| Search | Pool | One worker, s | Two, s | Speed-up | A chunk, ms | Its cost, ms | Workers it could feed |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for name, (claim, sizes, samples) in WORKLOADS.items():
        settings = {"sizes": sizes, "samples": samples}
        alone = [search(claim, jobs=1, **settings) for _ in repeats]
        one = median(seconds for seconds, _ in alone)
        chunk = one / len(alone[0][1])
        for pool in (local, dask):
            with pool() as where:
                two = median(search(claim, **where, **settings)[0] for _ in repeats)
                cost = cost_of_a_chunk(claim, **where, **settings)
            figures = f"{one:.1f} | {two:.1f} | {one / two:.2f} | {1e3 * chunk:.0f} | {1e3 * cost:.1f}"
            print(f"| {name} | {pool.__name__} | {figures} | {chunk / cost:.0f} |", flush=True)


if __name__ == "__main__":
    main()
