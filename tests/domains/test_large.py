"""Domains at the limits of their sizes: in Hypothesis, and in the memory that a search takes."""

import math
import tracemalloc

import numpy as np
import pytest
from hypothesis import HealthCheck, find, given, settings

import verify as v
from verify.problem import Problem
from verify.search.ascent import polish
from verify.search.escape import escape
from verify.search.evaluator import Evaluator
from verify.search.plain import draw_plain
from verify.search.searcher import Searcher
from verify.search.shrink import shrink


def is_isometry(X):
    return np.allclose(X.conj().T @ X, np.eye(X.shape[1]), rtol=0, atol=1e-12)


LARGEST = {
    v.vector(10_000, complex=True): lambda x: x.dtype == complex,
    v.simplex(10_000): lambda x: x.min() >= 0 and math.isclose(x.sum(), 1),
    v.hermitian(64): lambda X: (X == X.conj().T).all(),
    v.positive_definite(64): lambda X: np.linalg.eigvalsh(X)[0] > 0,
    v.unitary(64): is_isometry,
    v.channel(2, kraus=2000): lambda K: is_isometry(np.vstack(K)),
    v.permutation(64): lambda P: is_isometry(P) and set(P.flat) == {0, 1},
    v.sequence(v.real(1, 2), 10_000): lambda x: x.min() >= 1 and x.max() <= 2,
    v.sequence(v.unit_vector(5), 10_000): lambda x: np.allclose(np.linalg.norm(x, axis=1), 1),
    v.sequence(v.orthogonal(2), 16): lambda Q: all(map(is_isometry, Q)),
    v.sequence(v.sequence(v.psd(2, max_trace=3), 30), 40): lambda X: X.trace(axis1=2, axis2=3).max() < 3 + 1e-12,
}


@pytest.mark.parametrize("domain", LARGEST, ids=str)
def test_a_strategy_works_up_to_the_limits(domain):
    @settings(max_examples=12, deadline=None, suppress_health_check=[HealthCheck.too_slow])
    @given(v.strategy(domain))
    def is_member(member):
        assert np.shape(member) == domain.shape
        assert LARGEST[domain](np.array(member))

    is_member()


def test_a_large_strategy_gives_dense_members_and_shrinks_them():
    vectors = v.strategy(v.vector(1000))
    assert not find(vectors, lambda _: True).any()
    assert np.count_nonzero(find(vectors, lambda x: np.count_nonzero(x) >= 500)) == 500


def test_a_strategy_refuses_more_entries_than_the_limit():
    with pytest.raises(v.UsageError, match="more than 50000 entries"):
        v.strategy(v.sequence(v.vector(10_000), 10_000))


@np.errstate(all="ignore")
def test_a_long_vector_is_climbed_and_shrunk_in_memory_that_is_linear_in_its_length():
    problem = Problem.of(v.claim(x=v.vector(10_000))(lambda x: x[17] * x[9000] <= 0).parts[0], {})
    searcher, rng = Searcher(problem), np.random.default_rng(0)
    start = abs(draw_plain(problem, rng, 1))
    searcher.confirmer(start[:, 0])  # this loads what it needs
    tracemalloc.start()
    try:
        polish(Evaluator(problem, searcher.tape, 600), start[:, 0], rng, thoroughly=False)
        escape(Evaluator(problem, searcher.tape, 0), rng)
        witness = shrink(Evaluator(problem, searcher.tape, 0), searcher.confirmer, start)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 2000 * start.nbytes  # a square matrix would take 10,000 times
    assert list(np.flatnonzero(witness.parameters)) == [17, 9000]


def test_a_witness_far_beyond_the_usual_bounds_is_shrunk():
    problem = Problem.of(v.claim(x=v.vector(2))(lambda x: x[0] <= 10**40).parts[0], {})
    searcher = Searcher(problem)
    with np.errstate(all="ignore"):
        witness = shrink(Evaluator(problem, searcher.tape, 0), searcher.confirmer, np.array([[3.14159e50], [0.123]]))
    assert witness.parameters[1] == 0
    assert f"{witness.parameters[0]:.13e}".startswith(("1.00000", "2.00000", "3.00000"))
