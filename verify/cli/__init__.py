"""Defines the `verify` command. Each subcommand imports what it needs, so that the others start quickly."""

import atexit
import gc
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from verify.cli import catalogue, check, diff, history, reproduce, run
from verify.cli.common import INTERRUPTED, UNEXPECTED, WRONG_USE
from verify.errors import RefusalError, UsageError
from verify.evidence.environment import secrets_withheld
from verify.streams import forgiving_streams
from verify.witness import printable


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command, and returns its exit status. Each failure that a user can mend is one line on stderr."""
    atexit.register(gc.freeze)  # the last collection is of no use, and takes as long as a short command
    with secrets_withheld(), forgiving_streams() as failures:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        if failures:
            typer.echo(f"verify: some output could not be printed: {failures[0].strerror}", err=True)
            return status or WRONG_USE
        return status


def _run(arguments: Sequence[str]) -> int:
    try:
        return int(_app(arguments)(arguments, prog_name="verify", standalone_mode=False) or 0)
    except RefusalError as error:
        message, status = f"refused: {error}", UNEXPECTED
    except UsageError as error:
        message, status = str(error), WRONG_USE
    except typer.TyperException as error:
        message, status = error.format_message(), WRONG_USE
    except OSError as error:
        message, status = f"{error.filename}: {error.strerror}" if error.filename else str(error), WRONG_USE
    except typer.Abort:
        message, status = "interrupted", INTERRUPTED
    typer.echo(f"verify: {printable(message)}", err=True)
    return status


def _app(arguments: Sequence[str]) -> typer.Typer:
    """Returns the commands.

    Typer loads pydantic, which is slow, to parse any parameter. So that `verify list` has none, it takes its targets
    as extra arguments, and `--help` and `--version` are options only when one of them is given.
    """
    asks_about_itself = bool({"-h", "--help", "--version"}.intersection(arguments))
    app = typer.Typer(
        help="Find out whether an inequality is false.",
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"] if asks_about_itself else []},
    )
    if asks_about_itself:
        app.callback()(_own_options)
    app.command()(run.run)
    app.command()(reproduce.reproduce)
    app.command("list", context_settings={"allow_extra_args": True}, options_metavar="[TARGETS]...")(
        catalogue.list_claims
    )
    for command in (catalogue.show, check.check, diff.diff, history.history):
        app.command()(command)
    return app


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"Matrix Lunch {version('matrix-lunch')}")
        raise typer.Exit


def _own_options(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    """Declares the options that come before a command."""
