"""A graph laid out as a list of steps, each computed once. It is plain data, so it travels to any worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import compress
from operator import gt
from typing import Any, NamedTuple

from verify.programs.graph import Node, Op, postorder

_COMMUTATIVE = (Op.ADD, Op.MULTIPLY, Op.MINIMUM, Op.MAXIMUM, Op.EQUAL)


class Step(NamedTuple):
    op: Op
    args: tuple[int, ...]  # positions of earlier steps
    data: Any


_step = partial(tuple.__new__, Step)  # Step._make, without its call in Python


@dataclass(frozen=True)
class Program:
    steps: tuple[Step, ...]
    outputs: tuple[int, ...]

    @classmethod
    def of(cls, outputs: Sequence[Node], *, rigorous: bool, inputs: Sequence[Node] = ()) -> "Program":
        """`inputs`, if given, are taken for the parameters, and what they are made of is left out."""

        def operands(node: Node) -> Sequence[Node]:
            return (node.args[rigorous],) if node.op is Op.EITHER else node.args

        positions = {node: k for k, node in enumerate(inputs)}
        steps: dict[tuple[Op, tuple[int, ...], Any], int] = {(Op.INPUT, (), k): k for k in range(len(inputs))}
        for node in postorder(outputs, positions.__contains__, operands):
            if (op := node.op) is Op.EITHER:
                positions[node] = positions[node.args[rigorous]]
                continue
            args = list(map(positions.__getitem__, node.args))
            if op in _COMMUTATIVE:
                args.sort()
            elif op is Op.DOT:
                for k in compress(range(0, len(args), 2), map(gt, args[::2], args[1::2])):
                    args[k], args[k + 1] = args[k + 1], args[k]
            positions[node] = steps.setdefault((op, tuple(args), node.data), len(steps))
        return cls(tuple(map(_step, steps)), tuple(positions[node] for node in outputs))

    def __reduce__(self) -> tuple[Any, ...]:
        """By columns, as pickle is slow on each named tuple."""
        return _from_columns, (tuple(zip(*self.steps, strict=True)), self.outputs)

    @cached_property
    def varies(self) -> list[bool]:
        """For each step, whether it depends on the input."""
        varies: list[bool] = []
        for op, args, _ in self.steps:
            varies.append(op is Op.INPUT or any(map(varies.__getitem__, args)))
        return varies

    def uses(self, op: Op) -> bool:
        return any(step.op is op for step in self.steps)

    def trimmed(self) -> "Program":
        """Without the steps that no output needs."""
        needed = set(self.outputs)
        for k in range(len(self.steps) - 1, -1, -1):
            if k in needed:
                needed.update(self.steps[k].args)
        moved = {old: new for new, old in enumerate(sorted(needed))}
        steps = (self.steps[old] for old in moved)
        return Program(
            tuple(Step(op, tuple(map(moved.__getitem__, args)), data) for op, args, data in steps),
            tuple(moved[output] for output in self.outputs),
        )


def _from_columns(columns: Sequence[Sequence[Any]], outputs: tuple[int, ...]) -> Program:
    return Program(tuple(map(_step, zip(*columns, strict=True))), outputs)
