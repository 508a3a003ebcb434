"""What a proof has to show."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from verify.domains.domain import Parameters
from verify.functions.statements import Statement
from verify.primitives.record import Form
from verify.programs.program import Program
from verify.tracing.values import Condition

_MOST_PARTS_PROVED = 64  # of a conjunction


@dataclass(frozen=True)
class Goal:
    """Wherever the variables are within their ranges, the hypotheses are false, or each comparison holds.

    A comparison's gap has to be finite, and at most 0; below 0 if it is strict; 0 for an equation; not 0 for "!=".
    """

    program: Program  # from the variables to each gap, and then to whether the hypotheses hold
    ranges: tuple[tuple[Fraction, Fraction | None], ...]  # None is no bound
    relations: tuple[str, ...]

    @property
    def is_equation(self) -> bool:
        return set(self.relations) == {"=="}

    @property
    def parts(self) -> list["Goal"]:
        """A goal for each comparison."""
        *gaps, assumed = self.program.outputs
        programs = (Program(self.program.steps, (gap, assumed)) for gap in gaps)
        return [Goal(x, self.ranges, (relation,)) for x, relation in zip(programs, self.relations, strict=True)]

    @cached_property
    def variables_used(self) -> list[int]:
        operands = {arg for step in self.program.steps for arg in step.args}.union(self.program.outputs)
        return [k for k in range(len(self.ranges)) if k in operands]  # the variables are the first steps


def goal_of(statement: Statement, assumed: Condition, parameters: Parameters) -> Goal | None:
    """Returns None unless it is a conjunction, and every input is made of real variables that range independently."""
    variables, logic = parameters.variables, statement.logic
    if len(variables) != parameters.count or not logic.is_conjunction or len(statement.atoms) > _MOST_PARTS_PROVED:
        return None
    outputs = [*(atom.difference for atom in statement.atoms), assumed.node()]
    program = Program.of(outputs, Form.RIGOROUS, inputs=[x.value.node() for x in variables])
    return Goal(program, tuple((x.low, x.high) for x in variables), logic.relations)
