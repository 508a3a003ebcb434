"""Rigorous numbers as text."""

from decimal import MAX_EMAX, MIN_EMIN, ROUND_FLOOR, Context

from flint import arb, fmpq, fmpz

from verify.arithmetic.balls.numbers import UNKNOWN, Number, Surd, ball, is_finite, signs

_DIGITS = 20
_MOST_EXACT_BITS = 14_000  # Python reads no integer of more than 4300 digits
_FARTHEST_EXPONENT = MAX_EMAX // 2  # about what a Decimal can hold


def exact(real: Number, imag: Number, digits: int = 30) -> str:
    """Returns text such as `1/2 - 3*sqrt(5)*I/10`. A number with no such form, or a vast one, is given in `digits`."""
    terms = [_term(x, unit, digits) for x, unit in ((real, []), (imag, ["I"])) if not _is_negligible(x)]
    return " + ".join(terms).replace("+ -", "- ") or "0"


def _is_negligible(x: Number) -> bool:
    """A ball around 0 is left out only if it is as narrow as rounding makes it."""
    return 0 in signs(x) and bool(abs(ball(x)) < 1e-30)


def _term(x: Number, unit: list[str], digits: int) -> str:
    factor, radicand = _reduced(x) if type(x) is Surd else (x, fmpz(1))
    if type(x) is arb or max(factor.height_bits(), radicand.bit_length()) > _MOST_EXACT_BITS:
        return "*".join([decimal(x, digits), *unit])
    above, below = [abs(factor.p), *unit], [factor.q]
    if radicand > 1 and factor.q % radicand == 0:
        below = [factor.q // radicand, f"sqrt({radicand})"]
    elif radicand > 1:
        above.insert(1, f"sqrt({radicand})")
    numerator, denominator = ("*".join(str(x) for x in side if x != 1) for side in (above, below))
    denominator = f"({denominator})" if "*" in denominator else denominator
    return f"{'-' if factor < 0 else ''}{numerator or 1}{'/' if denominator else ''}{denominator}"


def _reduced(x: Surd) -> tuple[fmpq, fmpz]:
    factor, radicand = x.factor, x.radicand
    for prime in (2, 3, 5, 7, 11, 13):
        while radicand % prime**2 == 0:
            factor, radicand = factor * prime, radicand // prime**2
    return factor, radicand


def decimal(x: Number, digits: int = _DIGITS) -> str:
    """Returns at most that many digits, and only those that the ball supports."""
    if not is_finite(x):
        return "unknown" if x is UNKNOWN else str(x)
    enclosure = ball(x)
    if enclosure.contains(0):
        return "0" if enclosure.is_zero() else str(enclosure.str(3))
    shown = max(1, min(digits, int(enclosure.rel_accuracy_bits() * 0.301)))
    mantissa, marker, exponent = enclosure.mid().str(shown, radius=False).partition("e")
    return str((mantissa.rstrip("0").rstrip(".") if "." in mantissa else mantissa) + marker + exponent)


def lower_bound(x: Number) -> str:
    """Returns a decimal that is certainly no larger than a positive x, and is positive if a Decimal can be so small."""
    if not is_finite(x):
        return str(x)
    rounding_down = Context(_DIGITS, ROUND_FLOOR, MIN_EMIN, MAX_EMAX)
    if type(x) is fmpq:
        return format(rounding_down.divide(int(x.p), int(x.q)).normalize(rounding_down), "g")
    middle, radius, exponent = map(int, ball(x).lower().mid_rad_10exp(_DIGITS + 5))
    if exponent < -_FARTHEST_EXPONENT:
        return "0"
    return format(rounding_down.create_decimal(f"{middle - radius}e{min(exponent, _FARTHEST_EXPONENT)}"), "g")
