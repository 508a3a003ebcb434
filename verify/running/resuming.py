"""Which folder a command may go on in: one that no other run is using, with the journal of the very same command."""

import fcntl
import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from verify.claims import Claim
from verify.errors import UsageError
from verify.running import journal
from verify.running.options import Known, Options
from verify.running.sources import claim_digest, installation

JOURNAL, LOCK = "journal.jsonl", ".lock"
VERSION = 1
_LOCK_TRIES = 20  # a tenth of a second apart: the processes of a killed run take a moment to go


@dataclass(frozen=True)
class Header:
    journal_version: int
    command: dict[str, Any]  # all that a result depends on, and that the user gave
    seed: int
    known: dict[str, list[Known]]


def command_of(claims: Iterable[Claim], options: Options, seed: int | None, known: Path | None) -> dict[str, Any]:
    """`seed` is None unless the user chose it. Where the work is done is no part of it."""
    return {
        "--profile": options.profile,
        "--seed": seed,
        "--samples": options.samples,
        "--budget": options.budget,
        "--timeout": options.timeout,
        "--strategy": options.strategy,
        "--set": {name: list(map(str, values)) for name, values in options.sizes.items()},
        "--known": known and str(known.resolve()),
        "claims or sources": [[claim.id, claim_digest(claim)] for claim in claims],
        "software": installation(),
    }


def unfinished(runs: Path, command: dict[str, Any], is_finished: Callable[[Path], bool]) -> Path | None:
    """The newest folder in which this command was cut short."""
    for file in sorted(runs.glob(f"*/{JOURNAL}"), reverse=True):
        with suppress(UsageError, OSError):
            if not is_finished(file.parent) and _header(file).command == command:
                with locked(file.parent):
                    return file.parent
    return None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system frees the lock when its holders end, however they do."""
    file = folder / LOCK
    for _ in range(_LOCK_TRIES):
        with file.open("ab") as stream:
            try:
                fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
                is_ours = os.path.samestat(os.fstat(stream.fileno()), file.stat())  # its last holder removes it
            except (BlockingIOError, FileNotFoundError):
                is_ours = False
            if is_ours:
                try:
                    yield
                finally:
                    file.unlink(missing_ok=True)
                return
        time.sleep(0.1)
    raise UsageError(f"another run is using {folder}: wait for it, or choose another --out")


def resumed(folder: Path, command: dict[str, Any]) -> Header | None:
    """None if the folder holds no work."""
    if not (file := folder / JOURNAL).exists():
        return None
    header = _header(file)
    if changed := [name for name, value in command.items() if header.command.get(name) != value]:
        with closing(journal.FileJournal(file)) as old:
            if old.is_empty:
                return None
        raise UsageError(
            f"{folder} holds an unfinished run that differs in {', '.join(changed)}:"
            " repeat its command, or choose another --out"
        )
    return header


def begin(folder: Path, command: dict[str, Any], seed: int, known: dict[str, list[Known]]) -> Header:
    header = Header(VERSION, command, seed, known)
    journal.replace(folder / JOURNAL, journal.as_line(header))
    return header


def _header(file: Path) -> Header:
    try:
        with file.open("rb") as stream:
            fields = json.loads(stream.readline())
        if (version := fields["journal_version"]) == VERSION:
            return journal.validated(fields, Header)
        fault = f"has version {version}, which this Matrix Lunch cannot read"
    except (ValueError, KeyError, TypeError, RecursionError):
        fault = "is damaged, or is no journal"
    raise UsageError(f"{file} {fault}: choose another --out")
