"""Floats and complex numbers that remember the exact numbers behind them, and their arithmetic."""

import math
import operator
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from verify.as_written import doubts
from verify.as_written.session import current, using
from verify.constants import RELATIVE_DOUBT, Datum, TaggedFloat, datum, fraction_of, meaning
from verify.errors import ClaimError
from verify.functions.elementary import exp
from verify.functions.trigonometric import pi
from verify.programs.analysis import vanishes
from verify.tracing.values import Value, value

Operation = Callable[..., Any]
REALS = (int, float, Fraction, np.integer, np.floating)
NUMBERS = (*REALS, complex, np.complexfloating)

_MOST_BITS = 20_000  # a longer fraction is kept as a formula
_MOST_STEPS = 2_000  # a longer formula is a numerical method, and its result a datum
_MANY_STEPS = 500  # and so is a fraction that has grown long in so many steps
_ACCURACY = 1e-14  # a float that may be worse than this, and a rounding for each step, is computed from its formula
_NAMED: dict[float, Callable[[], Value]] = {
    math.pi: lambda: pi,
    math.tau: lambda: 2 * pi,
    math.e: lambda: exp(1),
}


def looks_exact(number: float) -> bool:
    """Returns whether a plain float is taken for an exact number."""
    size = abs(number)
    return math.isfinite(size) and (size in _NAMED or size in doubts.numbers() or fraction_of(size) is not None)


def unmistakable(number: float) -> float:
    """Returns the float, or else its neighbour, so that the result is not taken for an exact number."""
    if not looks_exact(number):
        return number
    return math.nextafter(number, 0 if number else math.copysign(1, number))


class Real(TaggedFloat):
    """A float that stands for a fraction, a constant value or a datum.

    `near` is within `error` of that number. NumPy sees only the underlying float. That is `near` if it shows the
    number, as 0.5 does, and otherwise one that is reserved for the number, or else one that is taken for a datum.
    """

    meant: Fraction | Value | Datum
    near: float
    error: float
    steps: int

    def __new__(
        cls, meant: Fraction | Value | Datum, near: float, error: float, steps: int = 0, shown: float | None = None
    ) -> "Real":
        self = float.__new__(cls, _shown(meant, near, error, steps) if shown is None else shown)
        self.meant, self.near, self.error, self.steps = meant, near, error, steps
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Real, (self.meant, self.near, self.error, self.steps)

    def __getattr__(self, name: str) -> Any:
        """It stands in for NumPy's floats too, which have methods such as `clip`, and for fractions."""
        if name.startswith("_"):
            raise AttributeError(name)
        if name in ("numerator", "denominator"):
            return getattr(self.meant, name)
        return getattr(np.float64(self), name)

    def __hash__(self) -> int:
        return hash(self.near)

    def __repr__(self) -> str:
        return repr(self.near)

    def __format__(self, specification: str) -> str:
        return format(self.near, specification)

    def __bool__(self) -> bool:
        return bool(compare(operator.ne, self, 0))

    def __neg__(self) -> "Real":
        meant: Any = Datum(-self.near, self.error) if isinstance(self.meant, Datum) else -self.meant
        return Real(meant, -self.near, self.error, self.steps, -float(self))

    def __pos__(self) -> "Real":
        return self

    def __abs__(self) -> "Real":
        if isinstance(self.meant, Value) and abs(self.near) <= 4 * self.error:
            return Real(abs(self.meant), abs(self.near), self.error, self.steps)
        is_negative = self.meant < 0 if isinstance(self.meant, Fraction) else math.copysign(1, self.near) < 0
        return -self if is_negative else self

    def __floor__(self) -> int:
        if isinstance(self.meant, Datum):
            return math.floor(self.near)
        if isinstance(self.meant, Value) and abs(self.near - round(self.near)) > 4 * self.error:
            return math.floor(self.near)
        return math.floor(self.meant)

    def __ceil__(self) -> int:
        return -math.floor(-self)

    def __int__(self) -> int:
        return math.floor(self) if self.near >= 0 else math.ceil(self)

    __trunc__ = __int__

    def __round__(self, digits: Any = None) -> Any:
        if digits is not None:
            unit = Fraction(10) ** -operator.index(digits)
            return from_fraction(round(arithmetic(operator.truediv, self, unit)) * unit)
        if isinstance(self.meant, Value) and abs(self.near % 1 - 0.5) <= 4 * self.error:
            return round(self.meant)
        return round(self.meant if isinstance(self.meant, Fraction) else self.near)

    def is_integer(self) -> bool:
        return bool(self == round(self))

    def limit_denominator(self, max_denominator: int = 10**6) -> Fraction:
        """It stands in for the `Fraction` of an irrational number too."""
        return Fraction(self.near).limit_denominator(max_denominator)

    def conjugate(self) -> "Real":
        return self

    conj = item = conjugate

    @property
    def real(self) -> "Real":
        return self


