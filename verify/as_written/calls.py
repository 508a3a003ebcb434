"""What a call in a claim means: an exact counterpart, the user's own code, or a library that gives data."""

import builtins
import itertools
import math
import operator
import types
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import partial, reduce
from typing import Any

import numpy as np

from verify.as_written import arrays, chance, doubts, elementary
from verify.as_written.operators import BINARY, IN_PLACE, RELATIONS
from verify.as_written.reach import CACHED, is_library, module_of
from verify.as_written.scalars import (
    NUMBERS,
    REALS,
    Operation,
    Real,
    as_datum,
    fraction_in,
    lifted,
    nearest,
    tagged,
    untagged,
)
from verify.as_written.session import Session, current, using
from verify.constants import RELATIVE_DOUBT
from verify.errors import ClaimError
from verify.functions import elimination, piecewise, statements
from verify.tracing.numpy_support import found_stand_in, stand_in_for
from verify.tracing.values import Value, value

# The floats from these are data. Other libraries, and most of NumPy, only move floats about.
_NUMERICAL = (
    "scipy",
    "numpy.linalg",
    "numpy.fft",
    "numpy.lib.scimath",
    "numpy.lib._scimath_impl",
    "numpy.polynomial",
    "statistics",
    "mpmath",
    "numba",
    "cmath",
    "math",
)
_ROUNDING = {
    *(np.var, np.std, np.average, np.median, np.cov, np.corrcoef, np.interp, np.trapezoid, np.convolve, np.sinc),
    *(np.polyval, np.polyfit, np.roots, np.logspace, np.geomspace, np.angle, np.cross, np.vander, np.i0),
    *(np.ptp, np.percentile, np.quantile, np.gradient, np.ediff1d, np.correlate, np.unwrap, np.linalg.matrix_power),
    *(np.nansum, np.nanprod, np.nancumsum, np.nanmean, np.nanvar, np.nanstd, np.nanmedian),
    *(np.poly, np.polyadd, np.polysub, np.polymul, np.polydiv, np.polyder, np.polyint),
}
_SUMS = {
    *(np.sum, np.mean, np.prod, np.cumsum, np.cumprod, np.trace, np.diff),
    *(np.dot, np.vdot, np.inner, np.outer, np.kron, np.tensordot, np.einsum, np.linalg.matrix_power),
}
_ORDERING = {
    *(np.max, np.min, np.amax, np.amin, np.nanmax, np.nanmin, np.argmax, np.argmin, np.sort, np.argsort, np.clip),
    *(np.unique, np.partition, np.searchsorted, np.array_equal, np.count_nonzero, np.nonzero, np.flatnonzero),
}
_METHODS = (  # each is a function too
    *("sum", "mean", "prod", "cumsum", "cumprod", "trace", "dot", "var", "std"),
    *("max", "min", "argmax", "argmin", "argsort", "clip", "nonzero", "round"),
)
_JOINING = (np.stack, np.vstack, np.hstack, np.column_stack, np.concatenate, np.block)
_ASKING_IF_COMPLEX = (np.iscomplex, np.isreal, np.iscomplexobj, np.isrealobj, np.angle, np.real_if_close)
_ENTRIES_AT = {np.array: 0, np.asarray: 0, np.fromiter: 0, np.full: 1}  # the argument after the entries is their type
_LINEAR_ALGEBRA: dict[str, Operation] = {
    "inv": elimination.inv,
    "det": elimination.det,
    "solve": elimination.solve,
}


