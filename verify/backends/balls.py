"""The primitive operations on rigorous numbers. Run them inside `flint.ctx.workprec`."""

import math
from collections.abc import Callable
from fractions import Fraction

from flint import arb, fmpq

from verify.arithmetic.balls import numbers
from verify.arithmetic.balls.numbers import ONE, UNKNOWN, ZERO, Number, ball, is_exact, is_finite, is_zero, known, signs
from verify.arithmetic.balls.spectral import Eigensystem
from verify.errors import ClaimError

PRECISIONS = (128, 320, 1024)  # bits, tried in turn; the last is the cap
NOT_NEGATIVE = "an argument of sqrt, xlogx or a power that could not be told from 0 is not negative"
VANISHES = "a skew or imaginary part that could not be told from 0 is 0"


class Balls:
    """Each result encloses the true one wherever that is defined.

    Balls cannot show that an inexact number is exactly on the edge of a function's domain. `presumed` collects the
    cases in which it was taken to be. That is for rounding alone: a ball that reaches further past the edge, as one
    from an undecided branch does, gives UNKNOWN.
    """

    presumed_within = 2.0**-20

    add, subtract = staticmethod(numbers.add), staticmethod(numbers.subtract)
    multiply, divide = staticmethod(numbers.multiply), staticmethod(numbers.divide)
    negate, dot = staticmethod(numbers.negate), staticmethod(numbers.dot)
    recompose = staticmethod(Eigensystem.recompose)

    def __init__(self) -> None:
        self.presumed: set[str] = set()

    def constant(self, value: Fraction | float) -> Number:
        return value if isinstance(value, float) else fmpq(value.numerator, value.denominator)

    def rounded(self, data: tuple[float, float]) -> Number:
        return arb(*data)

    def abs(self, x: Number) -> Number:
        size = self.maximum(x, numbers.negate(x))
        return size.nonnegative_part() if type(size) is arb and size is not UNKNOWN else size

    def sqrt(self, x: Number) -> Number:
        if type(x) is fmpq and x >= 0:
            return numbers.surd(fmpq(1, x.q), x.p * x.q)
        return self._from_zero(x, lambda z: z.sqrt())

    def exp(self, x: Number) -> Number:
        if not is_finite(x):
            return numbers.at_infinity(math.exp, x)
        return ONE if is_zero(x) else known(ball(x).exp())

    def log(self, x: Number) -> Number:
        if is_zero(x):
            return -math.inf
        if type(x) is fmpq and x == 1:
            return ZERO
        if is_finite(x) and len(signs(x)) > 1:
            return UNKNOWN
        return self._from_zero(x, lambda z: z.log())

    def xlogx(self, x: Number) -> Number:
        if type(x) is arb and 0 in signs(x) and not x < 0.25:  # beyond 1/e the function turns
            return UNKNOWN
        return ZERO if type(x) is fmpq and x == 1 else self._from_zero(x, lambda z: z * z.log())

    def lgamma(self, x: Number) -> Number:
        if is_zero(x):
            return math.inf
        if type(x) is fmpq and x in (1, 2):
            return ZERO
        if is_finite(x) and len(signs(x)) > 1:
            return UNKNOWN
        return self._from_zero(x, lambda z: z.lgamma())

    def power(self, x: Number, y: Number) -> Number:
        if is_finite(y) and signs(y) == {1} and not (type(x) is fmpq and x == 1):
            return self._from_zero(x, lambda z: z ** ball(y))
        if is_zero(x):
            return numbers.at_infinity(lambda sign: 0 if sign > 0 else 1 if sign == 0 else math.nan, y)
        return self.exp(numbers.multiply(y, self.log(x)))

    def _from_zero(self, x: Number, function: Callable[[arb], arb]) -> Number:
        """For a function on [0, inf] that is 0 at 0 and monotone nearby, and inf at inf."""
        if not is_finite(x):
            return math.nan if type(x) is float and x < 0 else x
        possible = signs(x)
        if len(possible) == 1:
            return known(function(ball(x))) if 1 in possible else ZERO if 0 in possible else math.nan
        if -1 in possible:
            if not x > -self.presumed_within:
                return UNKNOWN
            self.presumed.add(NOT_NEGATIVE)
        return known(function(x.upper()).union(arb(0))) if 1 in possible else ZERO

    def floor(self, x: Number) -> Number:
        if not is_finite(x):
            return x
        if type(x) is fmpq:
            return fmpq(x.floor())
        enclosure = ball(x).floor()
        whole = enclosure.unique_fmpz() if abs(enclosure) < 2.0**1000 else None
        return enclosure if whole is None else fmpq(whole)

    def less(self, x: Number, y: Number) -> Number:
        return self._compare(x, y, -1)

    def equal(self, x: Number, y: Number) -> Number:
        return self._compare(x, y, 0)

    def _compare(self, x: Number, y: Number, sign: int) -> Number:
        """Whether x - y has that sign: 0, 1, or a ball around both."""
        if not (is_finite(x) and is_finite(y)):
            return numbers.at_infinity(lambda a, b: (a > b) - (a < b) == sign, x, y)
        possible = signs(numbers.subtract(x, y))
        return ZERO if sign not in possible else ONE if len(possible) == 1 else arb(0.5, 0.5)

    def prefer(self, x: Number, y: Number) -> Number:
        answer = self.less(x, y)
        if type(answer) is arb and answer is not UNKNOWN:
            return ONE if is_zero(x) else ZERO  # any pivot is better than an exact 0
        return answer

    def minimum(self, x: Number, y: Number) -> Number:
        answer = self.less(x, y)
        return ball(x).min(ball(y)) if type(answer) is arb and answer is not UNKNOWN else self.select(answer, x, y)

    def maximum(self, x: Number, y: Number) -> Number:
        return numbers.negate(self.minimum(numbers.negate(x), numbers.negate(y)))

    def select(self, condition: Number, if_true: Number, if_false: Number) -> Number:
        if not is_finite(condition):
            return condition
        if is_exact(condition):
            return if_false if is_zero(condition) else if_true
        if type(if_true) is type(if_false) is not arb and if_true == if_false:
            return if_true
        return ball(if_true).union(ball(if_false)) if is_finite(if_true) and is_finite(if_false) else UNKNOWN

    def eigh(self, shape: tuple[int, bool], *entries: Number) -> Eigensystem:
        return Eigensystem(shape, *entries)

    def require_zero(self, complaint: str, *defects: Number) -> Number:
        for defect in defects:
            if not is_finite(defect):
                return UNKNOWN if defect is UNKNOWN else math.nan
            if 0 not in signs(defect):
                raise ClaimError(complaint)
            if not abs(ball(defect)) < self.presumed_within:
                return UNKNOWN
            if not is_zero(defect):
                self.presumed.add(VANISHES)
        return ZERO
