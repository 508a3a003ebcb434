"""Determinants, inverses and linear systems, by Gaussian elimination."""

from verify.errors import ClaimError
from verify.functions.matrices import eye, square
from verify.functions.piecewise import select, where
from verify.primitives.piecewise import BETTER_PIVOT
from verify.primitives.structure import EITHER
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, complex_of, entrywise, value

_LARGEST_EXPANDED = 4  # determinant. An inverse has to be smaller.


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
    matrix = square(X, "det")
    rows, sign = triangular(list(matrix))
    eliminated = sign * value([row[0] for row in rows]).prod()
    if len(matrix) > _LARGEST_EXPANDED or matrix.is_constant():
        return eliminated
    return _either(eliminated, _by_cofactors(list(map(list, matrix))))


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
    return solve(matrix, eye(len(matrix)))


@same_as("numpy.linalg.solve")
def solve(A: Like, B: Like) -> Value:
    """The solution of a linear system.

    .. math:: A^{-1} B

    Parameters
    ----------
    A : a square matrix. The result is undefined if it is singular.
    B : a vector, or a matrix with a column for each system

    Examples
    --------
    >>> v.solve([[1, 2], [3, 4]], [5, 11])
    value([1.0, 2.0])
    """
    matrix, right = square(A, "solve"), value(B)
    if right.ndim not in (1, 2) or len(right) != len(matrix):
        raise ClaimError(f"shapes {matrix.shape} and {right.shape} do not fit solve")
    columns = right.reshape(len(right), -1)
    count = columns.shape[1]
    rows, _ = triangular([value([*row, *rest]) for row, rest in zip(matrix, columns, strict=True)])
    solved: list[Value] = []
    for row in reversed(rows):
        known = row[1:-count] @ value(solved) if solved else 0
        solved.insert(0, (row[-count:] - known) / row[0])
    if len(matrix) >= _LARGEST_EXPANDED or matrix.is_constant():
        return value(solved).reshape(right.shape)
    entries = list(map(list, matrix))
    adjugate = value([[_cofactor(entries, j, i) for j in range(len(matrix))] for i in range(len(matrix))])
    return _either(value(solved), adjugate @ columns / (matrix[0] @ adjugate[:, 0])).reshape(right.shape)


def _either(approximate: Value, rigorous: Value) -> Value:
    """Floats need pivots. Rigorous arithmetics take a formula without branches, which a proof can follow."""
    real = entrywise(EITHER, approximate.real, rigorous.real)
    return complex_of(real, entrywise(EITHER, approximate.imag, rigorous.imag)) if approximate.is_complex else real


def _by_cofactors(rows: list[list[Value]]) -> Value:
    if len(rows) <= 1:
        return rows[0][0] if rows else value(1)
    return value(rows[0]) @ value([_cofactor(rows, 0, j) for j in range(len(rows))])


def _cofactor(rows: list[list[Value]], i: int, j: int) -> Value:
    minor = _by_cofactors([row[:j] + row[j + 1 :] for row in rows[:i] + rows[i + 1 :]])
    return -minor if (i + j) % 2 else minor


def triangular(rows: list[Value]) -> tuple[list[Value], Value]:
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
