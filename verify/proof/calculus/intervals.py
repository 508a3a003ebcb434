"""Intervals with rational or infinite ends, and the signs that they show for a polynomial."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from flint import arb, fmpq_poly

from verify.proof.calculus.formulas import Generator, Polynomial, as_fmpq, as_fraction, terms
from verify.proof.calculus.functions import LGAMMA_ORDER, in_balls

End: TypeAlias = Fraction | float  # a float is an infinity
Signs: TypeAlias = frozenset[int]

ANY_SIGN, POSITIVE, NEGATIVE, ONLY_ZERO = frozenset({-1, 0, 1}), frozenset({1}), frozenset({-1}), frozenset({0})
_VAST, _SLIGHT = 2**256, Fraction(1, 2**40)
_MOST_COEFFICIENTS = 6000
_LEAST_LGAMMA = Fraction(-1215, 10_000)  # log Γ stays above this, and turns once, between 1 and 2


class Interval(NamedTuple):
    low: End
    high: End
    has_low: bool = False  # whether that end may be attained
    has_high: bool = False

    @property
    def signs(self) -> Signs:
        has_zero = self.low < 0 < self.high or (self.low == 0 and self.has_low) or (self.high == 0 and self.has_high)
        return frozenset(sign for sign, may in ((-1, self.low < 0), (0, has_zero), (1, self.high > 0)) if may)


def signs_of_product(x: Iterable[int], y: Signs) -> Signs:
    return frozenset(a * b for a in x for b in y)


def signs_of_sum(x: Signs, y: Signs) -> Signs:
    return frozenset(sign for a in x for b in y for sign in (ANY_SIGN if a * b < 0 else [a or b]))


def closed(low: End, high: End) -> Interval:
    return Interval(low, high, low != -math.inf, high != math.inf)


def around(x: arb) -> Interval:
    """Returns a closed interval that contains the ball."""
    return closed(-_above(-x), _above(x))


def _above(x: arb) -> End:
    """Returns an upper bound with a moderate number of digits."""
    if not x < _VAST:
        return math.inf
    if x < -_VAST:
        return Fraction(-_VAST)
    if abs(x.upper()) * _VAST < 1:
        return Fraction(0) if x <= 0 else Fraction(1, _VAST)
    return as_fraction(x.upper().fmpq())


def product(x: Interval, y: Interval) -> Interval:
    ends = [_times(a, b) for a in (x.low, x.high) for b in (y.low, y.high)]
    return closed(min(ends), max(ends))


def _times(a: End, b: End) -> End:
    if isinstance(a, Fraction) and isinstance(b, Fraction):
        return a * b
    if a == 0 or b == 0:
        return Fraction(0)
    return math.inf if (a > 0) == (b > 0) else -math.inf


def _power(x: Interval, n: int) -> Interval:
    low, high = sorted((x.low**n, x.high**n))
    return closed(Fraction(0) if n % 2 == 0 and x.low < 0 < x.high else low, high)


def enclosure(p: Polynomial, intervals: Sequence[Interval]) -> Interval:
    """Returns bounds on a polynomial, term by term."""
    low: End = Fraction(0)
    high: End = Fraction(0)
    for exponents, c in terms(p):
        term = closed(as_fraction(c), as_fraction(c))
        for x, n in zip(intervals, exponents, strict=True):
            if n:
                term = product(term, _power(x, n))
        low = -math.inf if -math.inf in (low, term.low) else low + term.low
        high = math.inf if math.inf in (high, term.high) else high + term.high
    return closed(low, high)


def image(generator: Generator, x: Interval) -> Interval:
    """Returns bounds on the generator's function, from its values at the ends of x and where it turns."""
    parts = [closed(value, value) for value in _turning_values(generator, x)]
    for end, is_attained in ((x.low, x.has_low), (x.high, x.has_high)):
        parts.append(_at_end(generator, end)._replace(has_low=is_attained, has_high=is_attained))
    low, high = min(part.low for part in parts), max(part.high for part in parts)
    has_low = any(part.has_low and part.low == low != -math.inf for part in parts)
    return Interval(low, high, has_low, any(part.has_high and part.high == high != math.inf for part in parts))


def _at_end(generator: Generator, end: End) -> Interval:
    function, order, inf = generator.function, generator.order, math.inf
    if function == "log" and end == 0:
        return Interval(-inf, -inf)
    if function == "polygamma" and end == 0:
        return Interval(inf, inf) if order % 2 else Interval(-inf, -inf)
    if isinstance(end, Fraction):
        return around(in_balls(generator, arb(as_fmpq(end))))
    if function == "arctan":
        return around(arb.pi() / (2 if end > 0 else -2))
    if function == "erfc":
        return around(arb(0 if end > 0 else 2))
    is_small = end < 0 or function in ("sin", "cos") or (function == "polygamma" and order > 0)
    return around(arb(0)) if is_small else Interval(inf, inf)  # sin and cos also turn at 1 and -1


