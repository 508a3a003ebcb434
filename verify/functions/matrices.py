"""Building matrices, and the linear algebra that needs no eigenvalues."""

from collections.abc import Sequence
from math import prod

import numpy as np

from verify.errors import ClaimError
from verify.functions.piecewise import select, where
from verify.primitives.piecewise import BETTER_PIVOT
from verify.tracing import decompositions
from verify.tracing.numpy_support import same_as
from verify.tracing.trace import MOST_ENTRIES_OF_ARRAY
from verify.tracing.values import Like, Value, entrywise, value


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
def kron(X: Like, Y: Like) -> Value:
    r"""The Kronecker product.

    .. math:: X \otimes Y

    Parameters
    ----------
    X, Y : vectors or matrices

    Examples
    --------
    >>> v.kron([1, 2], [1, 10])
    value([1.0, 10.0, 2.0, 20.0])
    """
    X, Y = value(X), value(Y)
    rank = max(X.ndim, Y.ndim)
    left, right = ((1,) * (rank - Z.ndim) + Z.shape for Z in (X, Y))
    product: Value = X.reshape([k for n in left for k in (n, 1)]) * Y.reshape([k for n in right for k in (1, n)])
    return product.reshape([m * n for m, n in zip(left, right, strict=True)])


def partial_trace(X: Like, dims: Sequence[int], keep: int | Sequence[int]) -> Value:
    r"""The matrix of some subsystems, with the others traced out.

    .. math:: \operatorname{tr}_B (A \otimes B) = A \operatorname{tr} B

    Parameters
    ----------
    X : a square matrix, whose size is the product of `dims`
    dims : the size of each subsystem
    keep : the subsystems that stay. They are numbered from 0, and come out in the order given.

    Examples
    --------
    >>> v.partial_trace(v.kron(v.diag([1, 2]), v.eye(3)), [2, 3], keep=0)
    value([[3.0, 0.0], [0.0, 6.0]])
    """
    matrix, kept = square(X, "partial_trace"), [keep] if isinstance(keep, int | np.integer) else list(keep)
    if prod(dims) != len(matrix):
        raise ClaimError(f"subsystems of sizes {list(dims)} do not fit a matrix of shape {matrix.shape}")
    if len(set(kept)) != len(kept) or not set(kept) <= set(range(len(dims))):
        raise ClaimError(f"keep must name distinct subsystems from 0 to {len(dims) - 1}, not {keep}")
    order = kept + [k for k in range(len(dims)) if k not in kept]
    size = prod(dims[k] for k in kept)
    blocks = matrix.reshape([*dims, *dims]).transpose(order + [len(dims) + k for k in order])
    return blocks.reshape(size, len(matrix) // size, size, -1).trace(axis1=1, axis2=3)


@same_as("numpy.linalg.det")
def det(X: Like) -> Value:
    r"""The determinant.

    .. math:: \det X

    Parameters
    ----------
    X : a square matrix, real or complex

    Examples
    --------
    >>> float(v.det([[1, 2], [3, 4]]))
    -2.0
    """
    rows, sign = _triangular(list(square(X, "det")))
    return sign * value([row[0] for row in rows]).prod()


@same_as("numpy.linalg.inv")
def inv(X: Like) -> Value:
    """The inverse matrix.

    .. math:: X^{-1}

    Parameters
    ----------
    X : a square matrix, real or complex. The inverse of a singular one is undefined.

    Examples
    --------
    >>> v.inv([[1, 2], [3, 4]])
    value([[-2.0, 1.0], [1.5, -0.5]])
    """
    matrix = square(X, "inv")
    n = len(matrix)
    rows, _ = _triangular([value([*row, *unit]) for row, unit in zip(matrix, eye(n), strict=True)])
    solved: list[Value] = []
    for row in reversed(rows):
        known = row[1:-n] @ value(solved) if solved else 0
        solved.insert(0, (row[-n:] - known) / row[0])
    return value(solved)


def _triangular(rows: list[Value]) -> tuple[list[Value], Value]:
    """Eliminates with row pivoting. Returns the rows, each without its leading zeros, and the sign of the swaps."""
    sign = value(1)
    for k in range(len(rows)):
        for j in range(k + 1, len(rows)):
            swap = entrywise(BETTER_PIVOT, _size(rows[k][0]), _size(rows[j][0]))
            rows[k], rows[j] = select(swap, rows[j], rows[k]), select(swap, rows[k], rows[j])
            sign = select(swap, -sign, sign)
        pivot = where(rows[k][0] == 0, 1, rows[k][0])  # if it is 0, so is the column below it
        for j in range(k + 1, len(rows)):
            rows[j] = rows[j][1:] - rows[j][0] / pivot * rows[k][1:]
    return rows, sign


def _size(z: Value) -> Value:
    return abs(z.real) + abs(z.imag) if z.is_complex else abs(z)
