"""Arrays of real or complex expressions, which behave as NumPy's do, and the comparisons between them."""

import numbers
import operator
from collections.abc import Callable, Iterator
from functools import partial, reduce
from typing import Any, NoReturn, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.errors import ClaimError, located, place_of_call
from verify.expressions import graph
from verify.expressions.constants import parse, real_constant
from verify.expressions.graph import ONE, ZERO, Node, Op
from verify.expressions.identity import vanishes
from verify.expressions.program import Program

Nodes: TypeAlias = NDArray[Any]  # of Node
Like: TypeAlias = Any  # a Value, a number, a NumPy array, or nested lists of those
Axis: TypeAlias = int | tuple[int, ...] | None


def each(op: Op, *arrays: Any) -> Nodes:
    """A primitive, entry by entry, with NumPy's broadcasting."""
    return _map(partial(graph.apply, op), *arrays)


def _map(function: Callable[..., Any], *arrays: Any) -> Nodes:
    if all(np.ndim(array) == 0 for array in arrays):
        return np.array(function(*(np.asarray(array).item() for array in arrays)), object)
    try:
        return np.asarray(np.frompyfunc(function, len(arrays), 1)(*arrays), object)
    except ValueError:
        raise ClaimError(f"shapes {' and '.join(str(np.shape(array)) for array in arrays)} do not fit") from None


def _reflected(method: Callable[["Value", Like], "Value"]) -> Callable[["Value", Like], "Value"]:
    return lambda self, other: method(value(other), self)


