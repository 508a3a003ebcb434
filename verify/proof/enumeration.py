"""Proves a claim on a finite domain, by deciding it at every input. To check such a proof is to make it again."""

import itertools
import math
import time
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from flint import fmpq

from verify.arithmetic.balls.numbers import UNKNOWN, is_exact, is_finite, is_undefined, is_zero
from verify.arithmetic.precision import working_precision
from verify.backends.balls import PRECISIONS, Balls
from verify.backends.interpreter import Interpreter
from verify.errors import RefusalError
from verify.functions.logic import STRICT, Logic
from verify.primitives.leaves import INPUT
from verify.programs.program import Program
from verify.proof.decision import certainly_holds, sides_at, split
from verify.proof.symbolic import are_equal
from verify.proof_record import Proof

LONGEST = 20.0  # seconds by the cost model, in any profile
_SLOWER_THAN_FLOATS = 1e4
_FOR_EACH_INPUT, _FOR_ALGEBRA = 2e-5, 0.01  # seconds


@dataclass(frozen=True)
class FiniteGoal:
    """At each choice of digits, the hypotheses are false, or the statement is defined and holds."""

    program: Program  # a problem's rigorous one
    logic: Logic
    options: tuple[int, ...]  # the number of values of each digit

    @cached_property
    def seconds_for_one(self) -> float:
        """A model of the time that balls take for one input."""
        steps = itertools.compress(self.program.steps, self.program.varies)
        nanoseconds = sum(x.nanoseconds(len(args), data, False) for x, args, data in steps if x is not INPUT)
        return _FOR_EACH_INPUT + 1e-9 * _SLOWER_THAN_FLOATS * nanoseconds

    def fits_into(self, seconds: float) -> bool:
        return math.prod(self.options) <= min(seconds, LONGEST) / self.seconds_for_one

    @property
    def seconds(self) -> float:
        return math.prod(self.options) * self.seconds_for_one


class Covered(NamedTuple):
    """How far an enumeration got."""

    inputs: int  # at which the hypotheses and the statement certainly hold
    is_complete: bool
    obstacle: tuple[int, ...] | None = None  # the digits at which neither was shown


def cover(goal: FiniteGoal, spare_seconds: float = math.inf, deadline: float = math.inf) -> Covered:
    """Goes through the inputs. `spare_seconds`, by the cost model, are for those that need more bits or algebra."""
    decider, inputs = _Decider(goal), 0
    for digits in itertools.product(*map(range, goal.options)):
        if decider.extra_seconds > spare_seconds or time.time() > deadline:
            return Covered(inputs, False)
        if (is_admitted := decider.decide(digits)) is None:
            return Covered(inputs, False, digits)
        inputs += is_admitted
    return Covered(inputs, True)


def check_enumeration(goal: FiniteGoal | None, proof: Proof) -> None:
    """Returns only if the statement holds at every input that meets the hypotheses, and the proof has their number."""
    if goal is None:
        raise RefusalError("the claim is not one that an enumeration can prove")
    if not goal.fits_into(LONGEST):
        raise RefusalError("the enumeration is longer than any that a run plans")
    covered = cover(goal)
    if not covered.is_complete:
        raise RefusalError("the claim is not shown at one of its inputs")
    if not 0 < covered.inputs == proof.inputs:
        raise RefusalError(f"{covered.inputs:,} inputs meet the hypotheses, and the proof says {proof.inputs:,}")


class _Decider:
    def __init__(self, goal: FiniteGoal) -> None:
        self._goal = goal
        self._interpreters: dict[int, tuple[Interpreter, Balls, frozenset[str]]] = {}
        self.extra_seconds = 0.0

    def decide(self, digits: tuple[int, ...]) -> bool | None:
        """Returns True if the hypotheses and the statement hold, False if the hypotheses do not, and else None."""
        for bits in (PRECISIONS[0], PRECISIONS[-1]):
            with working_precision(bits):
                if (answer := self._decide_at(digits, bits)) is not None:
                    return answer
            self.extra_seconds += 2 * self._goal.seconds_for_one
        return None

    def _decide_at(self, digits: tuple[int, ...], bits: int) -> bool | None:
        program, logic = self._goal.program, self._goal.logic
        if bits not in self._interpreters:
            balls = Balls()
            self._interpreters[bits] = Interpreter(program, balls), balls, frozenset(balls.presumed)
        interpreter, balls, for_constants = self._interpreters[bits]
        balls.presumed = set(for_constants)
        gap, admitted, comparisons, entries = split(logic, interpreter.on(dict(enumerate(map(fmpq, digits)))))
        if balls.presumed:
            return None
        if is_zero(admitted):
            return False
        if not is_exact(admitted) or gap is UNKNOWN or is_undefined(gap) or not all(map(is_finite, entries)):
            return None
        if certainly_holds(logic, comparisons):
            return True
        if bits < PRECISIONS[-1]:
            return None
        for k, (sides, relation) in enumerate(zip(comparisons, logic.relations, strict=True)):
            if sides.may_be_tie and relation not in STRICT:
                self.extra_seconds += _FOR_ALGEBRA
                if are_equal(program.with_outputs(sides_at(program.outputs, k)), list(map(fmpq, digits))):
                    comparisons[k] = sides.as_tie()
        return certainly_holds(logic, comparisons) or None
