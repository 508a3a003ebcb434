"""Decides in which folder a command goes on, and what it takes from the journal there."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from verify.errors import UsageError
from verify.files import sync_folder, write_atomically
from verify.running import journal
from verify.running.messages import Loaded
from verify.running.options import Known, Options

JOURNAL, LOCK = "journal.jsonl", ".lock"
VERSION = 2
_CLAIMS, _SOFTWARE = "claims or sources", "software"
_LOCK_SECONDS = 2  # a run that was just killed takes a moment to go


@dataclass(frozen=True)
class Header:
    """The first line of a journal. Every version has these fields."""

    journal_version: int
    command: dict[str, Any]  # all that a result depends on, and that the user gave
    seed: int
    known: dict[str, list[Known]]


def command_of(loaded: Loaded, options: Options, seed: int | None, known: Path | None) -> dict[str, Any]:
    """Returns what two runs share if one may resume the other. `seed` is None unless the user chose it."""
    return {
        "--profile": options.profile,
        "--seed": seed,
        "--samples": options.samples,
        "--budget": options.budget,
        "--timeout": options.timeout,
        "--strategy": options.strategy,
        "--set": {name: list(map(str, values)) for name, values in options.sizes.items()},
        "--known": known and str(known.resolve()),
        _CLAIMS: [list(pair) for pair in loaded.digests.items()],
        _SOFTWARE: loaded.software,
    }


def unfinished(runs: Path, command: dict[str, Any], is_finished: Callable[[Path], bool]) -> Path | None:
    """Returns the newest folder in which this command was cut short, and which no other run is using."""
    for file in sorted(runs.glob(f"*/{JOURNAL}"), reverse=True):
        with suppress(UsageError, OSError):
            if not is_finished(file.parent) and not _differences(_read_header(file), command):
                with FileLock(file.parent / LOCK, timeout=_LOCK_SECONDS):
                    return file.parent
    return None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other runs out of the folder while the block writes a report there.

    The system frees the lock however its holder ends. Its file is removed only once the report is there, since from
    then on a run that gets in is refused anyway.
    """
    lock = FileLock(folder / LOCK, timeout=_LOCK_SECONDS)
    try:
        lock.acquire()
    except Timeout:
        raise UsageError(f"another run is using {folder}: wait for it, or choose another --out") from None
    try:
        yield
    finally:
        lock.release()
    with suppress(OSError):
        (folder / LOCK).unlink()


def resume(folder: Path, command: dict[str, Any], say: Callable[[str], None]) -> Header | None:
    """Returns the header of the run that goes on in this folder, or None if the folder holds no work."""
    if not (file := folder / JOURNAL).exists():
        return None
    header = _read_header(file)
    if differences := _differences(header, command):
        with closing(journal.FileJournal(file)) as old:
            if old.is_empty and not header.known:
                return None
        raise UsageError(
            f"{folder} holds an unfinished run that differs in {', '.join(differences)}:"
            " repeat its command, or choose another --out"
        )
    say(f"Resuming the run in {folder}, with seed {header.seed}.")
    if _is_of_this_release(header, command):
        return header
    witnesses = _witnesses_by_claim(file)
    count = sum(map(len, witnesses.values()))
    say(
        f"Another release of Matrix Lunch or of its libraries began it. Its witnesses ({count}) are kept and confirmed"
        " again, and the rest of its work is redone."
    )
    known = {id: witnesses.get(id, []) + header.known.get(id, []) for id in witnesses | header.known}
    return begin(folder, command, header.seed, known)


def begin(folder: Path, command: dict[str, Any], seed: int, known: dict[str, list[Known]]) -> Header:
    header = Header(VERSION, command, seed, known)
    write_atomically(folder / JOURNAL, [journal.as_line(header)])
    with suppress(PermissionError):
        sync_folder(folder.resolve().parent)  # the folder itself may be new
    return header


def _is_of_this_release(header: Header, command: dict[str, Any]) -> bool:
    return header.journal_version == VERSION and header.command.get(_SOFTWARE) == command[_SOFTWARE]


def _differences(header: Header, command: dict[str, Any]) -> list[str]:
    """Returns the names of the parts of the command that keep it from resuming this journal."""
    if not _is_of_this_release(header, command):
        # Only witnesses are taken, so the sources may differ, as those of an installed suite will.
        excused = [_SOFTWARE]
        if _has_the_same_claims(header.command.get(_CLAIMS), command[_CLAIMS]):
            excused.append(_CLAIMS)
        header = replace(header, command=header.command | {name: command[name] for name in excused})
    return [name for name, value in command.items() if header.command.get(name) != value]


def _has_the_same_claims(old: Any, new: list[list[str]]) -> bool:
    """Returns whether the two lists are of the same files and suites, to which a release may add or remove a few."""
    try:
        old_ids, new_ids = {str(id) for id, _ in old}, {id for id, _ in new}
    except (TypeError, ValueError):
        return False
    has_same_homes = {id.rpartition(".")[0] for id in old_ids} == {id.rpartition(".")[0] for id in new_ids}
    return has_same_homes and len(old_ids & new_ids) >= 0.75 * max(len(old_ids), len(new_ids))


def _witnesses_by_claim(file: Path) -> dict[str, list[Known]]:
    found: dict[str, list[Known]] = defaultdict(list)
    with closing(journal.FileJournal(file)) as old:
        for key, value in old.items():
            id = key.rsplit(" ", 3)[0]
            for witness in _witnesses_in(value):
                if witness not in found[id]:
                    found[id].append(witness)
    return dict(found)


def _witnesses_in(value: Any) -> Iterator[Known]:
    """Yields the witnesses wherever they lie in a line, so that the line's shape does not matter."""
    if isinstance(value, dict) and "parameters" in value:
        with suppress(ValueError):
            yield journal.validated([value.get(name) for name in Known._fields], Known)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _witnesses_in(item)


def _read_header(file: Path) -> Header:
    try:
        with file.open("rb") as stream:
            fields = json.loads(stream.readline())
        if (version := fields["journal_version"]) in range(1, VERSION + 1):
            return journal.validated(fields, Header)
        fault = f"has version {version}, which this Matrix Lunch cannot read"
    except (ValueError, KeyError, TypeError, RecursionError):
        fault = "is damaged, or is no journal"
    raise UsageError(f"{file} {fault}: choose another --out")
