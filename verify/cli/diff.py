"""Defines `verify diff`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from verify.cli.common import UNEXPECTED, Trust
from verify.errors import RefusalError
from verify.witness import printable


def diff(
    old: Annotated[Path, Argument(metavar="OLD", help="The earlier report's folder.")],
    new: Annotated[Path, Argument(metavar="NEW", help="The later report's folder.")],
    trust: Trust = None,
) -> None:
    """Say what changed between two reports. Fails if a verdict did."""
    from verify.evidence import folder, keys
    from verify.evidence.diff import changes

    trusted, reports = keys.trusted_keys(trust), []
    for directory in (old, new):
        try:
            reports.append(folder.read(directory, trusted)[0])
        except RefusalError as error:
            raise RefusalError(f"{directory}: {error}") from None
    before, after = reports
    found = changes(before, after)
    for change in found:
        typer.echo(printable(f"{change.subject}: {change.text}"))
    changed = sum(change.is_verdict for change in found)
    shared = before.outcomes().keys() & after.outcomes().keys()
    typer.echo(f"Verdicts changed: {changed} of the {len(shared)} in both reports.")
    raise typer.Exit(UNEXPECTED if changed else 0)
