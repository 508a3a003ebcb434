"""What a number written in a claim means."""

import ast
import math
import numbers
import sys
from decimal import Decimal
from fractions import Fraction

from verify.errors import ClaimError
from verify.expressions.graph import ONE, ZERO, Node, Op, apply, constant, dot

SHORT_DIGITS = 10
RELATIVE_DOUBT = 1e-13
_CANCELLED = 2.0**-50  # the last bit of an operand below 8


def printed(number: float) -> Fraction:
    """The decimal that a float prints as."""
    return Fraction(Decimal(repr(float(number))))  # Decimal parses much faster


def is_short(number: float) -> bool:
    return float(f"{number:.{SHORT_DIGITS - 1}e}") == number


def real_constant(number: object, size: float = 0) -> Node:
    """A short float is its decimal. Any other is in doubt, in proportion to its own size or to that of its array."""
    if isinstance(number, numbers.Rational):
        return constant(Fraction(int(number.numerator), int(number.denominator)))
    if isinstance(number, Decimal) and number.is_finite():
        return constant(Fraction(number))
    if not isinstance(number, numbers.Real | Decimal):
        raise ClaimError(f"expected a number or an array of numbers, not {type(number).__name__}")
    value = float(number)
    is_float = value == number  # an mpmath number or a long double may have more digits, or a wider range
    if math.isinf(value) and not is_float:
        raise ClaimError(f"{number} is too large for a float: give it as an int or a Fraction")
    if not math.isfinite(value):
        return Node(Op.CONSTANT, (), value)
    if is_float and is_short(value) and not 0 < abs(value) < sys.float_info.min:  # a subnormal has few digits anyway
        return constant(printed(value))
    doubt = max(RELATIVE_DOUBT * max(size, abs(value), sys.float_info.min), _cancellation(value))
    magnitude = Node(Op.ROUNDED, (), (abs(value), doubt))
    return magnitude if value > 0 else apply(Op.NEGATE, magnitude)


def _cancellation(value: float) -> float:
    """The doubt about a float that shows signs of being a difference, and so is only as good as its operands."""
    if 1e-18 < abs(value) < 1e-14:  # what rounding leaves of a 0, such as cos(pi / 2)
        return 2 * abs(value)
    last_bit = 1 / value.as_integer_ratio()[1]  # 1 - 0.99999 ends in zero bits
    return 2 * min(last_bit, _CANCELLED) if abs(value) >= 1e-14 else 0


def parse(text: str) -> tuple[Node, Node]:
    """The real and imaginary parts of an exact number such as `1/2 - 3*sqrt(5)*I/10`. Nothing is executed."""
    text = " ".join(text.split())  # on one line, so that columns locate the digits

    def read(tree: ast.expr) -> tuple[Node, Node]:
        match tree:
            case ast.Constant(int() | float()):
                return constant(Fraction(text[tree.col_offset : tree.end_col_offset])), ZERO
            case ast.Name("I"):
                return ZERO, ONE
            case ast.UnaryOp(ast.USub(), operand):
                a, b = read(operand)
                return apply(Op.NEGATE, a), apply(Op.NEGATE, b)
            case ast.Call(ast.Name("sqrt"), [operand], []) if (radicand := read(operand))[1] is ZERO:
                return apply(Op.SQRT, radicand[0]), ZERO
            case ast.BinOp(left, sign, right):
                (a, b), (c, d) = read(left), read(right)
                if isinstance(sign, ast.Add | ast.Sub):
                    op = Op.ADD if isinstance(sign, ast.Add) else Op.SUBTRACT
                    return apply(op, a, c), apply(op, b, d)
                if isinstance(sign, ast.Mult):
                    return dot([a, apply(Op.NEGATE, b)], [c, d]), dot([a, b], [d, c])
                if isinstance(sign, ast.Div) and d is ZERO:
                    return apply(Op.DIVIDE, a, c), ZERO if b is ZERO else apply(Op.DIVIDE, b, c)
        raise ValueError(text)

    try:
        return read(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError):
        raise ClaimError(f"cannot read {text!r} as a number: use digits, + - * /, sqrt and I") from None
