"""Finds what changed between two reports."""

from collections.abc import Iterator
from typing import NamedTuple

from verify.evidence.model import ClaimReport, Report
from verify.results import Constant


class Change(NamedTuple):
    subject: str
    text: str
    is_verdict: bool = False


def changes(old: Report, new: Report) -> list[Change]:
    """Returns the changes, with those of verdicts first. A figure's verdict is its agreement with the paper."""
    found = [*_outcomes(old, new), *_claims(old, new), *_circumstances(old, new)]
    return sorted(found, key=lambda change: not change.is_verdict)


def _outcomes(old: Report, new: Report) -> Iterator[Change]:
    before, after = old.outcomes(), new.outcomes()
    reasons = {x.id: x.reason for x in new.claims} | {x.id: f"Computed: {x.computed}" for x in new.figures}
    for name in before | after:
        if name not in before:
            yield Change(name, f"added, {after[name]}")
        elif name not in after:
            yield Change(name, f"gone, was {before[name]}")
        elif before[name] != after[name]:
            yield Change(name, f"{before[name]} -> {after[name]}. {reasons[name]}", is_verdict=True)


def _claims(old: Report, new: Report) -> Iterator[Change]:
    earlier = {claim.id: claim for claim in old.claims}
    for after in new.claims:
        if (before := earlier.get(after.id)) is None:
            continue
        if before.source_digest != after.source_digest:
            yield Change(after.id, "its source changed")
        if before.expected != after.expected:
            yield Change(after.id, f"expected {before.expected} -> {after.expected}")
        if before.verdict == after.verdict:
            yield from _cases(before, after)
        yield from _constants(before, after)


def _constants(before: ClaimReport, after: ClaimReport) -> Iterator[Change]:
    """Yields the brackets that moved: the claim's own, and those of its cases if it has several."""
    if _ends(before.constant) != _ends(after.constant):
        yield Change(after.id, f"{before.constant or 'no constant'} -> {after.constant or 'no constant'}")
    earlier = {case.name: case.constant for case in before.cases}
    for case in after.cases if len(after.cases) > 1 else []:
        if (old := earlier.get(case.name)) and case.constant and _ends(old) != _ends(case.constant):
            yield Change(after.id, f"for {case.name}, {old} -> {case.constant}")


def _ends(constant: Constant | None) -> tuple[str | None, ...]:
    return (constant.name, constant.fails_at, constant.holds_at) if constant else ()


def _cases(before: ClaimReport, after: ClaimReport) -> Iterator[Change]:
    """Yields the cases whose verdict changed. A claim that was refuted already can still fail at another size."""
    earlier = {case.name: case.verdict for case in before.cases}
    for case in after.cases:
        name = case.name
        if earlier.get(name, case.verdict) != case.verdict:
            yield Change(after.id, f"still {after.qualified_verdict}, but at {name}: {earlier[name]} -> {case.verdict}")


def _circumstances(old: Report, new: Report) -> Iterator[Change]:
    """Yields what may explain a change. The seed is left out, as it is meant to differ."""
    before, after = (x.settings.model_dump(exclude={"seed"}) | x.versions for x in (old, new))
    for name in before | after:
        if before.get(name) != after.get(name):
            yield Change(name, f"{before.get(name) or 'none'} -> {after.get(name) or 'none'}")
    if old.source_digest != new.source_digest:
        yield Change("Matrix Lunch", "its source changed")
