"""The state of the tracing that is under way."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats

_MANY = 500
_MARKS = 2**22


class Table(dict[float, Any]):
    """A dict by floats that only grows, in which a whole array is looked up quickly."""

    def __init__(self) -> None:
        self._marks, self._marked = np.zeros(0, bool), 0  # a mark for the last bits of each key

    def has(self, sizes: Floats) -> Any:
        """Finds the entries that are keys."""
        found = np.full(sizes.shape, bool(self))
        if self and sizes.size > _MANY and sizes.dtype == np.float64:
            if not self._marked:
                self._marks = np.zeros(_MARKS, bool)
            new = np.fromiter(itertools.islice(reversed(self), len(self) - self._marked), float)
            self._marks[_mark_of(new)], self._marked = True, len(self)
            found = self._marks[_mark_of(sizes)]
        if found.any():
            found[found] = np.fromiter(map(self.__contains__, np.asarray(sizes)[found].tolist()), bool)
        return found


def _mark_of(sizes: Floats) -> Any:
    bits = sizes.view(np.int64)
    return (bits ^ (bits >> 42)) & (_MARKS - 1)


@dataclass
class Doubts:
    """What is known about plain floats, which is all that an array holds. Each key is a float's size."""

    radii: Table = field(default_factory=Table)  # of those that are known less well than most
    originals: Table = field(default_factory=Table)  # of those that were moved so as not to look exact
    numbers: Table = field(default_factory=Table)  # the exact numbers for which floats are reserved
    reserved: dict[Any, float] = field(default_factory=dict)  # the other way round, from a formula or a fraction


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
