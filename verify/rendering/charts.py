"""Draws charts as SVG. Matplotlib is slow to import, so import this module only when there is a chart."""

import io
import re
from collections.abc import Sequence
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter

from verify.rendering.wording import SUPERSCRIPTS
from verify.results import Chart, Series
from verify.witness import printable

INK, RULE, PAPER = "#22262b", "#e1e0da", "#fffffe"
COLOURS = ("#2f7fc1", "#d9603b", "#2a9d78", "#a56cc1", "#c4951c", "#7c8894")  # legible on light and on dark
_STYLE: dict[Any, Any] = {
    **dict.fromkeys(("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"), INK),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon", "text.parse_math"), False),
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": RULE,
    "axes.linewidth": 0.6,
    "axes.facecolor": "none",
    "font.size": 9.5,
    "axes.titlesize": 10.5,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "legend.fontsize": 9,
    "legend.columnspacing": 1.2,
    "lines.linewidth": 1.6,
    "svg.fonttype": "none",
}
_MARKS: dict[str, dict[str, Any]] = {
    "line": {},
    "dashed": {"linestyle": (0, (4, 2.5)), "linewidth": 1.2},
    "points": {"linestyle": "none", "marker": "o", "markersize": 4.5, "zorder": 3},
}


def draw(charts: Sequence[Chart], salt: str = "") -> str:
    """Draws the charts side by side, as one SVG document. `salt` keeps its ids apart from those of others on a page."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()  # a user's own settings may ask for LaTeX
        matplotlib.rcParams.update({**_STYLE, "svg.hashsalt": salt})
        figure, text = Figure(figsize=(4.9 * len(charts), 3.7), layout="constrained", facecolor=PAPER), io.StringIO()
        for chart, panel in zip(charts, figure.subfigures(1, len(charts), squeeze=False).flat, strict=True):
            _fill(axes := panel.add_subplot(), chart)
            if any(series.label for series in chart.series):
                labels = [printable(series.label) for series in chart.series]
                columns = 2 if max(map(len, labels)) <= 30 else 1
                panel.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=columns)
        FigureCanvasSVG(figure).print_figure(
            text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    return _tidied(text.getvalue())


def _fill(axes: Axes, chart: Chart) -> None:
    groups = list(dict.fromkeys(series.group or series.label for series in chart.series))
    for series in chart.series:
        _add(axes, series, COLOURS[groups.index(series.group or series.label) % len(COLOURS)])
    axes.set(title=printable(chart.title), xlabel=printable(chart.x_label), ylabel=printable(chart.y_label))
    for axis, is_log, set_scale in (
        (axes.xaxis, chart.log_x, axes.set_xscale),
        (axes.yaxis, chart.log_y, axes.set_yscale),
    ):
        if is_log:
            set_scale("log")
            low, high = sorted(axis.get_view_interval())
            axis.set_minor_formatter(FuncFormatter(_tick) if high < 10 * low else NullFormatter())
        axis.set_major_formatter(FuncFormatter(_tick))
    if not chart.log_x and all(float(x).is_integer() for series in chart.series for x in series.x):
        axes.locator_params("x", integer=True)


def _add(axes: Axes, series: Series, colour: str) -> None:
    y, label = [float("nan") if y is None else y for y in series.y], printable(series.label)
    if series.style == "bars":
        axes.bar(series.x, y, color=colour, label=label, alpha=0.8)
    else:
        axes.plot(series.x, y, color=colour, label=label, **_MARKS[series.style])


def _tick(number: float, _: object) -> str:
    """Labels a tick. Matplotlib's own powers of ten need its maths parser, which is off so that labels stay text."""
    digits, _, power = f"{number:.6e}".partition("e")
    if abs(int(power)) < 5:
        return f"{number:.8g}".replace("-", "−")
    return re.sub(r"^(−?)1×", r"\1", f"{float(digits):g}×10".replace("-", "−")) + str(int(power)).translate(
        SUPERSCRIPTS
    )


def _tidied(svg: str) -> str:
    """Removes the prologue, the global style sheet and the numbered ids, which would clash on a page."""
    svg = re.sub(r'<style.*?</style>|(?<=<g) id="[^"]*"', "", svg[svg.index("<svg") :], flags=re.DOTALL)
    return re.sub(r"'DejaVu Sans', [^;\"]*sans-serif", "system-ui, sans-serif", re.sub(r"\s+", " ", svg)) + "\n"
