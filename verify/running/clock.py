"""A run's time, which goes on from where an earlier process left it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

TICK = 0.25  # seconds


class Clock:
    def __init__(self, spent: float = 0, searched: float = 0) -> None:
        self._origin, self._tracing = time.monotonic() - spent, spent - searched

    def spent(self) -> float:
        """Seconds of the budget."""
        return time.monotonic() - self._origin

    def searched(self) -> float:
        """Those seconds, without the ones in users' code."""
        return self.spent() - self._tracing

    def on_the_wall(self, spent: float) -> float:
        """That moment, as a worker can tell it."""
        return time.time() + spent - self.spent()

    @contextmanager
    def paused(self) -> Iterator[None]:
        started = self.spent()
        try:
            yield
        finally:
            self._origin += self.spent() - started

    @contextmanager
    def tracing(self) -> Iterator[None]:
        started = self.spent()
        try:
            yield
        finally:
            self._tracing += self.spent() - started
