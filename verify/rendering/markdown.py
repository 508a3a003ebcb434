"""Renders `report.md`. Whatever a user wrote stays text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from verify.evidence.model import ClaimReport, Report
from verify.rendering import constants, groups, outline, wording
from verify.results import Reproduction
from verify.witness import printable

_MOST_LINES = 120  # of a witness


def render(report: Report, witness_files: Mapping[str, Sequence[str]] | None = None) -> str:
    """Returns the text. `witness_files` has the names of each claim's files, by its id."""
    blocks = [
        f"# {wording.TITLE}",
        wording.what_was_checked(report),
        *(_Claims(report, witness_files or {}).blocks() if report.claims else []),
        *(_figures(report.figures) if report.figures else []),
        _heading(2, "Checking this report", "checking"),
        wording.about_the_signature(report),
        _code([wording.CHECK_COMMAND]),
        _escaped(wording.about_replay(report)),
        "## This run",
        _list(f"{name}: {fact}" for name, fact in wording.run_facts(report).items()),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


class _Claims:
    """Writes the blocks about a report's claims, which link to each other."""

    def __init__(self, report: Report, witness_files: Mapping[str, Sequence[str]]) -> None:
        self._report, self._witness_files = report, witness_files
        self._anchors, self._counterparts = outline.anchors(report), outline.counterparts(report)

    def blocks(self) -> Iterator[str]:
        sections = outline.sections(self._report)
        if surprises := [claim for claim in self._report.claims if not outline.is_expected(claim)]:
            yield "## Not as expected"
            yield "\n".join(f"- {self._summary(claim)}" for claim in surprises)
        for section in sections:
            yield from self._opening(section)
        yield _heading(2, "Contents", "contents")
        for section in sections:
            yield f"Claims of {_escaped(section.overview.title)}:"
            yield _table(("Claim", "Verdict", "Violation, at least"), map(self._row, _in_order(section)))
        yield "See also [how to read this report](#reading) and [how to check it](#checking)."
        for section in sections:
            yield _heading(2, f"Each claim: {section.overview.title}")
            if section.overview.notation:
                yield _table(("Symbol", "Means"), section.overview.notation.items())
            for claim in _in_order(section):
                yield from self._claim(claim)
        yield _heading(2, "How to read this report", "reading")
        yield _list(f"{verdict}: {meaning}" for verdict, meaning in wording.legend(self._report).items())
        yield wording.TERMS
        yield _list(f"{name}: {meaning}" for name, meaning in wording.strategies(self._report).items())

    def _opening(self, section: outline.Section) -> Iterator[str]:
        yield _heading(2, f"Findings: {section.overview.title}")
        if section.overview.about:
            yield f"What is checked: {_escaped(section.overview.about)}"
        for number, finding in enumerate(section.findings, 1):
            yield f"**Finding {number}.** {_escaped(finding.text)}".rstrip()
            yield "\n".join(f"- {self._summary(claim)}" for claim in finding.claims)
        yield f"In all: {wording.tally({name: len(claims) for name, claims in section.groups.items()})}."

    def _summary(self, claim: ClaimReport) -> str:
        sentences = [wording.about_the_failure(claim), constants.bracket(claim.constant)]
        if not (outline.is_expected(claim) or claim.worst):
            sentences.append(claim.reason)
        return f"{self._link(claim)}: {_verdict(claim)}. {_escaped(' '.join(sentences))}".rstrip()

    def _link(self, entry: ClaimReport | Reproduction) -> "_Markdown":
        return _Markdown(f"[{_escaped(entry.id)}](#{self._anchors[entry.id]})")

    def _row(self, claim: ClaimReport) -> tuple[str, ...]:
        return self._link(claim), _verdict(claim), wording.violation(claim)

    def _claim(self, claim: ClaimReport) -> Iterator[str]:
        yield _heading(3, f"{claim.id}: {_verdict(claim)}", self._anchors[claim.id])
        texts = {"Statement": claim.statement, "Source": wording.citation(claim), "Outcome": claim.reason}
        yield from (f"{label}: {_escaped(text)}" for label, text in texts.items() if text)
        for role, other in self._counterparts[claim.id]:
            yield f"{role}: {self._link(other)}"
        yield _list(f"{wording.BY_MACHINE}: {line}" for line in wording.by_machine(claim))
        yield _list(f"{wording.BY_HAND}: {step} ({check})" for step, check, _ in wording.by_hand(claim, self._report))
        if rows := constants.rows(claim):
            yield from ("The best constant of each case:", _table(constants.COLUMNS, rows))
        for position, (title, witness) in enumerate(wording.witnesses(claim).items()):
            lines = str(witness).splitlines()
            if len(lines) > _MOST_LINES:
                lines[10:-10] = ["... (the whole is in report.json)"]
            yield from (f"{title}:", _code(lines))
            if position == 0 and (names := self._witness_files.get(claim.id)):
                yield "Its files: " + ", ".join(f"[{_escaped(name)}]({name})" for name in names)
        yield _list(f"{label}: {line}" for label, lines in wording.claim_facts(claim).items() for line in lines)
        if claim.cases:
            yield _table(wording.CASE_COLUMNS, map(wording.case_row, groups.rows(claim.cases)))
        if claim.code:
            yield from ("The code that was checked:", _code(wording.code_lines(claim.code)))
        yield "To repeat it (or go back to the [contents](#contents)):"
        yield _code([printable(wording.run_command(claim, self._report))])


class _Markdown(str):
    """Text that has been escaped already."""


def _in_order(section: outline.Section) -> list[ClaimReport]:
    return [claim for claims in section.groups.values() for claim in claims]


def _verdict(claim: ClaimReport) -> str:
    return wording.outcome(claim) + ("" if outline.is_expected(claim) else f" (expected: {claim.expected})")


def _figures(figures: Sequence[Reproduction]) -> Iterator[str]:
    yield "## Published and computed"
    rows = [(x.description, x.source, x.published, x.computed, x.agreement, x.reading) for x in figures]
    yield _table(("What", "Source", "Published", "Computed", "Agreement", "Reading"), rows)


def _heading(level: int, text: str, anchor: str = "") -> str:
    target = f'<a id="{anchor}"></a>' if anchor else ""
    return f"{'#' * level} {target}{_escaped(text)}"


def _list(items: Iterable[str]) -> str:
    """Returns a list. Each item has to start with our own words, for a user's could start a list or a heading."""
    return "\n".join(f"- {_escaped(item)}" for item in items)


def _code(lines: Iterable[str]) -> str:
    return "\n".join(f"    {line}".rstrip() for line in lines)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *([_escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _escaped(text: str) -> str:
    """Escapes text for use inside a line. An underscore within a word, and a colon that starts no link, stay."""
    if isinstance(text, _Markdown):
        return text
    return re.sub(r"[\\`*\[\]<>|&~$@#]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", r"\\\g<0>", printable(text))
