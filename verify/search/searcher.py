"""Runs one seeded chunk of a search. A chunk depends on no other, so any worker can take it."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.backends.machine import LARGEST_JACOBI
from verify.backends.tape import Tape
from verify.problem import Problem
from verify.results import Sample
from verify.search.aimed import sample_aimed
from verify.search.ascent import ascend
from verify.search.confirm import Confirmer, Outcome
from verify.search.enumeration import enumerate_from
from verify.search.escape import escape
from verify.search.evaluator import Evaluator
from verify.search.plain import draw_plain, sample_plain
from verify.search.tally import Tally
from verify.search.ties import likely_ties, ties_near
from verify.witness import Witness

_FINE_STRATEGIES = ("aimed", "ascent", "aimed", "escape", "ascent")  # "fine" runs these in turn, in wide floats
_DEEPEST = 12  # decades
_COUNTED_AS = {Outcome.UNDECIDED: "undecided", Outcome.DEPENDS_ON_DATA: "depends on data"}


@dataclass(frozen=True)
class Chunk:
    """A share of a case's search, with all that is needed to repeat it."""

    strategy: str
    evaluations: int
    seed: tuple[int, ...]
    first: int = 0  # where an enumeration starts
    turn: int = 0  # how many chunks of this strategy came before
    stops_early: bool = True  # at a witness
    deadline: float = np.inf
    points: tuple[Floats, ...] = ()  # that the claim proposes


def generator(seed: tuple[int, ...]) -> np.random.Generator:
    return np.random.Generator(np.random.SFC64(seed))


def can_widen(problem: Problem) -> bool:
    return problem.largest_matrix <= LARGEST_JACOBI


class Searcher:
    """A problem made ready to run in this process."""

    def __init__(self, problem: Problem) -> None:
        self.problem, self.tape, self.confirmer = problem, Tape(problem.guide), Confirmer(problem)
        if problem.has_requirements:  # floats cannot refuse a matrix that is not Hermitian; balls do
            for point in draw_plain(problem, generator((0,)), 2).T:
                self.confirmer(point)

    @cached_property
    def wide_tape(self) -> Tape:
        return Tape(self.problem.guide, wide=True)

    @cached_property
    def whole_tape(self) -> Tape:
        """The floats that pass over no part of the statement, and so agree with the other arithmetics."""
        return Tape(self.problem.approximate) if self.problem.guide is not self.problem.approximate else self.tape

    @cached_property
    def _tie_tape(self) -> Tape | None:
        return Tape(self.problem.ties) if self.problem.ties and self.problem.space.count else None

    def ties_near(self, points: list[Floats]) -> list[Floats]:
        """Returns roundings of these points at which a tie seems to refute the claim."""
        return ties_near(self.problem, self._tie_tape, np.column_stack(points)) if self._tie_tape and points else []

    def tapes(self) -> Iterator[Tape]:
        yield self.tape
        if can_widen(self.problem):
            yield self.wide_tape

    @np.errstate(all="ignore")
    def search(self, chunk: Chunk) -> Tally:
        rng, tally, tape = generator(chunk.seed), Tally(), self.tape
        strategy, turn = chunk.strategy, chunk.turn
        if strategy == "fine":
            strategy, tape = _FINE_STRATEGIES[turn % len(_FINE_STRATEGIES)], self.wide_tape
        elif strategy == "exhaustive":
            tape = self.whole_tape
        confirm = partial(self.confirm, tally=tally, rng=rng)
        evaluator = Evaluator(
            self.problem, tape, chunk.evaluations, chunk.deadline, confirm if chunk.stops_early else None
        )
        match strategy:
            case "exhaustive":
                confirm(
                    [point for point in enumerate_from(evaluator, chunk.first) if self.confirmer.is_violation(point)]
                )
            case "proposed" | "known":
                evaluator.look(np.column_stack(chunk.points))
                for point in chunk.points:  # balls see each, for it may lie where floats cannot be trusted
                    confirm([point])
                evaluator.take_alarms(0)
            case "uniform":
                sample_plain(evaluator, rng)
            case "ascent":
                ascend(evaluator, rng, turn)
            case "escape":
                escape(evaluator, rng)
        own = evaluator.counts["evaluations"]
        evaluator.release()
        sample_aimed(evaluator, rng)  # a strategy of its own, and a use for what the others leave
        confirm(evaluator.take_alarms(2))
        if self._tie_tape and not (chunk.first or chunk.points or tally.witnesses):
            confirm(likely_ties(self.problem, self._tie_tape, rng))
        effort = Counter({chunk.strategy: own})
        effort["fine" if chunk.strategy == "fine" else "aimed"] += evaluator.counts.pop("evaluations") - own
        tally.add(_tally_of(evaluator, effort))
        if evaluator.closest:
            tally.depths[chunk.strategy] = _depth(tally.gaps)
        if not chunk.points and time.time() <= chunk.deadline:  # what the clock cut short cannot be repeated
            counts = (f"{tally.counts[kind]} {kind}" for kind in ("undefined", "excluded", "alarms"))
            saw = f"{', '.join(counts)}, closest gap {evaluator.closest and evaluator.closest.gap}"
            where = chunk.seed, chunk.first, chunk.turn, chunk.stops_early
            tally.samples = [Sample(chunk.strategy, chunk.evaluations, *where, saw)]
        return tally

    def confirm(self, candidates: list[Floats], tally: Tally, rng: np.random.Generator) -> bool:
        """Decides candidates in turn, and returns whether one is a witness. The outcomes go into the tally."""
        for point in candidates:
            outcome = self._decide(point, rng)
            if isinstance(outcome, Witness):
                tally.add(Tally(witnesses=[outcome]))
                return True
            tally.counts[_COUNTED_AS.get(outcome, "rejected")] += 1
        return False

    def _decide(self, point: Floats, rng: np.random.Generator) -> Witness | Outcome:
        """Returns a witness at the point or, where balls fail, at a neighbour; or else the point's own outcome."""
        nudged = self.problem.space.nudged
        if math.isnan(self.confirmer.gap_bounds(point)[1]):  # it would be slow to show that no precision helps
            neighbour = nudged(point, 1e-5, rng)
            if self.confirmer.is_promising(neighbour) and isinstance(found := self.confirmer(neighbour), Witness):
                return found
        outcome = self.confirmer(point)
        if outcome in (Outcome.OUTSIDE, Outcome.UNDECIDED):
            found = self.confirmer(nudged(point, 1e-20, rng))
            return found if isinstance(found, Witness) else outcome
        return outcome


def _depth(gaps: Counter[str]) -> int:
    """Returns the decade of the closest gaps in a histogram, short of those that may be ties."""
    return max((k for k in range(1, _DEEPEST + 1) if gaps[f"-1e-{k}"]), default=0)


def _tally_of(evaluator: Evaluator, effort: Counter[str]) -> Tally:
    return Tally(
        effort,
        evaluator.counts,
        closest=[evaluator.closest] if evaluator.closest else [],
        gaps=evaluator.gaps.histogram(),
        fingerprints=list(evaluator.admitted.fingerprints),
        examples=evaluator.admitted.examples if evaluator.counts["excluded"] else [],
    )
