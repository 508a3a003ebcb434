"""Real numbers in an interval or on a half-line."""

import math
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Real
from typing import TYPE_CHECKING, Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.constants import Datum, meaning, printed
from verify.domains.arrays import Array
from verify.domains.blocks import Block, Scaling
from verify.domains.domain import Domain, Parameters, Shape, Variable, is_close
from verify.domains.extremes import Extreme
from verify.domains.sampling import Style, fill_uniform
from verify.errors import UsageError
from verify.functions.piecewise import clip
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


def real(lo: float | Fraction, hi: float | Fraction) -> Domain:
    """The real numbers from `lo` to `hi`, both included.

    Plain samples are uniform. On a half-line they are `lo` plus the square of a standard normal variate. A claim
    whose inputs are all of this kind, or sequences of them, can be proved.

    Parameters
    ----------
    lo : number
        The least member. It has to be finite, and less than 1e300 in size.
    hi : number
        The greatest member, within the same limit, or ``math.inf``.

    Notes
    -----
    If a bound is known only up to rounding, a witness stays inside that doubt, and a proof reaches beyond it.

    Examples
    --------
    >>> @v.claim(x=v.real(0, 1))
    ... def parabola(x):
    ...     return x * (1 - x) <= 0.25
    >>> float(parabola.at(x=0.5).gap)
    0.0
    >>> print(v.real(1, np.inf))
    real(1, inf)
    """
    if isinstance(lo, Real) and lo == -math.inf:
        raise UsageError("real: lo must be finite: negate an input from v.real(-hi, math.inf), or take v.vector(1)")
    if isinstance(hi, Real) and hi == math.inf:
        return _half_line(lo)
    block = Interval(*inner_bounds("real", lo, hi))
    outer_low, outer_high = _past_doubt(lo, -1), _past_doubt(hi, 1)

    def build(parameters: Parameters, _: Shape) -> Value:
        x = parameters.draw(block)
        parameters.variables.append(Variable(x, outer_low, outer_high))
        return x

    return Domain(
        f"real({lo}, {hi})",
        (),
        build,
        lambda x: is_close(x, np.clip(x.real, *block.limits)),
        lambda x: np.array([x.real], float),
    )


def _half_line(lo: float | Fraction) -> Domain:
    _check_finite("real", lo)
    block, outer_low = HalfLine(low=_past_doubt(lo, 1)), _past_doubt(lo, -1)

    def build(parameters: Parameters, _: Shape) -> Value:
        x = parameters.draw(block)
        parameters.variables.append(Variable(x, outer_low, None))
        return x

    return Domain(
        f"real({lo}, inf)",
        (),
        build,
        lambda x: is_close(x, np.maximum(x.real, float(block.low))),
        lambda x: np.sqrt([max(x.real - float(block.low), 0)]),
    )


def inner_bounds(name: str, lo: Any, hi: Any) -> tuple[Fraction, Fraction]:
    """Checks the bounds of the domain `name`, and returns exact ones that certainly lie within them."""
    _check_finite(name, lo, hi)
    low, high = _past_doubt(lo, 1), _past_doubt(hi, -1)
    if low > high:
        raise UsageError(f"{name}: there is no number from {lo} to {hi}")
    return low, high


def _check_finite(name: str, *bounds: Any) -> None:
    for bound in bounds:
        if not isinstance(bound, Real) or not abs(float(bound)) < 1e300:
            raise UsageError(f"{name}: the bounds must be finite numbers, not {bound!r}")


def _past_doubt(bound: Any, direction: int) -> Fraction:
    """Returns an exact bound as it is, and for a datum a number that is certainly above it (1) or below it (-1)."""
    meant = meaning(bound)
    if isinstance(meant, Datum):
        return Fraction(f"{meant.centre + direction * 2 * meant.radius:.14e}")
    return Fraction(meant)
