"""Checks the claims of a run in turn. Whatever goes wrong with one, the others still run."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, nullcontext
from dataclasses import replace

from verify.claims import Claim
from verify.results import Progress, Result, Verdict
from verify.running.best_constant import check_with_constant
from verify.running.budget import Budget
from verify.running.clock import Clock
from verify.running.context import ClaimContext, Run
from verify.running.journal import Journal
from verify.running.listing import listing, statements_of_parts
from verify.running.messages import ClaimStarted, History, Message, Notice
from verify.running.options import Options
from verify.running.pipeline import ClaimOutcome, check_claim
from verify.running.plan import Selection, applicable
from verify.running.processes import Processes
from verify.running.sources import claim_digest, digest_if_unedited
from verify.running.steps import Entry, schedule
from verify.running.workers import Pool, Workers, load_kernels
from verify.verdict import given_steps, of_error

_PATIENCE = 0.5  # seconds of work that are done in this process, before workers are started


def run(
    claims: Sequence[Claim], options: Options, report: Callable[[Progress], None] = lambda _: None
) -> Iterator[Result]:
    """Checks claims from this process, without a journal. Local workers stay ready for the next call."""
    selection, _ = applicable(claims, options)
    digests = {claim: digest_if_unedited(claim) for claim in selection}
    load_kernels()

    def tell(message: Message) -> None:
        if isinstance(message, Progress):
            report(message)

    with closing(_pool(options)) as pool:
        tools = _tools(options, pool, Journal(), Clock(), History(), tell)
        yield from _results(selection, options, tools, digests.__getitem__)
        if isinstance(pool, Processes):
            pool.keep_for_later()


def run_selected(
    selection: Selection, options: Options, tell: Callable[[Message], None], journal: Journal, history: History
) -> Iterator[Result]:
    """Goes on from what the journal holds, and yields the results that have not been delivered yet."""
    with closing(_pool(options)) as pool:
        clock = Clock(max(journal.spent, history.spent))
        yield from _results(selection, options, _tools(options, pool, journal, clock, history, tell), claim_digest)


def _pool(options: Options) -> Pool:
    if options.scheduler:
        from verify.running.cluster import Cluster

        return Cluster(options.scheduler, options.timeout)
    return Processes(options.jobs, options.timeout)


def _tools(
    options: Options, pool: Pool, journal: Journal, clock: Clock, history: History, tell: Callable[[Message], None]
) -> Run:
    patience = _PATIENCE
    if options.jobs == 1 and not options.scheduler:
        patience = math.inf
    elif options.scheduler or options.strategy:
        patience = 0
    workers = Workers(pool, patience, clock, options.timeout, tell)
    return Run(workers, journal, clock, Budget(options.budget), history, tell)


def _results(selection: Selection, options: Options, run: Run, digest: Callable[[Claim], str]) -> Iterator[Result]:
    """Yields the results in the order of the selection, although a step by hand may be checked ahead of its turn."""
    verdicts = dict(run.history.verdicts)
    entries = [entry for entry in schedule(selection, options) if entry.job.claim.id not in verdicts]
    due = [claim for claim in selection if claim.id not in verdicts]
    ready: dict[Claim, Result] = {}
    for position, entry in enumerate(entries):
        claim = entry.job.claim
        run.tell(ClaimStarted(claim.id))
        share = run.budget.share(run.clock.now(), claims_left=len(entries) - position)
        context = ClaimContext(entry.job, run, share, claim.id)
        outcome = _outcome(entry, context, verdicts)
        seconds = context.finish()
        verdicts[claim.id] = outcome.verdict
        if not entry.is_selected:
            run.tell(Notice(f"Step by hand {claim.id}: {outcome.verdict}. {outcome.reason}"))
            continue
        ready[claim] = Result(
            id=claim.id,
            statement=claim.statement,
            source=claim.source,
            source_digest=digest(claim),
            expected=claim.expect,
            seed=options.seed,
            latex=claim.latex,
            by_hand=dict(claim.by_hand),
            attribution=claim.attribution,
            corrected=claim.corrected,
            overview=claim.overview,
            code=listing(claim),
            parts=statements_of_parts(claim),
            search_seconds=seconds,
            **vars(outcome),
        )
        while due and due[0] in ready:
            yield ready.pop(due.pop(0))


def _outcome(entry: Entry, context: ClaimContext, verdicts: Mapping[str, Verdict]) -> ClaimOutcome:
    if entry.fault:
        return ClaimOutcome(*of_error(entry.fault))
    was_finished = context.record.search_seconds is not None
    with context.run.clock.paused() if was_finished else nullcontext():
        outcome = check_with_constant(context) if context.claim.constant else check_claim(context)
    # A step that has no verdict yet is in a cycle with this claim, and so supports nothing.
    steps = {name: None if id is None else verdicts.get(id, Verdict.INCONCLUSIVE) for name, id in entry.steps.items()}
    verdict, reason = given_steps(outcome.verdict, outcome.reason, steps)
    return replace(outcome, verdict=verdict, reason=reason)
