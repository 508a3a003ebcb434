"""Takes each claim through its plan, and gathers the cases into a result."""

import math
import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from verify.claims import Claim, Part
from verify.errors import explain
from verify.results import Case, Progress, Result, Verdict
from verify.running.options import Options
from verify.running.plan import Plan, applicable, select_cases
from verify.running.script import recheck_script
from verify.running.sources import claim_digest
from verify.running.workers import Task, Workers, load_kernels
from verify.search.conclusion import conclude, simplify
from verify.search.problem import Problem
from verify.search.searcher import Searcher
from verify.search.tally import Tally, violation
from verify.witness import Witness, describe

_PATIENCE = 0.5


def run(
    claims: Sequence[Claim], options: Options, report: Callable[[Progress], None] = lambda _: None
) -> Iterator[Result]:
    """A result for each claim. What is left of a time budget is shared equally between the claims still to come."""
    claims, _ = applicable(claims, options)
    load_kernels()
    workers = Workers(options.jobs, 0 if options.strategy else _PATIENCE)
    end = workers.clock() + (options.budget or math.inf)
    for done, claim in enumerate(claims):
        started = workers.clock()
        check = _Check(claim, options, workers, report)
        try:
            findings = check.run(started + (end - started) / (len(claims) - done))
        except (Exception, SystemExit) as error:  # the other claims still run
            findings = {"verdict": Verdict.ERROR, "reason": explain(error, check.place), "cases": []}
        yield Result(
            id=claim.id,
            statement=claim.statement,
            source=claim.source,
            source_digest=claim_digest(claim),
            expected=claim.expect,
            seed=options.seed,
            latex=claim.latex,
            by_hand=dict(claim.by_hand),
            search_seconds=workers.clock() - started,
            **findings,
        )


@dataclass
class _Search:
    """One case, under way."""

    part: Part
    sizes: dict[str, Any]
    plan: Plan
    pickled: bytes
    tally: Tally = field(default_factory=Tally)


class _Check:
    def __init__(self, claim: Claim, options: Options, workers: Workers, report: Callable[[Progress], None]) -> None:
        self._claim, self._options, self._workers, self._report = claim, options, workers, report
        self._searches: list[_Search] = []
        self._settled = False
        self.place = ""  # of the code being traced

    def run(self, end: float) -> dict[str, Any]:
        """The fields of the result that depend on the search."""
        with self._workers.getting_ready():
            self._trace()
        reached = self._search(end)
        tasks = [
            self._task(k, conclude, s.tally, s.plan.seed, s.plan.climbs, self._claim.worst_case)
            for k, s in enumerate(self._searches[:reached])
        ]
        cases, findings = [], dict[str, Any]()
        for k, (case, witnesses) in list(self._workers.run(tasks)):
            cases.append(replace(case, domains={name: str(x) for name, x in self._searches[k].part.domains.items()}))
            if witnesses and not findings:
                findings = self._simplest(k, witnesses)
        worst = max((case.witness for case in cases if case.witness), key=violation, default=None)
        verdict, reason = _summary(cases, len(self._searches) > reached)
        return {"verdict": verdict, "reason": reason, "cases": cases, "worst": worst, **findings}

    def _trace(self) -> None:
        cases = select_cases(self._claim, self._options)
        sampled = max(1, sum(not part.is_finite for part, _ in cases))
        for part, sizes in cases:
            self.place = part.place
            problem = Problem.of(part, sizes)
            self._searches.append(
                _Search(part, sizes, Plan.of(part, sizes, problem, self._options, sampled), pickle.dumps(problem))
            )
        self.place = ""

    def _search(self, end: float) -> int:
        """Returns how many cases it reached.

        Chunks count in their planned order, up to the first witness, so the workers' pace changes nothing.
        """
        evaluations = reached = 0
        for k, found in self._workers.run(self._chunks(end)):
            if not self._settled:
                search, reached, evaluations = self._searches[k], k + 1, evaluations + found.effort.total()
                search.tally.add(found)
                self._settled = bool(found.witnesses) and not self._claim.worst_case
                case = describe(search.part.name, search.plan.problem.sizes)
                self._report(Progress(self._claim.id, case, k / len(self._searches), evaluations))
        return reached

    def _chunks(self, end: float) -> Iterator[Task]:
        for k, search in enumerate(self._searches):
            now = self._workers.clock()
            until = now + (end - now) / (len(self._searches) - k)
            for chunk in search.plan.chunks():
                if self._settled:
                    return
                left = until - self._workers.clock()
                if left < 0 and chunk.first:
                    break
                timed = replace(chunk, stops_early=not self._claim.worst_case, deadline=time.time() + left)
                yield self._task(k, Searcher.search, timed)

    def _simplest(self, k: int, witnesses: list[Witness]) -> dict[str, Any]:
        search = self._searches[k]
        [(_, simplest)] = self._workers.run([self._task(k, simplify, witnesses, search.plan.seed)])
        return {"simplest": simplest, "script": recheck_script(self._claim, search.part, search.sizes, simplest)}

    def _task(self, k: int, method: Callable[..., object], *arguments: object) -> Task:
        return Task(k, self._searches[k].pickled, method, arguments)


def _summary(cases: list[Case], has_skipped: bool) -> tuple[Verdict, str]:
    def where(case: Case) -> str:
        return f" at {name}" if (name := describe(case.part, case.sizes)) else ""

    if refuted := next((case for case in cases if case.witness), None):
        rest = " The later cases were not searched." * has_skipped
        enumerated = [case for case in cases if case.exhaustive and case.domains]
        for part in dict.fromkeys(case.part for case in enumerated if case.part and not has_skipped):
            if all(case.verdict is Verdict.SURVIVED for case in enumerated if case.part == part):
                rest += f" No violation on {part}, checked exhaustively."
        return Verdict.REFUTED, f"A witness was confirmed{where(refuted)}.{rest}"
    if doubtful := next((case for case in cases if case.verdict is Verdict.INCONCLUSIVE), None):
        return Verdict.INCONCLUSIVE, f"Nothing can be said{where(doubtful)}: {doubtful.reason}."
    counts = {
        "evaluations": sum(case.evaluations for case in cases),
        "of them excluded by the hypotheses": sum(case.excluded for case in cases),
        "of them undefined": sum(case.undefined for case in cases),
    }
    effort = "an enumeration" if all(case.exhaustive for case in cases) else "a search"
    counted = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    return Verdict.SURVIVED, f"No witness was found in {effort}: {counted}."
