"""Balls for showing a value rather than deciding a verdict: what cannot be told from a tie is taken for one."""

import math

from flint import arb, fmpq

from verify.arithmetic.balls.numbers import UNKNOWN, ZERO, Number, is_finite
from verify.arithmetic.balls.spectral import Eigensystem
from verify.backends.balls import Balls

_TIE = "a tie"


class Settled(Balls):
    presumed_within = math.inf

    def eigh(self, shape: tuple[int, bool], *entries: Number) -> Eigensystem:
        system = super().eigh(shape, *entries)
        if not all(type(entry) is fmpq for entry in entries):  # or else its zeros are found exactly
            system.values = [self.settle(value) for value in system.values]
        return system

    def settle(self, x: Number) -> Number:
        if type(x) is arb and is_finite(x) and x.contains(0):
            self.presumed.add(_TIE)
            return ZERO
        return x

    def floor(self, x: Number) -> Number:
        whole = super().floor(x)
        if type(whole) is arb and whole is not UNKNOWN and x.rad() < 0.25 and abs(x) < 2.0**1000:
            self.presumed.add(_TIE)
            return fmpq(x.upper().floor().unique_fmpz())
        return whole

    def _compare(self, x: Number, y: Number, sign: int) -> Number:
        if is_finite(x) and is_finite(y):
            x, y = self.settle(self.subtract(x, y)), ZERO
        return super()._compare(x, y, sign)
