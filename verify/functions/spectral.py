"""Eigenvalues, and functions of Hermitian matrices."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from verify.errors import ClaimError
from verify.functions.elementary import log, sqrt
from verify.functions.elimination import inv
from verify.functions.matrices import eye, square
from verify.functions.piecewise import sort, where
from verify.functions.trigonometric import cos, sin
from verify.primitives.field import ADD, SUBTRACT
from verify.primitives.record import Node
from verify.primitives.structure import ANY_EIGENVECTOR
from verify.programs.analysis import vanishes
from verify.tracing import arithmetic, decompositions
from verify.tracing.graph import Kind, Term, lowered
from verify.tracing.numpy_support import same_as
from verify.tracing.requirements import requiring_zero
from verify.tracing.values import Like, Value, repeated, value


@dataclass(frozen=True)
class Spectrum:
    """An orthonormal eigenbasis, and a value for each of its vectors."""

    system: Term
    vectors: Value
    values: Value

    def matrix(self, values: Like) -> "SpectralMatrix":
        """Returns the matrix with the same eigenvectors and these eigenvalues."""
        values = value(values)
        if values.shape != self.values.shape:
            raise ClaimError(f"expected {len(self.values)} new eigenvalues, not shape {values.shape}")
        return SpectralMatrix(replace(self, values=values.as_real("an eigenvalue")))


class SpectralMatrix(Value):
    """A matrix that remembers its spectrum, so that a function of it needs no second decomposition."""

    def __init__(self, spectrum: Spectrum) -> None:
        super().__init__(decompositions.matrix_function(spectrum.system, spectrum.vectors.term, spectrum.values.term))
        self.spectrum = spectrum


def skew_part(X: Value) -> Iterator[Node]:
    """Yields the entries of X - X*, less those that are a node minus itself."""
    real, imag = lowered(X.term)
    for i, j in zip(*np.triu_indices(len(X)), strict=True):
        if real[i, j] is not real[j, i]:
            yield SUBTRACT(real[i, j], real[j, i])
        if imag is not None:
            yield ADD(imag[i, j], imag[j, i])


def is_plainly_hermitian(X: Value) -> bool:
    """Returns whether algebra shows a matrix to be Hermitian for every input."""
    return isinstance(X, SpectralMatrix) or (X.shape[0] == X.shape[1] and all(map(vanishes, skew_part(X))))


def hermitian(X: Like, use: str) -> Value:
    """Returns the matrix, which is refused wherever it is not Hermitian."""
    if isinstance(X, SpectralMatrix):
        return X
    matrix = square(X, use)
    complaint = f"{use} needs a Hermitian matrix, but this one is not"
    return Value(requiring_zero(matrix.term, skew_part(matrix), complaint))


def spectrum(X: Like, use: str) -> Spectrum:
    """Returns a spectrum whose values are in no particular order."""
    return X.spectrum if isinstance(X, SpectralMatrix) else _ascending_spectrum(X, use)


def _ascending_spectrum(X: Like, use: str) -> Spectrum:
    matrix = hermitian(X, use)
    n, system = len(matrix), decompositions.eigensystem(matrix.term)
    vectors = decompositions.results(system, n, (n, n), Kind.COMPLEX if matrix.is_complex else Kind.REAL)
    return Spectrum(system, Value(vectors), Value(decompositions.results(system, 0, (n,), Kind.REAL)))


@same_as("numpy.linalg.eigvalsh")
def eigvalsh(X: Like) -> Value:
    r"""The eigenvalues of a Hermitian matrix, in ascending order.

    .. math:: \lambda_1 \le \dots \le \lambda_n

    Parameters
    ----------
    X : a Hermitian matrix

    Examples
    --------
    >>> v.eigvalsh([[2, 1], [1, 2]])
    value([1.0, 3.0])
    """
    values = spectrum(X, "eigvalsh").values
    return sort(values) if isinstance(X, SpectralMatrix) else values


@same_as("numpy.linalg.eigh")
def eigh(X: Like) -> tuple[Value, Value]:
    r"""The eigenvalues of a Hermitian matrix in ascending order, and an orthonormal basis of eigenvectors as columns.

    .. math:: X = V \operatorname{diag}(\lambda) V^*

    Which basis it is, is not specified. A claim whose sides depend on the signs or phases of the eigenvectors is an
    error, unless it is refuted. Prefer `funm` where it serves.

    Parameters
    ----------
    X : a Hermitian matrix

    Examples
    --------
    >>> values, V = v.eigh([[2, 1], [1, 2]])
    >>> V * values @ V.T
    value([[2.0, 1.0], [1.0, 2.0]])
    """
    found = _ascending_spectrum(X, "eigh")
    vectors = found.vectors
    angles = 1000 * (found.values + 1) * np.arange(1, len(vectors) + 1)  # they look random from one input to the next
    phases = cos(angles) + 1j * sin(angles) if vectors.is_complex else where(sin(angles) < 0, -1, 1)
    others = vectors * phases
    return found.values, Value(
        arithmetic.on_both_parts(ANY_EIGENVECTOR, vectors.term, others.term, kind=vectors.term.kind)
    )


def funm(X: Like, function: Callable[[Value], Like]) -> Value:
    r"""The matrix with the same eigenvectors, and other eigenvalues.

    .. math:: V \operatorname{diag}(f(\lambda)) V^*

    Parameters
    ----------
    X : a Hermitian matrix
    function : maps the vector of eigenvalues, in ascending order, to a real vector of the same length

    Examples
    --------
    >>> v.funm([[0, 2], [2, 0]], abs)
    value([[2.0, 0.0], [0.0, 2.0]])
    """
    found = _ascending_spectrum(X, "a matrix function")
    return found.matrix(function(found.values))


def of_each_eigenvalue(X: Like, function: Callable[[Value], Like]) -> Value:
    """Does what `funm` does, for a function that acts on each entry, and so does not care about their order."""
    found = spectrum(X, "a matrix function")
    return found.matrix(function(found.values))


def logm(X: Like) -> Value:
    r"""The logarithm of a positive definite matrix.

    .. math:: \log X

    Parameters
    ----------
    X : a positive definite matrix. For a singular one the result is undefined, but `cross_entropy` takes those.

    Examples
    --------
    >>> v.logm(v.expm([[1, 2], [2, 3]]))
    value([[1.0, 2.0], [2.0, 3.0]])
    """
    return of_each_eigenvalue(X, log)


def sqrtm(X: Like) -> Value:
    """The positive semidefinite square root.

    .. math:: X^{1/2}

    Parameters
    ----------
    X : a positive semidefinite matrix

    Examples
    --------
    >>> v.sqrtm([[5, 4], [4, 5]])
    value([[2.0, 1.0], [1.0, 2.0]])
    """
    return of_each_eigenvalue(X, sqrt)


def powm(X: Like, p: Like) -> Value:
    """A power of a matrix.

    .. math:: X^p

    Parameters
    ----------
    X : any square matrix if p is a whole constant, and otherwise a positive semidefinite one
    p : a real number, which may be an input

    Examples
    --------
    >>> v.powm([[1, 1], [0, 1]], 3)
    value([[1.0, 3.0], [0.0, 1.0]])
    >>> v.powm(v.diag([4, 9]), 1.5)
    value([[8.0, 0.0], [0.0, 27.0]])
    """
    matrix, p = square(X, "powm"), value(p)
    if p.ndim:
        raise ClaimError(f"powm needs one exponent, not shape {p.shape}")
    known = p.as_real("an exponent").rational
    if known is None or known.denominator != 1 or isinstance(matrix, SpectralMatrix):
        return of_each_eigenvalue(matrix, lambda values: values**p)
    if known == 0:
        return eye(len(matrix)) + 0 * matrix  # it is undefined where the matrix is
    return repeated(operator.matmul, matrix if known > 0 else inv(matrix), abs(known.numerator))
