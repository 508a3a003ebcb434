"""`verify check`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option


def check(
    directory: Annotated[Path, Argument(metavar="DIR", help="A report's folder.")],
    trust: Annotated[
        list[Path] | None, Option(metavar="KEY.pub", help="Trust this signer, not yourself. Repeatable.")
    ] = None,
) -> None:
    """Check that a report is unchanged, and signed by you or by a key that you trust."""
    from verify.reporting import folder, keys

    report, signer = folder.read(directory, keys.trusted_keys(trust))
    outcomes = Counter[str]([*(x.verdict for x in report.claims), *(x.agreement for x in report.figures)])
    verdicts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
    whose = "the trusted" if trust else "your own"
    typer.echo(f"Accepted: unchanged, and signed by {whose} key {signer[:16]}. It has {verdicts}.")
