"""The list that a claim gets for a sequence. It also works as the array of its items."""

import operator
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NoReturn

import numpy as np

from verify.as_written.scalars import lifted
from verify.domains.domain import Input
from verify.errors import ClaimError
from verify.tracing.numpy_support import found_stand_in
from verify.tracing.values import Value, value


def _on_arrays(operation: Callable[[Any, Any], Any], *, reflected: bool = False) -> Any:
    def method(self: "_LikeArray", other: Any) -> Any:
        operands = self.as_array(), _operand(other)
        return operation(*reversed(operands)) if reflected else operation(*operands)

    return method


def _operand(x: Any) -> Any:
    if isinstance(x, _LikeArray):
        return x.as_array()
    return value(x) if isinstance(x, Fraction) else lifted(x)  # a fraction's power would be a float's


class _LikeArray:
    """All that only an array can do, and a list cannot."""

    def as_array(self) -> Value:
        raise NotImplementedError

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(Value, name):
            raise AttributeError(f"a sequence has no attribute {name!r}")
        return getattr(self.as_array(), name)

    def __neg__(self) -> Value:
        return -self.as_array()

    def __pos__(self) -> Value:
        return self.as_array()

    def __abs__(self) -> Value:
        return abs(self.as_array())

    __add__, __radd__ = _on_arrays(operator.add), _on_arrays(operator.add, reflected=True)
    __sub__, __rsub__ = _on_arrays(operator.sub), _on_arrays(operator.sub, reflected=True)
    __mul__, __rmul__ = _on_arrays(operator.mul), _on_arrays(operator.mul, reflected=True)
    __truediv__, __rtruediv__ = _on_arrays(operator.truediv), _on_arrays(operator.truediv, reflected=True)
    __floordiv__, __rfloordiv__ = _on_arrays(operator.floordiv), _on_arrays(operator.floordiv, reflected=True)
    __mod__, __rmod__ = _on_arrays(operator.mod), _on_arrays(operator.mod, reflected=True)
    __pow__, __rpow__ = _on_arrays(operator.pow), _on_arrays(operator.pow, reflected=True)
    __matmul__, __rmatmul__ = _on_arrays(operator.matmul), _on_arrays(operator.matmul, reflected=True)
    __lt__, __le__, __eq__ = _on_arrays(operator.lt), _on_arrays(operator.le), _on_arrays(operator.eq)
    __gt__, __ge__, __ne__ = _on_arrays(operator.gt), _on_arrays(operator.ge), _on_arrays(operator.ne)

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        if method != "__call__" or not found_stand_in(ufunc):
            return getattr(ufunc, method)(*_plain(inputs), **options)
        return ufunc(*map(_operand, inputs), **options)

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        args, options = _plain(args), {name: _plain(x) for name, x in options.items()}
        stand_in = found_stand_in(function)
        if stand_in and "out" not in options and _holds_values(args):
            return stand_in(*args, **options)
        return function(*args, **options)


class Items(_LikeArray, list[Any]):
    """A list of values, with the methods and operators of their array wherever a list has none."""

    _is_joined = False  # whether + has made it of two lists, so that a further + means the same
    _slice_of: tuple[list[Any], range] | None = None  # the list that it was cut from, and the positions

    def as_array(self) -> Value:
        return value(lifted(_plain(self)))

    def copy(self) -> "Items":
        return Items(self)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            part = Items(list.__getitem__(self, index))
            part._slice_of = self, range(len(self))[index]
            return part
        is_list_index = hasattr(index, "__index__") and not getattr(index, "ndim", 0)
        return list.__getitem__(self, index) if is_list_index else self.as_array()[index]

    def __eq__(self, other: Any) -> Any:
        if other is None or (isinstance(other, list) and not (self and other)):
            return list(self) == _plain(other)
        return super().__eq__(other)

    def __ne__(self, other: Any) -> Any:
        is_equal = self == other
        return not is_equal if isinstance(is_equal, bool) else ~is_equal

    def __add__(self, other: Any) -> Any:
        return _added(self, other) if isinstance(other, list) else super().__add__(other)

    def __radd__(self, other: Any) -> Any:
        return _added(other, self) if isinstance(other, list) else super().__radd__(other)

    def __iadd__(self, other: Any) -> Any:
        if isinstance(other, list):
            if isinstance(found := _added(self, other), _Ambiguous):
                return found
        elif not isinstance(other, tuple | range | Iterator):
            return self + other
        self.extend(other)
        return self

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, int | np.integer) or other < 0:
            return super().__mul__(other)
        if other == 1 or not self:
            return self.copy()
        fix = f"write list(g) * {other} or v.array(g) * {other}"
        return _Ambiguous(self.as_array() * other, f"g * {other} repeats a list but multiplies an array: {fix}")

    __rmul__ = __imul__ = __mul__


