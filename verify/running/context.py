"""What the stages of a claim's check share: the run's tools, and the claim's own record."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple, TypeVar

from verify.claims import Claim, Part
from verify.errors import ClaimError, StoppedError, explain
from verify.results import Progress
from verify.running.budget import Budget, Share
from verify.running.clock import Clock
from verify.running.garbage import garbage_collection_paused
from verify.running.journal import Journal
from verify.running.messages import Activity, Dispensable, History, Message, Notice
from verify.running.options import Options
from verify.running.plan import Scope, name_of
from verify.running.workers import Workers
from verify.witness import Witness

T = TypeVar("T")
_GRACE = 10  # seconds past its share of a budget, before a claim's own code is stopped


class Run(NamedTuple):
    """The tools that all the claims of a run use."""

    workers: Workers
    journal: Journal
    clock: Clock
    budget: Budget
    history: History
    tell: Callable[[Message], None]


class Job(NamedTuple):
    """A claim, the cases at which it is checked, and the options for it."""

    claim: Claim
    scopes: list[Scope]
    options: Options


@dataclass
class ClaimRecord:
    """What the journal keeps of a claim as a whole."""

    share: Share  # as it was at the start
    started: float  # by the run's clock
    traced: int = 0  # cases
    own_seconds: float = 0  # in the claim's own code
    refuted: tuple[int, ...] = ()  # the cases that have a witness
    failure: str = ""  # the crash or hang for which it was given up
    search_seconds: float | None = None  # once it is finished


class ClaimContext:
    """One claim while it is being checked."""

    def __init__(self, job: Job, run: Run, share: Share, key: str) -> None:
        self.claim, self.scopes, self.options = job
        self.run, self._key = run, key
        self.witnesses: dict[int, Witness] = {}  # that were confirmed beforehand, by the index of their case
        now = run.clock.now()
        kept = run.journal.get(key, ClaimRecord)
        self.record = kept or ClaimRecord(share, now)
        self.share = replace(self.record.share)  # a copy, since a resumed run counts the proofs again
        self.is_owed_a_case = kept is None and run.budget.admits(now)
        self._evaluations = 0

    def save(self) -> None:
        self.run.journal.put(self._key, self.record, self.run.clock)

    @contextmanager
    def stage(self, job: Job, end: float, witnesses: dict[int, Witness]) -> Iterator["ClaimContext"]:
        """Yields the context for one of the several checks that a claim with a constant gets. It may run to `end`."""
        cases = sha256(repr(list(map(name_of, job.scopes))).encode()).hexdigest()[:32]
        stage = ClaimContext(job, self.run, Share(end, end), f"{self._key} stage {cases} record")
        stage.witnesses, stage._evaluations = witnesses, self._evaluations
        stage.is_owed_a_case = stage.record.traced == 0  # or a bracket that the budget cut short would have no verdict
        before = stage.record.own_seconds
        yield stage
        self.record.own_seconds += stage.record.own_seconds - before
        self._evaluations = stage._evaluations

    def finish(self) -> float:
        """Marks the claim as finished, and returns the seconds of its search."""
        record, now = self.record, self.run.clock.now()
        if record.search_seconds is None:
            record.search_seconds = max(0, now - record.started - record.own_seconds)
            self.run.budget.note_end(self.share, now)
        self.save()
        return record.search_seconds

    def show_progress(self, index: int, turn: int, new_evaluations: int = 0) -> None:
        self._evaluations += new_evaluations
        self.run.tell(Progress(self.claim.id, name_of(self.scopes[index]), turn / len(self.scopes), self._evaluations))

    def report_refusal(self, index: int, reason: str) -> None:
        """Tells the user that some work from a journal or a cluster did not pass its check."""
        where = f" at {name}" if (name := name_of(self.scopes[index])) else ""
        self.run.tell(Notice(f"Work on {self.claim.id}{where} is done again on this machine, since {reason}."))

    @contextmanager
    def watched(self, subject: str, place: str = "", limit: float = math.inf) -> Iterator[None]:
        """Has the supervisor stop the block at that limit, or at the timeout."""
        self.run.tell(Activity(subject, place, min(limit, self.options.timeout), self.run.clock.now()))
        try:
            yield
        finally:
            self.run.tell(Activity())

    @contextmanager
    def own_code(self, subject: str, part: Part, is_repeated: bool) -> Iterator[None]:
        """Runs the claim's own code. What is repeated in order to resume costs none of the budget."""
        clock = self.run.clock
        started = clock.now()
        limit = math.inf if is_repeated else max(0, self.share.end_of_search() - started) + _GRACE
        try:
            with self.watched(subject, part.place, limit), garbage_collection_paused():
                if is_repeated:
                    with clock.paused():
                        yield
                else:
                    yield
        except (Exception, SystemExit) as error:
            raise ClaimError(explain(error, part.place)) from None
        finally:
            self.record.own_seconds += clock.now() - started

    def dispensable(self, name: str, work: Callable[[], T]) -> T | None:
        """Does work that only improves a result. Returns None if it fails, or if it crashed or hung earlier."""
        name = f"{self.claim.id} {name}"
        if name in self.run.history.abandoned:
            return None
        self.run.tell(Dispensable(name))
        try:
            return work()
        except StoppedError:
            raise
        except Exception:
            return None
        finally:
            self.run.tell(Dispensable(""))