def _turning_values(generator: Generator, x: Interval) -> list[Fraction]:
    """Returns the values at any extrema within the interval, or bounds beyond them."""
    if generator.function == "polygamma" and generator.order == LGAMMA_ORDER and x.low < 2 and x.high > 1:
        return [_LEAST_LGAMMA]
    if generator.function not in ("sin", "cos"):
        return []
    if not (isinstance(x.low, Fraction) and isinstance(x.high, Fraction) and -(10**6) < x.low <= x.high < 10**6):
        return [Fraction(-1), Fraction(1)]
    # The function is (-1)^m where x / π, less this shift, is the whole number m.
    shift = 0.5 if generator.function == "sin" else 0
    first, last = (around(arb(as_fmpq(end)) / arb.pi() - shift) for end in (x.low, x.high))
    return [Fraction(-1 if m % 2 else 1) for m in range(math.floor(first.low) + 1, math.ceil(last.high))[:2]]


def signs_of_polynomial(p: Polynomial, intervals: Sequence[Interval]) -> Signs:
    """Returns the signs that a nonzero polynomial may have, while its unknowns range over these intervals."""
    if any(x.low == x.high for x in intervals):
        return ANY_SIGN
    test = _sign_by_roots if len(intervals) == 1 else _sign_by_coefficients
    wider = [
        Interval(x.low - _SLIGHT if x.has_low else x.low, x.high + _SLIGHT if x.has_high else x.high) for x in intervals
    ]
    if sign := test(p, wider):
        return frozenset({sign})
    signs = ANY_SIGN
    if wider != list(intervals) and (sign := test(p, intervals)):
        signs = frozenset({sign, 0})  # by continuity
    if any(x.low < 0 < x.high for x in intervals):  # even powers may tell more
        signs &= enclosure(p, intervals).signs
    return signs


def _sign_by_roots(p: Polynomial, intervals: Sequence[Interval]) -> int:
    """Returns the sign that a polynomial in one unknown has throughout the open interval, or 0 if none is shown."""
    if (sign := _sign_by_coefficients(p, intervals)) or p.total_degree() < 2:
        return sign
    [(low, high, _, _)], coefficients = intervals, {n: c for (n,), c in terms(p)}
    q = fmpq_poly([coefficients.get(n, 0) for n in range(max(coefficients) + 1)])
    for root, _ in q.complex_roots():
        real = around(root.real)
        if root.imag.contains(0) and real.high > low and real.low < high:
            return 0
    return 1 if q(as_fmpq(inner_point(low, high))) > 0 else -1


def _sign_by_coefficients(p: Polynomial, intervals: Sequence[Interval]) -> int:
    """Returns the sign that a polynomial has throughout the open intervals, or 0 if none is shown.

    Put x = low + y or x = high - y on a half-line, and x = low + (high - low) / (1 + y) on an interval, and clear the
    denominators. Then y is positive, so it is enough that all the coefficients have one sign.
    """
    ring, degrees = p.context(), [int(degree) for degree in p.degrees()]
    moved = [degree + 1 for degree, x in zip(degrees, intervals, strict=True) if (x.low, x.high) != (0, math.inf)]
    if math.prod(moved) > _MOST_COEFFICIENTS:
        return 0
    images, shifted, bounded = [], list(ring.gens()), set()
    for k, (y, (low, high, _, _)) in enumerate(zip(ring.gens(), intervals, strict=True)):
        if isinstance(low, Fraction) and isinstance(high, Fraction):
            images.append(y * as_fmpq(high - low) + as_fmpq(low))
            shifted[k] = y + 1
            bounded.add(k)
        elif isinstance(low, Fraction):
            images.append(y + as_fmpq(low))
        elif isinstance(high, Fraction):
            images.append(as_fmpq(high) - y)
        else:
            return 0
    p = p.compose(*images)
    if bounded:
        flipped = {tuple(degrees[k] - e if k in bounded else e for k, e in enumerate(es)): c for es, c in p.terms()}
        p = ring.from_dict(flipped).compose(*shifted)
    signs = {1 if c > 0 else -1 for c in p.coeffs()}
    return signs.pop() if len(signs) == 1 else 0


def inner_point(low: End, high: End, share: Fraction = Fraction(1, 2)) -> Fraction:
    """Returns a point of the open interval, for a share between 0 and 1."""
    if isinstance(low, Fraction):
        return low + share * (high - low if isinstance(high, Fraction) else 1)
    return high - share if isinstance(high, Fraction) else share
