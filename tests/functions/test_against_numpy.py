"""Each formula runs on NumPy arrays with NumPy and SciPy, and on values in each arithmetic."""

import functools
import math
import operator
from fractions import Fraction
from types import SimpleNamespace

import numpy as np
import pytest
import scipy.linalg
import scipy.special
import sympy
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

import verify as v
from verify.backends.tape import Tape
from verify.problem import Problem

ARITHMETICS = ["auto", "float", "mpmath", "ball"]
C = np.array([[2, -1, 0], [1, 3, 1], [0, 5, -2]])
MASK = np.array([True, False, True])


def entropy(X):
    return scipy.special.entr(np.linalg.eigvalsh(X) if X.ndim == 2 else X).sum()


def partial_trace(X, dims, keep):
    columns = [len(dims) + k if k in keep else k for k in range(len(dims))]
    kept = np.einsum(X.reshape(dims + dims), [*range(len(dims)), *columns], keep + [len(dims) + k for k in keep])
    return kept.reshape(math.prod(dims[k] for k in keep), -1)


def geometric_mean(A, B, t=0.5):
    return A @ scipy.linalg.fractional_matrix_power(np.linalg.solve(A, B), t)


ORACLE = SimpleNamespace(
    **{name: getattr(np, name) for name in v.__all__ if hasattr(np, name) and name != "kron"},
    **{name: getattr(scipy.special, name) for name in ("comb", "digamma", "logsumexp", "ndtr", "softmax")},
    kron=lambda *factors: functools.reduce(np.kron, factors),
    absm=lambda X: scipy.linalg.polar(X)[1],
    geometric_mean=geometric_mean,
    logdet=lambda X: np.log(np.linalg.det(X).real),
    partial_transpose=lambda X, dims, k: X.reshape(dims + dims).swapaxes(k, len(dims) + k).reshape(X.shape),
    schatten_norm=lambda X, p: np.linalg.norm(np.linalg.svdvals(X), p),
    **{name: getattr(np.linalg, name) for name in ("det", "inv", "solve", "eigvalsh", "svdvals", "norm")},
    **{name: getattr(scipy.linalg, name) for name in ("expm", "logm", "sqrtm")},
    powm=scipy.linalg.fractional_matrix_power,
    xlogx=lambda x: scipy.special.xlogy(x, x),
    entropy=entropy,
    partial_trace=partial_trace,
    relative_entropy=lambda X, Y: np.trace(X @ (scipy.linalg.logm(X) - scipy.linalg.logm(Y))),
    fidelity=lambda X, Y: np.linalg.norm(scipy.linalg.sqrtm(X) @ scipy.linalg.sqrtm(Y), "nuc"),
)


def adjoint(X):
    return X.conj().T


def positive(X):
    return X @ adjoint(X) + np.eye(len(X))


def accumulated(S, terms):
    for term in terms:
        S += term
    return S


