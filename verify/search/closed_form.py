"""Guesses a closed form for a number that lies in a narrow interval.

It tries so few forms that about one random interval in a hundred would meet one.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

_CHANCE = 1e-4  # that one kind of form fits by accident
_FACTORS = {
    "π": math.pi,
    "π²": math.pi**2,
    "√π": math.sqrt(math.pi),
    "√(2π)": math.sqrt(2 * math.pi),
    "e": math.e,
    "e²": math.e**2,
    "√e": math.sqrt(math.e),
    **{f"log {k}": math.log(k) for k in (2, 3, 5, 7, 10)},
}
_SURDS = {f"√{k}": math.sqrt(k) for k in (2, 3, 5, 6, 7)}


def closed_form(one_end: float, other_end: float) -> str | None:
    """Returns the simplest of the forms that lie between the two ends, if there is one."""
    low, high = sorted((one_end, other_end))
    if low <= 0 <= high:
        return "0" if high - low < 1e-8 else None
    if high < 0:
        form = closed_form(-high, -low)
        return form and (f"-({form})" if " + " in form or " - " in form else f"-{form}")
    if not 1e-8 < low <= high < 1e8:
        return None
    low, high = low * (1 - 1e-14), high * (1 + 1e-14)
    return next(_forms(low, high), None)


def _forms(low: float, high: float) -> Iterator[str]:
    if ratio := _fraction_in(low, high):
        yield str(ratio)
        return
    for name, factor in (_SURDS | _FACTORS).items():
        if ratio := _fraction_in(low / factor, high / factor):
            yield _over(_times(ratio.numerator, name), str(ratio.denominator))
        if ratio := _fraction_in(low * factor, high * factor):
            yield _over(str(ratio.numerator), _times(ratio.denominator, name))
    if ratio := _fraction_in(low**2, high**2):
        yield f"√{_grouped(str(ratio))}"
    for power in (3, 4):
        if ratio := _fraction_in(low**power, high**power):
            yield f"{_grouped(str(ratio))}^(1/{power})"
    if high < 10 and (ratio := _fraction_in(math.exp(low), math.exp(high))):
        yield f"log {_grouped(str(ratio))}"
    yield from _sums(low, high, _SURDS | {name: _FACTORS[name] for name in ("π", "e", "log 2")} | {"1/e": 1 / math.e})
    yield from (f"√({form})" for form in _sums(low**2, high**2, _SURDS))


def _fraction_in(low: float, high: float) -> Fraction | None:
    """Returns a fraction in the interval whose terms are too small for that to be a coincidence."""
    largest = int(math.sqrt(_CHANCE / (high - low)))
    fraction = Fraction((low + high) / 2).limit_denominator(max(1, largest))
    return fraction if largest and low <= fraction <= high and fraction.denominator * fraction.numerator < 1e6 else None


def _sums(low: float, high: float, terms: dict[str, float]) -> Iterator[str]:
    """Yields the forms (a + b x) / c, for small whole numbers and an x among the terms."""
    if high - low > 10 * _CHANCE / (len(terms) * 300):
        return
    for (name, term), c, b in product(terms.items(), range(1, 9), (1, -1, 2, -2, 3, -3, 4, -4)):
        a = math.ceil(c * low - b * term)
        if a and a <= c * high - b * term and math.gcd(a, b, c) == 1:
            text = f"{abs(b)}{name[1:]}" if name.startswith("1/") else _times(abs(b), name)
            if a < 0:
                yield _over(f"{text} - {-a}", str(c))
            else:
                yield _over(f"{a} {'+' if b > 0 else '-'} {text}", str(c))


def _times(count: int, name: str) -> str:
    if count == 1:
        return name
    return f"{count} {name}" if name.startswith("log") else f"{count}{name}"


def _over(above: str, below: str) -> str:
    if below == "1":
        return above
    is_product = below[0].isdecimal() and not below.isdecimal()
    return f"{_grouped(above)}/{f'({below})' if is_product else below}"


def _grouped(text: str) -> str:
    return f"({text})" if " " in text or "/" in text else text