class Value:
    """A scalar, vector or matrix inside a claim. `re` and `im` hold its nodes; `im` is None if it is real."""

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

    def __len__(self) -> int:
        return len(self.re)

    def __iter__(self) -> Iterator["Value"]:
        return iter([self[k] for k in range(len(self))])

    def __getitem__(self, index: Any) -> "Value":
        if any(isinstance(item, Value) for item in (index if isinstance(index, tuple) else [index])):
            raise ClaimError("an index cannot depend on the input: use v.where")
        return self.partwise(lambda part: part[index])

    def __setitem__(self, index: Any, item: Like) -> NoReturn:
        raise ClaimError("a value cannot be changed in place: build it from a list with v.array")

    def reshape(self, *shape: Any) -> "Value":
        return self.partwise(lambda part: part.reshape(*shape))

    def transpose(self, *axes: Any) -> "Value":
        return self.partwise(lambda part: part.transpose(*axes))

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

    def requiring_zero(self, defects: Nodes, complaint: str) -> "Value":
        """This value, refused wherever a defect is not zero. Balls check what algebra alone does not settle."""
        doubtful = [node for node in defects.flat if not vanishes(node)]
        if not doubtful:
            return self
        if any(graph.rational(node) for node in doubtful):
            raise ClaimError(complaint)
        check = Node(Op.REQUIRE_ZERO, tuple(doubtful), located(place_of_call(), complaint))
        return Value(each(Op.EITHER, self.re, each(Op.ADD, self.re, check)), self.im)

    def reals(self, use: str) -> Nodes:
        """The nodes, for a use that only real numbers have."""
        if self.im is None:
            return self.re
        return self.real.requiring_zero(
            self.im, f"{use} needs a real number, but this one is complex: take .real or abs"
        ).re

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
        two_products = partial(_map, lambda w, x, y, z: graph.dot((w, y), (x, z)))
        return Value(two_products(a, c, each(Op.NEGATE, b), d), two_products(a, d, b, c))

    def __truediv__(self, other: Like) -> "Value":
        other = value(other)
        if other.im is None:
            return self.partwise(lambda part: each(Op.DIVIDE, part, other.re))
        return self * value(other).conj() / value(other).abs_squared()

    def __pow__(self, exponent: Like) -> "Value":
        exponent = value(exponent)
        known = graph.rational(exponent.re.item()) if exponent.ndim == 0 and exponent.im is None else None
        if known is not None and known.denominator == 1:
            return repeated(operator.mul, self if known > 0 else 1 / self, abs(int(known))) if known else self * 0 + 1
        if known is not None and known.denominator == 2:
            return Value(each(Op.SQRT, self.reals("a fractional power"))) ** value(known.numerator)
        if exponent.ndim and all(graph.rational(node) is not None for node in exponent.re.flat):
            pairs = np.broadcast(np.array(self, object), np.array(exponent, object))
            return value([base**power for base, power in pairs]).reshape(pairs.shape)
        return Value(each(Op.POWER, self.reals("a fractional power"), exponent.reals("an exponent")))

    def __matmul__(self, other: Like) -> "Value":
        other = value(other)
        if not (1 <= self.ndim <= 2 and 1 <= other.ndim <= 2) or self.shape[-1] != other.shape[0]:
            raise ClaimError(f"shapes {self.shape} and {other.shape} do not fit a matrix product")
        if other.im is None:
            return self.partwise(lambda part: _product(part, other.re))
        a, b, c, d = self.re, self.imag.re, other.re, other.im
        both = np.concatenate([a, b], -1)
        return Value(_product(both, np.concatenate([c, each(Op.NEGATE, d)])), _product(both, np.concatenate([d, c])))

    __radd__, __rsub__, __rmul__ = _reflected(__add__), _reflected(__sub__), _reflected(__mul__)
    __rtruediv__, __rpow__, __rmatmul__ = _reflected(__truediv__), _reflected(__pow__), _reflected(__matmul__)

    def abs_squared(self) -> "Value":
        return Value(_map(lambda a, b: graph.dot((a, b), (a, b)), self.re, self.imag.re))

    def __abs__(self) -> "Value":
        return Value(each(Op.ABS, self.re) if self.im is None else each(Op.SQRT, self.abs_squared().re))

    def sum(self, axis: Axis = None) -> "Value":
        return self.partwise(lambda part: _fold(Op.ADD, part, axis, ZERO))

    def mean(self, axis: Axis = None) -> "Value":
        total = self.sum(axis)
        return total / (self.size // total.size)

    def prod(self) -> "Value":
        return reduce(operator.mul, self.reshape(-1), Value(ONE))

    def max(self, axis: Axis = None) -> "Value":
        return Value(_fold(Op.MAXIMUM, self.reals("max"), axis))

    def min(self, axis: Axis = None) -> "Value":
        return Value(_fold(Op.MINIMUM, self.reals("min"), axis))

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

    __hash__ = None  # type: ignore[assignment]

    # Meeting Python and NumPy

    def is_constant(self) -> bool:
        return not Program.of([*self.re.flat, *self.imag.re.flat], rigorous=False).uses(Op.INPUT)

    def evaluate(self, arithmetic: str = "auto", digits: int = 30) -> Any:
        """The number or array that this value stands for. It must not depend on a claim's input."""
        from verify.arithmetic.evaluation import as_complex, numbers

        if not self.is_constant():
            raise ClaimError(
                "this value depends on the input, so it is no plain number: use v.exp, v.log, ... and not math"
            )
        found = numbers([*self.re.flat, *([] if self.im is None else self.im.flat)], arithmetic, digits)
        if self.im is not None:
            found = list(map(as_complex, found[: self.size], found[self.size :]))
        return np.array(found).reshape(self.shape) if self.ndim else found[0]

    def __float__(self) -> float:
        if self.size != 1:
            raise ClaimError(f"a value of shape {self.shape} is no single number")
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
        entries = np.empty(self.shape, object)
        for index in np.ndindex(self.shape):
            entries[index] = self[index]
        return entries

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Like, **options: Any) -> "Value":
        if method != "__call__" or ufunc not in _OPERATORS:
            raise ClaimError(f"NumPy's {ufunc.__name__} cannot take a value: use verify's functions")
        if options:
            raise ClaimError("a NumPy array cannot take a value in place: write S = S + X for S += X")
        result: Value = _OPERATORS[ufunc](*map(value, inputs))
        return result

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> NoReturn:
        raise ClaimError(f"{function.__module__}.{function.__name__} cannot take a value: use verify's functions")

    def __repr__(self) -> str:
        if not self.is_constant():
            return f"<value of shape {self.shape}>"
        return f"value({np.array(self, float if self.im is None else complex).tolist()})"


