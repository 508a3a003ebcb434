"""Finishes a climb by sequential quadratic programming, which finds a corner where many hypotheses are tight.

A penalty needs thousands of steps for such a corner, as in the worst case of a first-order method.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.search.evaluator import Evaluator
from verify.search.float_constraints import float_constraints
from verify.search.merit import Penalty
from verify.search.objective import Objective, natural_units
from verify.search.projection import MARGIN, projected

STEPS = 80
_RETREATS = 2
_STEPS_OF_A_RETREAT = 15


def cost_of_finishing(evaluator: Evaluator) -> float:
    """Returns a model of its time, as a number of gradients. Each step takes a Jacobian and a quadratic program."""
    problem = evaluator.problem
    parameters, constraints = problem.space.count, len(float_constraints(evaluator).is_equation)
    gradient = 4 * problem.nanoseconds
    step = 3e5 + (constraints + 32) * gradient + 0.4 * parameters * (parameters + constraints) ** 2
    return STEPS * step / (gradient + 1200 * (1 + parameters / 40))


def finish(objective: Objective, point: Floats) -> None:
    """Climbs from one point, along the hypotheses. The evaluator remembers what is found."""
    evaluator, program = objective.evaluator, _Program(objective, point)
    if not program.is_solvable:
        return
    margin, steps = 10 * MARGIN, STEPS
    for _ in range(1 + _RETREATS):
        program.solve(margin, steps)
        if evaluator.remaining < 1:
            return
        [value] = objective.sure_values(projected(evaluator, program.point, held=program.is_held))
        if value > 0 or program.value <= 0:
            return
        # It is a violation just outside the hypotheses, so aim farther inside.
        margin, steps = max(100 * margin, min(10 * program.largest_miss, 1e-4)), _STEPS_OF_A_RETREAT


class _SpentError(Exception):
    """The evaluator's allowance has run out."""


class _Program:
    """The claim as SciPy takes it: a loss and constraints of about size 1, in variables of about size 1."""

    def __init__(self, objective: Objective, point: Floats) -> None:
        self._objective = replace(objective, penalty=Penalty())
        self._constraints = float_constraints(objective.evaluator)
        self.point, self.value = point, -np.inf
        units = natural_units(objective.evaluator.problem, point, "linear")
        self.is_held, self._free = units == 0, np.flatnonzero(units)
        self._stretch = np.hypot(point, units)[self._free, 0]
        sizes = self._constraints.at(point)[1][:, 0]
        self._sizes = np.maximum(sizes, 1e-3 * sizes.max(initial=1e-290))
        self._is_equation = self._constraints.is_equation[:, 0]

    @property
    def is_solvable(self) -> bool:
        return bool(self._is_equation.sum() < len(self._free) and np.isfinite(self._sizes).all())

    @property
    def largest_miss(self) -> float:
        return float((self._constraints.at(self.point)[0][:, 0] / self._sizes).max(initial=0))

    def solve(self, margin: float, steps: int) -> None:
        """Moves `point` towards a maximum at which each inequality holds by that margin."""
        from scipy.optimize import minimize  # it is slow to import, and most claims never get here

        conditions = [self._condition("eq", self._is_equation, 0), self._condition("ineq", ~self._is_equation, margin)]
        with suppress(_SpentError):
            minimize(
                self._loss,
                self.point[self._free, 0] / self._stretch,
                jac=True,
                method="SLSQP",
                bounds=np.hstack(self._objective.bounds)[self._free] / self._stretch[:, None],
                constraints=[x for x in conditions if x],
                options={"maxiter": steps, "ftol": 1e-13},
            )

    def _placed(self, z: Floats) -> Floats:
        point = self.point.copy()
        point[self._free, 0] = z * self._stretch
        return self._objective.clipped(point)

    def _loss(self, z: Floats) -> tuple[float, Floats]:
        if self._objective.evaluator.remaining < 2:
            raise _SpentError
        point, unit = self._placed(z), self._objective.of_relative(1)
        [value], gradients = self._objective.with_gradients(point)
        if value > -np.inf:
            self.point, self.value = point, value
        return -value / unit, np.nan_to_num(-gradients[self._free, 0] * self._stretch / unit)

    def _condition(self, kind: str, is_chosen: NDArray[np.bool_], margin: float) -> dict[str, Any]:
        numbers = np.flatnonzero(is_chosen)
        slack, slopes = partial(self._slack, numbers, margin), partial(self._slopes, numbers)
        return {"type": kind, "fun": slack, "jac": slopes} if len(numbers) else {}

    def _slack(self, numbers: NDArray[np.intp], margin: float, z: Floats) -> Floats:
        return np.asarray(-self._constraints.at(self._placed(z))[0][numbers, 0] / self._sizes[numbers] - margin)

    def _slopes(self, numbers: NDArray[np.intp], z: Floats) -> Floats:
        gradients = self._constraints.gradients(np.repeat(self._placed(z), len(numbers), axis=1), numbers)
        return np.asarray(np.nan_to_num(-gradients[self._free].T * self._stretch / self._sizes[numbers, None]))
