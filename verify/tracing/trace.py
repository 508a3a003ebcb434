"""What is collected while a claim's function runs, and the limits on how much it may compute."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from verify.errors import ClaimError

MOST_OPERATIONS = 3_000_000  # on single numbers
LIGHT = 0.1  # of an operation: moving an entry, or one term of a matrix product
MOST_ENTRIES_OF_ARRAY = 1_000_000
LARGEST_DECOMPOSED = 256


@dataclass
class Trace:
    hypotheses: list[Any] = field(default_factory=list)  # conditions
    requirements: list[Any] = field(default_factory=list)  # terms, which balls have to check
    operations: float = 0


_current: ContextVar[Trace | None] = ContextVar("trace", default=None)
current_trace = _current.get


@contextmanager
def tracing() -> Iterator[Trace]:
    token = _current.set(trace := Trace())
    try:
        yield trace
    finally:
        _current.reset(token)


def count_operations(count: float) -> None:
    """Refuses work past the limit, before any of it is done."""
    if trace := current_trace():
        count = trace.operations = trace.operations + count
    if count > MOST_OPERATIONS:
        raise ClaimError(f"this takes more than {MOST_OPERATIONS:,} operations for one input, which is the limit")
