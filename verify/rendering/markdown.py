"""Renders `report.md`. Whatever a user wrote stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from verify.evidence.model import ClaimReport, Report
from verify.rendering import constants, groups, wording
from verify.results import Reproduction
from verify.witness import printable

_MOST_LINES = 120  # of a witness


def render(report: Report) -> str:
    blocks = [
        f"# {wording.TITLE}",
        *(_claims(report) if report.claims else []),
        *(_figures(report.figures) if report.figures else []),
        "## This run",
        _list(f"{name}: {fact}" for name, fact in wording.run_facts(report).items()),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _claims(report: Report) -> Iterator[str]:
    rows = [(x.id, x.qualified_verdict, x.expected, f"{x.evaluations:,}", x.violation or "") for x in report.claims]
    yield _table(("Claim", "Verdict", "Expected", "Evaluations", "Violation, at least"), rows)
    yield "\n".join(f"- **{verdict}**: {meaning}" for verdict, meaning in wording.VERDICTS.items())
    yield wording.TERMS
    for claim in report.claims:
        yield from _claim(claim, report)


def _figures(figures: Sequence[Reproduction]) -> Iterator[str]:
    yield "## Published and computed"
    rows = [(x.description, x.source, x.published, x.computed, x.agreement, x.reading) for x in figures]
    yield _table(("What", "Source", "Published", "Computed", "Agreement", "Reading"), rows)


def _claim(claim: ClaimReport, report: Report) -> Iterator[str]:
    yield f"## {_escaped(claim.id)}: {claim.qualified_verdict}"
    for label, text in (("Statement", claim.statement), ("Source", claim.source), ("Outcome", claim.reason)):
        if text:
            yield f"{label}: {_escaped(text)}"
    yield _list(f"{wording.BY_MACHINE}: {line}" for line in wording.by_machine(claim))
    yield _list(f"{wording.BY_HAND}: {step} ({check})" for step, check, _ in wording.by_hand(claim, report))
    if rows := constants.rows(claim):
        yield from ("The best constant of each case:", _table(constants.COLUMNS, rows))
    for title, witness in wording.witnesses(claim).items():
        lines = str(witness).splitlines()
        if len(lines) > _MOST_LINES:
            lines[10:-10] = ["... (the whole is in report.json)"]
        yield from (f"{title}:", _code(lines))
    yield _list(f"{label}: {line}" for label, lines in wording.claim_facts(claim).items() for line in lines)
    if claim.cases:
        yield _table(wording.CASE_COLUMNS, map(wording.case_row, groups.rows(claim.cases)))
    yield from ("To repeat it:", _code([printable(wording.run_command(claim, report))]))


def _list(items: Iterable[str]) -> str:
    """Returns a list. Each item has to start with our own words, for a user's could start a list or a heading."""
    return "\n".join(f"- {_escaped(item)}" for item in items)


def _code(lines: Iterable[str]) -> str:
    return "\n".join(f"    {line}" for line in lines)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *([_escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _escaped(text: str) -> str:
    """Escapes text for use inside a line. An underscore within a word, and a colon that starts no link, stay."""
    return re.sub(r"[\\`*\[\]<>|&~$@#]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", r"\\\g<0>", printable(text))
