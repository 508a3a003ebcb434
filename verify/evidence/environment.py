"""Keeps the secrets that arrive in environment variables from every process that a command starts."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

KEY, PASSPHRASE = "VERIFY_SIGNING_KEY", "VERIFY_KEY_PASSPHRASE"
_withheld: dict[str, str] = {}


@contextmanager
def secrets_withheld() -> Iterator[None]:
    _withheld.update({name: os.environ.pop(name) for name in (KEY, PASSPHRASE) if name in os.environ})
    try:
        yield
    finally:
        os.environ.update(_withheld)
        _withheld.clear()


def secret(name: str) -> bytes | None:
    text = _withheld.get(name, os.environ.get(name))
    return None if text is None else os.fsencode(text)
