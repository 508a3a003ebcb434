"""`report.md`. Whatever a user wrote stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from verify.reporting.model import ClaimReport, Report
from verify.results import Case, Reproduction
from verify.witness import Witness, describe, printable

_LEGEND = (
    "**refuted**: an exact input in the domain, at which ball arithmetic shows a strict violation. "
    "**survived**: no such input was found, which is not a proof. "
    "**inconclusive**: nothing can honestly be said. **error**: the claim could not be evaluated."
)
_COLUMNS = (
    "An alarm is a float result on the wrong side; rounding raises them wherever a claim is tight. "
    "The alarms that stand out from rounding noise, and the closest calls, go to ball arithmetic: "
    '"rejected" counts those that were no witness. A negative gap means that the claim holds. '
    '"Floats against mpmath" is the largest disagreement on ordinary inputs, then with the closest calls.'
)


def render(report: Report) -> str:
    settings, machine = report.settings, report.machine
    chosen = [f"{name} {x}" for name, x in settings.model_dump(exclude={"sizes"}).items() if x is not None]
    chosen += [f"{name}={','.join(values)}" for name, values in settings.sizes.items()]
    facts = {
        "Created": f"{report.created:%Y-%m-%d %H:%M} UTC",
        "Settings": ", ".join(chosen)
        .replace("_bits", " in bits")
        .replace("_seconds", " in seconds")
        .replace("precision_", "precision "),
        "Versions": ", ".join(f"{name} {version}" for name, version in report.versions.items()),
        "Source digest": report.source_digest,
        "Machine": f"{machine.system}, {machine.processor}, {machine.cores} cores",
    }
    blocks = [
        "# Matrix Lunch report",
        *(_claims(report.claims) if report.claims else []),
        *(_figures(report.figures) if report.figures else []),
        "## This run",
        "\n".join(f"- {name}: {_escaped(fact)}" for name, fact in facts.items()),
    ]
    return "\n\n".join(blocks) + "\n"


def _claims(claims: Sequence[ClaimReport]) -> Iterator[str]:
    rows = [(x.id, x.verdict, x.expected, f"{x.evaluations:,}", x.violation or "") for x in claims]
    yield _table(("Claim", "Verdict", "Expected", "Evaluations", "Violation, at least"), rows)
    yield from (_LEGEND, _COLUMNS)
    for claim in claims:
        yield from _claim(claim)


def _figures(figures: Sequence[Reproduction]) -> Iterator[str]:
    yield "## Published and computed"
    rows = [(x.description, x.source, x.published, x.computed, x.agreement, x.reading) for x in figures]
    yield _table(("What", "Source", "Published", "Computed", "Agreement", "Reading"), rows)


def _claim(claim: ClaimReport) -> Iterator[str]:
    yield f"## {_escaped(claim.id)}: {claim.verdict}"
    if claim.statement:
        yield f"Statement: {_escaped(claim.statement)}"
    if claim.source:
        yield f"Source: {_escaped(claim.source)}"
    yield f"Outcome: {_escaped(claim.reason)}"
    yield from _witness("Simplest witness", claim.simplest)
    if claim.worst != claim.simplest:
        yield from _witness("Worst witness", claim.worst)
    if claim.cases:
        scopes = {
            case.part: ", ".join(f"{name} in {domain}" for name, domain in case.domains.items()) for case in claim.cases
        }
        yield "Inputs: " + _escaped(
            "; ".join(f"{part}: " * bool(part) + (scope or "none") for part, scope in scopes.items())
        )
        headings = (
            "Case",
            "Verdict",
            "Effort",
            "Undefined",
            "Excluded",
            "Alarms",
            "Rejected",
            "Left side",
            "Right side",
            "Gap",
            "Floats against mpmath",
        )
        yield _table(headings, map(_row, claim.cases))


def _witness(title: str, witness: Witness | None) -> Iterator[str]:
    if witness:
        yield f"{title}:"
        yield "\n".join(f"    {line}" for line in str(witness).splitlines())


def _row(case: Case) -> tuple[str, ...]:
    effort = ", ".join(f"{count:,} {strategy}" for strategy, count in case.effort.items())
    if not case.exhaustive:
        effort = effort.replace("exhaustive", "enumerated, of more")
    sides = ("", "", "")
    if case.witness:
        sides = (case.witness.lhs, case.witness.rhs, case.witness.violation)
    elif case.closest:
        sides = (case.closest.lhs, case.closest.rhs, case.closest.gap)
    check = case.cross_check
    return (
        describe(case.part, case.sizes),
        ": ".join(filter(None, (case.verdict, case.reason))),
        effort,
        *(f"{count:,}" for count in (case.undefined, case.excluded, case.alarms, case.rejected)),
        *sides,
        f"{check.on_ordinary_inputs:.0e}, {check.largest_disagreement:.0e}" if check else "",
    )


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *([_escaped(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _escaped(text: str) -> str:
    """For use inside a line. An underscore within a word, and a colon that starts no link, are left readable."""
    return re.sub(r"[\\`*\[\]<>|&~$@#]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", r"\\\g<0>", printable(text))
