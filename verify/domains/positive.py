"""Positive semidefinite matrices, each of which is G G* for a factor G."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.arrays import Array, array_domain, described
from verify.domains.blocks import Scaling
from verify.domains.domain import LARGEST_MATRIX, SLACK, Domain, Parameters, Shape, Size, is_close, with_rank
from verify.domains.matrices import has_rank
from verify.domains.reals import real
from verify.domains.sampling import Matrices, Style
from verify.domains.unknowns import MOST_UNKNOWNS, Drawn, declare_factor
from verify.functions.matrices import mirrored, trace
from verify.functions.spectral import eigvalsh
from verify.tracing.values import Value, value


@dataclass(frozen=True)
class Factor(Array):
    """The matrix G in G G*. The number of its nonzero columns bounds the rank."""

    degree = 2
    is_operator = False

    def build(self, parameters: Value) -> Value:
        G = super().build(parameters)
        return mirrored(G @ G.H)

    def parameters_of(self, member: NDArray[Any]) -> Floats:
        values, vectors = np.linalg.eigh(member if self.is_complex else member.real)
        return self.to_parameters((vectors * np.sqrt(np.maximum(values, 0)))[:, -self.columns :])

    def with_spectrum(self, G: Matrices, style: Style) -> Matrices:
        return G * style.column_weights(self.columns, G.shape[2], self.full_rank)

    def rank_weights(self, rank: int | None, inputs: int, rng: np.random.Generator) -> Floats:
        ranks = rng.integers(self.columns, size=(inputs, 1)) + 1 if rank is None else np.full((inputs, 1), rank)
        return np.where(self.positions.columns < ranks, 1, 1e-4 if self.full_rank else 0.0)

    def units(self, x: Floats, scaling: Scaling) -> Floats:
        if scaling != "linear":
            return super().units(x, scaling)
        _, in_column = self.mean_squares(x)
        return np.sqrt(in_column)  # a column of zeros stays so, and with it the rank

    def rotated(self, x: Floats, basis: NDArray[Any] | None) -> Floats:
        """Also makes G lower triangular, which leaves G G* as it is."""
        G = self.matrices(super().rotated(x, basis))
        triangles = np.linalg.qr(G.conj().mT).R.conj().mT
        signs = np.where(triangles.diagonal(axis1=1, axis2=2).real < 0, -1, 1)
        return self.from_matrices(triangles * signs[:, None])


def psd(n: Size, *, complex: bool = False, max_trace: float | None = None, rank: Size | None = None) -> Domain:
    """The positive semidefinite matrices.

    Plain samples are G @ G.H, where G has independent standard normal entries, and is square or has `rank` columns.
    With `max_trace` they are those of `density`, times a uniform trace.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.
    complex : bool
        Whether the matrices are complex and Hermitian, rather than real and symmetric.
    max_trace : number, optional
        The greatest trace of a member.
    rank : int or str, optional
        The greatest rank of a member, or the name of a size.

    Examples
    --------
    >>> @v.claim(A=v.psd(2))
    ... def hadamard(A):
    ...     return v.det(A) <= A[0, 0] * A[1, 1]
    >>> float(hadamard.at(A=[[2, 1], [1, 2]]).gap)
    -1.0
    """
    description = described("psd", n, complex=complex, rank=rank)
    if max_trace is not None:
        description = f"{description.removesuffix(')')}, max_trace={max_trace})"
    make = partial(_psd, description, n, complex, max_trace)
    return with_rank(description, (n, n), LARGEST_MATRIX if rank is None else rank, make)


def _psd(description: str, n: Size, complex: bool, max_trace: float | None, rank: int) -> Domain:
    if max_trace is None:
        return array_domain(
            description,
            (n, n),
            lambda rows, _: Factor(rows, min(rows, rank), complex),
            contains=lambda X: is_psd(X) and has_rank(X, rank),
            declare=declare_factor,
        )
    traces, directions = real(0, max_trace), _density(description, n, complex, rank)
    return Domain(
        description,
        (n, n),
        lambda parameters, shape: mirrored(value(traces.build(parameters, ())) * directions.build(parameters, shape)),
        lambda X: not X.any() or (traces.contains(X.trace()) and directions.contains(X / X.trace())),
        lambda X: np.append(X.trace().real, directions.parameters_of(X if X.any() else np.eye(len(X)))),
    )


def positive_definite(n: Size, *, complex: bool = False) -> Domain:
    """The positive definite matrices, which are those of `psd` that are not singular.

    Plain samples are G @ G.H, where G is square and has independent standard normal entries.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.
    complex : bool
        Whether the matrices are complex and Hermitian, rather than real and symmetric.

    Examples
    --------
    >>> @v.claim(A=v.positive_definite(2))
    ... def with_inverse(A):
    ...     return v.trace(A + v.inv(A)) >= 4
    >>> float(with_inverse.at(A=[[2, 0], [0, 1]]).lhs)
    4.5
    """

    def build(parameters: Parameters, shape: Shape) -> Value:
        block = Factor(shape[0], shape[0], complex, full_rank=True)
        A = block.build(placeholders := parameters.reserve(block))
        if parameters.count <= MOST_UNKNOWNS:
            declare_factor(parameters, Drawn(block, placeholders, A))
        parameters.requirements.append(eigvalsh(A)[0] > 0)
        return A

    return Domain(
        described("positive_definite", n, complex=complex),
        (n, n),
        build,
        lambda X: is_psd(X) and (complex or is_close(X, X.real)) and bool((X.diagonal().real > 0).all()),
        lambda X: Factor(len(X), len(X), complex).parameters_of(X),
    )


def density(n: Size, *, complex: bool = False, rank: Size | None = None) -> Domain:
    """The density matrices, which are positive semidefinite and have trace 1.

    Plain samples are those of `psd` divided by their trace. For complex ones, that is the Hilbert-Schmidt measure.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.
    complex : bool
        Whether the matrices are complex and Hermitian, rather than real and symmetric.
    rank : int or str, optional
        The greatest rank of a member, or the name of a size. Rank 1 gives the pure states.

    Examples
    --------
    >>> @v.claim(rho=v.density(2))
    ... def purity(rho):
    ...     return v.trace(rho @ rho) <= 1
    >>> float(purity.at(rho=np.eye(2) / 2).lhs)
    0.5
    """
    description = described("density", n, complex=complex, rank=rank)
    make = partial(_density, description, n, complex)
    return with_rank(description, (n, n), LARGEST_MATRIX if rank is None else rank, make)


def _density(description: str, n: Size, complex: bool, rank: int) -> Domain:
    return array_domain(
        description,
        (n, n),
        lambda rows, _: Factor(rows, min(rows, rank), complex, normalised=True),
        lambda A: mirrored(A * (1 / trace(A))),
        lambda X: is_psd(X) and is_close(X.trace(), 1) and has_rank(X, rank),
        declare_factor,
    )


def is_psd(X: NDArray[Any], size: float = 0) -> bool:
    """Returns whether a matrix is positive semidefinite up to rounding, relative to its largest entry or to `size`."""
    slack = SLACK * max(size, abs(X).max())
    return bool(abs(X - X.conj().T).max() <= slack and np.linalg.eigvalsh(X)[0] >= -slack)
