"""What stands in for those of NumPy's functions that have no public namesake here."""

import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

import numpy as np

from verify.errors import ClaimError
from verify.functions.elementary import exp, log, log1p, sqrt, xlogx
from verify.functions.elimination import det, inv, solve
from verify.functions.matrix_analysis import phase_and_logdet
from verify.functions.norms import norm, svdvals
from verify.functions.piecewise import where
from verify.functions.spectral import logm, powm, sqrtm
from verify.functions.sums import logsumexp
from verify.functions.trigonometric import arctan2
from verify.primitives.record import PRIMITIVES
from verify.tracing import arrangement
from verify.tracing.arithmetic import Axis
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


def _variance(x: Like, axis: Axis = None, *, ddof: int = 0) -> Value:
    squares = (value(x) - value(x).mean(axis, keepdims=True)).abs_squared()
    total = squares.sum(axis)
    return total / (squares.size // max(total.size, 1) - ddof)


def _append(x: Like, y: Like, axis: int | None = None) -> Value:
    pair = [value(x), value(y)]
    return _moving(np.concatenate, [part.ravel() for part in pair] if axis is None else pair, axis or 0)


def _xlogy(x: Like, y: Like) -> Value:
    return where(value(x) == 0, 0, x * log(y))


_COMPOSED: dict[str, Callable[..., Any]] = {
    "numpy.angle": lambda z: arctan2(value(z).imag, value(z).real),
    "numpy.append": _append,
    "numpy.count_nonzero": lambda x, axis=None: (value(x) != 0).sum(axis),
    "numpy.hypot": lambda x, y: sqrt(x * x + y * y),
    "numpy.iscomplexobj": lambda x: value(x).is_complex,
    "numpy.logaddexp": lambda x, y: logsumexp([x + 0 * y, y + 0 * x], axis=0),
    "numpy.std": lambda *args, **options: sqrt(_variance(*args, **options)),
    "numpy.var": _variance,
    "numpy.linalg.matrix_power": powm,
    "numpy.linalg.multi_dot": lambda matrices: reduce(operator.matmul, map(value, matrices)),
    "numpy.linalg.slogdet": phase_and_logdet,
    "scipy.linalg.det": det,
    "scipy.linalg.fractional_matrix_power": powm,
    "scipy.linalg.inv": inv,
    "scipy.linalg.logm": logm,
    "scipy.linalg.norm": norm,
    "scipy.linalg.solve": solve,
    "scipy.linalg.sqrtm": sqrtm,
    "scipy.linalg.svdvals": svdvals,
    "scipy.special.entr": lambda x: -xlogx(x),
    "scipy.special.expit": lambda x: 1 / (1 + exp(-x)),
    "scipy.special.logit": lambda x: log(x) - log1p(-x),
    "scipy.special.rel_entr": lambda x, y: xlogx(x) - _xlogy(x, y),
    "scipy.special.xlogy": _xlogy,
}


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
    for dotted_name, function in _COMPOSED.items():
        stand_in(dotted_name, function)


_register()
