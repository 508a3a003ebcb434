"""Which cases to search, and how each splits into seeded chunks. Nothing here depends on the number of workers."""

import itertools
import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from verify.claims import Claim, Part
from verify.errors import UsageError
from verify.running.options import Options
from verify.search.problem import Problem
from verify.search.tasks import Chunk


class _Work(NamedTuple):
    """In seconds of one core, by the cost model."""

    claim: float
    case: float
    enumeration: float


_WORK = {"quick": _Work(1.5, 0.5, 1), "paper": _Work(14, 4, 60), "deep": _Work(1200, 240, 3600)}
_PORTFOLIO = ("aimed", "ascent", "uniform", "ascent", "ascent", "aimed", "ascent", "ascent")
_FIRST_CHUNK, _LARGEST_CHUNK = 0.02, 0.1  # seconds; an easy witness should not wait for a long chunk


def select_cases(claim: Claim, options: Options) -> list[tuple[Part, dict[str, Any]]]:
    """A part may object to some sizes, but each size that the user chose has to be covered by one."""
    cases, refused = [], []
    for part in claim.parts:
        for sizes in part.sweep(options.profile, options.sizes):
            part.shapes(sizes)
            if objection := part.objection(sizes) or _against_strategy(part, options.strategy):
                refused.append((sizes, objection))
            else:
                cases.append((part, sizes))
    covered = {item for _, sizes in cases for item in sizes.items()}
    for sizes, objection in refused:
        if not cases or any(name in options.sizes and (name, x) not in covered for name, x in sizes.items()):
            raise UsageError(objection)
    return cases


def check_usage(claims: Sequence[Claim], options: Options) -> None:
    """Refuses wrong sizes and strategies before any search starts."""
    known = sorted({name for claim in claims for part in claim.parts for name in part.sweeps})
    if unknown := [name for name in options.sizes if name not in known]:
        raise UsageError(
            f"unknown size {unknown[0]!r}: " + (f"choose from {', '.join(known)}" if known else "there are none")
        )
    for claim in claims:
        try:
            select_cases(claim, options)
        except UsageError as error:
            raise UsageError(f"{claim.id}: {error}") from None


def _against_strategy(part: Part, strategy: str | None) -> str | None:
    if strategy is None or (strategy in part.strategies and (strategy != "exhaustive" or part.is_finite)):
        return None
    return f"the strategy {strategy} does not apply"


@dataclass(frozen=True)
class Plan:
    """One case's search."""

    problem: Problem
    strategies: tuple[str, ...]
    evaluations: float  # infinite when only the time budget ends it
    seed: tuple[int, ...]

    @classmethod
    def of(cls, part: Part, problem: Problem, options: Options, sharing: int) -> "Plan":
        """`sharing` is the number of the claim's cases that are sampled."""
        work, population = _WORK[options.profile], problem.population
        seed = (options.seed, zlib.crc32(repr((problem.part, sorted(problem.sizes.items()))).encode()))
        allowed = (options.strategy,) if options.strategy else part.strategies
        if population and "exhaustive" in allowed and population <= work.enumeration * 1e9 / problem.nanoseconds:
            return cls(problem, ("exhaustive",), population, seed)
        strategies = tuple(name for name in _PORTFOLIO if name in allowed) or _PORTFOLIO
        default = math.ceil(min(work.case, work.claim / sharing) / _seconds_each(problem, "ascent"))
        return cls(problem, strategies, options.samples or (math.inf if options.budget else default), seed)

    def chunks(self) -> Iterator[Chunk]:
        done, cost = 0, _seconds_each(self.problem, "ascent" if len(self.strategies) > 1 else self.strategies[0])
        largest = min(_LARGEST_CHUNK / cost, self.evaluations / max(2, len(self.strategies)))
        for index, strategy in enumerate(itertools.cycle(self.strategies)):
            size = min(largest, _FIRST_CHUNK / cost * (1 + index // 2))
            if (count := int(min(math.ceil(size), self.evaluations - done))) <= 0:
                return
            yield Chunk(strategy, count, (*self.seed, 1 + index), done)
            done += count


def _seconds_each(problem: Problem, strategy: str) -> float:
    choosing = 0 if strategy in ("uniform", "exhaustive") else 100 + 3 * problem.count
    return (problem.nanoseconds + choosing) * 1e-9
