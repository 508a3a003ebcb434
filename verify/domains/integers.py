"""Whole numbers in a range, which may be infinite."""

import math
from dataclasses import dataclass
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.constants import meaning
from verify.domains.blocks import Block, Perturbation, Scaling
from verify.domains.bounds import is_infinite
from verify.domains.domain import Domain, Parameters, Shape, Variable
from verify.domains.extremes import Extreme
from verify.domains.sampling import Style
from verify.errors import UsageError
from verify.functions.piecewise import clip, maximum, minimum, where
from verify.primitives.piecewise import FLOOR
from verify.tracing.values import Value, entrywise

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_MOST_ENUMERATED = 2_000_000  # an enumeration lays out all the values of one digit at once


@dataclass(frozen=True)
class Integer(Block):
    """A member's place in the order of size, such as 0, 1, -1, 2, -2, 3, 4, 5 for the range from -2 to 5."""

    low: int | float  # a float is an infinity
    high: int | float

    is_counter = True

    @property
    def count(self) -> int:
        return 1

    @property
    def smallest(self) -> int:
        """The member that is nearest to 0."""
        return int(min(max(0, self.low), self.high))

    @property
    def pairs(self) -> int | float:
        """The number of positive members whose negatives are members too."""
        return max(0, min(-self.low, self.high))

    @property
    def direction(self) -> int:
        """The side on which the range goes on after those pairs."""
        return 1 if self.high >= -self.low else -1

    @property
    def limits(self) -> tuple[float, float]:
        last = self.high - self.low
        return 0, float(last) if last < 2**53 else math.nextafter(last, math.inf)

    @property
    def options(self) -> tuple[int, ...] | None:
        return (int(self.high - self.low) + 1,) if self.high - self.low < _MOST_ENUMERATED else None

    def build(self, parameters: Value) -> Value:
        place = maximum(entrywise(FLOOR, parameters[0] + 0.5), 0)
        half = entrywise(FLOOR, place / 2 + 0.75)
        number = where(2 * half - place > 0.5, half, -half)
        if self.pairs < math.inf:
            beyond = self.smallest + self.direction * (place - self.pairs)
            number = where(place < 2 * self.pairs + 0.5, number, beyond) if self.pairs else beyond
        # This changes no exact number. The search's test for noise moves every sum a little, and the floor undoes that.
        number = entrywise(FLOOR, number + 0.5)
        if self.low == -math.inf:
            return number if self.high == math.inf else minimum(number, self.high)
        return maximum(number, self.low) if self.high == math.inf else clip(number, self.low, self.high)

    def decoded(self, x: Floats) -> Floats:
        """Returns how far the members of these parameters lie above the smallest."""
        place, pairs = np.clip(np.floor(x + 0.5), *self.limits), float(self.pairs)
        paired = np.where(place % 2 == 1, place + 1, -place) / 2
        return np.where(place <= 2 * pairs, paired, self.direction * (place - pairs))

    def encoded(self, offsets: Floats) -> Floats:
        """Returns the parameters of the members that are nearest to lying this far above the smallest."""
        offsets = np.clip(np.round(offsets), float(self.low - self.smallest), float(self.high - self.smallest))
        size, pairs = abs(offsets), float(self.pairs)
        return np.where(size <= pairs, 2 * size - (offsets > 0), size + pairs)

    def sizes(self, x: Floats) -> Floats:
        return abs(float(self.smallest) + self.decoded(x[:, 0]))

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        _, last = self.limits
        rng.random(out=out)
        out[:] = np.floor(out * (last + 1) if last < math.inf else (1 - out) ** -2 - 1)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        """Returns small members, members of every size, those beside a power of 2 or 10, and those near an end."""
        rng, shape, (_, last) = style.rng, (inputs, 1, style.count), self.limits
        reach = min(last, 10.0 ** style.pick((1, 1, 2, 2, 3, 4, 6, 9, 15, 40, 300)))
        places = np.floor((reach + 2) ** rng.random(shape)) - 1
        match style.pick(("every size", "every size", "numbers", "numbers", "powers", "far end")):
            case "numbers":
                places = style.numbers(0, reach, inputs).round()
            case "powers":
                base = style.pick((2.0, 10.0))
                powers = base ** np.round(np.log(places + 1) / np.log(base)) * rng.choice((-1, 1), shape)
                return self.encoded(powers + rng.integers(-1, 2, shape) - float(self.smallest))
            case "far end" if last < math.inf:
                places = last - places
        return np.asarray(np.clip(places, 0, last))

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        sign = how.sign if self.pairs else self.direction
        return self.encoded(np.where(how.exponent > 0, sign * 10**how.exponent, 0))

    def units(self, x: Floats, scaling: Scaling) -> Floats:
        return np.zeros_like(x)

    def perturbed(self, x: Floats, how: Perturbation, rng: np.random.Generator) -> Floats:
        offsets, normals = self.decoded(x), rng.standard_normal(how.steps.shape)
        steps = np.sign(normals) * np.ceil(abs(normals) * np.maximum(how.scales * (abs(offsets) + 4), 0.7))
        return np.where(how.moves, self.encoded(offsets + steps), x)

    def nudged(self, x: Floats, distance: float, rng: np.random.Generator) -> Floats:
        return x

    def simpler(self, x: Floats) -> Floats:
        """Returns the first members, those just before this one, and some at every scale in between."""
        steps, place = np.arange(24), np.round(x)[..., None]
        shares = 0.5 ** (steps + 1)
        variants = [np.minimum(steps, place), place - steps, place * (1 - shares), place * shares, place**shares]
        return np.asarray(np.clip(np.floor(np.concatenate(variants, axis=-1)), 0, place))

    def strategy(self, index: int) -> "SearchStrategy[float]":
        from hypothesis import strategies as st

        return st.integers(0, int(min(self.high - self.low, 2**50)))


