"""Defines `verify reproduce`."""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer
from typer import Argument

from verify.cli.common import UNSETTLED, Jobs, Json, Key, Out, Seed


def reproduce(
    targets: Annotated[list[str] | None, Argument(help="Suites or figure ids. By default, every suite.")] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    key: Key = None,
    out: Out = None,
    json: Json = False,
) -> None:
    """Show each published number and experiment beside ours, and write a signed report."""
    from verify.cli.output import Output
    from verify.rendering import terminal
    from verify.results import Agreement
    from verify.running.discovery import find_figures
    from verify.running.options import Options
    from verify.running.resuming import locked

    options, figures = Options.checked(seed=seed, jobs=jobs), find_figures(targets or [])
    output, found = Output(key, out, json), []
    for figure in figures:
        with redirect_stdout(sys.stderr if json else sys.stdout):  # a figure may print
            found.append(figure.reproduce(options.seed, options.jobs))
        terminal.show_figure(output.screen, found[-1])
    terminal.show_figure_table(output.screen, found)
    with locked(output.folder):
        output.deliver(options, figures=found)
    raise typer.Exit(UNSETTLED if any(figure.agreement is Agreement.ERROR for figure in found) else 0)
