"""Assembles a program for the machine, and runs it on batches."""

from collections import defaultdict
from fractions import Fraction
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.floats import lapack, machine
from verify.arithmetic.floats.jacobi import work_cells
from verify.arithmetic.floats.lanes import WIDTH
from verify.expressions.graph import Op
from verify.expressions.program import Program, Step

Floats: TypeAlias = NDArray[np.float64]
_LITERALS = (Op.CONSTANT, Op.ROUNDED)


class Tape:
    """A program in batched float64. It owns its registers, so it serves one thread."""

    def __init__(self, program: Program) -> None:
        program = _with_constants_evaluated(program)
        code, places = _assemble(program)
        self._code = np.array(code, np.uint32)
        self._outputs = np.array([places[output] for output in program.outputs], np.uint32)
        self._registers = _aligned_cells(max(places.values(), default=0) + 1)
        sizes = [step.data[0] for step in program.steps if step.op is Op.EIGH]
        self._work = _aligned_cells(work_cells(min(max(sizes, default=1), machine.LARGEST_JACOBI)))
        for position, place in places.items():
            op, _, data = program.steps[position]
            if op in _LITERALS:
                self._registers[place] = _nearest(data if op is Op.CONSTANT else data[0])

    def __call__(self, points: Floats, jitter: float = 0.0) -> Floats:
        """From a column of parameters for each point to a column of outputs for each."""
        count = points.shape[1]
        padded = np.zeros((len(points), WIDTH)) if count < WIDTH else np.ascontiguousarray(points, np.float64)
        if count < WIDTH:
            padded[:, :count] = points
        results = np.empty((len(self._outputs), padded.shape[1]))
        arguments = (self._code, self._outputs, self._registers, self._work, padded, results, float(jitter))
        block, at = machine.run(*arguments, 0, 0)
        while block >= 0:
            end = at + int(self._code[at + 1])
            lapack.diagonalise(self._code[at:end], self._registers, jitter)
            block, at = machine.run(*arguments, block, end)
        return results[:, :count]


def _nearest(number: Fraction | float) -> float:
    try:
        return float(number)
    except OverflowError:
        return np.inf if number > 0 else -np.inf


def _aligned_cells(count: int) -> Floats:
    spare = np.zeros((count + 1) * WIDTH)
    start = -spare.ctypes.data % 64 // 8
    return spare[start : start + count * WIDTH].reshape(count, WIDTH)


def _with_constants_evaluated(program: Program) -> Program:
    """What does not depend on the input is computed here, once, and not again for each block."""
    steps, varies = program.steps, program.varies
    used = {arg for step, moves in zip(steps, varies, strict=True) if moves for arg in step.args} | set(program.outputs)
    fixed = [k for k in sorted(used) if not varies[k] and steps[k].op not in (*_LITERALS, Op.EPSILON)]
    if not fixed or not any(varies):
        return program
    numbers = Tape(Program(steps, tuple(fixed)).trimmed())(np.empty((0, 1)))[:, 0]
    literals = {k: Step(Op.CONSTANT, (), float(number)) for k, number in zip(fixed, numbers, strict=True)}
    return Program(tuple(literals.get(k, step) for k, step in enumerate(steps)), program.outputs).trimmed()


def _assemble(program: Program) -> tuple[list[int], dict[int, int]]:
    """The instructions, and each step's register. Registers are reused at once, so that they stay in cache."""
    steps = program.steps
    places = {k: place for place, k in enumerate(k for k, step in enumerate(steps) if step.op in _LITERALS)}
    kept = {*places, *program.outputs}
    last_use = {arg: k for k, step in enumerate(steps) for arg in step.args}
    picks = defaultdict(list)
    for k, step in enumerate(steps):
        if step.op is Op.PICK:
            picks[step.args[0]].append(k)
    free = list(range(len(steps), len(places) - 1, -1))
    code: list[int] = []
    for k, (op, args, data) in enumerate(steps):
        if op in _LITERALS or op is Op.PICK:
            continue
        operands = [places[arg] for arg in args]
        free += [places[arg] for arg in set(args) if last_use[arg] == k and arg not in kept]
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
