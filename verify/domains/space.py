"""All the free parameters of one case, in order."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import groupby, islice, product
from math import prod

import numpy as np
from numpy.typing import NDArray

from verify.domains.blocks import MOST_DECADES, Array, Block, Choice, Extreme, Floats, Interval, Role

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

    @np.errstate(all="ignore")
    def scales(self, points: Floats) -> tuple[float, float]:
        """Returns the smallest nonzero size and the largest size of any input in these columns.

        An array's size is about that of its largest entry. Discrete inputs have none: with only those, or with only
        zeros, the result is (inf, 0).
        """
        smallest, largest = np.inf, 0.0
        for block, indices in self.families.items():
            sizes = block.sizes(points[indices.T])
            smallest = min(smallest, float(sizes.min(initial=np.inf, where=sizes > 0)))
            largest = max(largest, float(sizes.max(initial=0, where=sizes > 0)))
        return smallest, largest

    @np.errstate(all="ignore")
    def extremes(self, points: Floats, rng: np.random.Generator, count: int) -> Floats:
        """Returns `count` variants of these columns, taken in turn, whose inputs have sizes from 1e-300 to 1e300.

        Up to half of them, the first, go through the farthest scales in a fixed order. The others are random. All are
        valid parameters, though they may lie beyond `bounds`.
        """
        variants = points[:, np.arange(count) % points.shape[1]]
        if not self.blocks:
            return variants
        moves, plan = _plan_extremes(len(self.blocks), rng, count)
        owners = np.repeat(np.arange(len(self.blocks)), [block.count for block in self.blocks])
        for block, indices in self.families.items():
            numbers = owners[indices[:, 0]]
            items, columns = np.nonzero(moves[numbers])
            how = Extreme(*(field[numbers[items], columns] for field in plan))  # type: ignore[arg-type]
            where = indices[items].T, columns
            variants[where] = block.extreme(variants[where], how, rng)
        return variants

    def nudged(self, point: Floats, distance: float, rng: np.random.Generator) -> Floats:
        """Returns a neighbour in general position, off any singular or borderline case. Zeros move by `distance`."""
        nudged = point.copy()
        for block, indices in self.families.items():
            nudged[indices] = block.nudged(point[indices], distance, rng)
        low, high = (np.where(abs(bound) == FARTHEST, np.copysign(np.inf, bound), bound)[:, 0] for bound in self.bounds)
        return np.clip(nudged, low, high)

    def variables_at(self, point: Floats) -> list[Fraction]:
        """Returns the exact values of the real variables at these parameters, in order."""
        values, start = [], 0
        for block in self.blocks:
            values += block.variables_at(point[start : start + block.count])
            start += block.count
        return values


def _plan_extremes(blocks: int, rng: np.random.Generator, count: int) -> tuple[NDArray[np.bool_], Extreme]:
    """Returns whether each block moves in each variant, and how. The arrays have the shape (blocks, count)."""
    shape = (blocks, count)
    moves = rng.random(shape) < rng.choice((0, 0.5, 1), count)
    moves[rng.integers(blocks, size=count), np.arange(count)] = True
    # Half of the exponents are uniform, and half favour the nearer decades.
    depths = np.where(rng.random(count) < 0.5, MOST_DECADES * rng.random(shape), MOST_DECADES ** rng.random(shape))
    depths = np.where(rng.random(count) < 0.5, depths[0], depths)
    directions, signs = (np.where(rng.random(count) < 0.5, x[0], x) for x in rng.choice((-1.0, 1.0), (2, *shape)))
    plan = Extreme(depths * directions, signs, rng.choice((0, 0, 1, 1, 2, 3), shape))

    alone = np.unique(np.linspace(0, blocks - 1, 8).round().astype(int)) if blocks > 1 else []
    fixed = product((0, 1, 2, 3), (slice(None), *alone), (1, -1), (MOST_DECADES, -MOST_DECADES))
    for column, (part, movers, sign, exponent) in enumerate(islice(fixed, (count + 1) // 2)):
        moves[:, column] = False
        moves[movers, column] = True
        plan.exponent[:, column], plan.sign[:, column], plan.part[:, column] = exponent, sign, part
    return moves, plan
