"""Runs tasks, here or on a pool, and gives their results in order. So neither pace nor a lost worker changes them."""

import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, NamedTuple, Protocol

import numpy as np
from numba.core import event

from verify.arithmetic.floats.variates import fill_normal
from verify.backends.tape import Tape
from verify.errors import LostError, StoppedError
from verify.programs.program import Program
from verify.running.clock import Clock
from verify.running.tasks import Done, Task, perform

_AHEAD = 3  # tasks under way for each worker, so that a slow one at the head of the line idles nobody


class BrokenError(Exception):
    """A pool lost all its tasks, perhaps through no fault of theirs, and has to be started again."""


class Pool(Protocol):
    def start(self) -> None: ...
    def size(self) -> int: ...
    def submit(self, task: Task) -> Any:
        """A future."""

    def result(self, future: Any) -> Any: ...
    def cancel(self, futures: list[Any]) -> None: ...
    def close(self) -> None: ...


class _Sent(NamedTuple):
    task: Task | Done
    future: Any = None  # if it went to the pool
    is_retry: bool = False


class Workers:
    """Starting processes takes longer than many searches, so the first `patience` seconds of work are done here."""

    def __init__(
        self, pool: Pool, patience: float, clock: Clock, watched: Callable[[], AbstractContextManager[None]]
    ) -> None:
        self._pool, self._patience, self._clock, self._watched = pool, patience, clock, watched
        self._is_started = False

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
        if isinstance(task, Done) or self._patience > 0:
            return _Sent(task)
        if not self._is_started:
            with self._clock.paused():
                self._pool.start()
            self._is_started = True
        return _Sent(task, self._pool.submit(task), is_retry)

    def _collect(self, line: deque[_Sent]) -> Iterator[tuple[int, Any]]:
        """After a first loss the whole line is sent again. After a second, one task at a time, to find the culprit."""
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
        with self._watched():
            result = perform(sent.task)
        self._patience -= time.perf_counter() - started
        return result


@cache
def load_kernels() -> None:
    """From Numba's cache; or, once for each install, by compiling them."""
    with event.install_listener("numba:compile", _Notice()):
        for wide in (False, True):
            Tape(Program((), ()), wide=wide)(np.empty((0, 1)))
        fill_normal(np.random.default_rng(0), np.empty(1))


class _Notice(event.Listener):  # type: ignore[misc]
    is_given = False

    def on_start(self, _: object) -> None:
        if not self.is_given:
            self.is_given = True
            print("Compiling the float kernels. This happens once, and takes about 20 seconds.", file=sys.stderr)

    def on_end(self, _: object) -> None:
        pass
