"""`report.html`: one file that runs no script and asks for nothing else. Whatever a user wrote stays text."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from verify.evidence.model import ClaimReport, Report
from verify.rendering import groups as summary
from verify.rendering import html_pictures, wording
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
    outcomes = Counter(x.verdict if isinstance(x, ClaimReport) else x.agreement for x in entries)
    environment.globals.update(
        report=report,
        wording=wording,
        summary=summary,
        pictures=html_pictures,
        describe=describe,
        typeset=Typesetter(),
        anchors={x.id: f"e{k}" for k, x in enumerate(entries, 1)},
        counterparts=_counterparts(entries),
    )
    return environment.get_template("page.html").render(
        style=Markup((_TEMPLATES / "style.css").read_text("utf-8")),
        outcomes={name: outcomes[name] for name in (*Verdict, *Agreement) if outcomes[name]},
        findings=_findings(report.claims),
    )


def _shown(text: Any) -> Any:
    return text if isinstance(text, Markup) or not isinstance(text, str) else printable(text)


def _breakable(id: str) -> Markup:
    """On a narrow page, an id breaks after its suite rather than within a word."""
    return Markup(".<wbr>").join(printable(id).rsplit(".", 1))


def _findings(claims: Sequence[ClaimReport]) -> dict[str, list[ClaimReport]]:
    """The surprises come first."""
    expected = [claim for claim in claims if claim.verdict.meets(claim.expected)]
    refuted = [claim for claim in expected if claim.verdict is Verdict.REFUTED]
    findings = {
        "Not as expected": [claim for claim in claims if not claim.verdict.meets(claim.expected)],
        "Refuted": [claim for claim in refuted if not claim.id.endswith(_AS_PRINTED)],
        "Proved": [claim for claim in expected if claim.verdict is Verdict.PROVED],
        "Refuted as printed": [claim for claim in refuted if claim.id.endswith(_AS_PRINTED)],
    }
    return {title: found for title, found in findings.items() if found}


def _counterparts(entries: Sequence[ClaimReport | Reproduction]) -> dict[str, tuple[str, Any]]:
    """For `x_as_printed` the entry `x`, and the other way round, each with what to call it."""
    known, found = {x.id: x for x in entries}, dict[str, tuple[str, Any]]()
    for printed in entries:
        if printed.id.endswith(_AS_PRINTED) and (corrected := known.get(printed.id.removesuffix(_AS_PRINTED))):
            found |= {printed.id: ("Corrected", corrected), corrected.id: ("As printed", printed)}
    return found
