"""Rigorous numbers as text."""

import re
from decimal import MAX_EMAX, MIN_EMIN, ROUND_FLOOR, Context, Decimal

from flint import arb, ctx, fmpq, fmpz

from verify.arithmetic.balls.numbers import UNKNOWN, Number, Surd, ball, is_finite, signs
from verify.arithmetic.balls.parameters import power_of_ten

_DIGITS = 20
_MOST_EXACT_BITS = 14_000  # Python reads no integer of more than 4300 digits
_MOST_PLAIN_BITS = 130  # a longer decimal is written with an exponent, if that leaves few digits
_LONGEST_EXPONENT = 6  # digits; a longer one is written as a power
_RATIONAL_TERM = re.compile(r"^(-?)(?=[\dI])(\d+)?(\*?I)?(?:/([1-9]\d*))?$")
_FARTHEST_EXPONENT = MAX_EMAX // 2  # about what a Decimal can hold


def exact(real: Number, imag: Number, digits: int = 30) -> str:
    """Returns text such as `1/2 - 3*sqrt(5)*I/10` or `1 - 1e-900`. A number with no such form is given in `digits`."""
    terms = [_term(x, unit, digits) for x, unit in ((real, []), (imag, ["I"])) if not _is_negligible(x)]
    return " + ".join(terms).replace("+ -", "- ") or "0"


def shortened(written: str) -> str:
    """Returns what `exact` makes of a number whose rational parts are written with all their digits."""

    def short(match: re.Match[str]) -> str:
        sign, above, unit, below = match.groups()
        return _term(fmpq(fmpz(sign + (above or "1")), fmpz(below or "1")), ["I"] if unit else [], _DIGITS)

    terms = written.replace(" - ", " + -").split(" + ")
    return " + ".join(_RATIONAL_TERM.sub(short, term) for term in terms).replace("+ -", "- ")


def _is_negligible(x: Number) -> bool:
    """A ball around 0 is left out only if it is as narrow as rounding makes it."""
    return 0 in signs(x) and bool(abs(ball(x)) < 1e-30)


def _term(x: Number, unit: list[str], digits: int) -> str:
    factor, radicand = _reduced(x) if type(x) is Surd else (x, fmpz(1))
    if type(x) is fmpq and x.height_bits() > _MOST_PLAIN_BITS:
        if terms := _sparse_decimal(x):
            return " + ".join("*".join([term, *unit]) for term in terms)
        sums = [" + ".join(_sparse_decimal(fmpq(side))) for side in (x.p, x.q)]
        if not unit and all(sums) and x.height_bits() <= _MOST_EXACT_BITS:
            return ("({})/({})" if " + " in sums[0] else "{}/({})").format(*sums)
    if type(x) is arb or max(factor.height_bits(), radicand.bit_length()) > _MOST_EXACT_BITS:
        return "*".join([_as_power(ball(x), digits) or decimal(x, digits), *unit])
    above, below = [abs(factor.p), *unit], [factor.q]
    if radicand > 1 and factor.q % radicand == 0:
        below = [factor.q // radicand, f"sqrt({radicand})"]
    elif radicand > 1:
        above.insert(1, f"sqrt({radicand})")
    numerator, denominator = ("*".join(str(x) for x in side if x != 1) for side in (above, below))
    denominator = f"({denominator})" if "*" in denominator else denominator
    return f"{'-' if factor < 0 else ''}{numerator or 1}{'/' if denominator else ''}{denominator}"


def _sparse_decimal(x: fmpq) -> list[str]:
    """Returns one or two short decimals with this sum, or none."""
    places = x.q.bit_length()
    if (whole := x * fmpz(10) ** places).q != 1:
        return []
    digits = str(abs(whole.p))
    unit = fmpz(10) ** max(0, len(digits) - _DIGITS)
    head = (whole.p + unit // 2) // unit * unit
    terms = [_scientific(part, -places) for part in (head, whole.p - head) if part != 0]
    is_short = all(len(term.partition("e")[0]) <= _DIGITS for term in terms)
    return terms if is_short else []


def _scientific(whole: fmpz, exponent: int) -> str:
    """Returns the whole number times that power of ten."""
    digits = str(whole).rstrip("0")
    number = Decimal(f"{digits}e{exponent + len(str(whole)) - len(digits)}")
    return format(number, "f" if abs(number.adjusted()) < _LONGEST_EXPONENT else "e")


def _as_power(x: arb, digits: int) -> str | None:
    """Returns text such as `3*10**(2*10**9)`, if the exponent is long and has such a short form."""
    bits = x.mid().man_exp()[1].bit_length()
    if bits <= 3 * _LONGEST_EXPONENT:
        return None
    with ctx.workprec(ctx.prec + bits):
        size = abs(x.mid()).log_base(10)
        leading = str((abs(size) + 0.5).floor().mid().fmpz())
        if len(leading) <= _LONGEST_EXPONENT:
            return None
        places = len(leading) - 3
        exponent = (size / fmpz(10) ** places + 0.5).floor().mid().fmpz()
        mantissa = x / power_of_ten(exponent * fmpz(10) ** places)
    if not 1e-300 < abs(mantissa) < 1e300:
        return None
    while exponent % 10 == 0:
        exponent, places = exponent // 10, places + 1
    return _times(decimal(mantissa, digits), f"10**({_times(str(exponent), f'10**{places}')})")


def _times(factor: str, power: str) -> str:
    return power if factor == "1" else f"-{power}" if factor == "-1" else f"{factor}*{power}"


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
