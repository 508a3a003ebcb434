"""Runs a program on one input, in an arithmetic whose numbers are Python objects."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import partial
from operator import itemgetter
from typing import Any

from flint import ctx

from verify.arithmetic.precision import ONE_THREAD_AT_A_TIME
from verify.constants import printed
from verify.primitives.leaves import INPUT
from verify.primitives.record import Primitive, Rule
from verify.programs.program import Program


class Backend:
    """An arithmetic. Each primitive's record has its rule under the backend's `name`."""

    name: str
    shown_bits = 0  # how many bits of a value are to be shown, if that is what balls are run for

    def rule(self, primitive: Primitive) -> Rule:
        return partial(primitive.rule(self.name), self)

    def apply(self, primitive: Primitive, *operands: Any) -> Any:
        return self.rule(primitive)(*operands)

    def constant(self, number: Fraction | float) -> Any:
        raise NotImplementedError

    def bits_over_a_range(self) -> int:
        """Returns the accuracy that the ball of an integral or a supremum aims at. Each bit costs, so it is capped."""
        return self.shown_bits or min(ctx.prec * 5 // 8, 72 + ctx.prec // 16, 128)


class Interpreter:
    """A program that is ready to run in one backend. What does not depend on the input is computed at once."""

    def __init__(self, program: Program, backend: Backend) -> None:
        self._outputs, self._constant = program.outputs, backend.constant
        self._values: list[Any] = [None] * len(program.steps)
        self._inputs, self._varying = [], []
        rules = {x: backend.rule(x) for x in {step.primitive for step in program.steps} - {INPUT}}
        with ONE_THREAD_AT_A_TIME:
            for position, (primitive, args, data) in enumerate(program.steps):
                if primitive is INPUT:
                    self._inputs.append((position, data))
                    continue
                rule = rules[primitive] if data is None else partial(rules[primitive], data)
                if program.varies[position]:
                    operands = itemgetter(*args) if len(args) > 1 else itemgetter(slice(args[0], args[0] + 1))
                    self._varying.append((position, rule, operands))
                else:
                    self._values[position] = rule(*[self._values[arg] for arg in args])

    def __call__(self, point: Iterable[float] = ()) -> list[Any]:
        """Returns the outputs. Each parameter is exactly the decimal that it prints as."""
        parameters = list(point)
        return self.on({index: self._constant(printed(parameters[index])) for _, index in self._inputs})

    def on(self, numbers: Mapping[int, Any]) -> list[Any]:
        """Returns the outputs, for parameters that are numbers of the arithmetic, by their indices."""
        values = self._values
        with ONE_THREAD_AT_A_TIME:  # mpmath's functions change the precision of their context as they work
            for position, index in self._inputs:
                values[position] = numbers[index]
            for position, rule, operands in self._varying:
                values[position] = rule(*operands(values))
            return [values[output] for output in self._outputs]
