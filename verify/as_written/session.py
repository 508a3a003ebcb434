"""The state of the tracing that is under way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Doubts:
    """What is known about the data among plain floats. Each key is a float's size."""

    radii: dict[float, float] = field(default_factory=dict)  # of those that are known less well than most
    originals: dict[float, float] = field(default_factory=dict)  # of those that were moved so as not to look exact


@dataclass
class Session:
    """One run of the user's code with exact meaning."""

    include: Callable[[Any], None]  # makes exact a function or a module that only turns up as the code runs
    claim: Any = None  # the claim's own function
    approve: Callable[[Any], None] | None = None  # sees each function before it is called, and may raise
    caches: dict[Any, dict[Any, Any]] = field(default_factory=dict)  # the exact results of cached functions
    doubts: Doubts = field(default_factory=Doubts)
    open_branches: int = 0  # how many of the enclosing conditions depend on the input
    seeded: set[Any] = field(default_factory=set)  # the global random generators that the claim has seeded


# Without a session, rewritten code does just what the original does.
current: ContextVar[Session | None] = ContextVar("session", default=None)


@contextmanager
def using(session: Session | None) -> Iterator[None]:
    token = current.set(session)
    try:
        yield
    finally:
        current.reset(token)
