"""Members satisfy their domain's definition however they were drawn, and plain samples have the stated moments."""

import math
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from scipy.integrate import dblquad
from scipy.sparse.csgraph import connected_components

import verify as v
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.domains.domain import Parameters
from verify.problem import Problem
from verify.search.aimed import draw_aimed
from verify.search.confirm import Confirmer, Outcome
from verify.search.plain import draw_plain
from verify.tracing.placeholders import program_of


def close(x, y):
    return np.allclose(x, y, rtol=0, atol=1e-11 * np.abs(y).max())


def is_psd(X):
    return close(X, X.conj().T) and np.linalg.eigvalsh(X)[0] >= -1e-13 * abs(X).max()


def is_isometry(X):
    return close(X.conj().T @ X, np.eye(X.shape[1]))


def in_ball(p):
    return lambda x: np.linalg.norm(x, p) <= 1 + 1e-13


def is_graph(A):
    return set(A.flat) <= {0, 1} and (A == A.T).all() and not A.diagonal().any()


def has_rank(X, rank):
    return np.linalg.matrix_rank(X, rtol=1e-12) <= rank


def is_stochastic(X):
    return (X.real >= 0).all() and not X.imag.any() and close(X.sum(axis=1), 1)


def is_povm(effects):
    is_hermitian = close(effects, effects.conj().mT)
    return is_hermitian and np.linalg.eigvalsh(effects).min() > -1e-13 and close(sum(effects), np.eye(len(effects[0])))


def both(make, definition):
    return [(make(complex=False), lambda x: not x.imag.any() and definition(x)), (make(complex=True), definition)]


DEFINITIONS = dict(
    [
        (v.real(-1, 3), lambda x: -1 <= x.real <= 3),
        (v.real(1 / math.e, math.pi), lambda x: 1 / math.e < x.real < math.pi),
        (v.real(1 / math.e, math.inf), lambda x: x.real > 1 / math.e),
        (v.real(), lambda x: not x.imag),
        (v.real(-math.inf, 2), lambda x: x.real <= 2),
        (v.integer(-2, 5), lambda x: x in range(-2, 6)),
        (v.integer(3, math.inf), lambda x: x.real >= 3 and x.real % 1 == 0),
        (v.graph(4), is_graph),
        (v.graph(5, connected=True), lambda A: is_graph(A) and connected_components(A.real)[0] == 1),
        (v.matrix(3, 4, rank=2, complex=True), lambda X: X.shape == (3, 4) and has_rank(X, 2)),
        (v.psd(3, rank=2), lambda X: is_psd(X) and has_rank(X, 2)),
        (v.density(3, rank=1, complex=True), lambda X: is_psd(X) and has_rank(X, 1) and close(X.trace(), 1)),
        (v.normal(3), lambda N: close(N @ N.conj().T, N.conj().T @ N)),
        (v.stochastic(3), is_stochastic),
        (v.doubly_stochastic(4), lambda X: is_stochastic(X) and is_stochastic(X.T)),
        (v.povm(2, 3), is_povm),
        (v.channel(3, 3, output=2), lambda K: K.shape == (3, 2, 3) and is_isometry(np.vstack(K))),
        (v.vector(2).map(lambda x: v.outer(x, x)), lambda X: is_psd(X) and has_rank(X, 1)),
        *both(lambda **kind: v.contraction(3, **kind), in_ball(2)),
        *both(lambda **kind: v.projector(3, 2, **kind), lambda P: close(P @ P.conj().T, P) and close(P.trace(), 2)),
        (v.grid(-1, 1, 5), lambda x: x in (-1, -0.5, 0, 0.5, 1)),
        (v.permutation(3), lambda P: set(P.flat) == {0, 1} and is_isometry(P)),
        (v.simplex(3), lambda x: (x.real >= 0).all() and close(x.sum(), 1)),
        (v.hermitian(3), lambda X: (X == X.conj().T).all()),
        (v.orthogonal(3), lambda X: not X.imag.any() and is_isometry(X)),
        (v.unitary(1), is_isometry),
        (v.unitary(3), is_isometry),
        (v.channel(2, kraus=3), lambda K: K.shape == (3, 2, 2) and close(sum(k.conj().T @ k for k in K), np.eye(2))),
        (v.sequence(v.unit_vector(2), 3), lambda xs: len(xs) == 3 and close(np.linalg.norm(xs, axis=1), 1)),
        *both(lambda **kind: v.vector(3, **kind), lambda x: x.shape == (3,)),
        *both(lambda **kind: v.unit_vector(3, **kind), lambda x: close(np.linalg.norm(x), 1)),
        *(pair for p in (1, 2, 3.5, math.inf) for pair in both(lambda p=p, **kind: v.ball(3, p, **kind), in_ball(p))),
        *both(lambda **kind: v.matrix(2, 3, **kind), lambda X: X.shape == (2, 3)),
        *both(lambda **kind: v.symmetric(3, **kind), lambda X: (X == X.T).all()),
        *both(lambda **kind: v.psd(3, **kind), is_psd),
        *both(lambda **kind: v.psd(2, max_trace=3, **kind), lambda X: is_psd(X) and X.trace().real <= 3 + 1e-13),
        *both(lambda **kind: v.positive_definite(3, **kind), is_psd),
        *both(lambda **kind: v.density(3, **kind), lambda X: is_psd(X) and close(X.trace(), 1)),
    ]
)
every_domain = pytest.mark.parametrize("domain", DEFINITIONS, ids=str)


