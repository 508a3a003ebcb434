"""What the algorithms accept as parameters and as gradients."""

from typing import Any

import numpy as np

import verify as v
from conjectures.arrays import Floats

SLACK = 1e-12  # a gradient that was normalised in float64 may be longer than its bound by rounding


def finite(name: str, x: Any) -> Floats:
    """Returns a copy in floats."""
    try:
        numbers = np.asarray(x)
        if numbers.dtype.kind not in "biufO":
            raise TypeError
        numbers = numbers.astype(float)
    except (TypeError, ValueError, OverflowError):
        raise v.UsageError(f"{name} must be made of real numbers that fit a float") from None
    if not np.isfinite(numbers).all():
        raise v.UsageError(f"{name} must be finite, with no NaN or infinity")
    return numbers


def require_positive(name: str, x: Any, *, or_zero: bool = False) -> None:
    """Refuses a number that is not positive. A value may depend on a claim's input, and is left to its domain."""
    if not isinstance(x, v.Value) and ((number := finite(name, x)).ndim or number < 0 or not (number or or_zero)):
        wanted = "a positive number or 0" if or_zero else "a positive number"
        raise v.UsageError(f"{name} must be {wanted}, not {x}")


def require_count(name: str, x: Any) -> None:
    if not isinstance(x, int | np.integer) or x < 1:
        raise v.UsageError(f"{name} must be a whole number from 1 up, not {x!r}")


def require_length(name: str, x: Any, d: int) -> None:
    if (x if isinstance(x, v.Value) else finite(name, x)).shape != (d,):
        raise v.UsageError(f"{name} must be a vector of length {d}")


def require_at_most(name: str, size: float, bound: float) -> None:
    if not size <= bound * (1 + SLACK):
        raise v.UsageError(f"{name} must be at most {bound:g}, not {size:.15g}: scale the losses down")
