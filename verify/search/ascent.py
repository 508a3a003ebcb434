"""Local ascent: from generic points of each rank, from the closest samples, and from around the tight points found."""

import itertools
import math
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.floats.lanes import WIDTH
from verify.domains.blocks import Scaling
from verify.domains.sampling import WITH_ZEROS
from verify.problem import Problem
from verify.search import quadratic
from verify.search.aimed import draw_aimed
from verify.search.annealing import anneal
from verify.search.climb import climb
from verify.search.constrained import Stages, climb_within, unconstrained
from verify.search.evaluator import Evaluator, FloatResults
from verify.search.merit import merit_of
from verify.search.objective import Objective, natural_units
from verify.search.perturbation import perturbed, random_ascent
from verify.search.plain import draw_plain
from verify.search.projection import projected

_STEPS, _USUAL_STEPS = 300, 60
_STAGES = 3  # full ones that a climb along hypotheses usually takes
_GOLDEN = (5**0.5 - 1) / 2
_LARGEST_POPULATION = 256
_MOST_OF_A_POOL = 0.9
_LONGEST_FINISH = 5  # chunks
_LEAST_WORTH_STARTING = 4 * WIDTH  # evaluations


class _Method(NamedTuple):
    """Where a population of points starts, how it moves, and what it maximises.

    A start is the rank of plain samples, "any ranks", "plain", "aimed", or a pattern of zeros. The absolute gap leads
    to where both sides are small.
    """

    start: int | str
    scaling: Scaling
    aim: Literal["relative", "absolute", "branch"] = "relative"
    holds_others: bool = False  # see `Stages`


# They are taken in turn, so that each kind comes early.
_METHODS = (
    _Method(2, "linear"),
    _Method("plain", "linear"),
    _Method("plain", "linear", "branch"),
    _Method("aimed", "logarithmic"),
    _Method("triangular", "sparse"),
    _Method(2, "logarithmic", "absolute"),
    _Method("any ranks", "linear", "branch"),
    _Method(3, "linear"),
    _Method("aimed", "linear"),
    _Method(2, "linear", "branch"),
    _Method("aimed", "logarithmic", "absolute"),
    _Method(1, "linear"),
    _Method("plain", "linear", "absolute"),
    _Method("sparse", "sparse"),
    _Method(2, "linear"),
    _Method("aimed", "graded", "branch"),
    _Method("any ranks", "linear"),
    _Method(2, "logarithmic", "absolute"),
    _Method("aimed", "graded"),
    _Method("banded", "sparse"),
    _Method("few", "sparse"),
)
_HOLDING = _Method("any ranks", "linear", "absolute", holds_others=True)


def evaluations_of_a_climb(problem: Problem) -> int:
    """Returns how many evaluations the smallest population needs in order to get anywhere."""
    return WIDTH * _STEPS * (_STAGES if problem.hypotheses else 1)


