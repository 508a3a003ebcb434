"""The exponential and the permanent of any square matrix."""

from itertools import combinations

import numpy as np

from verify.errors import ClaimError
from verify.functions.elementary import exp
from verify.functions.matrices import square
from verify.functions.spectral import is_plainly_hermitian, of_each_eigenvalue, skew_part, spectrum
from verify.functions.trigonometric import cos, sin
from verify.tracing import any_matrix
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, value

LARGEST_PERMANENT = 14


@same_as("scipy.linalg.expm", is_stand_in=False)
def expm(X: Like) -> Value:
    r"""The exponential of a square matrix.

    .. math:: e^X = \sum_k X^k / k!

    Parameters
    ----------
    X : a square matrix, real or complex. Unless it is Hermitian or skew-Hermitian, its size is at most 32.

    Examples
    --------
    >>> float(v.log(v.det(v.expm([[1, 2], [2, 3]]))))
    4.0
    >>> v.expm([[0, 3], [0, 0]])
    value([[1.0, 3.0], [0.0, 1.0]])
    """
    matrix = square(X, "expm")
    if is_plainly_hermitian(matrix) or any_matrix.vanish_up_to_data(skew_part(matrix)):
        return of_each_eigenvalue(matrix, exp)
    if is_plainly_hermitian(generator := -1j * matrix):
        found = spectrum(generator, "expm")
        unitary: Value = found.matrix(cos(found.values)) + 1j * found.matrix(sin(found.values))
        return unitary if matrix.is_complex else unitary.real
    return Value(any_matrix.exponential(matrix.term))


def permanent(X: Like) -> Value:
    r"""The permanent: the determinant without its signs.

    .. math:: \operatorname{per} X = \sum_\sigma \prod_i X_{i \sigma(i)}

    It expands row by row over the subsets of the columns, which takes :math:`n 2^{n-1}` products and no differences.

    Parameters
    ----------
    X : a square matrix, real or complex, of size at most 14

    Examples
    --------
    >>> float(v.permanent([[1, 2], [3, 4]]))
    10.0
    """
    matrix = square(X, "permanent")
    if (n := len(matrix)) > LARGEST_PERMANENT:
        raise ClaimError(f"permanent is for matrices of size up to {LARGEST_PERMANENT}, and this one has size {n}")
    minors = value([1])  # the permanents of the rows so far, for each subset of as many columns
    places: dict[tuple[int, ...], int] = {(): 0}
    for size, row in enumerate(matrix, 1):
        subsets = list(combinations(range(n), size))
        smaller = np.array([[places[subset[:k] + subset[k + 1 :]] for k in range(size)] for subset in subsets])
        minors = (minors[smaller[:, None, :]] @ row[np.array(subsets)[:, :, None]]).ravel()
        places = {subset: place for place, subset in enumerate(subsets)}
    return minors[0]
