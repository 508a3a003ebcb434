"""Plain sampling beside the NumPy baseline, on the same cores and distributions; and memory on a long run.

python tests/benchmarks/throughput.py [--jobs 2] [--seconds 2]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import verify as v

BASELINE = Path(__file__).with_name("baseline_numpy.py")
ROWS = {
    "lemma1": ["eigenvectors.lemma1"],
    "conjecture2": ["eigenvectors.conjecture2", "--set", "r=5"],
    "golden_thompson": [f"{__file__}::golden_thompson"],
    "theorem2": ["eigenvectors.theorem2", "--set", "T=10"],
}


@v.claim(A=v.symmetric("n"), B=v.symmetric("n"), n=[2, 3, 4])
def golden_thompson(A, B):
    return v.trace(v.expm(A + B)) <= v.trace(v.expm(A) @ v.expm(B))


def baseline(workload, n, options):
    command = [BASELINE, workload, "--n", n, "--jobs", options.jobs, "--seconds", options.seconds]
    return json.loads(subprocess.check_output([sys.executable, *map(str, command)]))["samples_per_second"]


def ours(workload, n, samples, options):
    """Samples a second, with confirmation and the cross-check; and the peak megabytes of the largest process."""
    with tempfile.TemporaryDirectory() as scratch:
        arguments = ["--set", f"n={n}", "--samples", samples, "--jobs", options.jobs, "--out", scratch]
        command = [sys.executable, "-m", "verify", "run", *ROWS[workload], "--strategy", "uniform", *arguments]
        environment = {**os.environ, "XDG_CONFIG_HOME": scratch}
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, env=environment)
        usage = os.wait4(process.pid, 0)[2]
        [claim] = json.loads((Path(scratch) / "report.json").read_bytes())["claims"]
    assert claim["verdict"] == "survived", claim["reason"]
    return claim["evaluations"] / claim["search_seconds"], usage.ru_maxrss / 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", default=list(ROWS))
    parser.add_argument("--n", type=int, nargs="+", default=[2, 3, 5, 8])
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=2)
    options, ratios = parser.parse_args(), []
    print("| Claim | n | NumPy, samples/s | Matrix Lunch, samples/s | Ratio |\n|---|--:|--:|--:|--:|")
    for workload in options.workloads:
        for n in options.n:
            theirs = baseline(workload, n, options)
            rate, _ = ours(workload, n, round(10 * theirs * options.seconds), options)
            ratios.append(rate / theirs)
            print(f"| {workload} | {n} | {theirs:,} | {rate:,.0f} | {ratios[-1]:.1f} |", flush=True)
    print(f"\nGeometric mean {statistics.geometric_mean(ratios):.1f}, least {min(ratios):.1f}.")
    for samples in (10**7, 10**8):
        rate, megabytes = ours("lemma1", 5, samples, options)
        print(f"lemma1, n=5, {samples:,} samples: {samples / rate:.1f} s, {megabytes:.0f} MB in the largest process.")


if __name__ == "__main__":
    main()
