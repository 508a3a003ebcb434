"""Keeps a command going when its standard output or error is closed, full, or cannot encode a letter."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

_ENCODING = "PYTHONIOENCODING"
_NO_READER = (errno.EPIPE, errno.EBADF)


@contextmanager
def forgiving_streams() -> Iterator[list[OSError]]:
    """Makes printing never fail. Yields a list that gets each error but those that only mean that nobody reads."""
    for descriptor in (0, 1, 2):
        try:
            os.fstat(descriptor)
        except OSError:  # or the next file to be opened would take its number, and get what is printed
            _point_at_null(descriptor)
    failures: list[OSError] = []
    with (
        redirect_stdout(_forgiving(sys.stdout, failures)),
        redirect_stderr(_forgiving(sys.stderr, failures)),
        _children_escape_letters(),
    ):
        yield failures


@contextmanager
def _children_escape_letters() -> Iterator[None]:
    """Makes each new Python process print an escape for a letter that its encoding lacks."""
    before = os.environ.get(_ENCODING)
    os.environ[_ENCODING] = (before or "").partition(":")[0] + ":backslashreplace"
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(_ENCODING, None)
        else:
            os.environ[_ENCODING] = before


def _forgiving(stream: TextIO | None, failures: list[OSError]) -> TextIO:
    if stream is None or stream.closed:
        stream = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
    if not hasattr(stream, "buffer"):  # it holds text in memory, and cannot fail
        return stream
    with suppress(OSError):
        stream.flush()
    return io.TextIOWrapper(_ForgivingWriter(stream, failures), stream.encoding, "backslashreplace", write_through=True)


class _ForgivingWriter(io.RawIOBase):
    """Passes bytes to a stream, and drops them once it fails."""

    name = "<standard stream>"

    def __init__(self, stream: TextIO, failures: list[OSError]) -> None:
        self._stream, self._failures = stream, failures

    def write(self, data: Any) -> int:
        try:
            self._stream.buffer.write(data)
            self._stream.buffer.flush()
        except OSError as error:
            if error.errno not in _NO_READER:
                self._failures.append(error)
            with suppress(OSError):  # Python flushes the stream again at exit, and new processes inherit it
                _point_at_null(self.fileno())
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()

    def close(self) -> None:
        """Leaves the stream open, since it belongs to the process."""


def _point_at_null(descriptor: int) -> None:
    null = os.open(os.devnull, os.O_RDWR)
    if null != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    os.set_inheritable(descriptor, True)
