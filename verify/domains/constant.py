"""The range of a claim's constant. It is no domain: a claim is checked at one value of it at a time, as at a size."""

from dataclasses import dataclass
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from fractions import Fraction
from typing import Any

from verify.domains.bounds import bound_of
from verify.errors import UsageError

_DIGITS = 12


@dataclass(frozen=True)
class ConstantRange:
    """The values among which a best constant is sought. Each end stands for the decimal that it prints as."""

    description: str
    low: float
    high: float

    def __str__(self) -> str:
        return self.description


def constant(lo: Any, hi: Any) -> ConstantRange:
    """Marks a number in which a claim is monotone, and asks for the best value of it from `lo` to `hi`.

    A check finds which end is the strong one, and brackets the value at which the claim starts to hold.
    `Result.constant` has the bracket. The verdict is that of the claim at `holds_at`, and is "refuted" only if the
    whole range fails.

    Parameters
    ----------
    lo, hi : number
        The ends of the range. They have to be finite, and in this order. One with more than 12 digits is moved inwards.

    Notes
    -----
    The claim gets the constant as an exact number, as it gets a size, so it may stand anywhere: in a factor, an
    exponent, a hypothesis or an `if`. A claim has at most one constant.

    Examples
    --------
    >>> @v.claim(x=v.real(0, 1), C=v.constant(0, 10))
    ... def elliptical_step(x, C):
    ...     return x <= C * v.log(1 + x)
    >>> found = v.check(elliptical_step, seed=0, jobs=1).constant
    >>> found.fails_at, found.holds_at, found.guess
    ('1.4426950408', '1.4426950409', '1/log 2')
    """
    first, last = bound_of("constant", lo), bound_of("constant", hi)
    low, high = _rounded(first.above, ROUND_CEILING), _rounded(last.below, ROUND_FLOOR)
    if low >= high:
        raise UsageError(f"constant: lo must be less than hi, and {first.text} is not less than {last.text}")
    return ConstantRange(f"constant({first.text}, {last.text})", low, high)


def _rounded(end: Fraction, rounding: str) -> float:
    return float(Context(_DIGITS, rounding, Emin=-290).divide(end.numerator, end.denominator))
