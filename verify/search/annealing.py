"""Simulated annealing of a population, for inputs that have no gradient. Each block makes its own moves."""

import numpy as np

from verify.search.aimed import draw_aimed
from verify.search.evaluator import Evaluator
from verify.search.objective import Objective, natural_units
from verify.search.perturbation import perturbed

_STEPS = 400
_STYLES = 8
_LARGEST_POPULATION = 256
_STEPS_BETWEEN_SELECTIONS = 25
_HOTTEST, _COLDEST = 0.5, 0.02  # in proportion to what a usual move loses


def anneal(evaluator: Evaluator, rng: np.random.Generator) -> None:
    """Cools one population, which spends most of the evaluator's allowance.

    Now and then the worst quarter of the population gives way to copies of the best.
    """
    problem, objective = evaluator.problem, Objective(evaluator, evaluator.problem.space.bounds)
    size = int(np.clip(evaluator.remaining // _STEPS, 2 * _STYLES, _LARGEST_POPULATION))
    if (steps := min(evaluator.remaining // size - _STYLES, 4 * _STEPS)) < 10:
        return
    points = np.hstack([draw_aimed(problem, rng, size // _STYLES) for _ in range(_STYLES)])
    values, size = objective.of(evaluator.look(points)), points.shape[1]
    usual_loss = 0.0
    for step, heat in enumerate(np.geomspace(_HOTTEST, _COLDEST, steps), 1):
        if evaluator.remaining < size:
            return
        scales = 10 ** rng.uniform(-3, 0, (1, size))
        moved = perturbed(objective, points, natural_units(problem, points, "linear"), scales, rng, few=True)[:, 0]
        reached = objective.of(evaluator.look(moved))
        losses = values - reached
        if len(usual := losses[(losses > 1e-12) & (losses < 10)]):  # the larger ones leave the hypotheses
            usual_loss += (usual.mean() - usual_loss) * max(0.05, 1 / step)
        accepted = ~(losses > heat * usual_loss * rng.standard_exponential(size))
        points, values = np.where(accepted, moved, points), np.where(accepted, reached, values)
        if step % _STEPS_BETWEEN_SELECTIONS == 0:
            order = np.argsort(-values, kind="stable")
            best, worst = order[: size // 4], order[-(size // 4) :]
            points[:, worst], values[worst] = points[:, best], values[best]
