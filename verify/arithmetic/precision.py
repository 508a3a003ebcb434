"""The working precision. python-flint keeps one for the whole process, so threads have to take turns."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

ONE_THREAD_AT_A_TIME = threading.RLock()


@contextmanager
def working_precision(bits: int, series_length: int = 10) -> Iterator[None]:
    """Sets the bits of a ball, and the number of terms past which python-flint cuts a series off without a word."""
    from flint import ctx

    with ONE_THREAD_AT_A_TIME:
        before = ctx.prec, ctx.cap
        ctx.prec, ctx.cap = bits, series_length
        try:
            yield
        finally:
            ctx.prec, ctx.cap = before
