"""A domain's image under the user's function."""

import math
import subprocess
import sys
from fractions import Fraction

import cloudpickle
import numpy as np
import pytest

import verify as v
from verify.problem import Problem


def test_a_witness_shows_the_result_and_its_script_rechecks_it():
    observable = v.unit_vector("n").map(lambda x: 2 * v.outer(x, x) - v.eye(len(x)))
    claim = v.claim(A=v.sequence(observable, 2), n=[2])(lambda A: v.trace(A[0] @ A[1]) >= 0)
    result = v.check(claim, samples=500, jobs=1)
    A = result.simplest.values()["A"]
    assert A.shape == (2, 2, 2)
    assert (A[0] @ A[0] == np.eye(2)).all()
    assert claim.at(A=A).gap > 0
    assert subprocess.run([sys.executable, "-c", result.script], capture_output=True).returncode == 0


def test_the_function_is_traced_as_written():
    domain = v.grid(0, 1, 2).map(lambda x: [max(x, 0.1 + 0.2), 1 / 3 if x > 0 else math.sqrt(2) ** 2])
    claim = v.claim(pair=domain.map(lambda pair: pair[::-1]))(lambda pair: pair.sum() <= 2)
    part = cloudpickle.loads(cloudpickle.dumps(claim)).parts[0]
    assert Problem.of(part, {}).shapes == {"pair": (2,)}
    assert list(v.check(claim, jobs=1).simplest.values()["pair"]) == [2, Fraction(3, 10)]


def test_a_mapped_real_is_no_variable_of_a_proof():
    for function in (lambda x: 2 * x, lambda x: x, math.exp, np.exp, v.exp):
        assert Problem.of(v.claim(x=v.real(0, 1).map(function))(lambda x: x <= 1).parts[0], {}).goal is None


@pytest.mark.parametrize(
    ("function", "complaint"),
    [
        (lambda x: v.assume(x[0] > 0) or x, "put v.assume into the claim"),
        (lambda x: None, "must return a number"),
        (lambda x: (x, x[0]), "do not fit"),
        (lambda x: x[5], r"test_mapped.py:\d+: "),
    ],
)
def test_a_mistake_in_the_function_is_named(function, complaint):
    with pytest.raises(v.UsageError, match=complaint):
        v.vector(2).map(function).resolve({})


def test_candidates_are_refused():
    claim = v.claim(x=v.real(0, 1).map(v.exp), candidates=lambda: [{"x": 1}])(lambda x: x <= 3)
    with pytest.raises(v.UsageError, match="no known inverse"):
        claim.parts[0].proposals({})
