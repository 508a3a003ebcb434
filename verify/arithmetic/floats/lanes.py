"""A Numba type for WIDTH floats that move in step, so kernels read like scalar code and always compile to SIMD.

A plain number stands for itself in every lane. A strip is a part of the lanes, and has the same operations.
"""

import itertools
import operator
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar, cast

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.caching import FunctionCache
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 32  # several hardware vectors, to hide the latency of each operation and the cost of choosing it
# The processor's registers hold eight strips. So a loop over one strip can keep its factors and its sums in them.
STRIP = WIDTH if "+avx512f" in (numba.config.CPU_FEATURES or get_host_cpu_features()) else 8

Lanes: TypeAlias = Any
Emit: TypeAlias = Callable[..., Any]
Result: TypeAlias = Callable[[int], Any]  # from the number of lanes to the type of a result
Function = TypeVar("Function", bound=Callable[..., Any])


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, element: Any, width: int) -> None:
        self.width, self.in_llvm = width, ir.VectorType(element, width)
        super().__init__(f"lanes({element}, {width})")


def _floats(width: int) -> _Vector:
    return _Vector(ir.DoubleType(), width)


def _mask(width: int) -> _Vector:
    return _Vector(ir.IntType(1), width)


LANES = _floats(WIDTH)
FLOATS = LANES.in_llvm
register_model(_Vector)(lambda dmm, kind: models.PrimitiveModel(dmm, kind, kind.in_llvm))


def kernel(function: Function, **options: bool | str) -> Function:
    """Compiles a function that allocates nothing, and so needs no reference counts."""
    defaults = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True, "no_cpython_wrapper": True}
    return cast(Function, numba.njit(**(defaults | options))(function))


class _Cache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba's own first loads its whole compiler and SciPy, which takes a third of a short run's time."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)


def cached(function: Function) -> Function:
    """Compiles a kernel that Python calls. It is kept on disk, unless Numba finds no folder that it can write to."""
    compiled: Any = kernel(function, nogil=True, no_cpython_wrapper=False)
    with suppress(RuntimeError):
        compiled._cache = _Cache(function)
    return cast(Function, compiled)


def inlined(function: Function) -> Function:
    return kernel(function, forceinline=True)


def pasted(function: Function) -> Function:
    """Compiles a function as part of its one caller. Numba would otherwise optimise it twice: alone, and in there."""
    return kernel(function, inline="always")


def _in_each_lane(builder: Any, number: Any, width: int) -> Any:
    index = ir.IntType(32)
    first = builder.insert_element(_floats(width).in_llvm(None), number, index(0))
    return builder.shuffle_vector(first, first, ir.VectorType(index, width)(None))


