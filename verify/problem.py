"""One part of a claim at one choice of sizes, traced into programs. Nothing later needs the user's code."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from verify.claims import Part
from verify.constants import RELATIVE_DOUBT
from verify.domains.domain import Input, Parameters
from verify.domains.space import Space
from verify.functions.relative_gap import has_scale, relative_gap
from verify.primitives.leaves import DATUM, UNKNOWN_OFFSET
from verify.primitives.record import Form, MatrixPrimitive, Node
from verify.primitives.structure import ANY_EIGENVECTOR, ENTRY, REQUIRE_ZERO
from verify.programs.program import Program, laid_out
from verify.proof.goal import Goal
from verify.sizes import recorded
from verify.tracing.placeholders import as_input
from verify.tracing.values import Comparison, Condition, Value, value
from verify.witness import Sizes


@dataclass(frozen=True)
class Problem:
    part: str
    sizes: Sizes
    relation: str
    space: Space
    shapes: dict[str, tuple[int, ...]]
    approximate: Program  # gap, relative gap, meets the hypotheses, by how much it misses them, lhs, rhs
    rigorous: Program  # gap, meets the hypotheses, lhs, rhs, then the real and imaginary parts of each array
    in_another_eigenbasis: Program | None  # as `approximate`, if the claim uses eigenvectors
    entry_steps: tuple[int | None, ...]  # where `approximate` has each real and imaginary part of the inputs
    matrix_sides: list[tuple[int, ...]]  # the shapes of a Loewner inequality's sides, which follow the inputs
    has_scale: bool
    goal: Goal | None  # if a proof can be tried

    @classmethod
    def of(cls, part: Part, sizes: Mapping[str, Any]) -> "Problem":
        """Runs the claim's function, once, and lowers its graph."""
        parameters, shapes = Parameters(), part.shapes(sizes)
        inputs = {name: _as_inputs(domain.build(parameters, shapes[name])) for name, domain in part.domains.items()}
        arrays = [value(x) for x in inputs.values()]  # now, as the claim may change its lists
        statement, assumed = part.state(inputs, sizes)
        admitted = assumed
        for requirement in parameters.requirements:
            admitted = admitted & requirement
        gap, lhs, rhs = statement.gap, statement.lhs, statement.rhs
        readings = [x.node() for x in (gap, relative_gap(statement), assumed, assumed.gap, lhs, rhs)]
        approximate, positions = laid_out(readings, Form.APPROXIMATE)
        uses_eigenvectors = any(node.primitive is ANY_EIGENVECTOR for node in positions)
        entries = _both_parts(*arrays)
        decisive = [x.node() for x in (gap, admitted, lhs, rhs)]
        return cls(
            part=part.name,
            sizes=recorded(sizes),
            relation=statement.relation,
            space=Space(tuple(parameters.blocks)),
            shapes=shapes,
            approximate=approximate,
            rigorous=Program.of([*decisive, *entries, *_both_parts(*statement.matrices)], Form.RIGOROUS),
            in_another_eigenbasis=Program.of(readings, Form.OTHER_EIGENBASIS) if uses_eigenvectors else None,
            entry_steps=tuple(positions.get(node) if node.primitive is ENTRY else None for node in entries),
            matrix_sides=[side.shape for side in statement.matrices],
            has_scale=has_scale(statement),
            # Eigenvectors are not unique, and a proof would be about only one basis.
            goal=None if uses_eigenvectors else _goal(statement, assumed, parameters),
        )

    @cached_property
    def nanoseconds(self) -> float:
        """A model of one float evaluation's cost. Effort is planned by it, and never by the clock, so runs repeat."""
        return self._cost(is_wide=False)

    @cached_property
    def jacobi_nanoseconds(self) -> float:
        """The same with the solvers that wide floats use. Wide floats cost a multiple of this."""
        return self._cost(is_wide=True)

    def _cost(self, is_wide: bool) -> float:
        steps = zip(self.approximate.steps, self.approximate.varies, strict=True)
        return 10 + sum(x.nanoseconds(len(args), data, is_wide) for (x, args, data), varies in steps if varies)

    def affordable(self, nanoseconds: float, least: int, most: int) -> int:
        """Returns how many float evaluations fit into that time, within bounds."""
        return max(least, min(most, int(nanoseconds / self.nanoseconds)))

    @cached_property
    def doubt(self) -> float:
        """The relative gap below which no witness can be confirmed, because the claim uses data."""
        return RELATIVE_DOUBT if self.data else 0

    @cached_property
    def data(self) -> list[float]:
        """The sizes of the floats that the claim uses as data, which are known only up to rounding."""
        return [centre for centre, _ in self.approximate.data_of(DATUM)]

    @cached_property
    def assumptions(self) -> tuple[str, ...]:
        """The bounds that the claim gave to `within`, and that a rigorous verdict takes on trust."""
        return tuple(self.rigorous.data_of(UNKNOWN_OFFSET))

    @cached_property
    def has_requirements(self) -> bool:
        """Whether balls have to check that a matrix is Hermitian, or a number real. Floats cannot refuse one."""
        return self.rigorous.uses(REQUIRE_ZERO)

    @cached_property
    def largest_matrix(self) -> int:
        """The size of the largest matrix that is decomposed."""
        return max((data[0] for x, _, data in self.approximate.steps if isinstance(x, MatrixPrimitive)), default=0)


def _as_inputs(built: Input) -> Input:
    return [_as_inputs(item) for item in built] if isinstance(built, list) else as_input(built)


def _both_parts(*arrays: Value) -> list[Node]:
    return [node for x in arrays for node in (*x.real.nodes(), *x.imag.nodes())]


def _goal(statement: Comparison, assumed: Condition, parameters: Parameters) -> Goal | None:
    """Returns None unless every input is made of real variables that range independently."""
    if len(variables := parameters.variables) != parameters.count:
        return None
    gap = statement.rhs - statement.lhs if statement.relation == ">=" else statement.lhs - statement.rhs
    program = Program.of([gap.node(), assumed.node()], Form.RIGOROUS, inputs=[x.value.node() for x in variables])
    return Goal(program, tuple((x.low, x.high) for x in variables), statement.relation == "==")
