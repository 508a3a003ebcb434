"""What a proof has to show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from verify.domains.domain import Parameters
from verify.functions.logic import Atom, Junction, Logic, taken_apart
from verify.functions.statements import Statement
from verify.primitives.leaves import INPUT
from verify.primitives.record import Form, Node
from verify.programs.program import Program
from verify.proof.algebraic import is_algebraic
from verify.tracing.values import Condition

_MOST_COMPARISONS = 64  # of a statement


class Range(NamedTuple):
    """The numbers from `low` to `high`, both included. None is no bound. An open end is a strict hypothesis."""

    low: Fraction | None
    high: Fraction | None

    def includes(self, x: Fraction) -> bool:
        return (self.low is None or self.low <= x) and (self.high is None or x <= self.high)


class Comparisons(NamedTuple):
    """Comparisons of single numbers, joined by "all" and "any"."""

    program: Program  # from the variables to each gap: the side that is said to be smaller, less the other
    logic: Logic

    @property
    def required(self) -> list[int]:
        """The comparisons that hold whenever the whole does."""
        root = self.logic.root
        parts = root.parts if isinstance(root, Junction) and root.is_all else [root]
        return [part for part in parts if isinstance(part, int)]


NO_HYPOTHESES = Comparisons(Program((), ()), Logic(Junction(True, ()), (), ()))


class ExactEnd(NamedTuple):
    """An irrational end of a range. The variable's `Range` reaches to a fraction just beyond it."""

    variable: int
    is_high: bool
    program: Program  # of the number


@dataclass(frozen=True)
class Goal:
    """Wherever the variables are within their ranges, a hypothesis fails, or all are defined and the statement holds.

    A comparison holds if its gap is at most 0; below 0 if it is strict; 0 for an equation; not 0 for "!=". Where the
    hypotheses hold, every gap has to be defined. The variables are the first steps of `program`, and of the program of
    any hypotheses. A proof may cover more than it has to: all of `ranges`, and the reals between the integers.
    """

    program: Program  # from the variables to each gap of the statement, and then to whether the hypotheses hold
    ranges: tuple[Range, ...]
    logic: Logic  # of the statement
    hypotheses: Comparisons = NO_HYPOTHESES  # the same that the last output of `program` sums up
    exact_ends: tuple[ExactEnd, ...] = ()
    integers: frozenset[int] = frozenset()  # the variables that take only whole values
    labels: tuple[str, ...] = ()  # the variables' names, where they are known
    simplest: tuple[Fraction | None, ...] = ()  # if there are arrays, the value of their variables in simple members
    is_named: bool = True  # whether the variables are the inputs and their entries, so that `labels` can name them

    @property
    def relations(self) -> tuple[str, ...]:
        return self.logic.relations

    @property
    def is_equation(self) -> bool:
        return set(self.relations) == {"=="}

    @property
    def names(self) -> tuple[str, ...]:
        """A name for each variable, for sentences about a proof."""
        return (self.labels if self.is_named else ()) or tuple(f"x{k + 1}" for k in range(len(self.ranges)))

    @property
    def parts(self) -> list["Goal"]:
        """A goal for each comparison. Together they are this goal, if it is a conjunction."""
        *gaps, assumed = self.program.outputs
        return [
            replace(self, program=Program(self.program.steps, (gap, assumed)), logic=single(relation))
            for gap, relation in zip(gaps, self.relations, strict=True)
        ]

    @cached_property
    def variables_used(self) -> list[int]:
        operands = {arg for step in self.program.steps for arg in step.args}.union(self.program.outputs)
        return [k for k in range(len(self.ranges)) if k in operands]

    def nodes(self) -> tuple[list[Node], list[Node], list[Node]]:
        """Returns new nodes: the variables, and in terms of those the gaps of the statement and of the hypotheses."""
        variables = [Node(INPUT, (), k) for k in range(len(self.ranges))]
        return variables, _outputs(self.program, variables)[:-1], _outputs(self.hypotheses.program, variables)


def single(relation: str) -> Logic:
    """Returns the logic of a statement that is one comparison."""
    return Logic(0, (relation,), ("",))


def goal_of(statement: Statement, assumed: Condition, parameters: Parameters) -> Goal | None:
    """Returns None unless every input is made of real variables. With vectors or matrices it has to be algebraic."""
    variables = parameters.variables
    if len(variables) != parameters.count or len(statement.atoms) > _MOST_COMPARISONS:
        return None
    inputs = [x.value.node() for x in variables]
    hypotheses = NO_HYPOTHESES
    has_arrays = any(x.simplest is not None for x in variables)
    if has_arrays and not is_algebraic(Program.of(_gaps(statement.atoms), Form.RIGOROUS, inputs)):
        return None
    if statement.hypotheses or parameters.constraints:
        logic, atoms = taken_apart([*parameters.constraints, *statement.hypotheses])
        hypotheses = Comparisons(Program.of(_gaps(atoms), Form.RIGOROUS, inputs), logic)
    if has_arrays and not is_algebraic(hypotheses.program):
        return None
    for constraint in parameters.constraints:
        assumed = constraint.all() & assumed
    exact_ends = [
        ExactEnd(k, is_high, Program.of([end.node()], Form.RIGOROUS))
        for k, x in enumerate(variables)
        for is_high, end in zip((False, True), x.exact_ends, strict=True)
        if end is not None
    ]
    return Goal(
        Program.of([*_gaps(statement.atoms), assumed.node()], Form.RIGOROUS, inputs),
        tuple(Range(x.low, x.high) for x in variables),
        statement.logic,
        hypotheses,
        tuple(exact_ends),
        frozenset(k for k, x in enumerate(variables) if x.is_integer),
        simplest=tuple(x.simplest for x in variables) if has_arrays else (),
        is_named=all(x.is_named for x in variables),
    )


def _gaps(atoms: Sequence[Atom]) -> list[Node]:
    return [atom.difference for atom in atoms]


def _outputs(program: Program, variables: list[Node]) -> list[Node]:
    nodes: list[Node] = []
    for primitive, args, data in program.steps:
        nodes.append(variables[data] if primitive is INPUT else Node(primitive, tuple(nodes[k] for k in args), data))
    return [nodes[k] for k in program.outputs]
