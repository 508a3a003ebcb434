"""Chooses which inputs go to which extreme scales. Each block knows how to take its own parameters there."""

from itertools import islice, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats

_MOST_DECADES = 300
_DIGITS = 15.6  # that a float resolves
_MOST_ALONE = 8  # inputs, spread over all, that each get variants of their own in the fixed order


class Extreme(NamedTuple):
    """How to take inputs to extreme scales. Each field has the shape (inputs, 1, points)."""

    moves: NDArray[np.bool_]  # whether the input is to move at all
    exponent: Floats  # of ten, for the size that it is to reach
    sign: Floats
    part: NDArray[np.int64]  # 0 moves all of an array, and 1, 2 and 3 move an entry, a row and a column

    @property
    def is_near_end(self) -> NDArray[np.bool_]:
        """Whether a single number goes near a special point, such as an end of its range, and not to a size."""
        return np.isin(self.part, (1, 3))

    def distance_from(self, number: float) -> Floats:
        """Returns small distances from `number`, which range over all the decades that floats resolve there."""
        depth = abs(self.exponent)
        return abs(number) * 10 ** (-_DIGITS * depth / _MOST_DECADES) if number else 10**-depth

    def of(self, inputs: NDArray[np.intp]) -> "Extreme":
        """Returns the part that concerns these inputs."""
        return Extreme(self.moves[inputs], self.exponent[inputs], self.sign[inputs], self.part[inputs])


def plan_extremes(inputs: int, rng: np.random.Generator, count: int) -> Extreme:
    """Plans `count` variants. Up to half of them, the first, go through the farthest scales in a fixed order."""
    plan = _random_extremes(inputs, rng, count)
    choices = [slice(None)]
    if inputs > 1:
        choices += [slice(k, k + 1) for k in np.unique(np.linspace(0, inputs - 1, _MOST_ALONE).astype(int))]
    fixed = product((0, 1, 2, 3), choices, (1, -1), (_MOST_DECADES, -_MOST_DECADES))
    for k, (part, moving, sign, exponent) in enumerate(islice(fixed, (count + 1) // 2)):
        plan.moves[..., k] = False
        plan.moves[moving, :, k] = True
        plan.exponent[..., k], plan.sign[..., k], plan.part[..., k] = exponent, sign, part
    return plan


def _random_extremes(inputs: int, rng: np.random.Generator, count: int) -> Extreme:
    shape = (inputs, 1, count)

    def sometimes_shared(x: Floats) -> Floats:
        return np.where(rng.random(count) < 0.5, x[0], x)

    moves = rng.random(shape) < rng.choice((0, 0.5, 1), count)
    moves[rng.integers(inputs, size=count), 0, np.arange(count)] = True
    # Half of the exponents are uniform, and half favour the nearer decades.
    depths = np.where(rng.random(count) < 0.5, _MOST_DECADES * rng.random(shape), _MOST_DECADES ** rng.random(shape))
    depths = sometimes_shared(depths)
    directions, signs = map(sometimes_shared, rng.choice((-1.0, 1.0), (2, *shape)))
    return Extreme(moves, depths * directions, signs, rng.choice((0, 0, 1, 1, 2, 3), shape))
