"""Numbers for expressions that have no free input, in the arithmetic of one's choice."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import mpmath
import numpy as np
from flint import acb, arb

from verify.arithmetic.balls.numbers import UNKNOWN, Number, ball, is_ball, is_finite, is_rational, is_undefined
from verify.arithmetic.precise import context
from verify.arithmetic.precision import working_precision
from verify.arithmetic.shown import bits_for, shown_complex, shown_real
from verify.backends.balls import Balls
from verify.backends.data import with_exact_data
from verify.backends.interpreter import Interpreter
from verify.backends.precise import in_mpmath
from verify.backends.ties import BallsWithTiesEverywhere
from verify.errors import UsageError
from verify.primitives.leaves import UNKNOWN_OFFSET
from verify.primitives.record import Form, Node
from verify.primitives.structure import REQUIRE_ZERO
from verify.programs.program import Program

ARITHMETICS = ("auto", "float", "mpmath", "ball")
MOST_DIGITS = 10_000
_EXTRA_BITS = (128, 512, 2400, 9600, 38_400, 153_600)  # tried in turn
_TIE_MARGIN = 1000  # bits


def numbers(nodes: Sequence[Node], arithmetic: str, digits: int) -> list[Any]:
    if arithmetic not in ARITHMETICS:
        raise UsageError(f"unknown arithmetic {arithmetic!r}: choose from {', '.join(ARITHMETICS)}")
    if not isinstance(digits, int) or not 1 <= digits <= MOST_DIGITS:
        raise UsageError(f"digits must be a whole number from 1 to {MOST_DIGITS}, not {digits!r}")
    bits, rigorous = bits_for(digits), Program.of(nodes, Form.RIGOROUS)
    if arithmetic == "ball" or rigorous.uses(REQUIRE_ZERO):  # only balls can refuse
        with working_precision(bits):
            enclosures = [UNKNOWN if is_undefined(x) else ball(x) for x in Interpreter(rigorous, Balls())()]
        if arithmetic == "ball":
            return enclosures
    if arithmetic == "auto":
        return _vouched_for(with_exact_data(rigorous), digits)
    program = Program.of(nodes, Form.APPROXIMATE)
    if arithmetic == "mpmath":
        return [shown_real(x._mpf_, digits) for x in in_mpmath(program, bits)()]
    from verify.backends.tape import Tape

    found = Tape(program)(np.empty((0, 1)))[:, 0].tolist()
    if all(map(math.isfinite, found)):
        return list(found)
    # A step on the way may have overflowed, although the result does not.
    return [x if math.isfinite(x) else float(y) for x, y in zip(found, in_mpmath(program, 53)(), strict=True)]


def exactly(node: Node) -> Fraction | None:
    """Returns a constant that is a fraction for certain, as balls or algebra show. No tie is taken on trust."""
    program = Program.of([node], Form.RIGOROUS)
    has_algebra = all(step.primitive.algebra for step in program.steps)
    for bits in _EXTRA_BITS[:5]:
        with working_precision(bits):
            [found] = Interpreter(program, Balls())()
            if is_rational(found):
                return Fraction(int(found.p), int(found.q))
            if bits == _EXTRA_BITS[1] and has_algebra and (shown := _by_algebra(program)) is not None:
                return shown
    return None


def _by_algebra(program: Program) -> Fraction | None:
    from verify.arithmetic.algebra.polynomials import NotShownError
    from verify.backends.algebra import Exact

    try:
        [found] = Interpreter(program, Exact())()
    except NotShownError:
        return None
    return Fraction(found.formula.p, found.formula.q) if found.formula.is_Rational else None


def _vouched_for(program: Program, digits: int) -> list[Any]:
    """Raises the precision until balls show that every digit is right. Where none does, it gives the ball.

    No precision shows that an inexact number is exactly 0. A ball around 0 is taken for 0 once it is 1000 bits below
    the digits asked for and below the square of the smallest number, or reciprocal, that occurs on the way.
    """
    if program.has_ranges:
        return _vouched_for_over_ranges(program, digits)
    bits = bits_for(digits)
    is_blurred = program.uses(UNKNOWN_OFFSET)  # by `within`, which more bits do not narrow
    for extra in _EXTRA_BITS[:3] if is_blurred else _EXTRA_BITS:
        with working_precision(bits + extra):
            tie_bits = (bits + extra) // 2
            balls = BallsWithTiesEverywhere(arb(2) ** -tie_bits)
            results = Interpreter(program, balls)()
            are_ties_sure = not balls.ties or tie_bits >= bits + _TIE_MARGIN + 2 * balls.farthest_exponent
            if are_ties_sure and all(_is_accurate(x, bits) for x in results):
                return [_shown(x, digits) for x in results]
    with working_precision(bits + extra):
        if not are_ties_sure:
            results = Interpreter(program, Balls())()
        if any(x is UNKNOWN for x in results):
            raise UsageError(f"no digit of this value can be vouched for, even at {bits + extra:,} bits")
        return [_shown(x, digits) if _is_accurate(x, bits) else x for x in results]


def _vouched_for_over_ranges(program: Program, digits: int) -> list[Any]:
    """The work on an integral or a supremum is bounded, so only two precisions are tried, and no tie is taken."""
    bits = bits_for(digits)
    for extra in (16, 128):
        with working_precision(2 * (bits + extra)):
            balls = Balls()
            balls.shown_bits, balls.presumed_within = bits + extra, 2.0 ** -min(bits, 1000)
            results = Interpreter(program, balls)()
            if all(_is_accurate(x, bits) for x in results):
                break
    if any(x is UNKNOWN for x in results):
        raise UsageError(
            "no digit of this value can be vouched for: the function under an integral or a supremum has to be shown"
            " finite on the whole range"
        )
    with working_precision(2 * (bits + extra)):
        return [_shown(x, digits) if _is_accurate(x, bits) else x for x in results]


def _is_accurate(x: Number, bits: int) -> bool:
    return x is not UNKNOWN and (not is_ball(x) or x.rel_accuracy_bits() >= bits)


def _shown(x: Number, digits: int) -> mpmath.mpf:
    return shown_real(midpoint(x, context(bits_for(digits)))._mpf_, digits)


def midpoint(x: Number, mp: Any) -> mpmath.mpf:
    if not is_finite(x):
        return mp.nan if x is UNKNOWN else mp.mpf(x)
    return mp.mpf(tuple(map(int, ball(x).mid().man_exp())))


def as_complex(real: Any, imag: Any) -> Any:
    """Returns the complex number of the same arithmetic as its parts."""
    if isinstance(real, arb) or isinstance(imag, arb):
        return acb(real, imag)
    return complex(real, imag) if isinstance(real, float) else shown_complex(real, imag)
