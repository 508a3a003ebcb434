"""Quasi-Newton ascent (BFGS) of many points in step, so that each evaluation is a batch.

A parameter x with natural unit u has the coordinate asinh(x / u).
"""

import numpy as np

from verify.domains.blocks import Floats
from verify.search.landscape import Landscape

MOST_COORDINATES = 128
_STRIDES = np.array([8, 2.5, 1, 0.4, 0.1, 0.02, 2e-3, 1e-4])  # the line search tries these at once
_LONGEST_STEP = 3
_PATIENCE = 8  # iterations over which progress is judged


def cost_of_step(coordinates: int) -> int:
    return 2 * min(coordinates, MOST_COORDINATES) + len(_STRIDES) + 1


def climb(
    land: Landscape, points: Floats, units: Floats, rng: np.random.Generator, steps: int
) -> tuple[Floats, Floats]:
    """The points at which the climbers stopped, and their heights."""
    free = np.flatnonzero(units.any(axis=1))
    free = np.sort(rng.permutation(free)[:MOST_COORDINATES])
    points, heights = points.copy(), np.full(points.shape[1], -np.inf)
    if land.probe.remaining < len(heights):
        return points, heights
    heights = land.sure_heights(points)
    team = _Team(land, free, points, units[free].T, heights)
    for step in range(1, steps + 1 if len(free) else 0):
        team.keep(np.arange(len(team.members)) < land.probe.remaining // cost_of_step(len(free)))
        if not len(team.members):
            break
        team.advance(rng)
        points[:, team.members], heights[team.members] = team.points, team.heights
        team.keep(team.failures < 3)
        if step % _PATIENCE == 0:
            team.drop_the_stalled()
    return points, heights


class _Team:
    """The climbers still moving. Each array but `points` has a row for each."""

    def __init__(self, land: Landscape, free: np.ndarray, points: Floats, units: Floats, heights: Floats) -> None:
        self._land, self._free = land, free
        size = len(heights)
        self.members, self.points, self.heights = np.arange(size), points.copy(), heights.copy()
        self.failures = np.zeros(size, int)
        self._units, self._earlier_heights = units, heights.copy()
        self._spacing = np.full(size, 1e-5)
        self._inverse_curvature = np.zeros((size, len(free), len(free)))  # all 0 until the first estimate
        self._last_step, self._last_slope = np.zeros((2, size, len(free)))

    def keep(self, mask: np.ndarray) -> None:
        if not mask.all():
            rows = {
                name: x
                for name, x in vars(self).items()
                if isinstance(x, np.ndarray) and name not in ("points", "_free")
            }
            vars(self).update({name: x[mask] for name, x in rows.items()}, points=self.points[:, mask])

    def drop_the_stalled(self) -> None:
        """A violation is followed to its top; anything else only while it is closing in on 0."""
        gain, self._earlier_heights = self.heights - self._earlier_heights, self.heights.copy()
        self.keep(
            gain > np.where(self.heights > 0, 1e-8, 3e-3) * np.minimum(abs(self.heights), 1 - abs(self.heights) % 1)
        )

    def advance(self, rng: np.random.Generator) -> None:
        slope = self._slope()
        self._learn(self._last_step, self._last_slope - slope)
        direction = np.matvec(self._inverse_curvature, slope) * (slope != 0)
        uphill = np.vecdot(direction, slope) > 0
        steepest = 0.1 * slope / (np.linalg.norm(slope, axis=1, keepdims=True) + 1e-300)
        direction = np.where(uphill[:, None], direction, steepest * 0.01 ** np.maximum(self.failures[:, None] - 1, 0))
        step, points = self._best_along(direction)
        heights = self._land.sure_heights(points)
        gained = heights > self.heights
        self.points[:, gained], self.heights[gained] = points[:, gained], heights[gained]
        self.failures = np.where(gained, 0, self.failures + 1)
        self._inverse_curvature[~(gained & uphill)] = 0
        self._last_step, self._last_slope = step * gained[:, None], slope
        # Differences have to be finer than the steps, but no finer, for the sake of noise.
        retry = 10 ** rng.uniform(-8, -3, len(gained))
        self._spacing = np.where(gained, np.clip(0.01 * abs(step).max(axis=1), 1e-8, 1e-4), retry)

    def _slope(self) -> Floats:
        """Central differences. A parameter at a bound that it would cross has slope 0."""
        free, x = self._free, self.points[self._free].T
        offset = self._spacing[:, None] * np.hypot(x, self._units) * (self._units > 0)
        trials = np.repeat(self.points, 2 * len(free), axis=1).reshape(len(self.points), len(x), 2, len(free))
        low, high = (bound[free, 0] for bound in self._land.bounds)
        for side, moved in enumerate((np.minimum(x + offset, high), np.maximum(x - offset, low))):
            trials[free, :, side, np.arange(len(free))] = moved.T
        heights = self._land.heights(trials)
        heights = np.where(abs(heights - self.heights[:, None, None]) < 100, heights, self.heights[:, None, None])
        slope = (heights[:, 0] - heights[:, 1]) / (self._spacing[:, None] * (2 - (x <= low) - (x >= high)))
        return np.where(np.isfinite(slope) & ~((x <= low) & (slope < 0)) & ~((x >= high) & (slope > 0)), slope, 0)

    def _learn(self, step: Floats, change: Floats) -> None:
        H, curvature = self._inverse_curvature, np.vecdot(step, change)
        usable = curvature > 1e-10 * np.linalg.norm(step, axis=1) * np.linalg.norm(change, axis=1)
        fresh = usable & (H[:, 0, 0] == 0)
        H[fresh] = (curvature / np.vecdot(change, change))[fresh, None, None] * np.eye(H.shape[1])
        weight = np.where(usable, 1 / curvature, 0)[:, None]
        response = np.matvec(H, change)
        other = weight * ((1 + weight * np.vecdot(change, response)[:, None]) / 2 * step - response)
        H += np.stack([step, other], 2) @ np.stack([other, step], 1)

    def _best_along(self, direction: Floats) -> tuple[Floats, Floats]:
        """The best of several strides: the step in coordinates, and the points that it leads to."""
        free, units = self._free, np.where(self._units > 0, self._units, 1)
        start = np.arcsinh(self.points[free].T / units)
        direction = direction * np.minimum(1, _LONGEST_STEP / (abs(direction).max(axis=1, keepdims=True) + 1e-300))
        trials = np.repeat(self.points[:, None], len(_STRIDES), axis=1)
        moved = units * np.sinh(np.clip(start + _STRIDES[:, None, None] * direction, -60, 60))
        trials[free] = np.where(direction != 0, moved, self.points[free].T).transpose(2, 0, 1)
        trials = self._land.clipped(trials)
        points = trials[:, self._land.heights(trials).argmax(axis=0), np.arange(len(start))]
        return np.arcsinh(points[free].T / units) - start, points
