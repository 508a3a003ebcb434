"""Lanes with twice the digits: each number is the unevaluated sum of two floats (double-double).

The type has the same operations as plain lanes, and those convert to it, so every kernel compiles for both. Arrays of
plain cells have the shape (cells, WIDTH), and arrays of wide ones (cells, 2, WIDTH). A view with one axis is
a strip of plain cells.
"""

import inspect
import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.typeconv import Conversion
from numba.extending import intrinsic, lower_cast, models, overload, register_model

from verify.arithmetic.floats import lanes
from verify.arithmetic.floats.lanes import (
    FLOATS,
    LANES,
    STRIP,
    WIDTH,
    Function,
    Lanes,
    fma,
    inlined,
    read,
    read_strip,
    select,
    spread,
    write,
)

_PAIR = ir.ArrayType(FLOATS, 2)


class _Wide(types.Type):  # type: ignore[misc]
    def can_convert_from(self, _: Any, other: Any) -> Any:
        return Conversion.safe if other == LANES else None


_WIDE = _Wide("wide")
register_model(_Wide)(lambda dmm, kind: models.PrimitiveModel(dmm, kind, _PAIR))
lower_cast(LANES, _WIDE)(lambda _, builder, __, ___, x: builder.insert_value(_PAIR(None), x, 0))


@intrinsic  # type: ignore[untyped-decorator]
def pair(_: Any, high: Any, low: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.insert_value(builder.insert_value(_PAIR(None), args[0], 0), args[1], 1)

    return _WIDE(LANES, LANES), emit


@intrinsic  # type: ignore[untyped-decorator]
def _halves(_: Any, x: Any) -> Any:
    return types.UniTuple(LANES, 2)(_WIDE), lambda context, builder, signature, args: args[0]


def by_width(narrow: Callable[..., Any], wide: Callable[..., Any]) -> Any:
    """A function of one argument that is one kernel on wide lanes, and another on anything else."""

    def either(x: Any) -> Any:
        raise NotImplementedError  # it exists only in compiled code

    def choose(x):  # type: ignore[no-untyped-def]
        chosen = wide if x == _WIDE else narrow
        return lambda x: chosen(x)

    overload(either, jit_options={"forceinline": True, "_nrt": False, "no_cfunc_wrapper": True})(choose)
    return either


halves = by_width(inlined(lambda x: (spread(x), spread(0))), _halves)


def _also_wide(function: Any) -> Callable[[Function], Function]:
    """Extends an operation on lanes to operands of which some are wide."""

    def register(body: Function) -> Function:
        def choose(*operands: Any) -> Any:
            return body if _WIDE in operands else None

        choose.__signature__ = inspect.signature(body)  # type: ignore[attr-defined]
        overload(function, jit_options={"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True})(choose)
        return body

    return register


@inlined
def _tidied(large: Lanes, small: Lanes) -> Lanes:
    """Their sum, with the first half rounded. Beside an infinity the correction is NaN, and is dropped."""
    small = select(small * 0 == 0, small, 0)
    high = large + small
    return pair(high, select(high * 0 == 0, small - (high - large), 0))


@_also_wide(operator.add)
def _add(x: Lanes, y: Lanes) -> Lanes:
    (a, a_low), (b, b_low) = halves(x), halves(y)
    total = a + b
    b_seen = total - a
    return _tidied(total, ((a - (total - b_seen)) + (b - b_seen)) + (a_low + b_low))


@_also_wide(operator.neg)
def _negate(x: Lanes) -> Lanes:
    high, low = halves(x)
    return pair(-high, -low)


@_also_wide(operator.sub)
def _subtract(x: Lanes, y: Lanes) -> Lanes:
    return x + -y


@_also_wide(operator.mul)
def _multiply(x: Lanes, y: Lanes) -> Lanes:
    (a, a_low), (b, b_low) = halves(x), halves(y)
    product = fma(a, b, 0)  # a plain product could be fused into the sums that follow
    return _tidied(product, fma(a, b, -product) + (a * b_low + a_low * b))


@_also_wide(operator.truediv)
def _divide(x: Lanes, y: Lanes) -> Lanes:
    (a, a_low), (b, b_low) = halves(x), halves(y)
    quotient = a / b
    return _tidied(quotient, (fma(-quotient, b, a) + a_low - quotient * b_low) / b)


@_also_wide(lanes.sqrt)
def _sqrt(x: Lanes) -> Lanes:
    high, low = halves(x)
    root = lanes.sqrt(high)
    return _tidied(root, (fma(-root, root, high) + low) / (2 * root))


@_also_wide(lanes.floor)
def _floor(x: Lanes) -> Lanes:
    high, low = halves(x)
    return _tidied(lanes.floor(high), select(lanes.floor(high) == high, lanes.floor(low), 0))


@_also_wide(lanes.copysign)
def _copysign(x: Lanes, y: Lanes) -> Lanes:
    high, low = halves(x)
    sign = lanes.copysign(1, high) * lanes.copysign(1, halves(y)[0])
    return pair(high * sign, low * sign)


@_also_wide(abs)
def _abs(x: Lanes) -> Lanes:
    return lanes.copysign(x, 1)


@_also_wide(select)
def _select(mask: Lanes, x: Lanes, y: Lanes) -> Lanes:
    (a, a_low), (b, b_low) = halves(x), halves(y)
    return pair(select(mask, a, b), select(mask, a_low, b_low))


@_also_wide(operator.lt)
def _less(x: Lanes, y: Lanes) -> Lanes:
    (a, a_low), (b, b_low) = halves(x), halves(y)
    return select(a == b, a_low, a) < select(a == b, b_low, b)


@_also_wide(operator.gt)
def _greater(x: Lanes, y: Lanes) -> Lanes:
    return y < x


@_also_wide(operator.eq)
def _equal(x: Lanes, y: Lanes) -> Lanes:
    (a, a_low), (b, b_low) = halves(x), halves(y)
    return (a == b) & (a_low == b_low)


@inlined
def larger(x: Lanes, y: Lanes) -> Lanes:
    return select(x > y, x, y)


@inlined
def load(cells: Any, cell: int) -> Lanes:
    if cells.ndim == 3:
        return pair(read(cells, 2 * cell * WIDTH), read(cells, (2 * cell + 1) * WIDTH))
    if cells.ndim == 1:
        return read_strip(cells, cell * WIDTH)
    return read(cells, cell * WIDTH)


@inlined
def store(cells: Any, cell: int, value: Lanes) -> None:
    high, low = halves(value)
    if cells.ndim == 3:
        write(cells, 2 * cell * WIDTH, high)
        write(cells, (2 * cell + 1) * WIDTH, low)
    else:
        write(cells, cell * WIDTH, high)


@inlined
def strip_count(cells: Any) -> int:
    """Wide cells are one strip, since a single operation on them fills the registers."""
    return 1 if cells.ndim == 3 else WIDTH // STRIP


@intrinsic  # type: ignore[untyped-decorator]
def strip_of(_: Any, cells: Any, k: Any) -> Any:
    """Returns a view in which `load` and `store` reach only the lanes of strip k."""
    if cells.ndim == 3:
        return cells(cells, types.intp), lambda context, builder, signature, args: args[0]

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        view = context.make_array(signature.return_type)(context, builder)
        first = builder.mul(args[1], args[1].type(STRIP))
        view.data = builder.gep(context.make_array(cells)(context, builder, args[0]).data, [first])
        return view._getvalue()

    return cells.copy(ndim=1)(cells, types.intp), emit
