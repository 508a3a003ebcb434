"""From the numbers and NumPy arrays written in a claim to nodes."""

import ast
import math
import numbers
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from verify.constants import Datum, meaning
from verify.errors import ClaimError
from verify.programs.graph import ONE, ZERO, Node, Op, apply, constant, dot
from verify.tracing.nodes import Nodes, packed

_FLOATS = (float, complex, np.inexact)


def literal(x: Any) -> tuple[Nodes | Node, Nodes | Node | None]:
    """The real and imaginary parts of a number, an array, or nested lists of numbers."""
    if type(x) is int or type(x) is float:
        return _plain(x), None
    entries = np.asarray(x) if isinstance(x, np.ndarray | np.generic) else np.array(x, object)
    size = 0.0
    if any(isinstance(z, _FLOATS) for z in entries.flat):
        # Noise such as cos(pi / 2) is in proportion to the whole array.
        sizes = (abs(complex(z)) for z in entries.flat if isinstance(z, numbers.Complex))
        size = max((s for s in sizes if s < math.inf), default=0.0)
    parts = [_parts(number, size) for number in entries.flat]
    return packed((re for re, _ in parts), entries.shape), packed((im for _, im in parts), entries.shape)


@lru_cache(4096, typed=True)
def _plain(number: float) -> Node:
    return real_constant(number)


def _parts(number: Any, size: float) -> tuple[Node, Node]:
    if isinstance(number, int | np.integer | np.bool_):
        return _plain(int(number)), ZERO
    if isinstance(number, list | tuple):
        raise ClaimError("rows of different shapes do not fit into one array")
    if isinstance(number, str) or (type(number).__module__.startswith("sympy") and "." not in str(number)):
        return parse(str(number))
    if isinstance(number, numbers.Complex) and not isinstance(number, numbers.Real):
        return real_constant(number.real, size), real_constant(number.imag, size)
    return real_constant(number, size), ZERO


def real_constant(number: Any, size: float = 0) -> Node:
    meant = meaning(number, size)
    if isinstance(meant, Datum):
        magnitude = Node(Op.ROUNDED, (), (abs(meant.centre), meant.radius))
        return magnitude if meant.centre > 0 else apply(Op.NEGATE, magnitude)
    return constant(meant) if isinstance(meant, Fraction) else Node(Op.CONSTANT, (), meant)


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
