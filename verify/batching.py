"""Running a formula on the fast path outside a claim, for solvers and for data."""

from collections.abc import Callable
from itertools import accumulate
from math import prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from verify.errors import UsageError
from verify.tracing.placeholders import placeholders, program_of
from verify.tracing.values import value


def batched(function: Callable[..., Any], *shapes: tuple[int, ...]) -> Callable[..., NDArray[np.float64]]:
    """Compiles a real formula into a fast function of NumPy arrays, in floats.

    The arrays may have leading batch axes, which broadcast. Nothing is checked or confirmed: a matrix that has to be
    Hermitian is read from its upper triangle. The function serves one thread.

    Parameters
    ----------
    function : takes one value for each shape, and returns real values
    shapes : the shape of each argument, without its batch axes

    Examples
    --------
    >>> top = v.batched(lambda A: v.eigvalsh(A)[-1], (2, 2))
    >>> top(np.array([[[2, 1], [1, 2]], [[5, 0], [0, 1]]]))
    array([3., 5.])
    """
    from verify.backends.tape import Tape

    starts = accumulate(map(prod, shapes), initial=0)
    arguments = [placeholders(start, prod(shape)).reshape(shape) for shape, start in zip(shapes, starts, strict=False)]
    result = value(function(*arguments)).as_real("batched")
    tape = Tape(program_of([result], rigorous=False))

    def run(*arguments: ArrayLike) -> NDArray[np.float64]:
        arrays = [np.asarray(argument, float) for argument in arguments]
        if [x.shape[x.ndim - len(shape) :] for x, shape in zip(arrays, shapes, strict=False)] != list(shapes):
            raise UsageError(f"expected arrays that end in the shapes {shapes}, not {[x.shape for x in arrays]}")
        pairs = list(zip(arrays, shapes, strict=True))
        batch = np.broadcast_shapes(*(x.shape[: x.ndim - len(shape)] for x, shape in pairs))
        rows = [np.broadcast_to(x, batch + shape).reshape(prod(batch), prod(shape)).T for x, shape in pairs]
        return tape(np.concatenate(rows)).T.reshape(batch + result.shape)

    return run
