"""Defines the figures that `verify reproduce` computes again, and the plots that go into a report."""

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
    """A number or an experiment that a paper reports, with the function that computes it again.

    The decorator `figure` makes one.

    Attributes
    ----------
    id : str
        The function's name. In a suite it is ``suite.name``.
    description : str
        The function's docstring.
    published, source, reading : str
        The arguments of `figure`.
    function : callable
        The function that computes the figure.

    Examples
    --------
    >>> third = v.figure("0.33", source="Table 1")(lambda: 1 / 3)
    >>> isinstance(third, v.Figure), third.published
    (True, '0.33')
    """

    id: str
    description: str
    published: str
    source: str
    reading: str
    function: Callable[..., Any]

    def reproduce(self, seed: int, jobs: int | None) -> Reproduction:
        """Computes the figure, and compares it with the published one.

        Parameters
        ----------
        seed : int
            The seed, which the function gets if it names it.
        jobs : int or None
            The number of worker processes, which the function gets if it names it.

        Returns
        -------
        Reproduction
            Both figures and their agreement. If the function raises, the agreement is ``error``.

        Examples
        --------
        >>> found = v.figure("0.34", source="Table 1")(lambda: 1 / 3).reproduce(seed=0, jobs=1)
        >>> print(found.computed, found.agreement)
        0.33333 differs
        """
        try:
            named = inspect.signature(self.function).parameters
            settings = {name: x for name, x in {"seed": seed, "jobs": jobs}.items() if name in named}
            computed, agrees = self._compare(self.function(**settings))
            if not agrees:
                agreement = Agreement.DIFFERS
            elif self.reading:
                agreement = Agreement.AS_READ
            else:
                agreement = Agreement.MATCHES
        except (Exception, SystemExit) as error:  # the other figures still run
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
    """Returns a decorator that makes a line of `verify reproduce` from a function.

    The function's docstring says what it computes. It gets `seed` and `jobs` if it names them. `verify reproduce`
    finds the figures in the modules that the entry points of the group ``verify.figures`` name.

    Parameters
    ----------
    published : str
        What the paper prints. If that is a number, the function returns ours, which matches if it rounds to those
        digits. Otherwise the function returns a pair: what it found, and whether that agrees.
    source : str
        The place in the paper.
    reading : str, optional
        How the source had to be read. A figure that has one can only "match as read".

    Examples
    --------
    >>> @v.figure("1.64", source="Section 2")
    ... def basel():
    ...     "The sum of the first thousand inverse squares."
    ...     return sum(1 / k**2 for k in range(1, 1001))
    >>> print(basel.reproduce(seed=0, jobs=1).agreement)
    matches
    """
    return lambda function: Figure(
        function.__name__, inspect.getdoc(function) or "", published, source, reading, function
    )


@dataclass(frozen=True)
class Plot:
    """A function that returns charts for `report.html`. The decorator `plot` makes one."""

    id: str
    caption: str
    beside: tuple[str, ...]
    function: Callable[[], Sequence[Chart]]

    def illustrate(self) -> Illustration:
        """Returns the charts, or the error that computing them raised."""
        try:
            charts, problem = list(map(_plain_chart, self.function())), ""
        except (Exception, SystemExit) as error:  # the report matters more than its picture
            charts, problem = [], f"{type(error).__name__}: {error}"
        return Illustration(self.id, self.caption, self.beside[0], charts, problem)


def _plain_chart(chart: Chart) -> Chart:
    """Returns the chart in the types that JSON has, whatever the plot computed with."""
    series = list(map(_plain_series, chart.series))
    return Chart(str(chart.x_label), str(chart.y_label), series, str(chart.title), bool(chart.log_x), bool(chart.log_y))


def _plain_series(series: Series) -> Series:
    x = list(map(float, series.x))
    y = [None if height is None or not math.isfinite(height) else float(height) for height in series.y]
    if len(x) != len(y) or not all(map(math.isfinite, x)):
        raise ClaimError(f"the series {series.label!r} needs one finite x for each y")
    if series.style not in get_args(get_type_hints(Series)["style"]):
        raise ClaimError(f"the series {series.label!r} has the unknown style {series.style!r}")
    return replace(series, label=str(series.label), x=x, y=y, group=str(series.group))


def plot(*beside: str) -> Callable[[Callable[[], Sequence[Chart]]], Plot]:
    """Returns a decorator that makes a plot for `report.html` from a function that returns a list of `Chart`.

    The function takes no arguments, and its docstring is the caption. It has to be in its suite's ``verify.figures``
    module. If it raises, the report says so in the plot's place.

    Parameters
    ----------
    *beside : str
        Names of claims or figures of the same suite. The plot is drawn if the report has any of them, under the first.

    Examples
    --------
    >>> @v.plot("my_claim")
    ... def growth():
    ...     "The left side against n."
    ...     return [v.Chart("n", "left side", [v.Series("worst found", [1, 2, 3], [1, 4, 9])])]
    >>> growth.illustrate().charts[0].series[0].y
    [1.0, 4.0, 9.0]
    """
    return lambda function: Plot(function.__name__, inspect.getdoc(function) or "", beside, function)
