"""Writes down the quantities that a claim gives to `show`, in digits that ball arithmetic vouches for."""

from itertools import islice
from math import prod

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.balls import text
from verify.arithmetic.balls.numbers import Number, ball, is_exact, is_finite, is_zero
from verify.arithmetic.precision import working_precision
from verify.backends.balls import PRECISIONS, Balls
from verify.backends.interpreter import Interpreter
from verify.problem import Problem
from verify.witness import Inputs

_DIGITS, _ENOUGH_BITS = 12, 43
_LONGEST_EXACT = 24  # characters


def shown_at(problem: Problem, point: Floats, exact: list[Number] | None, bits: int) -> Inputs:
    """Returns each quantity by name. `exact`, if given, has the parameters in place of the point's decimals."""
    if not problem.shown_shapes:
        return {}
    shown = {}
    with working_precision(max(bits, PRECISIONS[1])):
        interpreter = Interpreter(problem.shown, Balls())
        rest = iter(interpreter(point) if exact is None else interpreter.on(dict(enumerate(exact))))
        for name, shape in problem.shown_shapes.items():
            real, imag = (list(islice(rest, prod(shape))) for _ in range(2))
            shown[name] = np.reshape(list(map(_complex, real, imag)), shape).tolist()
    return shown


def _complex(real: Number, imag: Number) -> str:
    if is_exact(real) and is_exact(imag) and len(exact := text.exact(real, imag)) <= _LONGEST_EXACT:
        return exact
    if is_zero(imag):
        return _real(real)
    if not is_finite(imag):
        return "nan" if "nan" in (_real(real), _real(imag)) else "unknown"
    if is_zero(real):
        return f"{_real(imag)}*I"
    return f"{_real(real)} + {_real(imag)}*I".replace("+ -", "- ")


def _real(x: Number) -> str:
    """Returns the digits, or the enclosure if it does not give them all."""
    if not is_finite(x):
        return text.decimal(x)
    return str(ball(x).str(_DIGITS, radius=ball(x).rel_accuracy_bits() < _ENOUGH_BITS))
