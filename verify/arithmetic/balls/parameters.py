"""The text of a witness's parameter that no float can hold. It has one of these forms.

- a fraction or a decimal: `2/3`, `-1.5e-07`
- a fraction times a root: `1/2*sqrt(3)`
- a multiple of a power of ten, perhaps after another number: `1*10**(2*10**5)`, `1 + -1*10**(-1*10**3)`
- a range that holds the parameter: `1.2599 +/- 1e-4`
"""

import re
from decimal import Decimal

from flint import arb, ctx, fmpq, fmpz

from verify.arithmetic.balls.numbers import Number, Surd, add, surd

_RATIONAL = r"(-?\d+/[1-9]\d*|-?\d+(?:\.\d+)?(?:e[-+]?\d{1,4})?)"
_ROOT = re.compile(rf"{_RATIONAL}(?:\*sqrt\((\d+)\))?")
POWER = re.compile(rf"(?:{_RATIONAL} \+ )?{_RATIONAL}\*10\*\*\((-?\d{{1,9}})\*10\*\*(\d{{1,5}})\)")
RANGE = re.compile(rf"{_RATIONAL} \+/- {_RATIONAL}")
LARGEST_EXACT_POWER = 10_000  # a larger power of ten is a ball


def read(text: str) -> Number:
    """Returns the number, or a ball around it, at the working precision. It raises a ValueError for other text."""
    if match := _ROOT.fullmatch(text):
        return surd(_rational(match[1]), fmpz(match[2])) if match[2] else _rational(match[1])
    if match := RANGE.fullmatch(text):
        return arb(_rational(match[1])) + arb(0, 1) * _rational(match[2])
    if match := POWER.fullmatch(text):
        power = power_of_ten(fmpz(match[3]) * fmpz(10) ** int(match[4]))
        return add(_rational(match[1] or "0"), _rational(match[2]) * power)
    raise ValueError(f"{text!r} is no parameter")


def is_readable(text: str) -> bool:
    return any(form.fullmatch(text) for form in (_ROOT, RANGE, POWER))


def written(x: Number) -> str:
    """Returns the text of an exact number."""
    return f"{x.factor}*sqrt({x.radicand})" if type(x) is Surd else str(x)


def power_of_ten(exponent: fmpz) -> Number:
    if abs(exponent) <= LARGEST_EXACT_POWER:
        return fmpq(10) ** int(exponent)
    with ctx.workprec(ctx.prec + exponent.bit_length()):
        return (arb(exponent) * arb.const_log10()).exp()


def _rational(text: str) -> fmpq:
    if "." in text or "e" in text:
        return fmpq(*Decimal(text).as_integer_ratio())
    return fmpq(*map(fmpz, text.split("/")))  # Python limits the digits of an integer
