"""All the parameters of one case. A point is a column with a number for each of them."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from math import prod

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Block
from verify.domains.extremes import plan_extremes

FARTHEST = 1e12  # how far an ascent or a random walk takes an unbounded parameter


@dataclass(frozen=True)
class Space:
    """The blocks of a case's inputs, in order."""

    blocks: tuple[Block, ...]

    @cached_property
    def count(self) -> int:
        """The number of parameters."""
        return sum(block.count * repeats for block, repeats in self.runs)

    @cached_property
    def runs(self) -> list[tuple[Block, int]]:
        """The blocks in order, with equal neighbours as one block and their number."""
        return [(block, len(list(run))) for block, run in groupby(self.blocks)]

    @cached_property
    def groups(self) -> dict[Block, NDArray[np.intp]]:
        """The indices of each distinct block's parameters, with a row for each time that it occurs."""
        rows, start = defaultdict(list), 0
        for block, repeats in self.runs:
            rows[block].append(start + np.arange(repeats * block.count).reshape(repeats, -1))
            start += repeats * block.count
        return {block: np.vstack(indices) for block, indices in rows.items()}

    @cached_property
    def owners(self) -> NDArray[np.intp]:
        """The position among `blocks` of the block to which each parameter belongs."""
        return np.repeat(np.arange(len(self.blocks)), [block.count for block in self.blocks])

    @cached_property
    def limits(self) -> tuple[Floats, Floats]:
        """Columns of the least and the greatest parameters that give anything new. They may be infinite."""
        low, high = np.empty((2, self.count))
        for block, indices in self.groups.items():
            low[indices], high[indices] = block.limits
        return low[:, None], high[:, None]

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        """The limits within which the search usually stays."""
        return self.bounds_within(FARTHEST)

    def bounds_within(self, reach: float) -> tuple[Floats, Floats]:
        """Returns the limits, with `reach` in place of infinity."""
        low, high = self.limits
        return np.where(low == -np.inf, -reach, low), np.where(high == np.inf, reach, high)

    @cached_property
    def options(self) -> list[int] | None:
        """The number of values of each parameter, if all of them are discrete."""
        options: list[int] = []
        for block, repeats in self.runs:
            if block.options is None:
                return None
            options += block.options * repeats
        return options

    @cached_property
    def has_whole_numbers(self) -> bool:
        """Whether some input takes only separate values, so that no gradient moves it."""
        return any(block.options is not None or block.is_counter for block in self.groups)

    @cached_property
    def is_discrete(self) -> bool:
        """Whether every input does."""
        return all(block.options is not None or block.is_counter for block in self.groups)

    @cached_property
    def counters(self) -> NDArray[np.bool_]:
        """Whether each parameter is one of which a smaller value is always simpler."""
        return np.array([block.is_counter for block in self.blocks], bool)[self.owners]

    @cached_property
    def population(self) -> int | None:
        """The number of inputs, if it is finite."""
        return None if self.options is None else prod(self.options)

    @np.errstate(all="ignore")
    def scales(self, points: Floats) -> tuple[float, float]:
        """Returns the smallest nonzero size and the largest size of any input at these points.

        An array's size is about that of its largest entry. Discrete inputs have none: with only those, or with only
        zeros, the result is (inf, 0).
        """
        smallest, largest = np.inf, 0.0
        for block, indices in self.groups.items():
            sizes = block.sizes(points[indices])
            smallest = min(smallest, float(sizes.min(initial=np.inf, where=sizes > 0)))
            largest = max(largest, float(sizes.max(initial=0, where=sizes > 0)))
        return smallest, largest

    @np.errstate(all="ignore")
    def extremes(self, points: Floats, rng: np.random.Generator, count: int) -> Floats:
        """Returns `count` variants of these points, taken in turn, whose inputs have sizes from 1e-300 to 1e300.

        Up to half of them, the first, go through the farthest scales in a fixed order. The others are random. All lie
        within the limits, though not within `bounds`.
        """
        variants = points.take(np.arange(count), axis=1, mode="wrap")
        if not self.blocks:
            return variants
        plan = plan_extremes(len(self.blocks), rng, count)
        for block, indices in self.groups.items():
            x, how = variants[indices], plan.of(self.owners[indices[:, 0]])
            variants[indices] = np.where(how.moves, block.extreme(x, how, rng), x)
        return np.clip(variants, *self.limits)

    def nudged(self, point: Floats, distance: float, rng: np.random.Generator) -> Floats:
        """Returns a neighbour in general position, off any singular or borderline case. Zeros move by `distance`."""
        nudged = point.copy()
        for block, indices in self.groups.items():
            nudged[indices] = block.nudged(point[indices], distance, rng)
        return np.clip(nudged, *(limit[:, 0] for limit in self.limits))

    def variables_at(self, point: Floats) -> list[Fraction]:
        """Returns the exact values of the real variables at this point, in order."""
        values, start = [], 0
        for block in self.blocks:
            values += block.variables_at(point[start : start + block.count])
            start += block.count
        return values
