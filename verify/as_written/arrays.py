"""NumPy's arithmetic on constant arrays, done exactly.

An array of floats stays one, so all of NumPy goes on working. Each entry of a small one is computed exactly and then
stored as a float that stands for that number, and is taken for no other.
"""

import math
import operator
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.as_written import doubts
from verify.as_written.doubts import MOST_DOUBTED
from verify.as_written.scalars import (
    NUMBERS,
    REALS,
    Operation,
    Real,
    as_datum,
    fraction_in,
    from_value,
    lifted,
    looks_exact,
    nearest,
    tagged,
)
from verify.constants import SHORT_DIGITS, Datum, is_short
from verify.errors import ClaimError
from verify.tracing.values import Value, value

# Larger arrays belong to a numerical method. They are left to floats, and their entries are data.
MOST_ENTRIES = 1024
_MOST_COSTLY_ENTRIES = 64  # where an entry needs a formula, or a whole row of products
_MOST_IN_PRODUCTS = 256  # of a matrix that repeats a few exact numbers
_OF_TWO_ARRAYS = (operator.matmul, np.dot, np.vdot, np.inner, np.outer, np.kron, np.tensordot)


def is_inexact(x: Any) -> bool:
    return isinstance(x, np.ndarray | np.generic) and x.dtype.kind in "fc"


def is_of_objects(x: Any) -> bool:
    return isinstance(x, np.ndarray) and x.dtype == object


def holds_values(x: Any) -> bool:
    if isinstance(x, np.ndarray):
        return x.dtype == object and any(isinstance(entry, Value) for entry in x.flat)
    return any(map(holds_values, x)) if isinstance(x, list | tuple) else isinstance(x, Value)


def entry_by_entry(
    exact: Operation, in_floats: Operation, result: Any, operands: tuple[Any, ...], *, is_rational: bool = False
) -> Any:
    """Corrects, in place, the result that floats gave for an entrywise function, and returns it.

    A rational function takes fractions to fractions, which is quick.
    """
    if has_wrapped(in_floats, result, operands):
        return np.frompyfunc(exact, len(operands), 1)(*map(_objects, operands))
    if not is_inexact(result) or result.dtype not in (np.float64, np.complex128):
        return result
    is_quick = result.size <= _MOST_COSTLY_ENTRIES or _are_few_and_exact(result, *operands)
    if not (is_quick or (is_rational and _are_fractions(result, *operands))):
        if (unmoved := nearest(operands)) is not operands:
            with np.errstate(all="ignore"):
                result[...] = in_floats(*unmoved)
        radii = doubts.sensitivity(in_floats, operands, result)
        _correct_what_looks_exact(exact, result, operands, is_rational)
        doubts.note_entries(result, radii)
        return result
    entries = np.broadcast(*(_objects(x) for x in operands), result)
    corrected = [_entry(exact, arguments, rounded) for *arguments, rounded in entries]
    if not isinstance(result, np.ndarray):
        return _scalar(corrected[0])
    result[...] = np.array([_stored(x) for x in corrected], result.dtype).reshape(result.shape)
    return result


def _scalar(number: Any) -> Any:
    """An exact 0 stays NumPy's, by which one may divide."""
    return np.float64(0) if isinstance(number, Real) and fraction_in(number) == 0 else number


def _same(x: Any) -> Any:
    return x


def has_wrapped(function: Operation, result: Any, operands: tuple[Any, ...]) -> bool:
    """Returns whether NumPy's whole numbers overflowed on the way to this result. Floats show how large it is."""
    if not (isinstance(result, np.ndarray | np.generic) and result.dtype.kind == "i" and result.size):
        return False
    operands = tuple(x if isinstance(x, str) else np.asarray(x, float) for x in operands)
    with np.errstate(all="ignore"):
        return not np.max(abs(function(*operands))) < 2.0 ** (8 * result.itemsize - 1)


def _correct_what_looks_exact(
    exact: Operation, result: NDArray[Any], operands: tuple[Any, ...], is_rational: bool
) -> None:
    """Corrects only those entries of a large result that would be believed. The others are data as they are."""
    if result.size <= MOST_DOUBTED:
        chosen = _look_exact(result.real) | doubts.are_reserved(result)
        if not chosen.any():
            return
        columns = [np.broadcast_to(x if isinstance(x, np.ndarray) else _objects(x), result.shape) for x in operands]
        are_few = np.unique(result[chosen]).size <= MOST_ENTRIES
        rows = list(zip(*(x[chosen].tolist() for x in (*columns, result)), strict=True)) if are_few else []
        if are_few and len(distinct := set(rows)) <= MOST_ENTRIES:
            corrected = {row: _entry(exact, list(row[:-1]), row[-1]) for row in distinct}
            result[chosen] = [_stored(corrected[row]) for row in rows]
        else:
            may_underflow = not is_rational and np.all([x != 0 for x in columns], axis=0)
            result[...] = doubted(result, zeros=may_underflow)


