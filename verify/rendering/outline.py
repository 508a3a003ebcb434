"""Arranges a report's claims for its reader: by suite, then by outcome, under the suite's main findings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from verify.evidence.model import ClaimReport, Report
from verify.overview import Overview
from verify.rendering import wording
from verify.results import Reproduction, Result, Verdict

Checked = TypeVar("Checked", ClaimReport, Result)
SURPRISES = "not as expected"
_MOST_FINDINGS = 8  # of a suite that states none


@dataclass(frozen=True)
class Finding(Generic[Checked]):
    """One of a suite's main findings, with the claims that bear it out."""

    text: str
    claims: list[Checked]


@dataclass(frozen=True)
class Section:
    """The claims of one suite or file."""

    name: str
    overview: Overview
    claims: list[ClaimReport]

    @property
    def groups(self) -> dict[str, list[ClaimReport]]:
        """The claims by their outcome, with the surprises first."""
        found = defaultdict(list)
        for claim in sorted(self.claims, key=_rank):
            found[_group(claim)].append(claim)
        return dict(found)

    @property
    def findings(self) -> list[Finding[ClaimReport]]:
        """The stated findings that hold. If there are none, the first few claims that were settled stand in."""
        if stated := _borne_out(self.name, self.overview, self.claims):
            return stated
        settled = [x for x in sorted(self.claims, key=_rank) if is_expected(x) and _is_settled(x)]
        return [Finding("", [claim]) for claim in settled[:_MOST_FINDINGS]]


def sections(report: Report) -> list[Section]:
    """Returns a section for each suite or file, in the order of the run."""
    return [
        Section(name, report.overviews.get(name) or Overview(name or "Claims"), claims)
        for name, claims in _by_suite(report.claims).items()
    ]


def findings(results: Sequence[Result]) -> list[Finding[Result]]:
    """Returns the findings that the suites state, and that these results bear out."""
    return [
        finding
        for name, claims in _by_suite(results).items()
        if claims[0].overview
        for finding in _borne_out(name, claims[0].overview, claims)
    ]


def is_expected(claim: ClaimReport | Result) -> bool:
    return claim.verdict.meets(claim.expected)


def anchors(report: Report) -> dict[str, str]:
    """Returns the name of each claim's and each figure's place on a page."""
    return {id: f"e{number}" for number, id in enumerate(report.outcomes(), 1)}


def counterparts(report: Report) -> dict[str, list[tuple[str, ClaimReport | Reproduction]]]:
    """Maps each entry to its corrected form and to those that it corrects, each with what to call it."""
    entries: list[ClaimReport | Reproduction] = [*report.claims, *report.figures]
    known = {entry.id: entry for entry in entries}
    found: dict[str, list[tuple[str, ClaimReport | Reproduction]]] = {id: [] for id in known}
    for printed in entries:
        name = wording.corrected(printed)
        if name and (corrected := known.get(f"{_suite(printed.id)}.{name}") or known.get(name)):
            found[printed.id].append(("Corrected", corrected))
            found[corrected.id].append(("It corrects", printed))
    return found


def _suite(id: str) -> str:
    return id.rpartition(".")[0]


def _by_suite(claims: Sequence[Checked]) -> Mapping[str, list[Checked]]:
    found = defaultdict(list)
    for claim in claims:
        found[_suite(claim.id)].append(claim)
    return found


def _borne_out(suite: str, overview: Overview, claims: Sequence[Checked]) -> list[Finding[Checked]]:
    expected = {claim.id.removeprefix(f"{suite}."): claim for claim in claims if is_expected(claim)}
    return [
        Finding(text, [expected[name] for name in names])
        for text, names in overview.findings.items()
        if all(name in expected for name in names)
    ]


def _is_settled(claim: ClaimReport) -> bool:
    return claim.verdict in (Verdict.REFUTED, Verdict.PROVED) or bool(claim.constant and claim.constant.holds_at)


def _group(claim: ClaimReport) -> str:
    if not is_expected(claim):
        return SURPRISES
    if claim.verdict is Verdict.PROVED and claim.by_hand:
        return "proved, given steps by hand"
    return wording.outcome(claim)


def _rank(claim: ClaimReport) -> tuple[bool, int, int, bool]:
    """Puts surprises first, and a refutation of what was asserted before that of what was not."""
    outcome = wording.outcome(claim)
    remoteness = list(wording.UNASSERTED).index(outcome) if outcome in wording.UNASSERTED else -1
    is_all_by_machine = claim.verdict is Verdict.PROVED and not claim.by_hand
    return is_expected(claim), list(Verdict).index(claim.verdict), remoteness, is_all_by_machine