@cache
def traced(domain):
    """A claim that is false everywhere, and the program from its parameters to its input."""
    built = v.array(domain.build(Parameters(), domain.resolve({})))
    problem = Problem.of(v.claim(x=domain)(lambda x: v.array(1) <= 0).parts[0], {})
    return problem, program_of([built.real, built.imag], rigorous=False)


def members(domain, outputs):
    real, imag = np.array(outputs, float).reshape(2, *domain.resolve({}), -1)
    return np.moveaxis(real + 1j * imag, -1, 0)


def plain_samples(domain, count):
    problem, program = traced(domain)
    return members(domain, Tape(program)(draw_plain(problem, np.random.default_rng(1), count)))


def is_admitted(domain, point):
    """Whether the parameters could be a witness. If so, they must give a member."""
    problem, program = traced(domain)
    if Confirmer(problem)(point) is Outcome.OUTSIDE:
        return False
    [member] = members(domain, in_mpmath(program, 400)(point))
    assert DEFINITIONS[domain](member)
    return True


@every_domain
def test_plain_samples_are_members(domain):
    for member in plain_samples(domain, 50):
        assert DEFINITIONS[domain](member)
        assert domain.contains(member)


@every_domain
def test_aimed_samples_are_members(domain):
    rng = np.random.default_rng(1)
    assert sum(is_admitted(domain, draw_aimed(traced(domain)[0], rng, 1)[:, 0]) for _ in range(30)) >= 25


@every_domain
def test_extreme_parameters_give_members(domain):
    problem, rng = traced(domain)[0], np.random.default_rng(1)
    points = problem.space.extremes(draw_plain(problem, rng, 3), rng, 12)
    assert np.isfinite(points).all()
    assert not any(block.is_degenerate(points[indices]).any() for block, indices in problem.space.groups.items())
    assert all(Confirmer(problem)(point) is not Outcome.OUTSIDE for point in points.T[:4])


@every_domain
@settings(max_examples=15)
@given(st.data())
def test_any_parameters_give_a_member_or_no_witness(domain, data):
    count, number = traced(domain)[0].space.count, st.integers(-2, 2) | st.floats(-1e6, 1e6).map(lambda x: round(x, 9))
    is_admitted(domain, np.array(data.draw(st.lists(number, min_size=count, max_size=count)), float))


@pytest.mark.parametrize(
    ("domain", "point"),
    [
        (v.unit_vector(2), [0, 0]),
        (v.simplex(2), [0, 0]),
        (v.density(2), [0, 0, 0, 0]),
        (v.positive_definite(2), [1, 2, 0.1, 0.2]),
        (v.orthogonal(2), [1, 2, 0.1, 0.2]),
        (v.channel(1), [0, 0, 0, 0]),
    ],
    ids=str,
)
def test_degenerate_parameters_are_no_witness(domain, point):
    assert Confirmer(traced(domain)[0])(np.array(point, float)) is Outcome.OUTSIDE


def trace(X):
    return np.trace(X, axis1=-2, axis2=-1)


