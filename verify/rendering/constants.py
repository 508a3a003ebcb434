"""Lays out a claim's best constant for the pages of a report: a table of its cases, and charts against their sizes."""

from collections import defaultdict
from fractions import Fraction

from verify.evidence.model import ClaimReport
from verify.rendering.groups import MOST_ROWS
from verify.results import Chart, Constant, Series
from verify.witness import describe

COLUMNS = ("Case", "Fails at", "No witness at", "Closed form, as a guess")
_MOST_CHARTS, _MOST_SERIES = 3, 6


def bracket(constant: Constant | None) -> str:
    """Returns the bracket in a few words, for a table of claims."""
    if constant is None or constant.holds_at is None:
        return ""
    if constant.fails_at is None:
        return f"{constant.name} = {constant.holds_at}, or better"
    return f"{constant.name} from {constant.fails_at} to {constant.holds_at}"


def rows(claim: ClaimReport) -> list[tuple[str, ...]]:
    """Returns a row for each case, if there are several. Of very many, it returns an even selection."""
    found = [
        (case.name, x.fails_at or "none in the range", x.holds_at or "none in the range", x.guess or "")
        for case in claim.cases
        if (x := case.constant)
    ]
    if len(found) > MOST_ROWS:
        return [found[k * (len(found) - 1) // (MOST_ROWS - 1)] for k in range(MOST_ROWS)]
    return list(found) if len(found) > 1 else []


def charts(claim: ClaimReport) -> list[Chart]:
    """Returns a chart for each size that varies, with a line for each choice of the others."""
    names = dict.fromkeys(name for case in claim.cases for name in case.sizes)
    if claim.constant is None:
        return []
    found = (_chart(claim, claim.constant.name, name) for name in names if name != claim.constant.name)
    return [chart for chart in found if chart][:_MOST_CHARTS]


def _chart(claim: ClaimReport, constant: str, size: str) -> Chart | None:
    """Plots `fails_at`, which a witness vouches for. A case whose constant may lie beyond the range is left out."""
    lines: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for case in claim.cases:
        found = case.constant
        if found and found.fails_at and found.holds_at and case.sizes.get(size, "inf") not in ("inf", "-inf"):
            others = {name: x for name, x in case.sizes.items() if name not in (size, constant)}
            lines[describe(case.part, others)].append((float(Fraction(case.sizes[size])), float(found.fails_at)))
    series = []
    for label, points in [(label, sorted(points)) for label, points in lines.items() if len(points) > 1][:_MOST_SERIES]:
        x: list[float] = [x for x, _ in points]
        y: list[float | None] = [y for _, y in points]
        series += [Series(label, x, y), Series("", x, y, "points", group=label)]
    if not series:
        return None
    sizes = [x for each in series for x in each.x]
    return Chart(size, f"best {constant}", series, log_x=min(sizes) > 0 and max(sizes) > 30 * min(sizes))
