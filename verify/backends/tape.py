"""Runs a program in floats, on batches of inputs."""

from fractions import Fraction
from itertools import chain, compress
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.floats.lanes import WIDTH
from verify.arithmetic.rounding import FLOAT_EPSILON, WIDE_EPSILON
from verify.backends import machine
from verify.backends.assembler import assemble, is_literal
from verify.backends.precise import in_mpmath
from verify.primitives.leaves import CONSTANT, INPUT, ROUNDING_ERROR
from verify.primitives.record import MatrixPrimitive
from verify.programs.program import Program, Step
from verify.programs.unrolling import unrolled

_CONSTANT_BITS = 320
_CACHE_BYTES = 2**19


class Tape:
    """A program in batched float64. It owns its registers, so it serves one thread.

    A `wide` one works to about 30 digits between its float inputs and outputs.
    """

    def __init__(self, program: Program, *, wide: bool = False) -> None:
        self.epsilon = WIDE_EPSILON if wide else FLOAT_EPSILON
        program = unrolled(_with_constants_evaluated(program))
        code, places = assemble(program, in_tiles=not wide)
        self._code = np.array(code, np.uint32)
        self._outputs = np.array([places[output] for output in program.outputs], np.uint32)
        self._registers = _aligned_cells(max(places.values(), default=0) + 1, wide)
        cells = [x.work_cells(data[0]) for x, _, data in program.steps if isinstance(x, MatrixPrimitive)]
        self._work = _aligned_cells(max(cells, default=1), wide)
        for position, place in places.items():
            if is_literal(step := program.steps[position]):
                self._registers[place] = _split(step.primitive.rule("floats")(step.data))[: 1 + wide]

    def __call__(self, points: Floats, jitter: float = 0.0) -> Floats:
        """Returns a column of outputs for each column of parameters."""
        count = points.shape[1]
        padded = np.zeros((len(points), WIDTH)) if count < WIDTH else np.ascontiguousarray(points, np.float64)
        if count < WIDTH:
            padded[:, :count] = points
        results = np.empty((len(self._outputs), padded.shape[1]))
        machine.run(self._code, self._outputs, self._registers, self._work, padded, results, float(jitter))
        return results[:, :count]

    @property
    def output_count(self) -> int:
        return len(self._outputs)

    def fitting(self, parameters: int) -> int:
        """Returns how many points stay in cache. It is an odd number of blocks, so rows do not compete for its sets."""
        return WIDTH * (_CACHE_BYTES // (8 * WIDTH * max(1, parameters + self.output_count)) | 1)

    def constants(self) -> list[Fraction | float]:
        """Returns the outputs of a program that has no inputs, with all their digits."""
        self(np.empty((0, 1)))
        cells = self._registers[self._outputs, ..., 0].reshape(len(self._outputs), -1)
        return [sum(map(Fraction, parts), Fraction(0)) if np.isfinite(parts[0]) else float(parts[0]) for parts in cells]


def _split(number: Fraction | float) -> Floats:
    """Returns a column of the nearest float and what it leaves out."""
    try:
        high = float(number)
    except OverflowError:
        high = np.inf if number > 0 else -np.inf
    return np.array([[high], [float(Fraction(number) - Fraction(high)) if np.isfinite(high) else 0]])


def _aligned_cells(count: int, wide: bool) -> Floats:
    size = count * (1 + wide) * WIDTH
    spare = np.zeros(size + WIDTH)
    start = -spare.ctypes.data % 64 // 8
    return spare[start : start + size].reshape((count, 2, WIDTH) if wide else (count, WIDTH))


def _with_constants_evaluated(program: Program) -> Program:
    """What does not depend on the input is computed once, in mpmath, so that floats get all of its digits."""
    if not any(program.varies):
        return program
    steps, is_live = program.steps, program.depends_on(INPUT, ROUNDING_ERROR)
    constants = {k for k, step in enumerate(steps) if step.args and not is_live[k]}
    if not constants:
        return program
    used = constants.intersection(chain(program.outputs, *(step.args for step in compress(steps, is_live))))
    fixed = sorted(used)
    numbers = dict(zip(fixed, in_mpmath(program.with_outputs(fixed), _CONSTANT_BITS)(), strict=True))
    # The assembler leaves out the steps that are now needless, which is quicker than trimming the program.
    replaced = (
        Step(CONSTANT, (), _as_fraction(numbers.get(k, 0))) if k in constants else x for k, x in enumerate(steps)
    )
    return Program(tuple(replaced), program.outputs)


def _as_fraction(x: Any) -> Fraction | float:
    """Returns an mpmath number to the precision and within the range of wide floats."""
    high = float(x)
    return Fraction(high) + Fraction(float(x - high)) if np.isfinite(high) else high
