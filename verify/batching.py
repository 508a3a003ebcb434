"""Running a formula on the fast path outside a claim, for solvers and for data."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from math import prod
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from verify.arithmetic.arrays import Floats
from verify.errors import UsageError
from verify.tracing.placeholders import placeholders, program_of
from verify.tracing.values import value

if TYPE_CHECKING:
    from verify.backends.tape import Tape


def batched(function: Callable[..., Any], *shapes: tuple[int, ...]) -> "Batched":
    """Compiles a real formula into a fast function of NumPy arrays, in floats.

    The arrays may have leading batch axes, which broadcast. Nothing is checked or confirmed: a matrix that has to be
    Hermitian is read from its upper triangle. The function serves one thread. Its method `value_and_grad` also gives
    exact gradients.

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
    return Batched(function, shapes)


class Batched:
    """A formula as a function of NumPy arrays. `batched` makes one."""

    def __init__(self, function: Callable[..., Any], shapes: Sequence[tuple[int, ...]]) -> None:
        starts = list(accumulate(map(prod, shapes), initial=0))
        self._shapes, self._count = list(shapes), starts[-1]
        self._rows = [slice(*ends) for ends in pairwise(starts)]  # of each argument, among the parameters
        arguments = [placeholders(rows.start, prod(x)).reshape(x) for rows, x in zip(self._rows, shapes, strict=True)]
        result = value(function(*arguments)).as_real("batched")
        self._shape, self._program = result.shape, program_of([result], rigorous=False)

    def __call__(self, *arrays: ArrayLike) -> Floats:
        batch, results = self._run(self._tape, arrays)
        return results.T.reshape(batch + self._shape)

    def value_and_grad(self, *arrays: ArrayLike) -> tuple[Floats, list[Floats]]:
        r"""Returns the values of a formula that gives one number, and a list with its gradient in each array.

        .. math:: f(x, y, \dots), \quad [\nabla_x f, \nabla_y f, \dots]

        The gradients come from one reverse pass. They are right at repeated eigenvalues for functions of the
        eigenvalues, and for matrix functions such as `funm` and `logm`. At a kink each side has half the weight. A
        slope that is infinite, such as that of `sqrt` at 0, counts as 0. Where the value is not finite, the gradients
        are NaN.

        A matrix that has to be Hermitian is read from its upper triangle, so that is where its gradient lies. For the
        symmetric gradient, write ``(A + A.T) / 2`` in the formula.

        Parameters
        ----------
        arrays : one for each shape. Each gradient has all the batch axes, even if its array was broadcast.

        Examples
        --------
        >>> values, [in_x, in_t] = v.batched(lambda x, t: t * x @ x, (2,), ()).value_and_grad([[1, 2], [3, 4]], 10)
        >>> values, in_t
        (array([ 50., 250.]), array([ 5., 25.]))
        >>> in_x
        array([[20., 40.],
               [60., 80.]])
        >>> v.batched(lambda A: v.logm((A + A.T) / 2)[0, 1], (2, 2)).value_and_grad(2 * np.eye(2))[1]
        [array([[0.  , 0.25],
               [0.25, 0.  ]])]
        """
        if self._shape:
            raise UsageError(f"value_and_grad needs a formula that gives one number, not shape {self._shape}")
        batch, results = self._run(self._gradient_tape, arrays)
        values, slopes = results[0], results[1:]
        if not (is_finite := np.isfinite(values)).all():
            slopes[:, ~is_finite] = np.nan
        pairs = zip(self._rows, self._shapes, strict=True)
        return values.reshape(batch), [slopes[rows].T.reshape(batch + shape) for rows, shape in pairs]

    @cached_property
    def _tape(self) -> "Tape":
        from verify.backends.tape import Tape

        return Tape(self._program)

    @cached_property
    def _gradient_tape(self) -> "Tape":
        from verify.backends.tape import Tape
        from verify.programs.gradient import with_gradient

        return Tape(with_gradient(self._program, 0, self._count))

    def _run(self, tape: "Tape", arguments: Sequence[ArrayLike]) -> tuple[tuple[int, ...], Floats]:
        """Returns the shape of the batch, and a column of outputs for each of its members."""
        arrays, shapes = [np.asarray(argument, float) for argument in arguments], self._shapes
        pairs = list(zip(arrays, shapes, strict=False))
        if len(arrays) != len(shapes) or any(x.shape[x.ndim - len(shape) :] != shape for x, shape in pairs):
            raise UsageError(f"expected arrays that end in the shapes {tuple(shapes)}, not {[x.shape for x in arrays]}")
        batch = np.broadcast_shapes(*(x.shape[: x.ndim - len(shape)] for x, shape in pairs))
        count, length = prod(batch), tape.fitting(self._count)
        tables = [np.broadcast_to(x, batch + shape).reshape(count, prod(shape)) for x, shape in pairs]
        results = np.empty((tape.output_count, count))
        for start in range(0, count, length):
            points = np.empty((self._count, min(length, count - start)))
            for rows, table in zip(self._rows, tables, strict=True):
                points[rows] = table[start : start + length].T
            results[:, start : start + length] = tape(points)
        return batch, results
