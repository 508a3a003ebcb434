"""A Numba type for WIDTH floats that move in step, so kernels read like scalar code and always compile to SIMD.

A plain number stands for itself in every lane.
"""

import itertools
import operator
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 32  # several hardware vectors, to hide the latency of each operation and the cost of choosing it

Lanes: TypeAlias = Any
Emit: TypeAlias = Callable[..., Any]
Function = TypeVar("Function", bound=Callable[..., Any])

FLOATS, _BITS, _FLAGS = (ir.VectorType(kind, WIDTH) for kind in (ir.DoubleType(), ir.IntType(64), ir.IntType(1)))


class _Vector(types.Type):  # type: ignore[misc]
    pass


LANES, _MASK = _Vector("lanes"), _Vector("mask")
register_model(_Vector)(lambda dmm, kind: models.PrimitiveModel(dmm, kind, _FLAGS if kind == _MASK else FLOATS))


def kernel(function: Function, **options: bool | str) -> Function:
    """Compiles a function that allocates nothing, and so needs no reference counts."""
    defaults = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True, "no_cpython_wrapper": True}
    return cast(Function, numba.njit(**(defaults | options))(function))


def cached(function: Function) -> Function:
    """Compiles a kernel that Python calls. It is kept on disk, unless Numba finds no folder that it can write to."""
    try:
        return kernel(function, cache=True, nogil=True, no_cpython_wrapper=False)
    except RuntimeError:
        return kernel(function, nogil=True, no_cpython_wrapper=False)


def inlined(function: Function) -> Function:
    return kernel(function, forceinline=True)


def pasted(function: Function) -> Function:
    """Compiles a function as part of its one caller. Numba would otherwise optimise it twice: alone, and in there."""
    return kernel(function, inline="always")


def _define(function: Callable[..., Any], result: _Vector, arity: int, emit: Emit, *, scalars: bool = False) -> Any:
    """Teaches Numba `function` on lanes; `scalars` lets it take plain numbers alone too."""

    def infer(*operands: Any) -> _Vector | None:
        known = all(isinstance(operand, _Vector | types.Number) for operand in operands)
        return result if known and (scalars or any(isinstance(operand, _Vector) for operand in operands)) else None

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def vector(kind: Any, value: Any) -> Any:
            if isinstance(kind, _Vector):
                return value
            number, index = context.cast(builder, value, kind, types.float64), ir.IntType(32)
            first = builder.insert_element(FLOATS(None), number, index(0))
            return builder.shuffle_vector(first, first, ir.VectorType(index, WIDTH)(None))

        return emit(builder, *map(vector, signature.args, args))

    typers = (lambda a: infer(a), lambda a, b: infer(a, b), lambda a, b, c: infer(a, b, c))
    type_callable(function)(lambda _: typers[arity - 1])
    for kinds in itertools.product((_Vector, types.Number), repeat=arity):
        if scalars or _Vector in kinds:
            lower_builtin(function, *kinds)(lower)
    return function


def _new(result: _Vector, arity: int, emit: Emit) -> Any:
    return _define(lambda *_: NotImplemented, result, arity, emit, scalars=True)


def _llvm(name: str) -> Emit:
    def emit(builder: Any, *args: Any) -> Any:
        signature = ir.FunctionType(FLOATS, [FLOATS] * len(args))
        return builder.call(cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}.v{WIDTH}f64"), args)

    return emit


def _on_bits(instruction: str, operand: int) -> Emit:
    return lambda b, x: b.bitcast(getattr(b, instruction)(b.bitcast(x, _BITS), _BITS([operand] * WIDTH)), FLOATS)


for _function, _name in {operator.add: "fadd", operator.sub: "fsub", operator.mul: "fmul"}.items():
    _define(_function, LANES, 2, lambda b, x, y, name=_name: getattr(b, name)(x, y, flags=("contract",)))
for _function, _name in {operator.lt: "<", operator.gt: ">", operator.eq: "=="}.items():
    _define(_function, _MASK, 2, lambda b, x, y, name=_name: b.fcmp_ordered(name, x, y))
_define(operator.truediv, LANES, 2, lambda b, x, y: b.fdiv(x, y))
_define(operator.neg, LANES, 1, lambda b, x: b.fneg(x))
_define(operator.and_, _MASK, 2, lambda b, x, y: b.and_(x, y))
_define(abs, LANES, 1, _llvm("fabs"))

spread = _new(LANES, 1, lambda _, x: x)
sqrt = _new(LANES, 1, _llvm("sqrt"))
floor = _new(LANES, 1, _llvm("floor"))
sin = _new(LANES, 1, _llvm("sin"))  # these two call the C library for each lane, and are only for plain lanes
cos = _new(LANES, 1, _llvm("cos"))
copysign = _new(LANES, 2, _llvm("copysign"))
fma = _new(LANES, 3, _llvm("fma"))
select = _new(LANES, 3, lambda b, mask, x, y: b.select(mask, x, y))
either_nan = _new(_MASK, 2, lambda b, x, y: b.fcmp_unordered("uno", x, y))
any_lane = _new(
    types.boolean, 1, lambda b, m: b.icmp_unsigned("!=", b.bitcast(m, ir.IntType(WIDTH)), ir.IntType(WIDTH)(0))
)
mantissa_bits = _new(LANES, 1, _on_bits("and_", 2**52 - 1))
exponent_to_mantissa = _new(LANES, 1, _on_bits("lshr", 52))
mantissa_to_exponent = _new(LANES, 1, _on_bits("shl", 52))
merge_bits = _new(LANES, 2, lambda b, x, y: b.bitcast(b.or_(b.bitcast(x, _BITS), b.bitcast(y, _BITS)), FLOATS))


def _address(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), FLOATS.as_pointer())


@intrinsic  # type: ignore[untyped-decorator]
def read(_: Any, array: Any, offset: Any) -> Any:
    """WIDTH floats of a contiguous array, from any offset. Bounds are not checked."""
    return LANES(array, types.intp), lambda *call: call[1].load(_address(*call), align=8)


@intrinsic  # type: ignore[untyped-decorator]
def write(_: Any, array: Any, offset: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args), align=8)

    return types.void(array, types.intp, LANES), emit
