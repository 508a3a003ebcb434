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
from verify.primitives.exponential import SQRT
from verify.primitives.field import ADD, DIVIDE, NEGATE, SUBTRACT
from verify.primitives.leaves import CONSTANT, DATUM, ONE, ZERO, constant
from verify.primitives.record import Node
from verify.tracing.arrangement import given
from verify.tracing.graph import Kind, Term
from verify.tracing.nodes import packed, sum_of_products
from verify.tracing.sympy_constants import sympy_parts
from verify.tracing.trace import MOST_ENTRIES_OF_ARRAY

_FLOATS = (float, complex, np.inexact)


def literal(x: Any) -> Term:
    """Records a number, an array, or nested lists of numbers."""
    if type(x) is int or type(x) is float or type(x) is Fraction:
        return given(_plain(x))
    if isinstance(x, np.ndarray) and np.any(getattr(x, "mask", False)):
        raise ClaimError("a masked array has entries with no value: fill them first, with .filled(...)")
    entries = np.asarray(x) if isinstance(x, np.ndarray | np.generic) else np.array(x, object)
    if entries.size > MOST_ENTRIES_OF_ARRAY:
        raise ClaimError(
            f"an array of shape {entries.shape} has more than {MOST_ENTRIES_OF_ARRAY:,} entries, the limit"
        )
    size = 0.0
    if any(isinstance(z, _FLOATS) for z in entries.flat):
        # Noise such as cos(pi / 2) is in proportion to the whole array.
        sizes = (abs(complex(z)) for z in entries.flat if isinstance(z, numbers.Complex))
        size = max((s for s in sizes if s < math.inf), default=0.0)
    parts = [_parts(number, size) for number in entries.flat]
    real = packed((re for re, _ in parts), entries.shape)
    if any(im is not ZERO for _, im in parts):
        return given(real, packed((im for _, im in parts), entries.shape))
    is_boolean = entries.size > 0 and all(isinstance(z, bool | np.bool_) for z in entries.flat)
    return given(real, kind=Kind.BOOLEAN if is_boolean else Kind.REAL)


@lru_cache(4096, typed=True)
def _plain(number: float | Fraction) -> Node:
    return real_constant(number)


def _parts(number: Any, size: float) -> tuple[Node, Node]:
    if isinstance(number, int | np.integer | np.bool_):
        return _plain(int(number)), ZERO
    if isinstance(number, list | tuple):
        raise ClaimError("rows of different shapes do not fit into one array")
    if isinstance(number, str):
        return parse(number)
    if type(number).__module__.startswith("sympy"):
        return sympy_parts(number, real_constant)
    if isinstance(number, numbers.Complex) and not isinstance(number, numbers.Real):
        return real_constant(number.real, size), real_constant(number.imag, size)
    return real_constant(number, size), ZERO


def real_constant(number: Any, size: float = 0) -> Node:
    meant = meaning(number, size)
    if isinstance(meant, Datum):
        magnitude = Node(DATUM, (), (abs(meant.centre), meant.radius))
        return magnitude if meant.centre > 0 else NEGATE(magnitude)
    return constant(meant) if isinstance(meant, Fraction) else Node(CONSTANT, (), meant)


def parse(text: str) -> tuple[Node, Node]:
    """Returns the real and imaginary parts of an exact number such as `1/2 - 3*sqrt(5)*I/10`. Nothing is executed."""
    text = " ".join(text.split())  # on one line, so that columns locate the digits

    def read(tree: ast.expr) -> tuple[Node, Node]:
        match tree:
            case ast.Constant(int() | float()):
                return constant(Fraction(text[tree.col_offset : tree.end_col_offset])), ZERO
            case ast.Name("I"):
                return ZERO, ONE
            case ast.UnaryOp(ast.USub(), operand):
                a, b = read(operand)
                return NEGATE(a), NEGATE(b)
            case ast.Call(ast.Name("sqrt"), [operand], []) if (radicand := read(operand))[1] is ZERO:
                return SQRT(radicand[0]), ZERO
            case ast.BinOp(left, sign, right):
                (a, b), (c, d) = read(left), read(right)
                if isinstance(sign, ast.Add | ast.Sub):
                    combine = ADD if isinstance(sign, ast.Add) else SUBTRACT
                    return combine(a, c), combine(b, d)
                if isinstance(sign, ast.Mult):
                    return sum_of_products([a, NEGATE(b)], [c, d]), sum_of_products([a, b], [d, c])
                if isinstance(sign, ast.Div) and d is ZERO:
                    return DIVIDE(a, c), ZERO if b is ZERO else DIVIDE(b, c)
        raise ValueError(text)

    try:
        return read(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError):
        raise ClaimError(f"cannot read {text!r} as a number: use digits, + - * /, sqrt and I") from None
