"""Quasi-Newton ascent (BFGS) of many points in step, so that each evaluation is a batch.

A parameter x with natural unit u has the coordinate asinh(x / u).
"""

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.search.batches import edited
from verify.search.objective import Objective

_MOST_COORDINATES = 128
_STEP_LENGTHS = np.array([8, 2.5, 1, 0.4, 0.1, 0.02, 2e-3, 1e-4])  # the line search tries these at once
_LONGEST_STEP = 3
_FEW = 6  # when fewer than one point in so many still move, the ascent ends, unless the best is among them
_PATIENCE = 8  # iterations over which progress is measured


def cost_of_step(coordinates: int, *, roughly: bool = False) -> int:
    """Returns the number of evaluations that one iteration takes for one point."""
    sides = 1 if roughly else 2
    return sides * min(coordinates, _MOST_COORDINATES) + len(_STEP_LENGTHS) + 2


def climb(
    objective: Objective, points: Floats, units: Floats, rng: np.random.Generator, steps: int, *, roughly: bool = False
) -> tuple[Floats, Floats]:
    """Returns the points at which the ascents from these stopped, and their values.

    A rough ascent takes one-sided differences, at half the cost, and stops well short of an equality.
    """
    free = np.flatnonzero(units.any(axis=1))
    free = np.sort(rng.permutation(free)[:_MOST_COORDINATES])
    points, size = points.copy(), points.shape[1]
    if objective.evaluator.remaining < size:
        return points, np.full(size, -np.inf)
    values = objective.sure_values(points)
    if not len(free):
        return points, values
    active = _Population(objective, free, points, units[free].T, values, roughly)
    near_zero = 1e-5 * np.minimum(abs(values), 1) if roughly else np.zeros(size)
    most_failures, cost = 2 if roughly else 3, cost_of_step(len(free), roughly=roughly)
    for step in range(1, steps + 1):
        active.keep(np.arange(len(active.members)) < objective.evaluator.remaining // cost)
        if not len(active.members):
            break
        active.advance(rng)
        points[:, active.members], values[active.members] = active.points, active.values
        is_off_equality = (active.values > 0) | (active.values <= -near_zero[active.members])
        active.keep((active.failures < most_failures) & is_off_equality)
        if step % _PATIENCE == 0:
            active.drop_stalled()
            if len(active.members) < size / _FEW and active.values.max(initial=-np.inf) < values.max():
                break
    return points, values


class _Population:
    """The points that still move. `points` has a column for each, and the other arrays have a row."""

    def __init__(
        self, objective: Objective, free: NDArray[np.intp], points: Floats, units: Floats, values: Floats, roughly: bool
    ) -> None:
        self._objective, self._free, self._is_one_sided = objective, free, roughly
        size, self._finest = len(values), max(objective.evaluator.tape.epsilon**0.5, 1e-12)
        self.members, self.points, self.values = np.arange(size), points.copy(), values.copy()
        self.failures = np.zeros(size, int)
        self._units, self._earlier_values = units, values.copy()
        self._spacing = np.full(size, 1e-5)
        self._inverse_hessian = np.zeros((size, len(free), len(free)))  # all 0 until the first estimate
        self._last_step, self._last_gradient = np.zeros((2, size, len(free)))

    def keep(self, mask: NDArray[np.bool_]) -> None:
        """Drops the points for which the mask is false."""
        if mask.all():
            return
        self.members, self.points, self.values = self.members[mask], self.points[:, mask], self.values[mask]
        self.failures, self._units, self._spacing = self.failures[mask], self._units[mask], self._spacing[mask]
        self._earlier_values, self._inverse_hessian = self._earlier_values[mask], self._inverse_hessian[mask]
        self._last_step, self._last_gradient = self._last_step[mask], self._last_gradient[mask]

    def drop_stalled(self) -> None:
        """Keeps a violation until it reaches its maximum, and any other point only while it closes in on 0."""
        gain, self._earlier_values = self.values - self._earlier_values, self.values.copy()
        room = np.minimum(abs(self.values), 1 - abs(self.values) % 1)
        self.keep(gain > np.where(self.values > 0, 1e-8, 3e-3) * room)

    def advance(self, rng: np.random.Generator) -> None:
        """Takes one step from each point, if it leads to a higher value."""
        gradient = self._gradient()
        self._update_hessian(self._last_step, self._last_gradient - gradient)
        direction = np.matvec(self._inverse_hessian, gradient) * (gradient != 0)
        uphill = np.vecdot(direction, gradient) > 0
        steepness = np.linalg.norm(gradient, axis=1) + 1e-300
        # With no curvature to go by, try a fixed length, and after a failure the one that would reach the value 0.
        length = np.minimum(0.1, np.where(self.failures, 2 * abs(self.values) / steepness, 1))
        length *= 0.01 ** (self.failures // 2)
        direction = np.where(uphill[:, None], direction, gradient * (length / steepness)[:, None])
        step, points = self._line_search(direction)
        values = self._objective.sure_values(points)
        gained = values > self.values
        self.points[:, gained], self.values[gained] = points[:, gained], values[gained]
        self.failures = np.where(gained, 0, self.failures + 1)
        self._inverse_hessian[~(gained & uphill)] = 0
        self._last_step, self._last_gradient = step * gained[:, None], gradient
        # Differences have to be finer than the steps, but no finer, for the sake of noise.
        retry = 10 ** rng.uniform(np.log10(self._finest), -3, len(gained))
        self._spacing = np.where(gained, np.clip(0.01 * abs(step).max(axis=1), self._finest, 1e-4), retry)

    def _gradient(self) -> Floats:
        """Returns the gradient in coordinates, by differences. It is 0 for a parameter that would cross its bound."""
        free, x = self._free, self.points[self._free].T
        low, high = (bound[free, 0] for bound in self._objective.bounds)
        stretch = np.hypot(x, self._units) * (self._units > 0)
        spacing = 10 * self._finest if self._is_one_sided else self._spacing[:, None]
        offset = stretch * spacing * np.where(x < high, 1, -1)
        ahead, behind = np.clip([x + offset, x if self._is_one_sided else x - offset], low, high)
        if self._is_one_sided:
            beside, here = self._values_with(free, ahead)
            rise = beside - here
        else:
            beside, _ = self._values_with(np.tile(free, 2), np.hstack([ahead, behind]))
            rise = beside[:, : len(free)] - beside[:, len(free) :]
        gradient = rise * stretch / (ahead - behind)
        is_blocked = ((x <= low) & (gradient < 0)) | ((x >= high) & (gradient > 0))
        return np.where(np.isfinite(gradient) & ~is_blocked, gradient, 0)

    def _values_with(self, indices: NDArray[np.intp], numbers: Floats) -> tuple[Floats, Floats]:
        """Returns the values with each of these parameters in turn set to its number, and a column of those without."""
        size = len(numbers)
        indices, numbers = np.append(indices, 0), np.column_stack([numbers, self.points[0]])  # the last edit is none
        batches = edited(self.points, np.arange(size).repeat(len(indices)), np.tile(indices, size), numbers.ravel())
        values = np.concatenate([self._objective.values(batch) for batch in batches]).reshape(size, -1)
        beside, here = values[:, :-1], values[:, -1:]
        return np.where(abs(beside - here) < 100, beside, here), here  # no difference is taken across a hypothesis

    def _update_hessian(self, step: Floats, change: Floats) -> None:
        """Applies the BFGS update, where the change of the gradient over the step shows curvature."""
        H, curvature = self._inverse_hessian, np.vecdot(step, change)
        usable = curvature > 1e-10 * np.linalg.norm(step, axis=1) * np.linalg.norm(change, axis=1)
        fresh = usable & (H[:, 0, 0] == 0)
        H[fresh] = (curvature / np.vecdot(change, change))[fresh, None, None] * np.eye(H.shape[1])
        weight = np.where(usable, 1 / curvature, 0)[:, None]
        response = np.matvec(H, change)
        other = weight * ((1 + weight * np.vecdot(change, response)[:, None]) / 2 * step - response)
        H += np.stack([step, other], 2) @ np.stack([other, step], 1)

    def _line_search(self, direction: Floats) -> tuple[Floats, Floats]:
        """Returns the best of several steps along each direction, in coordinates, and the points that they lead to."""
        free, units = self._free, np.where(self._units > 0, self._units, 1)
        start = np.arcsinh(self.points[free].T / units)
        direction = direction * np.minimum(1, _LONGEST_STEP / (abs(direction).max(axis=1, keepdims=True) + 1e-300))
        trials = np.repeat(self.points[:, None], len(_STEP_LENGTHS), axis=1)
        moved = units * np.sinh(np.clip(start + _STEP_LENGTHS[:, None, None] * direction, -60, 60))
        trials[free] = np.where(direction != 0, moved, self.points[free].T).transpose(2, 0, 1)
        trials = self._objective.clipped(trials)
        points = trials[:, self._objective.values(trials).argmax(axis=0), np.arange(len(start))]
        return np.arcsinh(points[free].T / units) - start, points
