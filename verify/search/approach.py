"""The closest that a claim's two sides came, in digits that ball arithmetic vouches for."""

from collections.abc import Iterable
from decimal import Decimal, InvalidOperation

from flint import arb

from verify.arithmetic.arrays import Floats
from verify.arithmetic.balls import text
from verify.arithmetic.precision import working_precision
from verify.backends.balls import PRECISIONS
from verify.results import Approach
from verify.search.confirm import Confirmer, Enclosure

_SIDE_DIGITS, _GAP_DIGITS = 17, 6
_SPARE_BITS = 10  # of a ball's accuracy, so that the last digit shown is right


def closest_approach(confirmer: Confirmer, points: Iterable[Floats]) -> Approach | None:
    """Returns the closest approach among those points at which balls show the claim to hold, or to be a tie."""
    approaches = []
    for point in points:
        found = confirmer.enclose(point)
        if found.holds and _known_digits(found) < _GAP_DIGITS and found.bits < PRECISIONS[-1]:
            found = confirmer.enclose_at(point, PRECISIONS[-1])
        if found.is_nearly_tie:
            return _approach(found, "0")
        if found.holds and (digits := _known_digits(found)) > 0:
            with working_precision(found.bits):
                gap = text.decimal(found.gap, digits)
            if _fits_a_decimal(gap):
                approaches.append(_approach(found, gap))
    return max(approaches, key=lambda approach: Decimal(approach.gap), default=None)


def _known_digits(found: Enclosure) -> int:
    if type(found.gap) is not arb:
        return _GAP_DIGITS
    return min(_GAP_DIGITS, int(0.3 * (found.gap.rel_accuracy_bits() - _SPARE_BITS)))


def _approach(found: Enclosure, gap: str) -> Approach:
    with working_precision(found.bits):
        return Approach(text.decimal(found.lhs, _SIDE_DIGITS), text.decimal(found.rhs, _SIDE_DIGITS), gap)


def _fits_a_decimal(number: str) -> bool:
    """Returns False for the likes of exp(-1e24), whose exponent is too long for the readers of a report."""
    try:
        Decimal(number)
    except InvalidOperation:
        return False
    return True
