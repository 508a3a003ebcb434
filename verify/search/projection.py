"""Moves points onto the equations among the hypotheses, and just inside the inequalities, by Gauss-Newton steps."""

from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.backends.tape import Tape
from verify.hypotheses import EQUATION_TOLERANCE, Hypotheses
from verify.primitives.field import total
from verify.primitives.leaves import INPUT, ZERO, constant
from verify.primitives.piecewise import EQUAL, SELECT
from verify.primitives.record import Form, Node
from verify.programs.gradient import with_gradient
from verify.programs.program import Program
from verify.search.constraints import constraints_of
from verify.search.evaluator import Evaluator
from verify.search.objective import natural_units

_STEPS, _STEPS_INTO_INEQUALITIES = 30, 3  # a penalty keeps inequalities, so these only tidy up
_MARGIN = 1e-10  # by which a point is to meet an inequality, in proportion to its terms
_ACCURACY = float(EQUATION_TOLERANCE) / 256
_LONGEST_STEP = 0.7  # in proportion to a parameter's size, so that a positive one stays so
_MOST_NUMBERS = 2**22  # in the Jacobians of one batch


class _Constraints:
    """The constraints in floats, and the gradient of any one of them."""

    def __init__(self, hypotheses: Hypotheses, parameters: int) -> None:
        self._constraints, self._parameters = constraints_of(hypotheses), parameters
        self.is_equation = np.array([x.is_equation for x in self._constraints], bool)[:, None]
        outputs = [x.value for x in self._constraints] + [x.size for x in self._constraints]
        self._tape = Tape(Program.of(outputs, Form.APPROXIMATE))

    def misses(self, points: Floats) -> tuple[Floats, Floats]:
        """Returns by how much each constraint has to fall at each point, and the size of its terms."""
        values, sizes = np.split(self._tape(points), 2)
        is_met = np.where(self.is_equation, False, values <= 0)
        return np.where(is_met, 0, np.where(self.is_equation, values, values + _MARGIN * sizes)), sizes

    def gradients(self, points: Floats, numbers: NDArray[np.intp]) -> Floats:
        """Returns at each point the gradient of the constraint with that number."""
        return self._gradient_tape(np.vstack([points, numbers]))[1:]

    @cached_property
    def _gradient_tape(self) -> Tape:
        number = Node(INPUT, (), self._parameters)
        chosen = total(SELECT(EQUAL(number, constant(k)), x.value, ZERO) for k, x in enumerate(self._constraints))
        return Tape(with_gradient(Program.of([chosen], Form.APPROXIMATE), 0, self._parameters))


_BUILT: WeakKeyDictionary[Tape, _Constraints] = WeakKeyDictionary()  # kept as long as the claim's own tape is


@np.errstate(all="ignore")
def projected(evaluator: Evaluator, points: Floats, held: NDArray[np.bool_] | None = None) -> Floats:
    """Returns nearby points that meet the hypotheses up to rounding, for those at which the steps converge.

    It takes nothing from the evaluator's allowance. Whole numbers stay, and so do the zeros that give a low rank and
    the parameters that are `held`.
    """
    problem = evaluator.problem
    if problem.hypotheses is None or not points.size:
        return points
    if evaluator.tape not in _BUILT:
        _BUILT[evaluator.tape] = _Constraints(problem.hypotheses, problem.space.count)
    constraints = _BUILT[evaluator.tape]
    size = _MOST_NUMBERS // max(1, len(constraints.is_equation) * len(points))
    if not (size and constraints.is_equation.size):
        return points
    held = np.zeros(points.shape, bool) if held is None else held
    batches = (slice(start, start + size) for start in range(0, points.shape[1], size))
    return np.hstack([_projected(evaluator, constraints, points[:, part], held[:, part]) for part in batches])


def _projected(evaluator: Evaluator, constraints: _Constraints, points: Floats, held: NDArray[np.bool_]) -> Floats:
    problem, points, moving = evaluator.problem, points.copy(), np.arange(points.shape[1])
    low, high = problem.space.limits
    is_held = held.copy()  # and a parameter that the last step took beyond its limit
    for _ in range(_STEPS if problem.has_equations else _STEPS_INTO_INEQUALITIES):
        misses, sizes = constraints.misses(points[:, moving])
        is_far = (abs(misses) > _ACCURACY * sizes).any(axis=0) & np.isfinite(misses).all(axis=0)
        if not is_far.any():
            break
        moving, misses, x = moving[is_far], misses[:, is_far], points[:, moving[is_far]]
        units = natural_units(problem, x, "linear")
        stretch = np.hypot(x, units) * ((units > 0) & ~is_held[:, moving])
        step = stretch * _step(constraints, x, misses, stretch)
        moved = np.where(abs(x + step) < 1e-9 * abs(step), 0, x + step)  # what cancels is meant to be 0
        points[:, moving] = np.clip(moved, low, high)
        is_held[:, moving] = held[:, moving] | (moved < low) | (moved > high)
    return points


def _step(constraints: _Constraints, x: Floats, misses: Floats, stretch: Floats) -> Floats:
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
