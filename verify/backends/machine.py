"""The one compiled loop: it runs any tape, so a new claim needs no compilation.

An instruction is: the primitive's code, where the next one starts, the result's register, the operands' registers.
An input has its parameter's index, and then the registers of two bounds if it is clipped to them.
A matrix primitive has n in place of the result. Then follow: whether it is complex, how many of its results are
wanted, the number of operands, their registers, and pairs of a result's index and its register.
A tile has the registers of four results, and then those of its two rows and two columns, term by term.
The first register holds the size of a rounding error.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from verify.arithmetic.floats.jitter import jittered
from verify.arithmetic.floats.lanes import WIDTH, cached, inlined, kernel, pasted, read, select, spread, write
from verify.arithmetic.floats.version import VERSION
from verify.arithmetic.floats.wide import halves, load, store, strip_count, strip_of
from verify.arithmetic.rounding import FLOAT_EPSILON, WIDE_EPSILON
from verify.primitives.leaves import INPUT
from verify.primitives.record import PRIMITIVES, MatrixPrimitive, Primitive

LARGEST_JACOBI = 24  # wide floats have no other solver, and beyond it they are too slow to search with
_LARGEST_PASTED_COST = 0.8  # a costlier rule is a function of its own, which keeps the loop small

_WITH_RULES = [x for _, x in sorted(PRIMITIVES.items()) if x.floats and x.arity != 0]
_OF_MATRICES = [x for x in _WITH_RULES if isinstance(x, MatrixPrimitive)]
_OF_NUMBERS = [x for x in _WITH_RULES if x not in _OF_MATRICES]
_ROUNDING = [INPUT, *(x for x in _OF_NUMBERS if x.rounds)]
_EXACT = [x for x in _OF_NUMBERS if not x.rounds]

CODES = {primitive: code for code, primitive in enumerate([*_ROUNDING, *_EXACT, *_OF_MATRICES])}
TILE = len(CODES)  # two by two entries of a matrix product, in plain floats
_INPUT = CODES[INPUT]
_FIRST_EXACT, _FIRST_OF_MATRICES = len(_ROUNDING), len(_ROUNDING) + len(_EXACT)


def _switch(primitives: Sequence[Primitive], parameters: str) -> Any:
    """Returns a kernel that applies the rule with a given code. Numba cannot index functions, so it is written out."""
    namespace: dict[str, Any] = {"load": load}
    lines = [f"def switch(op, {parameters}):"]
    for primitive in primitives:
        compiled = pasted if primitive.cost <= _LARGEST_PASTED_COST else kernel
        namespace[f"rule_{primitive.name}"] = compiled(primitive.rule("floats"))
        operands = [f"load(registers, code[start + {k}])" for k in range(primitive.arity or 0)]
        test = "" if primitive is primitives[-1] else f"if op == {CODES[primitive]}: "
        lines.append(f"    {test}return rule_{primitive.name}({', '.join(operands) or parameters})")
    exec("\n".join(lines), namespace)
    return pasted(namespace["switch"])


_apply = _switch(_OF_NUMBERS, "registers, code, start, stop")
_solve = _switch(_OF_MATRICES, "work, n, is_complex, wanted, registers, entries, eps, jitter")


@pasted
def _multiply_tile(registers: Any, code: Any, start: int, stop: int) -> None:
    """Uses each factor twice, since loads limit the speed of a single inner product."""
    for k in range(strip_count(registers)):
        cells = strip_of(registers, k)
        a, b, x, y = _four(cells, code, start + 4)
        ax, ay, bx, by = a * x, a * y, b * x, b * y
        for at in range(start + 8, stop, 4):
            a, b, x, y = _four(cells, code, at)
            ax, ay, bx, by = ax + a * x, ay + a * y, bx + b * x, by + b * y
        store(cells, code[start], ax)
        store(cells, code[start + 1], ay)
        store(cells, code[start + 2], bx)
        store(cells, code[start + 3], by)


@inlined
def _four(cells: Any, code: Any, at: int) -> Any:
    first = np.uint32(at)  # Numba would test a signed index for being negative
    return (
        load(cells, code[first]),
        load(cells, code[first + 1]),
        load(cells, code[first + 2]),
        load(cells, code[first + 3]),
    )


@pasted
def _run_block(code: Any, registers: Any, work: Any, points: Any, start: int, jitter: float) -> None:
    at, eps = 0, WIDE_EPSILON if registers.ndim == 3 else FLOAT_EPSILON
    store(registers, 0, spread(eps + jitter))
    while at < len(code):
        op = code[at]
        end: Any = np.intp(code[at + 1])
        target: Any = np.intp(code[at + 2])  # signed, since a matrix primitive computes with its n
        if op < _FIRST_OF_MATRICES:
            if op == _INPUT:
                value = read(points, code[at + 3] * points.shape[1] + start)
            else:
                value = _apply(op, registers, code, at + 3, end)
            value = jittered(value, jitter if op < _FIRST_EXACT else 0.0, at + start)
            if op == _INPUT and end > at + 4:
                low, high = load(registers, code[at + 4]), load(registers, code[at + 5])
                value = select(value < low, low, select(value > high, high, value))
            store(registers, target, value)
        elif op < TILE:
            results = at + 6 + code[at + 5]
            _solve(op, work, target, code[at + 3] == 1, code[at + 4], registers, code[at + 6 : results], eps, jitter)
            for k in range(results, end, 2):
                store(registers, code[k + 1], jittered(load(work, code[k]), jitter, k + start))
        elif registers.ndim == 2:
            _multiply_tile(registers, code, at + 2, end)
            for k in range(at + 2, at + 6 if jitter else 0):
                store(registers, code[k], jittered(load(registers, code[k]), jitter, k + start))
        at = end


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

    return cached(run)


run = _compile()
