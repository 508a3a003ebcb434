"""The `verify` command. Each subcommand imports what it needs, so that the others start quickly."""

import atexit
import gc
import sys
from collections.abc import Callable, Sequence
from typing import Any

import typer

from verify.cli import catalogue, check, diff, history, reproduce, run
from verify.cli.common import INTERRUPTED, UNEXPECTED, WRONG_USE
from verify.errors import RefusalError, UsageError
from verify.evidence.environment import secrets_withheld
from verify.witness import printable

_COMMANDS: dict[str, Callable[..., None]] = {
    "run": run.run,
    "reproduce": reproduce.reproduce,
    "list": catalogue.list_claims,
    "show": catalogue.show,
    "check": check.check,
    "diff": diff.diff,
    "history": history.history,
}
_SETTINGS: dict[str, Any] = {
    "list": {"context_settings": {"allow_extra_args": True}, "options_metavar": "[TARGETS]..."}
}


def _app(arguments: Sequence[str]) -> typer.Typer:
    """With only the command and the help that are asked for. Any parameter makes Typer load pydantic, which is slow."""
    settings = {"help_option_names": ["--help"] * ("--help" in arguments)}
    app = typer.Typer(
        add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False, context_settings=settings
    )
    app.callback(help="Find out whether an inequality is false.")(lambda: None)
    for name in [name for name in _COMMANDS if name in arguments[:1]] or _COMMANDS:
        app.command(name, **_SETTINGS.get(name, {}))(_COMMANDS[name])
    return app


@secrets_withheld()
def main(arguments: Sequence[str] | None = None) -> int:
    """Every failure that a user can mend is one line on standard error."""
    arguments = sys.argv[1:] if arguments is None else arguments
    atexit.register(gc.freeze)  # the last collection is of no use, and takes as long as a short command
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
