"""What a run has done so far, as lines of JSON. docs/running.md describes the format.

The first line is a header. Each other line gives a key its new value, and is of use without the rest. So a line that
a crash tore is only work to do again.
"""

import json
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from verify.errors import StoppedError
from verify.running.clock import Clock

T = TypeVar("T")
_SLACK = 2**20  # bytes of outdated lines that are not worth a rewrite
_SYNC = 5  # seconds of work that a power cut may cost


class Journal:
    """This one keeps nothing."""

    def get(self, key: str, kind: type[T]) -> T | None:
        return None

    def put(self, key: str, value: object, clock: Clock) -> None:
        pass


class FileJournal(Journal):
    """Only the places of the lines are in memory. Its folder has to be locked."""

    def __init__(self, file: Path) -> None:
        self._file, self._places = file, dict[str, tuple[int, int]]()
        self.clock = (0.0, 0.0)  # at the last line
        with file.open("rb") as stream:
            self._header = stream.readline()
            self._size = len(self._header)
            for line in stream:
                if not line.endswith(b"\n"):
                    break
                with suppress(ValueError, KeyError, TypeError, RecursionError):
                    entry = json.loads(line)
                    self.clock = float(entry["spent"]), float(entry["searched"])
                    self._places[entry["key"]] = self._size, len(line)
                self._size += len(line)
        self._live, self._synced = sum(length for _, length in self._places.values()), time.monotonic()
        self._stream = file.open("r+b", buffering=0)

    @property
    def is_empty(self) -> bool:
        return not self._places

    def get(self, key: str, kind: type[T]) -> T | None:
        if key in self._places:
            with suppress(ValueError, KeyError):
                return validated(json.loads(self._line(key))["value"], kind)
        return None

    def put(self, key: str, value: object, clock: Clock) -> None:
        line = as_line({"key": key, "spent": clock.spent(), "searched": clock.searched(), "value": value})
        try:
            written = 0
            while written < len(line):  # over a torn line, if there is one
                written += os.pwrite(self._stream.fileno(), line[written:], self._size + written)
            self._live += len(line) - self._places.get(key, (0, 0))[1]
            self._places.pop(key, None)  # so that they stay in the order of time
            self._places[key], self._size = (self._size, len(line)), self._size + len(line)
            if self._size - len(self._header) > 2 * self._live + _SLACK:
                self._compact()
            elif time.monotonic() > self._synced + _SYNC:
                os.fsync(self._stream.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            raise StoppedError(f"{self._file}: {error.strerror}") from None

    def close(self) -> None:
        self._stream.close()

    def _line(self, key: str) -> bytes:
        start, length = self._places[key]
        return os.pread(self._stream.fileno(), length, start)

    def _compact(self) -> None:
        replace(self._file, self._header, map(self._line, self._places))
        self.close()
        self._stream, self._size = self._file.open("r+b", buffering=0), len(self._header)
        for key, (_, length) in self._places.items():
            self._places[key], self._size = (self._size, length), self._size + length


def replace(file: Path, header: bytes, lines: Iterable[bytes] = ()) -> None:
    """All of it, or nothing."""
    draft = file.with_name(f".{file.name}")
    try:
        with draft.open("wb") as stream:
            stream.write(header)
            stream.writelines(lines)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except OSError as error:  # a full disk names no file
        raise OSError(error.errno, error.strerror, str(file)) from None
    finally:
        draft.unlink(missing_ok=True)


def as_line(value: object) -> bytes:
    """Dataclasses become objects, and NumPy's numbers plain ones."""
    plain = json.dumps(value, separators=(",", ":"), default=lambda x: x.item() if hasattr(x, "item") else vars(x))
    return plain.encode() + b"\n"


def validated(plain: Any, kind: type[T]) -> T:
    """Undoes `as_line`, building nothing but that type."""
    return cast(T, _adapter(cast(Any, kind)).validate_python(plain))


@cache
def _adapter(kind: Any) -> Any:
    from pydantic import TypeAdapter

    return TypeAdapter(kind)
