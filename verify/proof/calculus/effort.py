"""Counts the work of a search by a cost model, so that its result does not depend on the machine."""

import time

from verify.proof.calculus.formulas import Formula

_PER_FORMULA, _PER_GENERATOR, _PER_TERM = 2e-4, 1e-4, 2e-5  # seconds


class OutOfTimeError(Exception):
    """The effort is used up."""


class Effort:
    def __init__(self, seconds: float, deadline: float) -> None:
        self.left, self._deadline = seconds, deadline

    def spend(self, seconds: float) -> None:
        self.left -= seconds
        if self.left < 0 or time.time() > self._deadline:
            raise OutOfTimeError

    def spend_on(self, x: Formula) -> None:
        """Counts one operation on a formula, such as a derivative."""
        terms, generators = len(x.above) + len(x.below), len(x.generators)
        self.spend(_PER_FORMULA + _PER_GENERATOR * generators + _PER_TERM * terms * (1 + generators / 4))
