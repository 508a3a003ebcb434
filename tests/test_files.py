import errno
import os
import stat

import pytest

from verify.files import sync_folder, write_atomically


def test_a_file_is_replaced_whole(tmp_path):
    file = tmp_path / "data"
    write_atomically(file, [b"old"])
    write_atomically(file, (b"new ", b"text"))
    assert file.read_bytes() == b"new text"
    assert list(tmp_path.iterdir()) == [file]


def test_a_failure_keeps_the_old_content_and_names_the_file(tmp_path):
    def chunks():
        yield b"half"
        raise OSError(errno.ENOSPC, "No space left on device")

    file = tmp_path / "data"
    file.write_bytes(b"old")
    with pytest.raises(OSError, match="No space") as caught:
        write_atomically(file, chunks())
    assert caught.value.filename == str(file)
    assert file.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [file]


def test_the_content_is_synced_before_the_name(tmp_path, monkeypatch):
    file, synced = tmp_path / "data", []
    monkeypatch.setattr(os, "fsync", lambda fd: synced.append((stat.S_ISDIR(os.fstat(fd).st_mode), file.exists())))
    write_atomically(file, [b"text"])
    assert synced == [(False, False), (True, True)]


def test_a_file_system_that_cannot_sync_folders_is_no_error(tmp_path, monkeypatch):
    def fail_with(number):
        def fsync(descriptor):
            raise OSError(number, os.strerror(number))

        monkeypatch.setattr(os, "fsync", fsync)

    fail_with(errno.EINVAL)
    sync_folder(tmp_path)
    fail_with(errno.EIO)
    with pytest.raises(OSError, match=tmp_path.name):
        sync_folder(tmp_path)