def ascend(evaluator: Evaluator, rng: np.random.Generator, turn: int) -> None:
    """Runs the methods in order until the allowance is nearly spent. Each turn starts far from where the others did.

    Inputs that have no gradient get a local search instead. If the others have one, that is done on every other turn.
    """
    problem, allowance = evaluator.problem, evaluator.remaining
    if problem.space.is_discrete:
        anneal(evaluator, rng)
        return
    if problem.space.has_whole_numbers:
        turn, is_odd = divmod(turn, 2)
        if is_odd:
            _anneal_and_polish(evaluator, rng)
            return
    if allowance < (1 if problem.has_equations else _LEAST_WORTH_STARTING):
        return
    methods = _methods_for(evaluator)
    size = WIDTH * int(np.clip(allowance // evaluations_of_a_climb(problem), 1, _LARGEST_POPULATION // WIDTH))
    is_to_finish = _is_turn_to_finish(evaluator, allowance, turn)
    for method in itertools.islice(itertools.cycle(methods), int(turn * _GOLDEN % 1 * len(methods)), None):
        with evaluator.reserving(2 * quadratic.STEPS if is_to_finish else 0):
            objective, points, values = _first_climb(evaluator, rng, method, min(size, max(WIDTH, evaluator.batch)))
        if is_to_finish and evaluator.remaining > 0:
            quadratic.finish(objective, _best(points, values, 1))
            is_to_finish = False
        if (values.max() > 0 or rng.random() < 0.5) and not problem.has_equations:
            _refine(objective, points, values, method.scaling, rng)
        if evaluator.remaining < max(size * _USUAL_STEPS, _LEAST_WORTH_STARTING):
            return


def polish(evaluator: Evaluator, point: Floats, rng: np.random.Generator, thoroughly: bool) -> None:
    """Climbs from a witness to the largest violation near it. The evaluator remembers what is found."""
    problem, points = evaluator.problem, point[:, None]
    bounds = problem.space.bounds_within(max(1, float(abs(point).max())))  # a violation may just grow with the scale
    reading, steps = evaluator.look(points), _STEPS if thoroughly else 25
    objective = Objective(evaluator, bounds, float(np.clip(reading.gap[0], 1e-290, 1e290)))
    scalings: list[Scaling] = ["linear", "graded", "linear"] if thoroughly else ["linear"]
    for scaling in scalings:
        if problem.hypotheses:
            along = replace(objective, unit=float(np.clip(reading.scale[0], 1e-290, 1e290)))
            points, _ = climb_within(along, points, scaling, 2 * steps, Stages(1e3, 1e13 if thoroughly else 1e5))
            if thoroughly and _is_turn_to_finish(evaluator, evaluator.remaining, 0):
                quadratic.finish(along, points)
        else:
            points, _ = climb(objective, points, natural_units(problem, points, scaling), 2 * steps)
        if not problem.has_equations:
            points = np.repeat(points, 4, axis=1)
            points, values = random_ascent(objective, points, natural_units(problem, points, scaling), rng, steps // 2)
            points = _best(points, values, 1)


def _is_turn_to_finish(evaluator: Evaluator, allowance: int, turn: int) -> bool:
    """A finish that takes as long as k chunks is done on every k-th turn, unless k is large."""
    if not evaluator.problem.hypotheses or allowance < _LEAST_WORTH_STARTING:
        return False
    chunks = math.ceil(quadratic.cost_of_finishing(evaluator) / allowance)
    return chunks <= _LONGEST_FINISH and turn % chunks == 0


def _anneal_and_polish(evaluator: Evaluator, rng: np.random.Generator) -> None:
    """The local search moves real inputs only roughly, so a climb goes on from its best point."""
    with evaluator.reserving(evaluator.remaining // 10):
        anneal(evaluator, rng)
    if evaluator.closest:
        point, problem = np.array(evaluator.closest.point)[:, None], evaluator.problem
        _climbed(Objective(evaluator, problem.space.bounds), point, "linear", rng)


def _methods_for(evaluator: Evaluator) -> list[_Method]:
    """Returns the methods that differ for this claim."""
    problem, merit, rng = evaluator.problem, merit_of(evaluator), np.random.default_rng(0)
    has_matrices = any(block.has_patterns for block in problem.space.groups)
    methods = []
    for start, scaling, aim, _ in _METHODS:
        if (aim == "branch" and not merit.branches) or (start in ("triangular", "banded") and not has_matrices):
            continue
        has_no_effect = start == "any ranks" or isinstance(start, int)
        if has_no_effect and (_rank_weights(problem, rng, 1 if start == "any ranks" else start) == 1).all():
            method = _Method("plain", scaling, "branch" if merit.is_flat and merit.branches else aim)
            if method not in methods and method not in _METHODS:
                methods.append(method)
        else:
            methods.append(_Method(start, scaling, "branch" if merit.is_flat and merit.branches else aim))
    if unconstrained(problem).any():
        return [x for method in methods for x in (method, _HOLDING)]
    return methods


def _first_climb(
    evaluator: Evaluator, rng: np.random.Generator, method: _Method, size: int
) -> tuple[Objective, Floats, Floats]:
    """Returns a population's objective, where it stopped, and the values there."""
    problem = evaluator.problem
    objective = Objective(evaluator, problem.space.bounds)
    points, pool = _starts(objective, rng, method, size)
    scale = float(np.median(pool.scale))
    if method.aim == "branch":
        objective = replace(objective, branch=int(rng.choice(merit_of(evaluator).branches)))
    elif method.aim == "absolute":
        objective = (
            replace(objective, unit=scale) if problem.hypotheses else replace(objective, unit=1e-30, on_spheres=True)
        )
    elif np.mean(pool.relative == -1) > _MOST_OF_A_POOL:  # sides of opposite signs give the ratio no slope
        objective = replace(objective, unit=scale)
    if method.holds_others:
        stages = Stages(10 ** rng.uniform(0, 1), 1e9, force=0.3, holds_others=True)
        return objective, *climb_within(objective, points, method.scaling, _STEPS, stages)
    return objective, *_climbed(objective, points, method.scaling, rng, roughly=method.aim != "absolute")


def _climbed(
    objective: Objective, points: Floats, scaling: Scaling, rng: np.random.Generator, *, roughly: bool = False
) -> tuple[Floats, Floats]:
    problem = objective.evaluator.problem
    if problem.hypotheses:
        stages = Stages(10 ** rng.uniform(0, 3), 1e9, is_local=rng.random() < 0.3)
        return climb_within(objective, points, scaling, _STEPS, stages)
    return climb(objective, points, natural_units(problem, points, scaling), _STEPS, roughly=roughly)


def _starts(objective: Objective, rng: np.random.Generator, method: _Method, size: int) -> tuple[Floats, FloatResults]:
    """Chooses a population from a pool of samples. Also returns the results of the whole pool."""
    evaluator, start = objective.evaluator, method.start
    problem = evaluator.problem
    count = size if problem.has_equations else 8 * size
    if start == "aimed" or start in WITH_ZEROS:
        pool = np.hstack(
            [draw_aimed(problem, rng, count // 4, "" if start == "aimed" else str(start)) for _ in range(4)]
        )
    else:
        pool = draw_plain(problem, rng, count) * _rank_weights(problem, rng, start)[:, None]
    pool = pool[:, : max(1, evaluator.remaining)]
    if problem.has_equations:
        pool = projected(evaluator, pool, held=natural_units(problem, pool, method.scaling) == 0)
    reading = evaluator.look(pool)
    # Half of the population are the samples closest to a violation, and half are any. An equality leads nowhere.
    is_tie = (abs(reading.relative) < 1e4 * evaluator.tape.epsilon) & (method.aim != "branch")
    values = np.where(is_tie, -np.inf, objective.of(reading))
    order = np.argsort(-values, kind="stable")[: max(size, np.isfinite(values).sum())]
    chosen = np.concatenate([order[: size // 2], rng.permutation(order[size // 2 :])])[:size]
    return pool[:, chosen], reading


def _refine(objective: Objective, points: Floats, values: Floats, scaling: Scaling, rng: np.random.Generator) -> None:
    """Goes on from the best points: by gradients, then by random ones, and then from around where those end."""
    problem, size = objective.evaluator.problem, len(values)
    points = _best(points, values, size // 4)
    if not problem.hypotheses:
        points, values = climb(objective, points, natural_units(problem, points, scaling), _STEPS)
        points = _best(points, values, size // 8)
    units = natural_units(problem, points, "linear")
    points, values = random_ascent(objective, points, units, rng, _USUAL_STEPS // 3)
    # Where a claim is tight, a violation may be a bump nearby, at any distance.
    scales = 10 ** rng.uniform(-4, 0, (max(2, WIDTH // len(values)), len(values)))
    points = perturbed(objective, points, units, scales, rng).reshape(problem.space.count, -1)
    climb(objective, points, natural_units(problem, points, "linear"), _USUAL_STEPS, roughly=True)


def _rank_weights(problem: Problem, rng: np.random.Generator, start: int | str) -> Floats:
    """Returns the factor for each parameter that gives a plain sample the rank that `start` asks for."""
    weights = np.ones(problem.space.count)
    if start != "plain":
        for block, indices in problem.space.groups.items():
            weights[indices] = block.rank_weights(start if isinstance(start, int) else None, len(indices), rng)
    return weights


def _best(points: Floats, values: Floats, count: int) -> Floats:
    """Returns the `count` points with the highest values, and at least one."""
    return points[:, np.argsort(-values, kind="stable")[: max(1, count)]]
