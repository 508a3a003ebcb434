"""What stands in for those of NumPy's functions that have no public namesake here."""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from verify.errors import ClaimError
from verify.functions.spectral import powm
from verify.primitives.record import PRIMITIVES
from verify.tracing import arrangement
from verify.tracing.graph import Kind
from verify.tracing.numpy_support import stand_in
from verify.tracing.values import Like, Value, condition, entrywise, value

_OPERATORS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "divide": operator.truediv,
    "floor_divide": operator.floordiv,
    "remainder": operator.mod,
    "power": operator.pow,
    "matmul": operator.matmul,
    "negative": operator.neg,
    "positive": operator.pos,
    "absolute": abs,
    "square": lambda x: x * x,
    "reciprocal": lambda x: 1 / x,
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "equal": operator.eq,
    "not_equal": operator.ne,
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
    "invert": operator.invert,
    "logical_and": lambda x, y: condition(x) & condition(y),
    "logical_or": lambda x, y: condition(x) | condition(y),
    "logical_not": lambda x: ~condition(x),
}
_ATTRIBUTES = "real imag shape ndim size"
_METHODS = "all any conjugate copy cumprod cumsum dot max mean min prod sum trace"
# These only move entries, or put zeros in their place.
_MOVING = """
    block broadcast_to column_stack concatenate diagonal dstack expand_dims flip fliplr flipud
    hstack matrix_transpose moveaxis ravel repeat reshape roll rot90 squeeze stack swapaxes take tile transpose tril
    triu vstack
"""
# These only add and multiply entries, so NumPy can run them on arrays of scalar values.
_ON_SCALARS = "cross diff einsum inner tensordot vdot"


def _attribute(name: str, x: Like) -> Any:
    return getattr(value(x), name)


def _method(name: str, x: Like, /, *args: Any, **options: Any) -> Any:
    return getattr(value(x), name)(*args, **options)


def _moving(function: Callable[..., Any], arrays: Like, /, *args: Any, **options: Any) -> Value:
    """Runs the function on the positions of the entries. Position 0 holds a zero, as NumPy fills with those."""
    terms, count = [value(False).term], 1

    def positions(x: Like) -> Any:
        nonlocal count
        if isinstance(x, list | tuple):
            return type(x)(map(positions, x))
        terms.append((x := value(x)).term)
        count += x.size
        return np.arange(count - x.size, count).reshape(x.shape)

    if any(isinstance(x, Value) and not x.is_constant() for x in (*args, *options.values())) or "dtype" in options:
        raise ClaimError(f"numpy.{function.__name__} can take values only in its first argument, and takes no dtype")
    if any(isinstance(x, str) and x.upper() in ("A", "K") for x in (*args, *options.values())):
        raise ClaimError("a value has no layout in memory, so the order of its entries has to be C or F")
    moved = np.asarray(function(positions(arrays), *args, **options))
    return Value(arrangement.taken(arrangement.joined(terms, (count,)), moved))


def _on_scalars(function: Callable[..., Any], /, *args: Any, **options: Any) -> Value:
    def unpacked(x: Any) -> Any:
        if isinstance(x, list | tuple):
            return type(x)(map(unpacked, x))
        if isinstance(x, Value) or (isinstance(x, np.ndarray | np.generic) and x.dtype.kind in "fc"):
            return value(x).entries()
        return x

    if all(value(x).term.kind is Kind.BOOLEAN for x in args if isinstance(x, Value | np.ndarray | list)):
        raise ClaimError(f"numpy.{function.__name__} of conditions is logical: for numbers, multiply one by 1")
    return value(function(*unpacked(args), **{name: unpacked(x) for name, x in options.items()}))


def _filled_like(number: int, x: Like, dtype: Any = None) -> Value:
    return value(np.full(value(x).shape, number))


def _register() -> None:
    for primitive in PRIMITIVES.values():
        if isinstance(primitive.numpy, str):
            stand_in(primitive.numpy, partial(entrywise, primitive))
    for name, function in _OPERATORS.items():
        stand_in(f"numpy.{name}", function)
    for name in _ATTRIBUTES.split():
        stand_in(f"numpy.{name}", partial(_attribute, name))
    for name in _METHODS.split():
        stand_in(f"numpy.{name}", partial(_method, name))
    for name in _MOVING.split():
        stand_in(f"numpy.{name}", partial(_moving, getattr(np, name)))
    for name in _ON_SCALARS.split():
        stand_in(f"numpy.{name}", partial(_on_scalars, getattr(np, name)))
    stand_in("numpy.zeros_like", partial(_filled_like, 0))
    stand_in("numpy.ones_like", partial(_filled_like, 1))
    stand_in("numpy.linalg.matrix_power", powm)


_register()
