"""The large Shtarkov sum against published values, its definition in mpmath, and the traced formula."""

from itertools import product

import mpmath
import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import verify as v
from conjectures.eigenvectors import log_shtarkov_sum, shtarkov
from conjectures.eigenvectors.shtarkov_fft import fast_log_shtarkov_sum, shtarkov_weights

COUNT = st.floats(0, 3) | st.integers(0, 50) | st.floats(-20, 14).map(lambda power: 10**power)


def by_definition(counts, r):
    def h(x):
        return x * mpmath.log(x) if x else 0

    splits = [(*c, r - sum(c)) for c in product(range(r + 1), repeat=len(counts) - 1) if sum(c) <= r]
    common = mpmath.loggamma(r + 1) - h(mpmath.fsum(counts) + r)
    return mpmath.fsum(
        mpmath.exp(common + sum(h(mpmath.mpf(s) + k) - mpmath.loggamma(k + 1) for s, k in zip(counts, c, strict=True)))
        for c in splits
    )


@pytest.mark.parametrize(
    ("T", "published"), [(50, [13.24, 60.00, 153.28, 265.28]), (5000, [32.74, 247.97, 1451.78, 6043.16])]
)
def test_the_table_of_silander_and_others(T, published):
    assert [round(fast_log_shtarkov_sum(np.zeros(n), T), 2) for n in (10, 100, 1000, 10000)] == published


def test_oeis_a063170():
    found = [T**T * np.exp(fast_log_shtarkov_sum([0, 0], T)) for T in range(1, 9)]
    assert found == pytest.approx([2, 10, 78, 824, 10970, 176112, 3309110, 71219584], rel=1e-13)


def test_the_recurrence_of_kontkanen_and_myllymaki():
    n, T = 300, 2000
    first, second, third = (fast_log_shtarkov_sum(np.zeros(n + k), T) for k in range(3))
    assert third == pytest.approx(np.logaddexp(second, first + np.log(T / n)), abs=1e-9)


@given(st.lists(COUNT, min_size=1, max_size=4), st.integers(1, 6))
@example([1e14, 0.3, 0], 5)
@example([5e-324, 0], 1)
@example([0.25, 700.5], 600)
@example([1e12, 0], 400)
def test_the_sum_and_each_weight_agree_with_the_definition(counts, r):
    with mpmath.workdps(50):
        whole = by_definition(counts, r)
        after = [[mpmath.mpf(s) + (i == k) for k, s in enumerate(counts)] for i in range(len(counts))]
        weights = [float(by_definition(each, r - 1) / whole) for each in after]
        assert fast_log_shtarkov_sum(counts, r) == pytest.approx(float(mpmath.log(whole)), rel=1e-13, abs=1e-11)
    np.testing.assert_allclose(shtarkov_weights(counts, r), weights, rtol=1e-10)


@pytest.mark.parametrize("r", [0, 1, 7, 40])
def test_the_kernels_agree_with_the_traced_formulas(r):
    counts = np.random.default_rng(r).exponential(5, (20, 5)) * [0, 0.01, 1, 1, 10]
    sums = v.batched(lambda sigma: log_shtarkov_sum(sigma, r), (5,))(counts)
    predictions = v.batched(lambda sigma: shtarkov.prediction(sigma, r + 1), (5,))(counts)
    np.testing.assert_allclose([fast_log_shtarkov_sum(sigma, r) for sigma in counts], sums, atol=1e-11)
    np.testing.assert_allclose([shtarkov_weights(sigma, r + 1) for sigma in counts], predictions, rtol=1e-11)


@pytest.mark.parametrize("largest", [0, 300, 1e6])
def test_weights_of_many_unequal_letters_are_ratios_of_sums(largest):
    counts, r = np.append(np.random.default_rng(0).exponential(1, 200), [0, largest]), 1000
    weights, whole = shtarkov_weights(counts, r), fast_log_shtarkov_sum(counts, r)
    for i in (0, 200, 201):
        part = fast_log_shtarkov_sum(counts + np.eye(202)[i], r - 1)
        assert np.log(weights[i]) == pytest.approx(part - whole, abs=1e-9)


@pytest.mark.parametrize(
    ("counts", "r"), [([], 1), ([[1]], 1), ([-1, 2], 1), ([np.nan], 1), ([np.inf], 1), ([1j], 1), ([1], -1), ([1], 1.5)]
)
def test_nonsense_is_refused(counts, r):
    with pytest.raises(v.UsageError):
        fast_log_shtarkov_sum(counts, r)
