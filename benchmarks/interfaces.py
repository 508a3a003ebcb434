"""Each feature through `verify run`, `v.check` and pytest, on a small and a large claim, as a Markdown table.

python benchmarks/interfaces.py [FEATURE...] [--profile quick] [--seed 0]

Each figure is the CPU time of one new process with one job, its start and its children included. A proof's report is
also replayed. `value_and_grad` has no command, so it is timed in Python alone. The table takes about four minutes,
and twice as long at the profile `paper`.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import interface_statements

VERIFY = Path(sys.executable).with_name("verify")
STATEMENTS = Path(interface_statements.__file__)
FEATURES = [name.removesuffix("_small") for name in vars(interface_statements) if name.endswith("_small")]
GRADIENTS = """\
import numpy as np, verify as v
def loss(A, B):
    return v.logdet(v.eye({n}) + A @ A.T) + v.trace(v.sqrtm(B @ B.T + v.eye({n})) @ A)
v.batched(loss, ({n}, {n}), ({n}, {n})).value_and_grad(*np.random.default_rng(0).normal(size=(2, 1000, {n}, {n})))
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process
    has_failed: bool

    def __str__(self):
        return f"{self.seconds:.1f}" + (" (failed)" if self.has_failed else "")


def measured(*command):
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, status != 0)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def time_claim(name, profile, seed):
    target, settings = f"{STATEMENTS}::{name}", {"profile": profile, "seed": seed, "jobs": 1}
    call = f"from {STATEMENTS.stem} import v, {name}; assert v.check({name}, **{settings}).as_expected"
    pytest = sys.executable, "-m", "pytest", "--config-file=pytest.ini", "--rootdir=.", "--noconftest"
    runs = [
        measured(VERIFY, "run", target, "--out", name, *(f"--{key}={x}" for key, x in settings.items())),
        measured(sys.executable, "-c", f"import sys; sys.path.append({str(STATEMENTS.parent)!r}); {call}"),
        measured(*pytest, target, *(f"--verify-{key}={x}" for key, x in settings.items())),
    ]
    [claim] = json.loads(Path(name, "report.json").read_text())["claims"]
    replay = measured(VERIFY, "check", name, "--replay", STATEMENTS) if claim["verdict"] == "proved" else ""
    row(name, claim["verdict"], *runs, replay, f"{max(run.megabytes for run in runs):.0f}")


def time_gradients(n):
    run = measured(sys.executable, "-c", GRADIENTS.format(n=n))
    row(f"value_and_grad, 1,000 pairs of {n} by {n}", "", "", run, "", "", f"{run.megabytes:.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    features = [*FEATURES, "value_and_grad"]
    parser.add_argument("features", nargs="*", default=features, help=", ".join(features))
    parser.add_argument("--profile", default="quick")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["XDG_CONFIG_HOME"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        Path("pytest.ini").touch()
        measured(VERIFY, "run", f"{STATEMENTS}::eigenvalues_small")  # compiles, and makes a key
        print("| Claim | Verdict | `verify run` | `v.check` | pytest | Replay | MB |\n|---|---|--:|--:|--:|--:|--:|")
        for feature in options.features:
            if feature == "value_and_grad":
                time_gradients(3)
                time_gradients(24)
            else:
                time_claim(f"{feature}_small", options.profile, options.seed)
                time_claim(f"{feature}_large", options.profile, options.seed)
