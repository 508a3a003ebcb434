"""A case under way, and what the journal keeps of it."""

import pickle
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from hashlib import sha256

from verify.claims import Claim
from verify.problem import Problem
from verify.results import Case, Proof, Verdict
from verify.running.plan import Scope, seed_of
from verify.running.setting import Setting
from verify.running.tasks import Task
from verify.search import proving
from verify.search.conclusion import conclude
from verify.search.tally import Tally
from verify.witness import Witness


@dataclass
class Search:
    """How far a search has got."""

    tally: Tally = field(default_factory=Tally)
    chunks: int = 0
    climbs: bool = False
    conclusion: tuple[Case, list[Witness]] | None = None
    simplest: Witness | None = None


class OpenCase:
    """Its keys in the journal cover what was traced, so a claim that has changed in any way finds nothing there."""

    def __init__(self, claim: Claim, index: int, scope: Scope, problem: Problem, setting: Setting) -> None:
        self.index, (self.part, self.sizes), self.problem = index, scope, problem
        self._claim, self._setting = claim, setting
        self.pickled, self.seed = pickle.dumps(problem), seed_of(problem, setting.options)
        self._key = f"{claim.id} {index} {sha256(self.pickled).hexdigest()[:32]}"
        self.search = setting.journal.get(f"{self._key} search", Search) or Search()
        self._proof: Proof | None = None
        self._glance: Case | None = None

    def kept_attempt(self) -> proving.Attempt | None:
        return self._setting.journal.get(f"{self._key} proof", proving.Attempt)

    def keep_attempt(self, attempt: proving.Attempt) -> None:
        self._setting.journal.put(f"{self._key} proof", attempt, self._setting.clock)

    def keep_search(self) -> None:
        self._setting.journal.put(f"{self._key} search", self.search, self._setting.clock)

    def take(self, attempt: proving.Attempt) -> None:
        self._proof, self._glance = proving.proof_of(attempt, self.problem), attempt.glance
        if not self.is_reached:
            self.search.tally.add(Tally(witnesses=attempt.witnesses))

    @property
    def is_proved(self) -> bool:
        return (
            self._glance is not None and proving.with_proof(self._glance, self._proof, None).verdict is Verdict.PROVED
        )

    @property
    def is_reached(self) -> bool:
        return bool(self.search.chunks or self.search.tally.witnesses)

    @property
    def settles(self) -> bool:
        """Whether it ends the claim's search."""
        return bool(self.search.tally.witnesses) and not self._claim.worst_case

    def task(self, method: Callable[..., object], *arguments: object) -> Task:
        return Task(self.index, self.pickled, method, arguments)

    def concluding(self) -> Task:
        """With a copy of the tally, since it is changed there."""
        return self.task(conclude, deepcopy(self.search.tally), self.seed, self.search.climbs, self._claim.worst_case)

    def outcome(self) -> Case | None:
        """None if it was neither searched nor proved."""
        case = self.search.conclusion[0] if self.search.conclusion else self._glance if self.is_proved else None
        domains = {name: str(domain) for name, domain in self.part.domains.items()}
        return case and proving.with_proof(replace(case, domains=domains), self._proof, self._glance)
