"""Carries out `verify run` in its folder: locks it, begins or resumes the journal, and leaves a report in its place."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path

import typer

from verify.cli.output import Output
from verify.errors import StoppedError
from verify.evidence import folder
from verify.evidence.known import known_witnesses
from verify.evidence.model import Report
from verify.rendering import terminal
from verify.results import Result
from verify.running import resuming
from verify.running.discovery import files_of_claims, find_plots
from verify.running.messages import Loaded
from verify.running.options import Options
from verify.running.supervisor import Supervisor
from verify.witness import printable


def run_into_folder(
    supervisor: Supervisor,
    targets: Sequence[str],
    options: Options,
    *,
    is_seed_chosen: bool,
    known: Path | None,
    key: Path | None,
    out: Path | None,
    as_json: bool,
) -> list[Result]:
    loaded = supervisor.loaded()
    command = resuming.command_of(loaded, options, options.seed if is_seed_chosen else None, known)
    out = out or resuming.unfinished(folder.RUNS, command, lambda run: (run / folder.ENVELOPE).exists())
    output = Output(key, out, as_json)
    journal = output.folder / resuming.JOURNAL

    def say(text: str) -> None:
        output.screen.print(printable(text))

    def left_out(run: Path, error: Exception) -> None:
        say(f"Left out the witnesses of {run}: {error}.")

    with resuming.locked(output.folder), _resumable(output.folder):
        folder.prepare(output.folder)  # again, as the last holder of the lock may have finished
        header = resuming.resume(output.folder, command, say)
        if header is None:
            witnesses = known_witnesses(known, output.signer, set(loaded.digests), left_out) if known else {}
            header = resuming.begin(output.folder, command, options.seed, witnesses)
        options = replace(options, seed=header.seed, known=header.known)
        for reason in loaded.left_out:
            say(f"Left out {reason}.")
        supervisor.start(options, journal)
        _load_for_the_report(loaded, targets, options)
        results = []
        with terminal.live_progress(output.screen) as show_progress:
            for result in supervisor.results(show_progress, say):
                terminal.show_result(output.screen, result)
                results.append(result)
        terminal.show_summary(output.screen, results)
        output.deliver(options, results=results, targets=targets, processor=loaded.processor)
        journal.unlink()
    return results


def _load_for_the_report(loaded: Loaded, targets: Sequence[str], options: Options) -> None:
    """Imports what the report will need, while the other process works."""
    Report.of([], options, processor=loaded.processor)
    ids = list(loaded.digests)
    in_files = files_of_claims(ids, targets)
    with redirect_stdout(sys.stderr):  # a suite may print as it loads
        find_plots([id for id in ids if id not in in_files])


@contextmanager
def _resumable(run: Path) -> Iterator[None]:
    """Has whatever stops the run say how to go on."""
    advice = f"Repeat the command to resume the run in {run}"

    def terminate(number: int, _: object) -> None:
        raise KeyboardInterrupt(number)

    before = signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    except KeyboardInterrupt as interrupt:
        typer.echo(printable(f"verify: interrupted. {advice}"), err=True)
        raise typer.Exit(128 + (interrupt.args[0] if interrupt.args else signal.SIGINT)) from None
    except StoppedError as error:
        raise StoppedError(f"{error}. {advice}") from None
    except OSError as error:
        if not error.filename:
            raise
        raise StoppedError(f"{error.filename}: {error.strerror}. {advice}") from None
    finally:
        signal.signal(signal.SIGTERM, before)
