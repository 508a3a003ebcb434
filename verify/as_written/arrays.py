"""NumPy's arithmetic on constant arrays, done exactly.

An array of floats stays one, so all of NumPy goes on working. Each entry of a small one is computed exactly and then
rounded, in such a way that it is taken for an exact number only if it is that number.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.as_written.scalars import (
    NUMBERS,
    REALS,
    Operation,
    Real,
    as_datum,
    fraction_in,
    looks_exact,
    tagged,
    unmistakable,
)
from verify.constants import Datum
from verify.tracing.values import Value, value

# Larger arrays belong to a numerical method. They are left to floats, and their entries are data.
MOST_ENTRIES = 1024
_MOST_COSTLY_ENTRIES = 64  # where an entry needs a formula, or a whole row of products
_MOST_DOUBTED = 100_000


def is_inexact(x: Any) -> bool:
    return isinstance(x, np.ndarray | np.generic) and x.dtype.kind in "fc"


def holds_values(x: Any) -> bool:
    if isinstance(x, np.ndarray):
        return x.dtype == object and any(isinstance(entry, Value) for entry in x.flat)
    return any(map(holds_values, x)) if isinstance(x, list | tuple) else isinstance(x, Value)


def entry_by_entry(exact: Operation, result: Any, operands: tuple[Any, ...], *, is_rational: bool = False) -> Any:
    """Corrects, in place, the result that floats gave for an entrywise function, and returns it.

    A rational function takes fractions to fractions, which is quick.
    """
    if not is_inexact(result) or result.dtype not in (np.float64, np.complex128):
        return result
    if result.size > _MOST_COSTLY_ENTRIES and not (is_rational and _are_fractions(result, *operands)):
        return _where_it_looks_exact(exact, result, operands)
    entries = np.broadcast(*(_objects(x) for x in operands), result)
    corrected = [_entry(exact, arguments, rounded) for *arguments, rounded in entries]
    if not isinstance(result, np.ndarray):
        return corrected[0]
    result[...] = np.array([_stored(x) for x in corrected], result.dtype).reshape(result.shape)
    return result


def _where_it_looks_exact(exact: Operation, result: NDArray[Any], operands: tuple[Any, ...]) -> NDArray[Any]:
    """Corrects only those entries of a large result that would be believed. The others are data as they are."""
    if result.size <= _MOST_DOUBTED:
        chosen = _may_look_exact(result.real)
        columns = [np.broadcast_to(x if isinstance(x, np.ndarray) else _objects(x), result.shape) for x in operands]
        rows = list(zip(*(x[chosen].tolist() for x in (*columns, result)), strict=True))
        if len(distinct := set(rows)) <= _MOST_COSTLY_ENTRIES:
            corrected = {row: _entry(exact, list(row[:-1]), row[-1]) for row in distinct}
            result[chosen] = [_stored(corrected[row]) for row in rows]
        else:
            result[...] = doubted(result)
    return result


def _are_fractions(result: Any, *operands: Any) -> bool:
    entries = (entry for x in operands for entry in _objects(x).flat)
    return result.size <= MOST_ENTRIES and all(isinstance(x, REALS) and fraction_in(x) is not None for x in entries)


def _entry(exact: Operation, arguments: list[Any], rounded: Any) -> Any:
    try:
        found = exact(*arguments)
    except (ArithmeticError, ValueError):
        return rounded  # NumPy has an infinity or NaN where Python raises
    is_alike = isinstance(found, complex) <= isinstance(rounded, complex)
    return tagged(found) if is_alike else rounded


def _stored(number: Any) -> Any:
    """Returns the float for an array's entry. Data that cancel leave a true 0, as on a Hermitian matrix's diagonal."""
    if isinstance(number, complex):
        return complex(_stored(number.real), _stored(number.imag))
    is_cancelled = isinstance(number, Real) and isinstance(number.meant, Datum) and number.near == 0
    return 0.0 if is_cancelled else float(number)


def _objects(x: Any) -> NDArray[Any]:
    """Returns an array of Python's numbers, in which a tagged float keeps its tag."""
    entries = np.array(x, object)
    if isinstance(x, np.ndarray) and x.dtype in (np.float32, np.float16):
        entries.flat[:] = [tagged(entry) for entry in x.flat]
    return entries


