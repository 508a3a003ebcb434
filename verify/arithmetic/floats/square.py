"""A square matrix in a work array: its real parts by rows, and its imaginary parts `imag` cells further on.

What needs no accuracy, such as a norm or a shift, is computed in plain lanes, which also compile much faster.
"""

from math import nan
from typing import Any

from verify.arithmetic.floats.lanes import Lanes, inlined, kernel, mantissa_bits, merge_bits, select, spread
from verify.arithmetic.floats.wide import halves, load, store


@inlined
def rough(work: Any, cell: int) -> Lanes:
    """Returns a cell in plain lanes."""
    return halves(load(work, cell))[0]


@inlined
def power_of_two_below(x: Lanes) -> Lanes:
    return x / merge_bits(mantissa_bits(x), 1)


@kernel
def total_size(work: Any, first: int, stride: int, count: int) -> Lanes:
    """Returns the sum of the absolute values of some cells."""
    total = spread(0)
    for k in range(count):
        total = total + abs(rough(work, first + k * stride))
    return total


@kernel
def rescale(work: Any, first: int, stride: int, count: int, factor: Lanes) -> None:
    for k in range(count):
        store(work, first + k * stride, load(work, first + k * stride) * factor)


@inlined
def undefined_unless_finite(x: Lanes) -> Lanes:
    """Returns a factor that is 1 or NaN."""
    return select(x * 0 == 0, 1, nan)