def _are_few_and_exact(result: Any, *operands: Any) -> bool:
    """Returns whether the operands of a middling result repeat a few exact numbers, as a quantum gate does."""
    if result.size > MOST_ENTRIES:
        return False
    arrays = [np.asarray(x) for x in operands]
    if any(x.dtype.kind not in "biufc" or x.size > MOST_ENTRIES for x in arrays):
        return False
    sizes = [np.unique(abs(part * 1.0)).tolist() for x in arrays for part in (x.real, x.imag)]
    return all(len(each) <= 2 * _MOST_COSTLY_ENTRIES and all(map(looks_exact, each)) for each in sizes)


def has_formulas(*operands: Any) -> bool:
    """Returns whether some array of floats, of at most a middling size, has a reserved float."""
    arrays = [x for x in operands if type(x) is np.ndarray and is_inexact(x) and x.size <= MOST_ENTRIES]
    return any(doubts.are_reserved(x).any() for x in arrays)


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
    """Returns the float for an array's entry. Imaginary data that cancel leave a true 0, as on a diagonal."""
    if not isinstance(number, complex):
        return float(number)
    imag: Any = number.imag
    is_cancelled = isinstance(imag, Real) and isinstance(imag.meant, Datum) and imag.near == 0
    return complex(float(number.real), 0.0 if is_cancelled else float(imag))


def _objects(x: Any) -> NDArray[Any]:
    """Returns an array of Python's numbers, in which a tagged float keeps its tag."""
    entries = np.array(x, object)
    if isinstance(x, np.ndarray) and x.dtype in (np.float32, np.float16):
        entries.flat[:] = [tagged(entry) for entry in x.flat]
    return entries