def summed_exactly(function: Operation, result: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """Returns the result of a function that only adds and multiplies entries. Floats gave `result`."""
    if not is_inexact(result) or "out" in options or "dtype" in options:
        return result
    arrays = [np.asarray(x) for x in arguments if isinstance(x, np.ndarray | list | tuple)]
    if max((x.size for x in (result, *arrays)), default=0) > _MOST_COSTLY_ENTRIES:
        return doubted(result, whole_numbers=False)
    if all(is_whole(x) for x in arrays) and is_whole(result) and function is not np.mean:
        return result
    exact = function(*map(_tagged_entries, arguments), **options)
    return entry_by_entry(lambda x: x, result, (exact,))


def is_whole(x: Any) -> bool:
    """Returns whether an array or a number has only small whole entries, which floats add and multiply exactly."""
    x = np.asarray(x)
    return x.dtype.kind in "biu" or (is_inexact(x) and bool(np.all((x == x.round()) & (abs(x) < 1e6))))


def _tagged_entries(x: Any) -> Any:
    if not (isinstance(x, np.ndarray | list) or (isinstance(x, tuple) and is_inexact(np.asarray(x)))):
        return x
    entries = _objects(x)
    entries.flat[:] = [tagged(entry) for entry in entries.flat]
    return entries


def linear_algebra(exact: Callable[..., Value], result: Any, arguments: tuple[Any, ...]) -> Any:
    """Returns the result of a function of small matrices of fractions exactly, and that of any others as data."""
    arrays = [np.asarray(x) for x in arguments]
    is_small = all(x.dtype.kind in "iuf" and x.ndim <= 2 and x.size <= _MOST_COSTLY_ENTRIES for x in arrays)
    if is_small and all(looks_exact(float(entry)) for x in arrays for entry in x.flat):
        fractions = [entry.rational for entry in exact(*map(value, arrays)).ravel()]
        if None not in fractions:
            return entry_by_entry(lambda x: x, result, (np.array(fractions, object).reshape(np.shape(result)),))
    return doubted(result)


def doubted(result: Any, *, whole_numbers: bool = True, zeros: bool = False) -> Any:
    """Returns what a numerical method gave, with its floats as data, however short they came out.

    The zeros of an array, and its whole numbers, may be left exact, since they usually come from its structure.
    """
    if isinstance(result, float | complex | np.inexact):
        is_kept = not whole_numbers and isinstance(result, float) and result.is_integer()
        return result if is_kept else as_datum(result)
    if isinstance(result, dict) and type(result) is not dict:  # such as SciPy's OptimizeResult
        result.update({key: doubted(item, zeros=zeros) for key, item in result.items()})
    elif type(result) is tuple or hasattr(result, "_make"):
        return getattr(result, "_make", tuple)(doubted(item, zeros=zeros) for item in result)
    elif is_inexact(result) and result.dtype in (np.float64, np.complex128) and result.size <= _MOST_DOUBTED:
        moved = result.copy()
        for part in (moved.real, moved.imag) if moved.dtype.kind == "c" else (moved,):
            chosen = _may_look_exact(part) & ((part != 0) | zeros) & ((part != part.round()) | whole_numbers)
            part[chosen] = [unmistakable(x) for x in part[chosen].tolist()]
        return moved
    return result


def _may_look_exact(entries: NDArray[Any]) -> NDArray[np.bool_]:
    """Finds all the entries of a small array, and the short decimals of a large one, which is much quicker."""
    if entries.size <= _MOST_COSTLY_ENTRIES:
        return np.asarray(np.isfinite(entries))
    with np.errstate(all="ignore"):
        digits = entries / 10 ** np.floor(np.log10(abs(entries)) - 9)
        return np.asarray((entries == 0) | (abs(digits - digits.round()) < 1e-4))


def rounded(x: Any) -> Any:
    """Returns `x` with floats for its constant values, for a place that holds only floats."""
    if isinstance(x, list | tuple):
        return type(x)(map(rounded, x))
    if not (holds_values(x) and (constant := value(x)).is_constant()):
        return x
    real, imag = (np.reshape([_float(z) for z in part.ravel()], part.shape) for part in (constant.real, constant.imag))
    return (real + 1j * imag if imag.any() else real)[()]


def _float(constant: Value) -> float:
    fraction = constant.rational
    return unmistakable(float(constant)) if fraction is None else float(tagged(fraction))


def part(x: Any, name: str) -> Any:
    """Returns `x.real` or `x.imag`. NumPy takes an array of objects to be real, whatever it holds."""
    if not (isinstance(x, np.ndarray) and x.dtype == object):
        return getattr(x, name)
    if holds_values(x):
        return getattr(value(x), name)
    if all(isinstance(entry, NUMBERS) or hasattr(entry, name) for entry in x.flat):
        return np.frompyfunc(lambda entry: getattr(entry, name), 1, 1)(x)
    return getattr(value(x), name)


def evenly_spaced(result: Any, start: Any, step: Any) -> Any:
    """Corrects the result of `arange` or `linspace`."""
    if not (isinstance(start, NUMBERS) and is_inexact(result) and math.isfinite(abs(step))):
        return doubted(result, whole_numbers=False)
    return entry_by_entry(
        lambda k: tagged(start) + tagged(step) * k, result, (np.arange(result.size),), is_rational=True
    )
