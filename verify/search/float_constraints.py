"""Evaluates the constraints and their gradients in floats."""

from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.backends.tape import Tape
from verify.hypotheses import Hypotheses
from verify.primitives.field import total
from verify.primitives.leaves import INPUT, ZERO, constant
from verify.primitives.piecewise import EQUAL, SELECT
from verify.primitives.record import Form, Node
from verify.programs.gradient import with_gradient
from verify.programs.program import Program
from verify.search.constraints import constraints_of
from verify.search.evaluator import Evaluator


class FloatConstraints:
    """The constraints in floats, and the gradient of any one of them."""

    def __init__(self, hypotheses: Hypotheses, parameters: int) -> None:
        self._constraints, self._parameters = constraints_of(hypotheses), parameters
        self.is_equation = np.array([x.is_equation for x in self._constraints], bool)[:, None]
        outputs = [x.value for x in self._constraints] + [x.size for x in self._constraints]
        self._tape = Tape(Program.of(outputs, Form.APPROXIMATE))

    def at(self, points: Floats) -> list[Floats]:
        """Returns the value of each constraint at each point, and the size of its terms."""
        return np.split(self._tape(points), 2)

    def gradients(self, points: Floats, numbers: NDArray[np.intp]) -> Floats:
        """Returns at each point the gradient of the constraint with that number."""
        return self._gradient_tape(np.vstack([points, numbers]))[1:]

    @cached_property
    def _gradient_tape(self) -> Tape:
        number = Node(INPUT, (), self._parameters)
        chosen = total(SELECT(EQUAL(number, constant(k)), x.value, ZERO) for k, x in enumerate(self._constraints))
        return Tape(with_gradient(Program.of([chosen], Form.APPROXIMATE), 0, self._parameters))


_BUILT: WeakKeyDictionary[Tape, FloatConstraints] = WeakKeyDictionary()  # kept as long as the claim's own tape is


def float_constraints(evaluator: Evaluator) -> FloatConstraints:
    """Returns those of the evaluator's problem. They are built only once they are needed."""
    problem = evaluator.problem
    assert problem.hypotheses
    if evaluator.tape not in _BUILT:
        _BUILT[evaluator.tape] = FloatConstraints(problem.hypotheses, problem.space.count)
    return _BUILT[evaluator.tape]
