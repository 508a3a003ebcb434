"""Arrays of real or complex expressions, which behave as NumPy's do, and the comparisons between them."""

import itertools
import math
import operator
import sys
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property, reduce
from typing import Any, Literal, NamedTuple, NoReturn, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.constants import TaggedFloat
from verify.errors import ClaimError
from verify.primitives.exponential import EXP, LOG, POWER, SQRT
from verify.primitives.field import ADD
from verify.primitives.leaves import ONE, ZERO
from verify.primitives.piecewise import EQUAL, FLOOR, LESS, MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Node, Primitive, rational
from verify.primitives.structure import EITHER, EPSILON
from verify.primitives.trigonometric import COS, SIN
from verify.programs.analysis import varies
from verify.tracing import arithmetic, arrangement
from verify.tracing.arithmetic import Axis
from verify.tracing.graph import Kind, Term, lowered
from verify.tracing.literals import literal
from verify.tracing.nodes import flat
from verify.tracing.numpy_support import refusal, stand_in_for
from verify.tracing.requirements import requiring_zero
from verify.tracing.trace import remark_on_call

Like: TypeAlias = Any  # a Value, a number, a NumPy array, or nested lists of those

_FLOOR_NOISE = 64  # rounding errors
_CONNECTIVES = {"and": (MINIMUM, MAXIMUM), "or": (MAXIMUM, MINIMUM)}  # on truths, and on gaps


def _reflected(method: Callable[["Value", Like], "Value"]) -> Callable[["Value", Like], "Value"]:
    return lambda self, other: method(_operand(other), self)


