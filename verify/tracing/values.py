"""Arrays of real or complex expressions, which behave as NumPy's do, and the comparisons between them."""

import operator
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NoReturn, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.errors import ClaimError
from verify.programs.graph import ONE, ZERO, Op, rational
from verify.programs.program import Program
from verify.tracing.literals import literal
from verify.tracing.nodes import Axis, Nodes, broadcast, each, fold, packed, product, two_products
from verify.tracing.numpy_support import GENERIC, OPERATORS, refusal
from verify.tracing.requirements import check_zero

Like: TypeAlias = Any  # a Value, a number, a NumPy array, or nested lists of those


def _reflected(method: Callable[["Value", Like], "Value"]) -> Callable[["Value", Like], "Value"]:
    return lambda self, other: method(value(other), self)


class Value:
    """A scalar, vector or matrix inside a claim. `re` and `im` hold its nodes; `im` is None if it is real.

    It never changes: as with Python's numbers, `S += X` binds S to a new value.
    """

    _op_priority = 100  # SymPy's numbers then leave a product or a sum to the value

    def __init__(self, re: Any, im: Any = None) -> None:
        self.re: Nodes = np.asarray(re, object)
        self.im: Nodes | None = None if im is None else np.asarray(im, object)
        if self.im is not None and all(node is ZERO for node in self.im.flat):
            self.im = None

    # Shape

    @property
    def shape(self) -> tuple[int, ...]:
        return self.re.shape

    @property
    def ndim(self) -> int:
        return self.re.ndim

    @property
    def size(self) -> int:
        return self.re.size

    def partwise(self, function: Callable[[Nodes], Any]) -> "Value":
        """Applies a real-linear function of node arrays to both parts."""
        return Value(function(self.re), None if self.im is None else function(self.im))

    def rearranged(self, function: Callable[[Nodes], Any]) -> "Value":
        """For a function that only moves entries, and so leaves a condition a condition."""
        return self.partwise(function)

    def entries(self) -> NDArray[Any]:
        """A NumPy array of scalar values."""
        return packed(map(Value, self.re.flat, self.imag.re.flat), self.shape)

    def __len__(self) -> int:
        if not self.ndim:
            raise ClaimError("this value is a scalar, so it has no length and no entries")
        return len(self.re)

    def __iter__(self) -> Iterator["Value"]:
        return iter([self[k] for k in range(len(self))])

    def __getitem__(self, index: Any) -> "Value":
        if any(isinstance(item, Value) for item in (index if isinstance(index, tuple) else [index])):
            raise ClaimError("an index cannot depend on the input: use v.where")
        return self.rearranged(lambda part: part[index])

    def __setitem__(self, index: Any, item: Like) -> NoReturn:
        raise ClaimError("a value cannot be changed in place: build it from a list with v.array")

    def reshape(self, *shape: Any) -> "Value":
        return self.rearranged(lambda part: part.reshape(*shape))

    def transpose(self, *axes: Any) -> "Value":
        return self.rearranged(lambda part: part.transpose(*axes))

    def swapaxes(self, axis1: int, axis2: int) -> "Value":
        return self.rearranged(lambda part: part.swapaxes(axis1, axis2))

    def diagonal(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> "Value":
        return self.rearranged(lambda part: part.diagonal(offset, axis1, axis2))

    def ravel(self) -> "Value":
        return self.reshape(-1)

    flatten = ravel

    def copy(self) -> "Value":
        return self

    @property
    def T(self) -> "Value":  # noqa: N802
        return self.transpose()

    @property
    def H(self) -> "Value":  # noqa: N802
        return self.conj().T

    # Complex numbers

    @property
    def real(self) -> "Value":
        return Value(self.re)

    @property
    def imag(self) -> "Value":
        return Value(np.full(self.shape, ZERO) if self.im is None else self.im)

    def conj(self) -> "Value":
        return self if self.im is None else Value(self.re, each(Op.NEGATE, self.im))

    conjugate = conj

    def requiring_zero(self, defects: Nodes, complaint: str) -> "Value":
        """This value, refused wherever a defect is not zero. Balls check what algebra alone does not settle."""
        if (check := check_zero(defects.flat, complaint)) is None:
            return self
        return Value(each(Op.EITHER, self.re, each(Op.ADD, self.re, check)), self.im)

    def reals(self, use: str, advice: str = "take .real or abs") -> Nodes:
        """The nodes, for a use that only real numbers have."""
        if self.im is None:
            return self.re
        return self.real.requiring_zero(self.im, f"{use} needs a real number, but this one is complex: {advice}").re

    # Arithmetic

    def _both_parts(self, op: Op, other: "Value") -> "Value":
        is_real = self.im is None and other.im is None
        return Value(each(op, self.re, other.re), None if is_real else each(op, self.imag.re, other.imag.re))

    def __add__(self, other: Like) -> "Value":
        return self._both_parts(Op.ADD, value(other))

    def __sub__(self, other: Like) -> "Value":
        return self._both_parts(Op.SUBTRACT, value(other))

    def __neg__(self) -> "Value":
        return self.partwise(partial(each, Op.NEGATE))

    def __pos__(self) -> "Value":
        return self

    def __mul__(self, other: Like) -> "Value":
        other = value(other)
        if other.im is None:
            return self.partwise(lambda part: each(Op.MULTIPLY, part, other.re))
        a, b, c, d = self.re, self.imag.re, other.re, other.im
        return Value(two_products(a, c, each(Op.NEGATE, b), d), two_products(a, d, b, c))

    def __truediv__(self, other: Like) -> "Value":
        other = value(other)
        if other.im is None:
            return self.partwise(lambda part: each(Op.DIVIDE, part, other.re))
        return self * value(other).conj() / value(other).abs_squared()

    def __pow__(self, exponent: Like) -> "Value":
        exponent = value(exponent)
        known = rational(exponent.re.item()) if exponent.ndim == 0 and exponent.im is None else None
        if known is not None and known.denominator == 1:
            return repeated(operator.mul, self if known > 0 else 1 / self, abs(int(known))) if known else self * 0 + 1
        if known is not None and known.denominator == 2:
            return Value(each(Op.SQRT, self.reals("a fractional power"))) ** value(known.numerator)
        if exponent.ndim and all(rational(node) is not None for node in exponent.re.flat):
            return value(broadcast(np.power, self.entries(), exponent.entries()))
        return Value(each(Op.POWER, self.reals("a fractional power"), exponent.reals("an exponent")))

    def __matmul__(self, other: Like) -> "Value":
        other = value(other)
        if not (self.ndim and other.ndim) or self.shape[-1] != other.shape[-min(other.ndim, 2)]:
            raise ClaimError(f"shapes {self.shape} and {other.shape} do not fit a matrix product")
        if max(self.ndim, other.ndim) > 2:
            return value(self.entries() @ other.entries())
        if other.im is None:
            return self.partwise(lambda part: product(part, other.re))
        a, b, c, d = self.re, self.imag.re, other.re, other.im
        both = np.concatenate([a, b], -1)
        return Value(product(both, np.concatenate([c, each(Op.NEGATE, d)])), product(both, np.concatenate([d, c])))

    __radd__, __rsub__, __rmul__ = _reflected(__add__), _reflected(__sub__), _reflected(__mul__)
    __rtruediv__, __rpow__, __rmatmul__ = _reflected(__truediv__), _reflected(__pow__), _reflected(__matmul__)

    def dot(self, other: Like) -> "Value":
        return value(np.dot(self.entries(), value(other).entries()))

    def abs_squared(self) -> "Value":
        a, b = self.re, self.imag.re
        return Value(two_products(a, a, b, b))

    def __abs__(self) -> "Value":
        return Value(each(Op.ABS, self.re) if self.im is None else each(Op.SQRT, self.abs_squared().re))

    def sum(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        return self.partwise(lambda part: fold(Op.ADD, part, axis, keepdims, ZERO))

    def mean(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        total = self.sum(axis, keepdims=keepdims)
        return total / (self.size // max(total.size, 1))

    def cumsum(self, axis: int | None = None) -> "Value":
        return value(self.entries().cumsum(axis))

    def trace(self, offset: int = 0, axis1: int = 0, axis2: int = 1) -> "Value":
        return self.diagonal(offset, axis1, axis2).sum(-1)

    def prod(self, axis: Axis = None) -> "Value":
        return value(self.entries().prod(axis))

    def max(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        return Value(fold(Op.MAXIMUM, self.reals("max"), axis, keepdims))

    def min(self, axis: Axis = None, *, keepdims: bool = False) -> "Value":
        return Value(fold(Op.MINIMUM, self.reals("min"), axis, keepdims))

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
        is_real = self.im is None and other.im is None
        return Comparison(self, "==", other) if is_real else Comparison(abs(self - other), "==", value(0))

    def __ne__(self, other: Like) -> "Condition":  # type: ignore[override]
        return ~(self == value(other))

    def __and__(self, other: Like) -> "Condition":
        return condition(self).joined(condition(other), Op.MINIMUM, Op.MAXIMUM)

    def __or__(self, other: Like) -> "Condition":
        return condition(self).joined(condition(other), Op.MAXIMUM, Op.MINIMUM)

    __rand__, __ror__ = __and__, __or__
    __hash__ = None  # type: ignore[assignment]

    # Meeting Python and NumPy

    def is_constant(self) -> bool:
        return not Program.of([*self.re.flat, *self.imag.re.flat], rigorous=False).uses(Op.INPUT)

    def evaluate(self, arithmetic: str = "auto", digits: int = 30) -> Any:
        """The number or array that this value stands for. It must not depend on a claim's input."""
        from verify.backends.evaluation import as_complex, numbers

        if not self.is_constant():
            raise ClaimError(
                "this value depends on the input, so math and NumPy's arrays of floats cannot take it:"
                " use v.exp, v.log, v.array and the like"
            )
        found = numbers([*self.re.flat, *([] if self.im is None else self.im.flat)], arithmetic, digits)
        if self.im is not None:
            found = list(map(as_complex, found[: self.size], found[self.size :]))
        return np.array(found).reshape(self.shape) if self.ndim else found[0]

    def __float__(self) -> float:
        if self.size != 1:
            raise ClaimError(f"math and float need a single number, not a value of shape {self.shape}")
        return float(Value(self.reals("float")).reshape(()).evaluate(digits=17))

    def __complex__(self) -> complex:
        return complex(float(self.real), float(self.imag))

    def __bool__(self) -> bool:
        if self.size != 1 or not self.is_constant():
            raise ClaimError(
                "a value has no truth yet, so if, and, or, not, a <= x <= b and Python's max, min and sorted cannot"
                " take it: use v.where, v.assume, & | ~, v.maximum or v.minimum"
            )
        truth = (self != 0).reshape(()).evaluate("ball", 300)
        if not truth.is_exact():
            raise ClaimError("this comparison of constants is undefined, or too close to decide")
        return not truth.is_zero()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        if dtype is not None and np.dtype(dtype) != object:
            return np.array(self.evaluate(digits=17), dtype)
        if self.im is not None:  # the .real and .imag of an array of objects would be silently wrong
            raise ClaimError("a NumPy array cannot hold a complex value: use v.array")
        return self.entries()

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Like, **options: Any) -> "Value":
        if method != "__call__" or ufunc not in OPERATORS:
            raise refusal(f"numpy.{ufunc.__name__}")
        result: Value = OPERATORS[ufunc](*map(value, inputs))
        if options:
            [target] = options.get("out", [None])
            if len(options) > 1 or target is not inputs[0] or np.asarray(target).dtype.kind not in "fc":
                raise ClaimError("this NumPy array cannot take a value in place: write S = S + X for S += X")
            target.fill(np.nan)  # S += X binds S to the result; another name for the array must not see stale numbers
        return result

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> "Value":
        if function not in GENERIC or "out" in options:
            raise refusal(f"{function.__module__}.{function.__name__}")
        return value(function(*_unpacked(args), **{name: _unpacked(x) for name, x in options.items()}))

    def __repr__(self) -> str:
        if not self.is_constant():
            return f"<value of shape {self.shape}>"
        return f"value({np.array(self, float if self.im is None else complex).tolist()})"


class Condition(Value):
    """1 where it holds and 0 where not. `gap` says by how much it fails, and is at most 0 where it holds."""

    def __init__(self, truth: Nodes, gap: Value) -> None:
        super().__init__(truth)
        self.gap = gap

    def joined(self, other: "Condition", on_truth: Op, on_gap: Op) -> "Condition":
        return Condition(each(on_truth, self.re, other.re), Value(each(on_gap, self.gap.re, other.gap.re)))

    def __invert__(self) -> "Condition":
        return Condition((1 - self).re, -self.gap)

    def rearranged(self, function: Callable[[Nodes], Any]) -> "Condition":
        return Condition(function(self.re), self.gap.partwise(function))

    def all(self, axis: Axis = None) -> "Condition":
        gap = fold(Op.MAXIMUM, self.gap.re, axis, empty=ZERO)
        return Condition(fold(Op.MINIMUM, self.re, axis, empty=ONE), Value(gap))

    def any(self, axis: Axis = None) -> "Condition":
        return ~(~self).all(axis)


class Comparison(Condition):
    """`matrices` are the two sides of the Loewner inequality that it stands for, if any."""

    def __init__(self, lhs: Value, relation: str, rhs: Value, matrices: tuple[Value, ...] = ()) -> None:
        self.lhs, self.rhs = Value(lhs.reals("ordering")), Value(rhs.reals("ordering"))
        self.relation, self.matrices = relation, matrices
        low, high = (self.rhs, self.lhs) if relation.startswith(">") else (self.lhs, self.rhs)
        equal = each(Op.EQUAL, low.re, high.re)
        gap = Value(each(Op.SELECT, equal, ZERO, (low - high).re))  # an infinity equals itself
        if relation == "==":
            super().__init__(equal, abs(gap))
        elif relation in ("<", ">"):
            super().__init__(each(Op.LESS, low.re, high.re), gap)
        else:
            super().__init__(each(Op.SUBTRACT, ONE, each(Op.LESS, high.re, low.re)), gap)


def value(x: Like) -> Value:
    """A value from numbers, NumPy arrays, other values, or nested lists of them."""
    if isinstance(x, Value):
        return x
    if isinstance(x, np.ndarray) and x.dtype == object and _holds_arrays(items := x.tolist()):
        return value(items)
    if not (isinstance(x, list | tuple) and _holds_arrays(x)):
        return Value(*literal(x))
    rows = [value(item) for item in x]
    if len(shapes := dict.fromkeys(row.shape for row in rows)) > 1:
        raise ClaimError(f"shapes {' and '.join(map(str, shapes))} do not fit into one array")
    shape = (len(rows), *rows[0].shape)
    real = packed((node for row in rows for node in row.re.flat), shape)
    if all(row.im is None for row in rows):
        return Value(real)
    return Value(real, packed((node for row in rows for node in row.imag.re.flat), shape))


def _holds_arrays(x: Like) -> bool:
    return any(map(_holds_arrays, x)) if isinstance(x, list | tuple) else isinstance(x, Value | np.ndarray)


def _unpacked(x: Any) -> Any:
    """The arguments of a NumPy function, with arrays of scalar values for values and for arrays of floats."""
    if isinstance(x, list | tuple):
        return type(x)(map(_unpacked, x))
    if isinstance(x, Value) or (isinstance(x, np.ndarray | np.generic) and x.dtype.kind in "fc"):
        return value(x).entries()
    return x


def condition(x: Like) -> Condition:
    if isinstance(x, Condition):
        return x
    return value(x) != 0


def repeated(multiply: Callable[[Value, Value], Value], base: Value, count: int) -> Value:
    """A positive whole power, by squaring."""
    if count == 1:
        return base
    half = repeated(multiply, base, count // 2)
    return multiply(multiply(half, half), base) if count % 2 else multiply(half, half)
