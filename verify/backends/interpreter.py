"""Runs a program on one input, in an arithmetic whose numbers are Python objects."""

from collections.abc import Iterable, Mapping
from functools import partial
from operator import itemgetter
from typing import Any

from verify.constants import printed
from verify.programs.graph import Op
from verify.programs.program import Program


class Interpreter:
    """`arithmetic` has a method for each operation, named after it. A step's data, if any, is the first argument."""

    def __init__(self, program: Program, arithmetic: Any) -> None:
        self._outputs, self._constant = program.outputs, arithmetic.constant
        self._values: list[Any] = [None] * len(program.steps)
        self._inputs, self._varying = [], []
        for position, (op, args, data) in enumerate(program.steps):
            if op is Op.INPUT:
                self._inputs.append((position, data))
                continue
            method = _pick if op is Op.PICK else getattr(arithmetic, op.name.lower())
            if data is not None:
                method = partial(method, data)
            if program.varies[position]:
                operands = itemgetter(*args) if len(args) > 1 else itemgetter(slice(args[0], args[0] + 1))
                self._varying.append((position, method, operands))
            else:
                self._values[position] = method(*[self._values[arg] for arg in args])

    def __call__(self, point: Iterable[float] = ()) -> list[Any]:
        """The outputs. Each parameter is exactly the decimal that it prints as."""
        parameters = list(point)
        return self.on({index: self._constant(printed(parameters[index])) for _, index in self._inputs})

    def on(self, numbers: Mapping[int, Any]) -> list[Any]:
        """The outputs, for parameters that are numbers of the arithmetic, by their indices."""
        values = self._values
        for position, index in self._inputs:
            values[position] = numbers[index]
        for position, method, operands in self._varying:
            values[position] = method(*operands(values))
        return [values[output] for output in self._outputs]


def _pick(index: int, results: Any) -> Any:
    return results[index]


def hermitian_parts(
    shape: tuple[int, bool], entries: Iterable[Any], zero: Any
) -> tuple[list[list[Any]], list[list[Any]]]:
    """The real and imaginary parts of the matrix that the operands of `Op.EIGH` describe."""
    (n, is_complex), rest = shape, iter(entries)
    real, imag = ([[zero] * n for _ in range(n)] for _ in range(2))
    for i in range(n):
        for j in range(i, n):
            real[i][j] = real[j][i] = next(rest)
    for i in range(n if is_complex else 0):
        for j in range(i + 1, n):
            imag[i][j] = next(rest)
            imag[j][i] = -imag[i][j]
    return real, imag
