"""The one compiled loop: it runs any tape, so a new claim needs no compilation.

An instruction is: the primitive's code, the instruction's length, the result's register, the operands' registers.
A matrix primitive has n in place of the result. Then follow: whether it is complex, how many of its results are
wanted, the number of operands, their registers, and pairs of a result's index and its register.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from verify.arithmetic.floats.jitter import jittered
from verify.arithmetic.floats.lanes import WIDTH, cached, kernel, pasted, read, spread, write
from verify.arithmetic.floats.version import VERSION
from verify.arithmetic.floats.wide import halves, load, store
from verify.arithmetic.rounding import FLOAT_EPSILON, WIDE_EPSILON
from verify.primitives.leaves import INPUT, ROUNDING_ERROR
from verify.primitives.record import PRIMITIVES, MatrixPrimitive, Primitive

LARGEST_JACOBI = 24  # wide floats have no other solver, and beyond it they are too slow to search with
_LARGEST_PASTED_COST = 0.8  # a costlier rule is a function of its own, which keeps the loop small

_WITH_RULES = [x for _, x in sorted(PRIMITIVES.items()) if x.floats and x.arity != 0]
_OF_MATRICES = [x for x in _WITH_RULES if isinstance(x, MatrixPrimitive)]
_OF_NUMBERS = [x for x in _WITH_RULES if x not in _OF_MATRICES]
_ROUNDING = [INPUT, *(x for x in _OF_NUMBERS if x.rounds)]
_EXACT = [ROUNDING_ERROR, *(x for x in _OF_NUMBERS if not x.rounds)]

CODES = {primitive: code for code, primitive in enumerate([*_ROUNDING, *_EXACT, *_OF_MATRICES])}
_INPUT, _ROUNDING_ERROR = CODES[INPUT], CODES[ROUNDING_ERROR]
_FIRST_EXACT, _FIRST_OF_MATRICES = len(_ROUNDING), len(_ROUNDING) + len(_EXACT)


def _switch(primitives: Iterable[Primitive], parameters: str, otherwise: str) -> Any:
    """Returns a kernel that applies the rule with a given code. Numba cannot index functions, so it is written out."""
    namespace: dict[str, Any] = {"load": load, "spread": spread, "np": np}
    lines = [f"def switch(op, {parameters}):"]
    for primitive in primitives:
        compiled = pasted if primitive.cost <= _LARGEST_PASTED_COST else kernel
        namespace[f"rule_{primitive.name}"] = compiled(primitive.rule("floats"))
        operands = [f"load(registers, code[start + {k}])" for k in range(primitive.arity or 0)]
        lines.append(f"    if op == {CODES[primitive]}:")
        lines.append(f"        return rule_{primitive.name}({', '.join(operands) or parameters})")
    exec("\n".join([*lines, f"    return {otherwise}"]), namespace)
    return pasted(namespace["switch"])


_apply = _switch(_OF_NUMBERS, "registers, code, start, stop", otherwise="spread(np.nan)")
_solve = _switch(_OF_MATRICES, "work, n, is_complex, wanted, registers, entries, eps, jitter", otherwise="None")


@pasted
def _run_block(code: Any, registers: Any, work: Any, points: Any, start: int, jitter: float) -> None:
    at, eps = 0, WIDE_EPSILON if registers.ndim == 3 else FLOAT_EPSILON
    while at < len(code):
        op, length = code[at], code[at + 1]
        target: Any = np.intp(code[at + 2])  # signed, since a matrix primitive computes with its n
        if op >= _FIRST_OF_MATRICES:
            results = at + 6 + code[at + 5]
            _solve(op, work, target, code[at + 3] == 1, code[at + 4], registers, code[at + 6 : results], eps, jitter)
            for k in range(results, at + length, 2):
                store(registers, code[k + 1], jittered(load(work, code[k]), jitter, k + start))
        else:
            if op == _INPUT:
                value = read(points, code[at + 3] * points.shape[1] + start)
            elif op == _ROUNDING_ERROR:
                value = spread(eps + jitter)
            else:
                value = _apply(op, registers, code, at + 3, at + length)
            store(registers, target, jittered(value, jitter if op < _FIRST_EXACT else 0.0, at + start))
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

    return cached(run)


run = _compile()
