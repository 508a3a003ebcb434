"""Writes files so that a crash leaves either the old content or the new, and never a part of it."""

import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_SYNC_UNSUPPORTED = (errno.EINVAL, errno.ENOTSUP, errno.EBADF)  # from file systems that cannot sync a folder


def write_atomically(file: Path, chunks: Iterable[bytes]) -> None:
    """Creates or replaces the file in one step. Its content and its name are on the disk when this returns.

    Only one process at a time may write a given file. An `OSError` names the file.
    """
    draft = file.with_name(f".{file.name}.tmp")
    with _errors_naming(file):
        try:
            draft.unlink(missing_ok=True)  # a crash may have left one
            with draft.open("xb") as stream:
                stream.writelines(chunks)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(file)
        finally:
            with suppress(OSError):
                draft.unlink()
    sync_folder(file.parent)


def make_folder(folder: Path, mode: int = 0o777) -> None:
    """Makes the folder and any missing parents, and puts their names on the disk."""
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(mode, parents=True, exist_ok=True)
    for path in missing:
        with suppress(PermissionError):  # a shared folder may let us add to it, but not read it
            sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Puts the folder's list of names on the disk, on systems that can do so."""
    if os.name == "nt":  # Windows cannot open a folder
        return
    with _errors_naming(folder):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in _SYNC_UNSUPPORTED:
                raise
        finally:
            os.close(descriptor)


@contextmanager
def _errors_naming(path: Path) -> Iterator[None]:
    """Adds the path to an error, since a full disk names no file."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
