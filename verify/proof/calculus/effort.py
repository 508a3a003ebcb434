"""Counts the work of a search by a cost model, so that its result does not depend on the machine."""

import time

from verify.proof.calculus.formulas import Formula

_PER_FORMULA, _PER_TERM = 5e-4, 3e-5  # seconds


class OutOfTimeError(Exception):
    """The effort is used up."""


class Effort:
    def __init__(self, seconds: float, deadline: float) -> None:
        self.allowed, self.left, self._deadline = seconds, seconds, deadline

    def spend(self, seconds: float) -> None:
        self.left -= seconds
        if self.left < 0 or time.time() > self._deadline:
            raise OutOfTimeError

    def spend_on(self, x: Formula) -> None:
        """Counts one operation on a formula, such as a derivative."""
        self.spend(_PER_FORMULA + _PER_TERM * (len(x.above) + len(x.below)) * (1 + len(x.generators) / 4))