class Complex(complex):
    """A complex number whose parts remember what they stand for."""

    parts: tuple[Any, Any]

    def __new__(cls, real: Any, imag: Any) -> "Complex":
        parts = tagged(real), tagged(imag)
        self = super().__new__(cls, float(parts[0]), float(parts[1]))
        self.parts = parts
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Complex, self.parts

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(np.complex128(self), name)

    @property
    def real(self) -> Any:
        return self.parts[0]

    @property
    def imag(self) -> Any:
        return self.parts[1]

    def conjugate(self) -> "Complex":
        return Complex(self.real, -self.imag)

    conj = conjugate

    def __neg__(self) -> "Complex":
        return Complex(-self.real, -self.imag)

    def __abs__(self) -> Any:
        return arithmetic(operator.pow, self.real * self.real + self.imag * self.imag, Fraction(1, 2))


# Making them


def _shown(meant: Fraction | Value | Datum, near: float, error: float, steps: int) -> float:
    """Returns the float that NumPy sees for a number, and notes in the session what it stands for."""
    if isinstance(meant, Datum):
        shown = unmistakable(near)
        doubts.note(shown, error)
        if shown != near:
            doubts.originals()[abs(shown)] = abs(near)
        return shown
    if not math.isfinite(near) or (isinstance(meant, Fraction) and _is_meaning_of(meant, near)):
        return near
    plain = unmistakable(near)
    if plain != near and isinstance(meant, Fraction):
        plain = math.nextafter(near, math.inf if meant > near else -math.inf)  # so that comparisons come out right
    if (session := current.get()) is None:
        return plain
    known = session.doubts
    formula = meant.as_integer_ratio() if isinstance(meant, Fraction) else _fingerprint(meant)
    if formula not in known.reserved:
        size = doubts.free_float(near, hash((near, error, steps)), looks_exact)
        if size is None or math.isinf(size):
            return plain
        known.reserved[formula] = shown = math.copysign(size, plain)
        known.numbers[size], known.originals[size] = Real(meant, near, error, steps, shown), abs(plain)
    return known.reserved[formula]


def _fingerprint(constant: Value) -> int | None:
    vanishes(node := constant.node())  # this works it out
    return node.fingerprint


def from_fraction(fraction: Fraction, steps: int = 0) -> Real:
    try:
        near = fraction.numerator / fraction.denominator
    except OverflowError:
        near = math.inf if fraction > 0 else -math.inf
    return Real(fraction, near, math.ulp(near), steps)


def from_value(constant: Value) -> Real:
    """Returns the float for a real constant, which is computed in ball arithmetic."""
    if (fraction := constant.rational) is not None:
        return from_fraction(fraction)
    session = current.get()
    shown = session and session.doubts.reserved.get(_fingerprint(constant))
    near = tagged(shown).near if shown and tagged(shown).error <= math.ulp(shown) else float(constant)
    return Real(constant, near, math.ulp(near), 1)


def as_datum(number: Any, radius: float = 0) -> Any:
    """Returns a real or complex float that came from elsewhere as a datum, however short it is.

    It has the usual doubt, or `radius` if that is more.
    """
    if isinstance(number, complex | np.complexfloating):
        return Complex(as_datum(number.real, radius), as_datum(number.imag, radius))
    if isinstance(number, Real) or not math.isfinite(number):
        return number
    meant = meaning(number)
    found = meant if isinstance(meant, Datum) else datum(float(number))
    found = Datum(found.centre, max(found.radius, radius))
    return Real(found, *found)