def ball_moments(p, parts, n=3):
    """The |x_i|^p of a uniform point, with 1 less their sum, are Dirichlet with weights parts / p, ..., 1."""
    a, total = parts / p, n * parts / p + 1
    second = a * (a + 1) / (total * (total + 1))
    return lambda x: [(x, 0), (x[:, 0] * x[:, 1], 0), (abs(x) ** p, a / total), (abs(x) ** (2 * p), second)]


EYE = np.eye(3)
MOMENTS = {
    v.real(-1, 3): lambda x: [(x, 1), (x**2, 7 / 3)],
    v.real(-1, math.inf): lambda x: [(x, 0), (x**2, 2)],
    v.grid(0, 1, 3): lambda x: [(x == point, 1 / 3) for point in (0, 0.5, 1)],
    v.vector(3): lambda x: [(x, 0), (x[:, None] * x[..., None], EYE), (x**4, 3)],
    v.vector(3, complex=True): lambda x: [(x, 0), (x**2, 0), (abs(x) ** 2, 2), (abs(x) ** 4, 8)],
    v.unit_vector(3): lambda x: [(x, 0), (x[:, None] * x[..., None], EYE / 3), (x**4, 1 / 5)],
    v.unit_vector(3, complex=True): lambda x: [(x, 0), (x**2, 0), (abs(x) ** 4, 1 / 6)],
    **{v.ball(3, p, complex=parts == 2): ball_moments(p, parts) for p in (1, 2, 3.5) for parts in (1, 2)},
    v.ball(3, math.inf): lambda x: [(x, 0), (x**2, 1 / 3), (x**4, 1 / 5)],
    v.ball(3, math.inf, complex=True): lambda x: [(x, 0), (x**2, 0), (abs(x) ** 2, 1 / 2), (abs(x) ** 4, 1 / 3)],
    v.simplex(3): lambda x: [(x, 1 / 3), (x[:, None] * x[..., None], (1 + EYE) / 12)],
    v.matrix(2, 3): lambda X: [(X, 0), (X.mT @ X, 2 * EYE), (X**4, 3)],
    v.matrix(3, complex=True): lambda X: [(X, 0), (X**2, 0), (X.mT.conj() @ X, 6 * EYE)],
    v.symmetric(3): lambda X: [(X, 0), (X**2, (1 + EYE) / 2)],
    v.symmetric(3, complex=True): lambda X: [(X, 0), (X**2, 0), (abs(X) ** 2, 1 + EYE)],
    v.hermitian(3): lambda X: [(X, 0), (X**2, EYE), (abs(X) ** 2, 1)],
    v.psd(3): lambda X: [(X, 3 * EYE), (X @ X, 21 * EYE)],
    v.psd(3, complex=True): lambda X: [(X, 6 * EYE), (X @ X, 72 * EYE)],
    v.psd(3, max_trace=2): lambda X: [(X, EYE / 3), (trace(X) ** 2, 4 / 3)],
    v.positive_definite(3): lambda X: [(X, 3 * EYE), (np.linalg.det(X), 6)],
    v.density(3): lambda X: [(X, EYE / 3), (trace(X @ X), 7 / 11)],
    v.density(3, complex=True): lambda X: [(X, EYE / 3), (trace(X @ X), 6 / 10)],
    v.orthogonal(3): lambda X: [(X, 0), (X**4, 1 / 5), (trace(X) ** 2, 1), (np.linalg.det(X), 0)],
    v.unitary(3): lambda X: [(X, 0), (X**2, 0), (abs(trace(X)) ** 2, 1), (abs(trace(X)) ** 4, 2)],
    v.channel(2, kraus=3): lambda K: [(K, 0), (K**2, 0), (abs(K) ** 2, 1 / 6), (abs(K) ** 4, 1 / 21)],
    v.real(): lambda x: [(x, 0), (x**2, 1), (x**4, 3)],
    v.real(-math.inf, 1): lambda x: [(x, 0), (x**2, 2)],
    v.real(0, v.pi): lambda x: [(x, math.pi / 2), (x**2, math.pi**2 / 3)],
    v.integer(-1, 3): lambda x: [(x == k, 1 / 5) for k in range(-1, 4)],
    v.integer(2, math.inf): lambda x: [(x.real >= 2 + k, (k + 1) ** -0.5) for k in (1, 10, 10_000)],
    v.graph(3): lambda A: [(A, (1 - EYE) / 2), (trace(A @ A @ A), 6 / 8)],
    v.matrix(3, rank=2): lambda X: [(X, 0), (X**2, 2)],
    v.psd(3, rank=2): lambda X: [(X, 2 * EYE), (X @ X, 12 * EYE)],
    v.density(3, rank=2, complex=True): lambda X: [(X, EYE / 3), (trace(X @ X), 5 / 7)],
    v.contraction(1): lambda X: [(X, 0), (abs(X), math.log(2))],
    v.povm(1, 2): lambda E: [
        (E[:, 1], dblquad(lambda x, y: 8 * (r := x * x + y * y) / (1 + r) ** 2, 0, 0.5**0.5, 0, 0.5**0.5)[0])
    ],
    v.projector(3, 1): lambda P: [(P, EYE / 3), (P[:, 0, 0] ** 2, 1 / 5)],
    v.normal(3): lambda N: [(N, 0), (N @ N.conj().mT, 2 * EYE), (abs(trace(N)) ** 2, 6)],
    v.stochastic(3): lambda X: [(X, 1 / 3), (X**2, 1 / 6), (X[:, 0] * X[:, 1], 1 / 9)],
    v.doubly_stochastic(3): lambda X: [(X, 1 / 3)],
    v.channel(3, 3, output=2): lambda K: [(K, 0), (abs(K) ** 2, 1 / 6)],
    v.sequence(v.real(0, 1), 3): lambda x: [(x[:, None] * x[..., None], 1 / 4 + EYE / 12)],
}


