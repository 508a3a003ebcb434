"""Keeps the cycle collector out of work that makes many objects and few cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Pauses the cycle collector. Graphs and programs have no cycles, and it would scan them again and again.

    Only a block that will turn the collector on again turns it off, so threads cannot leave it off.
    """
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