def callee(function: Any) -> Any:
    """Returns what to call in place of `function`."""
    session = current.get()
    if session is None:
        return function
    if session.approve:
        session.approve(function)
    if isinstance(function, types.BuiltinFunctionType | types.FunctionType | type) and function in _COUNTERPARTS:
        return _COUNTERPARTS[function]
    if isinstance(function, partial):
        return lambda *rest, **options: callee(function.func)(*function.args, *rest, **function.keywords | options)
    if isinstance(function, CACHED):
        return partial(_call_cached, session, function)
    if isinstance(function, types.MethodType) and isinstance(function.__func__, CACHED):
        return partial(_call_cached, session, function.__func__, function.__self__)
    if isinstance(function, types.BuiltinMethodType) and isinstance(function.__self__, CACHED):
        session.caches.pop(function.__self__, None)  # it may be cache_clear
        return function
    if (
        isinstance(function, types.BuiltinMethodType)
        and type(items := function.__self__) is list
        and function.__name__ == "sort"
    ):
        items[:] = _comparable(items)
    if isinstance(function, np.ufunc):
        return partial(_call_ufunc, function)
    module = module_of(function)
    if module.partition(".")[0] == "verify":
        return partial(_call_verify, session, function)
    if module == "builtins":  # some, such as super and locals, look at their caller
        return partial(_call_library, session, function) if function in _HIGHER_ORDER else function
    if is_library(function):
        return partial(_call_library, session, function)
    session.include(function)
    return function


def _passed(argument: Any) -> Any:
    """Returns an argument for a library, which may call it, as `map` does with `math.log`."""
    is_function = isinstance(argument, types.BuiltinFunctionType | partial | CACHED | np.ufunc)
    return callee(argument) if is_function else argument


def _call_verify(session: Session, function: Any, /, *arguments: Any, **options: Any) -> Any:
    if function is statements.assume and session.open_branches:
        raise ClaimError("assume cannot be in a branch that the input chooses: write v.assume(not test or hypothesis)")
    if module_of(function).startswith("verify.eager"):
        return function(*arguments, **options)
    if module_of(function).startswith("verify.domains"):
        bounds = [untagged(x) if isinstance(x, float) else x for x in (*arguments, *options.values())]
        return function(*bounds[: len(arguments)], **dict(zip(options, bounds[len(arguments) :], strict=True)))
    return function(*(_passed(lifted(x)) for x in arguments), **{key: lifted(x) for key, x in options.items()})


def _call_cached(session: Session, function: Any, /, *arguments: Any, **options: Any) -> Any:
    """Calls a cached function with a cache apart, since its own holds what floats gave."""
    key = tuple((type(x), x) for x in (*arguments, *options, *options.values()))
    cache = session.caches.setdefault(function, {})
    try:
        if key in cache:
            return cache[key]
    except TypeError:  # a value has no hash
        return callee(function.__wrapped__)(*arguments, **options)
    cache[key] = callee(function.__wrapped__)(*arguments, **options)
    return cache[key]


def _call_library(session: Session, function: Any, /, *arguments: Any, **options: Any) -> Any:
    chance.refuse_draw(session, function, arguments, options)
    module, name = module_of(function), getattr(function, "__name__", "")
    owner = getattr(function, "__self__", None)
    if isinstance(owner, Decimal) and name in _OF_DECIMALS:
        return _OF_DECIMALS[name](tagged(owner))
    if module.startswith("scipy.special") and name in ("comb", "perm", "factorial") and not options:
        with suppress(ValueError, TypeError):  # other arguments are left to SciPy
            return _whole(getattr(math, name))(*arguments)
    if isinstance(function, np.poly1d) or (module.startswith(_NUMERICAL) and function is not np.linalg.matrix_power):
        return _call_numerical(session, function, arguments, options)
    if module.startswith("numpy"):
        return _call_numpy(function, arguments, options)
    if function is map and arguments:
        return map(callee(arguments[0]), *arguments[1:], **options)
    return function(*map(_passed, arguments), **{key: _passed(x) for key, x in options.items()})


