"""A number or an experiment that a paper reports, and how to compute it again; and a suite's plots."""

import inspect
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal, InvalidOperation
from typing import Any, get_args, get_type_hints

from verify.errors import ClaimError, explain
from verify.results import Agreement, Chart, Illustration, Reproduction, Series


@dataclass(frozen=True)
class Figure:
    id: str
    description: str
    published: str
    source: str
    reading: str
    function: Callable[..., Any]

    def reproduce(self, seed: int, jobs: int | None) -> Reproduction:
        try:
            named = inspect.signature(self.function).parameters
            settings = {name: x for name, x in {"seed": seed, "jobs": jobs}.items() if name in named}
            computed, agrees = self._compare(self.function(**settings))
            agreement = Agreement.DIFFERS if not agrees else Agreement.AS_READ if self.reading else Agreement.MATCHES
        except Exception as error:  # the other figures still run
            computed, agreement = explain(error), Agreement.ERROR
        return Reproduction(self.id, self.description, self.source, self.published, computed, agreement, self.reading)

    def _compare(self, found: Any) -> tuple[str, bool]:
        if isinstance(found, tuple):
            computed, agrees = found
            return str(computed), bool(agrees)
        try:
            published = Decimal(self.published)
        except InvalidOperation:
            raise ClaimError(
                f"{self.published!r} is no number, so return (what was found, whether it agrees)"
            ) from None
        number, decimals = float(found), max(0, -int(published.as_tuple().exponent))
        return f"{number:.{decimals + 3}f}", Decimal(f"{number:.{decimals}f}") == published


def figure(published: str, *, source: str, reading: str = "") -> Callable[[Callable[..., Any]], Figure]:
    """Makes a line of `verify reproduce` from a function. Its docstring says what it computes.

    If `published` is a number as printed, the function returns ours, which matches if it rounds to that. Otherwise it
    returns what it found and whether that agrees. `reading` says how the source had to be read. The function gets
    `seed` and `jobs` if it names them.
    """
    return lambda function: Figure(
        function.__name__, inspect.getdoc(function) or "", published, source, reading, function
    )


@dataclass(frozen=True)
class Plot:
    id: str
    caption: str
    beside: tuple[str, ...]
    function: Callable[[], Sequence[Chart]]

    def illustrate(self) -> Illustration:
        try:
            charts, problem = list(map(_plain_chart, self.function())), ""
        except (Exception, SystemExit) as error:  # the report matters more than its picture
            charts, problem = [], f"{type(error).__name__}: {error}"
        return Illustration(self.id, self.caption, self.beside[0], charts, problem)


def _plain_chart(chart: Chart) -> Chart:
    """In the types that JSON has, whatever the plot computed with."""
    series = list(map(_plain_series, chart.series))
    return Chart(str(chart.x_label), str(chart.y_label), series, str(chart.title), bool(chart.log_x), bool(chart.log_y))


def _plain_series(series: Series) -> Series:
    x, y = list(map(float, series.x)), [None if y is None or not math.isfinite(y) else float(y) for y in series.y]
    if len(x) != len(y) or not all(map(math.isfinite, x)):
        raise ClaimError(f"the series {series.label!r} needs one finite x for each y")
    if series.style not in get_args(get_type_hints(Series)["style"]):
        raise ClaimError(f"the series {series.label!r} has the unknown style {series.style!r}")
    return replace(series, label=str(series.label), x=x, y=y, group=str(series.group))


def plot(*beside: str) -> Callable[[Callable[[], Sequence[Chart]]], Plot]:
    """Makes a plot for `report.html` from a function that returns its charts. Its docstring is the caption.

    `beside` names claims or figures of the same suite. The plot is drawn if the report has one, and next to the first.
    """
    return lambda function: Plot(function.__name__, inspect.getdoc(function) or "", beside, function)
