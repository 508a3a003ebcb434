"""Uniform and normal variates on lanes. NumPy's own would cost more than a small claim does."""

from math import factorial, pi
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.floats.elementary import log, polynomial
from verify.arithmetic.floats.lanes import WIDTH, cached, sqrt
from verify.arithmetic.floats.version import VERSION
from verify.arithmetic.floats.wide import load, store

_SINE_SERIES = tuple((-1) ** (k // 2) / factorial(k) for k in range(21, 0, -2))
_COSINE_SERIES = tuple((-1) ** (k // 2) / factorial(k) for k in range(20, -1, -2))


def _compile() -> Any:
    version = VERSION

    def fill(state: Any, cells: Any, low: float, high: float, are_normal: bool) -> int:
        """Each lane is an SFC64 generator, as NumPy's is. Normal variates come by the Box-Muller map."""
        for cell in range(len(cells)):
            for lane in range(WIDTH):
                a, b, c, counter = state[0, lane], state[1, lane], state[2, lane], state[3, lane]
                bits = a + b + counter
                state[0, lane], state[1, lane] = b ^ (b >> np.uint64(11)), c + (c << np.uint64(3))
                state[2, lane] = ((c << np.uint64(24)) | (c >> np.uint64(40))) + bits
                state[3, lane] = counter + np.uint64(1)
                cells[cell, lane] = low + (high - low) * (np.int64(bits >> np.uint64(11)) * 2.0**-53)
        for cell in range(0, len(cells) - 1 if are_normal else 0, 2):
            radius = sqrt(-2 * log(1 - load(cells, cell)))
            half_angle = (load(cells, cell + 1) - 0.5) * pi
            sine = half_angle * polynomial(_SINE_SERIES, half_angle * half_angle)
            cosine = polynomial(_COSINE_SERIES, half_angle * half_angle)
            store(cells, cell, radius * (1 - 2 * sine * sine))
            store(cells, cell + 1, radius * (2 * sine * cosine))
        return version

    return cached(fill)


_fill = _compile()


def fill_uniform(rng: np.random.Generator, out: NDArray[np.float64], low: float, high: float) -> None:
    rest = _fill_cells(rng, out, low, high, are_normal=False)
    rest[:] = rng.uniform(low, high, len(rest))


def fill_normal(rng: np.random.Generator, out: NDArray[np.float64]) -> None:
    rng.standard_normal(out=_fill_cells(rng, out, 0, 1, are_normal=True))


def _fill_cells(rng: np.random.Generator, out: Any, low: float, high: float, *, are_normal: bool) -> Any:
    """Returns what is left of the array, past its whole pairs of cells."""
    flat = np.reshape(out, -1, copy=False)
    whole = len(flat) - len(flat) % (2 * WIDTH)
    state = rng.bit_generator.random_raw((4, WIDTH))
    _fill(state, flat[:whole].reshape(-1, WIDTH), float(low), float(high), are_normal)
    return flat[whole:]
