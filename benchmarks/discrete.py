"""CPU seconds to a witness among discrete inputs, with default settings, and beside annealing in NumPy on one graph.

python benchmarks/discrete.py [--seeds 9] [NAME ...]
"""

import argparse
import itertools
import math
import time
from statistics import median

import discrete_statements
import numpy as np

import verify as v
from verify.running.options import Options
from verify.running.runner import run
from verify.running.workers import load_kernels

N = 12
LOW, HIGH = np.triu_indices(N, 1)
# The best of the schedules tried on this very statement. Cooling from 0.5 to 0.02, or from 0.2 to 0.02, is slower.
CHAINS, DENSITY, TEMPERATURES = 32, 0.25, np.geomspace(0.15, 0.08, 2000)


def laplacian_gaps(A):
    d = A.sum(axis=2)
    divisor = np.maximum(d, 1)
    m = np.einsum("bij,bj->bi", A, d) / divisor
    L = -A
    L[:, range(N), range(N)] = d
    return np.where(d.min(axis=1) >= 1, np.linalg.eigvalsh(L)[:, -1] - (m * m / divisor + m).max(axis=1), -100)


def annealing_in_numpy(seed):
    """Returns the seconds to a float alarm. All chains flip one edge in each step, and start afresh when cold."""
    start, rng, each = time.process_time(), np.random.default_rng(seed), np.arange(CHAINS)
    for step, temperature in itertools.cycle(enumerate(TEMPERATURES)):
        if step == 0:
            A = np.triu(rng.random((CHAINS, N, N)) < DENSITY, 1).astype(float)
            A += A.transpose(0, 2, 1)
            gaps = laplacian_gaps(A)
        pairs, moved = rng.integers(len(LOW), size=CHAINS), A.copy()
        i, j = LOW[pairs], HIGH[pairs]
        moved[each, i, j] = moved[each, j, i] = 1 - A[each, i, j]
        reached = laplacian_gaps(moved)
        if reached.max() > 1e-9:
            break
        accepted = gaps - reached < temperature * rng.standard_exponential(CHAINS)
        A[accepted], gaps[accepted] = moved[accepted], reached[accepted]
    return time.process_time() - start


def matrix_lunch(claim, seed):
    """Returns the seconds from before tracing to a confirmed witness, or infinity if there is none."""
    start, marks = time.process_time(), []
    [result] = run([claim], Options.checked(seed=seed, jobs=1), lambda _: marks.append(time.process_time() - start))
    return marks[-1] if result.verdict == "refuted" else math.inf


def row(name, seconds):
    print(f"| {name} | {sum(map(math.isfinite, seconds))}/{len(seconds)} | {median(seconds):.3f} |", flush=True)


def main():
    claims = {name: claim for name, claim in vars(discrete_statements).items() if isinstance(claim, v.Claim)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=9)
    parser.add_argument("names", nargs="*", default=list(claims), help="only these statements")
    arguments = parser.parse_args()
    seeds = range(1, arguments.seeds + 1)
    load_kernels()
    print("| Statement | Seeds refuted | Median seconds |\n|---|--:|--:|")
    row("laplacian, by annealing in NumPy", [annealing_in_numpy(seed) for seed in seeds])
    for name in arguments.names:
        row(name, [matrix_lunch(claims[name], seed) for seed in seeds])


if __name__ == "__main__":
    main()