_OPERATORS: dict[np.ufunc, Callable[..., Any]] = {
    np.add: operator.add,
    np.subtract: operator.sub,
    np.multiply: operator.mul,
    np.divide: operator.truediv,
    np.power: operator.pow,
    np.matmul: operator.matmul,
    np.less: operator.lt,
    np.less_equal: operator.le,
    np.greater: operator.gt,
    np.greater_equal: operator.ge,
    np.equal: operator.eq,
    np.not_equal: operator.ne,
}


class Condition(Value):
    """1 where it holds and 0 where not. `gap` says by how much it fails, and is at most 0 where it holds."""

    def __init__(self, truth: Nodes, gap: Value) -> None:
        super().__init__(truth)
        self.gap = gap

    def _join(self, other: Like, on_truth: Op, on_gap: Op) -> "Condition":
        other = condition(other)
        return Condition(each(on_truth, self.re, other.re), Value(each(on_gap, self.gap.re, other.gap.re)))

    def __and__(self, other: Like) -> "Condition":
        return self._join(other, Op.MINIMUM, Op.MAXIMUM)

    def __or__(self, other: Like) -> "Condition":
        return self._join(other, Op.MAXIMUM, Op.MINIMUM)

    __rand__, __ror__ = __and__, __or__

    def __invert__(self) -> "Condition":
        return Condition((1 - self).re, -self.gap)

    def __getitem__(self, index: Any) -> "Condition":
        return Condition(super().__getitem__(index).re, self.gap[index])

    def all(self) -> "Condition":
        return Condition(self.min().re, self.gap.max())

    def any(self) -> "Condition":
        return ~(~self).all()


class Comparison(Condition):
    """`relative`, if given, is a scale-free form of the gap with the same sign."""

    def __init__(self, lhs: Value, relation: str, rhs: Value, relative: Value | None = None) -> None:
        self.lhs, self.rhs = Value(lhs.reals("ordering")), Value(rhs.reals("ordering"))
        self.relation, self.relative = relation, relative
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
    if isinstance(x, list | tuple) and any(isinstance(item, Value | list | tuple | np.ndarray) for item in x):
        rows = [value(item) for item in x]
        if len({row.shape for row in rows}) > 1:
            raise ClaimError(f"shapes {', '.join(str(row.shape) for row in rows)} do not fit into one array")
        return Value(np.stack([row.re for row in rows]), np.stack([row.imag.re for row in rows]))
    entries = np.array(x, object)
    size = max((abs(z) for z in entries.flat if isinstance(z, float | complex) and np.isfinite(z)), default=0)
    return Value(*np.frompyfunc(partial(_parts, size=size), 1, 2)(entries))


def _parts(number: Any, size: float) -> tuple[Node, Node]:
    if isinstance(number, Value):
        return number.re.item(), number.imag.re.item()
    if isinstance(number, str) or (type(number).__module__.startswith("sympy") and "." not in str(number)):
        return parse(str(number))
    if isinstance(number, numbers.Complex) and not isinstance(number, numbers.Real):
        return real_constant(number.real, size), real_constant(number.imag, size)
    return real_constant(int(number) if isinstance(number, np.bool_) else number, size), ZERO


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


def _product(left: Nodes, right: Nodes) -> Nodes:
    inner = len(right)
    rows, columns = left.reshape(-1, inner).tolist(), right.reshape(inner, -1).T.tolist()
    entries = [graph.dot(row, column) for row in rows for column in columns]
    return np.array(entries, object).reshape(left.shape[:-1] + right.shape[1:])


def _fold(op: Op, nodes: Nodes, axis: Axis, empty: Node | None = None) -> Any:
    fold = np.frompyfunc(partial(graph.apply, op), 2, 1, identity=empty)
    return fold.reduce(nodes, axis) if nodes.ndim else nodes
