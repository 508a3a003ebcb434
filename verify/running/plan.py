"""Chooses the cases to search, and splits each into seeded chunks. Nothing here depends on the number of workers."""

import itertools
import math
import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.backends.machine import LARGEST_JACOBI
from verify.claims import Claim, Part
from verify.errors import ClaimError, UsageError
from verify.problem import Problem
from verify.running.options import Known, Options
from verify.running.shares import FOR_DISCRETE_INPUTS, USUAL, most_owed, reviewed
from verify.search.ascent import evaluations_of_a_climb
from verify.search.searcher import Chunk, can_widen
from verify.sizes import recorded
from verify.witness import describe

Scope: TypeAlias = tuple[Part, dict[str, Any]]  # a case: a part, and its sizes
Selection: TypeAlias = dict[Claim, list[Scope]]


class _Work(NamedTuple):
    """The work that a profile allows, in seconds of one core by the cost model."""

    claim: float
    case: float
    enumeration: float
    proof: float  # for a case; and for all of a claim's attempts that fail


_WORK = {"quick": _Work(1.5, 0.5, 1, 0.5), "paper": _Work(14, 4, 60, 2), "deep": _Work(1300, 240, 3600, 240)}
# For one evaluation: passes through the tape, and nanoseconds spent on choosing a small point.
_COSTS = {
    "exhaustive": (1, 0),
    "uniform": (1, 0),
    "aimed": (1.1, 80),
    "ascent": (4.5, 1200),
    "escape": (2, 200),
    "fine": (18, 600),
}
_COST_OF_LOCAL_SEARCH = 1.1, 600  # in place of an ascent, on discrete inputs
# The chunks that every search starts with, and their seconds. The shares are reviewed after them.
_OPENING = (("aimed", 0.003), ("ascent", 0.04), ("aimed", 0.04), ("fine", 0.08), ("escape", 0.04), ("uniform", 0.02))
_LONGEST_CHUNK = 0.25  # seconds
_LONGEST_CLIMB = 2  # seconds, for a chunk that has to hold a whole climb
_STAGE_GROWTH = 6  # each stage between two reviews is so many times as long as all before it
_LOCAL_SEARCH = 30_000  # evaluations, in which it gets through one start or two
# Seconds that a case takes however few its evaluations are, if it gets every strategy and a full conclusion. Most of
# that goes to the steps of the climbs, each of which has a fixed cost in Python.
_FIXED_COST = 0.05
_CONCLUDING = 0.2  # seconds that a full conclusion may take
_FEW_AIMED = 256  # evaluations. Aimed samples come in small batches of one style, and each batch has a fixed cost.


class _ObjectionError(UsageError):
    """The options make sense, but not for this claim."""


def select_cases(claim: Claim, options: Options) -> list[Scope]:
    """Returns the claim's cases. A part may object to sizes, but some part has to cover each that the user chose."""
    cases, refused = [], []
    for part in claim.parts:
        for sizes in part.sweep(options.profile, options.sizes):
            part.shapes(sizes)
            if objection := part.objection(sizes) or _against_strategy(part, sizes, options.strategy):
                refused.append((sizes, objection))
            else:
                cases.append((part, sizes))
    covered = {item for _, sizes in cases for item in sizes.items()}
    for sizes, objection in refused:
        if not cases or any(name in options.sizes and (name, x) not in covered for name, x in sizes.items()):
            raise _ObjectionError(objection)
    if not cases:
        raise _ObjectionError("these sizes leave no case to check")
    return cases


def applicable(claims: Sequence[Claim], options: Options) -> tuple[Selection, list[str]]:
    """Returns the claims that the options suit, and why each other is left out. An option must suit some claim."""
    known = sorted(set[str]().union(*map(size_names, claims)))
    if unknown := [name for name in options.sizes if name not in known]:
        advice = f"choose from {', '.join(known)}" if known else "there are none"
        raise UsageError(f"unknown size {unknown[0]!r}: {advice}")
    suited, objections = {}, {}
    for claim in claims:
        try:
            suited[claim] = select_cases(claim, options)
        except _ObjectionError as error:
            objections[claim] = f"{claim.id}: {error}"
        except UsageError as error:
            raise UsageError(f"{claim.id}: {error}") from None
    unused = set(options.sizes).difference(*map(size_names, suited))
    for claim, objection in objections.items():
        if not suited or unused & size_names(claim):
            raise UsageError(objection)
    return suited, list(objections.values())


