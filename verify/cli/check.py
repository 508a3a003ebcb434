"""Defines `verify check`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from verify.cli.common import Trust
from verify.errors import UsageError


def check(
    directory: Annotated[Path, Argument(metavar="DIR", help="A report's folder.")],
    files: Annotated[
        list[Path] | None,
        Argument(metavar="[FILE.py]...", help="For --replay: files or folders of claims outside the suites."),
    ] = None,
    trust: Trust = None,
    replay: Annotated[
        bool, Option("--replay", help="Also confirm each witness and certificate, and repeat some of the search.")
    ] = False,
) -> None:
    """Check that a report is unchanged, and signed by you or by a key that you trust."""
    from verify.evidence import folder, keys
    from verify.rendering.wording import tally

    if files and not replay:
        raise UsageError(f"check takes one folder; {files[0]} would be for --replay")
    report, signer = folder.read(directory, keys.trusted_keys(trust))
    if replay:
        from verify.cli.replay import replay_all

        replay_all(report, files or [])
    verdicts = tally(Counter(report.outcomes().values()))
    whose = "the trusted" if trust else "your own"
    typer.echo(f"Accepted: unchanged, and signed by {whose} key {signer[:16]}. It has {verdicts}.")
