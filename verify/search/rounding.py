"""Measures how long parameters are to write, and rounds them to shorter ones."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.space import Space

_SCALES = np.array([1, 2, 3, 4, 5, 6, 8, 10, 20, 50, *(10**k for k in range(2, 13))], float)
_MOST_DIGITS = 14  # a number that needs more counts as having 17


def length(points: Floats, space: Space | None = None) -> Floats:
    """Returns roughly the number of digits that each point takes to write.

    Given their space, a smaller value of a counter is always the shorter one: 17 is then shorter than 20.
    """
    if space is not None and space.counters.any():
        counters = points[space.counters]
        as_counted = np.log10(1 + abs(counters)) + (counters != 0) + (counters != counters.round())
        return np.asarray(length(points[~space.counters]) + as_counted.sum(axis=0))
    is_nonzero = points != 0
    x = points[is_nonzero]
    size = abs(x)
    exponent = np.floor(np.log10(size))
    digits = _significant_digits(size / 10**exponent)
    decimals = np.maximum(digits - 1 - exponent, 0)
    as_whole_number = size * 10 ** np.minimum(decimals, 290)
    lengths = np.zeros_like(points, float)
    lengths[is_nonzero] = 1 + 0.7 * digits + 0.3 * np.log10(as_whole_number) + 0.5 * decimals + 0.05 * (x < 0)
    total: Floats = lengths.sum(axis=0)
    return total


def _significant_digits(mantissas: Floats) -> Floats:
    def fits(x: Floats, count: int) -> NDArray[np.bool_]:
        return abs(x - x.round(count - 1)) < 4e-15

    digits = np.full(len(mantissas), 17.0)
    left = np.flatnonzero(fits(mantissas, _MOST_DIGITS))
    for count in range(1, _MOST_DIGITS + 1):
        is_done = fits(mantissas[left], count)
        digits[left[is_done]], left = count, left[~is_done]
    return digits


def to_digits(x: Floats, digits: int) -> Floats:
    """Rounds to significant digits. It gives the float nearest to them, which prints with no more."""
    shift = digits - 1 - np.floor(np.log10(np.where(x == 0, 1, abs(x))))
    up, down = 10 ** np.clip(shift, 0, 300), 10 ** np.clip(-shift, 0, 300)
    rounded: Floats = np.round(x * up / down) * down / up
    is_far = abs(shift) > 22  # only up to there is a power of ten exact
    rounded[is_far] = [float(f"{number:.{digits}g}") for number in x[is_far].tolist()]
    return rounded


class Peaks(NamedTuple):
    """What each parameter may be divided by, to give its input the size 1. Each field has a row for each parameter."""

    own: Floats  # the largest parameter of its input
    shared: Floats  # the same, but with one number for all inputs whose size matters, which keeps their proportions
    is_normalised: NDArray[np.bool_]
    is_rescalable: NDArray[np.bool_]

    @classmethod
    def of(cls, space: Space, points: Floats) -> "Peaks":
        """Returns the peaks at each of these points."""
        own, (is_normalised, is_rescalable) = np.empty_like(points), np.empty((2, len(points), 1), bool)
        for block, indices in space.groups.items():
            own[indices] = abs(points[indices]).max(axis=1, keepdims=True) + 1e-300
            is_normalised[indices], is_rescalable[indices] = block.normalised, block.is_rescalable
        largest = np.where(is_rescalable & ~is_normalised, own, 0).max(axis=0, initial=1e-300)
        return cls(own, np.where(is_normalised, own, largest), is_normalised, is_rescalable)


def roundings(space: Space, points: Floats) -> Iterator[Floats]:
    """Yields the points rounded in many ways, from coarse to fine.

    The normalised inputs, or all that can be rescaled, become whole numbers up to some scale. The others keep their
    size, and are rounded to about as many decimals. Last, each parameter is rounded to a few significant digits.
    """
    own, shared, is_normalised, is_rescalable = Peaks.of(space, points)
    for is_rescaled, peak in (is_normalised, own), (is_rescalable, own), (is_rescalable, shared):
        directions = points / peak
        for scale, power_of_ten in zip(_SCALES, 10 ** np.round(np.log10(_SCALES)), strict=True):
            with_decimals = np.round(points * power_of_ten) / power_of_ten
            yield np.where(is_rescaled, np.round(directions * scale), with_decimals) + 0.0  # adding 0 turns -0 into 0
    for digits in (1, 2, 3, 5, 8, 11):
        yield to_digits(points, digits)
    for digits in (1, 2):  # for entries of very different sizes
        yield to_digits(np.where(is_rescalable, points / shared, points), digits)
