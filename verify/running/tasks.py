"""A unit of work. Its result depends on nothing but its fields, so it may run anywhere, and more than once."""

import pickle
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from verify.arithmetic.precision import ONE_THREAD_AT_A_TIME
from verify.errors import ClaimError, explain
from verify.running.garbage import garbage_collection_paused
from verify.search.searcher import Searcher


class Task(NamedTuple):
    key: int
    problem: bytes  # pickled once, by this run, and unpickled once by each worker
    method: Callable[..., Any]  # takes a Searcher first
    arguments: tuple[Any, ...]
    is_local: bool = False  # its result is signed as it is, so it never goes to a cluster


class Done(NamedTuple):
    """Takes the place of a task whose result is known already."""

    key: int
    result: Any = None


def perform(task: Task) -> Any:
    """Runs a task. Threads take turns, since they share the searchers, their registers and the working precision."""
    try:
        with ONE_THREAD_AT_A_TIME, garbage_collection_paused():
            return task.method(_searcher(task.problem), *task.arguments)
    except Exception as error:  # as text, it reads the same from everywhere, and it can always be sent
        raise ClaimError(explain(error)) from None


@lru_cache(maxsize=4)
def _searcher(problem: bytes) -> Searcher:
    return Searcher(pickle.loads(problem))
