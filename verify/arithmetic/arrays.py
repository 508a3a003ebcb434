"""Arrays of floats: their type, and tables of constants to twice their precision."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]


def coefficients(numbers: Iterable[Any]) -> Floats:
    """Returns a row for each fraction or ball, with the nearest float and what that leaves out."""
    return np.array([(float(x), float(x - type(x)(float(x)))) for x in numbers])
