"""Random perturbation at many scales. It needs no slope, so it follows cliffs, and it leaves tight points."""

import numpy as np

from verify.domains.blocks import Choice, Floats
from verify.search.landscape import Landscape

_TRIES = 48


def perturbed(land: Landscape, points: Floats, units: Floats, scales: Floats, rng: np.random.Generator) -> Floats:
    """For `scales` of shape (tries, points), that many variants of each point: some or all of its blocks move."""
    blocks = land.probe.problem.space.blocks
    chance = rng.choice((1 / len(blocks), 0.5, 1), scales.shape)
    moves = np.repeat(rng.random((len(blocks), *scales.shape)) < chance, [block.count for block in blocks], axis=0)
    variants = points[:, None] + moves * rng.standard_normal(moves.shape) * scales * np.hypot(points, units)[:, None]
    for block, indices in land.probe.problem.space.families.items():
        if isinstance(block, Choice):
            jumps = rng.standard_normal(moves[indices].shape) * np.maximum(scales * block.options, 0.5)
            variants[indices] = np.round(points[indices][:, :, None] + moves[indices] * jumps)
    return land.clipped(variants)


def shake(
    land: Landscape, points: Floats, units: Floats, rng: np.random.Generator, rounds: int
) -> tuple[Floats, Floats]:
    """Each round, every point moves to its best variant. Half the variants are near the scale that last succeeded."""
    size = points.shape[1]
    if land.probe.remaining < size:
        return points, np.full(size, -np.inf)
    heights, scale, drift = land.sure_heights(points), np.full(size, 0.1), np.zeros_like(points)
    idle = np.zeros(size, int)
    for _ in range(rounds):
        if land.probe.remaining < (_TRIES + 1) * size or idle.min() > 6:
            break
        scales = 10 ** rng.uniform(-8, 0.3, (_TRIES, size))
        scales[::2] = scale * 10 ** rng.uniform(-1, 0.7, (_TRIES // 2, size))
        variants = perturbed(land, points, units, scales, rng)
        # Carrying on in the recent direction is the way along a narrow ridge.
        variants[:, ::4] = land.clipped(variants[:, ::4] + drift[:, None] * rng.exponential(1, (_TRIES // 4, size)))
        best = land.heights(variants).argmax(axis=0), np.arange(size)
        moved = variants[:, *best]
        reached = land.sure_heights(moved)
        gained = reached > heights
        idle = np.where(reached - heights > np.where(heights > 0, 1e-8, 1e-3) * abs(heights), 0, idle + 1)
        drift = 0.7 * drift + np.where(gained, moved - points, 0)
        scale = np.where(gained, np.minimum(np.sqrt(scale * scales[best]), 1), scale / 3)
        points, heights = np.where(gained, moved, points), np.where(gained, reached, heights)
    return points, heights
