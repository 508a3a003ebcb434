"""One part of a claim at one choice of sizes, traced into programs. Nothing later needs the user's code."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from verify.claims import Part
from verify.constants import RELATIVE_DOUBT
from verify.domains.domain import Input, Parameters
from verify.domains.space import Space
from verify.functions.logic import Logic
from verify.functions.relative_gap import Reading, atom_readings, combined, fails_with_ties, has_scale, past_ties
from verify.hypotheses import Hypotheses, met_up_to_rounding
from verify.primitives.leaves import DATUM, UNKNOWN_OFFSET
from verify.primitives.record import Form, MatrixPrimitive, Node
from verify.primitives.structure import ANY_EIGENVECTOR, ENTRY, REQUIRE_ZERO
from verify.programs.program import Program, laid_out
from verify.proof.enumeration import FiniteGoal
from verify.proof.goal import Goal, goal_of
from verify.sizes import recorded
from verify.tracing.placeholders import as_input
from verify.tracing.values import Condition, Value, value
from verify.witness import Entries, Sizes


@dataclass(frozen=True)
class Problem:
    part: str
    sizes: Sizes
    logic: Logic
    space: Space
    shapes: dict[str, tuple[int, ...]]
    approximate: Program  # gap, relative gap, meets the hypotheses, by how much it misses them, lhs, rhs
    guide: Program  # the same for the search, which passes over tied parts, and lets equations be missed by rounding
    hypotheses: Hypotheses | None  # if there are any, and some input is continuous
    ties: Program | None  # if a tie can refute it: whether one seems to, and meets the hypotheses
    # gap, meets the hypotheses, each comparison's gap, lhs and rhs, then the real and imaginary parts of each array
    rigorous: Program
    in_another_eigenbasis: Program | None  # as `guide`, if the claim uses eigenvectors
    entry_steps: tuple[int | None, ...]  # where `approximate` has each real and imaginary part of the inputs
    comparison_steps: list[tuple[int, int, int]]  # where it has each comparison's lhs, rhs and gap
    matrix_sides: dict[int, tuple[int, ...]]  # the shape of each Loewner inequality's sides, which follow the inputs
    has_scale: bool
    goal: Goal | None  # if a proof over real variables can be tried
    shown: Program  # the real and imaginary parts of what the claim gives to `show`
    shown_shapes: dict[str, tuple[int, ...]]
    in_words: dict[str, Callable[[Entries], str]]  # for the inputs that read better as a sentence
    remarks: list[str]

    @classmethod
    def of(cls, part: Part, sizes: Mapping[str, Any]) -> "Problem":
        """Runs the claim's function, once, and lowers its graph."""
        parameters, shapes = Parameters(), part.shapes(sizes)
        inputs = traced_inputs(part, shapes, parameters)
        arrays = [value(x) for x in inputs.values()]  # now, as the claim may change its lists
        statement, assumed = part.state(inputs, sizes)
        admitted = assumed
        for requirement in parameters.requirements:
            admitted = admitted & requirement
        logic, atoms = statement.logic, statement.atoms
        each = atom_readings(atoms)
        whole = combined(logic, each)
        space = Space(tuple(parameters.blocks))
        hypotheses = Hypotheses.of(*statement.assumed) if statement.hypotheses and not space.is_discrete else None
        has_equations = hypotheses is not None and bool(hypotheses.equations)
        nearly_met = met_up_to_rounding(*statement.assumed) if has_equations else assumed.node()
        guiding = _outputs(past_ties(logic, atoms, each) if logic.is_compound else whole, nearly_met, assumed)
        outputs = _outputs(whole, assumed.node(), assumed)
        sides = [node for x in each for node in (x.lhs, x.rhs, x.gap)]
        with_sides, positions = laid_out([*outputs, *sides], Form.APPROXIMATE)
        approximate = Program(with_sides.steps, with_sides.outputs[: len(outputs)])
        uses_eigenvectors = any(node.primitive is ANY_EIGENVECTOR for node in positions)
        entries = _both_parts(*arrays)
        decisive = [whole.gap, admitted.node(), *(node for x in each for node in (x.gap, x.lhs, x.rhs))]
        matrices = _both_parts(*(side for atom in atoms for side in atom.matrices))
        ties = None
        if logic.has_strict:
            ties = Program.of([fails_with_ties(logic, atoms, each), assumed.node()], Form.APPROXIMATE)
        return cls(
            part=part.name,
            sizes=recorded(sizes),
            logic=logic,
            space=space,
            shapes=shapes,
            approximate=approximate,
            guide=Program.of(guiding, Form.APPROXIMATE) if logic.is_compound or has_equations else approximate,
            hypotheses=hypotheses,
            ties=ties,
            rigorous=Program.of([*decisive, *entries, *matrices], Form.RIGOROUS),
            in_another_eigenbasis=Program.of(guiding, Form.OTHER_EIGENBASIS) if uses_eigenvectors else None,
            entry_steps=tuple(positions.get(node) if node.primitive is ENTRY else None for node in entries),
            comparison_steps=[(positions[x.lhs], positions[x.rhs], positions[x.gap]) for x in each],
            matrix_sides={k: atom.matrices[0].shape for k, atom in enumerate(atoms) if atom.matrices},
            has_scale=all(map(has_scale, atoms)),
            # Eigenvectors are not unique, and a proof would be about only one basis.
            goal=None if uses_eigenvectors else goal_of(statement, assumed, parameters),
            shown=Program.of(_both_parts(*statement.shown.values()), Form.RIGOROUS),
            shown_shapes={name: x.shape for name, x in statement.shown.items()},
            in_words={name: domain.in_words for name, domain in part.domains.items() if domain.in_words},
            remarks=statement.remarks,
        )

    @cached_property
    def finite_goal(self) -> FiniteGoal | None:
        """What an enumeration has to show, if the inputs are finitely many and no other proof is tried."""
        if self.space.options is None or self.in_another_eigenbasis or (self.goal and not self.space.count):
            return None
        return FiniteGoal(self.rigorous, self.logic, tuple(self.space.options))

    @cached_property
    def has_equations(self) -> bool:
        """Whether a hypothesis is an equation that continuous inputs have to be moved onto."""
        return self.hypotheses is not None and bool(self.hypotheses.equations)

    @cached_property
    def nanoseconds(self) -> float:
        """A model of one float evaluation's cost. Effort is planned by it, and never by the clock, so runs repeat."""
        return self._cost(is_wide=False)

    @cached_property
    def jacobi_nanoseconds(self) -> float:
        """The same with the solvers that wide floats use. Wide floats cost a multiple of this."""
        return self._cost(is_wide=True)

    def _cost(self, is_wide: bool) -> float:
        steps = zip(self.guide.steps, self.guide.varies, strict=True)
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
        return max(
            (data[0] for x, _, data in self.approximate.all_steps() if isinstance(x, MatrixPrimitive)), default=0
        )


def traced_inputs(part: Part, shapes: Mapping[str, tuple[int, ...]], parameters: Parameters) -> dict[str, Input]:
    """Returns the placeholders that the claim's function takes."""
    return {name: _as_inputs(domain.build(parameters, shapes[name])) for name, domain in part.domains.items()}


def _as_inputs(built: Input) -> Input:
    return [_as_inputs(item) for item in built] if isinstance(built, list) else as_input(built)


def _both_parts(*arrays: Value) -> list[Node]:
    return [node for x in arrays for node in (*x.real.nodes(), *x.imag.nodes())]


def _outputs(reading: Reading, is_met: Node, assumed: Condition) -> list[Node]:
    return [reading.gap, reading.relative, is_met, assumed.gap.node(), reading.lhs, reading.rhs]
