"""The command `verify run`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from verify.cli.common import UNEXPECTED, UNSETTLED, Jobs, Json, Key, Out, Seed, Targets
from verify.errors import UsageError
from verify.strategies import STRATEGIES

if TYPE_CHECKING:
    from verify.results import Result


def run(
    targets: Targets = None,
    profile: Annotated[str, Option(help="The sizes and effort: quick, paper or deep.")] = "paper",
    samples: Annotated[str | None, Option(metavar="N", help="Evaluations for each size, such as 1e6.")] = None,
    budget: Annotated[str | None, Option(metavar="TIME", help="Time for the run, such as 10s or 2h.")] = None,
    seed: Seed = None,
    jobs: Jobs = None,
    sizes: Annotated[list[str] | None, Option("--set", metavar="n=3", help="Replace a size. Repeatable.")] = None,
    strategy: Annotated[str | None, Option(help=f"Only this one: {', '.join(STRATEGIES)}.")] = None,
    known: Annotated[Path | None, Option(metavar="DIR", help="First retry the witnesses of your reports here.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run on this trusted Dask cluster.")] = None,
    timeout: Annotated[str | None, Option(metavar="TIME", help="When one step of a claim counts as hung.")] = None,
    key: Key = None,
    out: Out = None,
    json: Json = False,
) -> None:
    """Check claims, and write a signed report. To resume a run that was cut short, repeat its command."""
    from verify.running.options import Options
    from verify.running.typed import parse_sizes

    options = Options.checked(
        profile=profile,
        seed=seed,
        samples=samples,
        budget=budget,
        strategy=strategy,
        jobs=jobs,
        sizes=parse_sizes(sizes or []),
        timeout=timeout,
        scheduler=scheduler,
    )
    if known and not known.is_dir():
        raise UsageError(f"{known} is not a folder")

    from verify.running.supervisor import Supervisor

    with closing(Supervisor(targets or [], options, prints_to_stderr=json)) as supervisor:
        from verify.cli.journalled import run_into_folder  # only now, so that both processes import at once

        results = run_into_folder(
            supervisor,
            targets or [],
            options,
            is_seed_chosen=seed is not None,
            known=known,
            key=key,
            out=out,
            as_json=json,
        )
    raise typer.Exit(exit_status(results))


def exit_status(results: Sequence["Result"]) -> int:
    from verify.results import Verdict

    surprises = {result.verdict for result in results if not result.as_expected}
    if surprises - {Verdict.INCONCLUSIVE, Verdict.ERROR}:
        return UNEXPECTED
    return UNSETTLED if surprises else 0
