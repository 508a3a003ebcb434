"""Runs tasks, here or on a pool, and gives their results in order. So neither pace nor a lost worker changes them."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple, Protocol

import numpy as np
from numba.core import event

from verify.arithmetic.floats.variates import fill_normal
from verify.backends.tape import Tape
from verify.errors import LostError, StoppedError
from verify.programs.program import Program
from verify.running.clock import Clock
from verify.running.messages import Activity
from verify.running.tasks import Done, Task, perform
from verify.search import quasi_newton

_AHEAD = 3  # tasks under way for each worker, so that a slow one at the head of the line idles nobody
_SECONDS_PER_BYTE = 3e-7  # that it takes to make a pickled problem ready to run


class BrokenError(Exception):
    """A pool lost all its tasks, perhaps through no fault of theirs, and has to be started again."""


class Pool(Protocol):
    """Processes that run tasks."""

    is_remote: bool

    def start(self) -> None: ...
    def size(self) -> int: ...
    def submit(self, task: Task) -> Any:
        """Returns a future."""

    def result(self, future: Any) -> Any: ...
    def cancel(self, futures: list[Any]) -> None: ...
    def close(self) -> None: ...


class _Sent(NamedTuple):
    task: Task | Done
    future: Any = None  # if it went to the pool
    is_retry: bool = False


class Workers:
    """Does the first `patience` seconds of work here, since starting processes takes longer than many searches."""

    def __init__(
        self, pool: Pool, patience: float, clock: Clock, timeout: float, tell: Callable[[Activity], None]
    ) -> None:
        self._pool, self._patience, self._clock, self._timeout, self._tell = pool, patience, clock, timeout, tell
        self._is_started = False

    @property
    def is_remote(self) -> bool:
        """Whether results come from other machines, unless a task is marked as local."""
        return self._pool.is_remote

    def run_here(self, task: Task) -> Any:
        """Runs a task in this process, which its supervisor stops at the timeout."""
        self._tell(Activity(limit=self._timeout, started=self._clock.now()))
        try:
            return perform(task)
        finally:
            self._tell(Activity())

    def run(self, tasks: Iterable[Task | Done]) -> Iterator[tuple[int, Any]]:
        """Takes tasks as they are needed, in this thread. To drop the rest, close the iterator."""
        line, pending, failure = deque[_Sent](), iter(tasks), None
        try:
            while True:
                try:
                    task = next(pending)
                except StopIteration:
                    break
                except StoppedError:
                    raise
                except Exception as error:  # it counts in its turn, as it would with one worker
                    failure = error
                    break
                line.append(self._send(task))
                while line and (line[0].future is None or len(line) >= _AHEAD * self._pool.size()):
                    yield from self._collect(line)
            while line:
                yield from self._collect(line)
            if failure:
                raise failure
        finally:
            if futures := [sent.future for sent in line if sent.future is not None]:
                self._pool.cancel(futures)

    def _send(self, task: Task | Done, is_retry: bool = False) -> _Sent:
        if isinstance(task, Done) or (task.is_local and self.is_remote):
            return _Sent(task)
        if self._patience > len(task.problem) * _SECONDS_PER_BYTE:
            return _Sent(task)
        if not self._is_started:
            with self._clock.paused():
                self._pool.start()
            self._is_started = True
        return _Sent(task, self._pool.submit(task), is_retry)

    def _collect(self, line: deque[_Sent]) -> Iterator[tuple[int, Any]]:
        """Yields the first task's result, or deals with the loss of the pool.

        After a first loss the whole line is sent again. After a second, its tasks go one by one, to find the culprit.
        """
        try:
            result = self._result(line[0])
        except BrokenError:
            self._is_started = False
            lost, is_second = [sent.task for sent in line], line[0].is_retry
            line.clear()
            if is_second:
                yield from map(self._alone, lost)
            else:
                line.extend(self._send(task, is_retry=True) for task in lost)
        else:
            yield line.popleft().task.key, result

    def _alone(self, task: Task | Done) -> tuple[int, Any]:
        try:
            return task.key, self._result(self._send(task))
        except BrokenError as error:
            self._is_started = False
            raise LostError(f"a part of its search {error}, at each of three tries") from None

    def _result(self, sent: _Sent) -> Any:
        if isinstance(sent.task, Done):
            return sent.task.result
        if sent.future is not None:
            return self._pool.result(sent.future)
        started = time.perf_counter()
        result = self.run_here(sent.task)
        self._patience -= time.perf_counter() - started
        return result


@cache
def load_kernels() -> None:
    """Loads the kernels from Numba's cache or, once for each install, compiles them."""
    with event.install_listener("numba:compile", _CompilingNotice()):
        for wide in (False, True):
            Tape(Program((), ()), wide=wide)(np.empty((0, 1)))
        fill_normal(np.random.default_rng(0), np.empty(1))
        quasi_newton.load_kernel()


class _CompilingNotice(event.Listener):  # type: ignore[misc]
    is_given = False

    def on_start(self, _: object) -> None:
        if not self.is_given:
            self.is_given = True
            print("Compiling the float kernels. This happens once, and takes about a minute.", file=sys.stderr)

    def on_end(self, _: object) -> None:
        pass
