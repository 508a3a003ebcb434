"""A pool of processes on this machine, from joblib's loky."""

import atexit
import math
import os
import time
from concurrent.futures import BrokenExecutor, Future, wait
from typing import Any

from verify.errors import StoppedError
from verify.running.clock import TICK
from verify.running.lifetime import follow
from verify.running.tasks import Task, perform
from verify.running.workers import BrokenError, load_kernels

_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_IDLE = 300  # seconds, after which a worker ends by itself
_STARTS = 3
_executors: dict[tuple[int, int], Any] = {}  # by owner and size, so that the next `v.check` finds its workers ready
atexit.register(_executors.clear)  # while loky can still tidy up


class Processes:
    def __init__(self, jobs: int | None, timeout: float) -> None:
        self._jobs, self._timeout = jobs or 0, timeout

    def start(self) -> None:
        from joblib.externals.loky import ProcessPoolExecutor, cpu_count

        self._jobs = self._jobs or cpu_count()
        for _ in range(_STARTS):
            if self._key in _executors:
                return
            executor = _executors[self._key] = ProcessPoolExecutor(
                self._jobs, timeout=_IDLE, initializer=follow, initargs=(os.getpid(),), env=_ONE_THREAD
            )
            started, ready = time.monotonic(), set[int]()
            try:
                while len(ready) < self._jobs and time.monotonic() - started < 10:
                    ready |= {future.result(_IDLE) for future in [executor.submit(_ready) for _ in range(self._jobs)]}
                return
            except (BrokenExecutor, TimeoutError):
                self.close()
        raise StoppedError("the worker processes die as they start: try --jobs 1")

    def size(self) -> int:
        return self._jobs

    def submit(self, task: Task) -> Future[Any]:
        try:
            future: Future[Any] = _executors[self._key].submit(perform, task)
        except BrokenExecutor as error:
            future = Future()
            future.set_exception(error)
        return future

    def result(self, future: Future[Any]) -> Any:
        """Time is counted in ticks, so that a run that was suspended does not seem to hang."""
        if not any(wait([future], TICK).done for _ in range(math.ceil(self._timeout / TICK))):
            fault = f"took more than the timeout of {self._timeout:g} s"
        elif isinstance(future.exception(), BrokenExecutor):
            fault = "ended its worker"
        else:
            return future.result()
        self.close()
        raise BrokenError(fault)

    def cancel(self, futures: list[Future[Any]]) -> None:
        """Nothing: loky fails if a pool with cancelled tasks breaks or is closed, and few tasks are ever waiting."""

    def close(self) -> None:
        if executor := _executors.pop(self._key, None):
            executor.shutdown(kill_workers=True)

    @property
    def _key(self) -> tuple[int, int]:
        return os.getpid(), self._jobs


def _ready() -> int:
    load_kernels()
    time.sleep(0.02)  # so that the next task goes to another worker
    return os.getpid()
