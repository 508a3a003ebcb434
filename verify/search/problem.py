"""One part of a claim at one choice of sizes, traced into programs. Workers need nothing else of the user's code."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.rounding import LARGEST_GRADED
from verify.claims import Part
from verify.domains.blocks import Array, Block, Choice, Floats, Interval, Role
from verify.domains.domain import Parameters
from verify.expressions.constants import RELATIVE_DOUBT
from verify.expressions.graph import Op
from verify.expressions.program import Program
from verify.functions.statements import has_scale, relative_gap
from verify.functions.values import value
from verify.proof.goal import Goal
from verify.sizes import recorded
from verify.witness import Sizes

FARTHEST = 1e12  # that the search takes an unbounded parameter
_NANOSECONDS = {Op.EXP: 0.6, Op.LOG: 0.8, Op.XLOGX: 0.8, Op.LGAMMA: 5, Op.POWER: 1.5, Op.INPUT: 3, Op.PICK: 0.1}


@dataclass(frozen=True)
class Problem:
    part: str
    sizes: Sizes
    relation: str
    blocks: tuple[Block, ...]
    shapes: dict[str, tuple[int, ...]]
    approximate: Program  # gap, relative gap, meets the hypotheses, by how much it misses them, lhs, rhs
    rigorous: Program  # gap, meets the hypotheses, lhs, rhs, then the real and imaginary parts of each array
    matrix_sides: list[tuple[int, ...]]  # the shapes of a Loewner inequality's sides, which follow the inputs
    has_scale: bool
    goal: Goal | None  # if a proof can be tried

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
            tuple(parameters.blocks),
            shapes,
            *programs,
            sides,
            has_scale(statement),
            Goal.of(statement, assumed, parameters),
        )

    @cached_property
    def count(self) -> int:
        """The number of parameters."""
        return sum(block.count for block in self.blocks)

    @cached_property
    def runs(self) -> list[tuple[Block, int]]:
        """The blocks in order, with equal neighbours as one block and their number."""
        return [(block, len(list(run))) for block, run in groupby(self.blocks)]

    @cached_property
    def families(self) -> dict[Block, NDArray[np.intp]]:
        """For each kind of block, a row of parameter indices for each time that it occurs."""
        rows, start = defaultdict(list), 0
        for block in self.blocks:
            rows[block].append(range(start, start + block.count))
            start += block.count
        return {block: np.array(ranges) for block, ranges in rows.items()}

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        """Columns of the least and greatest parameters that are worth trying."""
        low, high = np.full((2, self.count, 1), [[[-FARTHEST]], [[FARTHEST]]])
        for block, indices in self.families.items():
            match block:
                case Interval():
                    low[indices], high[indices] = block.low, block.high
                case Choice():
                    low[indices], high[indices] = 0, block.options - 1
                case Array(role=Role.WEIGHTS):
                    low[indices] = 0
        return low, high

    @cached_property
    def population(self) -> int | None:
        """The number of inputs, if it is finite."""
        options = [block.options for block in self.blocks if isinstance(block, Choice)]
        return prod(options) if len(options) == len(self.blocks) else None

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
