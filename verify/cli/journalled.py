"""`verify run` in its folder: lock it, begin or resume the journal, and leave a report in the journal's place."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer

from verify.claims import Claim
from verify.cli.output import Output
from verify.errors import StoppedError
from verify.evidence import folder
from verify.evidence.known import known_witnesses
from verify.rendering import terminal
from verify.results import Result
from verify.running import resuming
from verify.running.options import Options
from verify.running.plan import Selection, applicable
from verify.running.supervisor import supervised
from verify.witness import printable


def run_into_folder(
    targets: Sequence[str],
    claims: Sequence[Claim],
    options: Options,
    *,
    is_seed_chosen: bool,
    known: Path | None,
    key: Path | None,
    out: Path | None,
    as_json: bool,
) -> list[Result]:
    with redirect_stdout(sys.stderr if as_json else sys.stdout):  # a user's code may print
        selection, left_out = applicable(claims, options)
    command = resuming.command_of(selection, options, options.seed if is_seed_chosen else None, known)
    out = out or resuming.unfinished(folder.RUNS, command, lambda run: (run / folder.ENVELOPE).exists())
    output, results = Output(key, out, as_json), []
    journal = output.folder / resuming.JOURNAL
    with resuming.locked(output.folder), _resumable(output.folder):
        folder.prepare(output.folder)  # again, as the last holder of the lock may have finished
        header = _header(output, command, selection, options.seed, known)
        options = replace(options, seed=header.seed, known=header.known)
        for reason in left_out:
            output.screen.print(f"Left out {printable(reason)}.")
        with (
            redirect_stdout(sys.stderr if as_json else sys.stdout),
            terminal.live_progress(output.screen) as show_progress,
            closing(supervised(selection, options, journal, show_progress)) as found,
        ):
            for result in found:
                terminal.show_result(output.screen, result)
                results.append(result)
        terminal.show_table(output.screen, results)
        output.deliver(options, results=results, targets=targets)
        journal.unlink()
    return results


def _header(
    output: Output, command: dict[str, Any], selection: Selection, seed: int, known: Path | None
) -> resuming.Header:
    def left_out(run: Path, error: Exception) -> None:
        output.screen.print(printable(f"Left out the witnesses of {run}: {error}."))

    if header := resuming.resumed(output.folder, command):
        output.screen.print(f"Resuming the run in {output.folder}, with seed {header.seed}.")
        return header
    witnesses = known_witnesses(known, output.signer, {claim.id for claim in selection}, left_out) if known else {}
    return resuming.begin(output.folder, command, seed, witnesses)


@contextmanager
def _resumable(run: Path) -> Iterator[None]:
    """Whatever stops the run says how to go on."""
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
