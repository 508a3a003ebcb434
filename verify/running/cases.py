"""A case that has been traced, and all that has been found out about it so far."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256

from verify.problem import Problem
from verify.proof_record import Proof
from verify.results import Case, Verdict
from verify.running.confirming import Refusal, confirmed_tally
from verify.running.context import ClaimContext
from verify.running.plan import seed_of
from verify.running.tasks import Task
from verify.search import proving
from verify.search.tally import Tally
from verify.trace_digest import trace_digest
from verify.verdict import with_proof
from verify.witness import Witness


@dataclass
class Search:
    """How far a case's search has got. The journal keeps this."""

    tally: Tally = field(default_factory=Tally)
    chunks: int = 0
    is_finished: bool = False
    climbs: bool = False  # whether concluding polishes the best point
    effort: float = 1  # the share of the usual work that concluding gets


class TracedCase:
    """Its keys in the journal cover what was traced, so a claim that has changed in any way finds nothing there."""

    def __init__(self, context: ClaimContext, index: int, turn: int, is_repeated: bool) -> None:
        self._context = context
        self.index, self.turn = index, turn  # its place in the report, and in the order of work
        self.part, self.sizes = context.scopes[index]
        with context.own_code("its function", self.part, is_repeated):
            self.problem = Problem.of(self.part, self.sizes)
            self._pickled = pickle.dumps(self.problem)
        self.seed = seed_of(self.problem, context.options)
        self._key = f"{context.claim.id} {index} {sha256(self._pickled).hexdigest()[:32]}"
        self.search = self._saved_search()
        self.conclusion: tuple[Case, list[Witness]] | None = None
        self._proof: Proof | None = None
        self._spot_check: Case | None = None  # the short search that goes with a proof

    def task(self, method: Callable[..., object], *arguments: object, is_local: bool = False) -> Task:
        return Task(self.index, self._pickled, method, arguments, is_local)

    def saved_attempt(self) -> proving.Attempt | None:
        """Returns the attempt at a proof that the journal holds. It has not been confirmed."""
        return self._context.run.journal.get(f"{self._key} proof", proving.Attempt)

    def save(self, kind: str, value: object) -> None:
        run = self._context.run
        run.journal.put(f"{self._key} {kind}", value, run.clock)

    def save_search(self) -> None:
        record = self._context.record
        self.save("search", self.search)
        if self.search.tally.witnesses and self.index not in record.refuted:
            record.refuted += (self.index,)
            self._context.save()
            self._context.run.journal.sync()

    def accept(self, attempt: proving.Attempt) -> None:
        """Takes the outcome of an attempt at a proof that was made or confirmed on this machine."""
        self._proof, self._spot_check = proving.proof_of(attempt, self.problem), attempt.spot_check
        if attempt.witnesses and not self.is_reached:
            self.search.tally.add(Tally(witnesses=attempt.witnesses))
            self.save_search()

    def confirmed(self, tally: Tally) -> Tally | None:
        """Returns a tally from elsewhere with its witnesses made again here, or None if that fails."""
        found = self._context.run.workers.run_here(self.task(confirmed_tally, tally))
        if isinstance(found, Refusal):
            self._context.report_refusal(self.index, found.reason)
            return None
        assert isinstance(found, Tally)
        return found

    def show_progress(self, new_evaluations: int = 0) -> None:
        self._context.show_progress(self.index, self.turn, new_evaluations)

    @property
    def is_proved(self) -> bool:
        if self._spot_check is None:
            return False
        return with_proof(self._spot_check, self._proof, None).verdict is Verdict.PROVED

    @property
    def is_reached(self) -> bool:
        return bool(self.search.chunks or self.search.tally.witnesses)

    @property
    def ends_the_search(self) -> bool:
        return bool(self.search.tally.witnesses) and not self._context.claim.worst_case

    def outcome(self) -> Case | None:
        """Returns the case as a report shows it, or None if it was neither concluded nor proved."""
        if self.conclusion:
            case = self.conclusion[0]
        elif self._spot_check and self.is_proved:
            case = self._spot_check
        else:
            return None
        domains = {name: str(domain) for name, domain in self.part.domains.items()}
        case = replace(case, domains=domains, trace_digest=self._trace_digest)
        return with_proof(case, self._proof, self._spot_check)

    @cached_property
    def _trace_digest(self) -> str:
        return trace_digest(self.problem)

    def _saved_search(self) -> Search:
        run = self._context.run
        if witness := self._context.witnesses.get(self.index):
            return Search(Tally(witnesses=[witness]), is_finished=True)
        if saved := run.journal.get(f"{self._key} search", Search):
            with run.clock.paused():
                tally = self.confirmed(saved.tally)
            if tally:
                return replace(saved, tally=tally)
        return Search()
