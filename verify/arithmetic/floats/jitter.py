"""Stand-ins for rounding errors, which are larger and random. They show how far rounding can move a result."""

import numpy as np

from verify.arithmetic.floats.lanes import WIDTH, Lanes, inlined, read, select

_NOISE = np.random.default_rng(0).uniform(-1, 1, 4096 + WIDTH)


@inlined
def noise(place: int) -> Lanes:
    """Returns numbers from -1 to 1, which differ from lane to lane and from place to place."""
    return read(_NOISE, place * 61 & 4095)


@inlined
def jittered(value: Lanes, jitter: float, place: int) -> Lanes:
    return value + select(value * 0 == 0, value, 0) * (jitter * noise(place)) if jitter else value
