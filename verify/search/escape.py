"""A random walk that climbs towards a violation but is kept out of the set where the claim is an equality.

An ascent slides into that set, where the gap is 0 and has no sign. Near it, the gap is a small square times a factor
whose sign decides the claim. So each walker stays a chosen distance short of 0, and takes long steps that rescale
whole rows, columns and inputs. Those tend to change the factor and leave the square small.
"""

import numpy as np

from verify.domains.blocks import Array, Floats, Role
from verify.problem import Problem
from verify.search.aimed import draw_aimed
from verify.search.landscape import Landscape, coordinates, natural_units
from verify.search.probe import Probe
from verify.search.shake import perturbed

_ROUNDS = 50
_STYLES = 16


def escape(probe: Probe, rng: np.random.Generator) -> None:
    problem, land = probe.problem, Landscape(probe, probe.problem.space.bounds)
    groups = _groups(problem)
    size = min(probe.batch, 1024, probe.remaining // _ROUNDS)
    while probe.remaining >= 10 * size >= 10 * _STYLES:
        points = np.hstack([draw_aimed(problem, rng, size // _STYLES) for _ in range(_STYLES)])
        heights = _heights(probe, points)
        ceiling = -(10 ** rng.uniform(np.log10(probe.tape.epsilon) / 2, -0.5, len(heights)))
        for _ in range(_ROUNDS - 1):
            if probe.remaining < size:
                return
            moved = _step(land, groups, points, rng)
            reached = _heights(probe, moved)
            not_much_lower = (3 * heights <= reached) & (reached < ceiling)
            accepted = not_much_lower | np.isnan(heights) | ((heights > ceiling) & (reached < heights))
            points, heights = np.where(accepted, moved, points), np.where(accepted, reached, heights)


def _heights(probe: Probe, points: Floats) -> Floats:
    reading = probe.look(points)
    return np.where(reading.assumed == 1, reading.relative, np.nan)


def _step(land: Landscape, groups: np.ndarray, points: Floats, rng: np.random.Generator) -> Floats:
    size = points.shape[1]
    if rng.random() < 0.2:
        units = natural_units(land.probe.problem, points, "graded" if rng.random() < 0.7 else "linear")
        return perturbed(land, points, units, 10 ** rng.uniform(-4, 0, (1, size)), rng)[:, 0]
    decades = rng.standard_normal(size) * rng.choice((0.2, 1, 2.5), size)
    chosen = groups[:, rng.integers(groups.shape[1], size=size)]
    factors = np.where(rng.random(size) < 0.05, 0, 10**decades)
    moved = land.clipped(points * np.where(chosen > 0, factors, 1) * np.where(chosen > 1, factors, 1))
    return np.where(_is_degenerate(land.probe.problem, moved), points, moved)


def _is_degenerate(problem: Problem, points: Floats) -> np.ndarray:
    """Whether an array that is to be normalised is 0, or one that needs full rank has a column of zeros."""
    degenerate = np.zeros(points.shape[1], bool)
    for block, indices in problem.space.families.items():
        if isinstance(block, Array) and (block.normalised or block.full_rank):
            columns = points[indices].reshape(
                len(indices), -1, block.columns if block.full_rank else 1, len(degenerate)
            )
            degenerate |= np.any(~columns.any(axis=1), axis=(0, 1))
    return degenerate


def _groups(problem: Problem, most: int = 16) -> np.ndarray:
    """A column for each set of parameters that is rescaled together, with the power of the factor for each."""
    groups, shared_rows = [], np.zeros((problem.space.count, most), np.int8)
    for block, indices in problem.space.families.items():
        patterns = np.ones((block.count, 1), np.int8)
        if isinstance(block, Array):
            rows, columns = (axis[:, None] % most for axis in coordinates(block))
            in_row = (rows == np.arange(most)).astype(np.int8)
            in_column = (columns == np.arange(most)).astype(np.int8)
            is_square = block.role in (Role.HERMITIAN, Role.ENTRIES) and block.rows == block.columns
            shared_rows[indices] = in_row + in_column * is_square
            entries = np.eye(block.count, dtype=np.int8)[:, :: block.count // most + 1]
            patterns = np.hstack([patterns, patterns, in_row, in_column, in_row + in_column, entries])
        for item in indices[:: len(indices) // (4 * most) + 1]:
            groups.append(np.zeros((problem.space.count, patterns.shape[1]), np.int8))
            groups[-1][item] = patterns
    stacked = np.hstack([*groups, shared_rows, shared_rows])
    return stacked[:, stacked.any(axis=0)]