def size_names(claim: Claim) -> set[str]:
    return {name for part in claim.parts for name in part.sweeps}


def _against_strategy(part: Part, sizes: Mapping[str, Any], strategy: str | None) -> str | None:
    is_possible = {"exhaustive": part.is_finite, "proposed": part.candidates is not None}
    if strategy == "proof":
        is_possible[strategy] = part.is_finite or part.is_over_reals(sizes)
    if strategy is None or (strategy in part.strategies and is_possible.get(strategy, True)):
        return None
    return f"the strategy {strategy} does not apply"


def name_of(scope: Scope) -> str:
    return describe(scope[0].name, recorded(scope[1]))


def in_order(scopes: Sequence[Scope], known: Sequence[Known], options: Options) -> list[int]:
    """Returns the indices of the cases in the order of work. Cases with a known witness go first.

    A budget may end before the last case, so with one the parts take turns. So do parts that are only proved: one that
    is slow to trace then overlaps with one that is slow to prove.
    """
    first, turns, ranks = {describe(x.part, x.sizes) for x in known}, Counter[str](), []
    for scope in scopes:
        part = scope[0]
        if options.budget or part.strategies == ("proof",):
            turns[part.name] += 1
        ranks.append((bool(first) and name_of(scope) not in first, turns[part.name]))
    return sorted(range(len(scopes)), key=ranks.__getitem__)


def seed_of(problem: Problem, options: Options) -> tuple[int, ...]:
    return options.seed, zlib.crc32(repr((problem.part, sorted(problem.sizes.items()))).encode())


def known_points(known: Sequence[Known], problem: Problem) -> tuple[Floats, ...]:
    """Returns the parameters of the known witnesses that fit this case. Its domains may have changed since."""
    case = problem.part, problem.sizes, problem.space.count
    return tuple(np.array(x.parameters) for x in known if x.parameters and (x.part, x.sizes, len(x.parameters)) == case)


def proof_seconds(options: Options) -> float:
    return _WORK[options.profile].proof


class Review(NamedTuple):
    """A point in a plan at which all earlier chunks have to be done, since their results choose the later ones."""

    number: int


