"""Every input of a finite domain, and all the small ones of a large range of integers."""

from bisect import bisect_right
from collections.abc import Sequence
from math import prod

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.space import Space
from verify.search.evaluator import BORDERLINE, Evaluator


def enumerate_from(evaluator: Evaluator, first: int, options: Sequence[int] | None = None) -> list[Floats]:
    """Visits the inputs of a finite domain in order, as the digits of a counter.

    `options` may limit each digit to its first values. Returns inputs that floats cannot decide, as many as
    balls can afford. Ties are common on a grid.
    """
    options = options or evaluator.problem.space.options
    assert options is not None
    fast, period = 0, 1  # the fastest digits repeat, so they are laid out only once
    while fast < len(options) and period * options[fast] <= max(4 * evaluator.batch, options[0]):
        fast, period = fast + 1, period * options[fast]
    points = np.empty((len(options), period))
    numbers = np.arange(period)
    for digit in reversed(range(fast)):
        numbers, points[digit] = np.divmod(numbers, options[digit])
    most, undecided = evaluator.problem.affordable(1e4, 4, 1000), list[Floats]()
    while evaluator.remaining > 0:
        slow, offset = divmod(first + evaluator.counts["evaluations"], period)
        for digit in range(fast, len(options)):
            slow, points[digit] = divmod(slow, options[digit])
        batch = points[:, offset : offset + evaluator.remaining]
        reading = evaluator.look(batch)
        if len(undecided) < most:
            is_clear = (reading.relative < -BORDERLINE) | (reading.shortfall > BORDERLINE)
            is_alarm = (reading.relative > BORDERLINE) & (reading.assumed == 1)  # the evaluator has those
            undecided += list(batch[:, ~(is_clear | is_alarm)].T[: most - len(undecided)])
    return undecided


def smallest_options(space: Space, most: int) -> list[int]:
    """Returns how many of each integer's smallest values to take, so that they have at most so many combinations."""
    sizes = (space.limits[1][:, 0] + 1).tolist()

    def options(side: int) -> list[int]:
        return [int(min(size, side)) for size in sizes]

    return options(max(1, bisect_right(range(1, most + 1), most, key=lambda side: prod(options(side)))))
