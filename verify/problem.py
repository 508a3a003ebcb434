"""One part of a claim at one choice of sizes, traced into programs. Workers need nothing else of the user's code."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from verify.arithmetic.rounding import LARGEST_GRADED
from verify.claims import Part
from verify.constants import RELATIVE_DOUBT
from verify.domains.domain import Parameters
from verify.domains.space import Space
from verify.functions.statements import has_scale, relative_gap
from verify.programs.graph import Op
from verify.programs.program import Program
from verify.proof.goal import Goal
from verify.sizes import recorded
from verify.tracing.values import Comparison, Condition, value
from verify.witness import Sizes

_NANOSECONDS = {Op.EXP: 0.6, Op.LOG: 0.8, Op.XLOGX: 0.8, Op.LGAMMA: 5, Op.POWER: 1.5, Op.INPUT: 3, Op.PICK: 0.1}


@dataclass(frozen=True)
class Problem:
    part: str
    sizes: Sizes
    relation: str
    space: Space
    shapes: dict[str, tuple[int, ...]]
    approximate: Program  # gap, relative gap, meets the hypotheses, by how much it misses them, lhs, rhs
    rigorous: Program  # gap, meets the hypotheses, lhs, rhs, then the real and imaginary parts of each array
    matrix_sides: list[tuple[int, ...]]  # the shapes of a Loewner inequality's sides, which follow the inputs
    has_scale: bool
    goal: Goal | None  # if a proof can be tried
    assumptions: tuple[str, ...] = ()  # the bounds that the claim gave to `within`, each as a sentence

    @classmethod
    def of(cls, part: Part, sizes: Mapping[str, Any]) -> "Problem":
        parameters, shapes = Parameters(), part.shapes(sizes)
        inputs = {name: domain.build(parameters, shapes[name]) for name, domain in part.domains.items()}
        arrays = [value(x) for x in inputs.values()]  # now, as the claim may change its lists
        statement, assumed = part.state(inputs, sizes)
        admitted = assumed
        for requirement in parameters.requirements:
            admitted = admitted & requirement
        gap, lhs, rhs = statement.gap, statement.lhs, statement.rhs
        approximate = [x.re.item() for x in (gap, relative_gap(statement), assumed, assumed.gap, lhs, rhs)]
        rigorous = [x.re.item() for x in (gap, admitted, lhs, rhs)]
        rigorous += [node for x in (*arrays, *statement.matrices) for node in (*x.re.flat, *x.imag.re.flat)]
        programs = Program.of(approximate, rigorous=False), Program.of(rigorous, rigorous=True)
        sides = [side.shape for side in statement.matrices]
        return cls(
            part.name,
            recorded(sizes),
            statement.relation,
            Space(tuple(parameters.blocks)),
            shapes,
            *programs,
            sides,
            has_scale(statement),
            _goal(statement, assumed, parameters),
        )

    @cached_property
    def nanoseconds(self) -> float:
        """A model of one float evaluation's cost. Effort is planned by it, and never by the clock, so runs repeat."""
        return self._cost(LARGEST_GRADED)

    @cached_property
    def jacobi_nanoseconds(self) -> float:
        """The same with Jacobi's method at every size. Wide floats cost a multiple of this."""
        return self._cost(self.largest_matrix)

    def _cost(self, largest_jacobi: int) -> float:
        total = 10.0
        for (op, args, data), varies in zip(self.approximate.steps, self.approximate.varies, strict=True):
            if varies and op is Op.EIGH:
                n, is_complex = data
                total += (1 + is_complex) * (1.2 * n**3 if n <= largest_jacobi else 0.2 * n**3 + 2.5 * n**2)
            elif varies:
                total += _NANOSECONDS.get(op, 0.1 + 0.04 * len(args))
        return total

    def affordable(self, nanoseconds: float, least: int, most: int) -> int:
        """How many float evaluations fit into that time, within bounds."""
        return max(least, min(most, int(nanoseconds / self.nanoseconds)))

    @cached_property
    def doubt(self) -> float:
        """The relative gap below which no witness can be confirmed, because of rounded constants."""
        return RELATIVE_DOUBT if self.approximate.uses(Op.ROUNDED) else 0

    @cached_property
    def largest_matrix(self) -> int:
        """Of those that are diagonalised."""
        return max((step.data[0] for step in self.approximate.steps if step.op is Op.EIGH), default=0)

    @cached_property
    def data(self) -> list[float]:
        """The sizes of the floats that the claim uses as data, which are known only up to rounding."""
        return [step.data[0] for step in self.approximate.steps if step.op is Op.ROUNDED]


def _goal(statement: Comparison, assumed: Condition, parameters: Parameters) -> Goal | None:
    if len(variables := parameters.variables) != parameters.count:
        return None
    gap = statement.rhs - statement.lhs if statement.relation == ">=" else statement.lhs - statement.rhs
    inputs = [x.value.re.item() for x in variables]
    program = Program.of([gap.re.item(), assumed.re.item()], rigorous=True, inputs=inputs)
    # Eigenvectors are not unique, and a claim about them is one about every basis.
    sources = ((program.steps[args[0]], k) for op, args, k in program.steps if op is Op.PICK)
    if any(source.op is Op.EIGH and k >= source.data[0] for source, k in sources):
        return None
    return Goal(program, tuple((x.low, x.high) for x in variables), statement.relation == "==")