@dataclass(frozen=True)
class Plan:
    """The strategies and the number of evaluations with which one case is searched."""

    problem: Problem
    strategies: tuple[str, ...]
    evaluations: float  # infinite when only time ends it
    seed: tuple[int, ...]
    proposals: tuple[Floats, ...] = ()  # tried first, and on top of the evaluations
    known: tuple[Floats, ...] = ()  # and these before them
    concluding_effort: float = 1  # the share of the usual work of concluding
    seconds: float = math.inf  # by the cost model

    @classmethod
    def of(
        cls, part: Part, sizes: Mapping[str, Any], problem: Problem, options: Options, sharing: int, position: int
    ) -> "Plan":
        """Plans the case at this position among the claim's cases, of which `sharing` are sampled."""
        work, population = _WORK[options.profile], problem.space.population
        seed = seed_of(problem, options)
        allowed = (options.strategy,) if options.strategy else part.strategies
        if population and "exhaustive" in allowed and population <= work.enumeration * 1e9 / problem.nanoseconds:
            return cls(problem, ("exhaustive",), population, seed)
        proposals = part.proposals(sizes) if "proposed" in allowed else ()
        if set(allowed) == {"proposed"}:
            if not proposals:
                raise ClaimError("there is nothing to try: the claim proposes no candidate")
            return cls(problem, (), 0, seed, proposals)
        if set(allowed) == {"proof"}:
            return cls(problem, ("aimed",), options.samples or problem.affordable(1e6, 16, 1000), seed)
        usable = [name for name in USUAL if name != "fine" or can_widen(problem)]
        if options.strategy == "fine" and "fine" not in usable:
            raise UsageError(f"the strategy fine is for matrices of size up to {LARGEST_JACOBI}")
        strategies = tuple([name for name in usable if name in allowed] or usable)
        evaluations, rate = options.samples or math.inf, _mean_rate(problem, strategies)
        limit = math.inf if options.samples or options.budget else part.effort * min(work.case, work.claim / sharing)
        # With very many cases, a claim's time covers the fixed cost of only some. Those are spread evenly, and the
        # others are only sampled.
        seconds = max(max(1, part.effort) * work.claim / sharing, min(limit, evaluations / rate))
        if position % math.ceil(max(1, _FIXED_COST / seconds)) == 0:
            return cls(problem, strategies, evaluations, seed, proposals, seconds=limit)
        sampling = tuple(name for name in ("aimed", "uniform") if name in strategies) or strategies[:1]
        evaluations = options.samples or math.ceil(limit * rate)
        return cls(problem, sampling, evaluations, seed, proposals, concluding_effort=seconds / _CONCLUDING)

    @property
    def climbs(self) -> bool:
        """Whether the best point is polished at the end."""
        return "ascent" in self.strategies or bool(self.proposals)

    def chunks(self, reviews: Sequence[Mapping[str, int]]) -> Iterator[Chunk | Review]:
        """Yields the chunks. After a `Review`, the caller sees to it that `reviews` has an entry for it."""
        if self.known:
            yield Chunk("known", len(self.known), (*self.seed, 0), points=self.known)
        if self.proposals:
            yield Chunk("proposed", len(self.proposals), (*self.seed, 0), points=self.proposals)
        if self.concluding_effort < 1:
            yield from self._briefly()
        elif self.strategies:
            yield from self._by_shares(reviews)

    def _briefly(self) -> Iterator[Chunk]:
        """Yields one chunk of each strategy, for a case that has little time."""
        total = int(self.evaluations)
        first = total if len(self.strategies) == 1 else min(total, max(_FEW_AIMED, int(total * self.concluding_effort)))
        yield Chunk(self.strategies[0], first, (*self.seed, 1))
        if total > first:
            yield Chunk(self.strategies[1], total - first, (*self.seed, 2), first)

    def _by_shares(self, reviews: Sequence[Mapping[str, int]]) -> Iterator[Chunk | Review]:
        """Yields the opening, and then chunks of equal time, whose strategies follow the latest review."""
        problem, done, elapsed, turns = self.problem, 0, 0.0, Counter[str]()
        whole = min(self.seconds, self.evaluations / _mean_rate(problem, self.strategies))
        longest = min(_LONGEST_CHUNK, whole / (2 * len(self.strategies)))
        usual = FOR_DISCRETE_INPUTS if problem.space.is_discrete else USUAL
        usual = shares = {name: usual.get(name, 1) for name in self.strategies}
        opening, spent = deque(x for x in _OPENING if x[0] in usual), defaultdict[str, float](float)
        next_review, number = 0.0, 0
        for index in itertools.count(1):
            if done >= self.evaluations or elapsed >= self.seconds:
                return
            # Workers wait at a review, so it is held only if enough is left to make up for that.
            if not opening and len(usual) > 1 and next_review <= elapsed < whole - 2 * _LONGEST_CHUNK:
                yield Review(number)
                shares, next_review, number = reviewed(usual, reviews[number]), _STAGE_GROWTH * elapsed, number + 1
                spent.clear()
            strategy, seconds = opening.popleft() if opening else (most_owed(shares, spent, longest), longest)
            rate = _rate(problem, strategy)
            seconds = max(min(seconds, longest), min(_least(problem, strategy) / rate, whole / 2, _LONGEST_CLIMB))
            count = int(min(math.ceil(min(seconds, self.seconds - elapsed) * rate), self.evaluations - done))
            yield Chunk(strategy, count, (*self.seed, index), done, turns[strategy])
            done, elapsed = done + count, elapsed + count / rate
            turns[strategy] += 1
            spent[strategy] += count / rate


def _least(problem: Problem, strategy: str) -> int:
    """Returns the number of evaluations below which a chunk would be cut short before it gets anywhere."""
    if strategy != "ascent":
        return 1
    return _LOCAL_SEARCH if problem.space.is_discrete else evaluations_of_a_climb(problem)


def _rate(problem: Problem, strategy: str) -> float:
    """Returns the evaluations a second, by the cost model."""
    passes, choosing = _COST_OF_LOCAL_SEARCH if strategy == "ascent" and problem.space.is_discrete else _COSTS[strategy]
    each = problem.jacobi_nanoseconds if strategy == "fine" else problem.nanoseconds
    return 1e9 / (passes * each + choosing * (1 + problem.space.count / 40))


def _mean_rate(problem: Problem, strategies: tuple[str, ...]) -> float:
    shares = [USUAL.get(strategy, 1) for strategy in strategies]
    return float(np.average([_rate(problem, strategy) for strategy in strategies], weights=shares))
