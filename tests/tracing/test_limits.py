"""Work past the limits is refused before it is done, and work below them takes linear memory."""

import subprocess
import sys

import pytest

import verify as v
from verify.tracing import trace


def verdict_of(function, **domains):
    return v.check(v.claim(**domains)(function), seed=0, jobs=1, profile="quick")


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda A: v.trace(v.kron(A, A)) <= 0, "1,000,000 entries"),
        (lambda A: v.eigvalsh(v.kron(A + A.T, v.eye(5)))[0] <= 0, "size up to 256"),
        (lambda A: v.trace(v.powm(A, 2**200)) <= 0, "3,000,000 operations"),
        (lambda A: v.trace(v.eye(10**6)) <= A[0, 0], "1,000,000 entries"),
    ],
)
def test_too_much_is_refused_with_the_line(function, cause):
    result = verdict_of(function, A=v.matrix(64))
    assert result.verdict == "error"
    assert cause in result.reason
    assert "test_limits.py:" in result.reason


def test_a_loop_that_never_ends_is_refused(monkeypatch):
    monkeypatch.setattr(trace, "MOST_OPERATIONS", 10_000)

    def forever(x):
        while True:
            x = x * x

    assert "10,000 operations" in verdict_of(forever, x=v.real(0, 1)).reason


LONG_LOOP = """
import resource, sys
import verify as v
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.backends.precise import in_mpmath
from verify.problem import Problem

@v.claim(y=v.real(0, 1))
def iterated(y):
    for _ in range(30_000):
        y = {}
    return y <= 1

problem = Problem.of(iterated.parts[0], dict())
in_balls, precise = Interpreter(problem.rigorous, Balls()), in_mpmath(problem.approximate, 100)
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
in_balls([0.3]), precise([0.3])
print((resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) // 1024)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the peak memory in Linux's unit")
@pytest.mark.parametrize("step", ["3 * y * (1 - y)", "y * y"])
def test_exponents_that_double_at_each_step_do_not_fill_the_memory(step):
    megabytes = subprocess.check_output([sys.executable, "-c", LONG_LOOP.format(step)])
    assert int(megabytes) < 50
