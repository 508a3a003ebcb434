"""Takes the claims in turn. Whatever goes wrong with one, the others still run."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from verify.claims import Claim
from verify.errors import LostError, StoppedError, explain
from verify.results import Progress, Result, Verdict
from verify.running.budget import Budget
from verify.running.check import Check
from verify.running.clock import Clock
from verify.running.journal import Journal
from verify.running.options import Options
from verify.running.plan import Selection, applicable
from verify.running.processes import Processes
from verify.running.setting import Setback, Setting, Step, announced
from verify.running.sources import claim_digest
from verify.running.workers import Pool, Workers, load_kernels

_PATIENCE = 0.5


def run(
    claims: Sequence[Claim], options: Options, report: Callable[[Progress], None] = lambda _: None
) -> Iterator[Result]:
    """In this process and without a journal. Local workers stay ready for the next call."""
    selection, _ = applicable(claims, options)
    load_kernels()

    def tell(message: Progress | Step) -> None:
        if isinstance(message, Progress):
            report(message)

    pool, is_kept = _pool(options), False
    try:
        yield from _results(selection, _setting(options, pool, Journal(), Clock(), tell), None)
        is_kept = not options.scheduler
    finally:
        if not is_kept:
            pool.close()


def run_selected(
    selection: Selection,
    options: Options,
    tell: Callable[[Progress | Step], None],
    journal: Journal,
    clock: Clock,
    setback: Setback | None = None,
) -> Iterator[Result]:
    """Goes on from what the journal holds. A setback is the first claim's."""
    with clock.paused():
        pool = _pool(options)
    with closing(pool):
        yield from _results(selection, _setting(options, pool, journal, clock, tell), setback)


def _pool(options: Options) -> Pool:
    if options.scheduler:
        from verify.running.cluster import Cluster

        return Cluster(options.scheduler, options.timeout)
    return Processes(options.jobs, options.timeout)


def _setting(
    options: Options, pool: Pool, journal: Journal, clock: Clock, tell: Callable[[Progress | Step], None]
) -> Setting:
    patience = 0 if options.scheduler else math.inf if options.jobs == 1 else 0 if options.strategy else _PATIENCE
    workers = Workers(pool, patience, clock, partial(announced, Step(seconds=options.timeout), tell))
    return Setting(options, workers, journal, clock, Budget(options.budget), tell)


def _results(selection: Selection, setting: Setting, setback: Setback | None) -> Iterator[Result]:
    for done, (claim, cases) in enumerate(selection.items()):
        check = Check(claim, cases, setting, claims_left=len(selection) - done)
        findings = _findings(check, None if done else setback)
        yield Result(
            id=claim.id,
            statement=claim.statement,
            source=claim.source,
            source_digest=claim_digest(claim),
            expected=claim.expect,
            seed=setting.options.seed,
            latex=claim.latex,
            by_hand=dict(claim.by_hand),
            search_seconds=check.close(),
            **findings,
        )


def _findings(check: Check, setback: Setback | None) -> dict[str, Any]:
    """A crash or a hang is noted in the journal, so that a resumed run does not suffer it again."""
    if setback and setback.is_final:
        check.standing.loss = setback.reason
    try:
        if not check.standing.loss:
            findings = check.run()
            if findings["cases"] or not setback:
                return findings
            check.standing.loss = setback.reason
        reason = check.standing.loss
    except StoppedError:
        raise
    except LostError as error:
        reason = check.standing.loss = str(error)
    except (Exception, SystemExit) as error:
        reason = explain(error)
    return {"verdict": Verdict.ERROR, "reason": reason, "cases": []}
