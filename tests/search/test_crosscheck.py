import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import verify as v
from conjectures.eigenvectors import claims
from verify.backends.tape import Tape
from verify.primitives.exponential import LOG
from verify.running import tasks, workers


def test_a_planted_error_in_a_compiled_kernel_is_caught(tmp_path):
    """The copy has the old kernels in its cache, so this also shows that the cache notices the change."""
    workers.load_kernels()
    shutil.copytree(Path(v.__file__).parent, tmp_path / "verify")
    source = tmp_path / "verify/arithmetic/floats/elementary.py"
    source.write_text(source.read_text().replace("1.9082149292705877e-10", "2.9082149292705877e-10"))
    # Compiling is slow. Plain sampling needs no wide floats, and 2000 samples need no optimised code.
    loader = tmp_path / "verify/running/workers.py"
    loader.write_text(loader.read_text().replace("for wide in (False, True):", "for wide in (False,):"))
    environment = os.environ | {"NUMBA_OPT": "0"}
    options = ["--strategy", "uniform", "--samples", "2000", "--jobs", "1", "--json"]
    command = [sys.executable, "-m", "verify", "run", "eigenvectors.lemma1", *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, env=environment, check=False)
    [claim] = json.loads(done.stdout)["claims"]
    assert (done.returncode, claim["verdict"]) == (3, "inconclusive")
    assert "floats and mpmath disagree" in claim["reason"]
    assert b"Compiling" in done.stderr


def test_a_planted_error_at_a_large_size_is_caught(monkeypatch):
    @v.claim(A=v.density(25))
    def at_most_uniform(A):
        return v.entropy(A) <= v.log(25)

    assert v.check(at_most_uniform, samples=64, strategy="uniform", jobs=1).verdict == "survived"
    run = Tape.__call__
    monkeypatch.setattr(Tape, "__call__", lambda tape, *call: run(tape, *call) * [[1 + 1e-8], *[[1]] * 5])
    assert v.check(at_most_uniform, samples=64, strategy="uniform", jobs=1).verdict == "inconclusive"


def test_a_planted_error_in_the_balls_refutes_nothing(monkeypatch):
    @v.claim(x=v.real(1, 2))
    def tangent(x):
        return v.log(x) <= x - 1

    monkeypatch.setitem(vars(LOG), "balls", lambda balls, x: x)
    result = v.check(tangent, samples=1000, jobs=1)
    tasks._searcher.cache_clear()
    assert (result.verdict, result.witness) == ("inconclusive", None)


def test_sound_kernels_agree_to_rounding():
    [case] = v.check(claims.lemma1, n=3, samples=2000, jobs=1, seed=0).cases
    assert case.cross_check.passed
    assert case.cross_check.points >= 8
    assert 0 < case.cross_check.on_ordinary_inputs <= case.cross_check.largest_disagreement < 1e-9


def test_ill_conditioning_is_no_disagreement():
    @v.claim(A=v.positive_definite(4))
    def cancelling(A):
        return v.trace(v.inv(A @ A) @ A @ A) >= 3

    for seed in range(3):
        assert v.check(cancelling, samples=2000, jobs=1, seed=seed).verdict == "survived"
