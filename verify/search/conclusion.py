"""Ends a case's search: tries the last candidates, checks the floats, and gathers the facts for its verdict."""

from dataclasses import replace
from math import prod

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.backends.precise import in_mpmath
from verify.problem import Problem
from verify.proof.reasons import why_not_enumerated, why_unproved
from verify.results import Case, Coverage, Verdict
from verify.search.aimed import draw_aimed
from verify.search.approach import closest_approach
from verify.search.ascent import polish
from verify.search.beyond import is_beyond_floats, look_beyond_floats
from verify.search.crosscheck import Comparison, cross_check
from verify.search.crossings import look_at_crossings
from verify.search.eigenbasis import require_any_eigenbasis
from verify.search.enumeration import enumerate_from, smallest_options
from verify.search.evaluator import BORDERLINE, Candidate, Evaluator, FloatResults
from verify.search.half_lines import with_short_half_lines
from verify.search.objective import Objective, natural_units
from verify.search.perturbation import perturbed
from verify.search.plain import draw_plain
from verify.search.poles import look_at_poles
from verify.search.projection import projected
from verify.search.rounding import length, to_digits
from verify.search.scales import ScaleLook, look_at_scales
from verify.search.searcher import Searcher, generator
from verify.search.second_look import look_again
from verify.search.shrink import shrink
from verify.search.shrink_on_equations import shrink_on_equations
from verify.search.tally import Tally, violation
from verify.verdict import Findings, Reach, of_case
from verify.witness import Witness

_SMALL_EFFORT = 0.1  # below it, only what a verdict cannot do without is done
_NUDGES = 12
_MOST_SMALL_INPUTS = 2**22
_FAR = 1e6  # beside a larger parameter, floats cannot solve an equation for a small one
_LARGEST_SCALE = 1e300  # that is reported. The size of an input beyond it may overflow.


@np.errstate(all="ignore")
def conclude(
    searcher: Searcher,
    tally: Tally,
    seed: tuple[int, ...],
    climbs: bool,
    worst_case: bool,
    is_spot_check: bool = False,
    effort: float = 1,
) -> tuple[Case, list[Witness]]:
    """Returns the case's outcome, and its witnesses with the worst first.

    `is_spot_check` asks for the short check that goes with a proof, which does not mind what floats cannot do.
    `effort`, from 0 to 1, is the share of the usual work that a case without a witness gets.
    """
    problem, rng = searcher.problem, generator(seed)
    evaluator = Evaluator(problem, searcher.tape, problem.affordable(1e8 if worst_case else 2e7, 100, 10**5))
    checks = 0 if is_spot_check else max(1, int(effort * problem.affordable(2e3, 1, 16)))
    candidates = tally.closest[:checks]
    if not tally.witnesses:
        searcher.confirm(_last_candidates(evaluator, candidates, climbs, effort, rng), tally, rng)
    if not tally.witnesses:
        searcher.confirm(searcher.ties_near([np.array(x.point) for x in tally.closest]), tally, rng)
    closest = None if tally.witnesses else closest_approach(searcher.confirmer, (np.array(x.point) for x in candidates))

    samples = 32 if is_spot_check else problem.affordable(1e7, 32, max(128, int(1024 * effort)))
    plain = draw_plain(problem, rng, samples if problem.space.count else 1)
    if problem.has_equations:
        plain = projected(evaluator, plain[:, : problem.affordable(2e5, 32, 256)])
    reading = FloatResults(*searcher.tape(plain))
    if problem.has_equations and not tally.witnesses:
        _look_on_equations(searcher, evaluator, tally, plain, rng)
    ordinary = plain[:, reading.is_defined][:, : checks + 1 if effort >= _SMALL_EFFORT else 1]
    comparison = _cross_check(searcher, ordinary, candidates)
    if not tally.witnesses:
        searcher.confirm(_first_and_last(comparison.violations), tally, rng)

    reach, coverage = None, None
    if not (tally.witnesses or is_spot_check):
        closest = closest or closest_approach(searcher.confirmer, ordinary.T[:1])
        reach, coverage = _look_further(searcher, tally, plain, reading, comparison, effort, rng)
    if tally.witnesses:
        _improve_witness(searcher, evaluator, tally, climbs, worst_case, rng)
    else:
        require_any_eigenbasis(evaluator, plain, reading)

    findings = Findings(
        has_witness=bool(tally.witnesses),
        balls_agree=comparison.balls_agree,
        undecided=tally.counts["undecided"],
        depends_on_data=tally.counts["depends on data"],
        reach=reach,
        misses_in_ranges=comparison.misses_in_ranges,
    )
    case = replace(case_of(problem, tally, Verdict.INCONCLUSIVE), cross_check=comparison.floats)
    verdict, reason = of_case(case, findings)
    case = replace(case, verdict=verdict, reason=reason, samples=[] if is_spot_check else tally.samples)
    if verdict is Verdict.REFUTED:
        return replace(case, witness=tally.witnesses[0], unproved=""), tally.witnesses
    return replace(case, closest=closest, coverage=coverage), []


