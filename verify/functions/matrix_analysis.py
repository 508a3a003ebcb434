"""The operator modulus, the geometric mean, and the logarithm of a determinant."""

from math import inf, nan

from verify.errors import ClaimError
from verify.functions.elementary import log, sqrt
from verify.functions.elimination import triangular
from verify.functions.matrices import mirrored, square
from verify.functions.piecewise import where
from verify.functions.spectral import hermitian, is_plainly_hermitian, of_each_eigenvalue, powm, spectrum, sqrtm
from verify.tracing.values import Like, Value, value


def absm(X: Like) -> Value:
    """The operator modulus. Python's `abs` acts on each entry instead.

    .. math:: |X| = (X^* X)^{1/2}

    Parameters
    ----------
    X : any matrix

    Examples
    --------
    >>> v.absm([[0, -2], [3, 0]])
    value([[3.0, 0.0], [0.0, 2.0]])
    """
    matrix = value(X)
    if matrix.ndim != 2:
        raise ClaimError(f"absm needs a matrix, not shape {matrix.shape}")
    if is_plainly_hermitian(matrix):  # its square would leave the small eigenvalues only half their digits
        return of_each_eigenvalue(matrix, abs)
    return sqrtm(mirrored(matrix.H @ matrix))


def geometric_mean(A: Like, B: Like, t: Like = 0.5) -> Value:
    r"""The weighted geometric mean of two positive definite matrices.

    .. math:: A \#_t B = A^{1/2} (A^{-1/2} B A^{-1/2})^t A^{1/2}

    Parameters
    ----------
    A, B : positive definite matrices of one size. The result is undefined if A is singular.
    t : the weight of `B`, usually from 0 to 1. It may be an input.

    Examples
    --------
    >>> float(v.trace(v.geometric_mean(v.diag([1, 4]), v.diag([9, 4]))))
    7.0
    """
    found, B = spectrum(A, "geometric_mean"), hermitian(B, "geometric_mean")
    if B.shape != found.vectors.shape:
        raise ClaimError(f"shapes {found.vectors.shape} and {B.shape} do not fit geometric_mean")
    root, inverse_root = found.matrix(sqrt(found.values)), found.matrix(1 / sqrt(found.values))
    return mirrored(root @ powm(mirrored(inverse_root @ B @ inverse_root), t) @ root)


def logdet(X: Like) -> Value:
    r"""The logarithm of the determinant. It does not overflow in floats.

    .. math:: \log \det X

    Parameters
    ----------
    X : a square matrix. The result is -inf if it is singular, and undefined if its determinant is negative.

    Examples
    --------
    >>> float(v.logdet([[3, 1], [1, 3]]) / v.log(2))
    3.0
    """
    phase, size = phase_and_logdet(X)
    return where(size == -inf, size, where(phase.as_real("logdet") > 0, size, nan))


def phase_and_logdet(X: Like) -> tuple[Value, Value]:
    """Returns what `numpy.linalg.slogdet` does: the determinant's sign or phase, and the logarithm of its modulus."""
    matrix = square(X, "logdet")
    if is_plainly_hermitian(matrix):  # rounding cannot make a singular one look negative
        factors, sign = spectrum(matrix, "logdet").values, value(1)
    else:
        rows, sign = triangular(list(matrix))
        factors = value([row[0] for row in rows])
    sizes = abs(factors)
    return sign * (factors / where(sizes == 0, 1, sizes)).prod(), log(sizes).sum()
