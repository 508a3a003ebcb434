"""Permutation matrices, against the permutations that itertools lists."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st

import verify as v
from verify.backends.tape import Tape
from verify.domains.blocks import Perturbation
from verify.domains.domain import Parameters
from verify.domains.permutations import Permutation
from verify.tracing.placeholders import program_of


def orders_at(points, jitter=0.0):
    """Returns the column of each row's 1, in the matrices that the traced map makes of these parameters."""
    n = len(points)
    built = v.permutation(n).build(Parameters(), (n, n))
    matrices = Tape(program_of([built], rigorous=False))(points, jitter).T.reshape(-1, n, n)
    np.testing.assert_allclose(matrices @ matrices.mT, np.broadcast_to(np.eye(n), matrices.shape), atol=1e-9)
    assert (matrices >= 0).all()
    return [tuple(order) for order in matrices.argmax(axis=2)]


def moved_rows(P):
    return int((np.array(P, float).diagonal() == 0).sum())


@pytest.mark.parametrize("n", [1, 2, 5])
def test_each_permutation_has_one_set_of_parameters(n):
    domain, orders = v.permutation(n), list(itertools.permutations(range(n)))
    points = np.column_stack([domain.parameters_of(np.eye(n)[list(order)]) for order in orders])
    assert orders_at(points) == orders
    assert orders_at(points, jitter=1e-15) == orders
    assert set(map(tuple, points.T)) == set(itertools.product(*map(range, Permutation(n).options)))


@settings(max_examples=30)
@given(st.lists(st.floats(-1e300, 1e300) | st.floats(-1, 5), min_size=4, max_size=4))
def test_any_parameters_give_a_permutation(point):
    [order] = orders_at(np.array(point)[:, None])
    assert sorted(order) == [0, 1, 2, 3]


def test_plain_samples_are_uniform():
    x = np.empty((1, 4, 24_000))
    Permutation(4).sample(np.random.default_rng(0), x)
    counts = Counter(orders_at(x[0]))
    assert len(counts) == 24
    assert all(abs(count - 1000) < 4.5 * math.sqrt(1000) for count in counts.values())


def test_a_perturbation_reaches_every_transposition_and_never_stands_still():
    start, tries = np.array([3, 0, 4, 1, 2]), 500
    x = v.permutation(5).parameters_of(np.eye(5)[start]).reshape(1, 5, 1, 1)
    how = Perturbation(np.ones((1, 1, tries, 1), bool), np.ones((tries, 1)), np.zeros((1, 5, tries, 1)))
    reached = set(orders_at(Permutation(5).perturbed(x, how, np.random.default_rng(0))[0, :, :, 0]))
    changes = Counter(int((start != order).sum()) for order in reached)
    assert (changes[0], changes[2]) == (0, math.comb(5, 2))


def test_permutations_are_enumerated_beside_grids():
    @v.claim(P=v.permutation(5), t=v.grid(0, 1, 3), Q=v.sequence(v.permutation(2), 2))
    def rearrangement(P, t, Q):
        x = v.array(np.arange(5))
        return t * (x @ P @ x) + (Q[0] @ Q[1])[0, 0] <= 32

    [case] = v.check(rearrangement, seed=0, jobs=1).cases
    assert case.exhaustive
    assert case.effort["exhaustive"] == 120 * 3 * 4


def test_an_enumeration_finds_the_only_witness():
    needle = np.eye(7, dtype=int)[[4, 2, 6, 0, 5, 3, 1]]
    result = v.check(v.claim(P=v.permutation(7))(lambda P: (P * needle).sum() <= 6), seed=0, jobs=1)
    np.testing.assert_array_equal(np.array(result.witness["P"], float), needle)


def test_a_search_finds_one_permutation_among_too_many_to_enumerate():
    needle = np.eye(14, dtype=int)[np.random.default_rng(0).permutation(14)]
    result = v.check(v.claim(P=v.permutation(14))(lambda P: (P * needle).sum() <= 13), seed=0, jobs=1)
    np.testing.assert_array_equal(np.array(result.witness["P"], float), needle)


@pytest.mark.parametrize("entry", [(0, 11), (11, 0), (7, 3)])
def test_a_witness_shrinks_towards_the_identity(entry):
    result = v.check(v.claim(P=v.permutation(12))(lambda P: P[entry] <= 0), strategy="uniform", seed=0, jobs=1)
    assert moved_rows(result.simplest.inputs["P"]) == 2


def test_a_candidate_is_tried():
    needle = np.eye(20, dtype=int)[np.random.default_rng(0).permutation(20)]
    claim = v.claim(P=v.permutation(20), candidates=lambda: [{"P": needle}], strategies=["proposed"])
    assert v.check(claim(lambda P: (P * needle).sum() <= 19), seed=0, jobs=1).verdict == "refuted"


@pytest.mark.parametrize("P", [[[1, 0], [1, 0]], [[0.5, 0.5], [0.5, 0.5]], [[0, -1], [1, 0]], [[0, 1j], [1, 0]]])
def test_other_matrices_are_refused(P):
    with pytest.raises(v.UsageError, match=r"not in its domain, permutation\(n\)"):
        v.claim(P=v.permutation("n"), n=[2, 3])(lambda P: v.trace(P) <= 3).at(P=P)


def test_a_strategy_shrinks_towards_the_identity():
    assert moved_rows(find(v.strategy(v.permutation(6)), lambda _: True)) == 0
    assert moved_rows(find(v.strategy(v.permutation(6)), lambda P: P[0, 4] == 1)) == 2
