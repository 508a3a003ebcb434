"""A pool of workers on a Dask cluster. Tasks go as bytes, so the scheduler needs nothing of Matrix Lunch."""

import ctypes
import faulthandler
import logging
import pickle
import platform
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from verify.errors import ClaimError, LostError, StoppedError, UsageError, explain
from verify.running.clock import TICK
from verify.running.sources import installation
from verify.running.tasks import Task, perform
from verify.running.workers import load_kernels

_CONNECTING = 5  # seconds to wait for the scheduler, and again for a first worker
_DESERTED = 120  # seconds to wait, at most, for the scheduler to answer or a worker to come back
_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # glibc's numbers for these settings
_ONE_AT_A_TIME = threading.Lock()  # a worker's threads would share the precision of ball arithmetic


class Cluster:
    """Dask itself moves a dead worker's tasks to the others, and gives up on a task that keeps killing them."""

    def __init__(self, address: str, timeout: float) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError("a scheduler needs Dask: pip install 'matrix-lunch[cluster]'") from None
        self._address, self._timeout, self._remote = address, timeout, _by_value()
        self._patience = min(_DESERTED, timeout)
        self._size, self._counted, self._staffed = 0, 0.0, time.monotonic()
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # what goes wrong is said once, here
        with self._failing_as("cannot be reached"):
            self._client: Any = distributed.Client(address, timeout=_CONNECTING, set_as_default=False)
        try:
            with self._failing_as("has no workers"):
                self._client.wait_for_workers(1, timeout=_CONNECTING)
            with self._failing_as("cannot run Matrix Lunch on its workers"):
                for answer in self._client.run(self._remote, installation(), None, timeout).values():
                    _accepted(answer)
        except BaseException:
            self.close()
            raise

    def start(self) -> None:
        """The workers are ready, for a cluster that cannot be used is refused before the search."""

    def size(self) -> int:
        """Workers come and go, so they are counted anew each second."""
        if (now := time.monotonic()) > self._counted + 1:
            with self._failing_as("was lost"):
                size = len(self._client.nthreads(callback_timeout=self._patience))
            if size or self._size:
                self._staffed = now
            elif now > self._staffed + self._patience:
                raise StoppedError(f"the scheduler at {self._address} has no workers left")
            self._size, self._counted = size, now
        return max(1, self._size)

    def submit(self, task: Task) -> Any:
        with self._failing_as("was lost"):
            return self._client.submit(self._remote, installation(), pickle.dumps(task), self._timeout, pure=False)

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
    """On a worker. Only the end of its process stops a task that hangs; Dask's nanny then starts another."""
    _get_ready()
    if task is None:
        return b""
    with _ONE_AT_A_TIME:
        faulthandler.dump_traceback_later(timeout, exit=True, file=sys.__stderr__ or sys.stderr)
        try:
            return pickle.dumps(perform(pickle.loads(task)))
        except ClaimError as error:
            return pickle.dumps(error)
        finally:
            faulthandler.cancel_dump_traceback_later()


@cache
def _get_ready() -> None:
    """Dask's nanny has glibc give freed memory back at once. Each batch then faults it in again, at half the speed."""
    if platform.libc_ver()[0] == "glibc":
        for setting, size in ((_TRIM_THRESHOLD, 2**26), (_MMAP_THRESHOLD, 2**25)):  # the most that glibc would choose
            ctypes.CDLL(None).mallopt(setting, size)
    load_kernels()


def _by_value() -> Callable[..., bytes | str]:
    """A nested function is sent whole, so it runs on a worker with any version of Matrix Lunch, or with none."""

    def matrix_lunch(expected: dict[str, str], task: bytes | None, timeout: float) -> bytes | str:
        import os
        import socket

        try:
            from verify.running.cluster import serve
            from verify.running.sources import installation
        except ImportError:
            fault = "has no Matrix Lunch, or another version of it"
        else:
            if not (others := [name for name in expected if installation().get(name) != expected[name]]):
                return serve(task, timeout)
            fault = f"has another version of {' and '.join(others)}"
        return f"the worker with process id {os.getpid()} on {socket.gethostname()} is refused: it {fault}"

    return matrix_lunch


def _accepted(answer: bytes | str) -> bytes:
    if isinstance(answer, str):
        raise StoppedError(answer)
    return answer
