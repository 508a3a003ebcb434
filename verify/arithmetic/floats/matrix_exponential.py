"""Exponentials of WIDTH square matrices at once: a Taylor series of the scaled matrix, which is then squared.

Each lane is scaled and squared as its own norm asks, so no result depends on the neighbouring lanes.

The work array holds three matrices as in `square.py`: the result, the scaled matrix, and a product.
"""

from math import nan
from typing import Any

from verify.arithmetic.floats.jitter import noise
from verify.arithmetic.floats.lanes import any_lane, kernel, select, spread
from verify.arithmetic.floats.square import power_of_two_below, rescale, total_size, undefined_unless_finite
from verify.arithmetic.floats.wide import larger, load, store

_LARGEST_NORM = 0.25  # of the scaled matrix
_DEGREE, _WIDE_DEGREE = 12, 21
_WORST_ERROR = 2.0**-8  # each squaring doubles the relative error, and a result with a larger one is left undefined


def exponential_cells(n: int) -> int:
    return 6 * n * n


@kernel
def _multiply(work: Any, n: int, parts: int, left: int, product: int) -> None:
    """Multiplies the matrix at `left` by the one at the start. A real matrix has one part, and a complex one two."""
    imag = n * n
    for part in range(parts):
        for i in range(n):
            for j in range(n):
                total = spread(0)
                for left_part in range(parts - 1, -1, -1):
                    row, column = left + left_part * imag + i * n, (part ^ left_part) * imag + j
                    for k in range(n):
                        total = total + load(work, row + k) * load(work, column + k * n)
                    if left_part > part:  # i times i
                        total = -total
                store(work, product + part * imag + i * n + j, total)


@kernel
def exponentiate(work: Any, n: int, is_complex: bool, registers: Any, entries: Any, eps: float, jitter: float) -> None:
    """The given registers hold the matrices by rows, with the real parts first."""
    parts, count = 1 + is_complex, len(entries)
    scaled, product = count, 2 * count
    for k in range(count):
        store(work, scaled + k, load(registers, entries[k]))
    norm, validity = spread(_LARGEST_NORM / 2), spread(1)
    for k in range(n):
        column = total_size(work, scaled + k, n, parts * n)
        norm, validity = larger(norm, column), validity * undefined_unless_finite(column)
    power = power_of_two_below(norm * (2 / _LARGEST_NORM))
    power = select(power * eps < _WORST_ERROR, power * validity, nan)
    rescale(work, scaled, 1, count, 1 / power)

    for k in range(count):
        store(work, k, spread(0))
    for k in range(n):
        store(work, k * (n + 1), spread(1))
    for degree in range(_WIDE_DEGREE if work.ndim == 3 else _DEGREE, 0, -1):  # Horner's rule
        _multiply(work, n, parts, scaled, product)
        store(work, 0, spread(degree))
        inverse = 1 / load(work, 0)  # as wide as the cells are
        for k in range(count):
            store(work, k, load(work, product + k) * inverse)
        for k in range(n):
            store(work, k * (n + 1), load(work, k * (n + 1)) + 1)

    place = 0
    while any_lane(power > 1):
        for k in range(count if jitter else 0):
            entry = load(work, k)
            store(work, k, entry + entry * select(power > 1, jitter * noise(place + k), 0))
        _multiply(work, n, parts, 0, product)
        for k in range(count):
            store(work, k, select(power > 1, load(work, product + k), load(work, k)))
        power, place = power * 0.5, place + count