# m is verify or the oracle. A and B are 3 x 3, real or complex.
FORMULAS = {
    "broadcasting": lambda m, A, B: (A + B[0]) * B[:, :1] - A / (7 + B[1, 1]) + (-A) - (+B),
    "numbers on either side": lambda m, A, B: 1 + 0.5 * A - 2 / (9 - B) + A * (1 / 3) + (1 - 2j) * B / 2j,
    "numpy scalars": lambda m, A, B: np.float64(0.25) * A + B * np.int64(3) - np.float32(0.5) / (np.int8(9) + A),
    "numpy matrices": lambda m, A, B: C @ A @ (C / 7) + C * A - B * C.astype(np.float32) + (C - A) / (1j * C + 1),
    "lists": lambda m, A, B: [1, 2, 3] @ A + A @ [0.5, 1, 1j] + m.array([A[0, 0], 1, B[1, 2]]),
    "whole powers": lambda m, A, B: A**3 + (7 + B) ** -2 + A**0 + A**2.0 + A ** np.arange(3),
    "one base": lambda m, A, B: A[0, 1] ** np.arange(4),
    "other powers": lambda m, A, B: abs(A) ** 0.3 + 2**B.real + (1 + abs(A)) ** B.real + abs(7 + B) ** -1.5,
    "sum": lambda m, A, B: sum([A, B, C]) + sum(A) + sum(x * y for x, y in zip(A[0], B[1], strict=True)),
    "products": lambda m, A, B: math.prod(A[0]) * functools.reduce(operator.matmul, [A, B, C, A]),
    "adding to 0": lambda m, A, B: accumulated(0, [A + 0, B]),
    "adding to zeros": lambda m, A, B: accumulated(np.zeros((3, 3), complex), [A, B]),
    "adding to zeros_like": lambda m, A, B: accumulated(np.zeros_like(A), [A, B]),
    "numpy array of values": lambda m, A, B: np.array([[A[0, 0].real, 1], [0.5, B[1, 1].real]]) @ A[:2],
    "numpy array of matrices": lambda m, A, B: m.array(np.array([A.real, B.real]).sum(0)),
    "fancy indexing": lambda m, A, B: A[[2, 0], [1, 1]] + A[np.ix_([0, 2], [1, 2])] + B[MASK, ::-2] + B[None, -1, :2],
    "triangle": lambda m, A, B: A[np.triu_indices(3)],
    "partial transpose": lambda m, A, B: m.kron(A, B[:2, :2]).reshape(3, 2, 3, 2).transpose(0, 3, 2, 1).reshape(6, 6),
    "methods": lambda m, A, B: A.swapaxes(0, 1).dot(B.copy()).diagonal(1) + A.trace() + B.flatten()[3:5].conjugate(),
    "folds": lambda m, A, B: A.sum(0) + A.mean(1) + B.prod(0) + B.prod() + A.sum((0, 1)) + A.cumsum(1) + A.cumsum()[4],
    "keepdims": lambda m, A, B: A / (1 + abs(A).sum(1, keepdims=True)) - B.real.max(axis=1, keepdims=True),
    "scalar folds": lambda m, A, B: A[0, 0].sum() + A[0, 0].real.max() + A[0, 0].mean() + A[0, 0].prod(),
    "empty": lambda m, A, B: A[:0].sum() + A[:0].sum(0) + A[:0].prod() + A[:, :0] @ B[:0] + A[0, :0] @ B[0, :0],
    "extremes": lambda m, A, B: A.real.max() - A.imag.min(0) + m.maximum(A.real, C) - m.minimum(0, B.real),
    "vectors": lambda m, A, B: A[0] @ B[1] + A[0] @ B + A @ B[2] + m.outer(A[0], B[1].conj()),
    "stacks": lambda m, A, B: m.array([A, B]) @ B + A @ m.array([B, C]) + (m.array([A, B]) @ B[0])[:, None],
    "exp and log": lambda m, A, B: m.exp(A.real) + m.log(1 + abs(B)) + m.sqrt(abs(A)) + m.xlogx(abs(B)),
    "steps": lambda m, A, B: m.floor(A.real) + m.clip(B.real, -0.5, 1) + m.clip(A.real, 0, None) + m.sort(B[0].real),
    "where": lambda m, A, B: (
        m.where(MASK, A, 2) + m.where(A.real > B.real, 1j, B) + m.where(operator.ge(C, A.real), C, A)
    ),
    "masks": lambda m, A, B: m.where(MASK & (A.real > 0) | ~(B.real <= 0).T & MASK, A, B),
    "any and all": lambda m, A, B: m.where((A.real > 0).any(0) & (B.real > -1.5).all(1), 1, (A != B).all()),
    "counting": lambda m, A, B: (A.real > 0).sum() + (A == A.T) * B - 2 * (B.real < 0),
    "diag": lambda m, A, B: m.diag(A[0]) + m.diag(B) + m.trace(A) * m.eye(3) + m.diag(A[:2]).sum(),
    "kron": lambda m, A, B: m.kron(A[:2], B[0]) + m.kron(C[:2, :1], m.kron(A[0], B[1])),
    "partial_trace": lambda m, A, B: m.partial_trace(m.kron(A, B)[1:, :8], [2, 2, 2], [2, 0]),
    "det": lambda m, A, B: m.det(A) + m.det(B[:1, :1]) + m.det(m.outer(A[0], B[0])) + m.det(A * (1 - np.eye(3))),
    "inv": lambda m, A, B: m.inv(A + 9 * np.eye(3)[::-1]) + m.inv(9 + B[:1, :1]),
    "eigvalsh": lambda m, A, B: m.eigvalsh(A + adjoint(A)) + m.eigvalsh(B.real[:1, :1]),
    "eigvalsh of a function": lambda m, A, B: m.eigvalsh(m.powm(m.sqrtm(positive(A)), -1)),
    "eigvalsh of an inverse": lambda m, A, B: m.eigvalsh(m.inv(positive(A))),
    "svdvals": lambda m, A, B: m.svdvals(A) + m.svdvals(B + adjoint(B)) + m.svdvals(A[:1]) + m.svdvals(B[:, :2])[1],
    "matrix norms": lambda m, A, B: [m.norm(A[:2], p) for p in (None, "fro", "nuc", 1, -1, 2, -2, np.inf, -np.inf)],
    "vector norms": lambda m, A, B: [m.norm(7 + A[0], p) for p in (None, 0, 0.5, 1, 2, 3, 4 / 3, -1, np.inf, -np.inf)],
    "order as a value": lambda m, A, B: m.norm(A[0], 1 + abs(B[0, 0])) + m.norm(A[0], m.array(np.inf)),
    "expm": lambda m, A, B: m.expm((A + adjoint(A)) / 4) + m.expm(B.real[:1, :1]),
    "logm and sqrtm": lambda m, A, B: m.logm(positive(A)) @ m.sqrtm(positive(B)),
    "powm": lambda m, A, B: m.powm(A, 3) + m.powm(B + 9 * np.eye(3), -2) + m.powm(positive(A), 0.3) + m.powm(A, 0),
    "entropy": lambda m, A, B: m.entropy(positive(A)) + m.entropy(abs(B[0])),
    "relative_entropy": lambda m, A, B: m.relative_entropy(positive(A), positive(B)),
    "fidelity": lambda m, A, B: m.fidelity(positive(A), positive(B)),
    "complex exp": lambda m, A, B: m.exp(1j * A) + m.sin(B) * m.cos(A) + m.sinh(A) / m.cosh(B / 2) + 2**B + np.angle(A),
    "sums": lambda m, A, B: m.sum(A, 0) + m.sum([A, B]) + m.logsumexp(9 * A.real, 1) + m.softmax(B.real, 0),
    "special": lambda m, A, B: m.ndtr(A.real) + m.digamma(B.real + 0.003) + m.comb(4 + A.real, C) + m.comb(5, 2),
    "solve": lambda m, A, B: m.solve(A + 9 * np.eye(3)[::-1], B[:, :2]) + m.solve(positive(B), A[0])[:, None],
    "logdet": lambda m, A, B: (
        m.logdet(positive(A)) + m.logdet(positive(A) @ positive(B)) + m.logdet(-positive(A)[1:, 1:])
    ),
    "absm": lambda m, A, B: m.absm(A) + m.absm(B + adjoint(B)) + m.absm(A[:, :2])[0, 0],
    "schatten_norm": lambda m, A, B: [m.schatten_norm(A[:2], p) for p in (0.5, 1, 2, 3, np.inf, 1 + abs(B[0, 0]))],
    "geometric_mean": lambda m, A, B: m.geometric_mean(positive(A), positive(B), 0.3),
    "partial_transpose": lambda m, A, B: m.partial_transpose(m.kron(A[:2, :2], B, C[:1, :1]) + 1, [2, 3], 1),
    "norms along axes": lambda m, A, B: m.norm(A, axis=0) + m.norm(B, 1, 1, True) + m.norm([A, B], 2, (1, 2))[1],
    "np.cross": lambda m, A, B: np.cross(A[0], B[1]) + np.tile(A[0, :1], 3) + np.diag(B[0, :2], 1) + m.diag(A, -2),
    "np.var": lambda m, A, B: np.var(A, 0) + np.std(B.real, ddof=1) + np.polyval(A[0], B[1]) + np.append(A[0, :2], 1),
    "np.linalg": lambda m, A, B: np.linalg.slogdet(A)[0] * np.linalg.slogdet(B)[1] + np.linalg.multi_dot([A, B, A]),
    "np.log": lambda m, A, B: np.log(1 + abs(A)) + np.logaddexp(A.real, B.real[0]) + np.hypot(A.real, 1),
    "scipy.special": lambda m, A, B: (
        scipy.special.erf(A.real) + scipy.special.expit(B.real) + scipy.special.rel_entr(abs(A), 1 + abs(B))
    ),
    "np.block": lambda m, A, B: np.block([[A, B], [adjoint(B), np.eye(3) / 3]]),
    "np.stack": lambda m, A, B: np.vstack([A, B[0]]) + np.concatenate([A, C], axis=0)[:4] + np.stack([B[0]] * 4),
    "np.einsum": lambda m, A, B: np.einsum("ij,jk,k->ki", A, B, C[0] / 3) + np.einsum("ii", A) + np.tensordot(A, B),
    "np.triu": lambda m, A, B: np.triu(A, 1) + np.tril(B) + np.roll(A, 1, 0) + np.flip(B) + np.diag(np.diag(A)),
    "np.sum": lambda m, A, B: np.sum(A, axis=0) + np.trace(B) + np.mean(A) + np.cumsum(B[0]) + np.vdot(A, B),
    "np.square": lambda m, A, B: np.square(A) + np.negative(B),
    "np.abs": lambda m, A, B: np.abs(A) + np.conj(B) + np.dot(A, B) + np.kron(A[:1], B[:, :1]) + np.diff(A)[0, 0],
}


