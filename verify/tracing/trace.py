"""What is collected while a claim's function runs, and the limits on how much it may compute."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import FrameType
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
    shown: dict[str, Any] = field(default_factory=dict)  # values that a witness shows besides the inputs
    remarks: list[str] = field(default_factory=list)  # sentences that stand beside a witness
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


def remark_on_call(sentence: str, caller: FrameType | None) -> None:
    """Notes the sentence for a witness, unless the call comes from one of verify's own functions or domains."""
    while caller and caller.f_globals.get("__name__", "").startswith(("verify.tracing", "verify.as_written")):
        caller = caller.f_back
    is_users = caller and not caller.f_globals.get("__name__", "").startswith("verify.")
    if is_users and (trace := current_trace()) and sentence not in trace.remarks:
        trace.remarks.append(sentence)
