"""Local ascent: from generic points of each rank, from the closest samples, and from around the tight points found."""

import itertools
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Scaling
from verify.problem import Problem
from verify.search.aimed import draw_aimed
from verify.search.annealing import anneal
from verify.search.climb import climb, cost_of_step
from verify.search.evaluator import Evaluator
from verify.search.objective import Objective, natural_units
from verify.search.perturbation import perturbed, random_ascent
from verify.search.plain import draw_plain

_STEPS, _USUAL_STEPS = 200, 60
_LARGEST_POPULATION = 256

_Start: TypeAlias = int | Literal["aimed", "full rank", "any ranks"]  # a number is the rank of plain samples


class _Method(NamedTuple):
    """Where a population of points starts, and how it moves."""

    start: _Start
    scaling: Scaling
    absolute: bool = False  # it maximises the gap itself, which leads to where both sides are small


# They are taken in turn, so that each kind comes early.
_METHODS = (
    _Method(2, "linear"),
    _Method("aimed", "logarithmic"),
    _Method("full rank", "linear"),
    _Method(3, "linear"),
    _Method(2, "logarithmic", absolute=True),
    _Method(1, "linear"),
    _Method("aimed", "linear"),
    _Method(2, "linear"),
    _Method("any ranks", "linear"),
    _Method("aimed", "graded"),
    _Method("aimed", "logarithmic", absolute=True),
)


def ascend(evaluator: Evaluator, rng: np.random.Generator, turn: int) -> None:
    """Runs the methods in order, from number `turn` on, until a third of the evaluator's allowance is left.

    A step takes much the same time for a small population as for a large one, so none is started on the rest.
    Inputs that have no gradient are annealed instead. If the others have one, that is done on every other turn.
    """
    space = evaluator.problem.space
    if space.has_whole_numbers and (space.is_discrete or turn % 2):
        anneal(evaluator, rng)
        return
    allowance = evaluator.remaining
    for method in itertools.islice(itertools.cycle(_METHODS), turn % len(_METHODS), None):
        if evaluator.remaining < max(allowance / 3, 10 * cost_of_step(space.count)):
            return
        objective, points, values = _first_climb(evaluator, rng, method, allowance)
        if values.max() > 0 or rng.random() < 0.5:
            _refine(objective, points, values, method.scaling, rng)


def polish(evaluator: Evaluator, point: Floats, rng: np.random.Generator, thoroughly: bool) -> None:
    """Climbs from a witness to the largest violation near it. The evaluator remembers what is found."""
    problem, points = evaluator.problem, point[:, None]
    bounds = problem.space.bounds_within(max(1, float(abs(point).max())))  # a violation may just grow with the scale
    objective = Objective(evaluator, bounds, float(np.clip(evaluator.look(points).gap[0], 1e-290, 1e290)))
    steps = _STEPS if thoroughly else 25
    scalings: list[Scaling] = ["linear", "graded", "linear"] if thoroughly else ["linear"]
    for scaling in scalings:
        points, _ = climb(objective, points, natural_units(problem, points, scaling), rng, steps)
        points = np.repeat(points, 4, axis=1)
        points, values = random_ascent(objective, points, natural_units(problem, points, scaling), rng, steps // 2)
        points = _best(points, values, 1)


def _first_climb(
    evaluator: Evaluator, rng: np.random.Generator, method: _Method, allowance: int
) -> tuple[Objective, Floats, Floats]:
    """Chooses a population from a pool of samples, and returns its objective, where it stopped and the values there."""
    problem, (start, scaling, absolute) = evaluator.problem, method
    weights = _rank_weights(problem, rng, start)
    cost = cost_of_step(int(weights.sum()), roughly=not absolute)
    size = int(np.clip(min(allowance / (_USUAL_STEPS * cost), 64 * evaluator.batch / cost), 1, _LARGEST_POPULATION))
    if start == "aimed":
        pool = np.hstack([draw_aimed(problem, rng, 2 * size) for _ in range(4)])
    else:
        pool = draw_plain(problem, rng, 8 * size) * weights[:, None]
    reading, relative = evaluator.look(pool), Objective(evaluator, problem.space.bounds)
    # Half of the population are the samples closest to a violation, and half are any. An equality leads nowhere.
    values = np.where(abs(reading.relative) < 1e4 * evaluator.tape.epsilon, -np.inf, relative.of(reading))
    order = np.argsort(-values, kind="stable")[: max(size, np.isfinite(values).sum())]
    points = pool[:, np.concatenate([order[: size // 2], rng.permutation(order[size // 2 :])])[:size]]
    objective = Objective(evaluator, problem.space.bounds, 1e-30, on_spheres=True) if absolute else relative
    units = natural_units(problem, points, scaling)
    return objective, *climb(objective, points, units, rng, _STEPS, roughly=not absolute)


def _refine(objective: Objective, points: Floats, values: Floats, scaling: Scaling, rng: np.random.Generator) -> None:
    """Goes on from the best points: by gradients, then by random ones, and then from around where those end."""
    problem, size = objective.evaluator.problem, len(values)
    points = _best(points, values, size // 4)
    points, values = climb(objective, points, natural_units(problem, points, scaling), rng, _STEPS)
    points = _best(points, values, size // 8)
    units = natural_units(problem, points, "linear")
    points, values = random_ascent(objective, points, units, rng, _USUAL_STEPS)
    # Where a claim is tight, a violation may be a bump nearby, at any distance.
    scales = 10 ** rng.uniform(-4, 0, (2, len(values)))
    points = perturbed(objective, points, units, scales, rng).reshape(problem.space.count, -1)
    climb(objective, points, natural_units(problem, points, "linear"), rng, _USUAL_STEPS, roughly=True)


def _rank_weights(problem: Problem, rng: np.random.Generator, start: _Start) -> Floats:
    """Returns the factor for each parameter that gives a plain sample the rank that `start` asks for."""
    weights = np.ones(problem.space.count)
    if start != "aimed" and start != "full rank":
        for block, indices in problem.space.groups.items():
            weights[indices] = block.rank_weights(None if start == "any ranks" else start, len(indices), rng)
    return weights


def _best(points: Floats, values: Floats, count: int) -> Floats:
    """Returns the `count` points with the highest values, and at least one."""
    return points[:, np.argsort(-values, kind="stable")[: max(1, count)]]