def matrices(is_complex):
    real, imag = np.random.default_rng(1).integers(-200, 200, (2, 2, 3, 3)) / 100
    return real + 1j * imag if is_complex else real


def as_floats(found):
    return np.array([complex(x) for x in np.ravel(found)]).reshape(np.shape(found))


@pytest.fixture
def limits_of_old_numpy(request, name, is_complex):
    if name == "np.cross" and is_complex and np.lib.NumpyVersion(np.__version__) < "2.3.0":
        request.applymarker(pytest.mark.xfail(reason="its cross takes no complex values", raises=v.ClaimError))


@pytest.mark.parametrize("is_complex", [False, True], ids=["real", "complex"])
@pytest.mark.parametrize("name", FORMULAS)
@pytest.mark.usefixtures("limits_of_old_numpy")
def test_formula_on_constants(name, is_complex):
    A, B = matrices(is_complex)
    expected = np.array(FORMULAS[name](ORACLE, A, B), complex)
    formula = FORMULAS[name](v, v.array(A), v.array(B))
    for arithmetic in ARITHMETICS:
        found = as_floats(v.evaluate(formula, arithmetic=arithmetic))
        np.testing.assert_allclose(found, expected, rtol=1e-11, atol=1e-11, strict=True, err_msg=arithmetic)