class _Ambiguous(_LikeArray):
    """The result of an operator that means one thing for lists and another for arrays.

    If it is next used as only an array can be, that was the meaning. Any other use is refused.
    """

    def __init__(self, array: Value, complaint: str) -> None:
        self._array, self._complaint = array, complaint

    def as_array(self) -> Value:
        return self._array

    def _refuse(self, *args: Any, **options: Any) -> NoReturn:
        raise ClaimError(f"a sequence is both a list and an array, and {self._complaint}")

    def __add__(self, other: Any) -> Any:
        if isinstance(other, list | _Ambiguous):
            return _Ambiguous(self._array + _operand(other), self._complaint)
        return super().__add__(other)

    def __mul__(self, other: Any) -> Any:
        product = super().__mul__(other)
        return _Ambiguous(product, self._complaint) if isinstance(other, int | np.integer) and other >= 0 else product

    def __getitem__(self, index: Any) -> Any:
        return self._array[index] if isinstance(index, tuple) else self._refuse()

    __radd__, __rmul__ = __add__, __mul__
    __iter__ = __len__ = __array__ = __array_function__ = __setitem__ = _refuse
    append = extend = insert = pop = reverse = copy = _refuse


def _added(left: list[Any], right: list[Any]) -> Any:
    """Joins two lists, unless their sum as arrays may be meant."""
    is_appending = any(len(x) == 1 and not isinstance(x, Items) for x in (left, right))
    is_joining = any(isinstance(x, Items) and x._is_joined for x in (left, right)) or _leave_one_out(left, right)
    if left and right and not (is_appending or is_joining) and (total := _sum_of_arrays(left, right)) is not None:
        return _Ambiguous(total, "g + h joins lists but adds arrays: write [*g, *h] or v.array(g) + v.array(h)")
    joined = Items([*left, *right])
    joined._is_joined = True
    return joined


def _leave_one_out(left: list[Any], right: list[Any]) -> bool:
    """Whether these are g[:t] and g[t + 1:]."""
    if not (isinstance(left, Items) and isinstance(right, Items) and left._slice_of and right._slice_of):
        return False
    (whole, before), (other, after) = left._slice_of, right._slice_of
    return whole is other and before == range(len(left)) and after == range(len(left) + 1, len(whole))


def _sum_of_arrays(left: list[Any], right: list[Any]) -> Value | None:
    """Returns None unless the arrays have one shape, or one has the shape of the other's items."""
    try:
        x, y = Items(left).as_array(), Items(right).as_array()
    except ClaimError:
        return None
    return x + y if x.shape in (y.shape, y.shape[1:]) or y.shape == x.shape[1:] else None


def _holds_values(x: Any) -> bool:
    return any(map(_holds_values, x)) if isinstance(x, list | tuple) else isinstance(x, Value)


def _plain(x: Any) -> Any:
    """Returns nested lists and tuples with ordinary lists in place of `Items`."""
    if isinstance(x, list):
        return [_plain(item) for item in x]
    return tuple(map(_plain, x)) if type(x) is tuple else x


def as_items(x: Input) -> Input:
    """Returns an input with `Items` in place of each of its lists."""
    return Items(map(as_items, x)) if isinstance(x, list) else x
