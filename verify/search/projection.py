"""Moves points onto the equations among the hypotheses, and just inside the inequalities, by Gauss-Newton steps."""

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.hypotheses import EQUATION_TOLERANCE
from verify.search.evaluator import Evaluator
from verify.search.float_constraints import FloatConstraints, float_constraints
from verify.search.objective import natural_units

_STEPS, _STEPS_INTO_INEQUALITIES = 30, 3  # a penalty keeps inequalities, so these only tidy up
MARGIN = 1e-10  # by which a point is to meet an inequality, in proportion to its terms
_ACCURACY = float(EQUATION_TOLERANCE) / 256
_LONGEST_STEP = 0.7  # in proportion to a parameter's size, so that a positive one stays so
_FIXED_COST = 64  # of a step, in evaluations
_MOST_NUMBERS = 2**22  # in the Jacobians of one batch


@np.errstate(all="ignore")
def projected(evaluator: Evaluator, points: Floats, held: NDArray[np.bool_] | None = None) -> Floats:
    """Returns nearby points that meet the hypotheses up to rounding, for those at which the steps converge.

    Whole numbers stay, and so do the zeros that give a low rank and the parameters that are `held`.
    """
    problem = evaluator.problem
    if problem.hypotheses is None or not points.size:
        return points
    constraints = float_constraints(evaluator)
    size = _MOST_NUMBERS // max(1, len(constraints.is_equation) * len(points))
    if not (size and constraints.is_equation.size):
        return points
    held = np.zeros(points.shape, bool) if held is None else held
    batches = (slice(start, start + size) for start in range(0, points.shape[1], size))
    return np.hstack([_projected(evaluator, constraints, points[:, part], held[:, part]) for part in batches])


def _projected(evaluator: Evaluator, constraints: FloatConstraints, points: Floats, held: NDArray[np.bool_]) -> Floats:
    problem, points, moving = evaluator.problem, points.copy(), np.arange(points.shape[1])
    low, high = problem.space.limits
    is_held = held.copy()  # and a parameter that the last step took beyond its limit
    for _ in range(_STEPS if problem.has_equations else _STEPS_INTO_INEQUALITIES):
        values, sizes = constraints.at(points[:, moving])
        misses = np.where(constraints.is_equation, values, np.where(values <= 0, 0, values + MARGIN * sizes))
        is_far = (abs(misses) > _ACCURACY * sizes).any(axis=0) & np.isfinite(misses).all(axis=0)
        if not is_far.any():
            break
        moving, misses, x = moving[is_far], misses[:, is_far], points[:, moving[is_far]]
        evaluator.charge(_FIXED_COST + int(np.count_nonzero(misses)) // 8)
        units = natural_units(problem, x, "linear")
        stretch = np.hypot(x, units) * ((units > 0) & ~is_held[:, moving])
        step = stretch * _step(constraints, x, misses, stretch)
        moved = np.where(abs(x + step) < 1e-9 * abs(step), 0, x + step)  # what cancels is meant to be 0
        points[:, moving] = np.clip(moved, low, high)
        is_held[:, moving] = held[:, moving] | (moved < low) | (moved > high)
    return points


def _step(constraints: FloatConstraints, x: Floats, misses: Floats, stretch: Floats) -> Floats:
    """Returns the shortest step, in units of `stretch`, that would remove the misses if the constraints were linear.

    It is damped as Levenberg and Marquardt do, so that equations may repeat each other.
    """
    is_active = constraints.is_equation | (misses != 0)
    numbers, owners = np.nonzero(is_active)
    rows = (np.cumsum(is_active, axis=0) - 1)[is_active]
    gradients = np.nan_to_num(constraints.gradients(x[:, owners], numbers) * stretch[:, owners], posinf=0, neginf=0)
    peaks = abs(gradients).max(axis=0)
    jacobians, targets = np.zeros((x.shape[1], rows.max() + 1, len(x))), np.zeros((x.shape[1], rows.max() + 1, 1))
    jacobians[owners, rows] = (gradients / np.where(peaks > 0, peaks, 1)).T
    targets[owners, rows, 0] = np.where(peaks > 0, np.clip(-misses[is_active] / peaks, -1e3, 1e3), 0)
    damping = np.clip(0.01 * (targets**2).sum(axis=1, keepdims=True), 1e-13, 0.01)
    if jacobians.shape[1] <= len(x):
        step = jacobians.mT @ np.linalg.solve(jacobians @ jacobians.mT + damping * np.eye(rows.max() + 1), targets)
    else:
        step = np.linalg.solve(jacobians.mT @ jacobians + damping * np.eye(len(x)), jacobians.mT @ targets)
    longest = abs(step).max(axis=1, keepdims=True)
    return np.asarray(step * np.minimum(1, _LONGEST_STEP / longest.clip(1e-300)))[:, :, 0].T
