"""Assembles a program for the machine, and runs it on batches."""

from collections import defaultdict
from fractions import Fraction
from itertools import compress
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.floats.eigensystem import work_cells
from verify.arithmetic.floats.lanes import WIDTH
from verify.arithmetic.rounding import FLOAT_EPSILON, WIDE_EPSILON
from verify.backends import machine
from verify.programs.graph import Op
from verify.programs.program import Program, Step

Floats: TypeAlias = NDArray[np.float64]
_LITERALS = (Op.CONSTANT, Op.ROUNDED)


class Tape:
    """A program in batched float64. It owns its registers, so it serves one thread.

    A `wide` one works to about 30 digits between its float inputs and outputs.
    """

    def __init__(self, program: Program, *, wide: bool = False) -> None:
        self.epsilon = WIDE_EPSILON if wide else FLOAT_EPSILON
        program = _with_constants_evaluated(program, wide)
        code, places = _assemble(program)
        self._code = np.array(code, np.uint32)
        self._outputs = np.array([places[output] for output in program.outputs], np.uint32)
        self._registers = _aligned_cells(max(places.values(), default=0) + 1, wide)
        sizes = [step.data[0] for step in program.steps if step.op is Op.EIGH]
        self._work = _aligned_cells(work_cells(max(sizes, default=1)), wide)
        for position, place in places.items():
            op, _, data = program.steps[position]
            if op in _LITERALS:
                self._registers[place] = _split(data if op is Op.CONSTANT else data[0])[: 1 + wide]

    def __call__(self, points: Floats, jitter: float = 0.0) -> Floats:
        """From a column of parameters for each point to a column of outputs for each."""
        count = points.shape[1]
        padded = np.zeros((len(points), WIDTH)) if count < WIDTH else np.ascontiguousarray(points, np.float64)
        if count < WIDTH:
            padded[:, :count] = points
        results = np.empty((len(self._outputs), padded.shape[1]))
        machine.run(self._code, self._outputs, self._registers, self._work, padded, results, float(jitter))
        return results[:, :count]

    def constants(self) -> list[Fraction | float]:
        """The outputs of a program that has no inputs, with all their digits."""
        self(np.empty((0, 1)))
        cells = self._registers[self._outputs, ..., 0].reshape(len(self._outputs), -1)
        return [sum(map(Fraction, parts), Fraction(0)) if np.isfinite(parts[0]) else float(parts[0]) for parts in cells]


def _split(number: Fraction | float) -> Floats:
    """A column of the nearest float and what it leaves out."""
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


def _with_constants_evaluated(program: Program, wide: bool) -> Program:
    """What does not depend on the input is computed here, once, and not again for each block."""
    steps, varies = program.steps, program.varies
    used = set(program.outputs).union(*(step.args for step in compress(steps, varies)))
    fixed = [k for k in sorted(used) if not varies[k] and steps[k].op not in (*_LITERALS, Op.EPSILON)]
    if not fixed or not any(varies):
        return program
    numbers = Tape(Program(steps, tuple(fixed)).trimmed(), wide=wide).constants()
    literals = {k: Step(Op.CONSTANT, (), number) for k, number in zip(fixed, numbers, strict=True)}
    return Program(tuple(literals.get(k, step) for k, step in enumerate(steps)), program.outputs).trimmed()


def _assemble(program: Program) -> tuple[list[int], dict[int, int]]:
    """The instructions, and each step's register. Registers are reused at once, so that they stay in cache."""
    steps = program.steps
    places = {k: place for place, k in enumerate(k for k, step in enumerate(steps) if step.op in _LITERALS)}
    needed, last_uses = {*places, *program.outputs}, []  # from the last step to the first
    for step in reversed(steps):
        last_uses.append(tuple(set(step.args) - needed))
        needed.update(last_uses[-1])
    picks = defaultdict(list)
    for k, step in enumerate(steps):
        if step.op is Op.PICK:
            picks[step.args[0]].append(k)
    free = list(range(len(steps), len(places) - 1, -1))
    code: list[int] = []
    for k, (op, args, data) in enumerate(steps):
        if op in _LITERALS or op is Op.PICK:
            continue
        operands = list(map(places.__getitem__, args))
        free += map(places.__getitem__, last_uses[~k])
        if op is Op.EIGH:
            n, is_complex = data
            body = [n, is_complex, any(steps[pick].data >= n for pick in picks[k]), len(operands), *operands]
            for pick in picks[k]:
                places[pick] = free.pop()
                body += [steps[pick].data, places[pick]]
        else:
            places[k] = free.pop()
            body = [places[k], data] if op is Op.INPUT else [places[k], *operands]
        code += [op, len(body) + 2, *body]
    return code, places
