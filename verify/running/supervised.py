"""The process that loads the users' files and does a run's work. It tells its supervisor what it is about to do."""

import gc
import io
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing, redirect_stderr, redirect_stdout
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from verify.errors import StoppedError, UsageError, explain
from verify.running import sources
from verify.running.lifetime import follow
from verify.running.messages import Loaded, Start
from verify.running.options import Options
from verify.running.processor import Processor
from verify.streams import forgiving_streams


class Request(NamedTuple):
    """What the process is to load."""

    targets: Sequence[str]
    options: Options
    prints_to_stderr: bool
    copies: Mapping[Path, bytes]  # of the files as an earlier process of this run loaded them


def serve(connection: Connection, supervisor: int, request: Request) -> None:
    """Sends `Loaded`, waits for `Start`, sends messages and results, and ends with None or with an error."""
    follow(supervisor)
    sys.warnoptions.append("ignore:resource_tracker")  # loky's, which tidies up after a kill and would say so
    if request.prints_to_stderr:
        os.dup2(2, 1)
    try:
        with forgiving_streams():
            _work(connection, request)
    except Exception as error:
        connection.send(error if isinstance(error, UsageError) else StoppedError(explain(error)))
    else:
        connection.send(None)


def _work(connection: Connection, request: Request) -> None:
    """Imports late, since the supervisor imports this module too and has no use for Numba."""
    from verify.running.discovery import find_claims

    sources.freeze(request.copies)
    with ExitStack() as silenced:
        if request.copies:  # the user has already seen what the files print
            silenced.enter_context(redirect_stdout(io.StringIO()))
            silenced.enter_context(redirect_stderr(io.StringIO()))
        claims = find_claims(request.targets)
    gc.disable()  # loading Numba makes a great many objects that last, and no garbage

    from verify.running.journal import FileJournal
    from verify.running.plan import applicable
    from verify.running.runner import run_selected
    from verify.running.workers import load_kernels

    selection, left_out = applicable(claims, request.options)
    digests = {claim.id: sources.claim_digest(claim) for claim in selection}
    connection.send(Loaded(digests, left_out, sources.installation(), sources.copies(), Processor.here()))
    start: Start = connection.recv()
    load_kernels()
    gc.freeze()
    gc.enable()
    with closing(FileJournal(start.journal)) as journal:
        for result in run_selected(selection, start.options, connection.send, journal, start.history):
            connection.send(result)
