"""The `verify` command. Each subcommand imports what it needs, so that the others start quickly."""

import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from textwrap import shorten
from typing import Annotated

import typer
from typer import Argument, Option

from verify.claims import STRATEGIES
from verify.errors import RefusalError, UsageError
from verify.results import Agreement, Result, Verdict
from verify.running.discovery import find_claims, find_figures
from verify.running.options import Options, parse_sizes
from verify.witness import printable

UNEXPECTED, WRONG_USE, UNSETTLED, INTERRUPTED = 1, 2, 3, 130

app = typer.Typer(
    help="Find out whether an inequality is false.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
Targets = Annotated[list[str] | None, Argument(help="Suites, claim ids or .py files. By default, every suite.")]
Seed = Annotated[int | None, Option(help="By default a fresh one, which the report records.")]
Jobs = Annotated[int | None, Option(help="Worker processes. By default, one for each core.")]
Key = Annotated[Path | None, Option(help="An Ed25519 private key. By default, your own.")]
Out = Annotated[Path | None, Option(help="The report's folder. By default, a new one in reports/runs.")]
Json = Annotated[bool, Option("--json", help="Print report.json, alone, on standard output.")]


@app.command()
def run(
    targets: Targets = None,
    profile: Annotated[str, Option(help="The sizes and effort: quick, paper or deep.")] = "paper",
    samples: Annotated[str | None, Option(metavar="N", help="Evaluations for each size, such as 1e6.")] = None,
    budget: Annotated[str | None, Option(metavar="TIME", help="Search time for the run, such as 10s or 2h.")] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    sizes: Annotated[list[str] | None, Option("--set", metavar="n=3", help="Replace a size. Repeatable.")] = None,
    strategy: Annotated[str | None, Option(help=f"Only this one: {', '.join(STRATEGIES)}.")] = None,
    key: Key = None,
    out: Out = None,
    json: Json = False,
) -> None:
    """Check claims, and write a signed report."""
    options = Options.checked(
        profile=profile,
        seed=seed,
        samples=samples,
        budget=budget,
        strategy=strategy,
        jobs=jobs,
        sizes=parse_sizes(sizes or []),
    )
    with redirect_stdout(sys.stderr if json else sys.stdout):  # a user's file may print
        claims = find_claims(targets or [])

        from verify.reporting import terminal
        from verify.reporting.output import Output
        from verify.running import plan, runner

        claims, left_out = plan.applicable(claims, options)
        output, results = Output(key, out, json), []
        for reason in left_out:
            output.screen.print(f"Left out {printable(reason)}.")
        with terminal.live_progress(output.screen) as show_progress:
            for result in runner.run(claims, options, show_progress):
                terminal.show_result(output.screen, result)
                results.append(result)
    terminal.show_table(output.screen, results)
    output.deliver(options, results=results)
    raise typer.Exit(exit_status(results))


@app.command()
def reproduce(
    targets: Annotated[list[str] | None, Argument(help="Suites or figure ids. By default, every suite.")] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    key: Key = None,
    out: Out = None,
    json: Json = False,
) -> None:
    """Show each published number and experiment beside ours, and write a signed report."""
    from verify.reporting import terminal
    from verify.reporting.output import Output

    options, figures = Options.checked(seed=seed, jobs=jobs), find_figures(targets or [])
    output, found = Output(key, out, json), []
    for figure in figures:
        found.append(figure.reproduce(options.seed, options.jobs))
        terminal.show_figure(output.screen, found[-1])
    output.deliver(options, figures=found)
    raise typer.Exit(UNSETTLED if any(figure.agreement is Agreement.ERROR for figure in found) else 0)


def exit_status(results: Sequence[Result]) -> int:
    surprises = {result.verdict for result in results if not result.as_expected}
    return UNEXPECTED if surprises - {Verdict.INCONCLUSIVE, Verdict.ERROR} else UNSETTLED if surprises else 0


@app.command("list")
def list_claims(targets: Targets = None) -> None:
    """List the claims, with their expected verdicts."""
    claims = find_claims(targets or [])
    width = max(len(claim.id) for claim in claims)
    for claim in claims:
        statement = shorten(printable(claim.statement), 70, placeholder=" ...")
        typer.echo(f"{printable(claim.id):{width}}  {claim.expect:8}  {statement}")


@app.command()
def show(target: Annotated[str, Argument(metavar="ID", help="A claim id, or FILE.py::name.")]) -> None:
    """Show a claim's statement, source, scope and expected verdict."""
    for claim in find_claims([target]):
        facts = [("Statement", claim.statement), ("Source", claim.source), ("Expected", claim.expect)]
        for part in claim.parts:
            scope = [f"{name} in {domain}" for name, domain in part.domains.items()]
            scope += [f"{name} = {', '.join(map(str, sweep['paper']))}" for name, sweep in part.sweeps.items()]
            facts.append(("Scope", f"{part.name}: " * bool(part.name) + "; ".join([*scope, *part.only])))
        typer.echo(
            "\n".join([printable(claim.id), *(f"  {name:9}  {printable(fact)}" for name, fact in facts if fact)])
        )


@app.command()
def check(
    directory: Annotated[Path, Argument(metavar="DIR", help="A report's folder.")],
    trust: Annotated[
        list[Path] | None, Option(metavar="KEY.pub", help="Trust this signer, not yourself. Repeatable.")
    ] = None,
) -> None:
    """Check that a report is unchanged, and signed by you or by a key that you trust."""
    from verify.reporting import folder, keys

    trusted = [keys.read_public_key(path) for path in trust or []]
    if not trusted and keys.own_key_path().exists():
        trusted = [keys.own_key().public_key()]
    report, signer = folder.read(directory, trusted)
    outcomes = Counter[str]([*(x.verdict for x in report.claims), *(x.agreement for x in report.figures)])
    verdicts = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
    whose = "the trusted" if trust else "your own"
    typer.echo(f"Accepted: unchanged, and signed by {whose} key {signer[:16]}. It has {verdicts}.")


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
