"""The one compiled loop: it runs any tape, so a new claim needs no compilation.

An instruction is: operation, its own length, the result's register, the operands' registers.
`Op.EIGH` has n in place of the result, then: is complex, wants vectors, the number of entries, their registers, and
pairs of a result's index and its register.
"""

from math import nan
from typing import Any

import numpy as np

from verify.arithmetic.floats.eigensystem import diagonalise
from verify.arithmetic.floats.elementary import exp, log, power, unless_nan, xlogx
from verify.arithmetic.floats.gamma import lgamma
from verify.arithmetic.floats.lanes import (
    WIDTH,
    Lanes,
    floor,
    inlined,
    kernel,
    pasted,
    read,
    select,
    spread,
    sqrt,
    write,
)
from verify.arithmetic.floats.version import VERSION
from verify.arithmetic.floats.wide import halves, load, store
from verify.arithmetic.rounding import FLOAT_EPSILON, WIDE_EPSILON
from verify.programs.graph import Op

LARGEST_JACOBI = 24  # wide floats have no other solver, and beyond it they are too slow to search with
_NOISE = np.random.default_rng(0).uniform(-1, 1, 4096 + WIDTH)


@inlined
def _unary(op: int, x: Lanes) -> Lanes:
    if op == Op.NEGATE:
        return -x
    if op == Op.ABS:
        return abs(x)
    if op == Op.SQRT:
        return sqrt(x)
    if op == Op.FLOOR:
        return floor(x)
    if op == Op.EXP:
        return exp(x)
    if op == Op.LGAMMA:
        return lgamma(x)
    return log(x) if op == Op.LOG else xlogx(x)


@inlined
def _binary(op: int, x: Lanes, y: Lanes) -> Lanes:
    if op == Op.MULTIPLY:
        return x * y
    if op == Op.ADD:
        return x + y
    if op == Op.SUBTRACT:
        return x - y
    if op == Op.DIVIDE:
        return select(y == 0, nan, x / y)
    if op == Op.POWER:
        return power(x, y)
    if op == Op.MINIMUM:
        return unless_nan(x, y, select(x < y, x, y))
    if op == Op.MAXIMUM:
        return unless_nan(x, y, select(x > y, x, y))
    return unless_nan(x, y, select(x == y if op == Op.EQUAL else x < y, 1, 0))


@inlined
def _jittered(value: Lanes, jitter: float, place: int) -> Lanes:
    return value + select(value * 0 == 0, value, 0) * (jitter * read(_NOISE, place * 61 & 4095)) if jitter else value


@pasted
def _run_block(code: Any, registers: Any, work: Any, points: Any, start: int, jitter: float) -> None:
    at, eps = 0, WIDE_EPSILON if registers.ndim == 3 else FLOAT_EPSILON
    while at < len(code):
        op, length, target = code[at], code[at + 1], code[at + 2]
        if op == Op.DOT:
            value = load(registers, code[at + 3]) * load(registers, code[at + 4])
            for k in range(at + 5, at + length, 2):
                value = value + load(registers, code[k]) * load(registers, code[k + 1])
        elif op == Op.INPUT:
            value = read(points, code[at + 3] * points.shape[1] + start)
        elif op == Op.EPSILON:
            value = spread(eps + jitter)
        elif op == Op.SELECT:
            condition = load(registers, code[at + 3])
            otherwise = select(condition == 0, load(registers, code[at + 5]), nan)
            value = select(condition == 1, load(registers, code[at + 4]), otherwise)
        elif op == Op.EIGH:
            results = at + 6 + code[at + 5]
            diagonalise(
                work, target, code[at + 3] == 1, code[at + 4] == 1, registers, code[at + 6 : results], eps, jitter
            )
            for k in range(results, at + length, 2):
                store(registers, code[k + 1], _jittered(load(work, code[k]), jitter, k + start))
            at += length
            continue
        elif length == 4:
            value = _unary(op, load(registers, code[at + 3]))
        else:
            value = _binary(op, load(registers, code[at + 3]), load(registers, code[at + 4]))
        store(registers, target, _jittered(value, jitter if op <= Op.POWER else 0.0, at + start))
        at += length


def _compile() -> Any:
    version = VERSION

    def run(code: Any, outputs: Any, registers: Any, work: Any, points: Any, results: Any, jitter: float) -> int:
        """With `jitter`, each rounded result is moved at random by that relative amount."""
        count = points.shape[1]
        for block in range(0, count, WIDTH):
            start = min(block, count - WIDTH)
            _run_block(code, registers, work, points, start, jitter)
            for row in range(len(outputs)):
                write(results, row * count + start, halves(load(registers, outputs[row]))[0])
        return version

    return kernel(run, cache=True, nogil=True)


run = _compile()
