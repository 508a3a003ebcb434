"""Runs the prover on a case, with the search's floats to guide it and its balls to confirm a witness."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from fractions import Fraction
from math import prod

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.problem import Problem
from verify.proof.admission import find_admitted
from verify.proof.checker import check, scope_of
from verify.proof.enumeration import check_enumeration, cover
from verify.proof.goal import Goal
from verify.proof.portfolio import attempt_proof, suitable
from verify.proof.prover import Prover, Tree, box_at
from verify.proof.reasons import why_not_enumerated, why_unproved
from verify.proof.subdivision import leaves
from verify.proof.symbolic import is_identity
from verify.proof_record import Proof
from verify.results import Case, Verdict
from verify.search.conclusion import case_of, conclude
from verify.search.evaluator import BORDERLINE, FloatResults
from verify.search.plain import draw_plain
from verify.search.scales import look_at_scales
from verify.search.searcher import Chunk, Searcher, can_widen, generator
from verify.search.tally import Tally
from verify.witness import Witness

_SHORT_SEARCH = 2e5  # nanoseconds of floats, before a proof is tried
_LONGEST_CROSS_CHECKED = 500  # steps. Beyond, it costs as much as the proof, which does not rest on floats.
_MOST_FALSE_ALARMS = 4  # in a task
_NAMED = 8  # of the undecided boxes
# Before each round of the portfolio: the strategies that look for a witness, each with its share of the proof's time.
# Even a short ascent costs ten times as much as most proofs, so it waits for the second round.
_LOOKS = ((("aimed", 0.002),), (("ascent", 0.06), ("fine", 0.04), ("escape", 0.03)))
_FIRST_LOOK_AT_ARRAYS = (("aimed", 0.002), ("ascent", 0.01))  # their proofs cost more than that
_PASSES = {"aimed": 1, "ascent": 1.4, "escape": 2, "fine": 10}  # through the program, for one evaluation
_CHOOSING = 250  # nanoseconds to choose a point


@dataclass
class Attempt:
    """How far a proof has got."""

    tree: Tree = field(default_factory=Tree)
    is_identity: bool = False
    admitted: list[str] | None = None  # an input that certainly meets the hypotheses
    witnesses: list[Witness] = field(default_factory=list)
    spot_check: Case | None = None  # a short search and a cross-check, which share no code with the proof
    rounds: int = 0
    failure: str = ""  # the kind of exception that the prover raised, if it did
    enumerated: int = 0  # the inputs that meet the hypotheses, if an enumeration has covered all
    admitted_to: list[str] = field(default_factory=list)  # as in `Proof`
    by_methods: Proof | None = None  # what the portfolio made of the case, if it has had its turn
    seconds_of_methods: float = 0  # what that took, by the cost model

    @property
    def is_complete(self) -> bool:
        """Whether it seems to hold a whole proof. This steers the work, and decides no verdict."""
        is_subdivided = bool(self.tree.letters) and not (self.tree.pending or self.tree.lost)
        has_certificate = self.by_methods is not None and not self.by_methods.undecided
        return (self.is_identity or is_subdivided or has_certificate or self.enumerated > 0) and not self.witnesses

    def add(self, part: "Attempt") -> None:
        """Takes in what `grow` made of some of the pending boxes."""
        self.tree.add(part.tree)
        self.witnesses += part.witnesses
        if part.failure and self.spot_check:
            self.failure = part.failure
            self.spot_check = replace(self.spot_check, unproved=why_unproved(failure=part.failure))


def proof_of(attempt: Attempt, problem: Problem) -> Proof | None:
    """Returns the record of an attempt, or None if no method applied."""
    if attempt.enumerated and not (attempt.witnesses or attempt.failure):
        return Proof("enumeration", "", 0, inputs=attempt.enumerated)
    tree, goal, admitted = attempt.tree, problem.goal, attempt.admitted
    if goal is None or admitted is None or attempt.witnesses or attempt.failure:
        return None
    if attempt.is_identity:
        found = Proof("identity", "", 0)
    elif attempt.by_methods and not attempt.by_methods.undecided:
        found = attempt.by_methods
    elif (scope := scope_of(goal)) is None or goal.integers:
        return attempt.by_methods
    elif tree.certificate:
        found = Proof("boxes", tree.certificate, sum(1 for _ in leaves(scope, tree.certificate)))
    else:
        return _unfinished(attempt, goal, problem)
    return replace(found, admitted=admitted, admitted_to=attempt.admitted_to)


def _unfinished(attempt: Attempt, goal: Goal, problem: Problem) -> Proof:
    """Returns the record of a subdivision that has boxes left."""
    tree = attempt.tree
    undecided = [*tree.lost, *sorted(tree.pending, key=len, reverse=True)]
    examples = [
        {
            name: (_shown(low, ROUND_FLOOR), _shown(high, ROUND_CEILING))
            for name, (low, high) in zip(_names(problem), box_at(goal, path), strict=True)
        }
        for path in undecided[:_NAMED]
    ]
    tried = attempt.by_methods.tried if attempt.by_methods else []
    return Proof("boxes", "", tree.boxes, len(undecided), examples, tried=tried)


def start_proof(searcher: Searcher, seed: tuple[int, ...], seconds: float, deadline: float) -> Attempt:
    """Searches briefly, and then starts a proof. Most proofs end here, and `grow` goes on with the others."""
    problem, tally = searcher.problem, _short_search(searcher, seed)
    if tally.witnesses:
        return Attempt(witnesses=tally.witnesses)
    try:
        attempt = _start(searcher, tally, seed, seconds, deadline)
    except Exception as error:  # a failure of the prover is no proof, and must not stop the search
        attempt = Attempt(failure=type(error).__name__)
    if attempt.failure or not (attempt.is_identity or attempt.tree.letters):
        has_box = bool(attempt.tree.lost or attempt.tree.pending)
        unproved = why_unproved(
            has_box=has_box, has_admitted_input=attempt.admitted is not None, failure=attempt.failure
        )
        attempt.spot_check = replace(case_of(problem, tally, Verdict.INCONCLUSIVE), unproved=unproved)
        return attempt
    return _with_spot_check(searcher, attempt, tally, seed)


def has_methods(problem: Problem) -> bool:
    """Returns whether any method of the portfolio suits the case."""
    return problem.goal is not None and bool(suitable(problem.goal))


def try_methods(
    searcher: Searcher, attempt: Attempt, seed: tuple[int, ...], seconds: float, deadline: float
) -> Attempt:
    """Returns the attempt with what the portfolio makes of the case. The search has a look before each round."""
    problem, tally = searcher.problem, Tally()

    @np.errstate(all="ignore")
    def is_refuted(turn: int) -> bool:
        looks = _FIRST_LOOK_AT_ARRAYS if turn == 0 and _goal(searcher).simplest else _LOOKS[turn]
        for strategy, share in looks if problem.space.count else ():
            count = int(1e9 * seconds * share / (_PASSES[strategy] * problem.nanoseconds + _CHOOSING))
            if count and not tally.witnesses and (strategy != "fine" or can_widen(problem)):
                tally.add(searcher.search(Chunk(strategy, count, (*seed, turn), turn=turn, deadline=deadline)))
        if turn and problem.space.count and not tally.witnesses:
            rng = generator(seed)
            searcher.confirm(look_at_scales(searcher, draw_plain(problem, rng, 4), 1, rng).violations, tally, rng)
        return bool(tally.witnesses)

    found, used = attempt_proof(named_goal(searcher), seconds, deadline, is_refuted)
    if tally.witnesses:
        return Attempt(witnesses=tally.witnesses)
    if found is None:
        return attempt
    attempt = replace(attempt, by_methods=found, seconds_of_methods=used)
    if found.undecided:
        spot_check = attempt.spot_check and replace(attempt.spot_check, unproved=why_unproved())
        return replace(attempt, spot_check=spot_check)
    return _with_spot_check(searcher, attempt, _short_search(searcher, seed), seed)


def named_goal(searcher: Searcher) -> Goal:
    """Returns the goal with the names of the inputs, for sentences about its proof."""
    goal, labels = _goal(searcher), tuple(_names(searcher.problem))
    return replace(goal, labels=labels) if len(labels) == len(goal.ranges) else goal


def enumerate_in_balls(searcher: Searcher, seed: tuple[int, ...], seconds: float, deadline: float) -> Attempt:
    """Goes through a finite domain in floats, which soon meet most witnesses, and then in rigorous arithmetic."""
    problem = searcher.problem
    assert problem.finite_goal is not None
    tally = searcher.search(Chunk("exhaustive", prod(problem.finite_goal.options), seed))
    if tally.witnesses:
        return Attempt(witnesses=tally.witnesses)
    attempt = Attempt()
    try:
        covered = cover(problem.finite_goal, seconds, deadline)
    except Exception as error:  # as in `start_proof`
        attempt.failure = type(error).__name__
        unproved = why_unproved(failure=attempt.failure)
    else:
        if covered.is_complete and covered.inputs:
            spot_check, witnesses = conclude(searcher, tally, seed, climbs=False, worst_case=False, is_spot_check=True)
            return Attempt(witnesses=witnesses, spot_check=spot_check, enumerated=covered.inputs)
        if covered.obstacle is not None:
            searcher.confirm([np.array(covered.obstacle, float)], tally, generator(seed))
        unproved = why_not_enumerated(has_obstacle=covered.obstacle is not None)
        if covered.is_complete:
            unproved = why_unproved(has_admitted_input=False)
    attempt.witnesses = tally.witnesses
    attempt.spot_check = replace(case_of(problem, tally, Verdict.INCONCLUSIVE), unproved=unproved)
    return attempt


def check_proof(problem: Problem, proof: Proof) -> None:
    """Returns only if the proof is one of this problem, and otherwise raises a `RefusalError`."""
    if proof.method == "enumeration":
        check_enumeration(problem.finite_goal, proof)
    else:
        check(problem.goal, proof)


def continue_proof(searcher: Searcher, paths: Sequence[str], seconds: float, deadline: float) -> Attempt:
    """Subdivides the boxes at these paths, for about that many seconds by the cost model."""
    tally, rng = Tally(), generator((0,))

    def read(points: Floats) -> list[Floats]:
        reading = FloatResults(*searcher.whole_tape(np.ascontiguousarray(points)))
        return [np.where(reading.assumed == 1, reading.gap, -np.inf), reading.lhs, reading.rhs]

    def refutes(point: Floats) -> bool:
        return tally.counts.total() < _MOST_FALSE_ALARMS and searcher.confirm([point], tally, rng)

    def keeps_on(spent: float) -> bool:
        return not spent or (spent < seconds and time.time() < deadline)

    try:
        return Attempt(Prover(_goal(searcher), read, refutes).grow(paths, keeps_on), witnesses=tally.witnesses)
    except Exception as error:  # as in `begin`
        return Attempt(Tree(lost=list(paths)), witnesses=tally.witnesses, failure=type(error).__name__)


def _short_search(searcher: Searcher, seed: tuple[int, ...]) -> Tally:
    problem = searcher.problem
    count = problem.affordable(_SHORT_SEARCH, 16, 1000) if problem.space.count else 1
    return searcher.search(Chunk("aimed", count, seed))


def _with_spot_check(searcher: Searcher, attempt: Attempt, tally: Tally, seed: tuple[int, ...]) -> Attempt:
    """Returns the attempt with the conclusion of its short search."""
    if attempt.is_complete and not attempt.is_identity and len(_goal(searcher).program.steps) > _LONGEST_CROSS_CHECKED:
        return replace(attempt, spot_check=case_of(searcher.problem, tally, Verdict.SURVIVED))
    spot_check, witnesses = conclude(searcher, tally, seed, climbs=False, worst_case=False, is_spot_check=True)
    return replace(attempt, spot_check=spot_check, witnesses=[*attempt.witnesses, *witnesses])


def _start(searcher: Searcher, tally: Tally, seed: tuple[int, ...], seconds: float, deadline: float) -> Attempt:
    goal, has_inputs = _goal(searcher), bool(searcher.problem.space.count)
    if (admitted := find_admitted(goal, _likely_inputs(searcher, tally, seed))) is None:
        return Attempt()
    has_box = scope_of(goal) is not None and not goal.integers  # the floats that guide boxes are the search's
    # Algebra is slow to load, so it comes second where one evaluation in balls may do.
    attempt = continue_proof(searcher, [""], np.inf, np.inf) if has_box and not has_inputs else Attempt()
    if not attempt.tree.certificate and _seems_equal(searcher, seed) and is_identity(goal):
        attempt = Attempt(is_identity=True)
    elif has_box and has_inputs:
        attempt = continue_proof(searcher, [""], seconds, deadline)
    attempt.admitted, attempt.admitted_to = (list(map(str, point)) for point in admitted)
    return attempt


def _likely_inputs(searcher: Searcher, tally: Tally, seed: tuple[int, ...]) -> Iterator[list[Fraction]]:
    """Yields values of the variables at which floats found the hypotheses to hold."""
    problem, plain = searcher.problem, draw_plain(searcher.problem, generator(seed), 64)
    likely = plain.T[FloatResults(*searcher.tape(plain)).assumed == 1]
    for parameters in [*likely[:4].round(2), *likely[:4], *(np.array(candidate.point) for candidate in tally.closest)]:
        yield problem.space.variables_at(parameters)


def _seems_equal(searcher: Searcher, seed: tuple[int, ...]) -> bool:
    reading = FloatResults(*searcher.whole_tape(draw_plain(searcher.problem, generator(seed), 9)))
    return _goal(searcher).is_equation or bool(np.median(abs(reading.relative)) < BORDERLINE)


def _goal(searcher: Searcher) -> Goal:
    assert searcher.problem.goal is not None
    return searcher.problem.goal


def _names(problem: Problem) -> Iterator[str]:
    for name, shape in problem.shapes.items():
        yield from (f"{name}[{k}]" if shape else name for k in range(prod(shape)))


def _shown(end: Fraction, rounding: str) -> str:
    """Returns the end of a box exactly if that is short, and else moved outwards."""
    return str(end if len(str(end)) < 12 else Context(17, rounding).divide(end.numerator, end.denominator))
