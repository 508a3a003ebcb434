"""The steps that have been taken so far, and the effort that is left."""

import time
from collections.abc import Callable
from typing import Any, TypeAlias

from verify.errors import RefusalError
from verify.proof.methods import StuckError
from verify.proof.polynomial.certificate import Rule, Step
from verify.proof.polynomial.checker import size_of
from verify.proof.polynomial.subgoal import Subgoal

Tactic: TypeAlias = Callable[["Search", Subgoal], None]

# The cost model, in seconds.
_PER_STEP, _PER_FACT = 6e-5, 2e-5
PER_TERM = 1.2e-6
_DEEPEST = 40  # attempts within attempts


class UnsuitedError(StuckError):
    """A tactic does not apply to the subgoal, which says nothing about where the proof is stuck."""


class Search:
    """Steps are recorded in the order in which the checker reads them, so each subgoal is proved before the next."""

    def __init__(self, strategy: Tactic, seconds: float, deadline: float) -> None:
        self.steps: list[Step] = []
        self.left = seconds
        self.has_run_short = False  # whether more effort might have changed anything
        self._strategy, self._deadline, self._depth = strategy, deadline, 0

    def spend(self, seconds: float, complaint: str = "its effort ran out") -> None:
        """Accounts for work that is about to be done."""
        if seconds > self.left or time.time() > self._deadline:
            self.has_run_short = True
            raise StuckError(complaint)
        self.left -= seconds

    def step(self, subgoal: Subgoal, rule: Rule, *arguments: Any) -> list[Subgoal]:
        try:
            subgoals = rule(subgoal, *arguments)
        except RefusalError as error:
            raise StuckError(str(error)) from None
        self.spend(_PER_STEP + _PER_FACT * len(subgoal.facts) + PER_TERM * size_of([subgoal, *subgoals]))
        self.steps.append(Step(rule, arguments))
        return subgoals

    def advance(self, subgoal: Subgoal, rule: Rule, *arguments: Any) -> Subgoal:
        """Takes a step, proves all of its subgoals but the last, and returns that."""
        *conditions, last = self.step(subgoal, rule, *arguments)
        for condition in conditions:
            self.prove(condition)
        return last

    def prove(self, subgoal: Subgoal) -> None:
        self._strategy(self, subgoal)

    def first_of(self, subgoal: Subgoal, *tactics: tuple[Tactic, float]) -> None:
        """Tries tactics in turn, each with its share of the effort that is left then."""
        if self._depth >= _DEEPEST:
            raise StuckError("its steps went too deep")
        errors = []
        for tactic, share in tactics:
            taken, kept = len(self.steps), self.left * (1 - share)
            self.left -= kept
            self._depth += 1
            try:
                return tactic(self, subgoal)
            except StuckError as error:
                del self.steps[taken:]
                errors.append(error)
            finally:
                self.left += kept
                self._depth -= 1
        reasons = [str(error) for error in errors if not isinstance(error, UnsuitedError)]
        if not reasons:
            raise UnsuitedError("no rule applies")
        raise StuckError(", and ".join(list(dict.fromkeys(", and ".join(reasons).split(", and ")))[:3]))