def tagged(number: Any) -> Any:
    """Returns a number as a `Real` or a `Complex`. An infinity or NaN stays as it is."""
    if type(number) is int:
        return _tagged(number)
    if type(number) is Real or type(number) is Complex:
        return number
    if type(number) is float and not _is_noted(number):
        return _tagged(number)
    if isinstance(number, complex | np.complexfloating):
        return Complex(number.real, number.imag)
    if isinstance(number, float) and (known := doubts.numbers().get(abs(number))) is not None:
        return known if float(known) == number else -known
    if isinstance(number, float) and _is_noted(number) and not looks_exact(number):
        original = math.copysign(doubts.originals().get(abs(number), number), number)
        radius = max(datum(number).radius, doubts.table().get(abs(number), 0))
        return Real(Datum(original, radius), original, radius)
    # Equal decimals may differ in their digits, and so in their meaning.
    return _tagged.__wrapped__(number) if isinstance(number, Decimal) else _tagged(number)


def _is_noted(number: float) -> bool:
    session = current.get()
    return session is not None and (abs(number) in session.doubts.radii or abs(number) in session.doubts.originals)


@lru_cache(4096, typed=True)
def _tagged(number: Any) -> Any:
    if isinstance(number, float) and abs(number) in _NAMED:
        constant = _NAMED[abs(number)]()
        return Real(constant if number > 0 else -constant, float(number), math.ulp(number), 1, float(number))
    meant = meaning(number)
    if isinstance(meant, Datum):
        return Real(meant, *meant)
    with using(None):  # it outlives the session, and so must not have a reserved float
        return from_fraction(meant) if isinstance(meant, Fraction) else meant


def _is_meaning_of(fraction: Fraction, near: float) -> bool:
    return abs(fraction.numerator) + fraction.denominator < 10_000 or fraction_of(near) == fraction


def lifted(x: Any) -> Any:
    """Returns what verify's own functions should get for `x`: its floats with their formulas, or with their doubts."""
    if isinstance(x, Value | int):
        return x
    if isinstance(x, float):
        number = tagged(x) if _is_known(x) else x
        return number.meant if isinstance(number, Real) and isinstance(number.meant, Value) else number
    if type(x) is np.ndarray and x.dtype in (np.float64, np.complex128, object):
        return _lifted_entries(x)
    if hasattr(x, "_mpf_") and type(x).__name__ in ("mpf", "Float"):  # mpmath and SymPy round too
        return as_datum(x)
    if isinstance(x, complex) and (isinstance(x, Complex) or _is_known(x.real) or _is_known(x.imag)):
        real, imag = lifted(x.real), lifted(x.imag)
        return value(real) + 1j * value(imag) if isinstance(real, Value) or isinstance(imag, Value) else tagged(x)
    if type(x) is list or type(x) is tuple:
        items = [lifted(item) for item in x]
        return x if all(map(operator.is_, items, x)) else type(x)(items)
    return x


def _is_known(number: float) -> bool:
    """Returns whether more is known about a plain float than it shows."""
    size = float.__abs__(number)
    return size in _NAMED or size in doubts.numbers() or size in doubts.table()


def _lifted_entries(entries: Any) -> Any:
    """Returns an array with its formulas, and with tags on those entries that have more than the usual doubt."""
    if entries.dtype == object:
        items = lifted(before := entries.ravel().tolist())
        return entries if items is before else np.fromiter(items, object).reshape(entries.shape)
    usual = RELATIVE_DOUBT * abs(entries[np.isfinite(entries)]).max(initial=0)
    chosen = np.maximum(doubts.noted(entries.real), doubts.noted(entries.imag)) > usual
    chosen |= doubts.are_reserved(entries) | np.isin(abs(entries), list(_NAMED))
    if not chosen.any():
        return entries

    def part(number: float) -> Any:
        if looks_exact(number) or not math.isfinite(number):
            return lifted(number)
        return as_datum(number, max(usual, doubts.table().get(abs(number), 0)))

    def array(parts: Any) -> Value:
        distinct, places = np.unique(parts, return_inverse=True)
        return value([part(number) for number in distinct.tolist()])[places.ravel()].reshape(parts.shape)

    return array(entries.real) + 1j * array(entries.imag) if np.iscomplexobj(entries) else array(entries)


