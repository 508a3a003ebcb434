"""What a proof has to show."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from verify.programs.program import Program


@dataclass(frozen=True)
class Goal:
    """Wherever the variables are within their ranges, the hypotheses are false, or the gap is finite and at most 0.

    For an equation, the gap has to be 0.
    """

    program: Program  # from the variables to the gap, and to whether the hypotheses hold
    ranges: tuple[tuple[Fraction, Fraction | None], ...]  # None is no bound
    is_equation: bool

    @cached_property
    def variables_used(self) -> list[int]:
        operands = {arg for step in self.program.steps for arg in step.args}.union(self.program.outputs)
        return [k for k in range(len(self.ranges)) if k in operands]  # the variables are the first steps
