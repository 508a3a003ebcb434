"""Lays out the parts of the page that need computation: charts, histograms and a witness's entries."""

import re
import warnings
from collections.abc import Mapping
from typing import Any

import numpy as np
from markupsafe import Markup

from verify.rendering.wording import SUPERSCRIPTS
from verify.results import Chart
from verify.search.histogram import BINS, DECADES
from verify.witness import Entries

_BAR, _TALLEST = 10, 60
_MOST_ENTRIES = 600


def chart(data: Chart, salt: str) -> Markup:
    from verify.rendering import charts

    try:
        with warnings.catch_warnings(action="ignore"):  # a missing glyph is for the browser's fonts to find
            svg = charts.draw([data], salt)
    except Exception as error:  # the report matters more than its picture
        return Markup('<p class="failed">This chart could not be drawn: {}</p>').format(error)
    for name, colour in (("ink", charts.INK), ("rule", charts.RULE), ("card", charts.PAPER)):
        svg = re.sub(f"(fill|stroke): {colour}", rf"\1: var(--{name})", svg)
    return Markup(svg)


def bars(gaps: Mapping[str, int]) -> dict[str, str]:
    """Returns an SVG path for each side of 0, and for the ties. No bar is too short to see."""
    paths, most = dict.fromkeys(("holds", "ties", "fails"), ""), max(gaps.values(), default=0)
    for k, name in enumerate(BINS):
        if count := gaps.get(name):
            height = max(2, round(_TALLEST * count / most))
            paths[_side(k)] += f"M{k * _BAR + 1} {_TALLEST}v-{height}h{_BAR - 2}V{_TALLEST}z"
    return {side: path for side, path in paths.items() if path}


def _side(position: int) -> str:
    if position == DECADES:
        return "ties"
    return "holds" if position < DECADES else "fails"


def number(text: str) -> str:
    """Returns one of the report's numbers, exact or decimal, as it would be printed."""
    text = re.sub(r"(?<=\d)\*(?=10\*\*)", "×", text).replace("**", "^")
    text = text.replace("[+/-", "[0 +/-").replace("+/-", "±")
    text = re.sub(r"(?<=\d\))\*", "·", text)  # or the root would seem to cover the next factor
    text = re.sub(r"sqrt\((\d+)\)", r"√\1", text)
    text = re.sub(r"(?<=\d)e\+?(-?\d+)", lambda power: "×10" + str(int(power[1])).translate(SUPERSCRIPTS), text)
    return re.sub("Infinity|inf", "∞", text).replace("I", "i").replace("*", "").replace("-", "−")


def matrices(entries: Entries, domain: str) -> dict[str, Any]:
    """Returns each matrix of an input by its subscript, or nothing if there is too much. Vectors are columns."""
    array = np.array(entries, object)
    if array.size > _MOST_ENTRIES:
        return {}
    if array.ndim == 1 and "sequence(" in domain:  # a list of numbers is one row
        return {"": [entries]}
    depth = max(domain.count("sequence("), array.ndim - 2)
    shape = (*array.shape[depth:], 1, 1)[:2]
    return {
        ",".join(str(k + 1) for k in index): np.reshape(array[index], shape).tolist()
        for index in np.ndindex(array.shape[:depth])
    }
