"""Runs tasks in order, here or on joblib's workers. A task's result does not depend on where it ran."""

import gc
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numba.core import event

from verify.arithmetic.floats.tape import Tape
from verify.arithmetic.floats.variates import fill_normal
from verify.expressions.graph import ONE
from verify.expressions.program import Program
from verify.search.searcher import Searcher


class Task(NamedTuple):
    key: int
    problem: bytes  # pickled once, by this run, and unpickled once by each worker
    method: Callable[..., Any]  # takes a Searcher first
    arguments: tuple[Any, ...]


class Workers:
    """Starting processes takes longer than many searches, so the first `patience` seconds of work are done here."""

    def __init__(self, jobs: int | None, patience: float) -> None:
        self._jobs, self._patience = jobs, patience
        self._pool_size = 0
        self._start_up = 0.0

    def clock(self) -> float:
        """Seconds, not counting those spent on getting ready."""
        return time.time() - self._start_up

    @contextmanager
    def getting_ready(self) -> Iterator[None]:
        """The cycle collector is paused too: graphs have no cycles, and it would scan them again and again."""
        started, was_collecting = time.time(), gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_collecting:
                gc.enable()
            self._start_up += time.time() - started

    def run(self, tasks: Iterable[Task]) -> Iterator[tuple[int, Any]]:
        pending = iter(tasks)
        while self._jobs == 1 or self._patience > 0:
            started = time.perf_counter()
            if (task := next(pending, None)) is None:
                return
            yield _perform(task)
            self._patience -= time.perf_counter() - started
        from joblib import Parallel, cpu_count, delayed

        if (task := next(pending, None)) is None:
            return
        if not self._pool_size:
            with self.getting_ready():
                self._start(self._jobs or cpu_count())
        parallel = Parallel(self._pool_size, return_as="generator", batch_size=1, max_nbytes=None)
        yield from parallel(map(delayed(_perform), chain([task], pending)))

    def _start(self, size: int) -> None:
        from joblib import Parallel, delayed

        started, ready = time.time(), set[int]()
        while len(ready) < size and time.time() - started < 10:
            ready |= set(Parallel(size, batch_size=1, max_nbytes=None)(delayed(_report_ready)() for _ in range(size)))
        self._pool_size = size


@cache
def load_kernels() -> None:
    """From Numba's cache; or, once for each install, by compiling them."""
    with event.install_listener("numba:compile", _Notice()):
        for wide in (False, True):
            Tape(Program.of([ONE], rigorous=False), wide=wide).constants()
        fill_normal(np.random.default_rng(0), np.empty(1))


class _Notice(event.Listener):  # type: ignore[misc]
    is_given = False

    def on_start(self, _: object) -> None:
        if not self.is_given:
            self.is_given = True
            print("Compiling the float kernels. This happens once, and takes about 15 seconds.", file=sys.stderr)

    def on_end(self, _: object) -> None:
        pass


def _report_ready() -> int:
    load_kernels()
    time.sleep(0.02)  # so that the next task goes to another worker
    return os.getpid()


@lru_cache(maxsize=4)
def _searcher(problem: bytes) -> Searcher:
    return Searcher(pickle.loads(problem))


def _perform(task: Task) -> tuple[int, Any]:
    return task.key, task.method(_searcher(task.problem), *task.arguments)
