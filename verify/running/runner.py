"""Takes each claim through its plan, and gathers the cases into a result."""

import math
import pickle
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from verify.claims import Claim, Part
from verify.errors import explain
from verify.results import Case, Progress, Proof, Result, Verdict
from verify.running import proving
from verify.running.options import Options
from verify.running.plan import Plan, applicable, proof_seconds, seed_of, select_cases
from verify.running.script import recheck_script
from verify.running.sources import claim_digest
from verify.running.summary import summary
from verify.running.workers import Task, Workers, load_kernels
from verify.search.conclusion import conclude, simplify
from verify.search.problem import Problem, recorded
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
    problem: Problem
    pickled: bytes
    tally: Tally = field(default_factory=Tally)
    proof: Proof | None = None
    glance: Case | None = None
    plan: Plan = field(init=False)


class _Check:
    def __init__(self, claim: Claim, options: Options, workers: Workers, report: Callable[[Progress], None]) -> None:
        self._claim, self._options, self._workers, self._report = claim, options, workers, report
        self._selected = select_cases(claim, options)
        self._searches: dict[int, _Search] = {}  # these and the finished cases, by their place among the selected
        self._cases: dict[int, Case] = {}
        self._settled = False
        self.place = ""  # of the code being traced

    def run(self, end: float) -> dict[str, Any]:
        """The fields of the result that depend on the search."""
        self._prove(time.time() + (end - self._workers.clock()) / 2)
        with self._workers.getting_ready():
            self._plan()
        tasks = [
            self._task(k, conclude, s.tally, s.plan.seed, s.plan.climbs, self._claim.worst_case)
            for k, s in self._search(end).items()
        ]
        findings = dict[str, Any]()
        for k, (case, witnesses) in list(self._workers.run(tasks)):
            if self._finish(k, case).witness and not findings:
                findings = self._simplest(k, witnesses)
        cases = [case for _, case in sorted(self._cases.items())]
        worst = max((case.witness for case in cases if case.witness), key=violation, default=None)
        verdict, reason = summary(cases, len(cases) < len(self._selected), self._claim)
        return {"verdict": verdict, "reason": reason, "cases": cases, "worst": worst, **findings}

    def _prove(self, deadline: float) -> None:
        """A proved case needs no search, unless samples were asked for. Cases count in order, up to a witness."""
        seconds, unfinished = proof_seconds(self._options), {}
        for k, attempt in self._workers.run(self._openings(seconds, deadline)):
            if self._settled:
                continue
            if attempt.tree.pending and not attempt.witnesses:
                unfinished[k] = attempt
            else:
                self._take(k, attempt)
            self._show(k, 0)
        for k, attempt in unfinished.items():
            proving.finish(attempt, self._searches[k].pickled, self._workers, seconds * (not self._settled), deadline)
            seconds -= attempt.tree.seconds * bool(attempt.tree.pending or attempt.tree.lost)
            self._take(k, attempt)
        self._settled = False

    def _openings(self, seconds: float, deadline: float) -> Iterator[Task]:
        """Traces each case when its turn comes, so that thousands of proofs are not in memory at once."""
        for k, (part, sizes) in enumerate(self._selected):
            if self._settled:
                return
            self.place = part.place
            with self._workers.getting_ready():
                problem = Problem.of(part, sizes)
                search = self._searches[k] = _Search(part, sizes, problem, pickle.dumps(problem))
            self.place = ""
            if problem.goal and "proof" in part.strategies and self._options.strategy in (None, "proof"):
                yield proving.opening(k, search.pickled, seed_of(problem, self._options), seconds, deadline)

    def _take(self, k: int, attempt: proving.Attempt) -> None:
        search = self._searches[k]
        search.tally.add(Tally(witnesses=attempt.witnesses))
        search.proof, search.glance = proving.proof_of(attempt, search.problem), attempt.glance
        self._settled |= bool(attempt.witnesses) and not self._claim.worst_case
        is_proved = search.glance and proving.with_proof(search.glance, search.proof, None).verdict is Verdict.PROVED
        if search.glance and is_proved and not self._options.samples:
            self._finish(k, search.glance)
            del self._searches[k]

    def _finish(self, k: int, case: Case) -> Case:
        search = self._searches[k]
        domains = {name: str(domain) for name, domain in search.part.domains.items()}
        self._cases[k] = proving.with_proof(replace(case, domains=domains), search.proof, search.glance)
        return self._cases[k]

    def _plan(self) -> None:
        sampled = max(1, sum(not search.part.is_finite for search in self._searches.values()))
        for search in self._searches.values():
            self.place = search.part.place
            search.plan = Plan.of(search.part, search.sizes, search.problem, self._options, sampled)
        self.place = ""

    def _search(self, end: float) -> dict[int, _Search]:
        """Returns the cases that it reached.

        Chunks count in their planned order, up to the first witness, so the workers' pace changes nothing.
        """
        evaluations, reached = 0, {}
        for k, found in self._workers.run(self._chunks(end)):
            if not self._settled:
                search = reached[k] = self._searches[k]
                search.tally.add(found)
                self._settled = bool(search.tally.witnesses) and not self._claim.worst_case
                self._show(k, evaluations := evaluations + found.effort.total())
        return reached

    def _chunks(self, end: float) -> Iterator[Task]:
        for done, (k, search) in enumerate(self._searches.items()):
            now = self._workers.clock()
            until = now + (end - now) / (len(self._searches) - done)
            for chunk in search.plan.chunks():
                if self._settled:
                    return
                left = until - self._workers.clock()
                if left < 0 and chunk.first:
                    break
                timed = replace(chunk, stops_early=not self._claim.worst_case, deadline=time.time() + left)
                yield self._task(k, Searcher.search, timed)

    def _show(self, k: int, evaluations: int) -> None:
        part, sizes = self._selected[k]
        self._report(
            Progress(self._claim.id, describe(part.name, recorded(sizes)), k / len(self._selected), evaluations)
        )

    def _simplest(self, k: int, witnesses: list[Witness]) -> dict[str, Any]:
        search = self._searches[k]
        [(_, simplest)] = self._workers.run([self._task(k, simplify, witnesses, search.plan.seed)])
        return {"simplest": simplest, "script": recheck_script(self._claim, search.part, search.sizes, simplest)}

    def _task(self, k: int, method: Callable[..., object], *arguments: object) -> Task:
        return Task(k, self._searches[k].pickled, method, arguments)
