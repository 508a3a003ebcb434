"""Gradients per second of CPU time on one core, beside JAX, as a Markdown table.

python benchmarks/gradients.py [WORKLOAD...] [--n 3 5 8 16] [--seconds 1] [--jax-python PATH]

A gradient is an inequality's gap and all its partial derivatives at one input. Both sides take the same batch of 256
inputs, leave compilation out, and have to agree on the first input.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

import verify as v

BATCH = 256


def golden_thompson(G):
    A, B = ((X + X.T) / 2 for X in G)
    return v.trace(v.expm(A + B)) - v.trace(v.expm(A) @ v.expm(B))


def pinsker(G):
    rho, sigma = (X / v.trace(X).real for X in (Z @ Z.H for Z in (G[0] + 1j * G[1], G[2] + 1j * G[3])))
    return v.norm(rho - sigma, "nuc") ** 2 / 2 - v.relative_entropy(rho, sigma)


def words(G):
    A, B = (X @ X.T for X in G)
    return v.trace(v.powm(A @ B, 4)) - v.trace(v.powm(A, 4) @ v.powm(B, 4))


WORKLOADS = {"golden_thompson": (golden_thompson, 2), "pinsker": (pinsker, 4), "words": (words, 2)}


def measure(name, n, seconds):
    formula, matrices = WORKLOADS[name]
    points = np.random.default_rng(0).standard_normal((BATCH, matrices, n, n))
    gradient = v.batched(formula, points.shape[1:]).value_and_grad
    values, [slopes] = gradient(points)
    count, started = 0, time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        gradient(points)
        count += BATCH
    return {"rate": count / elapsed, "value": values[0], "gradient": slopes[0]}


def compare(peer, name, n, seconds):
    print(name, n, seconds, file=peer.stdin, flush=True)
    theirs, ours = json.loads(peer.stdout.readline()), measure(name, n, seconds)
    for key in ("value", "gradient"):
        np.testing.assert_allclose(ours[key], theirs[key], rtol=0, atol=1e-9 * np.abs(theirs[key]).max())
    ratio = ours["rate"] / theirs["rate"]
    print(f"| `{name}`, n = {n} | {theirs['rate']:,.0f}/s | {ours['rate']:,.0f}/s | {ratio:.1f} | ≥ 1 |", flush=True)
    return ratio


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", default=list(WORKLOADS), help=", ".join(WORKLOADS))
    parser.add_argument("--n", type=int, nargs="+", default=[3, 5, 8, 16])
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--jax-python", default=sys.executable, help="a Python that has JAX")
    options = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):  # the peer inherits it
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    # The peer gets its best kernels.
    environment = {name: x for name, x in os.environ.items() if name not in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")}
    command = [options.jax_python, Path(__file__).with_name("baseline_jax.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as peer:
        print("| Work | JAX | Matrix Lunch | Ratio | Target |\n|---|--:|--:|--:|--:|")
        ratios = [compare(peer, name, n, options.seconds) for name in options.workloads for n in options.n]
    print(f"| Geometric mean | | | {statistics.geometric_mean(ratios):.1f} | ≥ 3 |")