def untagged(x: Any) -> Any:
    """Returns a size or a bound as a report can record it: as a fraction, or as a float that does not mislead."""
    if isinstance(x, Value) and not x.ndim and not x.is_complex:
        x = from_value(x)
    if not isinstance(x, float) or not isinstance(x := tagged(x), Real):
        return x
    shown = fraction_of(x.near) if math.isfinite(x.near) else None
    if isinstance(x.meant, Fraction):
        return x.near if x.meant == shown else x.meant
    is_shown = isinstance(x.meant, Value) and shown is not None and compare(operator.eq, x, shown) is True
    return x.near if is_shown or abs(x.near) in _NAMED else unmistakable(x.near)


def nearest(number: Any) -> Any:
    """Returns the plain number that Python would have had, or a list or an array of them."""
    if (
        type(number) is np.ndarray
        and number.dtype in (np.float64, np.complex128)
        and number.size <= doubts.MOST_DOUBTED
    ):
        return doubts.unmoved(number)
    if type(number) is list or type(number) is tuple:
        items = [nearest(item) for item in number]
        return number if all(map(operator.is_, items, number)) else type(number)(items)
    if isinstance(number, Complex):
        return complex(nearest(number.real), nearest(number.imag))
    if isinstance(number, float) and (isinstance(number, Real) or abs(number) in doubts.numbers()):
        return tagged(number).near
    return number


# Arithmetic


def computed(in_floats: Operation, in_values: Operation, numbers: Sequence[Any]) -> Any:
    """Returns a real function of real numbers. Floats give its size, and values its exact meaning."""
    operands = [tagged(number) for number in numbers]
    if set(map(type, operands)) != {Real}:  # there is an infinity or NaN
        result = in_floats(*map(nearest, operands))
        return result if result == 0 else as_datum(result)
    near, error = _estimate(in_floats, operands)
    if Datum in [type(x.meant) for x in operands]:
        return _uncertain(near if math.isfinite(near) else in_floats(*map(nearest, operands)), error)
    steps = 1 + sum(x.steps for x in operands)
    is_accurate = math.isfinite(near) and error <= (_ACCURACY + steps * sys.float_info.epsilon) * abs(near)
    if steps > _MOST_STEPS and is_accurate:
        return _uncertain(near, error)
    constant = in_values(*(value(lifted(x)) for x in operands))
    if is_accurate:
        return Real(constant, near, error, steps)
    result = from_value(constant)
    if math.isnan(result.near):
        in_floats(*map(nearest, operands))  # Python's own error says best what is undefined
    if steps > _MOST_STEPS and result.near == 0:  # an iteration has reached the end of the floats
        return _uncertain(0.0, sys.float_info.min)
    result.steps = steps
    return result


def _estimate(function: Operation, operands: Sequence[Real]) -> tuple[float, float]:
    """Returns the result in floats, and about how far the operands' errors move it. It raises where Python would."""
    point = [x.near for x in operands]
    try:
        near = float(function(*point))
    except (OverflowError, ValueError, ZeroDivisionError):
        if all(isinstance(x.meant, Fraction) and x.meant == x.near for x in operands):
            with suppress(OverflowError):
                function(*point)
        return math.nan, math.inf  # it may be rounding that left the function's domain
    moves = [0.0]
    for k, x in enumerate(operands):
        for moved in (x.near - x.error, x.near + x.error):
            point[k] = moved
            try:
                moves.append(abs(float(function(*point)) - near))
            except (ArithmeticError, ValueError, TypeError):
                continue
        point[k] = x.near
    # The largest move, and not their sum, since the errors of a converging iteration do not add up.
    return near, max(moves) + math.ulp(near)


def _uncertain(near: float, error: float) -> Any:
    if not math.isfinite(near):
        return near
    radius = min(max(error, RELATIVE_DOUBT * abs(near)), sys.float_info.max)
    return Real(Datum(near := float(near), radius), near, radius)


