"""Reads numbers, times and sizes as people type them. A text with two readings is refused with the fix."""

import re
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise

from verify.errors import UsageError
from verify.sizes import MOST_CASES

_DIGITS = r"\d{1,30}(?:_\d{1,30}){0,10}"
_DECIMAL = rf"(?:{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][-+]?\d{{1,2}})?"
_MULTIPLES = {"": 1, "k": 10**3, "K": 10**3, "M": 10**6}
_UNITS = {
    **dict.fromkeys(("ms", "msec"), Fraction(1, 1000)),
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), Fraction(1)),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), Fraction(60)),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), Fraction(3600)),
    **dict.fromkeys(("d", "day", "days"), Fraction(86400)),
}


def read_number(name: str, text: str) -> Fraction | None:
    """Reads `1_000`, `1e3`, `.5`, `3/2`, `10k`, `2^10` or `1,000,000`. Returns None if the text is no number."""
    text = text.strip().replace("\N{MINUS SIGN}", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3}|\.\d\d0)", text):  # nobody needs the last zero of 1.500 in a decimal
        thousands, decimal = re.sub("[,.]", "", text), text.replace(",", ".").rstrip("0").rstrip(".")
        raise UsageError(f"{name} {text} is ambiguous: write {thousands} or {decimal}")
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3}){2,9}", text):
        return Fraction(text.replace(",", ""))
    if match := re.fullmatch(rf"([-+]?{_DECIMAL})([kKM]?)", text):
        return Fraction(match[1]) * _MULTIPLES[match[2]]
    if match := re.fullmatch(rf"([-+]?{_DIGITS})/((?=[1-9]){_DIGITS})", text):
        return Fraction(int(match[1]), int(match[2]))
    if match := re.fullmatch(r"(\d{1,3})(?:\^|\*\*)(\d{1,2})", text):
        return Fraction(int(match[1]) ** int(match[2]))
    return None


def read_seconds(name: str, text: str) -> Fraction | None:
    """Reads `90`, `1.5h`, `1h30m`, `10 min` or `1:30:00`. Returns None if the text is no time."""
    text = text.strip()
    if match := re.fullmatch(r"(\d{1,9}):([0-5]\d):([0-5]\d)", text):
        return Fraction(3600 * int(match[1]) + 60 * int(match[2]) + int(match[3]))
    if match := re.fullmatch(r"(\d+):(\d\d)", text):
        raise UsageError(f"{name} {text} is ambiguous: write {match[1]}h{match[2]}m or {match[1]}m{match[2]}s")
    if not (terms := _terms(text.lower())):
        return None if text.endswith(("k", "K", "M")) else read_number(name, text)
    if any(first <= second for (_, first), (_, second) in pairwise(terms)):
        return None
    return sum((count * unit for count, unit in terms), Fraction(0))


def _terms(text: str) -> list[tuple[Fraction, Fraction]]:
    """Returns each number with its unit in seconds, or nothing unless the whole text consists of such pairs."""
    pattern = rf"({_DECIMAL})\s*({'|'.join(_UNITS)})(?![a-z])\s*"
    if re.sub(pattern, "", text):
        return []
    return [(Fraction(count), _UNITS[unit]) for count, unit in re.findall(pattern, text)]


def parse_sizes(assignments: Iterable[str]) -> dict[str, list[int | Fraction]]:
    """Reads the values of `--set`, such as `n=3`, `n=2,3`, `T=2..5`, `T=1e3` and `p=3/2`."""
    sizes: dict[str, list[int | Fraction]] = {}
    for assignment in assignments:
        name, _, values = assignment.partition("=")
        if re.search(r"\d,\s*0\d", values):
            joined = re.sub(r",\s*(?=\d{3}\b)", "", assignment)
            meant = re.sub(r",\s*(?=0\d)", ".", joined)
            raise UsageError(f"--set {assignment} is ambiguous, since a comma separates sizes: for one, write {meant}")
        for text in values.split(","):
            sizes.setdefault(name.strip(), []).extend(_sizes(assignment, text))
    return sizes


def _sizes(assignment: str, text: str) -> list[int | Fraction]:
    """Reads one size, or a range of whole ones."""
    match [read_number(f"in --set {assignment},", end) for end in text.split("..")]:
        case [Fraction() as size]:
            return [int(size) if size.denominator == 1 else size]
        case [Fraction(denominator=1) as first, Fraction(denominator=1) as last]:
            if first > last:
                raise UsageError(f"--set {assignment} is an empty range: put the smaller size first")
            return list(range(int(first), int(last) + 1)[: MOST_CASES + 1])  # one too many is refused later
    raise UsageError(f"cannot read --set {assignment}: write n=3, n=2,3 or n=2..5")
