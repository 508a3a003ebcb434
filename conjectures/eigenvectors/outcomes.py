"""What an online forecaster accepts as an outcome: a unit vector, for its dyad, or a density matrix."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

import verify as v

TOLERANCE = 1e-5  # lets in float32, and data rounded to six decimals


def checked_outcome(outcome: ArrayLike, n: int, tolerance: float) -> NDArray[np.float64]:
    """Returns a copy with its rounding repaired, lest that add up over the rounds.

    O(n) for a vector, O(n³) for a matrix.
    """
    try:
        numbers = np.asarray(outcome).astype(float, casting="same_kind")
    except (TypeError, ValueError) as error:
        raise v.UsageError("an outcome must be an array of real numbers: floats or integers, not complex") from error
    if numbers.shape not in ((n,), (n, n)):
        raise v.UsageError(
            f"an outcome must be a unit vector of shape {(n,)} or a density matrix of shape {(n, n)},"
            f" not of shape {numbers.shape}"
        )
    if not np.isfinite(numbers).all():
        raise v.UsageError("an outcome must be finite, but this one has a NaN or an infinity")
    with np.errstate(over="ignore"):  # what overflows is refused
        return _unit_vector(numbers, tolerance) if numbers.ndim == 1 else _density_matrix(numbers, tolerance)


def _unit_vector(x: NDArray[np.float64], tolerance: float) -> NDArray[np.float64]:
    length = float(np.linalg.norm(x))
    _require(abs(length - 1), tolerance, f"a vector outcome must have length 1, not {length:.9g}")
    return x / length


def _density_matrix(X: NDArray[np.float64], tolerance: float) -> NDArray[np.float64]:
    skew = np.abs(X - X.T).max()
    _require(skew, tolerance, f"a matrix outcome must be symmetric, but it differs from its transpose by {skew:.3g}")
    _require(abs(X.trace() - 1), tolerance, f"a matrix outcome must have trace 1, not {X.trace():.9g}")
    X = X / 2 + X.T / 2
    values, vectors = np.linalg.eigh(X)
    _require(-values[0], tolerance, f"a matrix outcome must be positive, but it has the eigenvalue {values[0]:.3g}")
    negative = vectors[:, values < 0] * np.sqrt(-values[values < 0])
    X += negative @ negative.T
    return np.asarray(X / X.trace())


def _require(error: float, tolerance: float, complaint: str) -> None:
    if not error <= tolerance:
        raise v.UsageError(f"{complaint} (the tolerance is {tolerance:g})")
