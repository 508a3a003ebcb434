"""Many long games side by side. A stretch of rounds is compiled once with `v.batched`, and run again and again."""

from collections.abc import Callable, Iterable, Iterator
from math import prod
from typing import Any, NamedTuple

import numpy as np

import verify as v
from conjectures.arrays import Floats
from conjectures.preconditioning.algorithm import Algorithm, State
from conjectures.preconditioning.bettors import Bettor, DiagonalBettor

STRETCH = 20  # rounds: fewer cost more calls, and more cost more tracing
Nature = Callable[[v.Value, v.Value], tuple[v.Value, Any]]  # from the point and a round's data to a gradient and a loss


class Standing(NamedTuple):
    """This holds the results of each game, after a stretch."""

    loss: Floats  # in all
    log_wealth: Floats  # 0 for an algorithm that does not bet


def simulate(
    tuned: Callable[[v.Value], Algorithm], settings: Any, d: int, nature: Nature, stretches: Iterable[Floats]
) -> Iterator[Standing]:
    """Plays the algorithm that `tuned` makes from each of the settings. Gradients are not checked.

    A stretch has the shape (..., rounds, data), and its leading axes broadcast with the settings.
    """
    shapes = [x.shape for x in tuned(v.array(1)).start(v, d)]
    ends = np.cumsum([0, *map(prod, shapes)])

    def packed(algorithm: Algorithm, loss: Any, state: State) -> v.Value:
        log_wealth = algorithm.log_wealth(v, state) if isinstance(algorithm, Bettor | DiagonalBettor) else 0
        return v.array([loss, log_wealth, *(entry for x in state for entry in x.ravel())])

    def begin(setting: v.Value) -> v.Value:
        return packed(algorithm := tuned(setting), 0, algorithm.start(v, d))

    def advance(setting: v.Value, before: v.Value, rounds: v.Value) -> v.Value:
        algorithm, total = tuned(setting), before[0]
        state = tuple(before[2:][ends[k] : ends[k + 1]].reshape(shape) for k, shape in enumerate(shapes))
        for data in rounds:
            g, loss = nature(algorithm.point(v, state), data)
            state, total = algorithm.step(v, state, g), total + loss
        return packed(algorithm, total, state)

    now, run = v.batched(begin, ())(settings), None
    for stretch in stretches:
        run = run or v.batched(advance, (), now.shape[-1:], stretch.shape[-2:])
        now = run(settings, now, stretch)
        if not np.isfinite(now).all():
            raise OverflowError("a game has left the range of floats")
        yield Standing(now[..., 0].copy(), now[..., 1].copy())