def _call_numpy(function: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    if isinstance(owner, np.ndarray) and name in _METHODS:
        function, arguments = getattr(np, name), (owner, *arguments)
    if type(owner) is np.ndarray and name == "astype":
        return np.asarray(_for_type(owner, *arguments[:1], **options)).astype(*arguments, **options)
    if name == "sort" and isinstance(owner, np.ndarray) and arrays.has_formulas(owner):
        return np.copyto(owner, _call_numpy(np.sort, (owner, *arguments), options))
    if isinstance(owner, np.ndarray) and name == "fill" and arguments:
        return owner.fill(_for_type(arguments[0], owner.dtype))
    if function in (np.real, np.imag) and arguments:
        return arrays.part(np.asarray(arguments[0]) if isinstance(arguments[0], list | tuple) else arguments[0], name)
    if function in _ASKING_IF_COMPLEX and arrays.holds_values(arguments):  # NumPy takes any objects to be real
        arguments = (value(arguments[0]), *arguments[1:])
    if function in (np.all, np.any) and arrays.holds_values(arguments):  # NumPy would ask each for its truth
        arguments = (value(lifted(arguments[0])), *arguments[1:])
    if (k := _ENTRIES_AT.get(function, len(arguments))) < len(arguments):
        dtype = arguments[k + 1] if len(arguments) > k + 1 else options.get("dtype")
        entries = list(arguments[k]) if function is np.fromiter and len(arguments) == 2 else arguments[k]
        arguments = (*arguments[:k], _for_type(entries, dtype), *arguments[k + 1 :])
    if any(isinstance(x, Value) for x in arguments) or (function in _JOINING and arrays.holds_values(arguments)):
        return function(*map(lifted, arguments), **options)
    if function in (np.allclose, np.isclose, np.round, np.around) or name.startswith("assert_"):
        return arrays.without_formulas(function(*nearest(arguments), **options))
    result = function(*map(_passed, arguments), **options)
    if isinstance(owner, np.ufunc) and name == "at":
        arrays.without_formulas(arguments[0])
    if function in _ORDERING and "out" not in options:
        operands = (np.asarray(arguments[0]), *arguments[1:]) if arguments else ()
        if arrays.has_formulas(*operands):
            return arrays.ordered(partial(function, **options), result, operands)
    if function in _SUMS and not (function is np.linalg.matrix_power and arguments[-1] < 0):
        return arrays.summed_exactly(function, result, arguments, options)
    if function is np.arange and arrays.is_inexact(result):
        return _range(*arguments, **options)
    if function is np.linspace and len(arguments) >= 2 and isinstance(result, np.ndarray) and _are_real(arguments):
        gaps = len(result) - 1 if options.get("endpoint", all(arguments[3:4])) else len(result)
        return arrays.evenly_spaced(result, arguments[0], (tagged(arguments[1]) - arguments[0]) / max(gaps, 1))
    if function is np.logspace and _are_real(arguments) and len(arguments) <= 4 and set(options) <= {"num", "base"}:
        exponents = _call_numpy(np.linspace, arguments, {"num": options["num"]} if "num" in options else {})
        return BINARY[operator.pow](options.get("base", 10), exponents)
    if function is np.geomspace and _are_real(arguments) and len(arguments) >= 2 and set(options) <= {"num"}:
        shares = _call_numpy(np.linspace, (0, 1, *arguments[2:]), options)
        return BINARY[operator.mul](arguments[0], BINARY[operator.pow](tagged(arguments[1]) / arguments[0], shares))
    if function in _ROUNDING or isinstance(owner, np.ufunc):
        return _as_data(function, result, arguments, options)
    return result


def _range(start: Any = 0, stop: Any = None, step: Any = 1, dtype: Any = float) -> Any:
    """Returns what `np.arange` would if floats did not round, which may add an entry or drop one."""
    if stop is None:
        start, stop = 0, start
    count = max(math.ceil((tagged(stop) - start) / step), 0)
    return arrays.evenly_spaced((float(start) + float(step) * np.arange(count)).astype(dtype or float), start, step)


def _are_real(arguments: tuple[Any, ...]) -> bool:
    return all(isinstance(x, REALS) for x in arguments)


def _for_type(entries: Any, dtype: Any = None, **_: Any) -> Any:
    """Returns the entries for an array of the given type."""
    kind = "O" if dtype is None else np.dtype(dtype).kind
    if kind in "biu" and isinstance(entries, np.ndarray):
        return nearest(entries)
    return arrays.rounded(entries) if kind in "fc" else entries


def _call_numerical(session: Session, function: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """Calls a numerical method. It runs in floats, and so do the functions that it is given."""
    module, name = module_of(function), getattr(function, "__name__", "")
    if module == "math" and name in ("comb", "perm", "factorial", "gcd", "lcm", "isqrt"):
        return function(*arguments, **options)
    values = [x for x in arguments if isinstance(x, Value)]
    # Few of SciPy's functions would hand over to a value unasked.
    if values and (found_stand_in(function) or not all(x.is_constant() for x in values)):
        return stand_in_for(function)(*map(lifted, arguments), **options)
    arguments = tuple(map(_as_floats, arguments))
    generator = chance.global_generator(module)
    before = generator and chance.state_of(generator)
    with using(None):
        result = function(*map(nearest, arguments), **{key: nearest(x) for key, x in options.items()})
    if before and chance.state_of(generator) != before:
        if generator not in session.seeded:
            raise chance.drawn_from("a global generator")
        return arrays.doubted(result)
    if function is np.linalg.norm and len(arguments) == 1 and not options:
        entries = np.asarray(arguments[0]) * 1.0
        squares = arrays.summed_exactly(np.vdot, np.vdot(entries, entries), arguments * 2, {})
        return elementary.sqrt(squares.real)
    if module.startswith(("scipy.linalg._special_matrices", "scipy.sparse")):
        return result
    if module.startswith("scipy.integrate") and name in ("quad", "dblquad", "tplquad", "nquad"):
        return as_datum(result[0], abs(result[1])), *result[1:]
    exact = _LINEAR_ALGEBRA.get(name) if module.startswith("numpy.linalg") else None
    if exact and (found := arrays.linear_algebra(exact, result, arguments)) is not None:
        return found
    return _as_data(function, result, arguments, options)


def _as_floats(x: Any) -> Any:
    """Returns a constant value, or an array of objects such as NumPy makes with a fraction, in floats."""
    if isinstance(x, Value):
        return arrays.rounded(x)
    are_numbers = arrays.is_of_objects(x) and all(isinstance(entry, NUMBERS) for entry in x.flat)
    return np.array(arrays.rounded(x)) if are_numbers else x


def _as_data(function: Any, result: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """Returns a library's result as data, which are no better than what the library was given."""
    module, name = module_of(function), getattr(function, "__name__", "")
    has_effects = name in ("rvs", "random", "at") or any(key.startswith(("out", "overwrite")) for key in options)
    has_effects |= any(map(chance.is_generator, (*arguments, *options.values())))
    radii = 0 if has_effects else doubts.sensitivity(partial(function, **options), arguments, result)
    if ".linalg" in module and isinstance(result, np.ndarray) and arrays.is_inexact(result):
        radii = np.maximum(radii, RELATIVE_DOUBT * abs(result).max(initial=0))  # it is accurate only in norm
    may_underflow = isinstance(function, np.ufunc) or module.startswith(("scipy.stats", "scipy.special"))
    return arrays.doubted(result, zeros=may_underflow, radii=radii)


def _call_ufunc(function: np.ufunc, /, *arguments: Any, **options: Any) -> Any:
    name = function.__name__
    exact = _UFUNCS.get(name) if getattr(np, name, None) is function else _SPECIAL.get(name)
    if any(isinstance(x, Value) for x in arguments):
        return function(*map(lifted, arguments), **options)
    if function is np.matmul and not options:
        return BINARY[operator.matmul](*map(np.asarray, arguments))
    if name in _COMPARISONS and not options and len(arguments) == 2 and arrays.has_formulas(*arguments):
        return RELATIONS[_COMPARISONS[name]](*arguments)
    if name == "sign" and isinstance(arguments[0], Real):
        return tagged(bool(arguments[0] > 0) - bool(arguments[0] < 0))
    if name in ("floor", "ceil") and arrays.has_formulas(*arguments) and not options:
        return arrays.entry_by_entry(_MATH[name], function, function(*arguments), arguments)
    if name in _STEPS and arrays.is_inexact(arguments[0]) and np.ndim(arguments[0]):
        return function(nearest(arguments[0]), *arguments[1:], **options)
    if exact is None or options or len(arguments) != function.nin:
        result = function(*arguments, **options)
        if name in _UNROUNDED:
            return arrays.without_formulas(result) if function.nin == 2 else result
        if "out" not in options and len(arguments) == function.nin:
            return _as_data(function, result, arguments, options)
        if isinstance(result, np.ndarray):
            result[...] = arrays.doubted(result)
        return result
    if name in _ON_OBJECTS and any(map(arrays.is_of_objects, arguments)):
        return function(*arguments)
    if any(map(arrays.holds_values, arguments)):
        return function(*map(value, map(lifted, arguments)))
    arguments = tuple(tagged(x) if isinstance(x, Fraction) else _as_floats(x) for x in arguments)
    result = function(*arguments)
    if np.iscomplexobj(result):
        if name not in _ON_COMPLEX:
            return _as_data(function, result, arguments, options)
        exact = _ON_COMPLEX[name]
    return arrays.entry_by_entry(exact, function, result, arguments)


def _extreme(builtin: Operation, of_values: Operation) -> Operation:
    def extreme(*arguments: Any, **options: Any) -> Any:
        items = _comparable(arguments[0] if len(arguments) == 1 else arguments)
        are_scalars = all(isinstance(x, REALS) or (isinstance(x, Value) and not x.ndim) for x in items)
        if are_scalars and options.get("key") is None and any(isinstance(x, Value) for x in items):
            return reduce(of_values, map(lifted, items))
        return builtin(items, **{key: _passed(x) for key, x in options.items()}) if arguments else builtin()

    return extreme


def _comparable(items: Any) -> list[Any]:
    """Returns the items with tags on their reserved floats, whose own order means nothing."""
    return [tagged(x) if isinstance(x, float) and float.__abs__(x) in doubts.numbers() else x for x in items]


def _sorted(items: Any, /, **options: Any) -> list[Any]:
    return sorted(_comparable(items), **{key: _passed(x) for key, x in options.items()})


def _abs(x: Any) -> Any:
    is_inexact = type(x) in (np.ndarray, np.float64, np.complex128) and arrays.is_inexact(x)
    if type(x) is complex or (is_inexact and (np.iscomplexobj(x) or arrays.has_formulas(np.asarray(x)))):
        return _call_ufunc(np.absolute, x)
    return abs(x)


def _sum(terms: Any, /, start: Any = 0) -> Any:
    return reduce(BINARY[operator.add], iter(terms), start)


def _product(factors: Any, /, *, start: Any = 1) -> Any:
    return reduce(BINARY[operator.mul], iter(factors), start)


def _power(base: Any, exp: Any, mod: Any = None) -> Any:
    return BINARY[operator.pow](base, exp) if mod is None else pow(base, exp, mod)


def _fraction(numerator: Any = 0, denominator: Any = None) -> Any:
    """Returns `Fraction(numerator, denominator)`, which for a computed float is the fraction that it stands for."""
    if isinstance(numerator, float) and denominator is None:
        if (fraction := fraction_in(numerator)) is not None:
            return fraction
        if isinstance(lifted(numerator), Value):  # it is irrational, so no fraction can stand for it
            return tagged(numerator)
    return Fraction(nearest(numerator), denominator)


def _decimal(value: Any = "0", context: Any = None) -> Any:
    """Returns `Decimal(value)`, which for a float stands for the same number as the float does."""
    if not (isinstance(value, float) and math.isfinite(value)):
        return Decimal(value, context)
    decimal = Decimal(repr(float(value)))
    return decimal if fraction_in(value) == Fraction(decimal) else tagged(value)


def _on_tagged(builtin: Operation) -> Operation:
    """Returns the form of `int` or `round` that takes 1e23 and 2.675 for the decimals that they show."""
    return lambda *arguments, **options: builtin(
        *(tagged(x) if isinstance(x, float) else x for x in arguments), **options
    )


def _divmod(a: Any, b: Any) -> Any:
    if isinstance(a, (Value, *REALS)) and isinstance(b, (Value, *REALS)):
        return BINARY[operator.floordiv](a, b), BINARY[operator.mod](a, b)
    return divmod(a, b)


def _accumulate(iterable: Any, func: Any = None, **options: Any) -> Any:
    return itertools.accumulate(iterable, callee(func or operator.add), **options)


def _getattr(x: Any, name: str, *default: Any) -> Any:
    is_part = name in ("real", "imag") and isinstance(x, np.ndarray)
    return arrays.part(x, name) if is_part else getattr(x, name, *default)


def _complex(real: Any = 0, imag: Any = 0) -> Any:
    if isinstance(real, str):
        return complex(real)
    return BINARY[operator.add](real, BINARY[operator.mul](imag, 1j))


def _whole(function: Operation) -> Operation:
    """Returns the exact form of a function of SciPy's that gives a float for whole numbers."""

    def exact(*arguments: Any) -> Any:
        if not all(x >= 0 and x == int(x) for x in arguments):
            raise ValueError("the arguments are not natural numbers")
        return tagged(function(*map(int, arguments)))

    return exact


def _on_scalars(function: Operation) -> Operation:
    return lambda *arguments: function(*map(tagged, arguments))


_MATH = {
    function.__name__: exact for function, exact in elementary.COUNTERPARTS.items() if function.__module__ == "math"
}
_CMATH = {
    function.__name__: exact for function, exact in elementary.COUNTERPARTS.items() if function.__module__ == "cmath"
}
_ARITHMETIC = {
    "add": BINARY[operator.add],
    "subtract": BINARY[operator.sub],
    "multiply": BINARY[operator.mul],
    "divide": BINARY[operator.truediv],
    "power": BINARY[operator.pow],
    "float_power": BINARY[operator.pow],
    "square": lambda x: BINARY[operator.mul](x, x),
    "reciprocal": lambda x: BINARY[operator.truediv](1, x),
    "negative": _on_scalars(operator.neg),
}
_UFUNCS: dict[str, Operation] = {
    **_MATH,
    **{f"arc{name[1:]}": _MATH[name] for name in ("asin", "acos", "atan", "atan2", "asinh", "acosh", "atanh")},
    **_ARITHMETIC,
    "absolute": _on_scalars(abs),
    "maximum": _on_scalars(max),
    "minimum": _on_scalars(min),
    "floor_divide": BINARY[operator.floordiv],
    "remainder": BINARY[operator.mod],
    "deg2rad": _MATH["radians"],
    "rad2deg": _MATH["degrees"],
    "logaddexp": lambda a, b: elementary.log(elementary.exp(a) + elementary.exp(b)),
}
_ON_COMPLEX = _ARITHMETIC | _CMATH
_ON_OBJECTS = (*_ARITHMETIC, "absolute", "maximum", "minimum", "floor_divide", "remainder")
_COMPARISONS = {
    "less": operator.lt,
    "less_equal": operator.le,
    "equal": operator.eq,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "not_equal": operator.ne,
}
_STEPS = ("floor", "ceil", "trunc", "rint", "sign")
_UNROUNDED = ("sign", "rint", "trunc", "conjugate", "positive", "fmax", "fmin", "heaviside", "maximum", "minimum")
_SPECIAL: dict[str, Operation] = {
    **{name: _MATH[name] for name in ("erf", "erfc", "gamma", "expm1", "log1p")},
    "gammaln": _MATH["lgamma"],
    "ndtr": lambda x: elementary.erfc(-tagged(x) / elementary.sqrt(2)) / 2,
    "expit": lambda x: 1 / (1 + elementary.exp(-x)),
    "binom": _whole(math.comb),
}
_OF_DECIMALS = {"sqrt": elementary.sqrt, "exp": elementary.exp, "ln": elementary.log, "log10": _MATH["log10"]}
_HIGHER_ORDER = (map, filter, input)
_COUNTERPARTS: dict[Any, Operation] = {
    **elementary.COUNTERPARTS,
    **BINARY,
    **IN_PLACE,
    **RELATIONS,
    math.prod: _product,
    builtins.abs: _abs,
    builtins.sorted: _sorted,
    builtins.sum: _sum,
    builtins.pow: _power,
    builtins.min: _extreme(min, piecewise.minimum),
    builtins.max: _extreme(max, piecewise.maximum),
    builtins.float: elementary.to_float,
    np.float64: lambda x=0.0: elementary.to_float(x) if np.ndim(x) == 0 else np.float64(x),
    builtins.complex: _complex,
    builtins.int: _on_tagged(int),
    builtins.round: _on_tagged(round),
    builtins.divmod: _divmod,
    builtins.getattr: _getattr,
    itertools.accumulate: _accumulate,
    Fraction: _fraction,
    Decimal: _decimal,
}
