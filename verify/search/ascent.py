"""Local ascent from the closest calls, and out of the places where the claim is tight."""

import numpy as np

from verify.domains.blocks import Floats
from verify.search.aimed import draw_aimed, pick, sample_aimed
from verify.search.climb import climb, cost_of_step
from verify.search.landscape import Landscape, natural_units
from verify.search.plain import draw_plain
from verify.search.probe import Probe
from verify.search.shake import perturbed, shake

_STEPS = 150
_LARGEST_TEAM = 64


def ascend(probe: Probe, rng: np.random.Generator) -> None:
    """Runs expeditions until the allowance is spent."""
    step = cost_of_step(probe.problem.count)
    size = int(np.clip(min(probe.remaining / (_STEPS * step), 16 * probe.batch / step), 1, _LARGEST_TEAM))
    while probe.remaining > size * (10 * step + 32):
        _expedition(probe, rng, size)
    sample_aimed(probe, rng)


def _expedition(probe: Probe, rng: np.random.Generator, size: int) -> None:
    problem = probe.problem
    pool = pick(rng, (draw_plain, draw_aimed, draw_aimed, draw_aimed))(problem, rng, 16 * size)
    gaps = abs(probe.look(pool).gap)
    gaps = gaps[(gaps > 0) & (gaps < np.inf)]
    land = Landscape(probe, problem.bounds, float(np.median(gaps)) if len(gaps) and rng.random() < 0.2 else None)
    heights = land.heights(pool)
    # The very closest calls are often equalities, so half of the team starts from anywhere that is defined.
    order = np.argsort(-heights, kind="stable")
    usable = order[: max(size, np.isfinite(heights).sum())]
    points = pool[:, np.concatenate([usable[: size // 2], rng.permutation(usable[size // 2 :])])[:size]]

    chart = pick(rng, ("linear", "linear", "graded", "logarithmic"))
    points, heights = climb(land, points, natural_units(problem, points, chart), rng, _STEPS)
    points, heights = _best(points, heights, size // 4)
    points, heights = shake(land, points, natural_units(problem, points, "linear"), rng, _STEPS)

    # Where a claim is tight, a violation may be a bump nearby, at any distance.
    points, _ = _best(points, heights, size // 8)
    scales = 10 ** rng.uniform(-4, 0, (max(1, size // points.shape[1] // 2), points.shape[1]))
    points = perturbed(land, points, natural_units(problem, points, "linear"), scales, rng).reshape(problem.count, -1)
    climb(land, points, natural_units(problem, points, "linear"), rng, _STEPS)


def _best(points: Floats, heights: Floats, count: int) -> tuple[Floats, Floats]:
    order = np.argsort(-heights, kind="stable")[: max(1, count)]
    return points[:, order], heights[order]


def polish(probe: Probe, point: Floats, rng: np.random.Generator) -> None:
    """Climbs from a witness to the largest violation near it. A reach limits those that grow with the scale."""
    problem, points = probe.problem, point[:, None]
    reach = max(1, float(abs(point).max()))
    bounds = tuple(np.where(np.isinf(bound), np.sign(bound) * reach, bound) for bound in problem.bounds)
    land = Landscape(probe, (bounds[0], bounds[1]), float(np.clip(probe.look(points).gap[0], 1e-290, 1e290)))
    for chart in ("linear", "graded", "linear"):
        points, _ = climb(land, points, natural_units(problem, points, chart), rng, _STEPS)
        points = np.repeat(points, 4, axis=1)
        points, _ = _best(*shake(land, points, natural_units(problem, points, chart), rng, _STEPS), 1)
