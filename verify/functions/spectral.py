"""Eigenvalues, and functions of Hermitian matrices."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from verify.errors import ClaimError
from verify.functions.entrywise import exp, log, maximum, sort, sqrt
from verify.functions.matrices import eye, inv, mirrored, square
from verify.programs.graph import Node, Op, rational
from verify.programs.identity import vanishes
from verify.tracing.nodes import Nodes, each
from verify.tracing.values import Like, Value, repeated, value


@dataclass(frozen=True)
class Spectrum:
    """An orthonormal eigenbasis, and a value for each of its vectors."""

    solver: Node
    vectors: Value
    values: Value

    def matrix(self, values: Like) -> "SpectralMatrix":
        """The matrix with the same eigenvectors and these eigenvalues."""
        values = value(values)
        if values.shape != self.values.shape:
            raise ClaimError(f"expected {len(self.values)} new eigenvalues, not shape {values.shape}")
        return SpectralMatrix(replace(self, values=Value(values.reals("an eigenvalue"))))


class SpectralMatrix(Value):
    """A matrix that remembers its spectrum, so that a function of it needs no second decomposition."""

    def __init__(self, spectrum: Spectrum) -> None:
        self.spectrum, V = spectrum, spectrum.vectors
        product = V * spectrum.values @ V.H
        # Balls cannot enclose the eigenvectors of a nearly repeated eigenvalue, but they can enclose this matrix.
        enclosed = _picks(Node(Op.RECOMPOSE, (spectrum.solver, *spectrum.values.re)), 0, len(V), V.im is not None)
        imag = None if V.im is None else each(Op.EITHER, product.imag.re, enclosed.imag.re)
        result = mirrored(Value(each(Op.EITHER, product.re, enclosed.re), imag))
        super().__init__(result.re, result.im)


def _picks(source: Node, first: int, n: int, is_complex: bool) -> Value:
    nodes = [Node(Op.PICK, (source,), first + k) for k in range((1 + is_complex) * n * n)]
    return Value(*np.array(nodes, object).reshape(-1, n, n))


def _skew_part(X: Value) -> Nodes:
    """The entries of X - X*, less those that are a node minus itself."""
    rows, columns = np.triu_indices(len(X))
    differs = X.re[rows, columns] != X.re[columns, rows]
    real = each(Op.SUBTRACT, X.re[rows, columns][differs], X.re[columns, rows][differs])
    return real if X.im is None else np.concatenate([real, each(Op.ADD, X.im[rows, columns], X.im[columns, rows])])


def hermitian(X: Like, use: str) -> Value:
    """The matrix, refused wherever it is not Hermitian."""
    matrix = square(X, use)
    return matrix.requiring_zero(_skew_part(matrix), f"{use} needs a Hermitian matrix, but this one is not")


def spectrum(X: Like, use: str) -> Spectrum:
    """Its values are in no particular order."""
    if isinstance(X, SpectralMatrix):
        return X.spectrum
    matrix = hermitian(X, use)
    n = len(matrix)
    imag = [] if matrix.im is None else list(matrix.im[np.triu_indices(n, 1)])
    solver = Node(Op.EIGH, (*matrix.re[np.triu_indices(n)], *imag), (n, bool(imag)))
    return Spectrum(solver, _picks(solver, n, n, bool(imag)), Value([Node(Op.PICK, (solver,), k) for k in range(n)]))


def eigvalsh(X: Like) -> Value:
    """The eigenvalues, ascending."""
    values = spectrum(X, "eigvalsh").values
    return sort(values) if isinstance(X, SpectralMatrix) else values


def eigh(X: Like) -> tuple[Value, Value]:
    """The eigenvalues, ascending, and an orthonormal eigenbasis as columns.

    Which basis is not specified, so a claim has to be true for each. Prefer `funm` where it serves.
    """
    found = spectrum(value(X) + 0, "eigh")  # a plain matrix, for the order's sake
    return found.values, found.vectors


def funm(X: Like, function: Callable[[Value], Like]) -> Value:
    """Keeps the eigenvectors, and applies `function` to the vector of eigenvalues, given in no particular order."""
    found = spectrum(X, "a matrix function")
    return found.matrix(function(found.values))


def expm(X: Like) -> Value:
    return funm(X, exp)


def logm(X: Like) -> Value:
    """Undefined unless X is positive definite; `cross_entropy` takes singular matrices."""
    return funm(X, log)


def sqrtm(X: Like) -> Value:
    return funm(X, sqrt)


def powm(X: Like, p: Like) -> Value:
    """A whole power takes any square matrix; another needs a positive semidefinite one."""
    matrix, p = square(X, "powm"), value(p)
    if p.ndim:
        raise ClaimError(f"powm needs one exponent, not shape {p.shape}")
    whole = rational(p.reals("an exponent").item())
    if whole is None or whole.denominator != 1 or isinstance(matrix, SpectralMatrix):
        return funm(matrix, lambda values: values**p)
    return (
        repeated(operator.matmul, matrix if whole > 0 else inv(matrix), abs(int(whole))) if whole else eye(len(matrix))
    )


def svdvals(X: Like) -> Value:
    """The singular values, descending."""
    matrix = value(X)
    if matrix.ndim != 2:
        raise ClaimError(f"svdvals needs a matrix, not shape {matrix.shape}")
    return sort(_singular_values(matrix))[::-1]


def _singular_values(X: Value) -> Value:
    m, n = X.shape
    if m == n and all(map(vanishes, _skew_part(X))):
        return abs(spectrum(X, "svdvals").values)
    # The eigenvalues of X* X would give the small singular values only half their digits.
    dilation = value([[0] * m + list(row) for row in X] + [list(row) + [0] * n for row in X.H])
    return abs(eigvalsh(dilation)[-min(m, n) :])


def norm(X: Like, ord: Like = None) -> Value:
    """As `numpy.linalg.norm`: Euclidean or Frobenius by default; for a matrix, 2 is spectral, "nuc" nuclear."""
    x = value(X)
    if isinstance(ord, Value):  # it may be an input
        if x.ndim != 1 or ord.ndim:
            raise ClaimError("only a vector's norm takes a value as its order; a Schatten norm is norm(svdvals(X), p)")
        return (abs(x) ** ord).sum() ** (1 / ord)
    if ord is None or (x.ndim, ord) in ((1, 2), (2, "fro")):
        return sqrt(x.abs_squared().sum())
    if x.ndim == 1 and ord == 0:
        return (x != 0).sum()
    if x.ndim == 1 and not isinstance(ord, str):
        return _extreme(abs(x), ord) if abs(ord) == inf else norm(x, value(ord))
    if x.ndim == 2 and ord == "nuc":
        return _singular_values(x).sum()
    if x.ndim == 2 and ord == 2:
        return sqrt(maximum(eigvalsh(x.H @ x)[-1], 0))
    if x.ndim == 2 and not isinstance(ord, str) and abs(ord) in (1, 2, inf):
        return _extreme(_singular_values(x) if ord == -2 else abs(x).sum(0 if abs(ord) == 1 else 1), ord)
    raise ClaimError(f"there is no norm of order {ord!r} for shape {x.shape}; a Schatten norm is norm(svdvals(X), p)")


def _extreme(x: Value, ord: float) -> Value:
    return x.max() if ord > 0 else x.min()
