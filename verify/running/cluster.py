"""A pool of workers on a Dask cluster. Tasks go as bytes, so the scheduler needs nothing of Matrix Lunch."""

import ctypes
import faulthandler
import logging
import pickle
import platform
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from typing import Any
from uuid import uuid4

from verify.arithmetic.precision import ONE_THREAD_AT_A_TIME
from verify.errors import ClaimError, LostError, StoppedError, UsageError, explain
from verify.running.clock import TICK
from verify.running.sources import installation
from verify.running.tasks import Task, perform
from verify.running.workers import load_kernels

_CONNECTING = 5  # seconds to wait for the scheduler, and again for a first worker
_LONGEST_WAIT = 120  # seconds to wait, at most, for the scheduler to answer or a worker to come back
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # glibc's numbers for these settings
_DASK_LOGGERS = "distributed", "distributed.client", "tornado.application"  # Dask gives each a level of its own
_PYTHON = sys.implementation.name, *sys.version_info[:2]
# What a worker runs. It is sent as text, so that it works on any Python, and with any Matrix Lunch or none. A function
# would be sent as bytecode, which crashes another Python.
_ON_A_WORKER = """
def respond():
    import os, socket, sys

    if (own := (sys.implementation.name, *sys.version_info[:2])) != python:
        fault = "has another Python, {} {}.{}, and not {} {}.{}".format(*own, *python)
    else:
        try:
            from verify.running.cluster import serve
            from verify.running.sources import installation
        except ImportError:
            fault = "has no Matrix Lunch, or another version of it"
        else:
            others = [name for name in software if installation().get(name) != software[name]]
            if not others:
                return serve(task, timeout)
            fault = "has another version of " + " and ".join(others)
    return f"the worker with process id {os.getpid()} on {socket.gethostname()} is refused: it {fault}"
"""


class Cluster:
    """Dask itself moves a dead worker's tasks to the others, and gives up on a task that keeps killing them."""

    is_remote = True

    def __init__(self, address: str, timeout: float) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError("a scheduler needs Dask: pip install 'dask[distributed]'") from None
        self._address, self._timeout = address, timeout
        self._patience = min(_LONGEST_WAIT, timeout)
        self._size, self._counted, self._last_had_workers = 0, 0.0, time.monotonic()
        for logger in _DASK_LOGGERS:  # what goes wrong is said once, here
            logging.getLogger(logger).setLevel(logging.CRITICAL)
        with self._failing_as("cannot be reached"), warnings.catch_warnings():
            warnings.simplefilter("ignore", distributed.versions.VersionMismatchWarning)  # versions are checked below
            self._client: Any = distributed.Client(address, timeout=_CONNECTING, set_as_default=False)
        try:
            with self._failing_as("has no workers"):
                self._client.wait_for_workers(1, timeout=_CONNECTING)
            with self._failing_as("cannot run Matrix Lunch on its workers"):
                for answer in self._client.run(self._remote_call(None)).values():
                    _accepted(answer)
        except BaseException:
            self.close()
            raise

    def start(self) -> None:
        """Does nothing, since a cluster that cannot be used is refused before the search."""

    def size(self) -> int:
        """Returns the number of workers. They come and go, so they are counted anew each second."""
        if (now := time.monotonic()) > self._counted + 1:
            with self._failing_as("was lost"):
                size = len(self._client.nthreads(callback_timeout=self._patience))
            if size or self._size:
                self._last_had_workers = now
            elif now > self._last_had_workers + self._patience:
                raise StoppedError(f"the scheduler at {self._address} has no workers left")
            self._size, self._counted = size, now
        return max(1, self._size)

    def submit(self, task: Task) -> Any:
        with self._failing_as("was lost"):
            return self._client.submit(self._remote_call(pickle.dumps(task)), key=f"matrix-lunch-{uuid4().hex}")

    def result(self, future: Any) -> Any:
        from distributed import KilledWorker

        while True:
            with self._failing_as("was lost"), suppress(TimeoutError):
                try:
                    answer = future.result(4 * TICK)
                    break
                except KilledWorker:
                    fault = f"ended its worker, or took more than the timeout of {self._timeout:g} s, at each try"
                    raise LostError(f"a part of its search {fault}") from None
            self.size()
        if isinstance(result := pickle.loads(_accepted(answer)), ClaimError):
            raise result
        return result

    def cancel(self, futures: list[Any]) -> None:
        for future in futures:
            future.release()

    def close(self) -> None:
        with suppress(Exception):  # the scheduler may be gone
            self._client.close(timeout=_CONNECTING)

    def _remote_call(self, task: bytes | None) -> Callable[[], bytes | str]:
        """Returns a call that gives the task's pickled result, or the reason why the worker is refused."""
        given = {"python": _PYTHON, "software": installation(), "task": task, "timeout": self._timeout}
        return partial(eval, "exec(program, globals()) or respond()", {"program": _ON_A_WORKER, **given})

    @contextmanager
    def _failing_as(self, fault: str) -> Iterator[None]:
        from concurrent.futures import CancelledError

        try:
            yield
        except (LostError, StoppedError):
            raise
        except (Exception, CancelledError) as error:
            cause = "" if isinstance(error, OSError | CancelledError) else f" ({explain(error)[:200]})"
            raise StoppedError(f"the scheduler at {self._address} {fault}{cause}") from None


def serve(task: bytes | None, timeout: float) -> bytes:
    """Runs a task on a worker. Only the end of its process stops one that hangs; Dask's nanny then starts another."""
    _get_ready()
    if task is None:
        return b""
    with ONE_THREAD_AT_A_TIME:  # so that waiting for another thread does not count as hanging
        faulthandler.dump_traceback_later(timeout, exit=True, file=sys.__stderr__ or sys.stderr)
        try:
            return pickle.dumps(perform(pickle.loads(task)))
        except ClaimError as error:
            return pickle.dumps(error)
        finally:
            faulthandler.cancel_dump_traceback_later()


@cache
def _get_ready() -> None:
    """Loads the kernels, and undoes a setting of Dask's nanny by which freeing memory halves a worker's speed."""
    if platform.libc_ver()[0] == "glibc":
        for setting, size in ((_TRIM_THRESHOLD, 2**26), (_MMAP_THRESHOLD, 2**25)):  # the most that glibc would choose
            ctypes.CDLL(None).mallopt(setting, size)
    load_kernels()


def _accepted(answer: bytes | str) -> bytes:
    if isinstance(answer, str):
        raise StoppedError(answer)
    return answer
