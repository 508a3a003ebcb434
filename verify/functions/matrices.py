"""Building matrices, and taking them apart."""

from functools import reduce

import numpy as np

from verify.errors import ClaimError
from verify.tracing import decompositions
from verify.tracing.numpy_support import same_as
from verify.tracing.trace import MOST_ENTRIES_OF_ARRAY
from verify.tracing.values import Like, Value, value


def square(X: Like, use: str) -> Value:
    matrix = value(X)
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1] or not matrix.size:
        raise ClaimError(f"{use} needs a square matrix, not shape {matrix.shape}")
    return matrix


def mirrored(X: Value) -> Value:
    """Returns the Hermitian matrix with the upper triangle of X, so that the lower one is never computed."""
    return Value(decompositions.mirrored(X.term))


@same_as("numpy.eye")
def eye(n: int) -> Value:
    """The identity matrix.

    .. math:: I_n

    Parameters
    ----------
    n : its size

    Examples
    --------
    >>> v.eye(2)
    value([[1.0, 0.0], [0.0, 1.0]])
    """
    if n * n > MOST_ENTRIES_OF_ARRAY:
        raise ClaimError(f"eye({n}) has more than {MOST_ENTRIES_OF_ARRAY:,} entries, the limit")
    return value(np.eye(n, dtype=int))


@same_as("numpy.diag")
def diag(x: Like, k: int = 0) -> Value:
    """The diagonal of a matrix, or the diagonal matrix of a vector.

    Parameters
    ----------
    x : a vector or a matrix
    k : how far the diagonal lies above the main one

    Examples
    --------
    >>> v.diag([1, 2])
    value([[1.0, 0.0], [0.0, 2.0]])
    >>> v.diag([[1, 2], [3, 4]], 1)
    value([2.0])
    """
    x = value(x)
    if x.ndim not in (1, 2):
        raise ClaimError(f"diag needs a vector or a matrix, not shape {x.shape}")
    if x.ndim == 2:
        return value(x).diagonal(k)
    if (len(x) + abs(k)) ** 2 > MOST_ENTRIES_OF_ARRAY:
        raise ClaimError(f"this diagonal matrix has more than {MOST_ENTRIES_OF_ARRAY:,} entries, the limit")
    return value([0, *x])[np.diag(np.arange(1, len(x) + 1), k)]


@same_as("numpy.trace", is_stand_in=False)
def trace(X: Like) -> Value:
    r"""The sum of the diagonal entries.

    .. math:: \operatorname{tr} X = \sum_i X_{ii}

    Parameters
    ----------
    X : a square matrix, real or complex

    Examples
    --------
    >>> float(v.trace([[1, 2], [3, 4]]))
    5.0
    """
    return square(X, "trace").trace()


@same_as("numpy.outer")
def outer(x: Like, y: Like) -> Value:
    """The outer product of two vectors.

    .. math:: x y^T

    As in NumPy, nothing is conjugated: the projector on a complex unit vector is ``outer(x, x.conj())``.

    Parameters
    ----------
    x, y : vectors

    Examples
    --------
    >>> v.outer([1, 2], [3, 4])
    value([[3.0, 4.0], [6.0, 8.0]])
    """
    return value(x).reshape(-1, 1) * value(y).reshape(1, -1)


@same_as("numpy.kron")
def kron(*factors: Like) -> Value:
    r"""The Kronecker product of two or more factors.

    .. math:: X \otimes Y \otimes \cdots

    Parameters
    ----------
    factors : vectors or matrices

    Examples
    --------
    >>> v.kron([1, 2], [1, 10])
    value([1.0, 10.0, 2.0, 20.0])
    """
    if len(factors) < 2:
        raise ClaimError("kron takes two or more factors: for a list, write v.kron(*factors)")
    return reduce(_kron_of_two, map(value, factors))


def _kron_of_two(X: Value, Y: Value) -> Value:
    rank = max(X.ndim, Y.ndim)
    left, right = ((1,) * (rank - Z.ndim) + Z.shape for Z in (X, Y))
    product: Value = X.reshape([k for n in left for k in (n, 1)]) * Y.reshape([k for n in right for k in (1, n)])
    return product.reshape([m * n for m, n in zip(left, right, strict=True)])
