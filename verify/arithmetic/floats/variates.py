"""Uniform and normal variates on lanes. NumPy's own would cost more than a small claim does."""

from math import factorial, pi
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.floats.elementary import log
from verify.arithmetic.floats.lanes import (
    WIDTH,
    Lanes,
    add_bits,
    cached,
    inlined,
    merge_bits,
    polynomial,
    sqrt,
    with_bits,
    xor_bits,
)
from verify.arithmetic.floats.version import VERSION
from verify.arithmetic.floats.wide import load, store

_SINE_SERIES = tuple((-1) ** (k // 2) / factorial(k) for k in range(21, 0, -2))
_COSINE_SERIES = tuple((-1) ** (k // 2) / factorial(k) for k in range(20, -1, -2))
_right_11, _right_12, _right_40 = (with_bits("lshr", count) for count in (11, 12, 40))
_left_3, _left_24 = (with_bits("shl", count) for count in (3, 24))
_bit_11, _incremented = with_bits("and_", 1 << 11), with_bits("add", 1)


@inlined
def _fraction(bits: Lanes) -> Lanes:
    """Returns the first 53 bits as a number below 1. AVX2 cannot convert integers, so they go into two mantissas."""
    return (merge_bits(_right_12(bits), 1) - 1) + (merge_bits(_bit_11(bits), 2.0**-12) - 2.0**-12)


def _compile() -> Any:
    version = VERSION

    def fill(state: Any, cells: Any, low: float, high: float, are_normal: bool) -> int:
        """Each lane is an SFC64 generator, as NumPy's is. Normal variates come by the Box-Muller map."""
        a, b, c, counter = load(state, 0), load(state, 1), load(state, 2), load(state, 3)
        for cell in range(len(cells)):
            bits = add_bits(add_bits(a, b), counter)
            a, b = xor_bits(b, _right_11(b)), add_bits(c, _left_3(c))
            c, counter = add_bits(merge_bits(_left_24(c), _right_40(c)), bits), _incremented(counter)
            store(cells, cell, low + (high - low) * _fraction(bits))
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
    state = rng.bit_generator.random_raw((4, WIDTH)).view(np.float64)
    _fill(state, flat[:whole].reshape(-1, WIDTH), float(low), float(high), are_normal)
    return flat[whole:]
