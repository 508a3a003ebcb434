"""Balls for showing a value rather than deciding a verdict: what cannot be told from a tie is taken for one."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from flint import arb, ctx, fmpq

from verify.arithmetic.balls.numbers import ZERO, Number, ball, is_ball, is_finite, is_rational, subtract
from verify.backends.balls import Balls
from verify.primitives.record import Primitive, Rule


class BallsWithTies(Balls):
    """A ball around 0 is taken for 0 at a jump or at the edge of a domain, if it is narrower than `tolerance`."""

    presumed_within = 0

    def __init__(self, tolerance: arb) -> None:
        super().__init__()
        self._tolerance = tolerance
        self.ties = 0
        self.last_tested: Number | None = None  # the last number that was compared with 0

    def zero_if_tied(self, x: Number) -> Number:
        self.last_tested = x
        if is_ball(x) and x.contains(0) and x.rad() < self._tolerance:
            if not x.is_zero():
                self.ties += 1
            return ZERO
        return x

    def compare(self, x: Number, y: Number, sign: int) -> Number:
        if is_finite(x) and is_finite(y):
            x, y = self.zero_if_tied(subtract(x, y)), ZERO
        return super().compare(x, y, sign)

    def floor(self, x: Number) -> Number:
        if is_ball(x) and abs(x) < 2.0**1000:
            nearest = fmpq((x.mid() + 0.5).mid().floor().unique_fmpz() or 0)
            if self.zero_if_tied(subtract(x, nearest)) is ZERO:
                return nearest
        return super().floor(x)

    def from_zero(self, x: Number, function: Callable[[arb], arb]) -> Number:
        return super().from_zero(self.zero_if_tied(x), function)


class BallsWithTiesEverywhere(BallsWithTies):
    """Any result may be taken for 0. It also notes the finest scale that the formula has."""

    def __init__(self, tolerance: arb) -> None:
        super().__init__(tolerance)
        self.farthest_exponent = 0  # binary, and in either direction

    def rule(self, primitive: Primitive) -> Rule:
        rule = super().rule(primitive)
        return lambda *operands: self._noted(self.zero_if_tied(rule(*operands)))

    def constant(self, number: Fraction | float) -> Number:
        """A long fraction may be as close to an irrational number as it is long."""
        if is_rational(x := super().constant(number)):
            self.farthest_exponent = max(self.farthest_exponent, x.height_bits())
        return x

    def smooth(
        self, x: Number, function: Callable[[arb], arb], at_zero: int, limits: tuple[float, float] = (math.nan,) * 2
    ) -> Number:
        """A function such as tanh hides a tiny number, its distance from its limit."""
        result = super().smooth(x, function, at_zero, limits)
        for limit in limits if is_ball(result) else ():
            if math.isfinite(limit) and self._noted(result - limit).contains(0):
                self.farthest_exponent = max(self.farthest_exponent, ctx.prec)
        return result

    def _noted(self, x: Any) -> Any:
        if isinstance(x, arb | fmpq) and is_finite(x) and abs(size := ball(x)) > 0:
            mantissa, exponent = size.mid().man_exp()
            self.farthest_exponent = max(self.farthest_exponent, abs(int(exponent) + mantissa.bit_length()))
        return x
