"""Two workers against one, and what a chunk costs the process that hands the chunks out."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from conjectures.eigenvectors.claims import lemma1, theorem1
from verify.results import Progress
from verify.running import journal, runner
from verify.running.clock import Clock
from verify.running.options import Options
from verify.running.plan import applicable
from verify.running.workers import load_kernels

WORKLOADS = {
    "Lemma 1, n = 4": (lemma1, {"n": 4}, 8e6),
    "Theorem 1, n = 5, T = 10": (theorem1, {"n": 5, "T": 10}, 1.5e5),
}


def measure(claim, **settings):
    """Seconds of search, chunks, and this process's own CPU seconds from the first chunk to the last, with a journal."""
    options, marks = Options.checked(seed=1, **settings), {}

    def note(message):
        if isinstance(message, Progress) and message.evaluations:
            marks.setdefault(message.evaluations, time.process_time())

    with tempfile.TemporaryDirectory() as scratch:
        journal.replace(file := Path(scratch, "journal.jsonl"), b"{}\n")
        selection, _ = applicable([claim], options)
        [result] = runner.run_selected(selection, options, note, journal.FileJournal(file), Clock())
    cpu = list(marks.values())[len(marks) // 4 :]  # by then, every chunk goes to a worker
    return result.search_seconds, len(marks), (cpu[-1] - cpu[0]) / (len(cpu) - 1)


def on_a_cluster(claim, **settings):
    """The scheduler runs in this process, so its cost counts too."""
    from distributed import LocalCluster

    addresses = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **addresses) as cluster:
        return measure(claim, scheduler=cluster.scheduler_address, **settings)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    repeats = range(parser.parse_args().repeats)
    load_kernels()
    print("| Search | Two workers | One, s | Two, s | Speed-up | Chunk, ms | Coordinator, ms | Could feed |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for name, (claim, sizes, samples) in WORKLOADS.items():
        settings = {"sizes": sizes, "samples": samples}
        rounds = [
            (measure(claim, jobs=1, **settings), measure(claim, jobs=2, **settings), on_a_cluster(claim, **settings))
            for _ in repeats
        ]
        (one, chunks, _), *pools = (map(median, zip(*runs, strict=True)) for runs in zip(*rounds, strict=True))
        for pool, (two, _, cost) in zip(("local", "Dask"), pools, strict=True):
            chunk = one / chunks
            figures = f"{one:.1f} | {two:.1f} | {one / two:.2f} | {1e3 * chunk:.0f} | {1e3 * cost:.1f}"
            print(f"| {name} | {pool} | {figures} | {chunk / cost:.0f} |", flush=True)


if __name__ == "__main__":
    main()
