"""Every input of a finite domain."""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.search.evaluator import BORDERLINE, Evaluator


def enumerate_from(evaluator: Evaluator, first: int) -> list[Floats]:
    """Visits the inputs of a finite domain in order, as the digits of a counter.

    Returns inputs that floats cannot decide, as many as balls can afford. Ties are common on a grid.
    """
    options = evaluator.problem.space.options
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
