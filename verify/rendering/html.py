"""Renders `report.html`, one file that runs no script and asks for nothing else. What a user wrote stays text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from verify.evidence.model import Report
from verify.rendering import constants, groups, html_pictures, outline, wording
from verify.rendering.html_math import Typesetter
from verify.results import Agreement
from verify.witness import describe, printable

_TEMPLATES = Path(__file__).parent / "templates"


def render(report: Report, witness_files: Mapping[str, Sequence[str]] | None = None) -> str:
    """Returns the page. `witness_files` has the names of each claim's files, by its id."""
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        finalize=_shown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # it would take longer than it saves
    )
    environment.filters.update(number=html_pictures.number, breakable=_breakable, code=_code)
    environment.globals.update(
        report=report,
        wording=wording,
        constants=constants,
        groups=groups,
        pictures=html_pictures,
        describe=describe,
        typeset=Typesetter(),
        outline=outline,
        anchors=outline.anchors(report),
        counterparts=outline.counterparts(report),
        witness_files=witness_files or {},
    )
    return environment.get_template("page.html").render(
        style=Markup((_TEMPLATES / "style.css").read_text("utf-8")),
        agreements=_agreements(report),
        sections=outline.sections(report),
    )


def _agreements(report: Report) -> dict[str, int]:
    """Returns how often each agreement occurs among the figures, in a fixed order."""
    counts = Counter(figure.agreement for figure in report.figures)
    return {agreement: counts[agreement] for agreement in Agreement if counts[agreement]}


def _code(text: str) -> Markup:
    return Markup("\n").join(wording.code_lines(text))


def _shown(text: Any) -> Any:
    return text if isinstance(text, Markup) or not isinstance(text, str) else printable(text)


def _breakable(id: str) -> Markup:
    """Lets an id break on a narrow page after its suite rather than within a word."""
    return Markup(".<wbr>").join(printable(id).rsplit(".", 1))
