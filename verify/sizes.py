"""A claim's size parameters: as users give them, and as reports record them."""

import itertools
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import isfinite
from numbers import Integral, Real
from typing import Any

from verify.constants import fraction_of, is_short, printed
from verify.errors import UsageError
from verify.witness import Sizes

PROFILES = ("quick", "paper", "deep")
MOST_CASES = 10_000


def size_values(name: str, given: Any) -> tuple[Any, ...]:
    """Returns one size parameter's values, from small to large."""
    if type(given) in (list, tuple, range) and set(map(type, given)) == {int}:  # the usual case, which is quick
        return tuple(sorted(set(given)))
    values = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not values or not all(isinstance(x, Real) and x == x for x in values):
        raise UsageError(f"{name} must be a domain, a number or a list of numbers, not {given!r}")
    return tuple(sorted(set(map(exact_size, values))))


def limited(cases: Iterable[Any]) -> list[Any]:
    """Returns the cases as a list, unless there are too many."""
    if len(first := list(itertools.islice(cases, MOST_CASES + 1))) > MOST_CASES:
        raise UsageError(f"there are more than {MOST_CASES} combinations of sizes, which is the limit")
    return first


def exact_size(size: Any) -> Any:
    """Returns a short float as the fraction that it prints as.

    A long float stays one, and so is recorded as it was given. In the claim it is a small fraction or a datum, as any
    other float is.
    """
    if isinstance(size, float) and isfinite(size) and is_short(size) and fraction_of(size) is not None:
        return printed(size)
    return int(size) if isinstance(size, Integral) else size


def by_profile(name: str, given: Any) -> dict[str, tuple[Any, ...]]:
    """Returns one size parameter's values in each profile."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(PROFILES, size_values(name, given))
    if "paper" not in given or not set(given) <= set(PROFILES):
        raise UsageError(f"{name}: sizes by profile need the key paper, and may have quick and deep")
    return {profile: size_values(name, given.get(profile, given["paper"])) for profile in PROFILES}


def recorded(sizes: Mapping[str, Any]) -> Sizes:
    """Returns sizes as a report holds them."""
    return {name: size if isinstance(size, int) else str(size) for name, size in sizes.items()}


def as_size(value: float) -> int | float:
    """Returns a value of a claim's constant as its cases hold it. A float stands for the decimal that it prints as."""
    return int(value) if value == int(value) and abs(value) < 1e15 else float(value)


def as_decimal(value: float) -> str:
    """Returns a value of a claim's constant as a report shows it."""
    return str(as_size(value))


def from_record(size: int | str) -> Any:
    """Undoes `recorded`."""
    text = str(size)
    return Fraction(text) if "/" in text else int(text) if text.lstrip("-").isdecimal() else float(text)