def summed_exactly(function: Operation, result: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """Returns the result of a function that only adds and multiplies entries. Floats gave `result`."""
    if "out" in options:
        return without_formulas(result)
    # The arguments after the arrays are axes and the like.
    count = len(arguments) if function is np.einsum else 2 if function in _OF_TWO_ARRAYS else 1
    operands, rest = arguments[:count], arguments[count:]
    options = {name: x for name, x in options.items() if name != "dtype"}

    def applied(*operands: Any) -> Any:
        return function(*operands, *rest, **options)

    if has_wrapped(applied, result, operands):
        return applied(*(x if isinstance(x, str) else _objects(x) for x in operands))
    if not is_inexact(result):
        return result
    arrays = [np.asarray(x) for x in operands if not isinstance(x, str)]
    if all(map(is_whole, (*arrays, result))) and function is not np.mean:
        return result
    is_small = all(x.size <= _MOST_COSTLY_ENTRIES for x in (result, *arrays))
    is_quick = function in (np.sum, np.mean, np.trace) and arrays and _are_fractions(arrays[0], *arrays)
    if not (is_small or is_quick) and has_formulas(*arrays) and _are_few_and_exact(result, *arrays):
        is_quick = function in (np.kron, np.outer) or max(x.size for x in arrays) <= _MOST_IN_PRODUCTS
    if "where" in options or not (is_small or is_quick):
        return doubted(result, radii=doubts.sensitivity(applied, operands, result))
    return _replaced(result, applied(*map(_tagged_entries, operands)))


def _replaced(result: Any, exact: Any) -> Any:
    """Puts exact entries in place of those that floats gave, and returns the result."""
    if result.dtype not in (np.float64, np.complex128):
        return result
    entries = [_entry(_same, [x], rounded) for x, rounded in np.broadcast(_objects(exact), result)]
    if not isinstance(result, np.ndarray):
        return _scalar(entries[0])
    result[...] = np.array([_stored(x) for x in entries], result.dtype).reshape(result.shape)
    return result


def ordered(function: Operation, result: Any, operands: tuple[Any, ...]) -> Any:
    """Returns the result of a function that compares entries. The order of reserved floats means nothing."""
    if not any(map(np.iscomplexobj, operands)):
        with suppress(ClaimError, TypeError):  # two formulas may be too close to tell apart
            exact = function(*(_tagged_entries(x) if is_inexact(x) else x for x in operands))
            return _replaced(result, exact) if is_inexact(result) else exact
    return doubted(function(*nearest(operands)))


def is_whole(x: Any) -> bool:
    """Returns whether an array or a number has only small whole entries, which floats add and multiply exactly."""
    x = np.asarray(x)
    return x.dtype.kind in "biu" or (is_inexact(x) and bool(np.all((x == x.round()) & (abs(x) < 1e6))))


def _tagged_entries(x: Any) -> Any:
    if isinstance(x, str):
        return x
    entries = _objects(x)
    entries.flat[:] = [tagged(entry) for entry in entries.flat]
    return entries


def linear_algebra(exact: Callable[..., Value], result: Any, arguments: tuple[Any, ...]) -> Any:
    """Returns the exact result of a function of small matrices of fractions, and None for any others."""
    arrays = [np.asarray(x) for x in arguments]
    is_small = all(x.dtype.kind in "iuf" and x.ndim <= 2 and x.size <= _MOST_COSTLY_ENTRIES for x in arrays)
    if is_small and all(looks_exact(float(entry)) for x in arrays for entry in x.flat):
        fractions = [entry.rational for entry in exact(*(value(lifted(x)) for x in arrays)).ravel()]
        if None not in fractions:
            return _replaced(result, np.array(fractions, object).reshape(np.shape(result)))
    return None


def doubted(result: Any, *, zeros: Any = False, radii: Any = 0) -> Any:
    """Returns what a numerical method gave, with its floats as data, however short they came out.

    An array's zeros usually come from its structure, and stay exact except where `zeros` is true. `radii` is a doubt
    that is known, for all entries or for each.
    """
    if isinstance(result, float | complex | np.inexact):
        return as_datum(result, float(radii))
    if isinstance(result, dict) and type(result) is not dict:  # such as SciPy's OptimizeResult
        result.update({key: doubted(item, zeros=zeros) for key, item in result.items()})
    elif type(result) is tuple or hasattr(result, "_make"):
        return getattr(result, "_make", tuple)(doubted(item, zeros=zeros) for item in result)
    elif is_inexact(result) and result.dtype in (np.float64, np.complex128) and result.size <= MOST_DOUBTED:
        moved = result.copy()
        for part in (moved.real, moved.imag) if moved.dtype.kind == "c" else (moved,):
            chosen = _look_exact(part) & ((part != 0) | zeros)
            before = part[chosen]
            part[chosen] = after = np.where(before == 0, math.ulp(0), np.nextafter(before, 0))
            doubts.originals().update(zip(abs(after).tolist(), abs(before).tolist(), strict=True))
        doubts.note_entries(moved, radii)
        return moved
    return result


def without_formulas(result: Any) -> Any:
    """Makes data, in place, of the reserved floats in a result that was computed from them and not followed."""
    if isinstance(result, np.ndarray) and is_inexact(result):
        entries = np.asarray(result)
        if (chosen := doubts.are_reserved(entries)).any():
            entries[chosen] = doubted(entries[chosen])
        return result
    return doubted(result) if is_inexact(result) and doubts.are_reserved(np.asarray(result)) else result


@cache
def _to_whole() -> NDArray[Any]:
    """Returns, by a float's binary exponent, a power of ten that makes it whole if it is a short decimal."""
    exponents = (*range(1025), *range(-1074, 0))
    return np.array([float(f"1e{SHORT_DIGITS - 1 - math.floor((k - 1) * math.log10(2))}") for k in exponents])


def _look_exact(entries: NDArray[Any]) -> NDArray[np.bool_]:
    """Finds the entries that would be taken for exact numbers. In a large array it finds only the short decimals."""
    if entries.size <= _MOST_COSTLY_ENTRIES:
        return np.array([looks_exact(x) for x in entries.ravel().tolist()], bool).reshape(entries.shape)
    with np.errstate(all="ignore"):
        digits = entries * _to_whole()[np.frexp(entries)[1]]
        unsure = ~(abs(digits - np.rint(digits)) > 1e-4) & (entries != 0) & np.isfinite(entries)
    found = np.asarray(entries == 0)
    if unsure.any():
        distinct, where = np.unique(entries[unsure], return_inverse=True)
        found[unsure] = np.array([is_short(x) for x in distinct.tolist()], bool)[where]
    return found | doubts.are_reserved(entries)  # type: ignore[no-any-return]


def rounded(x: Any) -> Any:
    """Returns `x` for a place that holds only floats, which must not round its numbers to other exact ones."""
    if isinstance(x, list | tuple):
        return [rounded(item) for item in x]
    if is_of_objects(x):
        return rounded(x.tolist())
    if isinstance(x, int | Fraction | Decimal):
        return tagged(x)
    if not (isinstance(x, Value) and x.is_constant()):
        return x
    if not x.is_complex:
        return np.reshape([float(from_value(entry)) for entry in x.ravel()], x.shape)[()]
    real, imag = rounded(x.real), rounded(x.imag)
    return real + 1j * imag if imag.any() else real


def part(x: Any, name: str) -> Any:
    """Returns `x.real` or `x.imag`. NumPy takes an array of objects to be real, whatever it holds."""
    if not is_of_objects(x):
        return getattr(x, name)
    if holds_values(x):
        return getattr(value(lifted(x)), name)
    if all(isinstance(entry, NUMBERS) or hasattr(entry, name) for entry in x.flat):
        return np.frompyfunc(lambda entry: getattr(entry, name), 1, 1)(x)
    return getattr(value(x), name)


def evenly_spaced(result: Any, start: Any, step: Any) -> Any:
    """Corrects the result of `arange` or `linspace`."""
    if not (isinstance(start, NUMBERS) and is_inexact(result) and math.isfinite(abs(step))):
        return result if is_whole(result) else doubted(result)
    if all(isinstance(x, REALS) and fraction_in(x) == round(x) for x in (start, step)):
        return result
    counts = np.arange(result.size)
    return entry_by_entry(lambda k: tagged(start) + tagged(step) * k, _same, result, (counts,), is_rational=True)
