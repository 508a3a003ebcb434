"""The `verify` command. Each subcommand imports what it needs, so that the others start quickly."""

from collections.abc import Sequence

import typer

from verify.cli import catalogue, check, diff, history, reproduce, run
from verify.cli.common import INTERRUPTED, UNEXPECTED, WRONG_USE
from verify.errors import RefusalError, UsageError
from verify.reporting.environment import secrets_withheld
from verify.witness import printable

app = typer.Typer(
    help="Find out whether an inequality is false.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(run.run)
app.command()(reproduce.reproduce)
app.command("list", context_settings={"allow_extra_args": True}, options_metavar="[TARGETS]...")(catalogue.list_claims)
app.command()(catalogue.show)
app.command()(check.check)
app.command()(diff.diff)
app.command()(history.history)


@secrets_withheld()
def main(arguments: Sequence[str] | None = None) -> int:
    """Every failure that a user can mend is one line on standard error."""
    try:
        return int(app(arguments, prog_name="verify", standalone_mode=False) or 0)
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
