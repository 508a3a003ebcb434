"""A case's proof as tasks: an opening, and then rounds in which workers share the boxes that are left."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from fractions import Fraction
from math import prod

import numpy as np

from verify.constants import printed
from verify.domains.blocks import Floats
from verify.problem import Problem
from verify.proof.checker import admits, scope_of
from verify.proof.goal import Goal
from verify.proof.prover import Prover, Tree, box_at
from verify.proof.subdivision import leaves
from verify.proof.symbolic import is_identity
from verify.results import Case, Proof, Verdict
from verify.search.conclusion import conclude, counted
from verify.search.plain import draw_plain
from verify.search.probe import BORDERLINE, Reading
from verify.search.searcher import Chunk, Searcher, generator
from verify.search.tally import Tally
from verify.witness import Witness

_GLANCE = 2e5  # nanoseconds of floats, before a proof is tried
_LONGEST_CROSS_CHECKED = 500  # steps. Beyond, it costs as much as the proof, which does not rest on floats.
_MOST_FALSE_ALARMS = 4  # in a task
_NAMED = 8  # of the undecided boxes


@dataclass
class Attempt:
    """How far a proof has got."""

    tree: Tree = field(default_factory=Tree)
    is_identity: bool = False
    admitted: list[str] | None = None  # an input that certainly meets the hypotheses
    witnesses: list[Witness] = field(default_factory=list)
    glance: Case | None = None  # a short search and a cross-check, which share no code with the proof
    rounds: int = 0


def proof_of(attempt: Attempt, problem: Problem) -> Proof | None:
    """None if no method applied."""
    tree, goal, admitted = attempt.tree, problem.goal, attempt.admitted
    if goal is None or admitted is None or attempt.witnesses:
        return None
    if attempt.is_identity:
        return Proof("identity", "", 0, admitted=admitted)
    if (scope := scope_of(goal)) is None:
        return None
    if tree.certificate:
        return Proof("boxes", tree.certificate, sum(1 for _ in leaves(scope, tree.certificate)), admitted=admitted)
    undecided = [*tree.lost, *sorted(tree.pending, key=len, reverse=True)]
    examples = [
        {
            name: (_shown(low, ROUND_FLOOR), _shown(high, ROUND_CEILING))
            for name, (low, high) in zip(_names(problem), box_at(goal, path), strict=True)
        }
        for path in undecided[:_NAMED]
    ]
    return Proof("boxes", "", tree.boxes, len(undecided), examples)


def with_proof(case: Case, proof: Proof | None, glance: Case | None) -> Case:
    """A proof counts unless the search or its cross-check speaks against it."""
    if proof is None or proof.undecided:
        return replace(case, proof=proof)
    if case.witness:
        reason = "a proof and a witness contradict each other, which is a fault in Matrix Lunch"
        return replace(case, verdict=Verdict.INCONCLUSIVE, reason=reason, witness=None)
    if Verdict.SURVIVED in (case.verdict, glance and glance.verdict):
        return replace(case, verdict=Verdict.PROVED, reason="", proof=proof)
    return case


def begin(searcher: Searcher, seed: tuple[int, ...], seconds: float, deadline: float) -> Attempt:
    problem, goal = searcher.problem, _goal(searcher)
    tally = searcher.search(Chunk("aimed", problem.affordable(_GLANCE, 16, 1000) if problem.space.count else 1, seed))
    if tally.witnesses:
        return Attempt(witnesses=tally.witnesses)
    if (admitted := _admitted(searcher, tally, seed)) is None:
        return Attempt()
    # Algebra is slow to load, so it comes second where one evaluation in balls may do.
    attempt = Attempt() if problem.space.count else grow(searcher, [""], np.inf, np.inf)
    if not attempt.tree.certificate and _seems_equal(searcher, seed):
        attempt.is_identity = is_identity(goal)
    if problem.space.count and not attempt.is_identity and scope_of(goal) is not None:
        attempt = grow(searcher, [""], seconds, deadline)
    attempt.admitted = admitted
    if attempt.tree.certificate and len(goal.program.steps) > _LONGEST_CROSS_CHECKED:
        attempt.glance = counted(problem, tally, Verdict.SURVIVED)
    elif attempt.is_identity or attempt.tree.letters:
        attempt.glance, witnesses = conclude(searcher, tally, seed, climbs=False, worst_case=False, is_glance=True)
        attempt.witnesses += witnesses
    return attempt


def grow(searcher: Searcher, paths: Sequence[str], seconds: float, deadline: float) -> Attempt:
    tally, rng = Tally(), generator((0,))

    def read(points: Floats) -> list[Floats]:
        reading = Reading(*searcher.tape(np.ascontiguousarray(points)))
        return [np.where(reading.assumed == 1, reading.gap, -np.inf), reading.lhs, reading.rhs]

    def refutes(point: Floats) -> bool:
        return tally.counts.total() < _MOST_FALSE_ALARMS and searcher.confirm([point], tally, rng)

    def keeps_on(spent: float) -> bool:
        return not spent or (spent < seconds and time.time() < deadline)

    return Attempt(Prover(_goal(searcher), read, refutes).grow(paths, keeps_on), witnesses=tally.witnesses)


def _admitted(searcher: Searcher, tally: Tally, seed: tuple[int, ...]) -> list[str] | None:
    goal, plain = _goal(searcher), draw_plain(searcher.problem, generator(seed), 64)
    likely = plain.T[Reading(*searcher.tape(plain)).assumed == 1]
    for parameters in [*likely[:4].round(2), *likely[:4], *(call.point for call in tally.calls)]:
        pairs = zip(map(printed, parameters), goal.ranges, strict=True)
        point = [low + x * x if high is None else min(max(low, x), high) for x, (low, high) in pairs]
        if admits(goal, point):
            return list(map(str, point))
    return None


def _seems_equal(searcher: Searcher, seed: tuple[int, ...]) -> bool:
    reading = Reading(*searcher.tape(draw_plain(searcher.problem, generator(seed), 9)))
    return searcher.problem.relation == "==" or bool(np.median(abs(reading.relative)) < BORDERLINE)


def _goal(searcher: Searcher) -> Goal:
    assert searcher.problem.goal is not None
    return searcher.problem.goal


def _names(problem: Problem) -> Iterator[str]:
    for name, shape in problem.shapes.items():
        yield from (f"{name}[{k}]" if shape else name for k in range(prod(shape)))


def _shown(end: Fraction, rounding: str) -> str:
    """Exact if that is short, and else moved outwards."""
    return str(end if len(str(end)) < 12 else Context(17, rounding).divide(end.numerator, end.denominator))