@pytest.mark.parametrize("is_complex", [False, True], ids=["real", "complex"])
@pytest.mark.parametrize("name", FORMULAS)
@pytest.mark.usefixtures("limits_of_old_numpy")
def test_formula_on_a_batch_of_inputs(name, is_complex):
    def summary(m, A, B):
        entries = m.array(FORMULAS[name](m, A, B)).reshape(-1)
        return (entries @ (np.arange(len(entries)) + 1 + 2j)).real

    domain = v.matrix(3, complex=is_complex)
    problem = Problem.of(v.claim(A=domain, B=domain)(lambda A, B: summary(v, A, B) <= 0).parts[0], {})
    points = np.random.default_rng(2).uniform(-2, 2, (problem.space.count, 5))
    expected = [summary(ORACLE, *map(problem.space.blocks[0].to_matrix, np.split(point, 2))) for point in points.T]
    np.testing.assert_allclose(Tape(problem.approximate)(points)[0], expected, rtol=1e-9, atol=1e-9)


def laplace(rows):
    minors = ([row[:k] + row[k + 1 :] for row in rows[1:]] for k in range(len(rows)))
    return sum((-1) ** k * rows[0][k] * laplace(minor) for k, minor in enumerate(minors)) if rows else 1


@given(st.integers(1, 4).flatmap(lambda n: arrays(int, (n, n), elements=st.integers(-2, 2), fill=st.nothing())))
def test_det_and_inv_are_exact_whatever_the_pivots(A):
    determinant = laplace(A.tolist())
    assert v.evaluate(v.det(A), arithmetic="ball") == determinant
    if determinant:
        assert (v.evaluate(v.inv(A) @ A) == np.eye(len(A))).all()
    else:
        assert np.isnan(v.evaluate(v.inv(A), arithmetic="float")).any()


