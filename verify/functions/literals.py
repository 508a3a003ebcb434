"""From the numbers and NumPy arrays written in a claim to nodes."""

import math
import numbers
from functools import lru_cache
from typing import Any

import numpy as np

from verify.errors import ClaimError
from verify.expressions.constants import parse, real_constant
from verify.expressions.graph import ZERO, Node, Op, apply
from verify.functions.nodes import Nodes, packed

_FLOATS = (float, complex, np.inexact)
_NARROW_DOUBT = 16  # in rounding errors of the narrow type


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
        return real_literal(number.real, size), real_literal(number.imag, size)
    return real_literal(number, size), ZERO


def real_literal(number: Any, size: float = 0) -> Node:
    """As `real_constant`, but a float32 or float16 is short, or in doubt, by the measure of its own precision."""
    if not isinstance(number, np.float32 | np.float16) or not np.isfinite(number):
        return real_constant(number, size)
    limits, near = np.finfo(number), float(number)
    short = float(f"{near:.{limits.precision // 2}e}")
    if type(number)(short) == number:
        return real_constant(short)
    magnitude = Node(Op.ROUNDED, (), (abs(near), _NARROW_DOUBT * float(limits.eps) * max(size, abs(near))))
    return magnitude if near > 0 else apply(Op.NEGATE, magnitude)
