"""Contractions and quantum measurements. A stereographic projection makes both, so their entries are rational."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.arrays import Array, array_domain, described
from verify.domains.discrete import only_member
from verify.domains.domain import SLACK, Domain, Input, Parameters, Shape, Size, is_close
from verify.domains.extremes import Extreme
from verify.domains.positive import is_psd
from verify.domains.sampling import Matrices, Style, fill_uniform
from verify.functions.matrices import eye, mirrored
from verify.tracing.values import Value, value


@dataclass(frozen=True)
class Stereographic(Array):
    """The matrix B in the isometry that has (I - B* B) S above 2 B S, where S is the inverse of I + B* B.

    The contractions B give every isometry whose top block is positive semidefinite. If B is a partial isometry, the
    lower block is B itself.
    """

    is_rescalable = False

    @property
    def is_bounded(self) -> bool:
        return True

    @property
    def limits(self) -> tuple[float, float]:
        return -1, 1

    def build(self, parameters: Value) -> Value:
        """Returns the whole isometry, less the identity in its top block."""
        B = super().build(parameters)
        S = _inverse(mirrored(eye(self.columns) + B.H @ B))
        return 2 * value([*(S - eye(self.columns)), *(B @ S)])

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        reach = (self.columns / self.count) ** 0.5
        fill_uniform(rng, out, -reach, reach)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        return np.clip(self.to_parameters(self.aimed_matrices(style, inputs)).swapaxes(0, 1), *self.limits)

    def aimed_matrices(self, style: Style, inputs: int) -> Matrices:
        """Returns isometries, partial isometries, and matrices some of whose singular values are 1."""
        U, n = self._isometries(style, self.rows, inputs), self.columns
        match style.pick(("isometry", "partial", "partial", "any")):
            case "partial":
                U = U * (style.rng.random((n, inputs, style.count)) < style.pick((0.5, 0.8)))
            case "any":
                U = U * style.numbers(0, 1, n * inputs).reshape(n, inputs, -1)
        if style.rng.random() < 0.6:
            V = U if self.rows == n and style.rng.random() < 0.3 else self._isometries(style, n, inputs)
            U = np.einsum("ik...,jk...->ij...", U, V.conj())
        return style.near_copies(U) if style.has_near_copies and inputs > 1 else U

    def _isometries(self, style: Style, rows: int, inputs: int) -> Matrices:
        """Returns matrices in the style's pattern with orthonormal columns, but with 0 for a dependent column."""
        G = style.matrices(rows, self.columns, inputs, self.is_complex, rows)
        for k in range(self.columns):
            length = np.linalg.norm(G[:, k], axis=0)
            G[:, k] /= np.where(length > 1e-12, length, np.inf)
            G[:, k + 1 :] -= G[:, k, None] * np.einsum("i...,ij...->j...", G[:, k].conj(), G[:, k + 1 :])
        return G

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        return np.clip(super().extreme(x, how, rng), *self.limits)

    def on_sphere(self, x: Floats) -> Floats:
        return x


def _inverse(A: Value) -> Value:
    """Inverts a matrix that is at least the identity, a row and a column at a time. No pivot is below 1."""
    inverse = value([[1 / A[0, 0].real]])
    for k in range(1, len(A)):
        u = inverse @ A[:k, k]
        last = 1 / (A[k, k] - A[k, :k] @ u).real
        column = -last * u
        corner = inverse - column[:, None] * u.conj()
        rows = [[*row, entry] for row, entry in zip(corner, column, strict=True)]
        inverse = mirrored(value([*rows, [*column.conj(), last]]))
    return inverse


def _root(X: NDArray[Any]) -> NDArray[Any]:
    """Returns the square root of a matrix that lies between 0 and I up to rounding."""
    values, vectors = np.linalg.eigh(X)
    root: NDArray[Any] = (vectors * np.sqrt(np.where(values > 1e-15, values, 0))) @ vectors.conj().T
    return root


@dataclass(frozen=True)
class Contraction(Stereographic):
    """A square B, of whose isometry only the lower block is taken."""

    def build(self, parameters: Value) -> Value:
        return super().build(parameters)[self.columns :]

    def parameters_of(self, member: NDArray[Any]) -> Floats:
        identity = np.eye(self.columns)
        return self.to_parameters(member @ np.linalg.inv(identity + _root(identity - member.conj().T @ member)))


