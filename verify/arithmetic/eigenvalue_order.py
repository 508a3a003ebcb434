"""The order of complex eigenvalues, and NumPy's eigenvalues in that order.

They ascend in Re z + TILT Im z. If the real part came strictly first, no precision could order two eigenvalues that
share it, as those of a skew matrix do. With the tilt, a tie between different eigenvalues is a rare accident.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

TILT = 2.0**-20


def _ordered(values: NDArray[Any]) -> NDArray[Any]:
    return np.take_along_axis(values, np.argsort(values.real + TILT * values.imag), -1)


def eigvals(X: NDArray[Any]) -> NDArray[Any]:
    """Returns the eigenvalues of a square matrix, or of each one in a stack."""
    return _ordered(np.linalg.eigvals(X))


def roots(coefficients: ArrayLike) -> NDArray[Any]:
    """Returns the roots of a polynomial, whose coefficients have the highest degree first."""
    return _ordered(np.roots(np.asarray(coefficients)))


def spectral_radius(X: NDArray[Any]) -> Any:
    """Returns the largest modulus of an eigenvalue."""
    return abs(np.linalg.eigvals(X)).max(-1)
