"""Ascent of many points in step along exact gradients, so that each evaluation is a batch."""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.search.objective import Objective
from verify.search.quasi_newton import State

_FEW = 6  # when fewer than one point in so many still move, the ascent ends, unless the best is among them
_PATIENCE = 12  # steps over which progress is measured
_SHORTEST_MEMORY, _LONGEST_MEMORY = 8, 48
_MOST_REMEMBERED = 2**22  # numbers


def climb(
    objective: Objective, points: Floats, units: Floats, steps: int, *, roughly: bool = False
) -> tuple[Floats, Floats]:
    """Returns the points at which the ascents from these stopped, and their values.

    A rough ascent stops well short of an equality.
    """
    evaluator, size = objective.evaluator, points.shape[1]
    free = np.flatnonzero(units.any(axis=1))
    low, high = objective.bounds
    state = State.at(points[free], units[free], (low[free], high[free]), _memory(objective, len(free), size))
    members, whole, trial = np.arange(size), points.copy(), points[free]
    for step in range(steps):
        if evaluator.remaining < len(members):
            break
        whole[free] = trial
        values, gradients = objective.with_gradients(whole)
        state.advance(members, trial, values, gradients[free])
        goes_on = state.is_moving(members)
        if step == 0:
            earlier, near_zero = state.values.copy(), 1e-5 * np.minimum(abs(state.values), 1)
        elif step % _PATIENCE == 0:
            goes_on &= _is_gaining(state.values, earlier)[members]
            earlier = state.values.copy()
            if goes_on.sum() < size / _FEW and state.values.argmax() not in members[goes_on]:
                break
        if roughly:
            goes_on &= ((state.values > 0) | (state.values < -near_zero))[members]
        if not goes_on.all():
            members, whole, trial = members[goes_on], whole[:, goes_on], np.ascontiguousarray(trial[:, goes_on])
        if not len(members):
            break
    points = points.copy()
    points[free] = state.points.T
    return points, state.values


def _memory(objective: Objective, coordinates: int, size: int) -> int:
    """Returns how many steps a point remembers: as many as cost no more to use than a gradient does."""
    affordable = 2 * objective.evaluator.problem.nanoseconds / (coordinates + 1)
    memory = np.clip(affordable, _SHORTEST_MEMORY, _LONGEST_MEMORY)
    return int(max(3, min(memory, _MOST_REMEMBERED / (2 * size * (coordinates + 1)))))


def _is_gaining(values: Floats, earlier: Floats) -> np.ndarray:
    """A violation goes on until it reaches its maximum, and any other point only while it closes in on 0."""
    room = np.minimum(abs(values), 1 - abs(values) % 1)
    return np.asarray(values - earlier > np.where(values > 0, 1e-10, 3e-3) * room)
