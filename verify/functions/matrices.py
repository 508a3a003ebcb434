"""Building matrices, and the linear algebra that needs no eigenvalues."""

from collections.abc import Sequence
from math import prod

import numpy as np

from verify.errors import ClaimError
from verify.functions.entrywise import select, where
from verify.programs.graph import ZERO, Op
from verify.tracing.nodes import each
from verify.tracing.values import Like, Value, value


def square(X: Like, use: str) -> Value:
    matrix = value(X)
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1] or not matrix.size:
        raise ClaimError(f"{use} needs a square matrix, not shape {matrix.shape}")
    return matrix


def mirrored(X: Value) -> Value:
    """The Hermitian matrix with the upper triangle of X, so that the lower one is never computed."""
    above = np.triu(np.ones(X.shape, bool), 1)
    imag = None if X.im is None else np.where(above, X.im, np.where(above.T, X.H.imag.re, np.array(ZERO)))
    return Value(np.where(above, X.re, X.re.T), imag)


def eye(n: int) -> Value:
    return value(np.eye(n, dtype=int))


def diag(x: Like) -> Value:
    """The diagonal of a matrix, or the diagonal matrix of a vector."""
    x = value(x)
    if x.ndim not in (1, 2):
        raise ClaimError(f"diag needs a vector or a matrix, not shape {x.shape}")
    return x.diagonal() if x.ndim == 2 else eye(len(x)) * value(x)


def trace(X: Like) -> Value:
    return square(X, "trace").trace()


def outer(x: Like, y: Like) -> Value:
    """As in NumPy, nothing is conjugated: the projector on a complex unit vector is outer(x, x.conj())."""
    return value(x).reshape(-1, 1) * value(y).reshape(1, -1)


def kron(X: Like, Y: Like) -> Value:
    X, Y = value(X), value(Y)
    rank = max(X.ndim, Y.ndim)
    left, right = ((1,) * (rank - Z.ndim) + Z.shape for Z in (X, Y))
    product: Value = X.reshape([k for n in left for k in (n, 1)]) * Y.reshape([k for n in right for k in (1, n)])
    return product.reshape([m * n for m, n in zip(left, right, strict=True)])


def partial_trace(X: Like, dims: Sequence[int], keep: int | Sequence[int]) -> Value:
    """Traces out all but the subsystems `keep`, which are numbered from 0 and come out in the order given."""
    matrix, kept = square(X, "partial_trace"), [keep] if isinstance(keep, int | np.integer) else list(keep)
    if prod(dims) != len(matrix):
        raise ClaimError(f"subsystems of sizes {list(dims)} do not fit a matrix of shape {matrix.shape}")
    if len(set(kept)) != len(kept) or not set(kept) <= set(range(len(dims))):
        raise ClaimError(f"keep must name distinct subsystems from 0 to {len(dims) - 1}, not {keep}")
    order = kept + [k for k in range(len(dims)) if k not in kept]
    size = prod(dims[k] for k in kept)
    blocks = matrix.reshape([*dims, *dims]).transpose(order + [len(dims) + k for k in order])
    return blocks.reshape(size, len(matrix) // size, size, -1).trace(axis1=1, axis2=3)


def det(X: Like) -> Value:
    rows, sign = _triangular(list(square(X, "det")))
    return sign * value([row[0] for row in rows]).prod()


def inv(X: Like) -> Value:
    """Undefined for a singular matrix."""
    matrix = square(X, "inv")
    n = len(matrix)
    rows, _ = _triangular([value([*row, *unit]) for row, unit in zip(matrix, eye(n), strict=True)])
    solved: list[Value] = []
    for row in reversed(rows):
        known = row[1:-n] @ value(solved) if solved else 0
        solved.insert(0, (row[-n:] - known) / row[0])
    return value(solved)


def _triangular(rows: list[Value]) -> tuple[list[Value], Value]:
    """Gaussian elimination with row pivoting. Row k comes back without its k leading zeros; then the swaps' sign."""
    sign = value(1)
    for k in range(len(rows)):
        for j in range(k + 1, len(rows)):
            swap = Value(each(Op.PREFER, _size(rows[k][0]).re, _size(rows[j][0]).re))
            rows[k], rows[j] = select(swap, rows[j], rows[k]), select(swap, rows[k], rows[j])
            sign = select(swap, -sign, sign)
        pivot = where(rows[k][0] == 0, 1, rows[k][0])  # if it is 0, so is the column below it
        for j in range(k + 1, len(rows)):
            rows[j] = rows[j][1:] - rows[j][0] / pivot * rows[k][1:]
    return rows, sign


def _size(z: Value) -> Value:
    return abs(z) if z.im is None else abs(z.real) + abs(z.imag)
