"""A pool of processes on this machine, from joblib's loky."""

import atexit
import math
import os
import threading
import time
from concurrent.futures import BrokenExecutor, Future, wait
from typing import Any

from verify.errors import StoppedError
from verify.running import sources
from verify.running.clock import TICK
from verify.running.lifetime import follow
from verify.running.tasks import Task, perform
from verify.running.workers import BrokenError, load_kernels

_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_IDLE = 300  # seconds, after which a worker ends by itself
_STARTS = 3
_spare: dict[tuple[int, int], Any] = {}  # executors that no run is using, by the process that owns them and their size
atexit.register(_spare.clear)  # while loky can still tidy up


class Processes:
    """A run has its pool to itself, so that runs in other threads cannot break it or hold it up."""

    is_remote = False

    def __init__(self, jobs: int | None, timeout: float) -> None:
        self._jobs, self._timeout = jobs or 0, timeout
        self._executor: Any = None

    def start(self) -> None:
        from joblib.externals.loky import cpu_count

        self._jobs = self._jobs or cpu_count()
        self._executor = _spare.pop((os.getpid(), self._jobs), None)
        if self._executor:
            return None
        for _ in range(_STARTS):
            try:
                return self._start_workers()
            except (BrokenExecutor, TimeoutError):
                self.close()
        raise StoppedError("the worker processes die as they start: try --jobs 1")

    def keep_for_later(self) -> None:
        """Leaves the workers to the next run in this process, unless it has spare ones already."""
        if self._executor and _spare.setdefault((os.getpid(), self._jobs), self._executor) is self._executor:
            self._executor = None

    def size(self) -> int:
        return self._jobs

    def submit(self, task: Task) -> Future[Any]:
        try:
            future: Future[Any] = self._executor.submit(perform, task)
        except BrokenExecutor as error:
            future = Future()
            future.set_exception(error)
        return future

    def result(self, future: Future[Any]) -> Any:
        """Waits for a task. Time is counted in ticks, so that a run that was suspended does not seem to hang."""
        if not any(wait([future], TICK).done for _ in range(math.ceil(self._timeout / TICK))):
            fault = f"took more than the timeout of {self._timeout:g} s"
        elif isinstance(future.exception(), BrokenExecutor):
            fault = "ended its worker"
        else:
            return future.result()
        self.close()
        raise BrokenError(fault)

    def cancel(self, futures: list[Future[Any]]) -> None:
        """Does nothing, since loky fails if a pool with cancelled tasks breaks or is closed. Few are ever waiting."""

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(kill_workers=True)
            self._executor = None

    def _start_workers(self) -> None:
        from joblib.externals.loky import ProcessPoolExecutor

        arguments = os.getpid(), threading.current_thread() is threading.main_thread()
        self._executor = ProcessPoolExecutor(
            self._jobs, timeout=_IDLE, initializer=_initialise, initargs=arguments, env=_ONE_THREAD
        )
        started, digests = time.monotonic(), dict[int, str]()
        while len(digests) < self._jobs and time.monotonic() - started < 10:
            futures = [self._executor.submit(_ready) for _ in range(self._jobs)]
            digests.update(future.result(_IDLE) for future in futures)
        if set(digests.values()) != {sources.product_digest()}:
            raise StoppedError("Matrix Lunch was changed while it was running")


def _initialise(parent: int, from_main_thread: bool) -> None:
    follow(parent, from_main_thread)
    sources.freeze({})


def _ready() -> tuple[int, str]:
    load_kernels()
    time.sleep(0.02)  # so that the next task goes to another worker
    return os.getpid(), sources.product_digest()
