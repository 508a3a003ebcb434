"""Limited-memory BFGS for many points at once, which asks for one value and one gradient of each at every step.

Its line search brackets a step that meets the weak Wolfe conditions, so that it also makes progress along kinks
(Lewis and Overton, 2013). A parameter x with natural unit u has the coordinate asinh(x / u): it moves linearly below
u, and by factors above. A unit of 0 holds it still.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.arithmetic.floats.lanes import cached, kernel, pasted

_ENOUGH_GAIN, _ENOUGH_FLATTENING = 1e-4, 0.9  # Wolfe's two constants
_FIRST_STEP, _LONGEST_STEP = 0.2, 4.0  # in any one coordinate
_FARTHEST = 60.0
_MOST_TRIALS = 12  # along one direction
_MOST_FAILURES = 2  # directions in a row along which nothing was gained


class State(NamedTuple):
    """Each array has a row for each point."""

    units: Floats
    low: Floats  # the bounds, as parameters
    high: Floats
    points: Floats  # the best so far, as parameters
    values: Floats
    gradients: Floats  # in coordinates, as are the rest
    positions: Floats
    trial_positions: Floats
    directions: Floats
    lengths: Floats  # of the step along the direction that is being tried
    too_long: Floats  # the shortest such step that is known to overshoot
    trials: NDArray[np.intp]
    failures: NDArray[np.intp]
    steps: Floats  # the last few, in a ring
    changes: Floats  # by how much the gradient fell over each
    curvatures: Floats  # the inner product of the two
    remembered: NDArray[np.intp]  # the number of steps since the memory was last emptied
    work: Floats

    @classmethod
    def at(cls, points: Floats, units: Floats, bounds: tuple[Floats, Floats], memory: int) -> "State":
        """Returns the state before the first evaluation. The arguments have a column for each point."""
        count, size = points.shape
        units, low, high, rows = (np.broadcast_to(x, points.shape).T.copy() for x in (units, *bounds, points))
        positions = np.arcsinh(rows / np.where(units > 0, units, np.inf))
        return cls(
            units,
            low,
            high,
            rows,
            values=np.full(size, -np.inf),
            gradients=np.zeros((size, count)),
            positions=positions,
            trial_positions=positions.copy(),
            directions=np.zeros((size, count)),
            lengths=np.zeros(size),
            too_long=np.zeros(size),
            trials=np.zeros(size, np.intp),
            failures=np.zeros(size, np.intp),
            steps=np.empty((size, memory, count)),
            changes=np.empty((size, memory, count)),
            curvatures=np.empty((size, memory)),
            remembered=np.zeros(size, np.intp),
            work=np.empty((2, max(count, memory))),
        )

    def advance(self, members: NDArray[np.intp], points: Floats, values: Floats, gradients: Floats) -> None:
        """Takes in the results at the members' trial points, and overwrites those with the next ones."""
        _advance(tuple(self), members, points, values, np.ascontiguousarray(gradients))

    def is_moving(self, members: NDArray[np.intp]) -> NDArray[np.bool_]:
        return self.failures[members] < _MOST_FAILURES


def _inner(x: Floats, y: Floats) -> float:
    total = 0.0
    for k in range(len(x)):
        total += x[k] * y[k]
    return total


_dot = kernel(_inner, fastmath=True)


@kernel
def _add_multiple(target: Floats, factor: float, x: Floats) -> None:
    for k in range(len(x)):
        target[k] += factor * x[k]


@kernel
def _largest(x: Floats) -> float:
    largest = 0.0
    for number in x:
        largest = max(largest, abs(number))
    return largest


@pasted
def _is_blocked(state: State, i: int, k: int, slope: float) -> bool:
    """Returns whether a parameter would cross its bound."""
    x = state.points[i, k]
    return bool((x <= state.low[i, k] and slope < 0) or (x >= state.high[i, k] and slope > 0))


@pasted
def _choose_direction(state: State, i: int) -> None:
    """Multiplies the gradient by the estimate of the inverse Hessian, in the usual two loops."""
    direction, gradient, weights = state.directions[i], state.gradients[i], state.work[1]
    steps, changes, curvatures = state.steps[i], state.changes[i], state.curvatures[i]
    end = state.remembered[i]
    start = max(0, end - len(steps))
    for k in range(len(direction)):
        direction[k] = 0.0 if _is_blocked(state, i, k, gradient[k]) else gradient[k]
    for age in range(end - 1, start - 1, -1):
        j = age % len(steps)
        weights[j] = _dot(steps[j], direction) / curvatures[j]
        _add_multiple(direction, -weights[j], changes[j])
    if end:
        j = (end - 1) % len(steps)
        scale = curvatures[j] / _dot(changes[j], changes[j])
    else:
        scale = _FIRST_STEP * 1e-4 ** state.failures[i] / (_largest(direction) + 1e-300)
    for k in range(len(direction)):
        direction[k] *= scale
    for age in range(start, end):
        j = age % len(steps)
        _add_multiple(direction, weights[j] - _dot(changes[j], direction) / curvatures[j], steps[j])
    for k in range(len(direction)):
        if _is_blocked(state, i, k, gradient[k]) or _is_blocked(state, i, k, direction[k]):
            direction[k] = 0.0
    state.lengths[i], state.too_long[i], state.trials[i] = 1.0, np.inf, 0


