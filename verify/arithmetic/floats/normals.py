"""Normal variates by the Box-Muller map on lanes. NumPy's own would cost more than a small claim does."""

from math import factorial, pi
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.floats.elementary import log, polynomial
from verify.arithmetic.floats.lanes import WIDTH, kernel, sqrt
from verify.arithmetic.floats.version import VERSION
from verify.arithmetic.floats.wide import load, store

_SINE_SERIES = tuple((-1) ** (k // 2) / factorial(k) for k in range(21, 0, -2))
_COSINE_SERIES = tuple((-1) ** (k // 2) / factorial(k) for k in range(20, -1, -2))


def _compile() -> Any:
    version = VERSION

    def from_uniform(cells: Any) -> int:
        for cell in range(0, len(cells) - 1, 2):
            radius = sqrt(-2 * log(1 - load(cells, cell)))
            half_angle = (load(cells, cell + 1) - 0.5) * pi
            sine = half_angle * polynomial(_SINE_SERIES, half_angle * half_angle)
            cosine = polynomial(_COSINE_SERIES, half_angle * half_angle)
            store(cells, cell, radius * (1 - 2 * sine * sine))
            store(cells, cell + 1, radius * (2 * sine * cosine))
        return version

    return kernel(from_uniform, cache=True, nogil=True)


_from_uniform = _compile()


def fill_normal(rng: np.random.Generator, out: NDArray[np.float64]) -> None:
    flat = np.reshape(out, -1, copy=False)
    whole = len(flat) - len(flat) % (2 * WIDTH)
    _from_uniform(rng.random(out=flat[:whole]).reshape(-1, WIDTH))
    if whole < len(flat):
        rng.standard_normal(out=flat[whole:])
