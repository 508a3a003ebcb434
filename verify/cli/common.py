"""Defines the exit statuses, and the options that several commands take."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

UNEXPECTED, WRONG_USE, UNSETTLED, INTERRUPTED = 1, 2, 3, 130

Targets = Annotated[list[str] | None, Argument(help="Suites, claim ids, .py files or folders. By default, all suites.")]
Seed = Annotated[str | None, Option(metavar="N", help="By default a fresh one, which the report records.")]
Jobs = Annotated[str | None, Option(metavar="N", help="Worker processes. By default, one for each core.")]
Key = Annotated[Path | None, Option(help="A PEM or OpenSSH private key. By default, $VERIFY_SIGNING_KEY or your own.")]
Trust = Annotated[list[Path] | None, Option(metavar="KEY.pub", help="Trust its keys, not your own. Repeatable.")]
Out = Annotated[Path | None, Option(help="The report's folder. By default, a new one in reports/runs.")]
Json = Annotated[bool, Option("--json", help="Print report.json, alone, on standard output.")]
