"""Quasi-Newton ascent (BFGS) of many points in step, so that each evaluation is a batch.

A parameter x with natural unit u has the coordinate asinh(x / u).
"""

import numpy as np

from verify.domains.blocks import Floats
from verify.search.landscape import Landscape

MOST_COORDINATES = 128
_STRIDES = np.array([8, 2.5, 1, 0.4, 0.1, 0.02, 2e-3, 1e-4])  # the line search tries these at once
_LONGEST_STEP = 3
_STRAGGLERS = 6  # so small a part of the team is not waited for, unless it leads
_PATIENCE = 8  # iterations over which progress is judged


def cost_of_step(coordinates: int, *, roughly: bool = False) -> int:
    return (2 - roughly) * min(coordinates, MOST_COORDINATES) + len(_STRIDES) + 2


def climb(
    land: Landscape, points: Floats, units: Floats, rng: np.random.Generator, steps: int, *, roughly: bool = False
) -> tuple[Floats, Floats]:
    """The points at which the climbers stopped, and their heights.

    A rough climb takes one-sided differences, at half the cost, and stops well short of an equality.
    """
    free = np.flatnonzero(units.any(axis=1))
    free = np.sort(rng.permutation(free)[:MOST_COORDINATES])
    points, heights = points.copy(), np.full(points.shape[1], -np.inf)
    if land.probe.remaining < len(heights):
        return points, heights
    heights = land.sure_heights(points)
    team = _Team(land, free, points, units[free].T, heights, roughly)
    tight = 1e-5 * np.minimum(abs(heights), 1) * roughly
    for step in range(1, steps + 1 if len(free) else 0):
        team.keep(np.arange(len(team.members)) < land.probe.remaining // cost_of_step(len(free), roughly=roughly))
        if not len(team.members):
            break
        team.advance(rng)
        points[:, team.members], heights[team.members] = team.points, team.heights
        team.keep((team.failures < 3 - roughly) & ((team.heights > 0) | (team.heights <= -tight[team.members])))
        if step % _PATIENCE == 0:
            team.drop_the_stalled()
            if len(team.members) < len(heights) / _STRAGGLERS and team.heights.max(initial=-np.inf) < heights.max():
                break
    return points, heights


class _Team:
    """The climbers still moving. Each array but `points` has a row for each."""

    def __init__(
        self, land: Landscape, free: np.ndarray, points: Floats, units: Floats, heights: Floats, roughly: bool
    ) -> None:
        self._land, self._free, self._sides = land, free, 2 - roughly
        size, self._finest = len(heights), max(land.probe.tape.epsilon**0.5, 1e-12)
        self.members, self.points, self.heights = np.arange(size), points.copy(), heights.copy()
        self.failures = np.zeros(size, int)
        self._units, self._earlier_heights = units, heights.copy()
        self._spacing = np.full(size, 1e-5)
        self._inverse_curvature = np.zeros((size, len(free), len(free)))  # all 0 until the first estimate
        self._last_step, self._last_slope = np.zeros((2, size, len(free)))

    def keep(self, mask: np.ndarray) -> None:
        if mask.all():
            return
        self.members, self.points, self.heights = self.members[mask], self.points[:, mask], self.heights[mask]
        self.failures, self._units, self._spacing = self.failures[mask], self._units[mask], self._spacing[mask]
        self._earlier_heights, self._inverse_curvature = self._earlier_heights[mask], self._inverse_curvature[mask]
        self._last_step, self._last_slope = self._last_step[mask], self._last_slope[mask]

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
        steepness = np.linalg.norm(slope, axis=1) + 1e-300
        # With no curvature to go by, try a fixed length, and after a failure the one that would reach height 0.
        length = np.minimum(0.1, np.where(self.failures, 2 * abs(self.heights) / steepness, 1)) * 0.01 ** (
            self.failures // 2
        )
        direction = np.where(uphill[:, None], direction, slope * (length / steepness)[:, None])
        step, points = self._best_along(direction)
        heights = self._land.sure_heights(points)
        gained = heights > self.heights
        self.points[:, gained], self.heights[gained] = points[:, gained], heights[gained]
        self.failures = np.where(gained, 0, self.failures + 1)
        self._inverse_curvature[~(gained & uphill)] = 0
        self._last_step, self._last_slope = step * gained[:, None], slope
        # Differences have to be finer than the steps, but no finer, for the sake of noise.
        retry = 10 ** rng.uniform(np.log10(self._finest), -3, len(gained))
        self._spacing = np.where(gained, np.clip(0.01 * abs(step).max(axis=1), self._finest, 1e-4), retry)

    def _slope(self) -> Floats:
        """By differences. A parameter at a bound that it would cross has slope 0."""
        free, x, count = self._free, self.points[self._free].T, len(self._free)
        low, high = (bound[free, 0] for bound in self._land.bounds)
        stretch = np.hypot(x, self._units) * (self._units > 0)
        offset = (
            stretch * (self._spacing[:, None] if self._sides == 2 else 10 * self._finest) * np.where(x < high, 1, -1)
        )
        ends = np.clip([x + offset, x - offset * (self._sides - 1)], low, high)
        trials = np.repeat(self.points[:, :, None], self._sides * count + 1, axis=2)  # the last stays as it is
        for side in range(self._sides):
            trials[free, :, side * count + np.arange(count)] = ends[side].T
        heights = self._land.heights(trials)
        heights = np.where(abs(heights - heights[:, -1:]) < 100, heights, heights[:, -1:])  # not across a boundary
        rise = heights[:, :count] - (heights[:, count:-1] if self._sides == 2 else heights[:, -1:])
        slope = rise * stretch / (ends[0] - ends[1])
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
