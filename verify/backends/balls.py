"""The backend that decides: exact numbers and balls. Use it inside `working_precision`."""

import math
from collections.abc import Callable
from fractions import Fraction

from flint import arb, ctx, fmpq

from verify.arithmetic.balls import numbers
from verify.arithmetic.balls.numbers import ONE, UNKNOWN, ZERO, Number, ball, is_finite, is_zero, known, signs
from verify.backends.interpreter import Backend

PRECISIONS = (128, 320, 1024)  # bits, tried in turn; the last is the cap
NOT_NEGATIVE = "an argument of sqrt, xlogx or a power that could not be told from 0 is not negative"
VANISHES = "a skew or imaginary part that could not be told from 0 is 0"


class Balls(Backend):
    """Each result encloses the true one wherever that is defined.

    Balls cannot show that an inexact number is exactly on the edge of a function's domain. `presumed` collects the
    cases in which it was taken to be. That is for rounding alone: a ball that reaches further past the edge, as one
    from an undecided branch does, gives UNKNOWN.
    """

    name = "balls"
    presumed_within = 2.0**-20

    def __init__(self) -> None:
        self.presumed: set[str] = set()

    def constant(self, number: Fraction | float) -> Number:
        return number if isinstance(number, float) else fmpq(number.numerator, number.denominator)

    # The rules of the primitives are written with the methods below.

    def smooth(
        self, x: Number, function: Callable[[arb], arb], at_zero: int, limits: tuple[float, float] = (math.nan,) * 2
    ) -> Number:
        """Applies a function that is finite on the whole line. `limits` are its values at -inf and inf."""
        if numbers.is_infinite(x):
            limit = limits[1] if x > 0 else limits[0]
            return fmpq(int(limit)) if math.isfinite(limit) else limit
        if not is_finite(x):
            return x
        return fmpq(at_zero) if is_zero(x) else known(function(ball(x)))

    def from_zero(self, x: Number, function: Callable[[arb], arb]) -> Number:
        """Applies a function on [0, inf] that is 0 at 0 and monotone nearby, and inf at inf."""
        if not is_finite(x):
            return math.nan if type(x) is float and x < 0 else x
        possible = signs(x)
        if len(possible) == 1:
            return known(_applied(function, x)) if 1 in possible else ZERO if 0 in possible else math.nan
        if -1 in possible and not self.presumes_not_negative(x):
            return UNKNOWN
        return known(function(x.upper()).union(arb(0))) if 1 in possible else ZERO

    def from_pole(self, x: Number, function: Callable[[arb], arb], at_zero: float) -> Number:
        """Applies a function on (0, inf] that is unbounded near 0, and inf at inf."""
        if is_zero(x):
            return at_zero
        return UNKNOWN if is_finite(x) and len(signs(x)) > 1 else self.from_zero(x, function)

    def compare(self, x: Number, y: Number, sign: int) -> Number:
        """Returns whether x - y has that sign: 0, 1, or a ball around both."""
        if not (is_finite(x) and is_finite(y)):
            return numbers.at_infinity(lambda a, b: (a > b) - (a < b) == sign, x, y)
        possible = signs(numbers.subtract(x, y))
        return ZERO if sign not in possible else ONE if len(possible) == 1 else numbers.TRUE_OR_FALSE

    def floor(self, x: Number) -> Number:
        if not is_finite(x):
            return x
        if type(x) is fmpq:
            return fmpq(x.floor())
        enclosure = ball(x).floor()
        whole = enclosure.unique_fmpz() if abs(enclosure) < 2.0**1000 else None
        return enclosure if whole is None else fmpq(whole)

    def presumes_not_negative(self, x: arb) -> bool:
        """Returns whether a ball around 0 reaches below it by no more than rounding would, and notes that."""
        if is_rounding := bool(x > -self.presumed_within):
            self.presumed.add(NOT_NEGATIVE)
        return is_rounding

    def presumes_zero(self, x: Number) -> bool:
        """Returns whether a number that may be 0 differs from it by no more than rounding would, and notes that."""
        if is_zero(x):
            return True
        if is_rounding := bool(abs(x) < self.presumed_within):
            self.presumed.add(VANISHES)
        return is_rounding


def _applied(function: Callable[[arb], arb], x: Number) -> arb:
    """Keeps the digits of a fraction that is very near 1, so that log(1 - p) is accurate for a tiny p."""
    lost_bits = x.q.bit_length() - (x.p - x.q).bit_length() if type(x) is fmpq else 0
    if lost_bits < 32:
        return function(ball(x))
    with ctx.workprec(ctx.prec + lost_bits):
        return function(ball(x))
