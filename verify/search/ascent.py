"""Local ascent: from generic points of each rank, from the closest calls, and from around the tight points found."""

import itertools
from typing import NamedTuple

import numpy as np

from verify.domains.blocks import Array, Floats, Role
from verify.domains.space import FARTHEST
from verify.problem import Problem
from verify.search.aimed import draw_aimed
from verify.search.climb import climb, cost_of_step
from verify.search.landscape import Landscape, coordinates, natural_units
from verify.search.plain import draw_plain
from verify.search.probe import Probe
from verify.search.shake import perturbed, shake

_STEPS, _USUAL_STEPS = 200, 60
_LARGEST_TEAM = 256


class _Expedition(NamedTuple):
    start: int | str  # a number is the rank of generic factors
    chart: str
    absolute: bool = False  # it climbs the gap itself, which leads to where both sides are small


# Taken in turn, so that each kind comes early.
_EXPEDITIONS = (
    _Expedition(2, "linear"),
    _Expedition("aimed", "logarithmic"),
    _Expedition("full", "linear"),
    _Expedition(3, "linear"),
    _Expedition(2, "logarithmic", absolute=True),
    _Expedition(1, "linear"),
    _Expedition("aimed", "linear"),
    _Expedition(2, "linear"),
    _Expedition("any ranks", "linear"),
    _Expedition("aimed", "graded"),
    _Expedition("aimed", "logarithmic", absolute=True),
)


def ascend(probe: Probe, rng: np.random.Generator, turn: int) -> None:
    """Sends out teams, from the `turn`-th kind on. A step costs much the same for a small team, so none is sent."""
    allowance = probe.remaining
    for expedition in itertools.islice(itertools.cycle(_EXPEDITIONS), turn % len(_EXPEDITIONS), None):
        if probe.remaining < max(allowance / 3, 10 * cost_of_step(probe.problem.space.count)):
            return
        land, points, heights = _first_climb(probe, rng, expedition, allowance)
        if heights.max() > 0 or rng.random() < 0.5:
            _follow_up(land, points, heights, expedition.chart, rng)


def _follow_up(land: Landscape, points: Floats, heights: Floats, chart: str, rng: np.random.Generator) -> None:
    problem, size = land.probe.problem, len(heights)
    points, heights = _best(points, heights, size // 4)
    points, heights = climb(land, points, natural_units(problem, points, chart), rng, _STEPS)
    points, heights = _best(points, heights, size // 8)
    points, heights = shake(land, points, units := natural_units(problem, points, "linear"), rng, _USUAL_STEPS)
    # Where a claim is tight, a violation may be a bump nearby, at any distance.
    points = perturbed(land, points, units, 10 ** rng.uniform(-4, 0, (2, len(heights))), rng).reshape(
        problem.space.count, -1
    )
    climb(land, points, natural_units(problem, points, "linear"), rng, _USUAL_STEPS, roughly=True)


def _first_climb(
    probe: Probe, rng: np.random.Generator, expedition: _Expedition, allowance: int
) -> tuple[Landscape, Floats, Floats]:
    problem, (start, chart, absolute) = probe.problem, expedition
    kept = _columns_kept(problem, rng, start)
    step = cost_of_step(int(kept.sum()), roughly=not absolute)
    size = int(np.clip(min(allowance / (_USUAL_STEPS * step), 64 * probe.batch / step), 1, _LARGEST_TEAM))
    if start == "aimed":
        pool = np.hstack([draw_aimed(problem, rng, 2 * size) for _ in range(4)])
    else:
        pool = draw_plain(problem, rng, 8 * size) * kept[:, None]
    reading = probe.look(pool)
    land = Landscape(probe, problem.space.bounds, 1e-30 if absolute else None, on_spheres=absolute)
    # Half of the team starts from the closest calls, and half from anywhere. An equality leads nowhere.
    heights = np.where(
        abs(reading.relative) < 1e4 * probe.tape.epsilon, -np.inf, Landscape(probe, problem.space.bounds).of(reading)
    )
    order = np.argsort(-heights, kind="stable")[: max(size, np.isfinite(heights).sum())]
    points = pool[:, np.concatenate([order[: size // 2], rng.permutation(order[size // 2 :])])[:size]]
    return land, *climb(land, points, natural_units(problem, points, chart), rng, _STEPS, roughly=not absolute)


def _columns_kept(problem: Problem, rng: np.random.Generator, rank: int | str) -> Floats:
    """1 for each parameter, but 0 in the columns of a factor that lie beyond the rank."""
    kept = np.ones(problem.space.count)
    for block, indices in problem.space.families.items():
        if isinstance(block, Array) and block.role is Role.FACTOR and rank not in ("aimed", "full"):
            ranks = rng.integers(block.columns, size=(len(indices), 1)) + 1 if rank == "any ranks" else rank
            kept[indices] = np.where(coordinates(block)[1] < ranks, 1, 1e-4 if block.full_rank else 0)
    return kept


def _best(points: Floats, heights: Floats, count: int) -> tuple[Floats, Floats]:
    order = np.argsort(-heights, kind="stable")[: max(1, count)]
    return points[:, order], heights[order]


def polish(probe: Probe, point: Floats, rng: np.random.Generator, thoroughly: bool) -> None:
    """Climbs from a witness to the largest violation near it. A reach limits those that grow with the scale."""
    problem, points = probe.problem, point[:, None]
    reach = max(1, float(abs(point).max()))
    low, high = (np.where(abs(bound) == FARTHEST, np.sign(bound) * reach, bound) for bound in problem.space.bounds)
    land = Landscape(probe, (low, high), float(np.clip(probe.look(points).gap[0], 1e-290, 1e290)))
    steps = _STEPS if thoroughly else 25
    for chart in ("linear", "graded", "linear") if thoroughly else ("linear",):
        points, _ = climb(land, points, natural_units(problem, points, chart), rng, steps)
        points = np.repeat(points, 4, axis=1)
        points, _ = _best(*shake(land, points, natural_units(problem, points, chart), rng, steps // 2), 1)