def case_of(problem: Problem, tally: Tally, verdict: Verdict) -> Case:
    """Returns a case with only what floats saw, and what the claim takes on trust."""
    return Case(
        part=problem.part,
        sizes=problem.sizes,
        verdict=verdict,
        exhaustive=tally.effort["exhaustive"] == problem.space.population,
        effort=dict(tally.effort),
        undefined=tally.counts["undefined"],
        excluded=tally.counts["excluded"],
        alarms=tally.counts["alarms"],
        rejected=tally.counts["rejected"],
        gaps=dict(tally.gaps),
        unproved=_first_obstacle(problem),
        data=list(dict.fromkeys(repr(float(datum)) for datum in problem.data)),
        assumptions=list(problem.assumptions),
    )


def _first_obstacle(problem: Problem) -> str:
    """Returns why a case has no proof, as far as that is known before one is tried."""
    if problem.finite_goal:
        return why_not_enumerated()
    return why_unproved(has_goal=problem.goal is not None, is_conjunction=problem.logic.is_conjunction)


def _look_on_equations(
    searcher: Searcher, evaluator: Evaluator, tally: Tally, plain: Floats, rng: np.random.Generator
) -> None:
    """Tries the alarms among these solutions. One that balls cannot decide may have a short form that they can."""
    evaluator.look(plain)
    alarms = evaluator.take_alarms(2)
    if not searcher.confirm(alarms, tally, rng) and tally.counts["undecided"]:
        starts = [*(np.array(x.point) for x in tally.closest if x.relative > BORDERLINE), *alarms]
        if starts and (found := _shrunk(searcher, np.column_stack(starts), 0)):
            tally.add(Tally(witnesses=[found]))


def _cross_check(searcher: Searcher, ordinary: Floats, candidates: list[Candidate]) -> Comparison:
    tape = searcher.whole_tape
    if tape is not searcher.tape:
        candidates = [x._replace(gap=float(tape(np.array(x.point)[:, None])[0, 0])) for x in candidates]
    return cross_check(Evaluator(searcher.problem, tape, 0), searcher.confirmer, ordinary, candidates)


@np.errstate(all="ignore")
def simplify(searcher: Searcher, witnesses: list[Witness], seed: tuple[int, ...]) -> Witness:
    """Returns the shortest witness, from the known ones and from fresh samples that may be shorter to begin with."""
    problem, rng = searcher.problem, generator(seed)
    if all(map(is_beyond_floats, witnesses)):
        return witnesses[0]
    count = problem.affordable(1e5, 1, 128)
    whole = np.clip(np.round(0.8 * draw_plain(problem, rng, 16 * count)), *problem.space.bounds) + 0.0
    fresh = np.hstack([whole, *(draw_aimed(problem, rng, count) for _ in range(16))])
    reading = FloatResults(*searcher.tape(fresh))
    fresh = fresh[:, (reading.assumed == 1) & (reading.relative > BORDERLINE) & np.isfinite(reading.gap)]
    starts = [*(np.array(w.parameters) for w in witnesses), *fresh.T[np.argsort(length(fresh), kind="stable")[:2]]]
    found = _shrunk(searcher, np.column_stack(starts), 0)
    if found and problem.has_equations and abs(np.array(found.parameters)).max() > _FAR:
        return _rounded(searcher, found)
    return found or _rounded(searcher, witnesses[0])


