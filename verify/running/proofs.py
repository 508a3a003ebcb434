"""The first stage of a claim's check: traces its cases, and tries to prove each.

A proof begins with one task, which finishes most of them. Otherwise the portfolio of methods has one task, and then
the boxes that are left are shared among the workers in rounds. Each task is planned from the results before it alone,
so the number of workers changes nothing.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from verify.running.cases import TracedCase
from verify.running.confirming import Refusal, confirmed_attempt
from verify.running.context import ClaimContext
from verify.running.plan import proof_seconds
from verify.running.tasks import Done, Task
from verify.search.proving import Attempt, continue_proof, enumerate_in_balls, has_methods, start_proof, try_methods

_SHARES = 8  # tasks in a round
_LONGEST_TASK = 2.0  # seconds
# The portfolio's share of the time while a subdivision is still going on, without an obstacle and with one.
_SHARES_BESIDE_BOXES = 0.3, 0.7
_BESIDE_A_SHORT_SEARCH = 0.1  # seconds for the portfolio, however few the samples or small the `effort`
_LEAST_FOR_METHODS = 0.02  # seconds
# Cases go in growing batches: small at first, so that failing proofs are noticed early, and never so large that
# thousands of traced programs are in memory at once.
_FIRST_BATCH, _LARGEST_BATCH = 16, 256


@dataclass
class _Entry:
    """A case of the current batch."""

    case: TracedCase
    attempt: Attempt | None = None
    is_trusted: bool = True  # no part of the attempt comes from a journal or a cluster


def trace_and_prove(context: ClaimContext, waiting: deque[int]) -> Iterator[TracedCase]:
    """Takes cases from `waiting`, until none is left, one has a witness, or the time for proofs is over."""
    stage, size = _Stage(context), _FIRST_BATCH
    while True:
        batch: list[_Entry] = []
        try:
            stage.begin_proofs(waiting, size, batch)
            stage.finish_proofs(batch)
        except Exception:
            yield from (entry.case for entry in batch if entry.case.search.tally.witnesses)  # these outlast it
            raise
        for entry in batch:
            yield entry.case
            if stage.is_ended_by(entry):
                return
        if not batch:
            return
        size = min(2 * size, _LARGEST_BATCH)


class _Stage:
    def __init__(self, context: ClaimContext) -> None:
        self._context, self._workers, self._clock = context, context.run.workers, context.run.clock
        self._started = self._clock.now()
        self._seconds = proof_seconds(context.options)  # for one proof; those that fail use it up
        self._seconds_to_enumerate = self._seconds  # for all the claim's finite cases together
        self._enumerated: set[int] = set()  # the cases for which that time is set aside

    def begin_proofs(self, waiting: deque[int], size: int, batch: list[_Entry]) -> None:
        """Adds up to `size` cases to the batch, each traced and with the first task of its proof done."""
        traced: dict[int, _Entry] = {}
        for index, attempt in self._workers.run(self._first_tasks(waiting, size, traced)):
            entry = traced[index]
            entry.attempt = attempt
            batch.append(entry)
            entry.case.show_progress()
            self._context.share.cases += 1
            if attempt is None:
                continue
            entry.case.save("proof", attempt)
            if attempt.is_complete and not attempt.rounds:
                self._context.share.proved += 1
            self._accept_witnesses(entry)
            if self.is_ended_by(entry):
                return

    def finish_proofs(self, batch: list[_Entry]) -> None:
        """Runs the rounds that are left, and confirms the proofs that were not made on this machine just now."""
        for entry in batch:
            if self.is_ended_by(batch[-1]):
                break
            if entry.attempt and not entry.attempt.witnesses:
                entry.attempt = self._finished(entry.case, entry.attempt, is_local=False)
                self._accept_witnesses(entry)
                if self.is_ended_by(entry):
                    break
        doubtful = [entry for entry in batch if entry.attempt and not entry.is_trusted]
        with self._clock.paused():
            answers = dict(self._workers.run(map(_confirming, doubtful)))
        for entry in doubtful:
            self._trust_or_redo(entry, answers[entry.case.index])
        for entry in batch:
            if entry.attempt:
                entry.case.accept(entry.attempt)

    def is_ended_by(self, entry: _Entry) -> bool:
        """Returns whether the entry's proof met a witness, after which no later case is needed."""
        return bool(entry.attempt and entry.attempt.witnesses) and entry.case.ends_the_search

    def _accept_witnesses(self, entry: _Entry) -> None:
        """Hands the case any witness of its attempt at once, so that no later failure loses it."""
        if entry.attempt and entry.attempt.witnesses:
            if not entry.is_trusted:
                self._trust_or_redo(entry, self._workers.run_here(_confirming(entry)))
            entry.case.accept(entry.attempt)

    def _trust_or_redo(self, entry: _Entry, answer: Attempt | Refusal) -> None:
        if isinstance(answer, Refusal):
            self._context.report_refusal(entry.case.index, answer.reason)
            attempt: Attempt = self._workers.run_here(self._first_task(entry.case))
            entry.case.save("proof", attempt)
            answer = self._finished(entry.case, attempt, is_local=True)
        entry.attempt, entry.is_trusted = answer, True

    def _first_tasks(self, waiting: deque[int], size: int, traced: dict[int, _Entry]) -> Iterator[Task | Done]:
        context = self._context
        while waiting and len(traced) < size:
            turn = len(context.scopes) - len(waiting)
            is_repeated = turn < context.record.traced
            is_owed = context.is_owed_a_case and turn == 0
            if not (is_repeated or is_owed or self._clock.now() < self._end()):
                return
            case = TracedCase(context, waiting.popleft(), turn, is_repeated)
            if not is_repeated:
                context.record.traced = turn + 1
                context.save()
            if not self._takes_on(case):
                traced[case.index] = _Entry(case)
                yield Done(case.index)
            elif attempt := case.saved_attempt():
                traced[case.index] = _Entry(case, is_trusted=False)
                yield Done(case.index, attempt)
            else:
                traced[case.index] = _Entry(case, is_trusted=not self._workers.is_remote)
                yield self._first_task(case)

    def _takes_on(self, case: TracedCase) -> bool:
        """Returns whether a proof is tried. If it is an enumeration, this sets its time aside."""
        if "proof" not in case.part.strategies or self._context.options.strategy not in (None, "proof"):
            return False
        finite = case.problem.finite_goal
        if finite and finite.fits_into(self._seconds_to_enumerate):
            self._seconds_to_enumerate -= finite.seconds
            self._enumerated.add(case.index)
            return True
        return case.problem.goal is not None

    def _first_task(self, case: TracedCase) -> Task:
        if case.index in self._enumerated:
            spare = min(proof_seconds(self._context.options) / 2, _LONGEST_TASK)
            return case.task(enumerate_in_balls, case.seed, spare, self._clock.deadline(self._end()))
        seconds = min(self._seconds / _SHARES, _LONGEST_TASK)
        return case.task(start_proof, case.seed, seconds, self._clock.deadline(self._end()))

    def _finished(self, case: TracedCase, attempt: Attempt, is_local: bool) -> Attempt:
        """Returns the attempt after the portfolio and the rounds of boxes. If it has failed, its time is used up."""
        was_counted = attempt.is_complete and not attempt.rounds
        seconds = self._seconds_for_methods(case, attempt)
        if seconds and not (attempt.by_methods or attempt.is_complete) and self._clock.now() < self._end():
            deadline = self._clock.deadline(self._end())
            task = case.task(try_methods, attempt, case.seed, seconds, deadline, is_local=is_local)
            [(_, attempt)] = self._workers.run(iter([task]))
            case.save("proof", attempt)
        spent = attempt.seconds_of_methods
        if not attempt.is_complete:
            self._run_rounds(case, attempt, self._seconds - spent, is_local)
        if not attempt.is_complete:
            self._seconds = max(0, self._seconds - spent - attempt.tree.seconds)
        elif not was_counted:
            self._context.share.proved += 1
        return attempt

    def _seconds_for_methods(self, case: TracedCase, attempt: Attempt) -> float:
        """Returns the portfolio's time. It leaves some to boxes that may yet succeed, and takes half of a search's."""
        options, problem = self._context.options, case.problem
        if attempt.admitted is None or attempt.failure or attempt.is_complete or not has_methods(problem):
            return 0
        seconds = self._seconds - attempt.tree.seconds
        if attempt.tree.pending and not attempt.tree.lost:
            seconds = min(seconds, self._seconds * _SHARES_BESIDE_BOXES[attempt.tree.has_obstacle])
        if options.strategy is None:
            in_proportion = proof_seconds(options) * case.part.effort
            if options.samples:
                in_proportion = 1e-9 * options.samples * problem.nanoseconds / 2
            seconds = min(seconds, max(_BESIDE_A_SHORT_SEARCH, in_proportion))
        return seconds if seconds >= _LEAST_FOR_METHODS else 0

    def _run_rounds(self, case: TracedCase, attempt: Attempt, allowed: float, is_local: bool) -> None:
        tree, end = attempt.tree, self._end()
        while tree.pending and not (tree.lost or attempt.witnesses):
            if tree.seconds >= allowed or self._clock.now() > end:
                break
            attempt.rounds += 1
            shares = [paths for k in range(_SHARES) if (paths := tree.pending[k::_SHARES])]
            growing = attempt.rounds * _LONGEST_TASK / _SHARES
            seconds = min((allowed - tree.seconds) / len(shares), _LONGEST_TASK, growing)
            tree.pending = []
            tasks = (
                case.task(continue_proof, paths, seconds, self._clock.deadline(end), is_local=is_local)
                for paths in shares
            )
            for _, part in self._workers.run(tasks):
                attempt.add(part)
            case.save("proof", attempt)
            case.show_progress()

    def _end(self) -> float:
        return self._context.share.end_of_proofs(self._started)


def _confirming(entry: _Entry) -> Task:
    return entry.case.task(confirmed_attempt, entry.attempt, is_local=True)