def integer(lo: float = -math.inf, hi: float = math.inf) -> Domain:
    """The whole numbers from `lo` to `hi`, both included.

    Plain samples of a finite range are uniform, and a claim whose inputs all have few enough members is checked on
    every one. In an infinite range they have a heavy tail: with the members in the order of their size, a sample lies
    beyond the first k with probability 1 / sqrt(k + 1). The search goes on to 1e300, and shrinks a witness towards 0.

    Parameters
    ----------
    lo : int
        The least member, or ``-math.inf``.
    hi : int
        The greatest member, or ``math.inf``.

    Notes
    -----
    The input is a value, so Python cannot count on it. For a sum up to n, sum up to `hi` and mask the terms with
    ``v.where(k <= n, term, 0)``, or make n one of the claim's sizes.

    Examples
    --------
    >>> @v.claim(n=v.integer(1, 20))
    ... def gauss(n):
    ...     k = np.arange(1, 21)
    ...     return v.where(k <= n, k, 0).sum() == n * (n + 1) / 2
    >>> float(gauss.at(n=10).lhs)
    55.0
    """
    low = -math.inf if is_infinite(lo, -1) else _whole(lo)
    high = math.inf if is_infinite(hi, 1) else _whole(hi)
    if low > high:
        raise UsageError(f"integer: there is no number from {lo} to {hi}")
    block = Integer(low, high)

    def build(parameters: Parameters, _: Shape) -> Value:
        x = parameters.draw(block)
        first, last = (None if math.isinf(end) else Fraction(end) for end in (low, high))
        parameters.variables.append(Variable(x, first, last, is_integer=True))
        return x

    def contains(x: NDArray[Any]) -> bool:
        return bool(x == np.round(x.real) and float(low) <= x.real <= float(high))

    return Domain(
        f"integer({low}, {high})",
        (),
        build,
        contains,
        lambda x: block.encoded(np.array([x.real - float(block.smallest)])),
        is_finite=block.options is not None,
    )


def _whole(bound: Any) -> int:
    if isinstance(bound, Value) and bound.rational is not None:
        bound = bound.rational
    meant = meaning(bound) if isinstance(bound, Real) else None
    if isinstance(meant, Fraction) and meant.denominator == 1 and abs(meant) < 1e300:
        return int(meant)
    raise UsageError(f"integer: the bounds must be whole numbers below 1e300 in size, or infinite; not {bound!r}")
