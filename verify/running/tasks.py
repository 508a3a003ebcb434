"""A unit of work. Its result depends on nothing but its fields, so it may run anywhere, and more than once."""

import gc
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from verify.errors import ClaimError, explain
from verify.search.searcher import Searcher


class Task(NamedTuple):
    key: int
    problem: bytes  # pickled once, by this run, and unpickled once by each worker
    method: Callable[..., Any]  # takes a Searcher first
    arguments: tuple[Any, ...]


class Done(NamedTuple):
    """Stands in line for a task whose result is known already."""

    key: int
    result: Any = None


def perform(task: Task) -> Any:
    try:
        with uncollected():
            return task.method(_searcher(task.problem), *task.arguments)
    except Exception as error:  # as text, it reads the same from everywhere, and it can always be sent
        raise ClaimError(explain(error)) from None


@contextmanager
def uncollected() -> Iterator[None]:
    """Pauses the cycle collector. Graphs and programs have no cycles, and it would scan them again and again."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


@lru_cache(maxsize=4)
def _searcher(problem: bytes) -> Searcher:
    return Searcher(pickle.loads(problem))