def _rounded(searcher: Searcher, witness: Witness) -> Witness:
    """Returns the witness with fewer digits, if balls confirm that. It serves where floats cannot see the violation."""
    confirm = searcher.confirmer.at_solution_near if searcher.problem.has_equations else searcher.confirmer
    for digits in (1, 2, 4, 8)[: searcher.problem.affordable(1e4, 0, 4)]:
        found = confirm(to_digits(np.array(witness.parameters), digits))
        if isinstance(found, Witness) and len(found.presumes) <= len(witness.presumes):
            return found
    return witness


def _look_further(
    searcher: Searcher,
    tally: Tally,
    plain: Floats,
    reading: FloatResults,
    comparison: Comparison,
    effort: float,
    rng: np.random.Generator,
) -> tuple[Reach, Coverage]:
    """Looks where the search in floats could not, and says how far it all reached. A witness goes into the tally."""
    problem, space = searcher.problem, searcher.problem.space
    limits, violations = look_again(searcher, plain, reading, comparison.is_out_of_range, effort, rng)
    searcher.confirm(violations, tally, rng)
    if problem.data and not tally.witnesses:  # the closest candidate may be tight where the data have no effect
        is_tight = reading.is_defined & (reading.relative > -BORDERLINE)
        searcher.confirm(list(plain.T[is_tight][:2]), tally, rng)

    if space.count and space.counters.all() and not (tally.witnesses or tally.effort["exhaustive"]):
        _look_at_small_integers(searcher, tally, effort, rng)

    examples = [np.array(point) for point in (*tally.examples, *(candidate.point for candidate in tally.closest))]
    admitted = [*plain.T[reading.assumed == 1][:4], *examples]
    scales = ScaleLook(plain[:, :0], [], plain[:, :0])
    if space.population is None and not tally.witnesses:
        scales = look_at_scales(searcher, np.column_stack(admitted or list(plain.T[:4])), effort, rng)
        searcher.confirm(scales.violations, tally, rng)
    if space.population is None and not tally.witnesses:
        found = look_beyond_floats(searcher, scales.extreme, effort)
        found = found or look_at_poles(searcher, plain[:, reading.is_defined], scales.extreme, effort)
        closest = [np.array(candidate.point) for candidate in tally.closest]
        found = found or look_at_crossings(searcher, plain[:, reading.is_defined], closest)
        tally.add(Tally(witnesses=[found] if found else []))

    counts = tally.counts
    is_met_plainly = bool((reading.assumed == 1).any()) or limits.in_balls > 0
    solutions = int(np.count_nonzero(reading.is_defined)) if problem.has_equations else 0
    reach = Reach(
        distinct_inputs=len(tally.fingerprints) + limits.in_balls + solutions,
        is_met_only_by_rounding=bool(admitted) and not any(map(searcher.confirmer.may_admit, admitted)),
        has_interior=is_met_plainly or any(_is_interior(searcher, point, rng) for point in examples),
        limits=limits,
    )
    smallest, largest = space.scales(np.column_stack([scales.reached, plain[:, reading.is_defined], *examples]))
    coverage = Coverage(
        admitted=tally.effort.total() - counts["excluded"] - counts["undefined"] + solutions,
        in_balls=limits.in_balls,
        smallest_scale=_one_digit(smallest) if largest else None,
        largest_scale=_one_digit(min(largest, _LARGEST_SCALE)) if largest else None,
    )
    return reach, coverage


def _look_at_small_integers(searcher: Searcher, tally: Tally, effort: float, rng: np.random.Generator) -> None:
    """Tries every combination of the smallest members. No climb leads to a solution of a Diophantine equation."""
    problem = searcher.problem
    most = min(tally.effort.total(), int(effort * problem.affordable(3e8, 1, _MOST_SMALL_INPUTS)))
    options = smallest_options(problem.space, most)
    evaluator = Evaluator(problem, searcher.whole_tape, prod(options))
    undecided = enumerate_from(evaluator, 0, options)
    searcher.confirm([*evaluator.take_alarms(2), *filter(searcher.confirmer.is_violation, undecided)], tally, rng)


