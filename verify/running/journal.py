"""Keeps what a run has done so far, as lines of JSON. docs/running.md describes the format.

The first line is a header. Each other line gives a key its new value, and is of use without the rest. So a line that
a crash tore is only work to do again.
"""

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar, cast

from verify.errors import StoppedError
from verify.files import write_atomically
from verify.running.clock import Clock

T = TypeVar("T")
_SLACK = 2**20  # bytes of outdated lines that are not worth a rewrite
_SYNC = 5  # seconds of work that a power cut may cost


class Journal:
    """A journal that keeps nothing, for runs that cannot be resumed."""

    spent = 0.0  # by the run's clock, at the last line that was read

    def get(self, key: str, kind: type[T]) -> T | None:
        return None

    def put(self, key: str, value: object, clock: Clock) -> None:
        pass

    def sync(self) -> None:
        pass


class FileJournal(Journal):
    """A journal in a file, whose folder has to be locked. Only the places of the lines are in memory."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._places: dict[str, tuple[int, int]] = {}  # the start and length of each key's last line
        with file.open("rb") as stream:
            self._header = stream.readline()
            self._size = len(self._header)
            for line in stream:
                if not line.endswith(b"\n"):
                    break
                with suppress(ValueError, KeyError, TypeError, RecursionError):
                    entry = json.loads(line)
                    self.spent = float(entry["spent"])
                    self._places[entry["key"]] = self._size, len(line)
                self._size += len(line)
        self._live = sum(length for _, length in self._places.values())
        self._synced = time.monotonic()
        self._stream = file.open("r+b", buffering=0)

    @property
    def is_empty(self) -> bool:
        return not self._places

    def get(self, key: str, kind: type[T]) -> T | None:
        if key in self._places:
            with suppress(ValueError, KeyError):
                return validated(json.loads(self._line(key))["value"], kind)
        return None

    def items(self) -> Iterator[tuple[str, Any]]:
        """Yields each key with its value as plain JSON."""
        for key in self._places:
            yield str(key), json.loads(self._line(key)).get("value")

    def put(self, key: str, value: object, clock: Clock) -> None:
        line = as_line({"key": key, "spent": clock.now(), "value": value})
        try:
            self._stream.seek(self._size)  # over a torn line, if there is one
            written = 0
            while written < len(line):
                written += self._stream.write(line[written:])
            _, outdated = self._places.pop(key, (0, 0))  # so that the keys stay in the order of time
            self._places[key] = self._size, len(line)
            self._live += len(line) - outdated
            self._size += len(line)
            if self._size - len(self._header) > 2 * self._live + _SLACK:
                self._compact()
        except OSError as error:
            raise StoppedError(f"{self._file}: {error.strerror}") from None
        if time.monotonic() > self._synced + _SYNC:
            self.sync()

    def sync(self) -> None:
        """Puts the lines so far on the disk, so that they outlast a power cut."""
        try:
            os.fsync(self._stream.fileno())
        except OSError as error:
            raise StoppedError(f"{self._file}: {error.strerror}") from None
        self._synced = time.monotonic()

    def close(self) -> None:
        self._stream.close()

    def _line(self, key: str) -> bytes:
        start, length = self._places[key]
        self._stream.seek(start)
        return self._stream.read(length)

    def _compact(self) -> None:
        def lines() -> Iterator[bytes]:
            yield from map(self._line, self._places)
            self.close()  # Windows cannot replace an open file

        write_atomically(self._file, chain([self._header], lines()))
        self._stream = self._file.open("r+b", buffering=0)
        self._size = len(self._header)
        for key, (_, length) in self._places.items():
            self._places[key] = self._size, length
            self._size += length


def as_line(value: object) -> bytes:
    """Returns a line of JSON, in which dataclasses are objects and NumPy's numbers are plain ones."""
    plain = json.dumps(value, separators=(",", ":"), default=lambda x: x.item() if hasattr(x, "item") else vars(x))
    return plain.encode() + b"\n"


def validated(plain: Any, kind: type[T]) -> T:
    """Undoes `as_line`, building nothing but that type."""
    return cast(T, _adapter(cast(Any, kind)).validate_python(plain))


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
