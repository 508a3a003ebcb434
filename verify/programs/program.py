"""A graph of scalar nodes laid out as a list of steps, each computed once. It is plain data, so it can be sent."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

from verify.primitives.field import DOT
from verify.primitives.leaves import INPUT
from verify.primitives.over_a_variable import NUMERICAL_RADIUS, RangePrimitive
from verify.primitives.record import Form, Node, Primitive, postorder


class Step(NamedTuple):
    primitive: Primitive
    args: tuple[int, ...]  # positions of earlier steps
    data: Any


_step = partial(tuple.__new__, Step)  # Step._make, without its call in Python


@dataclass(frozen=True)
class Program:
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]

    @classmethod
    def of(cls, outputs: Sequence[Node], form: Form, inputs: Sequence[Node] = ()) -> "Program":
        """`inputs`, if given, are taken for the parameters, and what they are made of is left out."""
        return laid_out(outputs, form, inputs)[0]

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles by columns, as pickle is slow on each named tuple. A matrix product's vectors are stored once."""
        vectors: dict[tuple[int, ...], tuple[int, ...]] = {}
        primitives, data = (list(map(itemgetter(k), self.steps)) for k in (0, 2))
        operands = [
            [vectors.setdefault(x, x) for x in (args[::2], args[1::2])] if primitive is DOT else args
            for primitive, args, _ in self.steps
        ]
        return _from_columns, (primitives, operands, data, self.outputs)

    @cached_property
    def varies(self) -> list[bool]:
        """For each step, whether it depends on the input."""
        return self.depends_on(INPUT)

    def depends_on(self, *leaves: Primitive) -> list[bool]:
        """Returns for each step whether it depends on one of these primitives."""
        depends: list[bool] = []
        for primitive, args, _ in self.steps:
            depends.append(primitive in leaves or any(map(depends.__getitem__, args)))
        return depends

    def uses(self, primitive: Primitive) -> bool:
        return any(step.primitive is primitive for step in self.steps)

    @cached_property
    def has_ranges(self) -> bool:
        """Whether it has an integral, a supremum or a numerical radius, whose accuracy more bits may not raise."""
        return any(isinstance(x, RangePrimitive) or x is NUMERICAL_RADIUS for x, _, _ in self.steps)

    def all_steps(self) -> Iterator[Step]:
        """Yields its steps, and those of the functions under its integrals and suprema."""
        for step in self.steps:
            yield step
            if isinstance(step.primitive, RangePrimitive):
                yield from step.data.program.steps

    def data_of(self, primitive: Primitive) -> list[Any]:
        """Returns the distinct data of the steps that use this primitive."""
        return list(dict.fromkeys(step.data for step in self.steps if step.primitive is primitive))

    def nodes(self) -> list[Node]:
        """Returns a new node for each step."""
        nodes: list[Node] = []
        for primitive, args, data in self.steps:
            nodes.append(Node(primitive, tuple(nodes[k] for k in args), data))
        return nodes

    def with_steps(self, replacements: Mapping[int, Step]) -> "Program":
        """Returns the program with other steps at these positions, and without the steps that are then needless."""
        return Program(tuple(replacements.get(k, step) for k, step in enumerate(self.steps)), self.outputs).trimmed()

    def with_outputs(self, outputs: Sequence[int]) -> "Program":
        """Returns the program that computes only the steps at these positions."""
        return Program(self.steps, tuple(outputs)).trimmed()

    def trimmed(self) -> "Program":
        """Returns the program without the steps that no output needs."""
        needed = set(self.outputs)
        for k in range(len(self.steps) - 1, -1, -1):
            if k in needed:
                needed.update(self.steps[k].args)
        moved = {old: new for new, old in enumerate(sorted(needed))}
        steps = (self.steps[old] for old in moved)
        return Program(
            tuple(_step((primitive, tuple(map(moved.__getitem__, args)), data)) for primitive, args, data in steps),
            tuple(moved[output] for output in self.outputs),
        )


def operands_in(form: Form) -> Callable[[Node], Sequence[Node]]:
    """Returns the function that gives the operands which a node has in programs of that form."""

    def operands(node: Node) -> Sequence[Node]:
        stands_for = node.primitive.stands_for
        return (node.args[stands_for(form)],) if stands_for else node.args

    return operands


def laid_out(outputs: Sequence[Node], form: Form, inputs: Sequence[Node] = ()) -> tuple[Program, dict[Node, int]]:
    """Returns the program, and the position in it of each node that it computes."""
    operands = operands_in(form)
    positions = {node: k for k, node in enumerate(inputs)}
    steps = [Step(INPUT, (), k) for k in range(len(inputs))]
    known: dict[Step, int] = {}
    for node in postorder(outputs, positions.__contains__, operands):
        primitive = node.primitive
        if primitive.stands_for:
            positions[node] = positions[operands(node)[0]]
            continue
        args = list(map(positions.__getitem__, node.args))
        step = _step((primitive, tuple(primitive.ordered(args) if primitive.ordered else args), node.data))
        positions[node] = position = len(steps) if primitive.is_unique else known.setdefault(step, len(steps))
        if position == len(steps):
            steps.append(step)
    return Program(tuple(steps), tuple(positions[node] for node in outputs)), positions


def _from_columns(
    primitives: list[Primitive], operands: list[Any], data: list[Any], outputs: tuple[int, ...]
) -> Program:
    args = (_interleaved(*x) if primitive is DOT else x for primitive, x in zip(primitives, operands, strict=True))
    return Program(tuple(map(_step, zip(primitives, args, data, strict=True))), outputs)


def _interleaved(left: tuple[int, ...], right: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(chain.from_iterable(zip(left, right, strict=True)))
