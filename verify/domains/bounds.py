"""The ends of a range of numbers: fractions, floats that are known only up to rounding, and exact constants."""

import math
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple

from verify.constants import Datum, meaning
from verify.errors import ClaimError, UsageError
from verify.primitives.field import ADD, DIVIDE, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.leaves import DATUM
from verify.primitives.record import Node, rational
from verify.tracing.values import Value, value

_LARGEST = 1e300
_DIGITS = 15  # a float keeps a decimal of that many digits
_SIGNS = {ADD: " + ", SUBTRACT: " - ", MULTIPLY: "*", DIVIDE: "/"}


class Bound(NamedTuple):
    """A finite end of a range, which certainly lies between two fractions."""

    below: Fraction
    above: Fraction
    text: str
    exact: Value | None = None  # the number itself, if it is a constant such as pi / 2

    def negated(self) -> "Bound":
        return Bound(-self.above, -self.below, f"-({self.text})", None if self.exact is None else -self.exact)


def is_infinite(number: Any, sign: int) -> bool:
    """Returns whether a bound is the infinity of that sign, as a float or as SymPy has it."""
    return (isinstance(number, Real) or _is_from_sympy(number)) and bool(number == sign * math.inf)


def bound_of(name: str, number: Any) -> Bound:
    """Checks a finite bound of the domain `name`."""
    if isinstance(number, Real) and _is_in_range(number):
        meant = meaning(number)
        if isinstance(meant, Datum):
            below, above = (Fraction(f"{meant.centre + 2 * way * meant.radius:.{_DIGITS - 1}e}") for way in (-1, 1))
            return Bound(below, above, str(number))
        return Bound(Fraction(meant), Fraction(meant), str(number))
    if isinstance(number, Value) or _is_from_sympy(number):
        try:
            bound = _enclosed(value(number))
        except ClaimError as error:
            raise UsageError(f"{name}: the bounds must be finite numbers: {error}") from None
        if max(-bound.below, bound.above) < _LARGEST:
            return bound
    raise UsageError(f"{name}: the bounds must be finite numbers, not {number!r}")


def _is_in_range(number: Any) -> bool:
    return bool(abs(number) < _LARGEST)


def _is_from_sympy(number: Any) -> bool:
    return type(number).__module__.startswith("sympy")


def _enclosed(constant: Value) -> Bound:
    if constant.ndim or constant.is_complex or not constant.is_constant():
        raise ClaimError("this value is not a single real constant")
    if (fraction := constant.rational) is not None:
        return Bound(fraction, fraction, str(fraction))
    text, ball = _formula(constant.node()), constant.evaluate("ball", 2 * _DIGITS)
    if not ball.is_finite():
        raise ClaimError(f"{text} is infinite or undefined")
    middle, radius, exponent = map(int, ball.mid_rad_10exp(2 * _DIGITS))
    below = Context(_DIGITS, ROUND_FLOOR).create_decimal(f"{middle - radius}e{exponent}")
    above = Context(_DIGITS, ROUND_CEILING).create_decimal(f"{middle + radius}e{exponent}")
    if max(-below, above) >= _LARGEST:
        raise ClaimError(f"{text} is too large")
    return Bound(Fraction(below), Fraction(above), text, constant)


def _formula(node: Node) -> str:
    """Returns a constant as a report shows it, such as 2*pi/3."""
    if (fraction := rational(node)) is not None:
        return str(fraction)
    if node.primitive is DATUM:
        return repr(node.data[0])
    operands = [_formula(arg) for arg in node.args]
    if node.primitive is NEGATE:
        return f"-{_grouped(operands[0], ' ')}"
    if node.primitive in _SIGNS:
        left, right = operands
        if node.primitive in (MULTIPLY, DIVIDE):
            left = _grouped(left, " ")
        return left + _SIGNS[node.primitive] + _grouped(right, " */" if node.primitive is DIVIDE else " ")
    return f"{node.primitive.name}({', '.join(operands)})" if operands else node.primitive.name


def _grouped(text: str, signs: str) -> str:
    return f"({text})" if any(sign in text for sign in signs) else text