def contraction(n: Size, *, complex: bool = False) -> Domain:
    """The square matrices whose operator norm is at most 1.

    Plain samples are 2 B (I + B.H @ B)^-1, where the m real numbers in each column of B are independent and uniform
    between ±1/sqrt(m). The search also aims at unitary matrices and partial isometries.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.
    complex : bool
        Whether the entries are complex.

    Examples
    --------
    >>> @v.claim(C=v.contraction(2))
    ... def bounded_trace(C):
    ...     return v.trace(C @ C) <= 2
    >>> float(bounded_trace.at(C=[[0, 1], [0.5, 0]]).lhs)
    1.0
    """
    return array_domain(
        described("contraction", n, complex=complex),
        (n, n),
        partial(Contraction, is_complex=complex),
        contains=lambda X: bool(np.linalg.norm(X, 2) <= 1 + SLACK),
    )


@dataclass(frozen=True)
class Measurement(Stereographic):
    """A tall B. Each square block K of its isometry gives the effect K* K."""

    is_complex: bool = True

    def build(self, parameters: Value) -> Value:
        first, *others = super().build(parameters).reshape(-1, self.columns, self.columns)
        return value([mirrored(K.H @ K) for K in (first + eye(self.columns), *others)])

    def parameters_of(self, member: NDArray[Any]) -> Floats:
        first, *others = map(_root, member)
        return self.to_parameters(np.vstack(others) @ np.linalg.inv(np.eye(self.columns) + first))

    def aimed_matrices(self, style: Style, inputs: int) -> Matrices:
        """Also returns projective measurements, and those whose effects all have rank 1."""
        n, others = self.columns, self.rows // self.columns
        kind = style.pick(("projective", "projective", "rank one", "any"))
        if kind == "projective":  # each vector of a basis goes to one outcome
            outcomes = style.rng.integers(others + 1, size=(n, 1, inputs, style.count))
            U = self._isometries(style, n, inputs)
            return np.concatenate([U * (outcomes == k) for k in range(others)])
        if kind == "rank one" and others + 1 >= n:
            V = self._isometries(style, others + 1, inputs)
            first, length = V[0], np.linalg.norm(V[0], axis=0) + 1e-100
            overlaps = np.einsum("kj...,j...->k...", V[1:], first.conj()) / (length * (1 + length))
            B = np.zeros((self.rows, n, inputs, style.count), complex)
            B[::n] = V[1:] - overlaps[:, None] * first
            return B
        return super().aimed_matrices(style, inputs)

    def rotated(self, x: Floats, basis: NDArray[Any] | None) -> Floats:
        """Also makes each block of B triangular, which leaves its effect as it is."""
        n = self.columns
        blocks = self.matrices(x).reshape(len(x), -1, n, n)
        if basis is not None and basis.shape == (n, n):
            blocks = blocks @ basis
        return self.from_matrices(np.linalg.qr(blocks).R.reshape(len(x), self.rows, n))


def povm(n: Size, outcomes: Size) -> Domain:
    """The quantum measurements, each as a list of complex positive semidefinite matrices that add up to I.

    A plain sample has the effects K.H @ K for the square blocks K of an isometry. That isometry has I - B.H @ B above
    2 B, times the inverse of I + B.H @ B, where the m real numbers in each column of B are independent and uniform
    between ±1/sqrt(m). So the first effect has another distribution than the others. The search also aims at
    projective measurements, and at effects of rank 1.

    Parameters
    ----------
    n : int or str
        The number of rows of each effect, from 1 to 64, or the name of a size.
    outcomes : int or str
        The number of effects, from 1 to 10,000, or the name of a size.

    Examples
    --------
    >>> @v.claim(effects=v.povm(2, 2), rho=v.density(2))
    ... def probability(effects, rho):
    ...     return v.trace(effects[0] @ rho).real <= 1
    >>> float(probability.at(effects=[np.diag([1, 0]), np.diag([0, 1])], rho=np.eye(2) / 2).lhs)
    0.5
    """

    def block_of(shape: tuple[int, ...]) -> Measurement:
        return Measurement((shape[0] - 1) * shape[1], shape[1])

    def build(parameters: Parameters, shape: Shape) -> Input:
        return list(parameters.draw(block_of(shape))) if shape[0] > 1 else only_member(parameters, [eye(shape[1])])

    def contains(effects: NDArray[Any]) -> bool:
        identity = np.eye(effects.shape[1])
        # An effect that is nearly 0 has the rounding errors of the others.
        return is_close(effects.sum(axis=0), identity) and all(is_psd(E, size=1) for E in effects)

    return Domain(
        f"povm({n}, {outcomes})",
        (outcomes, n, n),
        build,
        contains,
        lambda effects: block_of(effects.shape).parameters_of(effects) if len(effects) > 1 else np.zeros(1),
        lists=1,
    )
