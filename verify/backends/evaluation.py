"""Numbers for expressions that have no free input, in the arithmetic of one's choice."""

import math
from collections.abc import Sequence
from typing import Any

import mpmath
import numpy as np
from flint import acb, arb

from verify.arithmetic.balls.numbers import UNKNOWN, Number, ball, is_exact, is_finite, is_undefined
from verify.arithmetic.precision import working_precision
from verify.backends.balls import PRECISIONS, Balls
from verify.backends.interpreter import Interpreter
from verify.backends.precise import context, in_mpmath
from verify.backends.settled import Settled
from verify.errors import UsageError
from verify.programs.graph import Node, Op
from verify.programs.program import Program

ARITHMETICS = ("auto", "float", "mpmath", "ball")
MOST_DIGITS = 10_000


def numbers(nodes: Sequence[Node], arithmetic: str, digits: int) -> list[Any]:
    if arithmetic not in ARITHMETICS:
        raise UsageError(f"unknown arithmetic {arithmetic!r}: choose from {', '.join(ARITHMETICS)}")
    if not isinstance(digits, int) or not 1 <= digits <= MOST_DIGITS:
        raise UsageError(f"digits must be a whole number from 1 to {MOST_DIGITS}, not {digits!r}")
    bits, rigorous = math.ceil(digits * math.log2(10)) + 8, Program.of(nodes, rigorous=True)
    if arithmetic == "auto":
        return _to_accuracy(rigorous, bits)
    if arithmetic == "ball" or rigorous.uses(Op.REQUIRE_ZERO):  # only balls can refuse
        with working_precision(bits):
            enclosures = [UNKNOWN if is_undefined(x) else ball(x) for x in Interpreter(rigorous, Balls())()]
        if arithmetic == "ball":
            return enclosures
    program = Program.of(nodes, rigorous=False)
    if arithmetic == "mpmath":
        return in_mpmath(program, bits)()
    from verify.backends.tape import Tape

    return [float(x) for x in Tape(program)(np.empty((0, 1)))[:, 0]]


def _to_accuracy(program: Program, bits: int) -> list[Any]:
    """Raises the precision until balls show that every digit is right, or up to the cap."""
    for extra in PRECISIONS:
        with working_precision(bits + extra):
            arithmetic = Settled()
            results = [arithmetic.settle(x) for x in Interpreter(program, arithmetic)()]
            midpoints = [midpoint(x, context(bits)) for x in results]
        accurate = (is_exact(x) or type(x) is float or x.rel_accuracy_bits() >= bits for x in results)
        if not arithmetic.presumed and all(accurate):
            break
    return midpoints


def midpoint(x: Number, mp: Any) -> mpmath.mpf:
    if not is_finite(x):
        return mp.nan if x is UNKNOWN else mp.mpf(x)
    return mp.mpf(tuple(map(int, ball(x).mid().man_exp())))


def as_complex(real: Any, imag: Any) -> Any:
    """The complex number of the same arithmetic as its parts."""
    if isinstance(real, arb):
        return acb(real, imag)
    return complex(real, imag) if isinstance(real, float) else real.context.mpc(real, imag)
