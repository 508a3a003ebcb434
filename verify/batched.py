"""Running a formula on the fast path outside a claim, for solvers and for data."""

from collections.abc import Callable
from math import prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from verify.errors import UsageError
from verify.programs.graph import Node, Op
from verify.programs.program import Program
from verify.tracing.values import Value, value


def batched(function: Callable[..., Any], *shapes: tuple[int, ...]) -> Callable[..., NDArray[np.float64]]:
    """Compiles a real formula of arrays of these shapes into a function of NumPy arrays, in floats.

    The arrays may have leading batch axes, which broadcast. Nothing is checked or confirmed: a matrix that has to be
    Hermitian is read from its upper triangle. The function serves one thread.
    """
    from verify.backends.tape import Tape

    sizes = [prod(shape) for shape in shapes]
    nodes = np.split(np.array([Node(Op.INPUT, (), k) for k in range(sum(sizes))], object), np.cumsum(sizes)[:-1])
    result = value(function(*(Value(part.reshape(shape)) for part, shape in zip(nodes, shapes, strict=True))))
    tape = Tape(Program.of(list(result.reals("batched").flat), rigorous=False))

    def run(*arguments: ArrayLike) -> NDArray[np.float64]:
        arrays = [np.asarray(argument, float) for argument in arguments]
        if [x.shape[x.ndim - len(shape) :] for x, shape in zip(arrays, shapes, strict=False)] != list(shapes):
            raise UsageError(f"expected arrays that end in the shapes {shapes}, not {[x.shape for x in arrays]}")
        pairs = list(zip(arrays, shapes, strict=True))
        batch = np.broadcast_shapes(*(x.shape[: x.ndim - len(shape)] for x, shape in pairs))
        rows = [np.broadcast_to(x, batch + shape).reshape(prod(batch), prod(shape)).T for x, shape in pairs]
        return tape(np.concatenate(rows)).T.reshape(batch + result.shape)

    return run
