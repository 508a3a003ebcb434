"""Matrices: all of them, the symmetric ones and the Hermitian ones."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.arrays import Array, array_domain, described
from verify.domains.domain import SLACK, Domain, Input, Parameters, Shape, Size, is_close, with_rank
from verify.domains.sampling import Matrices, Style
from verify.domains.unknowns import declare_parameters
from verify.functions.matrices import mirrored
from verify.tracing.values import Value


def matrix(n: Size, columns: Size | None = None, *, complex: bool = False, rank: Size | None = None) -> Domain:
    """All matrices of one shape.

    Plain samples have independent standard normal entries. With a `rank` below the full one, they are products of two
    such matrices, of which the first has `rank` columns.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.
    columns : int or str, optional
        The number of columns. Without it, the matrices are square.
    complex : bool
        Whether the entries are complex. Their real and imaginary parts are then each standard normal.
    rank : int or str, optional
        The greatest rank of a member, or the name of a size.

    Examples
    --------
    >>> @v.claim(A=v.matrix(2))
    ... def schur(A):
    ...     return v.trace(A @ A) <= v.trace(A @ A.T)
    >>> float(schur.at(A=[[1, 2], [0, 1]]).gap)
    -4.0
    """
    if columns is None:
        columns = n
    shown = (n,) if columns == n else (n, columns)
    description = described("matrix", *shown, complex=complex, rank=rank)
    every = array_domain(description, (n, columns), partial(Array, is_complex=complex), declare=declare_parameters)
    if rank is None:
        return every
    return with_rank(description, every.shape, rank, partial(_of_low_rank, every, complex))


def _of_low_rank(every: Domain, complex: bool, rank: int) -> Domain:
    """Returns the members of `every` that have at most this rank, each as L @ R.H."""

    def build(parameters: Parameters, shape: Shape) -> Input:
        if rank >= min(shape):
            return every.build(parameters, shape)
        left, right = (parameters.draw(Array(rows, rank, complex)) for rows in shape)
        return left @ right.H

    def contains(X: NDArray[Any]) -> bool:
        return every.contains(X) and has_rank(X, rank)

    def parameters_of(X: NDArray[Any]) -> Floats:
        if rank >= min(X.shape):
            return every.parameters_of(X)
        U, singular, Vh = np.linalg.svd(X if complex else X.real)
        factors = (Q[:, :rank] * np.sqrt(singular[:rank]) for Q in (U, Vh.conj().T))
        return np.concatenate([Array(len(F), rank, complex).to_parameters(F) for F in factors])

    return Domain(every.description, every.shape, build, contains, parameters_of)


def has_rank(X: NDArray[Any], rank: int) -> bool:
    """Returns whether a matrix of floats has at most this rank, up to rounding."""
    singular = np.linalg.svdvals(X)
    return bool((singular[rank:] <= SLACK * singular[0]).all())


@dataclass(frozen=True)
class Hermitian(Array):
    """The upper triangle of a Hermitian matrix, whose diagonal is real."""

    def is_free(self) -> NDArray[np.bool_]:
        return np.array([np.triu(part, k) for k, part in enumerate(super().is_free())])

    def to_matrix(self, parameters: Floats) -> NDArray[Any]:
        matrices = super().to_matrix(parameters)
        rows, columns = np.triu_indices(self.rows, 1)
        matrices[columns, rows] = matrices[rows, columns].conj()
        return matrices

    def build(self, parameters: Value) -> Value:
        return mirrored(super().build(parameters))

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        super().sample(rng, out)
        _, rows, columns = self.positions
        out *= np.where(rows == columns, 1, 0.5**0.5)[:, None]

    @property
    def diagonals(self) -> int:
        return 1

    def with_spectrum(self, G: Matrices, style: Style) -> Matrices:
        n, inputs = G.shape[1:3]
        weights = style.column_weights(n, inputs, self.full_rank) * style.rng.choice((-1, 1), G.shape[1:])
        return np.einsum("ik...,jk...->ij...", G * weights, G.conj()) / n

    def graded(self, G: Matrices, grades: Floats) -> Matrices:
        return super().graded(G, grades) * grades


def symmetric(n: Size, *, complex: bool = False) -> Domain:
    """The matrices that are equal to their transpose.

    Plain samples are (G + G.T) / 2, where G has independent standard normal entries.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.
    complex : bool
        Whether the entries are complex. Such a matrix is in general not Hermitian: for those, see `hermitian`.

    Examples
    --------
    >>> @v.claim(A=v.symmetric(2))
    ... def real_eigenvalues(A):
    ...     return 4 * v.det(A) <= v.trace(A) ** 2
    >>> float(real_eigenvalues.at(A=[[2, 1], [1, 2]]).gap)
    -4.0
    """
    description = described("symmetric", n, complex=complex)
    if not complex:
        return array_domain(description, (n, n), Hermitian, contains=is_hermitian, declare=declare_parameters)
    return array_domain(
        description,
        (n, n),
        partial(Array, is_complex=True),
        lambda G: (G + G.T) / 2,
        lambda X: is_close(X, X.T),
        declare_parameters,
    )


def hermitian(n: Size) -> Domain:
    """The complex matrices that are equal to their conjugate transpose.

    Plain samples are (G + G.H) / 2, where the real and imaginary parts of G are independent and standard normal.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.

    Examples
    --------
    >>> @v.claim(A=v.hermitian(2))
    ... def square(A):
    ...     return v.trace(A @ A).real >= 0
    >>> float(square.at(A=[[0, -1j], [1j, 0]]).lhs)
    2.0
    """
    return array_domain(
        described("hermitian", n),
        (n, n),
        partial(Hermitian, is_complex=True),
        contains=is_hermitian,
        declare=declare_parameters,
    )


def is_hermitian(X: NDArray[Any]) -> bool:
    """Returns whether a matrix of floats is Hermitian up to rounding."""
    return is_close(X, X.conj().T)
