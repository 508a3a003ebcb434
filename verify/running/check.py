"""Takes one claim through its cases: trace, prove, search, conclude.

Results count in their planned order, up to the first witness, so the workers' pace changes nothing. A resumed run
takes the same steps, and finds in the journal those that are done.
"""

import math
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from verify.claims import Claim, Part
from verify.errors import ClaimError, explain
from verify.problem import Problem
from verify.results import Case, Progress
from verify.running import proof_rounds
from verify.running.budget import Share, equal_share
from verify.running.cases import OpenCase
from verify.running.plan import Plan, Scope, in_order, known_points, name_of, proof_seconds
from verify.running.setting import Setting, Step, announced
from verify.running.tasks import Done, Task, uncollected
from verify.script import recheck_script
from verify.search import proving
from verify.search.conclusion import simplify
from verify.search.searcher import Searcher
from verify.search.tally import Tally, violation
from verify.verdict import summary

_GRACE = 10  # seconds past its share of a budget, before a claim's own code is stopped


@dataclass
class Standing:
    """What the journal keeps of a claim as a whole."""

    share: Share  # at its start
    searched: float  # by the clock, at its start
    traced: int = 0  # cases
    loss: str = ""  # why it was given up
    seconds: float | None = None  # of search, once it is over


class Check:
    def __init__(self, claim: Claim, scopes: list[Scope], setting: Setting, claims_left: int) -> None:
        self._claim, self._scopes, self._setting = claim, scopes, setting
        self._options, self._workers, self._clock = setting.options, setting.workers, setting.clock
        kept, now = setting.journal.get(claim.id, Standing), self._clock.spent()
        self.standing = kept or Standing(setting.budget.share(now, claims_left), self._clock.searched())
        self._share = replace(self.standing.share)  # its counts start from 0 again
        self._is_owed_a_case = not kept and setting.budget.admits(now)
        self._known = self._options.known.get(claim.id, [])
        self._turns = {k: turn for turn, k in enumerate(in_order(scopes, self._known, self._options))}
        self._waiting = deque(self._turns)
        self._open: dict[int, OpenCase] = {}  # these and the finished cases, by their place among the scopes
        self._finished: dict[int, Case] = {}
        self._refuted: list[OpenCase] = []
        self._evaluations = 0

    def run(self) -> dict[str, Any]:
        """The fields of the result that depend on the search."""
        self._keep()
        while True:  # more than once only if a budget ended the tracing, and then the search left time over
            self._prove()
            self._search()
            is_settled = any(case.settles for case in self._open.values())
            self._conclude()
            self._is_owed_a_case = False
            if is_settled or not self._waiting or self._clock.spent() >= self._share.end:
                break
        cases = [case for _, case in sorted(self._finished.items())]
        worst = max((case.witness for case in cases if case.witness), key=violation, default=None)
        skipped = [name_of(scope) for k, scope in enumerate(self._scopes) if k not in self._finished]
        verdict, reason = summary(cases, skipped, self._claim)
        return {"verdict": verdict, "reason": reason, "cases": cases, "worst": worst, **self._simplest()}

    def close(self) -> float:
        """The seconds of its search."""
        if self.standing.seconds is None:
            self.standing.seconds = max(0, self._clock.searched() - self.standing.searched)
            self._setting.budget.note(self._share, self._clock.spent())
        self._keep()
        return self.standing.seconds

    def _prove(self) -> None:
        """A proved case needs no search, unless samples were asked for."""
        start, seconds = self._clock.spent(), proof_seconds(self._options)
        traced, unfinished, is_settled = dict[int, OpenCase](), dict[int, proving.Attempt](), False
        for k, attempt in self._workers.run(self._openings(traced, seconds, start)):
            case = self._open[k] = traced.pop(k)
            self._share.cases += 1
            self._show(k)
            if attempt is None:
                continue
            case.keep_attempt(attempt)
            if attempt.rounds or (attempt.tree.pending and not attempt.witnesses):
                unfinished[k] = attempt
            elif is_settled := self._take(case, attempt):
                break
        for k, attempt in unfinished.items():
            case, deadline = self._open[k], self._clock.on_the_wall(self._share.for_proofs(start))
            for _ in proof_rounds.rounds(attempt, case.pickled, self._workers, seconds * (not is_settled), deadline):
                case.keep_attempt(attempt)
                self._show(k)
            seconds -= attempt.tree.seconds * bool(attempt.tree.pending or attempt.tree.lost)
            is_settled |= self._take(case, attempt)

    def _openings(self, traced: dict[int, OpenCase], seconds: float, start: float) -> Iterator[Task | Done]:
        """Traces each case when its turn comes, so that thousands of proofs are not in memory at once."""
        while self._waiting:
            done = len(self._scopes) - len(self._waiting)
            is_again, is_owed = done < self.standing.traced, self._is_owed_a_case and not done
            if not (is_again or is_owed or self._clock.spent() < self._share.for_proofs(start)):
                return
            part, sizes = scope = self._scopes[k := self._waiting.popleft()]
            with self._users_code("its function", part, is_again):
                case = traced[k] = OpenCase(self._claim, k, scope, Problem.of(part, sizes), self._setting)
            if not is_again:
                self.standing.traced = done + 1
                self._keep()
            if not (case.problem.goal and "proof" in part.strategies and self._options.strategy in (None, "proof")):
                yield Done(k)
            elif attempt := case.kept_attempt():
                yield Done(k, attempt)
            else:
                deadline = self._clock.on_the_wall(self._share.for_proofs(start))
                yield proof_rounds.opening(k, case.pickled, case.seed, seconds, deadline)

    def _take(self, case: OpenCase, attempt: proving.Attempt) -> bool:
        """Whether it settles the claim."""
        case.take(attempt)
        self._share.proved += case.is_proved
        if case.is_proved and not self._options.samples:
            self._evaluations += attempt.glance.evaluations if attempt.glance else 0
            self._finish(case)
        return bool(attempt.witnesses) and not self._claim.worst_case

    def _search(self) -> None:
        """A case is concluded while the next is searched, so that the budget sees what that costs."""
        searched = deque[OpenCase]()
        for k, found in self._workers.run(self._chunks(searched)):
            case = self._open[k]
            if isinstance(found, Tally):
                case.search.tally.add(found)
                case.search.chunks += 1
                self._evaluations += found.effort.total()
            elif found:
                case.search.conclusion = found
            elif case.is_reached and not case.search.conclusion:
                searched.append(case)
            if found:
                case.keep_search()
            self._show(k)
            if case.settles:
                return

    def _chunks(self, searched: deque[OpenCase]) -> Iterator[Task | Done]:
        """Each case's chunks, and then a mark of their end."""
        sampled = max(1, sum(not case.part.is_finite for case in self._open.values()))
        for done, case in enumerate(self._open.values()):
            now, end = self._clock.spent(), self._share.for_all()
            is_over = case.search.conclusion or (case.search.chunks and case.settles)
            self._evaluations += case.search.tally.effort.total()
            if not is_over and (now < end or (self._is_owed_a_case and not done)):
                until = equal_share(now, end, len(self._open) - done)
                for chunk in islice(self._plan(case, sampled).chunks(), case.search.chunks, None):
                    if chunk.first and self._clock.spent() > until:
                        break
                    deadline = self._clock.on_the_wall(until)
                    timed = replace(chunk, stops_early=not self._claim.worst_case, deadline=deadline)
                    yield case.task(Searcher.search, timed)
                    while searched:
                        yield searched.popleft().concluding()
            yield Done(case.index)
            while searched:
                yield searched.popleft().concluding()

    def _plan(self, case: OpenCase, sampled: int) -> Plan:
        with self._users_code("its function `candidates`", case.part, is_again=bool(case.search.chunks)):
            plan = Plan.of(case.part, case.sizes, case.problem, self._options, sampled)
        case.search.climbs = plan.climbs
        return replace(plan, known=known_points(self._known, case.problem))

    def _conclude(self) -> None:
        """Up to the case that settled the claim, if one did."""
        cases = list(self._open.values())
        last = next((n for n, case in enumerate(cases) if case.settles), len(cases))
        tasks = (case.concluding() for case in cases[: last + 1] if case.is_reached and not case.search.conclusion)
        for k, conclusion in self._workers.run(tasks):
            self._open[k].search.conclusion = conclusion
            self._open[k].keep_search()
        for case in cases:
            self._finish(case)

    def _finish(self, case: OpenCase) -> None:
        del self._open[case.index]
        if outcome := case.outcome():
            self._finished[case.index] = outcome
            self._refuted += [case] * bool(outcome.witness)

    def _simplest(self) -> dict[str, Any]:
        case = min(self._refuted, key=lambda case: case.index, default=None)
        if case is None or case.search.conclusion is None:
            return {}
        if (simplest := case.search.simplest) is None:
            [(_, simplest)] = self._workers.run([case.task(simplify, case.search.conclusion[1], case.seed)])
            case.search.simplest = simplest
            case.keep_search()
        with self._users_code("its function", case.part, is_again=True):
            return {"simplest": simplest, "script": recheck_script(self._claim, case.part, case.problem, simplest)}

    @contextmanager
    def _users_code(self, doer: str, part: Part, is_again: bool) -> Iterator[None]:
        """What is done again, to resume, costs none of the budget."""
        left = math.inf if is_again else max(0, self._share.for_all() - self._clock.spent()) + _GRACE
        step = Step(doer, part.place, min(self._options.timeout, left))
        timed = self._clock.paused() if is_again else self._clock.tracing()
        try:
            with announced(step, self._setting.tell), timed, uncollected():
                yield
        except (Exception, SystemExit) as error:
            raise ClaimError(explain(error, part.place)) from None

    def _keep(self) -> None:
        self._setting.journal.put(self._claim.id, self.standing, self._clock)

    def _show(self, k: int) -> None:
        share = self._turns[k] / len(self._scopes)
        self._setting.tell(Progress(self._claim.id, name_of(self._scopes[k]), share, self._evaluations))
