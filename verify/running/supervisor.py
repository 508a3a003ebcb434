"""Keeps a run alive when a claim's own code crashes or never returns.

The run goes on in a forked process, which says what it is about to do. If it dies or overstays, another takes over
from the journal.
"""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from multiprocessing.connection import Connection
from pathlib import Path

from verify.errors import StoppedError, UsageError, explain, located
from verify.results import Progress, Result
from verify.running.clock import TICK, Clock
from verify.running.journal import FileJournal
from verify.running.lifetime import follow
from verify.running.options import Options
from verify.running.plan import Selection
from verify.running.runner import run_selected
from verify.running.setting import Setback, Step
from verify.running.workers import load_kernels

_TRIES = 3  # for a claim, since a process may also be killed from outside


class _SetbackError(Exception):
    pass


def supervised(
    selection: Selection, options: Options, journal: Path, report: Callable[[Progress], None]
) -> Generator[Result, None, None]:
    load_kernels()  # once, for every process that is forked
    with closing(FileJournal(journal)) as kept:
        clock = Clock(*kept.clock)
    left, setback, tries = dict(selection), None, 0
    while left:
        try:
            for result in _in_a_process(left, options, journal, clock, setback, report):
                del left[next(iter(left))]
                setback, tries = None, 0
                yield result
        except _SetbackError as error:
            if (tries := tries + 1) > _TRIES:
                raise StoppedError("the run's process keeps dying") from None
            setback = Setback(error.args[0], is_final=error.args[1] or tries == _TRIES)


def _in_a_process(
    selection: Selection,
    options: Options,
    journal: Path,
    clock: Clock,
    setback: Setback | None,
    report: Callable[[Progress], None],
) -> Iterator[Result]:
    context, parent = multiprocessing.get_context("fork"), os.getpid()
    inbox, outbox = context.Pipe(duplex=False)

    def work() -> None:
        follow(parent)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        sys.warnoptions.append("ignore:resource_tracker")  # loky's, which tidies up after a kill and would say so
        try:
            for result in run_selected(selection, options, outbox.send, FileJournal(journal), clock, setback):
                sys.stdout.flush()  # what the claim printed
                outbox.send(result)
        except Exception as error:
            outbox.send(error if isinstance(error, UsageError) else StoppedError(explain(error)))
        else:
            outbox.send(None)

    process = context.Process(target=work)
    process.start()
    outbox.close()
    try:
        yield from _listen(inbox, process, options.timeout, report)
    finally:
        process.kill()
        process.join()
        inbox.close()


def _listen(
    inbox: Connection, process: multiprocessing.process.BaseProcess, timeout: float, report: Callable[[Progress], None]
) -> Iterator[Result]:
    """Time is counted in ticks, so that a run that was suspended does not seem to hang."""
    step, progress, silence = Step(), None, 0.0
    while True:
        if inbox.poll(TICK):
            try:
                message, silence = inbox.recv(), 0
            except (EOFError, OSError):
                break
            match message:
                case None:
                    return
                case Exception():
                    raise message
                case Result():
                    yield message
                case Step():
                    step = message
                case Progress():
                    report(progress := message)
        elif not process.is_alive():
            break
        elif (silence := silence + TICK) > step.seconds:
            is_hung = step.seconds >= timeout
            limit = f"the timeout of {timeout:g} s" if is_hung else "its share of the budget"
            raise _SetbackError(located(step.place, f"{step.doer} took more than {limit}"), is_hung)
        elif progress:
            report(progress)
    process.join(1)
    code = process.exitcode or 0
    how = f"signal {-code}, {signal.strsignal(-code)}" if code < 0 else f"exit status {code}"
    raise _SetbackError(located(step.place, f"{step.doer} ended the process ({how})"), False)
