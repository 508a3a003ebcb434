"""Defines `verify history`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument

from verify.cli.common import UNEXPECTED, Trust
from verify.errors import RefusalError, UnfinishedError, UsageError
from verify.witness import counted, printable

if TYPE_CHECKING:
    from verify.evidence.history import Evidence


def history(
    directory: Annotated[Path, Argument(metavar="DIR", help="A folder with reports anywhere under it.")],
    trust: Trust = None,
) -> None:
    """Add up the evidence of many reports. Fails if one is refused."""
    from verify.evidence.archive import trusted_reports
    from verify.evidence.history import gather
    from verify.evidence.keys import trusted_keys

    refusals = []

    def left_out(run: Path, reason: RefusalError | str) -> None:
        typer.echo(printable(f"verify: left out {run}: {reason}"), err=True)
        if not isinstance(reason, UnfinishedError | str):
            refusals.append(run)

    found = gather(trusted_reports(directory, trusted_keys(trust), left_out), left_out)
    if not found and not refusals:
        raise UsageError(f"there is no report on claims under {directory}")
    for evidence in found:
        _show(evidence)
    raise typer.Exit(UNEXPECTED if refusals else 0)


def _show(evidence: "Evidence") -> None:
    from verify.rendering.wording import tally

    facts = {
        "Runs": f"{tally(evidence.verdicts)}; distinct seeds: {evidence.seeds}",
        "Cases": f"{evidence.cases}",
        "Evaluations": f"{evidence.evaluations:,}",
    }
    if evidence.enumerated:
        facts["Cases"] += f", {evidence.enumerated} of them enumerated"
    if evidence.repeated:
        facts["Evaluations"] += f", without {evidence.repeated:,} repeats"
    if evidence.worst:
        facts["Violation"] = "at least {}, in {}".format(*evidence.worst)
    if evidence.constant:
        facts["Constant"] = str(evidence.constant)
    newest, *earlier = evidence.source_digests
    alike = f", and {counted(len(earlier), 'earlier source')} that traced the same" if earlier else ""
    typer.echo(printable(f"{evidence.id}, source {newest[:12]}{alike}"))
    for name, fact in facts.items():
        typer.echo(f"  {name:11}  {printable(fact)}")
