"""Keeps a run alive when a claim's own code crashes or never returns.

The work is done in another process, which says what it is about to do. If it dies or takes too long, a new one loads
the same text and takes over from the journal. This process, which holds the signing key, loads no file of claims.
"""

import multiprocessing
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from verify.errors import StoppedError, UsageError, located
from verify.results import Progress, Result
from verify.running.clock import TICK
from verify.running.messages import Activity, ClaimStarted, Crash, Dispensable, History, Loaded, Notice, Start
from verify.running.options import Options
from verify.running.sources import product_digest
from verify.running.supervised import Request, serve

_TRIES = 3  # for a claim, since a process may also be killed from outside


class Supervisor:
    """Starts the process at once, so that it loads the claims while the caller does something else."""

    def __init__(self, targets: Sequence[str], options: Options, prints_to_stderr: bool) -> None:
        product_digest()  # now, before the process loads the code, so that any later edit shows
        self._request = Request(targets, options, prints_to_stderr, {})
        self._process = _Process(self._request)

    def loaded(self) -> Loaded:
        """Waits for the claims. Raises a `UsageError` if they cannot be loaded, or if the options do not suit them."""
        loaded = self._process.loaded()
        if loaded.software["Matrix Lunch"] != product_digest():
            raise StoppedError("Matrix Lunch was changed while it was running")
        self._request = self._request._replace(copies=loaded.sources)
        return loaded

    def start(self, options: Options, journal: Path) -> None:
        """Has the work begin."""
        self._start = Start(options, journal, History())
        self._process.send(self._start)

    def results(self, show_progress: Callable[[Progress], None], say: Callable[[str], None]) -> Iterator[Result]:
        history, tries = self._start.history, Counter[str]()
        while True:
            try:
                for result in self._process.results(show_progress, say):
                    history.verdicts[result.id] = result.verdict
                    yield result
                return
            except _CrashError as error:
                self._process.close()
                self._note(error.args[0], history, tries)
            self._process = _Process(self._request)
            self.loaded()
            self._process.send(self._start)

    def close(self) -> None:
        self._process.close()

    def _note(self, crash: Crash, history: History, tries: Counter[str]) -> None:
        process = self._process
        history.spent = max(history.spent, process.activity.started + process.silence)
        if process.dispensable:
            history.abandoned.add(process.dispensable)
            return
        tries[process.claim] += 1
        if tries[process.claim] > _TRIES:
            raise StoppedError("the run's process keeps dying")
        history.crashes[process.claim] = Crash(crash.reason, crash.is_final or tries[process.claim] == _TRIES)


class _CrashError(Exception):
    """The process died, or has to be stopped. Its argument is a `Crash`."""


class _Process:
    """One supervised process, and what it last said that it was doing."""

    def __init__(self, request: Request) -> None:
        self.claim, self.dispensable, self.activity, self.silence = "", "", Activity(), 0.0
        self._timeout = request.options.timeout
        context = multiprocessing.get_context("spawn")  # a fork would break libraries that have threads, like OpenMP
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(theirs, os.getpid(), request))
        with _starting_clean():
            self._process.start()
        theirs.close()

    def loaded(self) -> Loaded:
        try:
            loaded: Loaded = self._receive(lambda: None)
        except _CrashError:
            raise UsageError(f"loading the claims ended the process ({self._how_it_ended()})") from None
        return loaded

    def send(self, start: Start) -> None:
        with suppress(OSError):  # if it has died, the wait for its results shows that
            self._connection.send(start)

    def results(self, show_progress: Callable[[Progress], None], say: Callable[[str], None]) -> Iterator[Result]:
        progress = None

        def show_again() -> None:
            if progress:
                show_progress(progress)

        while (message := self._receive(show_again)) is not None:
            match message:
                case Result():
                    yield message
                case Progress():
                    show_progress(progress := message)
                case Notice():
                    say(message.text)
                case ClaimStarted():
                    self.claim = message.id
                case Dispensable():
                    self.dispensable = message.name
                case Activity():
                    self.activity = message

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._connection.close()

    def _receive(self, on_tick: Callable[[], None]) -> Any:
        """Returns the next message. Time is counted in ticks, so that a suspended run does not seem to hang."""
        self.silence = 0
        while not self._connection.poll(TICK):
            self.silence += TICK
            if not self._process.is_alive() and not self._connection.poll():
                raise self._died()
            if self.silence > self.activity.limit:
                is_hung = self.activity.limit >= self._timeout
                limit = f"the timeout of {self._timeout:g} s" if is_hung else "its share of the budget"
                raise self._crash(f"took more than {limit}", is_final=is_hung)
            on_tick()
        try:
            message = self._connection.recv()
        except (EOFError, OSError):
            raise self._died() from None
        if isinstance(message, Exception):
            raise message
        return message

    def _died(self) -> _CrashError:
        return self._crash(f"ended the process ({self._how_it_ended()})", is_final=False)

    def _crash(self, what: str, is_final: bool) -> _CrashError:
        return _CrashError(Crash(located(self.activity.place, f"{self.activity.subject} {what}"), is_final))

    def _how_it_ended(self) -> str:
        self._process.join(1)
        code = self._process.exitcode or 0
        return f"signal {-code}, {signal.strsignal(-code)}" if code < 0 else f"exit status {code}"


@contextmanager
def _starting_clean() -> Iterator[None]:
    """Has a new process ignore Ctrl-C from its first moment, and not run the caller's main script again."""
    main, handler = sys.modules["__main__"], signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        signal.signal(signal.SIGINT, handler)
