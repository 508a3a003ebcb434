"""Takes each claim through its plan, and gathers the cases into a result."""

import math
import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from verify.claims import Claim, Part
from verify.errors import explain
from verify.results import Case, Progress, Result, Verdict, Witness, describe
from verify.running.options import Options
from verify.running.plan import Plan, check_usage, select_cases
from verify.running.sources import claim_digest
from verify.running.workers import Task, Workers, load_kernels
from verify.search.conclusion import conclude, simplify
from verify.search.problem import Problem
from verify.search.searcher import Searcher
from verify.search.tally import Tally, violation

_PATIENCE = 0.5


def run(
    claims: Sequence[Claim], options: Options, report: Callable[[Progress], None] = lambda _: None
) -> Iterator[Result]:
    """A result for each claim. What is left of a time budget is shared equally between the claims still to come."""
    check_usage(claims, options)
    load_kernels()
    workers = Workers(options.jobs, 0 if options.strategy else _PATIENCE)
    end = workers.clock() + (options.budget or math.inf)
    for done, claim in enumerate(claims):
        started = workers.clock()
        check = _Check(claim, options, workers, report)
        try:
            cases, simplest = check.run(started + (end - started) / (len(claims) - done))
            verdict, reason = _summary(cases, check.skipped)
        except (Exception, SystemExit) as error:  # the other claims still run
            cases, simplest, verdict, reason = [], None, Verdict.ERROR, explain(error, check.place)
        yield Result(
            id=claim.id,
            statement=claim.statement,
            source=claim.source,
            source_digest=claim_digest(claim),
            expected=claim.expect,
            verdict=verdict,
            reason=reason,
            seed=options.seed,
            search_seconds=workers.clock() - started,
            cases=cases,
            worst=max((case.witness for case in cases if case.witness), key=violation, default=None),
            simplest=simplest,
        )


class _Check:
    def __init__(self, claim: Claim, options: Options, workers: Workers, report: Callable[[Progress], None]) -> None:
        self._claim, self._options, self._workers, self._report = claim, options, workers, report
        self._parts: list[Part] = []
        self._plans: list[Plan] = []
        self._pickled: list[bytes] = []
        self._tallies: list[Tally] = []
        self._settled = False
        self.place, self.skipped = "", 0

    def run(self, end: float) -> tuple[list[Case], Witness | None]:
        self._trace()
        self._search(end)
        tasks = [
            self._task(k, conclude, tally, self._plans[k].seed, self._climbs(k))
            for k, tally in enumerate(self._tallies)
        ]
        concluded = [outcome for _, outcome in self._workers.run(tasks)]
        cases = [
            replace(case, domains={name: str(domain) for name, domain in part.domains.items()})
            for (case, _), part in zip(concluded, self._parts, strict=False)
        ]
        failed = [k for k, case in enumerate(cases) if case.witness]
        if not failed:
            return cases, None
        smallest = failed[0]
        [(_, simplest)] = self._workers.run(
            [self._task(smallest, simplify, concluded[smallest][1], self._plans[smallest].seed)]
        )
        return cases, simplest

    def _trace(self) -> None:
        cases = select_cases(self._claim, self._options)
        sampled = max(1, sum(not part.is_finite for part, _ in cases))
        for part, sizes in cases:
            self.place = part.place
            problem = Problem.of(part, sizes)
            self._parts.append(part)
            self._plans.append(Plan.of(part, problem, self._options, sampled))
            self._pickled.append(pickle.dumps(problem))
        self.place = ""

    def _search(self, end: float) -> None:
        """Chunks count in their planned order, up to the first witness, so the workers' pace changes nothing."""
        evaluations = 0
        for k, found in self._workers.run(self._chunks(end)):
            if self._settled:
                continue
            if k == len(self._tallies):
                self._tallies.append(Tally())
            self._tallies[k].add(found)
            self._settled = bool(found.witnesses) and not self._claim.worst_case
            evaluations += found.effort.total()
            problem = self._plans[k].problem
            self._report(
                Progress(self._claim.id, describe(problem.part, problem.sizes), k / len(self._plans), evaluations)
            )
        self.skipped = len(self._plans) - len(self._tallies)

    def _chunks(self, end: float) -> Iterator[Task]:
        for k, plan in enumerate(self._plans):
            now = self._workers.clock()
            until = now + (end - now) / (len(self._plans) - k)
            for chunk in plan.chunks():
                if self._settled:
                    return
                left = until - self._workers.clock()
                if left < 0 and chunk.first:
                    break
                yield self._task(
                    k,
                    Searcher.search,
                    replace(chunk, stops_early=not self._claim.worst_case, deadline=time.time() + left),
                )

    def _climbs(self, k: int) -> bool:
        return "ascent" in self._plans[k].strategies

    def _task(self, k: int, method: Callable[..., object], *arguments: object) -> Task:
        return Task(k, self._pickled[k], method, arguments)


def _summary(cases: list[Case], skipped: int) -> tuple[Verdict, str]:
    def where(case: Case) -> str:
        return f" at {name}" if (name := describe(case.part, case.sizes)) else ""

    for case in cases:
        if case.witness:
            return (
                Verdict.REFUTED,
                f"A witness was confirmed{where(case)}." + " The later cases were not searched." * bool(skipped),
            )
    for case in cases:
        if case.verdict is Verdict.INCONCLUSIVE:
            return Verdict.INCONCLUSIVE, f"Nothing can be said{where(case)}: {case.reason}."
    evaluations, undefined = sum(case.evaluations for case in cases), sum(case.undefined for case in cases)
    effort = "every input" if all(case.exhaustive for case in cases) else "a search"
    return (
        Verdict.SURVIVED,
        f"No witness was found in {effort}: {evaluations:,} evaluations, {undefined:,} of them undefined.",
    )
