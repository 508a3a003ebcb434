"""Matrix Lunch beside its peers, in one run, as a Markdown table. Run it on a quiet machine.

python benchmarks/speed.py [SECTION...] [--jobs 2] [--seconds 1.5]
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import everyday
import mpmath
import numpy as np

import verify as v
from verify.problem import Problem
from verify.search.confirm import Confirmer

HERE = Path(__file__).parent
VERIFY = Path(sys.executable).with_name("verify")
GOLDEN_THOMPSON = """\
import verify as v

@v.claim(A=v.symmetric("n"), B=v.symmetric("n"), n=5)
def golden_thompson(A, B):
    return v.trace(v.expm(A + B)) <= v.trace(v.expm(A) @ v.expm(B))
"""
# The claim has a complex part too, which the baseline lacks.
REAL_CONJECTURE2 = "from conjectures.eigenvectors.claims.conjectures import real_conjecture2"
EASILY_REFUTED = """\
import verify as v

@v.claim(A=v.psd("n"), B=v.psd("n"), n=[2, 3, 4])
def squaring_is_monotone(A, B):
    return v.loewner_le(A @ A, (A + {} * B) @ (A + {} * B))
"""
TARGETS = {
    "lemma1": ["eigenvectors.lemma1"],
    "conjecture2": ["real_conjecture2.py", "--set", "r=5"],
    "golden_thompson": ["test_golden.py"],
    "theorem2": ["eigenvectors.theorem2", "--set", "T=10"],
}


def row(work, peer, ours, ratio, target):
    print(f"| {work} | {peer} | {ours} | {ratio} | {target} |", flush=True)


def output(*command):
    return subprocess.check_output(list(map(str, command)))


def seconds(*command):
    started = time.perf_counter()
    subprocess.run(list(map(str, command)), stdout=subprocess.DEVNULL, check=False)
    return time.perf_counter() - started


def search(target, samples):
    """Samples a second, with confirmation and the cross-check; and the peak megabytes of the largest process."""
    command = [VERIFY, "run", *target, "--strategy", "uniform", "--samples", round(samples), "--jobs", options.jobs]
    process = subprocess.Popen([*map(str, command), "--json"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    [claim] = json.load(process.stdout)["claims"]
    assert claim["verdict"] == "survived", claim["reason"]
    return claim["evaluations"] / claim["search_seconds"], os.wait4(process.pid, 0)[2].ru_maxrss / 1024


def beside_baseline(name, n, longer, target):
    timing = "--jobs", options.jobs, "--seconds", options.seconds
    theirs = json.loads(output(sys.executable, HERE / "baseline_numpy.py", name, "--n", n, *timing))
    theirs = theirs["samples_per_second"]
    ours, _ = search([*TARGETS[name], "--set", f"n={n}"], longer * theirs * options.seconds)
    row(f"`{name}`, n = {n}", f"{theirs:,}/s", f"{ours:,.0f}/s", f"{ours / theirs:.1f}", target)
    return ours / theirs


def small():
    ratios = [beside_baseline(name, n, 10, "≥ 2") for name in TARGETS for n in (2, 3, 5, 8)]
    row("Geometric mean of those 16", "", "", f"{statistics.geometric_mean(ratios):.1f}", "≥ 5")


def others():
    for name in everyday.IN_NUMPY:
        timing = "--jobs", options.jobs, "--seconds", options.seconds
        theirs = float(output(sys.executable, HERE / "everyday.py", name, *timing))
        ours, _ = search([f"{everyday.__file__}::{name}"], 10 * theirs * options.seconds)
        row(f"`{name}`", f"{theirs:,.0f}/s", f"{ours:,.0f}/s", f"{ours / theirs:.1f}", "≥ 3")


def large():
    for name in TARGETS:
        for n in (16, 32, 64):
            beside_baseline(name, n, 8, "≥ 1")


def confirming():
    """A witness to the reverse of Golden-Thompson, with its text; beside the two sides alone, with no error bounds."""
    claim = v.claim(A=v.symmetric(5), B=v.symmetric(5))(
        lambda A, B: v.trace(v.expm(A + B)) >= v.trace(v.expm(A) @ v.expm(B))
    )
    problem, points = Problem.of(claim.parts[0], {}), np.random.default_rng(0).standard_normal((40, 30))
    confirmer = Confirmer(problem)

    def expm(M):
        values, vectors = mpmath.eigsy(M)
        return vectors * mpmath.diag(values.apply(mpmath.exp)) * vectors.T

    def in_mpmath(point):
        A, B = (mpmath.matrix(problem.space.blocks[0].to_matrix(half).tolist()) for half in np.split(point, 2))
        left = sum(map(mpmath.exp, mpmath.eigsy(A + B, eigvals_only=True)))
        return left < mpmath.fdot(expm(A), expm(B))

    def each(function):
        started = time.perf_counter()
        assert all(map(function, points))
        return (time.perf_counter() - started) / len(points)

    with mpmath.workdps(50):
        pairs = [(each(in_mpmath), each(lambda point: isinstance(confirmer(point), v.Witness))) for _ in range(9)]
    theirs, ours = map(statistics.median, zip(*pairs, strict=True))
    row("Confirming a 5×5 witness", f"{theirs * 1e3:.1f} ms", f"{ours * 1e3:.1f} ms", f"{theirs / ours:.1f}", "≥ 2")


def starting():
    def compare(work, imports, command, target):
        pairs = [(seconds(sys.executable, "-c", f"import {imports}"), seconds(*command(k))) for k in range(2, 11)]
        theirs, ours = map(statistics.median, zip(*pairs, strict=True))
        row(work, f"`import {imports}`, {theirs:.3f} s", f"{ours:.3f} s", f"{ours / theirs:.1f} of its time", target)

    def new_file(k):
        Path(f"test_new{k}.py").write_text(EASILY_REFUTED.format(k, k))
        return f"test_new{k}.py"

    def in_python(k):
        return sys.executable, "-c", f"from {new_file(k)[:-3]} import *; v.check(squaring_is_monotone)"

    compare("`verify --help`", "numpy", lambda _: (VERIFY, "--help"), "≤ 3")
    compare("`verify list`", "numpy", lambda _: (VERIFY, "list"), "≤ 3")
    heavy = "numpy, scipy.optimize"
    compare("A first answer: `verify run`", heavy, lambda k: (VERIFY, "run", new_file(k)), "≤ 4")
    compare("A first answer: `v.check`", heavy, in_python, "≤ 4")
    compare("A first answer: pytest", heavy, lambda k: (sys.executable, "-m", "pytest", new_file(k)), "≤ 4")


def interfaces():
    """The whole default search, and the whole process."""
    samples, jobs = 10**7, options.jobs
    call = f"from test_golden import *; v.check(golden_thompson, samples={samples}, jobs={jobs})"
    command = seconds(VERIFY, "run", "test_golden.py", "--samples", samples, "--jobs", jobs)
    timings = {
        "`v.check`": seconds(sys.executable, "-c", call),
        "pytest": seconds(
            sys.executable, "-m", "pytest", "test_golden.py", "--verify-samples", samples, "--verify-jobs", jobs
        ),
    }
    for name, taken in timings.items():
        peer = f"`verify run`, {command:.1f} s"
        row(f"10⁷ evaluations: {name}", peer, f"{taken:.1f} s", f"{taken / command:.1f} of its time", "")


def growth():
    (few, memory), (many, more) = (search(["eigenvectors.lemma1", "--set", "n=5"], 10**k) for k in (7, 8))
    peer, ours = f"10⁷: {1e7 / few:.1f} s, {memory:.0f} MB", f"{1e8 / many:.1f} s, {more:.0f} MB"
    row("10⁸ samples of `lemma1`, n = 5", peer, ours, f"{10 * few / many:.1f} of its time", "10")


SECTIONS = {f.__name__: f for f in (small, others, large, confirming, starting, interfaces, growth)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", default=list(SECTIONS), help=", ".join(SECTIONS))
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=1.5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        # The peers get their best kernels, and Python its usual cache of bytecode.
        for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)
        os.environ["XDG_CONFIG_HOME"] = scratch
        Path("test_golden.py").write_text(GOLDEN_THOMPSON)
        Path("real_conjecture2.py").write_text(REAL_CONJECTURE2)
        search(TARGETS["golden_thompson"], 10)  # compiles, and makes a key
        print("| Work | Peer | Matrix Lunch | Ratio | Target |\n|---|--:|--:|--:|--:|")
        for section in options.sections:
            SECTIONS[section]()
