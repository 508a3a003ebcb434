"""Finds the reports of many runs, anywhere under one folder."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from verify.errors import RefusalError, UsageError
from verify.evidence import folder
from verify.evidence.keys import PublicKey
from verify.evidence.model import Report

_SIGNS_OF_A_RUN = {folder.ENVELOPE, folder.DATA, folder.DRAFT, "journal.jsonl"}


def trusted_reports(
    directory: Path, trusted: Sequence[PublicKey], refused: Callable[[Path, RefusalError], None]
) -> Iterator[tuple[Path, Report]]:
    """Yields each report that `verify check` accepts, with its folder. It calls `refused` for every other run."""
    if not directory.is_dir():
        raise UsageError(f"{directory} is not a folder")
    for run in sorted({file.parent for file in directory.rglob("*") if file.name in _SIGNS_OF_A_RUN}):
        try:
            yield run, folder.read(run, trusted)[0]
        except RefusalError as error:
            refused(run, error)
