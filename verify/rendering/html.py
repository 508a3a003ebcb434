"""Renders `report.html`, one file that runs no script and asks for nothing else. What a user wrote stays text."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from verify.evidence.model import ClaimReport, Report
from verify.rendering import constants, groups, html_pictures, wording
from verify.rendering.html_math import Typesetter
from verify.results import Agreement, Reproduction, Verdict
from verify.witness import describe, printable

_TEMPLATES = Path(__file__).parent / "templates"
_AS_PRINTED = "_as_printed"


def render(report: Report) -> str:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        finalize=_shown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # it would take longer than it saves
    )
    environment.filters.update(number=html_pictures.number, breakable=_breakable)
    entries: list[ClaimReport | Reproduction] = [*report.claims, *report.figures]
    environment.globals.update(
        report=report,
        wording=wording,
        constants=constants,
        groups=groups,
        pictures=html_pictures,
        describe=describe,
        typeset=Typesetter(),
        anchors={x.id: f"e{k}" for k, x in enumerate(entries, 1)},
        counterparts=_counterparts(entries),
    )
    return environment.get_template("page.html").render(
        style=Markup((_TEMPLATES / "style.css").read_text("utf-8")),
        outcomes=_outcomes(report),
        findings=_findings(report.claims),
    )


def _outcomes(report: Report) -> dict[str, int]:
    """Returns how often each outcome occurs, in a fixed order."""
    counts, order = Counter(report.outcomes().values()), list(map(str, (*Verdict, *Agreement)))
    return {name: counts[name] for name in sorted(counts, key=lambda name: (order.index(name.split(",")[0]), name))}


def _shown(text: Any) -> Any:
    return text if isinstance(text, Markup) or not isinstance(text, str) else printable(text)


def _breakable(id: str) -> Markup:
    """Lets an id break on a narrow page after its suite rather than within a word."""
    return Markup(".<wbr>").join(printable(id).rsplit(".", 1))


def _findings(claims: Sequence[ClaimReport]) -> dict[str, list[ClaimReport]]:
    """Returns the claims that the page opens with, by heading. The surprises come first."""
    expected = [claim for claim in claims if claim.verdict.meets(claim.expected)]
    bracketed = [claim for claim in expected if claim.constant and claim.constant.holds_at]
    refuted = [claim for claim in expected if claim.verdict is Verdict.REFUTED]
    findings = {
        "Not as expected": [claim for claim in claims if not claim.verdict.meets(claim.expected)],
        "Refuted": [claim for claim in refuted if not claim.id.endswith(_AS_PRINTED)],
        "Best constants": bracketed,
        "Proved": [claim for claim in expected if claim.verdict is Verdict.PROVED and claim not in bracketed],
        "Refuted as printed": [claim for claim in refuted if claim.id.endswith(_AS_PRINTED)],
    }
    return {title: found for title, found in findings.items() if found}


def _counterparts(entries: Sequence[ClaimReport | Reproduction]) -> dict[str, tuple[str, Any]]:
    """Maps `x_as_printed` to the entry `x`, and the other way round, each with what to call it."""
    known = {entry.id: entry for entry in entries}
    found: dict[str, tuple[str, Any]] = {}
    for printed in entries:
        if printed.id.endswith(_AS_PRINTED) and (corrected := known.get(printed.id.removesuffix(_AS_PRINTED))):
            found |= {printed.id: ("Corrected", corrected), corrected.id: ("As printed", printed)}
    return found
