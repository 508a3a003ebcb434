"""What a call in a claim means: an exact counterpart, the user's own code, or a library that gives data."""

import builtins
import math
import operator
import types
from contextlib import suppress
from fractions import Fraction
from functools import partial, reduce
from typing import Any

import numpy as np

from verify.as_written import arrays, chance, elementary
from verify.as_written.operators import BINARY, IN_PLACE, RELATIONS
from verify.as_written.reach import CACHED, is_library, module_of
from verify.as_written.scalars import REALS, Operation, fraction_in, lifted, nearest, tagged
from verify.as_written.session import Session, current, using
from verify.errors import ClaimError
from verify.functions import elimination, piecewise, statements
from verify.tracing.numpy_support import found_stand_in, stand_in_for
from verify.tracing.values import Value

# The floats from these are data. Other libraries, and most of NumPy, only move floats about.
_NUMERICAL = (
    "scipy",
    "numpy.linalg",
    "numpy.fft",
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
}
_SUMS = {
    *(np.sum, np.mean, np.prod, np.cumsum, np.cumprod, np.trace, np.diff),
    *(np.dot, np.vdot, np.inner, np.outer, np.kron, np.tensordot, np.einsum, np.linalg.matrix_power),
}
_LINEAR_ALGEBRA: dict[Any, Operation] = {
    np.linalg.inv: elimination.inv,
    np.linalg.det: elimination.det,
    np.linalg.solve: elimination.solve,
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
    if module_of(function).startswith(("verify.functions.eager", "verify.domains")):
        return function(*arguments, **options)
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
    if isinstance(owner, np.ndarray) and name in (
        "sum",
        "mean",
        "prod",
        "cumsum",
        "cumprod",
        "trace",
        "dot",
        "var",
        "std",
    ):
        function, arguments = getattr(np, name), (owner, *arguments)
    if isinstance(owner, np.ndarray) and owner.dtype == object and name == "astype":
        return np.asarray(_for_type(owner, *arguments[:1], **options)).astype(*arguments, **options)
    if module.startswith("scipy.special") and name in ("comb", "perm", "factorial") and not options:
        with suppress(ValueError, TypeError):  # other arguments are left to SciPy
            return _whole(getattr(math, name))(*arguments)
    if module.startswith(_NUMERICAL) and function is not np.linalg.matrix_power:
        return _call_numerical(session, function, arguments, options)
    if function is map and arguments:
        return map(callee(arguments[0]), *arguments[1:], **options)
    if not module.startswith("numpy"):
        return function(*map(_passed, arguments), **{key: _passed(x) for key, x in options.items()})
    if function in (np.real, np.imag) and arguments:
        return arrays.part(np.asarray(arguments[0]) if isinstance(arguments[0], list | tuple) else arguments[0], name)
    if function in (np.array, np.asarray) and arguments:
        dtype = arguments[1] if len(arguments) > 1 else options.get("dtype")
        arguments = (_for_type(arguments[0], dtype), *arguments[1:])
    if any(isinstance(x, Value) for x in arguments):
        return function(*map(lifted, arguments), **options)
    result = function(*map(_passed, arguments), **options)
    if function in _SUMS:
        is_inverse = function is np.linalg.matrix_power and arguments[-1] < 0
        return arrays.doubted(result) if is_inverse else arrays.summed_exactly(function, result, arguments, options)
    if function is np.arange and len(arguments) == 3:
        return arrays.evenly_spaced(result, arguments[0], arguments[2])
    if function is np.linspace and len(arguments) >= 2 and isinstance(result, np.ndarray) and _are_real(arguments):
        gaps = len(result) - 1 if options.get("endpoint", all(arguments[3:4])) else len(result)
        return arrays.evenly_spaced(result, arguments[0], (tagged(arguments[1]) - arguments[0]) / max(gaps, 1))
    return arrays.doubted(result) if function in _ROUNDING or isinstance(owner, np.ufunc) else result


def _are_real(arguments: tuple[Any, ...]) -> bool:
    return all(isinstance(x, REALS) for x in arguments)


def _for_type(entries: Any, dtype: Any = None, **_: Any) -> Any:
    """Returns the entries for an array of the given type. Floats must not round them to other exact numbers."""
    if dtype is None or np.dtype(dtype).kind not in "fc":
        return entries
    if isinstance(entries, list | tuple):
        return [_for_type(entry, dtype) for entry in entries]
    if isinstance(entries, np.ndarray) and entries.dtype == object:
        return _for_type(entries.tolist(), dtype)
    return tagged(entries) if isinstance(entries, Fraction | int) else arrays.rounded(entries)


def _call_numerical(session: Session, function: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    """Calls a numerical method. It runs in floats, and so do the functions that it is given."""
    if module_of(function) == "math" and function.__name__ in ("comb", "perm", "factorial", "gcd", "lcm", "isqrt"):
        return function(*arguments, **options)
    if values := [x for x in arguments if isinstance(x, Value)]:
        # Few of SciPy's functions would hand over to a value unasked.
        if found_stand_in(function) or not all(x.is_constant() for x in values):
            return stand_in_for(function)(*map(lifted, arguments), **options)
        arguments = tuple(_in_floats(x) if isinstance(x, Value) else x for x in arguments)
    generator = chance.numpy_generator() if module_of(function).startswith("scipy") else None
    before = generator and generator not in session.seeded and chance.state_of(generator)
    with using(None):
        result = function(*map(nearest, arguments), **{key: nearest(x) for key, x in options.items()})
    if before and chance.state_of(generator) != before:
        raise chance.drawn_from("NumPy's global generator")
    if function is np.linalg.norm and len(arguments) == 1 and not options:
        squares = arrays.summed_exactly(np.vdot, np.vdot(*arguments * 2) * 1.0, arguments * 2, {})
        return elementary.sqrt(squares.real)
    if function in (np.linalg.inv, np.linalg.det, np.linalg.solve):
        return arrays.linear_algebra(_LINEAR_ALGEBRA[function], result, arguments)
    if module_of(function).startswith(("scipy.linalg._special_matrices", "scipy.sparse")):
        return result
    return arrays.doubted(result, zeros=module_of(function).startswith(("scipy.stats", "scipy.special")))


def _in_floats(x: Value) -> Any:
    return np.array(x, complex if x.is_complex else float)[()]


def _call_ufunc(function: np.ufunc, /, *arguments: Any, **options: Any) -> Any:
    name = function.__name__
    exact = _UFUNCS.get(name) if getattr(np, name, None) is function else _SPECIAL.get(name)
    if any(isinstance(x, Value) for x in arguments):
        return function(*map(lifted, arguments), **options)
    if function is np.matmul and not options:
        return BINARY[operator.matmul](*map(np.asarray, arguments))
    if exact is not None and not options and any(isinstance(x, Fraction) for x in arguments):
        arguments = tuple(tagged(x) if isinstance(x, Fraction) else x for x in arguments)
    if name in _UNROUNDED and (exact is None or options):
        return function(*arguments, **options)
    result = function(*arguments, **options)
    if exact is None or options or len(arguments) != function.nin:
        return result if "out" in options else arrays.doubted(result, zeros=True)
    if np.iscomplexobj(result) and name not in _ON_COMPLEX:
        return arrays.doubted(result)
    return arrays.entry_by_entry(_ON_COMPLEX[name] if np.iscomplexobj(result) else exact, result, arguments)


def _extreme(builtin: Operation, of_values: Operation) -> Operation:
    def extreme(*arguments: Any, **options: Any) -> Any:
        items = list(arguments[0]) if len(arguments) == 1 else arguments
        are_scalars = all(isinstance(x, REALS) or (isinstance(x, Value) and not x.ndim) for x in items)
        if are_scalars and options.get("key") is None and any(isinstance(x, Value) for x in items):
            return reduce(of_values, map(lifted, items))
        return builtin(items, **{key: _passed(x) for key, x in options.items()}) if arguments else builtin()

    return extreme


def _sum(terms: Any, /, start: Any = 0) -> Any:
    return reduce(BINARY[operator.add], iter(terms), start)


def _product(factors: Any, /, *, start: Any = 1) -> Any:
    return reduce(BINARY[operator.mul], iter(factors), start)


def _power(base: Any, exp: Any, mod: Any = None) -> Any:
    return BINARY[operator.pow](base, exp) if mod is None else pow(base, exp, mod)


def _fraction(numerator: Any = 0, denominator: Any = None) -> Any:
    """Returns `Fraction(numerator, denominator)`, which for a computed float is the fraction that it stands for."""
    fraction = fraction_in(numerator) if isinstance(numerator, float) and denominator is None else None
    return Fraction(numerator, denominator) if fraction is None else fraction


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
_UNROUNDED = ("sign", "rint", "trunc", "conjugate", "positive", "fmax", "fmin", "heaviside", "maximum", "minimum")
_SPECIAL: dict[str, Operation] = {
    **{name: _MATH[name] for name in ("erf", "erfc", "gamma", "expm1", "log1p")},
    "gammaln": _MATH["lgamma"],
    "ndtr": lambda x: elementary.erfc(-tagged(x) / elementary.sqrt(2)) / 2,
    "expit": lambda x: 1 / (1 + elementary.exp(-x)),
    "binom": _whole(math.comb),
}
_HIGHER_ORDER = (map, filter, sorted, input)
_COUNTERPARTS: dict[Any, Operation] = {
    **elementary.COUNTERPARTS,
    **BINARY,
    **IN_PLACE,
    **RELATIONS,
    math.prod: _product,
    builtins.sum: _sum,
    builtins.pow: _power,
    builtins.min: _extreme(min, piecewise.minimum),
    builtins.max: _extreme(max, piecewise.maximum),
    builtins.float: elementary.to_float,
    np.float64: lambda x=0.0: elementary.to_float(x) if np.ndim(x) == 0 else np.float64(x),
    builtins.complex: _complex,
    Fraction: _fraction,
}
