"""All the free parameters of one case, in order."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import prod

import numpy as np
from numpy.typing import NDArray

from verify.domains.blocks import Array, Block, Choice, Floats, Interval, Role

FARTHEST = 1e12  # that the search takes an unbounded parameter


@dataclass(frozen=True)
class Space:
    blocks: tuple[Block, ...]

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
