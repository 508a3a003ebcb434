"""Singular values and norms."""

from math import inf

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from verify.errors import ClaimError
from verify.functions.elementary import sqrt
from verify.functions.matrices import mirrored
from verify.functions.piecewise import maximum, sort
from verify.functions.spectral import eigvalsh, is_plainly_hermitian, spectrum
from verify.primitives.structure import EITHER
from verify.tracing.arithmetic import Axis
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, entrywise, value

_SMALLEST_SCALE = 1e-300


@same_as("numpy.linalg.svdvals")
def svdvals(X: Like) -> Value:
    r"""The singular values, in descending order.

    .. math:: \sigma_k = \sqrt{\lambda_k(X^* X)}

    Parameters
    ----------
    X : any matrix

    Examples
    --------
    >>> v.svdvals([[3, 0], [0, -4], [0, 0]])
    value([4.0, 3.0])
    """
    matrix = value(X)
    if matrix.ndim != 2:
        raise ClaimError(f"svdvals needs a matrix, not shape {matrix.shape}")
    return sort(_singular_values(matrix))[::-1]


def _singular_values(X: Value) -> Value:
    m, n = X.shape
    if is_plainly_hermitian(X):
        return abs(spectrum(X, "svdvals").values)
    # The eigenvalues of X* X would give the small singular values only half their digits.
    dilation = value([[0] * m + list(row) for row in X] + [list(row) + [0] * n for row in X.H])
    return abs(eigvalsh(dilation)[-min(m, n) :])


@same_as("numpy.linalg.norm")
def norm(X: Like, ord: Like = None, axis: Axis = None, keepdims: bool = False) -> Value:
    r"""A norm of a vector or a matrix, with the orders of `numpy.linalg.norm`.

    .. math:: \|x\|_p = \left(\sum_i |x_i|^p\right)^{1/p}

    Parameters
    ----------
    X : a vector or a matrix
    ord : by default the Euclidean or Frobenius norm. For a vector it is any p, which may be an input. For a matrix,
        2 is the spectral norm, "nuc" the trace norm, and 1 and inf the largest column and row sums.
    axis : the axis along which to take the norms of vectors, or the two axes of matrices
    keepdims : whether those axes stay, with length 1

    Examples
    --------
    >>> float(v.norm([3, 4])), float(v.norm([3, 4], 1))
    (5.0, 7.0)
    >>> float(v.norm(v.diag([3, -4]), "nuc"))
    7.0
    """
    x = value(X)
    if axis is None and not keepdims:
        return _norm(x, ord)
    axes = normalize_axis_tuple(range(x.ndim) if axis is None else axis, x.ndim)
    last = x.rearranged(lambda entries: np.moveaxis(entries, axes, range(-len(axes), 0)))
    outer = last.shape[: x.ndim - len(axes)]
    norms = value([_norm(last[index], ord) for index in np.ndindex(outer)])
    return norms.reshape([1 if k in axes else n for k, n in enumerate(x.shape)] if keepdims else outer)


def schatten_norm(X: Like, p: Like) -> Value:
    r"""The p-norm of the singular values: the trace norm at 1, Frobenius's at 2, and the spectral norm at inf.

    .. math:: \|X\|_p = \left(\sum_k \sigma_k^p\right)^{1/p}

    Parameters
    ----------
    X : any matrix
    p : a positive number or inf. It may be an input.

    Examples
    --------
    >>> float(v.schatten_norm(v.diag([3, -4]), 1)), float(v.schatten_norm(v.diag([3, -4]), 2))
    (7.0, 5.0)
    """
    matrix = value(X)
    if matrix.ndim != 2:
        raise ClaimError(f"schatten_norm needs a matrix, not shape {matrix.shape}")
    if not isinstance(p, Value) and p in (2, inf):
        return _norm(matrix, None if p == 2 else 2)
    return _norm(_singular_values(matrix), p)


def _norm(x: Value, ord: Like) -> Value:
    if isinstance(ord, Value):  # it may be an input
        if x.ndim != 1 or ord.ndim:
            raise ClaimError("only a vector's norm takes a value as its order; see v.schatten_norm")
        if ord.is_constant() and ord.rational in (0, None) and (known := float(ord)) in (0, inf, -inf):
            return _norm(x, known)
        return (abs(x) ** ord).sum() ** (1 / ord)
    if ord is None or (x.ndim, ord) in ((1, 2), (2, "fro")):
        return sqrt(x.abs_squared().sum())
    if x.ndim == 1 and ord == 0:
        return (x != 0).sum()
    if x.ndim == 1 and not isinstance(ord, str):
        return _extreme(abs(x), ord) if abs(ord) == inf else _norm(x, value(ord))
    if x.ndim == 2 and ord == "nuc":
        return _singular_values(x).sum()
    if x.ndim == 2 and ord == 2:
        return _spectral_norm(x)
    if x.ndim == 2 and not isinstance(ord, str) and abs(ord) in (1, 2, inf):
        return _extreme(_singular_values(x) if ord == -2 else abs(x).sum(0 if abs(ord) == 1 else 1), ord)
    raise ClaimError(f"there is no norm of order {ord!r} for shape {x.shape}; see v.schatten_norm")


def _spectral_norm(X: Value) -> Value:
    """Floats scale the matrix first, so that its square neither overflows nor underflows."""
    if is_plainly_hermitian(X):  # each end of the spectrum is then a smooth function that a search can follow
        values = eigvalsh(X)
        return entrywise(EITHER, maximum(values[-1], -values[0]), _largest_singular_value(X))
    scale = (abs(X.real) + abs(X.imag)).sum() + _SMALLEST_SCALE
    scaled = X * (1 / scale)
    return entrywise(EITHER, scale * _largest_singular_value(scaled), _largest_singular_value(X))


def _largest_singular_value(X: Value) -> Value:
    return sqrt(maximum(eigvalsh(mirrored(X.H @ X))[-1], 0))


def _extreme(x: Value, ord: float) -> Value:
    return x.max() if ord > 0 else x.min()
