"""Real numbers in an interval, on a half-line or on the whole line."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.constants import printed
from verify.domains.arrays import Array
from verify.domains.blocks import Block, Scaling
from verify.domains.bounds import Bound, bound_of, is_infinite
from verify.domains.domain import Domain, Parameters, Shape, Variable, is_close
from verify.domains.extremes import Extreme
from verify.domains.sampling import Style, fill_uniform
from verify.errors import UsageError
from verify.functions.piecewise import clip, maximum, minimum
from verify.tracing.values import Value, value

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy


@dataclass(frozen=True)
class Interval(Block):
    """One number, which is clipped to its bounds."""

    low: Fraction
    high: Fraction

    @property
    def count(self) -> int:
        return 1

    def build(self, parameters: Value) -> Value:
        return clip(parameters[0], self.low, self.high)

    @property
    def limits(self) -> tuple[float, float]:
        return float(self.low), float(self.high)

    def variables_at(self, parameters: Floats) -> list[Fraction]:
        return [min(max(self.low, printed(parameters[0])), self.high)]

    def sizes(self, x: Floats) -> Floats:
        return super().sizes(np.clip(x, *self.limits))

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        fill_uniform(rng, out, *self.limits)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        return style.numbers(*self.limits, inputs)

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        low, high = self.limits
        near_end = np.where(how.sign > 0, high - how.distance_from(high), low + how.distance_from(low))
        return np.where(how.is_near_end, near_end, how.sign * 10**how.exponent)

    def units(self, x: Floats, scaling: Scaling) -> Floats:
        low, high = self.limits
        return np.full_like(x, (high - low) / 2)

    def strategy(self, index: int) -> "SearchStrategy[float]":
        from hypothesis import strategies as st

        return st.floats(*self.limits)


@dataclass(frozen=True)
class AroundInterval(Interval):
    """An interval that reaches just beyond an irrational bound, to which its domain then clips the number."""

    inside: Interval  # this one stays just within the bounds

    def variables_at(self, parameters: Floats) -> list[Fraction]:
        return self.inside.variables_at(parameters)


@dataclass(frozen=True)
class Line(Array):
    """One number. It is searched as a vector with one entry is, and also in ranges of many sizes."""

    rows: int = 1
    columns: int = 1

    is_rescalable = False

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        if style.rng.random() < 0.3:
            return super().sample_aimed(style, inputs)
        reach = 10.0 ** style.pick((0, 1, 1, 2, 3, 6))
        return style.numbers(-reach, reach, inputs)

    def on_sphere(self, x: Floats) -> Floats:
        return x


@dataclass(frozen=True)
class HalfLine(Array):
    """One number, whose square is added to `low`. It is searched as a vector with one entry is."""

    rows: int = 1
    columns: int = 1
    low: Fraction = field(kw_only=True)

    def build(self, parameters: Value) -> Value:
        return value(self.low) + parameters[0] ** 2

    def variables_at(self, parameters: Floats) -> list[Fraction]:
        return [self.low + printed(parameters[0]) ** 2]

    def sizes(self, x: Floats) -> Floats:
        return abs(float(self.low) + x[:, 0] ** 2)

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        roots: Floats = 10 ** (how.exponent / 2)
        if self.low >= 0:
            return roots
        at_zero = math.sqrt(-self.low)
        return np.where(how.is_near_end, at_zero + how.sign * how.distance_from(at_zero), roots)


def real(lo: Any = -math.inf, hi: Any = math.inf) -> Domain:
    """The real numbers from `lo` to `hi`, both included.

    Plain samples are uniform. On a half-line they lie the square of a standard normal variate from its end, and on the
    whole line they are standard normal. A claim whose inputs are all of this kind, or sequences of them, can be proved.

    Parameters
    ----------
    lo : number
        The least member, less than 1e300 in size, or ``-math.inf``. It may be an exact constant such as ``v.pi / 2``,
        ``v.sqrt(2)`` or one of SymPy's.
    hi : number
        The greatest member, of the same kinds, or ``math.inf``.

    Notes
    -----
    A float such as ``math.pi`` is known only up to rounding: a witness stays inside that doubt, and a proof reaches
    beyond it. An exact bound is a member itself. A proof reaches to a fraction just beyond it.

    Examples
    --------
    >>> @v.claim(x=v.real(0, 1))
    ... def parabola(x):
    ...     return x * (1 - x) <= 0.25
    >>> float(parabola.at(x=0.5).gap)
    0.0
    >>> print(v.real(1, np.inf))
    real(1, inf)
    >>> print(v.real(0, v.pi / 2))
    real(0, pi/2)
    """
    low = None if is_infinite(lo, -1) else bound_of("real", lo)
    high = None if is_infinite(hi, 1) else bound_of("real", hi)
    description = f"real({low.text if low else '-inf'}, {high.text if high else 'inf'})"
    if low and high:
        return _interval(description, low, high)
    if low:
        return _half_line(description, low)
    if high:
        return _left_half_line(description, high)
    return _line(description)


def _line(description: str) -> Domain:
    def build(parameters: Parameters, _: Shape) -> Value:
        x = parameters.draw(Line()).reshape(())
        parameters.variables.append(Variable(x, None, None))
        return x

    return Domain(description, (), build, lambda x: is_close(x, x.real), lambda x: np.array([x.real], float))


def _interval(description: str, low: Bound, high: Bound) -> Domain:
    block = inside = Interval(*_between("real", low, high))
    if low.exact is not None or high.exact is not None:
        first = low.above if low.exact is None else low.below
        last = high.below if high.exact is None else high.above
        block = AroundInterval(first, last, inside)

    def build(parameters: Parameters, _: Shape) -> Value:
        x = parameters.draw(block)
        if low.exact is not None:
            x = maximum(x, low.exact)
        if high.exact is not None:
            x = minimum(x, high.exact)
        parameters.variables.append(Variable(x, low.below, high.above, (low.exact, high.exact)))
        return x

    return Domain(
        description,
        (),
        build,
        lambda x: is_close(x, np.clip(x.real, *block.limits)),
        lambda x: np.array([x.real], float),
    )


def _half_line(description: str, low: Bound) -> Domain:
    block = HalfLine(low=low.above)

    def build(parameters: Parameters, _: Shape) -> Value:
        x = parameters.draw(block) if low.exact is None else low.exact + parameters.reserve(block)[0] ** 2
        parameters.variables.append(Variable(x, low.below, None, (low.exact, None)))
        return x

    return Domain(
        description,
        (),
        build,
        lambda x: is_close(x, np.maximum(x.real, float(block.low))),
        lambda x: np.sqrt([max(x.real - float(block.low), 0)]),
    )


def _left_half_line(description: str, high: Bound) -> Domain:
    mirror = _half_line(description, high.negated())

    def build(parameters: Parameters, shape: Shape) -> Value:
        x = -value(mirror.build(parameters, shape))
        parameters.variables[-1] = Variable(x, None, high.above, (None, high.exact))
        return x

    return Domain(description, (), build, lambda x: mirror.contains(-x), lambda x: mirror.parameters_of(-x))


def inner_bounds(name: str, lo: Any, hi: Any) -> tuple[Fraction, Fraction]:
    """Checks the finite bounds of the domain `name`, and returns exact ones that certainly lie within them."""
    return _between(name, bound_of(name, lo), bound_of(name, hi))


def _between(name: str, low: Bound, high: Bound) -> tuple[Fraction, Fraction]:
    if low.above > high.below:
        doubt = "" if low.below > high.above else ", as far as 15 digits tell"
        raise UsageError(f"{name}: there is no number from {low.text} to {high.text}{doubt}")
    return low.above, high.below
