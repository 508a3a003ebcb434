"""Random perturbation at many scales. It needs no gradient, so it follows cliffs, and it leaves tight points."""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Perturbation
from verify.search.objective import Objective

_TRIES = 48  # variants of each point in each round
_PATIENCE = 6  # rounds without progress


def perturbed(
    objective: Objective, points: Floats, units: Floats, scales: Floats, rng: np.random.Generator, *, few: bool = False
) -> Floats:
    """Returns a variant for each entry of `scales`, whose shape is (tries, points). Some or all of its inputs move.

    With `few`, one input moves, and sometimes one or two others.
    """
    space = objective.evaluator.problem.space
    inputs = len(space.blocks)
    chance = 0.5 / inputs if few else rng.choice((1 / inputs, 0.5, 1), scales.shape)
    moves = rng.random((inputs, *scales.shape)) < chance
    if few:
        moves |= np.arange(inputs)[:, None, None] == rng.integers(inputs, size=scales.shape)
    steps = rng.standard_normal((space.count, *scales.shape))
    steps *= scales
    steps *= np.hypot(points, units)[:, None]
    variants = np.empty_like(steps)
    for block, indices in space.groups.items():
        how = Perturbation(moves[space.owners[indices[:, :1]]], scales, steps[indices])
        variants[indices] = block.perturbed(points[indices][:, :, None], how, rng)
    return objective.clipped(variants)


def random_ascent(
    objective: Objective, points: Floats, units: Floats, rng: np.random.Generator, rounds: int
) -> tuple[Floats, Floats]:
    """Moves each point to its best variant in each round, and returns the last points and their values.

    Half of the variants are near the scale that last succeeded.
    """
    size = points.shape[1]
    if objective.evaluator.remaining < size:
        return points, np.full(size, -np.inf)
    values, scale, drift = objective.sure_values(points), np.full(size, 0.1), np.zeros_like(points)
    idle = np.zeros(size, int)
    for _ in range(rounds):
        if objective.evaluator.remaining < (_TRIES + 1) * size or idle.min() > _PATIENCE:
            break
        scales = 10 ** rng.uniform(-8, 0.3, (_TRIES, size))
        scales[::2] = scale * 10 ** rng.uniform(-1, 0.7, (_TRIES // 2, size))
        variants = perturbed(objective, points, units, scales, rng)
        # Carrying on in the recent direction is the way along a narrow ridge.
        onwards = drift[:, None] * rng.exponential(1, (_TRIES // 4, size))
        variants[:, ::4] = objective.clipped(variants[:, ::4] + onwards)
        best = objective.values(variants).argmax(axis=0), np.arange(size)
        moved = variants[:, *best]
        reached = objective.sure_values(moved)
        gained = reached > values
        idle = np.where(reached - values > np.where(values > 0, 1e-8, 1e-3) * abs(values), 0, idle + 1)
        drift = 0.7 * drift + np.where(gained, moved - points, 0)
        scale = np.where(gained, np.minimum(np.sqrt(scale * scales[best]), 1), scale / 3)
        points, values = np.where(gained, moved, points), np.where(gained, reached, values)
    return points, values