@pasted
def _remember(state: State, i: int, step: Floats, gradient: Floats) -> None:
    """Keeps a step over which the gradient showed curvature."""
    curvature = _dot(step, state.gradients[i]) - _dot(step, gradient)
    if curvature > 1e-10 * abs(_dot(step, state.gradients[i])) and curvature > 1e-290:
        j = state.remembered[i] % state.steps.shape[1]
        for k in range(len(step)):
            state.steps[i, j, k], state.changes[i, j, k] = step[k], state.gradients[i, k] - gradient[k]
        state.curvatures[i, j] = curvature
        state.remembered[i] += 1


@pasted
def _take_in(state: State, i: int, point: Floats, value: float, slopes: Floats) -> bool:
    """Moves to the trial point if it is higher. Returns whether the search along this direction has ended."""
    step, gradient = state.work[0, : len(point)], state.work[1, : len(point)]
    for k in range(len(point)):
        step[k] = state.trial_positions[i, k] - state.positions[i, k]
        slope = slopes[k] * math.sqrt(point[k] ** 2 + state.units[i, k] ** 2)
        gradient[k] = slope if state.units[i, k] > 0 and math.isfinite(slope) else 0.0
    expected, gain, length = _dot(step, state.gradients[i]), value - state.values[i], state.lengths[i]
    state.trials[i] += 1
    if not gain > max(0.0, _ENOUGH_GAIN * expected):
        share = expected / (2 * (expected - gain))  # where a parabola has its top
        state.too_long[i], state.lengths[i] = length, length * (min(share, 0.5) if share > 0.1 else 0.1)
        if state.trials[i] < _MOST_TRIALS and expected > 1e-15 * abs(state.values[i]):
            return False
        state.failures[i] += 1
        state.remembered[i] = 0
        return True
    is_steep = _dot(step, gradient) > _ENOUGH_FLATTENING * expected > 0
    goes_on = is_steep and state.trials[i] < _MOST_TRIALS and _largest(step) < _LONGEST_STEP / 2
    if goes_on:
        state.too_long[i] -= length
        state.lengths[i] = min(3 * length, state.too_long[i] / 2)
    else:
        _remember(state, i, step, gradient)
    state.values[i], state.failures[i] = value, 0
    for k in range(len(point)):
        state.points[i, k], state.positions[i, k] = point[k], state.trial_positions[i, k]
        state.gradients[i, k] = gradient[k]
    return not goes_on


@kernel
def _sinh(x: float) -> float:
    """The library's takes three times as long."""
    if abs(x) < 0.01:
        return x * (1 + x * x / 6 * (1 + x * x / 20))
    growth = math.exp(x)
    return (growth - 1 / growth) / 2


@pasted
def _propose(state: State, i: int, point: Floats) -> None:
    direction = state.directions[i]
    state.lengths[i] = length = min(state.lengths[i], _LONGEST_STEP / (_largest(direction) + 1e-300))
    for k in range(len(point)):
        position, point[k] = state.positions[i, k], state.points[i, k]
        if direction[k] != 0 and math.isfinite(direction[k]):
            position = max(-_FARTHEST, min(position + length * direction[k], _FARTHEST))
            x = state.units[i, k] * _sinh(position)
            point[k] = max(state.low[i, k], min(x, state.high[i, k]))
            if point[k] != x:
                position = math.asinh(point[k] / state.units[i, k])
        state.trial_positions[i, k] = position


@cached
def _advance(arrays: tuple, members: NDArray[np.intp], points: Floats, values: Floats, slopes: Floats) -> None:  # type: ignore[type-arg]
    state = State(*arrays)
    for column, i in enumerate(members):
        if _take_in(state, i, points[:, column], values[column], slopes[:, column]):
            _choose_direction(state, i)
        _propose(state, i, points[:, column])


def load_kernel() -> None:
    """Loads the kernel from Numba's cache, or compiles it."""
    points = np.zeros((1, 1))
    State.at(points, points, (points, points), 1).advance(np.arange(1), points, np.zeros(1), points)
