"""The block behind every domain with finitely many members, and grids of numbers."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Block, Perturbation, Scaling
from verify.domains.bounds import bound_of
from verify.domains.domain import LONGEST_LIST, Domain, Input, Parameters, Shape, is_close
from verify.domains.extremes import Extreme
from verify.domains.reals import inner_bounds
from verify.domains.sampling import Style
from verify.errors import UsageError
from verify.functions.piecewise import clip
from verify.primitives.piecewise import FLOOR
from verify.tracing.values import Value, entrywise

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


class Discrete(Block):
    """Digits: each parameter is rounded to a whole number below its entry of `options`.

    Plain samples have independent uniform digits, an enumeration counts through them, and shrinking lowers them.
    """

    @property
    @abstractmethod
    def options(self) -> tuple[int, ...]:
        """The number of values of each digit."""

    @property
    def count(self) -> int:
        return len(self.options)

    def build(self, parameters: Value) -> Value:
        """Returns the vector of digits."""
        return clip(entrywise(FLOOR, parameters + 0.5), 0, np.array(self.options) - 1)

    def digits(self, x: Floats) -> NDArray[np.intp]:
        """Returns the digits that `build` makes of these floats, which have the parameters on their last axis."""
        return np.clip(np.floor(np.nan_to_num(x) + 0.5), *self.limits).astype(np.intp)

    @property
    def limits(self) -> tuple[float, Floats]:
        return 0, np.array(self.options, float) - 1

    def sizes(self, x: Floats) -> Floats:
        return np.zeros_like(x[:, 0])

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        for k, options in enumerate(self.options):
            out[:, k] = rng.integers(options, size=out[:, k].shape)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        return np.hstack([style.numbers(0, options - 1, inputs).round() for options in self.options])

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        return x

    def units(self, x: Floats, scaling: Scaling) -> Floats:
        return np.zeros_like(x)

    def perturbed(self, x: Floats, how: Perturbation, rng: np.random.Generator) -> Floats:
        """Moves each digit by at least one place. A move that would pass an end goes the other way."""
        last = np.array(self.options)[:, None, None] - 1
        normals = rng.standard_normal(how.steps.shape)
        steps = np.copysign(np.ceil(abs(normals) * np.maximum(last * how.scales, 0.5)), normals)
        x = np.floor(x + 0.5)
        moved = np.where(abs(x + steps - last / 2) > last / 2, x - steps, x + steps)
        at_an_end = np.where(x == 0, last, 0)
        return np.where(how.moves, np.where(abs(moved - last / 2) > last / 2, at_an_end, moved), x)

    def nudged(self, x: Floats, distance: float, rng: np.random.Generator) -> Floats:
        return x

    def strategy(self, index: int) -> "SearchStrategy[float]":
        from hypothesis import strategies as st

        return st.integers(0, self.options[index] - 1)


@dataclass(frozen=True)
class Choice(Discrete):
    """One digit, which chooses among `size` things."""

    size: int

    @property
    def options(self) -> tuple[int, ...]:
        return (self.size,)


def only_member(parameters: Parameters, member: Input) -> Input:
    """Returns the member of a domain that has just one. It gets a digit, as every input has parameters."""
    parameters.reserve(Choice(1))
    return member


def grid(lo: float | Fraction, hi: float | Fraction, points: int) -> Domain:
    """Evenly spaced numbers from `lo` to `hi`, both included.

    Plain samples are uniform. A claim whose inputs all have finitely many members is checked on every one, if the
    profile can afford that.

    Parameters
    ----------
    lo, hi : number
        The first and the last member. They have to be finite, and in this order.
    points : int
        The number of members, from 2 to 10,000.

    Examples
    --------
    >>> @v.claim(k=v.grid(0, 10, 11))
    ... def square(k):
    ...     return k <= k**2
    >>> float(square.at(k=3).rhs)
    9.0
    """
    inner_bounds("grid", lo, hi)
    if not isinstance(points, int) or not 2 <= points <= LONGEST_LIST:
        raise UsageError(f"grid: points must be a whole number from 2 to {LONGEST_LIST}, not {points!r}")
    block, members = Choice(points), np.linspace(float(lo), float(hi), points)

    def build(parameters: Parameters, _: Shape) -> Value:
        share = parameters.draw(block)[0] / (points - 1)
        return lo * (1 - share) + hi * share  # rounded bounds keep their doubt: moved inwards, they would miss the grid

    def nearest(x: NDArray[Any]) -> int:
        return int(abs(members - x).argmin())

    return Domain(
        f"grid({bound_of('grid', lo).text}, {bound_of('grid', hi).text}, {points})",
        (),
        build,
        lambda x: is_close(x, members[nearest(x)]),
        lambda x: np.array([nearest(x)], float),
        is_finite=True,
    )