def test_det_is_not_0_when_an_entry_cannot_be_told_from_0():
    tiny = v.exp(Fraction(1, 10**60)) - 1
    assert not v.evaluate(v.det([[0, 1], [tiny, 0]]), arithmetic="ball").is_zero()
    assert float(v.det([[0, 1], [tiny, 0]])) == pytest.approx(-1e-60, rel=1e-12, abs=0)


@pytest.mark.parametrize("third", [Fraction(1, 3), sympy.Rational(1, 3)])
def test_fractions_are_exact_on_either_side(third):
    x = v.array(3)
    assert v.evaluate([third * x, x * third, third + 2 / x, x / third - 8], arithmetic="ball").tolist() == [1] * 4


def test_information_of_vectors():
    p, q = np.array([0.5, 0.5, 0]), np.array([0.1, 0.2, 0.7])
    assert float(v.relative_entropy(p, q)) == pytest.approx(scipy.special.rel_entr(p, q).sum())
    assert float(v.relative_entropy(q, p)) == math.inf
    assert float(v.fidelity(p, q)) == pytest.approx(np.sqrt(p * q).sum())


def test_eigh_and_funm_rebuild_the_matrix():
    H = positive(matrices(True)[0])
    values, vectors = v.eigh(H)
    np.testing.assert_allclose(as_floats(v.evaluate(vectors * values @ vectors.H)), H, atol=1e-12)
    np.testing.assert_allclose(as_floats(v.evaluate(v.funm(H, lambda x: x * x))), H @ H, atol=1e-12)


@pytest.mark.parametrize("is_complex", [False, True])
def test_loewner_order_is_the_top_eigenvalue_of_the_difference(is_complex):
    A, B = map(positive, matrices(is_complex))
    assert float(v.loewner_le(A, B).lhs) == pytest.approx(np.linalg.eigvalsh(A - B)[-1])
    assert v.loewner_le(A, A + B)
    assert not v.loewner_le(A + B, A)
    assert float(v.loewner_le(2, A).lhs) == pytest.approx(2 - np.linalg.eigvalsh(A)[0])


def test_an_array_added_to_in_place_keeps_no_stale_numbers():
    S = other_name = np.zeros(2)
    S += v.array([1, 2])
    assert v.evaluate(S).tolist() == [1, 2]
    assert np.isnan(other_name).all()
