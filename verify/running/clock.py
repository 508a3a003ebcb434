"""The one clock on which a run's budget is read."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

TICK = 0.25  # seconds between two looks at a process that is being waited for


class Clock:
    """Counts the seconds that a run has spent. A resumed run starts from what it had spent before."""

    def __init__(self, spent: float = 0) -> None:
        self._origin = time.monotonic() - spent

    def now(self) -> float:
        return time.monotonic() - self._origin

    def deadline(self, moment: float) -> float:
        """Returns a moment of this clock as a `time.time()`, which is what a task can read in another process."""
        return time.time() + moment - self.now()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Takes the time spent in the block off the clock again."""
        started = self.now()
        try:
            yield
        finally:
            self._origin += self.now() - started