def _define(function: Callable[..., Any], result: Result, arity: int, emit: Emit, *, scalars: bool = False) -> Any:
    """Teaches Numba `function` on lanes; `scalars` lets it take plain numbers alone too."""

    def widths(operands: Any) -> list[int]:
        return [operand.width for operand in operands if isinstance(operand, _Vector)]

    def infer(*operands: Any) -> Any:
        known = all(isinstance(operand, _Vector | types.Number) for operand in operands)
        return result(min(widths(operands), default=WIDTH)) if known and (scalars or widths(operands)) else None

    def lower(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        width = min(widths(signature.args), default=WIDTH)

        def vector(kind: Any, value: Any) -> Any:
            if isinstance(kind, _Vector):
                return value
            return _in_each_lane(builder, context.cast(builder, value, kind, types.float64), width)

        return emit(builder, *map(vector, signature.args, args))

    typers = (lambda a: infer(a), lambda a, b: infer(a, b), lambda a, b, c: infer(a, b, c))
    type_callable(function)(lambda _: typers[arity - 1])
    for kinds in itertools.product((_Vector, types.Number), repeat=arity):
        if scalars or _Vector in kinds:
            lower_builtin(function, *kinds)(lower)
    return function


def _new(result: Result, arity: int, emit: Emit) -> Any:
    return _define(lambda *_: NotImplemented, result, arity, emit, scalars=True)


def _llvm(name: str) -> Emit:
    def emit(builder: Any, *args: Any) -> Any:
        kind = args[0].type
        signature, full_name = ir.FunctionType(kind, [kind] * len(args)), f"llvm.{name}.v{kind.count}f64"
        return builder.call(cgutils.get_or_insert_function(builder.module, signature, full_name), args)

    return emit


def _bits(builder: Any, x: Any) -> Any:
    return builder.bitcast(x, ir.VectorType(ir.IntType(64), x.type.count))


def _on_bits(instruction: str) -> Emit:
    return lambda b, x, y: b.bitcast(getattr(b, instruction)(_bits(b, x), _bits(b, y)), x.type)


def with_bits(instruction: str, operand: int) -> Any:
    """Returns an operation on lanes: LLVM's instruction for integers, on each float's bits and on this operand."""

    def emit(builder: Any, x: Any) -> Any:
        return _on_bits(instruction)(builder, x, ir.VectorType(ir.IntType(64), x.type.count)([operand] * x.type.count))

    return _new(_floats, 1, emit)


def _any_lane(builder: Any, mask: Any) -> Any:
    whole = ir.IntType(mask.type.count)
    return builder.icmp_unsigned("!=", builder.bitcast(mask, whole), whole(0))


for _function, _name in {operator.add: "fadd", operator.sub: "fsub", operator.mul: "fmul"}.items():
    _define(_function, _floats, 2, lambda b, x, y, name=_name: getattr(b, name)(x, y, flags=("contract",)))
for _function, _name in {operator.lt: "<", operator.gt: ">", operator.eq: "=="}.items():
    _define(_function, _mask, 2, lambda b, x, y, name=_name: b.fcmp_ordered(name, x, y))
_define(operator.truediv, _floats, 2, lambda b, x, y: b.fdiv(x, y))
_define(operator.neg, _floats, 1, lambda b, x: b.fneg(x))
_define(operator.and_, _mask, 2, lambda b, x, y: b.and_(x, y))
_define(abs, _floats, 1, _llvm("fabs"))

spread = _new(_floats, 1, lambda _, x: x)
sqrt = _new(_floats, 1, _llvm("sqrt"))
floor = _new(_floats, 1, _llvm("floor"))
sin = _new(_floats, 1, _llvm("sin"))  # these two call the C library for each lane, and are only for plain lanes
cos = _new(_floats, 1, _llvm("cos"))
copysign = _new(_floats, 2, _llvm("copysign"))
fma = _new(_floats, 3, _llvm("fma"))
select = _new(_floats, 3, lambda b, mask, x, y: b.select(mask, x, y))
either_nan = _new(_mask, 2, lambda b, x, y: b.fcmp_unordered("uno", x, y))
any_lane = _new(lambda _: types.boolean, 1, _any_lane)
mantissa_bits = with_bits("and_", 2**52 - 1)
exponent_to_mantissa = with_bits("lshr", 52)
mantissa_to_exponent = with_bits("shl", 52)
merge_bits, add_bits, xor_bits = (_new(_floats, 2, _on_bits(name)) for name in ("or_", "add", "xor"))


@intrinsic  # type: ignore[untyped-decorator]
def polynomial(_: Any, terms: Any, x: Any) -> Any:
    """Applies Horner's rule to a tuple of floats, the highest degree first. A loop would not be unrolled."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        value, *rest = (_in_each_lane(builder, term, x.width) for term in cgutils.unpack_tuple(builder, args[0]))
        for term in rest:
            value = _llvm("fmuladd")(builder, value, args[1], term)
        return value

    return x(terms, x), emit


def _address(context: Any, builder: Any, signature: Any, args: Any, kind: _Vector) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), kind.in_llvm.as_pointer())


def _reader(kind: _Vector) -> Any:
    def read(_: Any, array: Any, offset: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            return builder.load(_address(context, builder, signature, args, kind), align=8)

        return kind(array, types.intp), emit

    return intrinsic(read)


# Each takes a contiguous array and any offset. Bounds are not checked.
read, read_strip = _reader(LANES), _reader(_floats(STRIP))


@intrinsic  # type: ignore[untyped-decorator]
def write(_: Any, array: Any, offset: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args, value), align=8)

    return types.void(array, types.intp, value), emit
