"""The search on inequalities of known truth. The benchmark beside them has the full effort and more seeds."""

import runpy
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

import verify as v

KNOWN = {
    name: claim
    for name, claim in runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/inequalities.py")).items()
    if isinstance(claim, v.Claim)
}
RARE = {"refined_bmv", "recht_re_5"}  # each takes several seconds, or more, by luck
FALSE = [name for name, claim in KNOWN.items() if claim.expect == "refuted" and name not in RARE]
TRUE = [name for name, claim in KNOWN.items() if claim.expect == "survived"]


@pytest.mark.parametrize("name", FALSE)
def test_a_false_one_is_refuted_and_mpmath_alone_agrees(name):
    result = v.check(KNOWN[name], profile="deep", seed=0, jobs=1)
    assert result.verdict == "refuted"
    assert KNOWN[name].at(**result.witness).gap >= result.violation * (1 - 1e-6)
    recheck = subprocess.run(
        [sys.executable, "-I", "-"], input=result.script, text=True, capture_output=True, check=True
    )
    [violation] = [line.split()[1] for line in recheck.stdout.splitlines() if line.startswith("violation")]
    assert 1 - 1e-12 < float(violation) / float(result.simplest.violation) < 1.1


@pytest.mark.parametrize("name", TRUE)
def test_a_true_one_survives_or_is_proved(name):
    assert v.check(KNOWN[name], profile="quick", seed=0, jobs=1).verdict in ("survived", "proved")


def test_wide_floats_find_what_lies_below_the_noise_of_plain_ones():
    @v.claim(x=v.vector(3))
    def shallow(x):
        return 1 + v.norm(x - v.sqrt([2, 3, 5])) ** 2 >= 1 + Fraction(1, 10**28)

    assert v.check(shallow, samples=10**5, strategy="ascent", seed=0, jobs=1).verdict == "survived"
    verdicts = [v.check(shallow, samples=10**5, strategy="fine", seed=seed, jobs=1).verdict for seed in range(5)]
    assert verdicts.count("refuted") >= 3


def test_mpmath_finds_what_lies_below_the_noise_of_wide_floats():
    @v.claim(x=v.real(0, 1))
    def too_curved(x):
        return v.exp(x) >= 1 + x + x * x * (Fraction(1, 2) + Fraction(1, 10**12))

    assert 0 < v.check(too_curved, samples=10**5, seed=0, jobs=1).violation < 1e-34


def test_the_walk_beside_equalities_finds_a_witness_by_itself():
    assert v.check(KNOWN["hillar_johnson_word"], strategy="escape", seed=0, jobs=1).verdict == "refuted"


def test_an_ascent_finds_its_way_into_narrow_hypotheses():
    @v.claim(x=v.vector(5))
    def cornered(x):
        v.assume(v.norm(x - [2, -1, 0.4, 3, 1.7]) <= 0.01)
        return x.sum() <= 6.11

    assert v.check(cornered, seed=0, jobs=1).verdict == "refuted"


def test_a_difference_of_floats_is_not_trusted_further_than_its_operands():
    difference = v.array(1 - 0.99999)  # the value gets only the result, which is a datum
    for function in (lambda x: x * difference <= x / 10**5, lambda x: x * difference >= x / 10**5):
        result = v.check(v.claim(x=v.real(0, 1))(function), samples=2000, jobs=1)
        assert result.verdict == "inconclusive"
        assert repr(1 - 0.99999) in result.reason


def test_a_vast_violation_is_reported():
    result = v.check(v.claim(x=v.real(0, 1))(lambda x: v.exp(10**7 + x) <= 0), samples=100, jobs=1)
    assert (result.verdict, result.violation) == ("refuted", sys.float_info.max)