def on_datum(operation: Operation, a: Any, b: Any) -> Any:
    """Returns + - * or / of two real numbers of which one is a datum. It is the quick way through a long loop."""
    x, y = a if type(a) is Real else tagged(a), b if type(b) is Real else tagged(b)
    if type(x) is Real and type(y) is Real and (p := x.near) and abs(q := y.near) > 4 * y.error:
        near = operation(p, q)
        farthest = operation(p + x.error, q), operation(p, q - math.copysign(y.error, q))
        if math.isfinite(near):
            return _uncertain(near, max(abs(farthest[0] - near), abs(farthest[1] - near)) + math.ulp(near))
    return arithmetic(operation, a, b)


def arithmetic(operation: Operation, a: Any, b: Any) -> Any:
    """Returns the exact result of + - * / // % or ** on two numbers."""
    if not (isinstance(a, REALS) and isinstance(b, REALS)):
        return _complex_arithmetic(operation, tagged(a), tagged(b))
    p, q = fraction_in(a), fraction_in(b)
    divides = operation in (operator.truediv, operator.floordiv, operator.mod)
    if (q == 0 and divides) or (p == 0 and operation is operator.pow and q is not None and q < 0):
        return operation(nearest(a), nearest(b))  # Python raises, and NumPy's floats give an infinity
    if p is not None and q is not None and (result := _in_fractions(operation, p, q)) is not None:
        stays_fraction = isinstance(a, Fraction) or isinstance(b, Fraction)
        if stays_fraction and not (isinstance(a, float) or isinstance(b, float)) and _is_rational(operation, q):
            return result
        if result == 0 and (isinstance(a, np.floating) or isinstance(b, np.floating)):
            return np.float64(0)  # one may divide by NumPy's zero
        exact = from_fraction(Fraction(result), 1 + max(getattr(a, "steps", 0), getattr(b, "steps", 0)))
        # A loop such as `while total + term != total` ends only because floats round.
        is_iterated = exact.steps > _MOST_STEPS or (exact.steps > _MANY_STEPS and _bits(result) > _MOST_BITS // 4)
        return _uncertain(exact.near, exact.error) if is_iterated and math.isfinite(exact.near) else exact
    if _is_plainly_zero(operation, a, b):
        return tagged(0)
    if operation is operator.pow:
        return _power(a, b)
    if operation in (operator.floordiv, operator.mod):
        if not (math.isfinite(a) and math.isfinite(b)):
            return operation(nearest(a), nearest(b))
        whole = tagged(math.floor(arithmetic(operator.truediv, a, b)))
        return whole if operation is operator.floordiv else a - whole * b
    return computed(operation, operation, (a, b))


def _is_plainly_zero(operation: Operation, a: Any, b: Any) -> bool:
    """Returns whether an exact 0 is multiplied by a finite number, or divided by one that is certainly not 0."""
    if operation not in (operator.mul, operator.truediv):
        return False
    x, y = tagged(a), tagged(b)
    if not (isinstance(x, Real) and isinstance(y, Real) and math.isfinite(x.near + y.near)):
        return False
    if operation is operator.truediv:
        return fraction_in(x) == 0 and abs(y.near) > 4 * y.error
    return 0 in (fraction_in(x), fraction_in(y))


def fraction_in(number: Any) -> Fraction | None:
    """Returns the fraction that a real number stands for, if it stands for one."""
    meant = number if type(number) is Fraction else getattr(tagged(number), "meant", None)
    return meant if type(meant) is Fraction else None


def _is_rational(operation: Operation, second: Fraction) -> bool:
    return operation is not operator.pow or second.denominator == 1


def _bits(fraction: Fraction) -> int:
    return fraction.numerator.bit_length() + fraction.denominator.bit_length()


def _in_fractions(operation: Operation, p: Fraction, q: Fraction) -> Any:
    """Returns the result if it is a fraction of a reasonable length, and otherwise None."""
    if operation is not operator.pow:
        return operation(p, q) if min(_bits(p), _bits(q)) + _bits(p) // 2 + _bits(q) // 2 < _MOST_BITS else None
    if q.denominator != 1:
        root = _root(p, q.denominator)
        return None if root is None else _in_fractions(operation, root, Fraction(q.numerator))
    return p**q.numerator if abs(p) in (0, 1) or _bits(p) * abs(q) < _MOST_BITS else None


def _root(p: Fraction, degree: int) -> Fraction | None:
    if p < 0 or degree > 64 or _bits(p) > 1000:
        return None
    top, bottom = (math.isqrt(k) if degree == 2 else round(k ** (1 / degree)) for k in p.as_integer_ratio())
    return Fraction(top, bottom) if Fraction(top, bottom) ** degree == p else None


def _power(a: Any, b: Any) -> Any:
    exponent = fraction_in(b)
    is_whole = exponent is not None and exponent.denominator == 1
    if not is_whole and compare(operator.lt, a, 0) is True:
        return as_datum(nearest(a) ** nearest(b))  # Python's is complex, and NumPy's is NaN
    return computed(operator.pow, operator.pow, (a, b))


def _complex_arithmetic(operation: Operation, z: Any, w: Any) -> Any:
    a, b, c, d = map(tagged, (z.real, z.imag, w.real, w.imag))
    if operation in (operator.add, operator.sub):
        return Complex(operation(a, c), operation(b, d))
    if operation is operator.mul:
        return Complex(a * c - b * d, a * d + b * c)
    if operation is operator.truediv and w != 0:
        if fraction_in(d) == 0:
            return Complex(a / c, b / c)
        return z * Complex(c, -d) / (c * c + d * d)
    count = fraction_in(c)
    if operation is operator.pow and fraction_in(d) == 0 and count is not None and count.denominator == 1:
        if count <= 0:
            return Complex(1, 0) if count == 0 else 1 / z**-count
        half = z ** (count // 2)
        for part in half.parts:  # its steps are shared, and must not count again with each squaring
            if isinstance(part, Real):
                part.steps = min(
                    part.steps, getattr(a, "steps", 0) + getattr(b, "steps", 0) + 8 * int(count).bit_length()
                )
        return half * half * z if count % 2 else half * half
    return as_datum(operation(nearest(z), nearest(w)))


def compare(relation: Operation, a: Any, b: Any) -> Any:
    """Compares two real numbers exactly. If floats cannot tell, the comparison of their formulas is returned."""
    x, y = tagged(a), tagged(b)
    if not (isinstance(x, Real) and isinstance(y, Real)):  # beside an infinity, all finite numbers are alike
        return relation(*(0.0 if isinstance(z, Real) else z for z in (x, y)))
    if type(x.meant) is Fraction and type(y.meant) is Fraction:
        return relation(x.meant, y.meant)
    if isinstance(x.meant, Datum) or isinstance(y.meant, Datum) or abs(x.near - y.near) > 4 * (x.error + y.error):
        return relation(x.near, y.near)
    if x.meant is y.meant:
        return relation(0, 0)
    comparison = relation(value(x.meant), value(y.meant))
    try:
        return bool(comparison)
    except ClaimError:
        return comparison  # `v.where` and `v.assume` can still take it, and an `if` raises again


# Their operators, for code that is not rewritten, such as the built-in sum.


def _operator(operation: Operation, exact: Operation, others: Any, is_reflected: bool = False) -> Operation:
    def method(self: Any, other: Any) -> Any:
        operands = (other, self) if is_reflected else (self, other)
        if isinstance(other, Value):
            return operation(*(value(lifted(x)) for x in operands))
        if not isinstance(other, others):
            return NotImplemented
        return exact(operation, *operands) if current.get() else operation(*map(nearest, operands))

    return method


for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow"):
    for _class in (Real, Complex):
        setattr(_class, f"__{_name}__", _operator(getattr(operator, _name), arithmetic, NUMBERS))
        setattr(_class, f"__r{_name}__", _operator(getattr(operator, _name), arithmetic, NUMBERS, is_reflected=True))
for _name in ("lt", "le", "gt", "ge", "eq", "ne"):
    setattr(Real, f"__{_name}__", _operator(getattr(operator, _name), compare, REALS))
