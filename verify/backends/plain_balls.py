"""Balls without exact numbers and infinities, which is several times faster. Use it inside `working_precision`."""

import operator
from collections import defaultdict
from fractions import Fraction
from typing import Any

from flint import arb

from verify.arithmetic.balls.numbers import UNKNOWN, VAST, ball, is_finite
from verify.backends.balls import Balls
from verify.backends.interpreter import Backend
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.record import MatrixPrimitive, Primitive, Rule


def _quotient(x: arb, y: arb) -> arb:
    return x / y if y > 0 or y < 0 else UNKNOWN


def _dot(*factors: arb) -> arb:
    return sum(map(operator.mul, factors[::2], factors[1::2]), arb(0))


# In FLINT these give NaN if an operand is NaN, even beside a factor of 0.
_FIELD: dict[Primitive, Rule] = {
    ADD: operator.add,
    SUBTRACT: operator.sub,
    NEGATE: operator.neg,
    MULTIPLY: operator.mul,
    DIVIDE: _quotient,
    DOT: _dot,
}


class PlainBalls(Backend):
    """Each number is an `arb`. It is NaN unless it is shown to be defined and finite, with nothing presumed."""

    name = "balls"

    def constant(self, number: Fraction | float) -> arb:
        return ball(Balls().constant(number)) if isinstance(number, Fraction) else UNKNOWN

    def rule(self, primitive: Primitive) -> Rule:
        if primitive in _FIELD:
            return _FIELD[primitive]
        balls = Balls()
        general = balls.rule(primitive)

        def rule(*operands: Any) -> Any:
            balls.presumed.clear()
            result = general(*map(_as_number, operands))
            if isinstance(primitive, MatrixPrimitive) or isinstance(result, list):  # several results, taken by index
                return defaultdict(lambda: UNKNOWN) if balls.presumed else result
            return ball(result) if is_finite(result) and not balls.presumed else UNKNOWN

        return rule


def _as_number(x: Any) -> Any:
    """Returns an operand as the rules for balls take it. They tell a truth or a whole exponent by its being exact."""
    if type(x) is not arb:
        return x
    if not x.abs_upper() < VAST:
        return UNKNOWN
    return x.fmpq() if x.is_exact() and x.is_integer() and abs(x) < 2**64 else x
