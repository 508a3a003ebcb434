"""What a proof has to show."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from verify.domains.domain import Parameters
from verify.expressions.graph import Op
from verify.expressions.program import Program, Step
from verify.functions.values import Comparison, Condition


@dataclass(frozen=True)
class Goal:
    """Wherever the variables are within their ranges, the hypotheses are false, or the gap is finite and at most 0.

    For an equation, the gap has to be 0.
    """

    program: Program  # from the variables to the gap, and to whether the hypotheses hold
    ranges: tuple[tuple[Fraction, Fraction | None], ...]  # None is no bound
    is_equation: bool

    @classmethod
    def of(cls, statement: Comparison, assumed: Condition, parameters: Parameters) -> "Goal | None":
        """None unless every input is made of real variables that range independently."""
        if len(variables := parameters.variables) != parameters.count:
            return None
        gap = statement.rhs - statement.lhs if statement.relation == ">=" else statement.lhs - statement.rhs
        program = Program.of([gap.re.item(), assumed.re.item()], rigorous=True, inputs=[x.node for x in variables])
        # Eigenvectors are not unique, and a claim about them is one about every basis.
        if any(op is Op.PICK and _is_of_eigenvector(program.steps[args[0]], k) for op, args, k in program.steps):
            return None
        return cls(program, tuple((x.low, x.high) for x in variables), statement.relation == "==")

    @cached_property
    def variables_used(self) -> list[int]:
        operands = {arg for step in self.program.steps for arg in step.args}.union(self.program.outputs)
        return [k for k in range(len(self.ranges)) if k in operands]  # the variables are the first steps


def _is_of_eigenvector(source: Step, index: int) -> bool:
    return bool(source.op is Op.EIGH and index >= source.data[0])
