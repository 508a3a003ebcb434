"""Python's arithmetic operators, with exact meaning for every kind of operand."""

import operator
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from verify.as_written import arrays
from verify.as_written.scalars import (
    NUMBERS,
    REALS,
    Complex,
    Operation,
    Real,
    arithmetic,
    compare,
    fraction_in,
    lifted,
    nearest,
    on_datum,
    tagged,
)
from verify.as_written.session import current
from verify.constants import Datum
from verify.errors import ClaimError
from verify.tracing.values import Value, value

_MOST_WHOLE_BITS = 10**6  # a longer power of a whole number is kept as a formula
_WHOLE = (int, np.integer)
_PLAIN = (Real, float, int, np.float64)
_WITH_DECIMALS = (Decimal, *REALS)


def _binary(operation: Operation, plain: Operation) -> Operation:
    """Returns an operator's exact form. `plain` is the operator itself, or the form of it that works in place."""
    keeps_whole = operation not in (operator.truediv, operator.pow)
    is_simple = operation in (operator.add, operator.sub, operator.mul, operator.truediv)

    def exact(a: Any, b: Any) -> Any:
        if (keeps_whole and type(a) is int and type(b) is int) or current.get() is None:
            return plain(a, b)
        has_datum = (type(a) is Real and type(a.meant) is Datum) or (type(b) is Real and type(b.meant) is Datum)
        if has_datum and is_simple and type(a) in _PLAIN and type(b) in _PLAIN:
            return on_datum(operation, a, b)
        if isinstance(a, Value):
            return plain(a, lifted(b))
        if isinstance(b, Value):
            # A Fraction would hand itself to the value as a float.
            return plain(value(a) if isinstance(a, Fraction) else lifted(a), b)
        if isinstance(a, NUMBERS) and isinstance(b, NUMBERS):
            return _on_numbers(operation, a, b)
        if isinstance(a, _WITH_DECIMALS) and isinstance(b, _WITH_DECIMALS):
            return _on_decimals(operation, a, b)
        if _is_list_beside_float(a, b) or _is_list_beside_float(b, a):
            return BINARY[operation](*(np.asarray(x) if isinstance(x, list | tuple) else x for x in (a, b)))
        if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
            return _on_arrays(exact if plain is operation else BINARY[operation], operation, plain, a, b)
        return plain(a, b)

    return exact


def _on_numbers(operation: Operation, a: Any, b: Any) -> Any:
    if isinstance(a, _WHOLE) and isinstance(b, _WHOLE) and operation is not operator.truediv:
        if operation is not operator.pow or (b >= 0 and (abs(int(a)) - 1).bit_length() * int(b) < _MOST_WHOLE_BITS):
            return _on_whole_numbers(operation, a, b)
    elif {type(a), type(b)} in ({Fraction}, {Fraction, int}) and operation is not operator.pow:
        return operation(a, b)
    return arithmetic(operation, a, b)


def _on_decimals(operation: Operation, a: Any, b: Any) -> Any:
    """Returns a `Decimal` if that is exact, and otherwise a float that stands for the exact result."""
    if operation in (operator.floordiv, operator.mod):  # Decimal's are exact, and round towards 0
        return operation(a, b)
    exact = arithmetic(operation, tagged(a), tagged(b))
    if isinstance(a, Decimal | int) and isinstance(b, Decimal | int):
        decimal = operation(a, b)
        if not isinstance(exact, Real) or fraction_in(decimal) == fraction_in(exact) is not None:
            return decimal
    return exact


def _is_list_beside_float(a: Any, b: Any) -> bool:
    """NumPy's floats take a list for an array, as in `[3, 4] / np.sqrt(2)`, and tagged floats stand in for them."""
    return isinstance(a, list | tuple) and isinstance(b, Real | Complex)


def _on_whole_numbers(operation: Operation, a: Any, b: Any) -> Any:
    if not (isinstance(a, np.integer) or isinstance(b, np.integer)):
        return operation(a, b)
    whole = operation(int(a), int(b))  # NumPy's would wrap around
    return np.int64(whole) if abs(whole) < 2**63 else whole


def _on_arrays(exact: Operation, operation: Operation, plain: Operation, a: Any, b: Any) -> Any:
    if not all(type(x) is np.ndarray or isinstance(x, (*NUMBERS, list, tuple)) for x in (a, b)):
        return arrays.without_formulas(plain(a, b))
    if operation is operator.matmul:
        product = arrays.summed_exactly(operation, operation(a, b), (a, b), {})
        if plain is operation or not isinstance(a, np.ndarray):
            return product
        plain(a, b)[...] = product
        return a
    if arrays.is_of_objects(a) or arrays.is_of_objects(b):
        entries = np.frompyfunc(exact, 2, 1)(np.array(a, object), np.array(b, object))
        if plain is operation or not isinstance(a, np.ndarray):
            return entries
        if a.dtype == object:
            a[...] = entries
            return a
        return plain(a, b)
    before = a.copy() if plain is not operation and isinstance(a, np.ndarray) else a
    result = plain(a, b)
    if isinstance(result, np.ndarray) and result.dtype == object:  # one operand is a Fraction
        return np.frompyfunc(exact, 2, 1)(np.array(before, object), np.array(b, object))
    is_exact_on_whole = operation in (operator.add, operator.sub, operator.mul) and arrays.is_inexact(result)
    if is_exact_on_whole and all(map(arrays.is_whole, (before, b, result))):
        return result
    corrected = arrays.entry_by_entry(exact, operation, result, (before, b), is_rational=operation is not operator.pow)
    if result is a and corrected is not a:
        raise ClaimError(f"this overflows NumPy's {a.dtype} in place: give the array dtype=object")
    return corrected


def _relation(relation: Operation) -> Operation:
    def exact(a: Any, b: Any) -> Any:
        if current.get() is None:
            return relation(a, b)
        if isinstance(a, Value) or isinstance(b, Value):
            return relation(lifted(a), lifted(b))
        if isinstance(a, REALS) and isinstance(b, REALS) and (isinstance(a, float) or isinstance(b, float)):
            return compare(relation, a, b)
        if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
            result = relation(nearest(a), nearest(b))
            return arrays.ordered(relation, result, (a, b)) if arrays.has_formulas(a, b) else result
        if isinstance(a, complex) or isinstance(b, complex):
            return relation(nearest(a), nearest(b))
        return relation(a, b)

    return exact


_NAMES = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul")
BINARY = {(plain := getattr(operator, name)): _binary(plain, plain) for name in _NAMES}
IN_PLACE = {(plain := getattr(operator, f"i{name}")): _binary(getattr(operator, name), plain) for name in _NAMES}
RELATIONS = {(plain := getattr(operator, name)): _relation(plain) for name in ("lt", "le", "gt", "ge", "eq", "ne")}