@pytest.mark.parametrize("domain", MOMENTS, ids=str)
def test_plain_samples_have_the_stated_moments(domain):
    count = 40_000
    for statistic, mean in MOMENTS[domain](plain_samples(domain, count)):
        assert (abs(statistic.mean(0) - mean) <= 4.5 * statistic.std(0) / math.sqrt(count)).all()


@every_domain
@settings(max_examples=20)
@given(st.data())
def test_a_strategy_gives_members(domain, data):
    assert DEFINITIONS[domain](np.array(data.draw(v.strategy(domain))))


@given(v.strategy(v.positive_definite("n", complex=True), n=3))
def test_a_strategy_is_never_degenerate(A):
    np.linalg.cholesky(A)


@pytest.mark.parametrize(
    ("domain", "simplest"),
    [
        (v.real(-1, 1), 0.0),
        (v.simplex(2), np.array([1.0, 0])),
        (v.hermitian(2), np.zeros((2, 2), complex)),
        (v.density(2), np.eye(2) / 2),
        (v.orthogonal(2), np.eye(2)),
        (v.channel(1), [np.array([[1 + 0j]]), np.array([[0j]])]),
        (v.sequence(v.real(1, 2), 2), [1.0, 1.0]),
    ],
    ids=lambda x: str(x) if isinstance(x, v.Domain) else "",
)
def test_a_strategy_shrinks_to_a_simple_member(domain, simplest):
    found = find(v.strategy(domain), lambda _: True)
    assert type(found) is type(simplest)
    np.testing.assert_array_equal(found, simplest, strict=True)


def test_a_strategy_finds_a_small_counterexample():
    found = find(v.strategy(v.symmetric(2)), lambda A: np.linalg.det(A) < -0.5)
    assert set(found.flat) <= {-1, 0, 1}


def test_a_strategy_needs_its_sizes():
    with pytest.raises(v.UsageError, match=r"takes the sizes \(n\)"):
        v.strategy(v.psd("n"), m=2)


def test_hypothesis_is_not_imported_with_the_package():
    subprocess.run([sys.executable, "-c", "import sys, verify; assert 'hypothesis' not in sys.modules"], check=True)


def test_a_half_line_is_searched_far_out_and_its_witness_rechecked():
    claim = v.claim(x=v.real(1, math.inf))(lambda x: v.lgamma(x) <= 20 * x)  # false from about 1.3e9
    result = v.check(claim, samples=20_000, seed=0, jobs=1)
    assert result.verdict == "refuted"
    assert subprocess.run([sys.executable, "-c", result.script], capture_output=True).returncode == 0
    assert Problem.of(claim.parts[0], {}).goal.ranges == ((1, None),)
