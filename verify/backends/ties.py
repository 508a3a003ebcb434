"""Balls for showing a value rather than deciding a verdict: what cannot be told from a tie is taken for one."""

from collections.abc import Callable
from typing import Any

from flint import arb, fmpq

from verify.arithmetic.balls.numbers import ZERO, Number, ball, is_ball, is_finite, subtract
from verify.backends.balls import Balls
from verify.primitives.record import Primitive, Rule


class BallsWithTies(Balls):
    """A ball around 0 is taken for 0 at a jump or at the edge of a domain, if it is narrower than `tolerance`."""

    presumed_within = 0

    def __init__(self, tolerance: arb) -> None:
        super().__init__()
        self._tolerance = tolerance
        self.ties = 0

    def zero_if_tied(self, x: Number) -> Number:
        if is_ball(x) and x.contains(0) and x.rad() < self._tolerance:
            self.ties += not x.is_zero()
            return ZERO
        return x

    def compare(self, x: Number, y: Number, sign: int) -> Number:
        if is_finite(x) and is_finite(y):
            x, y = self.zero_if_tied(subtract(x, y)), ZERO
        return super().compare(x, y, sign)

    def floor(self, x: Number) -> Number:
        whole = super().floor(x)
        if is_ball(whole) and ball(x).rad() < self._tolerance and abs(whole) < 2.0**1000:
            self.ties += 1
            return fmpq(ball(x).upper().floor().unique_fmpz())
        return whole

    def from_zero(self, x: Number, function: Callable[[arb], arb]) -> Number:
        return super().from_zero(self.zero_if_tied(x), function)


class BallsWithTiesEverywhere(BallsWithTies):
    """Any result may be taken for 0. It also notes how far from 1 the other results get."""

    def __init__(self, tolerance: arb) -> None:
        super().__init__(tolerance)
        self.farthest_exponent = 0  # binary, and in either direction

    def rule(self, primitive: Primitive) -> Rule:
        rule = super().rule(primitive)
        return lambda *operands: self._noted(self.zero_if_tied(rule(*operands)))

    def _noted(self, x: Any) -> Any:
        if isinstance(x, arb | fmpq) and is_finite(x) and abs(size := ball(x)) > 0:
            mantissa, exponent = size.mid().man_exp()
            self.farthest_exponent = max(self.farthest_exponent, abs(int(exponent) + mantissa.bit_length()))
        return x
