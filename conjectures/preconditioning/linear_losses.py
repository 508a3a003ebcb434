"""The experiment on linear losses: how much wealth each bettor makes from a drift that is hidden in noise."""

from functools import cache

import numpy as np

from conjectures.arrays import Floats
from conjectures.preconditioning.algorithm import Algorithm
from conjectures.preconditioning.bettors import (
    ConstantBettor,
    DiagonalBettor,
    FullMatrixBettor,
    KTBettor,
    RecursiveOptimizer,
)
from conjectures.preconditioning.families import aligned, alternating, rotated
from conjectures.preconditioning.simulation import STRETCH, simulate

ROUNDS, EVERY = 10_000, 100
BETTORS: dict[str, Algorithm] = {
    "RecursiveOptimizer": RecursiveOptimizer(),
    "KT": KTBettor(),
    "diagonal": DiagonalBettor(),
    "full matrix": FullMatrixBettor(),
    "constant (1/2, 1/2)": ConstantBettor((0.5, 0.5)),
}
SEQUENCES = {
    "signal": (rotated, 1 / 16),
    "weak signal": (rotated, 1 / 64),
    "signal on an axis": (aligned, 1 / 16),
}


def log_wealths(algorithm: Algorithm, gradients: Floats, every: int) -> list[float]:
    learner, found = algorithm.online(gradients.shape[1]), []
    for g in gradients:
        learner.update(g)
        if learner.rounds % every == 0:
            found.append(learner.log_wealth)
    return found


@cache
def growth(sequence: str, bettor: str) -> list[float]:
    """Returns ln W after every hundredth round."""
    family, m = SEQUENCES[sequence]
    return log_wealths(BETTORS[bettor], family(alternating(ROUNDS), m), EVERY)


def with_random_signs(bettor: Algorithm, draws: int, seed: int) -> Floats:
    """Returns the last ln W on the sequence "signal", for each draw of independent signs."""
    family, m = SEQUENCES["signal"]
    signs = np.random.default_rng(seed).choice([-1, 1], (ROUNDS // STRETCH, draws, STRETCH))
    *_, last = simulate(lambda _: bettor, 0, 2, lambda _, g: (g, 0), family(signs, m))
    return last.log_wealth
