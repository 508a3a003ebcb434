import numpy as np
import pytest

import verify as v
from verify.search.histogram import SAMPLE, GapSample


def histogram(gaps, admitted=None, batch=1000):
    gaps = np.array(gaps, float)
    admitted = np.ones(len(gaps), bool) if admitted is None else np.array(admitted, bool)
    sample = GapSample(len(gaps))
    for first in range(0, len(gaps), batch):
        sample.offer(first, gaps[first : first + batch], admitted[first : first + batch])
    return sample.histogram()


def test_gaps_are_counted_by_sign_and_decade():
    gaps = [-1, -0.1, -0.099, -1e-16, -1e-17, 0, 1e-30, 2e-6, 1, np.inf, np.nan, 0.003]
    found = histogram(gaps, [True] * 11 + [False], batch=5)
    assert found == {"-1e-1": 2, "-1e-2": 1, "-1e-16": 1, "0": 3, "1e-6": 1, "1e-1": 2}


@pytest.mark.parametrize("period", [2, 30, 512, 900, 460_800])
def test_the_sample_is_bounded_and_does_not_fall_in_with_a_period(period):
    found = histogram(np.where(np.arange(460_800) % period < period / 2, -0.5, 0.5))
    assert found.total() == SAMPLE
    assert found["1e-1"] == pytest.approx(SAMPLE / 2, rel=0.15)


def test_a_chunk_that_ends_at_once_still_has_a_sample():
    sample = GapSample(10**6)
    sample.offer(0, np.full(300, 0.5), np.ones(300, bool))
    assert sample.histogram() == {"1e-1": 300}


def test_a_search_records_the_distribution_of_its_gaps():
    @v.claim(x=v.real(0, 1))
    def below_one(x):
        v.assume(x >= 0.5)
        return x <= 1

    first, again = (v.check(below_one, strategy="uniform", samples=10**5, seed=1, jobs=1).cases[0].gaps for _ in "12")
    assert first == again
    assert SAMPLE / 2 * 1.5 < sum(first.values()) < 10**4  # half of each of several chunks' samples
    # (1 - x) / (1 + x) is at least 0.1 for x up to 9/11.
    assert first["-1e-1"] / sum(first.values()) == pytest.approx((9 / 11 - 0.5) / 0.5, abs=0.06)
