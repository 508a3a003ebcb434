"""Sizes and bounds mean what was written, although Python rounds them before the claim is made."""

import math
from fractions import Fraction

import numpy as np
import pytest
import scipy.stats

import verify as v
from verify.sizes import from_record, recorded

TINY = Fraction(1, 10**17)
ALMOST_ONE = math.tanh(20)
UP_TO_ALMOST_ONE = v.real(0, ALMOST_ONE)


def sizes_of(decorator):
    [part] = decorator(lambda p: p >= 0).parts
    cases = [sizes for sizes in part.sweep("paper", {}) if not part.objection(sizes)]
    assert all(from_record(recorded(sizes)["p"]) == sizes["p"] for sizes in cases)
    return [sizes["p"] for sizes in cases]


def shifted(shift):
    return v.claim(p=[1 + shift])


def almost_one():
    return 1 - math.exp(-50)


def test_a_size_that_was_rounded_is_not_believed():
    below = math.nextafter(1, 0)
    assert sizes_of(v.claim(p=[0.0, math.exp(-800)])) == [0, math.ulp(0)]
    assert sizes_of(v.claim(p=ALMOST_ONE)) == [below]
    assert sizes_of(v.claim(p={"paper": [almost_one()], "deep": [0.5]})) == [below]
    assert sizes_of(v.claim(p=scipy.stats.norm.cdf(np.array([9.0])))) == [below]
    assert sizes_of(v.claim(p=(1 + 10.0**-k for k in (1, 17)))) == [1 + TINY, Fraction(11, 10)]
    assert sizes_of(v.claim(p=[1.00000000000000001])) == [1 + TINY]
    assert sizes_of(shifted(1e-17)) == [1 + TINY]


def test_a_size_that_was_not_rounded_is_recorded_as_it_was_given():
    assert sizes_of(v.claim(p=[1 / 3, 1 / 2, math.sqrt(2), math.sqrt(4)])) == [1 / 3, Fraction(1, 2), math.sqrt(2), 2]
    assert sizes_of(v.claim(p=np.logspace(-2, 0, 3))) == [Fraction(1, 100), Fraction(1, 10), 1]
    assert sizes_of(v.claim(p=np.geomspace(1, 100, 3))) == [1, 10, 100]
    assert sizes_of(v.claim(p=np.linspace(0, 1, 3))) == [0, Fraction(1, 2), 1]


def test_a_size_that_may_be_either_of_two_numbers_is_refused():
    def at(p):
        return v.claim(p=p)

    with pytest.raises(v.UsageError, match="may have been rounded"):
        at(1.0), at(math.tanh(20))


def test_functions_of_the_sizes_run_as_written():
    assert sizes_of(v.claim(n=[10**17], p=lambda n: [1 + 1 / n])) == [1 + TINY]
    assert sizes_of(v.claim(n=[7], p=lambda n: (k / n for k in (1, 7)))) == [1 / 7, 1]
    assert sizes_of(v.claim(p=[0.1, 0.05], only={"large": lambda p: p >= 0.1})) == [Fraction(1, 10)]
    assert sizes_of(v.claim(p=[1, 20], only={"below 1": lambda p: math.tanh(p) < 1})) == [1, 20]


def test_a_bound_that_was_rounded_is_not_believed():
    for decorator in (v.claim(x=v.real(0, math.tanh(20))), v.claim(x=UP_TO_ALMOST_ONE)):
        claim = decorator(lambda x: x <= math.tanh(20))
        assert v.check(claim, samples=50, budget=2).verdict == "survived"
        assert str(claim.parts[0].domains["x"]) == "real(0, 1.0)"


def test_a_bound_that_was_not_rounded_is_a_member():
    assert v.check(v.claim(x=v.real(0, 3 / 2))(lambda x: x <= 1.5 - 1e-30)).verdict == "refuted"


def test_a_size_that_underflowed_refutes_nothing():
    for claim in (
        v.claim(p=[math.exp(-800)])(lambda p: p <= 1e-340),
        v.claim(p=[math.exp(-800)])(lambda p: p >= 1e-350),
    ):
        assert v.check(claim, budget=2).verdict == "inconclusive"
