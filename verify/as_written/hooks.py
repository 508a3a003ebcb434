"""All that rewritten code calls. Outside a claim, each hook does what the original code would have done."""

import importlib
import operator
import sys
from fractions import Fraction
from typing import Any

import numpy as np

from verify.as_written import arrays
from verify.as_written.calls import callee
from verify.as_written.conditions import chosen, joined, negation, truth
from verify.as_written.operators import BINARY, IN_PLACE, RELATIONS
from verify.as_written.scalars import NUMBERS, lifted, tagged
from verify.as_written.session import current
from verify.tracing.values import value

__all__ = ["callee", "chosen", "joined", "negation", "truth"]

operators = {plain.__name__: exact for plain, exact in (BINARY | IN_PLACE | RELATIONS).items()}
index = np.s_


def literal(rounded: float, text: str) -> Any:
    """Returns a decimal that has more digits, or a wider range, than the float for it shows."""
    return tagged(Fraction(text)) if current.get() else rounded


def part(x: Any, name: str) -> Any:
    return arrays.part(x, name) if current.get() else getattr(x, name)


def as_numpys(x: Any) -> Any:
    """Comes before a method such as `all`. A tagged float stands in for NumPy's, whose comparisons have them."""
    return np.bool_(x) if type(x) is bool and current.get() else x


def inverted(x: Any) -> Any:
    """Returns `~x`. A tagged float stands in for one of NumPy's, for whose comparisons ~ means "not"."""
    return not x if isinstance(x, bool) and current.get() else ~x


def returned(name: str, a: Any, b: Any) -> Any:
    """Compares in a `return`. What a claim returns is its statement, even if both sides are plain numbers."""
    session = current.get()
    is_statement = session and sys._getframe(1).f_code is getattr(session.claim, "__code__", None)
    if is_statement and isinstance(a, NUMBERS) and isinstance(b, NUMBERS):
        return getattr(operator, name)(value(lifted(a)), value(lifted(b)))
    return operators[name](a, b)


class Entries:
    """`Entries(x)[i] = y` is `x[i] = y`, except that an array of floats does not round y to another exact number."""

    def __init__(self, container: Any) -> None:
        self._container = container

    def __setitem__(self, key: Any, item: Any) -> None:
        if arrays.is_inexact(self._container) and current.get():
            item = arrays.rounded(item)
        self._container[key] = item


def importing(name: str) -> None:
    """Comes before an import inside a function, which may bring in more of the user's code."""
    if session := current.get():
        module = importlib.import_module(name, sys._getframe(1).f_globals.get("__package__"))
        session.include(module)