class Value:
    """A number, vector or matrix inside a claim. It records what is done to it, and computes nothing.

    A claim's inputs are values, and `verify.array` makes one from numbers. A value has NumPy's operators, indexing
    and broadcasting, and its usual methods. It never changes: as with Python's numbers, ``S += X`` binds S to a new
    value. One that depends on the input has no truth and no float, so it cannot steer an ``if`` statement.

    Examples
    --------
    >>> A = v.array([[1, 2], [3, 4]])
    >>> (A @ A.T).diagonal()
    value([5.0, 25.0])
    >>> float(A.sum(axis=0).max())
    6.0
    """

    _op_priority = __pandas_priority__ = 10_000  # SymPy and pandas then leave a product or a sum to the value

    def __init__(self, term: Term) -> None:
        self.term = term

    # Shape

    @property
    def shape(self) -> tuple[int, ...]:
        """The length of each axis."""
        return self.term.shape

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self.term.shape)

    @property
    def size(self) -> int:
        """The number of entries."""
        return math.prod(self.term.shape)

    def rearranged(self, function: Callable[[Any], Any]) -> "Value":
        """Applies a function of NumPy arrays that only moves their entries."""
        return Value(arrangement.rearranged(self.term, function))

    def entries(self) -> NDArray[Any]:
        """Returns a NumPy array that holds each entry as a value of its own."""
        scalars = (Value(arrangement.taken(self.term, position)) for position in np.arange(self.size))
        return np.fromiter(scalars, object).reshape(self.shape)

    def __len__(self) -> int:
        if not self.ndim:
            raise ClaimError("this value is a scalar, so it has no length and no entries")
        return self.shape[0]

    def __iter__(self) -> Iterator["Value"]:
        return iter([self[k] for k in range(len(self))])

    def __getitem__(self, index: Any) -> "Value":
        items = index if isinstance(index, tuple) else (index,)
        if any(isinstance(item, Value) for item in items):
            index = tuple(item.as_index() if isinstance(item, Value) else item for item in items)
        return self.rearranged(lambda entries: entries[index])

    def __setitem__(self, index: Any, item: Like) -> NoReturn:
        raise ClaimError("a value cannot be changed in place: build it from a list with v.array")

    def reshape(self, *shape: Any) -> "Value":
        """Returns the same entries in another shape."""
        return self.rearranged(lambda entries: entries.reshape(*shape))

    def transpose(self, *axes: Any) -> "Value":
        """Returns the array with its axes reversed, or in the given order."""
        return self.rearranged(lambda entries: entries.transpose(*axes))

    def swapaxes(self, axis1: int, axis2: int) -> "Value":
        """Returns the array with two axes exchanged."""
        return self.rearranged(lambda entries: entries.swapaxes(axis1, axis2))

    def diagonal(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> "Value":
        """Returns the diagonal, or the one that lies `offset` places above it."""
        if (offset, axis1, axis2) == (0, 0, 1) and (diagonal := arithmetic.diagonal_of_product(self.term)):
            return Value(diagonal)
        return self.rearranged(lambda entries: entries.diagonal(offset, axis1, axis2))

    def ravel(self) -> "Value":
        """Returns the entries as a vector, row by row."""
        return self.reshape(-1)

    flatten = ravel

    def copy(self) -> "Value":
        """Returns the value itself, since it never changes."""
        return self

    def __deepcopy__(self, memo: Any) -> "Value":
        return self

    @property
    def T(self) -> "Value":  # noqa: N802
        """The transpose."""
        return self.transpose()

    @property
    def H(self) -> "Value":  # noqa: N802
        """The conjugate transpose, or that of each matrix in a stack."""
        return self.conj().swapaxes(-1, -2) if self.ndim > 1 else self.conj()

    # Complex numbers

    @property
    def is_complex(self) -> bool:
        """Whether some entry has an imaginary part that is not plainly 0."""
        return self.term.kind is Kind.COMPLEX and lowered(self.term).im is not None

    @property
    def real(self) -> "Value":
        """The real parts."""
        return Value(arithmetic.real_part(self.term))

    @property
    def imag(self) -> "Value":
        """The imaginary parts."""
        return Value(arithmetic.imaginary_part(self.term))

    def conj(self) -> "Value":
        """Returns the complex conjugates."""
        return Value(arithmetic.conjugate(self.term))

    conjugate = conj

    def as_real(self, use: str, advice: str = "take .real or abs") -> "Value":
        """Returns the value for a use that only real numbers have. It is refused wherever it is not real."""
        if not self.is_complex:
            return self.real
        complaint = f"{use} needs a real number, but this one is complex: {advice}"
        return Value(requiring_zero(self.real.term, self.imag.nodes(), complaint))

    # Arithmetic

    def __add__(self, other: Like) -> "Value":
        return Value(arithmetic.add(self.term, _operand(other).term))

    def __sub__(self, other: Like) -> "Value":
        return Value(arithmetic.subtract(self.term, _operand(other).term))

    def __neg__(self) -> "Value":
        return Value(arithmetic.negate(self.term))

    def __pos__(self) -> "Value":
        return self

    def __mul__(self, other: Like) -> "Value":
        return Value(arithmetic.multiply(self.term, _operand(other).term))

    def __truediv__(self, other: Like) -> "Value":
        return Value(arithmetic.divide(self.term, _operand(other).term))

    def __floordiv__(self, other: Like) -> "Value":
        return floor_of(self / other)

    def __mod__(self, other: Like) -> "Value":
        multiple: Value = self // other * other
        return self - multiple

    def __matmul__(self, other: Like) -> "Value":
        return Value(arithmetic.matmul(self.term, _operand(other).term))

    def __pow__(self, exponent: Like) -> "Value":
        exponent = _operand(exponent)
        known = exponent.rational
        if known == 0:
            return self * 0 + 1
        if known is not None and known.denominator == 1:
            return repeated(operator.mul, self if known > 0 else 1 / self, abs(known.numerator))
        if known is not None and known.denominator == 2:
            root: Value = entrywise(SQRT, self.as_real("a fractional power"))
            return root.__pow__(known.numerator)
        if exponent.is_complex:  # the base has to be positive, so that no branch of the logarithm is chosen
            product = exponent * entrywise(LOG, self.as_real("a complex power"))
            return entrywise(EXP, product.real) * complex_of(entrywise(COS, product.imag), entrywise(SIN, product.imag))
        if exponent.ndim and all(rational(node) is not None for node in exponent.real.nodes()):
            arithmetic.common_shape(self.term, exponent.term)
            return value(np.power(self.entries(), exponent.entries()))
        return entrywise(POWER, self.as_real("a fractional power"), exponent.as_real("an exponent"))

    def __rpow__(self, base: Like) -> "Value":
        caller = sys._getframe(1)
        if caller.f_code is Fraction.__pow__.__code__:  # up to Python 3.12 it hands over the fraction as a float
            base = caller.f_locals[caller.f_code.co_varnames[0]]
        return _operand(base).__pow__(self)

    __radd__, __rsub__, __rmul__ = _reflected(__add__), _reflected(__sub__), _reflected(__mul__)
    __rtruediv__, __rmatmul__ = _reflected(__truediv__), _reflected(__matmul__)
    __rfloordiv__, __rmod__ = _reflected(__floordiv__), _reflected(__mod__)

    def dot(self, other: Like) -> "Value":
        """Returns what `numpy.dot` would."""
        other = value(other)
        if 0 in (self.ndim, other.ndim):
            return self.__mul__(other)
        return self @ other if other.ndim <= 2 else value(np.dot(self.entries(), other.entries()))

    def abs_squared(self) -> "Value":
        """Returns the squared modulus of each entry, with no root taken."""
        return Value(arithmetic.squared_modulus(self.term))

    def __abs__(self) -> "Value":
        if self.ndim == 2 and self.shape[0] == self.shape[1] > 1:
            remark_on_call(
                "abs acted on each entry of a square matrix; the operator modulus is v.absm", sys._getframe(1)
            )
        return Value(arithmetic.modulus(self.term))

    def sum(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        """Returns the sum of all entries, or the sums along `axis`."""
        return Value(arithmetic.reduction(ADD, self.term, axis, keepdims, ZERO, max(self.term.kind, Kind.REAL)))

    def mean(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        """Returns the mean of all entries, or the means along `axis`."""
        total = self.sum(axis, keepdims=keepdims)
        return total / (self.size // max(total.size, 1))

    def prod(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        """Returns the product of all entries, or the products along `axis`."""
        if not self.ndim:
            return self * 1
        axes = np.lib.array_utils.normalize_axis_tuple(range(self.ndim) if axis is None else axis, self.ndim)
        rest = [n for k, n in enumerate(self.shape) if k not in axes]
        factors = self.rearranged(lambda entries: np.moveaxis(entries, axes, range(len(axes))))
        factors = factors.reshape(math.prod(self.shape[k] for k in axes), *rest)
        result: Value = reduce(operator.mul, factors, value(np.ones(rest, int)))
        return result.reshape([1 if k in axes else n for k, n in enumerate(self.shape)]) if keepdims else result

    def cumsum(self, axis: int | None = None) -> "Value":
        """Returns the running sums along `axis`, or of all entries."""
        return self._running(operator.add, axis)

    def cumprod(self, axis: int | None = None) -> "Value":
        """Returns the running products along `axis`, or of all entries."""
        return self._running(operator.mul, axis)

    def _running(self, combine: Callable[["Value", "Value"], "Value"], axis: int | None) -> "Value":
        if axis is None or not self.ndim:
            return self.ravel()._running(combine, 0)
        along = self.swapaxes(0, axis) * 1  # a condition becomes a number
        return value(list(itertools.accumulate(along, combine))).reshape(along.shape).swapaxes(0, axis)

    def trace(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> "Value":
        """Returns the sum of the diagonal."""
        return self.diagonal(offset, axis1, axis2).sum(-1)

    def max(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        """Returns the largest of all entries, or the largest along `axis`."""
        real = self.as_real("max").term
        return Value(arithmetic.reduction(MAXIMUM, real, axis, keepdims, None, real.kind))

    def min(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        """Returns the smallest of all entries, or the smallest along `axis`."""
        real = self.as_real("min").term
        return Value(arithmetic.reduction(MINIMUM, real, axis, keepdims, None, real.kind))

    # Comparisons

    def __le__(self, other: Like) -> "Comparison":
        return Comparison(self, "<=", value(other))

    def __ge__(self, other: Like) -> "Comparison":
        return Comparison(self, ">=", value(other))

    def __lt__(self, other: Like) -> "Comparison":
        return Comparison(self, "<", value(other))

    def __gt__(self, other: Like) -> "Comparison":
        return Comparison(self, ">", value(other))

    def __eq__(self, other: Like) -> "Comparison":  # type: ignore[override]
        other = value(other)
        if self.is_complex or other.is_complex:
            return Comparison(abs(self - other), "==", value(0))
        return Comparison(self, "==", other)

    def __ne__(self, other: Like) -> "Condition":  # type: ignore[override]
        return ~(self == value(other))

    def __and__(self, other: Like) -> "Condition":
        return _logical("&", self).joined("and", _logical("&", other))

    def __or__(self, other: Like) -> "Condition":
        return _logical("|", self).joined("or", _logical("|", other))

    def __invert__(self) -> "Condition":
        return ~_logical("~", self)

    def all(self, axis: Axis = None) -> "Condition":
        """Returns whether every entry is true, or every one along `axis`."""
        return condition(self).folded("and", axis)

    def any(self, axis: Axis = None) -> "Condition":
        """Returns whether some entry is true, or some one along `axis`."""
        return condition(self).folded("or", axis)

    __rand__, __ror__ = __and__, __or__
    __hash__ = None  # type: ignore[assignment]

    # Lowering

    def nodes(self) -> list[Node]:
        """Returns the scalar nodes of the real parts, row by row."""
        return list(flat(lowered(self.term).re))

    def node(self) -> Node:
        """Returns the scalar node of a single real number."""
        [node] = self.nodes()
        return node

    @property
    def rational(self) -> Fraction | None:
        """The number, if this is a scalar that is known to be a fraction."""
        return None if self.ndim or self.is_complex else rational(self.node())

    def is_constant(self) -> bool:
        """Returns whether it is the same for every input."""
        return not any(varies(node) for part in lowered(self.term) if part is not None for node in flat(part))

    # Meeting Python and NumPy

    def evaluate(self, arithmetic: str = "auto", digits: int = 30) -> Any:
        """Returns the number or array that this value stands for, as `verify.evaluate` does."""
        from verify.backends.evaluation import as_complex, numbers

        if not self.is_constant():
            raise ClaimError(
                "this value depends on the input, so math and NumPy's arrays of floats cannot take it:"
                " use v.exp, v.log, v.array and the like"
            )
        found = numbers(self.nodes() + (self.imag.nodes() if self.is_complex else []), arithmetic, digits)
        if self.is_complex:
            found = list(map(as_complex, found[: self.size], found[self.size :]))
        return np.array(found).reshape(self.shape) if self.ndim else found[0]

    def _to_float_precision(self) -> Any:
        found = self.evaluate(digits=17)
        if balls := [x for x in np.ravel(found) if hasattr(x, "rad")]:
            raise ClaimError(f"this value is known only as {balls[0]}, which is too little for a float")
        return found

    def _single_real(self, use: str) -> "Value":
        if self.size != 1:
            raise ClaimError(f"math and {use} need a single number, not a value of shape {self.shape}")
        return self.as_real(use).reshape(())

    def __float__(self) -> float:
        return float(self._single_real("float")._to_float_precision())

    def __complex__(self) -> complex:
        return complex(float(self.real), float(self.imag))

    def __floor__(self) -> int:
        return int(floor_of(self._single_real("int"))._decided("the whole part of this constant"))

    def _decided(self, what: str) -> Fraction:
        """Returns a constant that Python will branch or count on, which therefore has to be certain."""
        from verify.backends.evaluation import exactly

        if not self.is_constant():
            raise ClaimError("this value depends on the input, so Python cannot count on it: use v.floor or v.where")
        if (found := self.rational) is None and (found := exactly(self.node())) is None:
            raise ClaimError(f"{what} is undefined, or too close to decide")
        return found

    def __ceil__(self) -> int:
        return -math.floor(-self)

    def __int__(self) -> int:
        return math.ceil(self) if self._single_real("int") < 0 else math.floor(self)

    __trunc__ = __int__

    def __round__(self, digits: int | None = None) -> int | Fraction:
        scale = Fraction(10) ** (digits or 0)
        raised = self * scale + Fraction(1, 2)
        whole = math.floor(raised)
        if whole % 2 and raised == whole:  # a tie goes to the even number
            whole -= 1
        return whole if digits is None else whole / scale

    def __index__(self) -> int:
        if self.ndim or not self.is_constant():
            raise ClaimError("an index or a count cannot be an array, or depend on the input: use v.where")
        if self != (whole := math.floor(self)):
            raise ClaimError(f"an index or a count has to be a whole number, not {float(self)}")
        return whole

    def as_index(self) -> Any:
        """Returns the constant mask, or whole numbers, with which NumPy can index."""
        if not self.is_constant():
            raise ClaimError("an index cannot depend on the input: use v.where")
        kind = bool if self.term.kind is Kind.BOOLEAN else int
        return np.array(list(map(operator.index, self.entries().flat)), kind).reshape(self.shape)

    def __bool__(self) -> bool:
        if self.size != 1 or not self.is_constant():
            raise ClaimError(
                "this value depends on the input or has several entries, so it cannot steer an if statement, a loop or"
                " sorted: use v.where, v.assume, .all() or v.sort"
            )
        return bool((self != 0).reshape(())._decided("this comparison of constants"))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if dtype is not None and np.dtype(dtype).kind in "biu":
            convert = bool if np.dtype(dtype).kind == "b" else int
            return np.array(list(map(convert, self.entries().flat)), dtype).reshape(self.shape)
        if dtype is not None and np.dtype(dtype) != object:
            return np.array(self._to_float_precision(), dtype)
        if self.is_complex:  # the .real and .imag of an array of objects would be silently wrong
            raise ClaimError("a NumPy array cannot hold a complex value: use v.array")
        return self.entries()

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Like, **options: Any) -> "Value":
        if method != "__call__":
            raise refusal(ufunc, method)
        result: Value = stand_in_for(ufunc)(*map(_operand, inputs))
        if options:
            [target] = options.get("out", [None])
            if len(options) > 1 or target is not inputs[0] or np.asarray(target).dtype.kind not in "fc":
                raise ClaimError("this NumPy array cannot take a value in place: write S = S + X for S += X")
            target.fill(np.nan)  # S += X binds S to the result; another name for the array must not see stale numbers
        return result

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        if "out" in options:
            raise refusal(function)
        return stand_in_for(function)(*args, **options)

    def __repr__(self) -> str:
        if not self.is_constant():
            return f"<value of shape {self.shape}>"
        found = np.array(self.evaluate(digits=17), object)
        as_float = complex if self.is_complex else float
        shown = [x if hasattr(x, "rad") else as_float(x) for x in found.flat]  # a ball is shown as it is
        return f"value({np.array(shown, object).reshape(self.shape).tolist()})"


class Compound(NamedTuple):
    """How a condition is made of others. With one operand, "and" and "or" join its entries along `axis`."""

    connective: Literal["and", "or", "not"]
    operands: tuple["Condition", ...]
    axis: Axis = None


class Gathered(NamedTuple):
    """A condition whose entries are those of others: at `positions`, counting through all of theirs in order."""

    operands: tuple["Condition", ...]
    positions: NDArray[np.intp]


class Condition(Value):
    """A value that is 1 where it holds and 0 where not. Its `gap` says by how much it fails, or else is at most 0."""

    def __init__(self, truth: Term, gap: Value, structure: Compound | Gathered | None = None) -> None:
        super().__init__(truth)
        self.gap = gap
        self.structure: Compound | Gathered | Comparison | None = structure  # None if it is not known

    def joined(self, connective: Literal["and", "or"], other: "Condition") -> "Condition":
        """Combines two conditions, entry by entry."""
        on_truth, on_gap = _CONNECTIVES[connective]
        truth = arithmetic.entrywise(on_truth, self.term, other.term, kind=Kind.BOOLEAN)
        return Condition(truth, entrywise(on_gap, self.gap, other.gap), Compound(connective, (self, other)))

    def folded(self, connective: Literal["and", "or"], axis: Axis) -> "Condition":
        """Combines its own entries along an axis."""
        on_truth, on_gap = _CONNECTIVES[connective]
        truth = arithmetic.reduction(
            on_truth, self.term, axis, False, ONE if connective == "and" else ZERO, Kind.BOOLEAN
        )
        gap = arithmetic.reduction(on_gap, self.gap.term, axis, False, ZERO, Kind.REAL)
        return Condition(truth, Value(gap), Compound(connective, (self,), axis))

    def __invert__(self) -> "Condition":
        return Condition(_opposite(self.term), -self.gap, Compound("not", (self,)))

    def rearranged(self, function: Callable[[Any], Any]) -> "Condition":
        moved = Gathered((self,), np.asarray(function(np.arange(self.size).reshape(self.shape))))
        return Condition(arrangement.rearranged(self.term, function), self.gap.rearranged(function), moved)


class Comparison(Condition):
    """What ``<=``, ``>=``, ``==``, ``<`` and ``>`` make of values, and what a claim returns.

    Conditions combine with ``&``, ``|`` and ``~``, and count as 0 or 1 in a product or in ``.sum()``.

    Attributes
    ----------
    lhs, relation, rhs : the two sides, and the sign between them
    gap : by how much it fails: ``lhs - rhs`` for ``<=``, the reverse for ``>=``, and the modulus for ``==``
    matrices : the two sides of the Loewner inequality that it stands for, if any

    Examples
    --------
    >>> comparison = v.sqrt(9) <= 2
    >>> bool(comparison), float(comparison.gap)
    (False, 1.0)
    """

    def __init__(self, lhs: Value, relation: str, rhs: Value, matrices: tuple[Value, ...] = ()) -> None:
        self.lhs, self.rhs = lhs.as_real("ordering"), rhs.as_real("ordering")
        self.relation, self.matrices = relation, matrices
        low, high = self._low_and_high()
        if relation == "==":
            self.term = arithmetic.entrywise(EQUAL, low.term, high.term, kind=Kind.BOOLEAN)
        elif relation in ("<", ">"):
            self.term = arithmetic.entrywise(LESS, low.term, high.term, kind=Kind.BOOLEAN)
        else:
            self.term = _opposite(arithmetic.entrywise(LESS, high.term, low.term))

    @property
    def structure(self) -> "Comparison":  # type: ignore[override]
        return self

    def rearranged(self, function: Callable[[Any], Any]) -> "Comparison":
        lhs, rhs = (
            side.rearranged(lambda x: function(np.broadcast_to(x, self.shape))) for side in (self.lhs, self.rhs)
        )
        return Comparison(lhs, self.relation, rhs, self.matrices)

    def _low_and_high(self) -> tuple[Value, Value]:
        return (self.rhs, self.lhs) if self.relation.startswith(">") else (self.lhs, self.rhs)

    @cached_property
    def gap(self) -> Value:  # type: ignore[override]
        low, high = self._low_and_high()
        gap = entrywise(SELECT, entrywise(EQUAL, low, high), value(0), low - high)  # an infinity equals itself
        return abs(gap) if self.relation == "==" else gap


def value(x: Like) -> Value:
    """Makes a value from numbers, NumPy arrays, other values, or nested lists of them.

    Parameters
    ----------
    x : the entries. An exact number may also be a string of digits, ``+ - * /``, ``sqrt`` and ``I``.

    Examples
    --------
    >>> v.array([[1, "1/2"], [v.sqrt(4), 0.25]])
    value([[1.0, 0.5], [2.0, 0.25]])
    """
    if isinstance(x, Value):
        return x
    if isinstance(x, TaggedFloat) and isinstance(x.meant, Value):
        return x.meant
    if _is_foreign_array(x):
        x = np.asarray(x)
    if isinstance(x, np.ndarray) and x.dtype == object and _holds_arrays(items := x.tolist()):
        return value(items)
    if not (isinstance(x, list | tuple) and _holds_arrays(x)):
        return Value(literal(x))
    rows = [value(item) for item in x]
    if len(shapes := dict.fromkeys(row.shape for row in rows)) > 1:
        raise ClaimError(f"shapes {' and '.join(map(str, shapes))} do not fit into one array")
    stacked = Value(arrangement.joined([row.term for row in rows], (len(rows), *rows[0].shape)))
    conditions = tuple(row for row in rows if isinstance(row, Condition))
    if len(conditions) < len(rows):
        return stacked
    in_order = Gathered(conditions, np.arange(stacked.size).reshape(stacked.shape))
    return Condition(stacked.term, value([row.gap for row in conditions]), in_order)


array = value  # its public name


def _holds_arrays(x: Like) -> bool:
    if isinstance(x, list | tuple):
        return any(map(_holds_arrays, x))
    return isinstance(x, Value | np.ndarray) or _is_foreign_array(x)


def _is_foreign_array(x: Like) -> bool:
    """Returns whether it is an array of another library, such as pandas or PyTorch."""
    return hasattr(type(x), "__array__") and not isinstance(x, Value | np.ndarray | np.generic)


def _operand(x: Like) -> Value:
    """The matrix classes of NumPy, SciPy, SymPy, mpmath and QuTiP take * for the matrix product, and values do not."""
    if isinstance(x, Value):
        return x
    if isinstance(x, np.matrix) or any(word in type(x).__name__.lower() for word in ("matrix", "qobj")):
        raise ClaimError(
            f"for a {type(x).__name__}, * and ** are matrix products, but for a value they act on each entry:"
            " convert it with v.array, and write @"
        )
    return value(x)


def _logical(sign: str, x: Like) -> Condition:
    if value(x).term.kind is not Kind.BOOLEAN:
        raise ClaimError(f"{sign} takes conditions, and does not act on the bits of a number: compare it, or use %")
    return condition(x)


def _opposite(truth: Term) -> Term:
    # The noise test would shake 1 - truth, and so make a hypothesis seem to be in doubt.
    return arithmetic.entrywise(LESS, truth, literal(Fraction(1, 2)), kind=Kind.BOOLEAN)


def condition(x: Like) -> Condition:
    if isinstance(x, Condition):
        return x
    return value(x) != 0


def entrywise(primitive: Primitive, *operands: Like) -> Value:
    """Applies a primitive to each entry of real operands, with NumPy's broadcasting."""
    return Value(arithmetic.entrywise(primitive, *[value(x).as_real(primitive.name).term for x in operands]))


def complex_of(real: Value, imag: Value) -> Value:
    """Returns real + i imag, for two real values of one shape."""
    return Value(arithmetic.from_parts(real.term, imag.term))


def rounding_error() -> Value:
    """Returns the relative size of a rounding error, which is 0 in a rigorous arithmetic."""
    return Value(arrangement.given(EPSILON))


def floor_of(x: Value) -> Value:
    """Balls decide it exactly. The other arithmetics take a number within rounding of a whole one to be whole."""
    x = x.as_real("floor")
    exact = entrywise(FLOOR, x)
    if x.is_constant() and all(rational(node) is not None for node in exact.nodes()):
        return exact
    lifted = x + _FLOOR_NOISE * rounding_error() * entrywise(MINIMUM, abs(x), 2**32)
    return entrywise(EITHER, entrywise(FLOOR, lifted), exact)


def repeated(multiply: Callable[[Value, Value], Value], base: Value, count: int) -> Value:
    """Returns a positive whole power, by squaring."""
    result = base
    for bit in f"{count:b}"[1:]:
        result = multiply(result, result)
        if bit == "1":
            result = multiply(result, base)
    return result
