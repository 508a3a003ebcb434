"""The eigenvalues of any square matrix, and polynomials with their roots."""

import operator

import numpy as np

from verify.errors import ClaimError
from verify.functions.matrices import square
from verify.functions.spectral import eigvalsh, is_plainly_hermitian
from verify.tracing import any_matrix
from verify.tracing.numpy_support import same_as, stand_in
from verify.tracing.values import Like, Value, value


@same_as("verify.arithmetic.eigenvalue_order.eigvals", is_stand_in=False)
def eigvals(X: Like) -> Value:
    r"""The eigenvalues of any square matrix, each as often as its algebraic multiplicity.

    .. math:: \det(z I - X) = \prod_k (z - \lambda_k)

    They ascend in :math:`\operatorname{Re} \lambda + 2^{-20} \operatorname{Im} \lambda`, in every arithmetic. That is
    nearly the order of the real parts, with the lower one of a conjugate pair first. For the largest real part, write
    ``eigvals(X).real.max()``; for the moduli in order, ``sort(abs(eigvals(X)))``.

    Parameters
    ----------
    X : a square matrix, real or complex. Unless it is Hermitian, its size is at most 32.

    Examples
    --------
    >>> v.eigvals([[1, -2], [2, 1]])
    value([(1-2j), (1+2j)])
    >>> v.eigvals([[3, 1], [-1, 1]]).real
    value([2.0, 2.0])
    """
    matrix = square(X, "eigvals")
    if is_plainly_hermitian(matrix):
        return eigvalsh(matrix)
    return matrix[0] if len(matrix) == 1 else Value(any_matrix.eigenvalues(matrix.term))


@same_as("verify.arithmetic.eigenvalue_order.spectral_radius", is_stand_in=False)
def spectral_radius(X: Like) -> Value:
    r"""The largest modulus of an eigenvalue.

    .. math:: \rho(X) = \max_k |\lambda_k|

    Parameters
    ----------
    X : a square matrix, real or complex. Unless it is Hermitian, its size is at most 32.

    Examples
    --------
    >>> float(v.spectral_radius([[3, -4], [4, 3]]))
    5.0
    """
    return abs(eigvals(square(X, "spectral_radius"))).max()


@same_as("verify.arithmetic.eigenvalue_order.roots", is_stand_in=False)
def roots(coefficients: Like) -> Value:
    r"""The roots of a polynomial, each as often as its multiplicity, in the order of `eigvals`.

    .. math:: c_0 z^n + c_1 z^{n-1} + \dots + c_n = 0

    Parameters
    ----------
    coefficients : a vector, real or complex, with the highest degree first. That degree is at most 32. Where the first
        coefficient is 0, the roots are undefined.

    Examples
    --------
    >>> v.roots([1, -3, 2]).real
    value([1.0, 2.0])
    """
    c = _coefficients(coefficients, "roots")
    n = len(c) - 1
    if n > any_matrix.LARGEST_GENERAL:
        raise ClaimError(f"roots are for degrees up to {any_matrix.LARGEST_GENERAL}, and this one is {n}")
    if n == 0:
        return c[1:]
    return eigvals(value([-c[1:] / c[0], *np.eye(n, dtype=int)[:-1]]))


@same_as("numpy.poly")
def poly(x: Like) -> Value:
    r"""The coefficients of the monic polynomial with the given roots, with the highest degree first.

    .. math:: \prod_k (z - x_k)

    Parameters
    ----------
    x : a vector of roots, or a square matrix, which gives its characteristic polynomial

    Examples
    --------
    >>> v.poly([1, 2])
    value([1.0, -3.0, 2.0])
    >>> v.poly([[1, 2], [3, 4]])
    value([1.0, -5.0, -2.0])
    """
    x = value(x)
    if x.ndim != 1:
        return _characteristic_polynomial(square(x, "poly, unless it is given a vector of roots,"))
    c = value([1])
    for root in x:
        c = value([1, *(value([*c[1:], 0]) - root * c)])
    return c


def _characteristic_polynomial(X: Value) -> Value:
    """Berkowitz's recursion over the leading blocks needs no division."""
    c = value([1])
    for k in range(len(X)):
        factor, column = [value(1), -X[k, k]], X[:k, k]
        for _ in range(k):
            factor.append(-(X[k, :k] @ column))
            column = X[:k, :k] @ column
        lags = np.subtract.outer(np.arange(k + 2), np.arange(k + 1))
        c = value([*factor, 0])[np.maximum(lags, -1)] @ c
    return c


@same_as("numpy.polyder")
def polyder(coefficients: Like, m: int = 1) -> Value:
    """The coefficients of a polynomial's derivative.

    .. math:: p^{(m)}

    Parameters
    ----------
    coefficients : a vector, with the highest degree first
    m : how often to differentiate. Beyond the degree, the result is empty.

    Examples
    --------
    >>> v.polyder([1, -3, 2])
    value([2.0, -3.0])
    """
    c = _coefficients(coefficients, "polyder")
    if operator.index(m) < 0:
        raise ClaimError(f"polyder needs an order of 0 or more, not {m}")
    for _ in range(min(operator.index(m), len(c))):
        c = c[:-1] * np.arange(len(c) - 1, 0, -1)
    return c


@same_as("numpy.polyval")
def polyval(coefficients: Like, x: Like) -> Value:
    r"""The value of a polynomial at each entry.

    .. math:: c_0 x^n + c_1 x^{n-1} + \dots + c_n

    Parameters
    ----------
    coefficients : a vector, with the highest degree first
    x : real or complex numbers

    Examples
    --------
    >>> v.polyval([1, -3, 2], [0, 1, 3])
    value([2.0, 0.0, 2.0])
    """
    c, x = _coefficients(coefficients, "polyval"), value(x)
    result: Value = 0 * x + c[0]
    for coefficient in c[1:]:
        result = result * x + coefficient
    return result


def _coefficients(coefficients: Like, use: str) -> Value:
    c = value(coefficients)
    if c.ndim != 1 or not c.size:
        raise ClaimError(f"{use} needs a vector of coefficients, not shape {c.shape}")
    return c


stand_in("numpy.linalg.eigvals", eigvals)
stand_in("numpy.roots", roots)
