"""The backend that cross-checks: mpmath, at any precision."""

from fractions import Fraction
from functools import partial
from typing import Any

from verify.arithmetic.precise import context
from verify.backends.interpreter import Backend, Interpreter
from verify.primitives.exponential import POWER
from verify.primitives.leaves import DATUM
from verify.primitives.record import Primitive, Rule
from verify.programs.program import Program


class Precise(Backend):
    """Its rules get mpmath's context in place of the backend."""

    name = "mpmath"

    def __init__(self, mp: Any) -> None:
        self._mp = mp

    def rule(self, primitive: Primitive) -> Rule:
        return partial(primitive.rule(self.name), self._mp)

    def constant(self, number: Fraction | float) -> Any:
        return self._mp.exactly(number)


def in_mpmath(program: Program, bits: int, shift_of_data: float = 0) -> Interpreter:
    """`shift_of_data`, from -1 to 1, places each datum within its range."""
    # A projector typed in floats is singular only to their precision. A rounded exponent does no such harm.
    operands = (arg for primitive, args, _ in program.steps for arg in (args[:1] if primitive is POWER else args))
    has_data = program.uses(DATUM) and any(program.steps[arg].primitive is DATUM for arg in operands)
    return Interpreter(program, Precise(context(bits, shift_of_data, min(bits, 53) if has_data else bits)))
