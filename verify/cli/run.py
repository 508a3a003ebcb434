"""`verify run`."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from typing import Annotated

import typer
from typer import Option

from verify.claims import STRATEGIES
from verify.cli.common import UNEXPECTED, UNSETTLED, Jobs, Json, Key, Out, Seed, Targets
from verify.results import Result, Verdict
from verify.running.discovery import find_claims
from verify.running.options import Options, parse_sizes
from verify.witness import printable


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
    output.deliver(options, results=results, targets=targets or [])
    raise typer.Exit(exit_status(results))


def exit_status(results: Sequence[Result]) -> int:
    surprises = {result.verdict for result in results if not result.as_expected}
    return UNEXPECTED if surprises - {Verdict.INCONCLUSIVE, Verdict.ERROR} else UNSETTLED if surprises else 0
