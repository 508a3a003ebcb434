"""Exact meaning for a function whose source is lost, as in Python's plain prompt, `exec` or an edited file.

Its operators cannot be rewritten. It gets constants and variables whose own operators are exact instead.
"""

import dis
import operator
import types
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from verify.as_written.calls import callee
from verify.as_written.operators import BINARY
from verify.as_written.reach import CACHED, instructions, is_library, module_of
from verify.as_written.scalars import NUMBERS, Operation, as_datum, from_value, lifted, tagged
from verify.errors import ClaimError
from verify.tracing.values import Value

_SHORTEST_ROUNDING = len("1+1e-17")
_HARMLESS_IMPORTS = ("verify", "itertools", "functools")


class Whole(int):
    """A whole number whose quotients and powers are exact."""


def _exactly(operation: Operation, is_reflected: bool) -> Operation:
    def method(self: Whole, other: Any) -> Any:
        if not isinstance(other, NUMBERS):
            return NotImplemented
        operands = int(self), int(other) if isinstance(other, Whole) else other
        return lifted(exact_number(BINARY[operation](*(operands[::-1] if is_reflected else operands))))

    return method


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    setattr(Whole, f"__{_name}__", _exactly(getattr(operator, _name), is_reflected=False))
    setattr(Whole, f"__r{_name}__", _exactly(getattr(operator, _name), is_reflected=True))
Whole.__neg__ = lambda self: Whole(-int(self))  # type: ignore[method-assign]


def exact_number(x: Any) -> Any:
    """Returns a number, or a list or tuple of them, in a form whose own operators are exact."""
    if type(x) is int:
        return Whole(x)
    if isinstance(x, float | complex | Fraction):
        return tagged(x)
    return tuple(map(exact_number, x)) if type(x) is tuple else x


class _Library:
    """Stands for a library's module or function, and gives what rewritten code would call."""

    def __init__(self, original: Any) -> None:
        self._original = original

    def __getattr__(self, name: str) -> Any:
        return exact_variable(getattr(self._original, name))

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        options = {name: x._original if isinstance(x, _Library) else x for name, x in options.items()}
        if not module_of(self._original).startswith("verify"):
            arguments = tuple(map(_as_floats, arguments))
        result = callee(self._original)(*arguments, **options)
        # A value's own operators would take an irrational float for a datum, so it becomes a value now.
        return lifted(exact_number(result)) if isinstance(result, NUMBERS) else result

    def __instancecheck__(self, instance: Any) -> bool:
        return isinstance(instance, self._original)

    @property
    def dtype(self) -> Any:
        """NumPy asks for this when it is given `float` as a type."""
        return np.dtype(self._original)


def _as_floats(x: Any) -> Any:
    if type(x) is list or type(x) is tuple:
        return type(x)(map(_as_floats, x))
    is_number = type(x) is Value and not x.ndim and not x.is_complex and x.is_constant()
    return from_value(x) if is_number else x


def exact_variable(x: Any) -> Any:
    """Returns what a function with no source should find in a variable that holds `x`."""
    is_function = callable(x) and (not isinstance(x, type) or x in (float, Fraction) or "random" in x.__module__)
    if isinstance(x, partial | CACHED) or ((is_function or isinstance(x, types.ModuleType)) and is_library(x)):
        return x if isinstance(x, _Library) else _Library(x)
    return lifted(exact_number(x)) if isinstance(x, NUMBERS) else x


BUILTINS = {function.__name__: _Library(function) for function in (float, pow, sum, min, max, len, round, map)}


def exact_code(code: types.CodeType) -> types.CodeType:
    """Returns the same code with exact constants."""
    for step in instructions(code):
        if step.opname == "IMPORT_NAME" and step.argval.partition(".")[0] not in _HARMLESS_IMPORTS:
            raise ClaimError(
                f"the source of {code.co_name} cannot be found, so it cannot import {step.argval}: import it outside"
            )
        if step.opname == "LOAD_ATTR" and step.argval == "imag" and {"np", "numpy"} & set(code.co_names):
            raise ClaimError(
                f"the source of {code.co_name} cannot be found, and NumPy's .imag may be wrong for an array of values:"
                " put the claim in a file, or use v.array"
            )
    computed = set(_computed_constants(code))

    def replaced(k: int, constant: Any) -> Any:
        if isinstance(constant, types.CodeType):
            return exact_code(constant)
        return as_datum(constant) if k in computed else exact_number(constant)

    return code.replace(co_consts=tuple(replaced(k, constant) for k, constant in enumerate(code.co_consts)))


def _computed_constants(code: types.CodeType) -> Iterator[int]:
    """Yields the floats that the compiler may have rounded, as it makes 1.0 of `1 + 1e-17`. Their text was too long."""
    for step in dis.get_instructions(code):
        if step.opcode in dis.hasconst and type(step.argval) is float and step.arg is not None:
            first, last, start, end = step.positions or (None,) * 4
            longest = max(_SHORTEST_ROUNDING - 1, len(repr(step.argval)))
            if 1e-12 < abs(step.argval) < 1e12:
                longest = max(longest, len(f"{Decimal(repr(step.argval)):f}"))
            if start is None or end is None or first != last or end - start > longest:
                yield step.arg