def _one_digit(size: float) -> str:
    return format(float(f"{size:.0e}"), "g") if size > 1e-300 else f"{size:.0e}"  # a tiny float has few bits


def _is_interior(searcher: Searcher, point: Floats, rng: np.random.Generator) -> bool:
    """Returns whether the hypotheses hold all around a point, which two opposite inequalities never do."""
    near = np.column_stack([searcher.problem.space.nudged(point, 1e-10, rng) for _ in range(_NUDGES)])
    reading = FloatResults(*searcher.tape(near))
    return bool((reading.shortfall < -BORDERLINE).all()) or all(map(searcher.confirmer.may_admit, near.T))


def _first_and_last(points: list[Floats]) -> list[Floats]:
    """Returns at most two of the points, which is as many as balls can afford."""
    return points if len(points) <= 2 else [points[0], points[-1]]


def _last_candidates(
    evaluator: Evaluator, candidates: list[Candidate], climbs: bool, effort: float, rng: np.random.Generator
) -> list[Floats]:
    """Returns the closest candidate and points beside it, where rounding may hide a violation."""
    if not evaluator.problem.space.count:
        return [np.empty(0)]
    if not candidates:
        return []
    points = [nearest := np.array(candidates[0].point)]
    # Tight points are often round. On a costly claim, that is worth a look only if the candidate is close.
    is_cheap = effort >= _SMALL_EFFORT and evaluator.problem.affordable(1e4, 0, 1)
    if (is_cheap or candidates[0].relative > -1e-3) and (nearest != nearest.round(2)).any():
        points.append(nearest.round(2) + 0.0)
    return points + _beside(evaluator, points, effort, rng) if climbs else points


def _beside(evaluator: Evaluator, points: list[Floats], effort: float, rng: np.random.Generator) -> list[Floats]:
    """Returns violations that mpmath finds very near these points, where even wide floats may see only noise."""
    problem, tries = evaluator.problem, int(effort * evaluator.problem.affordable(2e3, 0, 100))
    if not tries:
        return []
    centres, scales = np.column_stack(points), 10 ** rng.uniform(-15, -6, (tries, len(points)))
    near = perturbed(
        Objective(evaluator, problem.space.bounds), centres, natural_units(problem, centres, "linear"), scales, rng
    )
    precise, least = in_mpmath(problem.approximate, 320), max(1e-70, problem.doubt)
    readings = ((point, FloatResults(*precise(point))) for point in near.reshape(problem.space.count, -1).T)
    return [point for point, reading in readings if reading.assumed == 1 and reading.relative > least][:2]


def _improve_witness(
    searcher: Searcher, evaluator: Evaluator, tally: Tally, climbs: bool, worst_case: bool, rng: np.random.Generator
) -> None:
    """Makes the worst witness worse, if the search climbs, and then shorter."""
    if is_beyond_floats(tally.witnesses[0]):
        return
    if climbs and searcher.problem.space.count:
        polish(evaluator, np.array(tally.witnesses[0].parameters), rng, worst_case)
        searcher.confirm(evaluator.take_alarms(2), tally, rng)
    worst = tally.witnesses[0]
    tally.witnesses[0] = _shrunk(searcher, np.array(worst.parameters)[:, None], float(violation(worst))) or worst
    if tally.witnesses[0].equations == "enclosed" and not worst_case:  # an exact input is of more use than a worse one
        found = _shrunk(searcher, np.array(worst.parameters)[:, None], 0)
        if found and found.equations == "exact":
            tally.witnesses[0] = found


def _shrunk(searcher: Searcher, starts: Floats, keeping: float) -> Witness | None:
    """Returns a short witness with nearly that violation. Wide floats guide the way if plain ones cannot see it."""
    least = min(keeping, 1e300) * (1 - 1e-7)
    shorten = shrink_on_equations if searcher.problem.has_equations else shrink
    for tape in searcher.tapes():
        found = shorten(Evaluator(searcher.problem, tape, 0), searcher.confirmer, starts, least)
        if found and float(violation(found)) >= least * (1 - 1e-7):
            return with_short_half_lines(searcher, found, least)
    return None
