"""From all that a case's chunks found to its verdict."""

from dataclasses import replace

import numpy as np

from verify.backends.precise import in_mpmath
from verify.domains.blocks import Floats
from verify.problem import Problem
from verify.results import Case, Verdict
from verify.search.aimed import draw_aimed
from verify.search.ascent import polish
from verify.search.crosscheck import Findings, cross_check
from verify.search.landscape import Landscape, natural_units
from verify.search.plain import draw_plain
from verify.search.probe import Call, Probe, Reading
from verify.search.searcher import Searcher, generator
from verify.search.shake import perturbed
from verify.search.shrink import length, shrink
from verify.search.tally import Tally, violation
from verify.witness import Witness

_SMALL_EFFORT = 0.1
MOST_UNDEFINED = 0.05  # of the plain samples that no hypothesis excludes


@np.errstate(all="ignore")
def conclude(
    searcher: Searcher,
    tally: Tally,
    seed: tuple[int, ...],
    climbs: bool,
    worst_case: bool,
    is_glance: bool = False,
    effort: float = 1,
) -> tuple[Case, list[Witness]]:
    """The case's outcome, and its witnesses, the worst first.

    A glance goes with a proof. It checks one input, and does not mind what floats cannot do.
    `effort`, from 0 to 1, is the share of the usual work that a case without a witness gets.
    """
    problem, rng = searcher.problem, generator(seed)
    probe = Probe(problem, searcher.tape, problem.affordable(1e8 if worst_case else 2e7, 100, 10**5))
    checks = 0 if is_glance else max(1, int(effort * problem.affordable(2e3, 1, 16)))
    calls = tally.calls[:checks]
    if not tally.witnesses:
        searcher.confirm(_last_candidates(probe, calls, climbs, effort, rng), tally, rng)
    if tally.witnesses and climbs:
        polish(probe, np.array(tally.witnesses[0].parameters), rng, worst_case)
        searcher.confirm(probe.take_suspects(2), tally, rng)
    if tally.witnesses:
        worst = tally.witnesses[0]
        tally.witnesses[0] = _shrunk(searcher, np.array(worst.parameters)[:, None], float(violation(worst))) or worst

    plain = draw_plain(
        problem, rng, problem.affordable(0 if is_glance else 1e7 * effort, 32, 1024) if problem.space.count else 1
    )
    reading = Reading(*searcher.tape(plain))
    is_defined = (reading.assumed == 1) & ~np.isnan(reading.gap)
    findings = cross_check(
        probe, searcher.judge, plain[:, is_defined][:, : checks + int(effort >= _SMALL_EFFORT)], calls
    )

    witnesses = tally.witnesses if findings.balls_agree else []
    doubt = "" if witnesses else _doubt(searcher, tally, findings, plain[:, is_defined])
    if not (witnesses or doubt or is_glance):
        doubt = _doubt_of_floats(tally, findings, reading)
    case = replace(
        counted(problem, tally, Verdict.REFUTED if witnesses else Verdict.INCONCLUSIVE if doubt else Verdict.SURVIVED),
        reason=doubt,
        closest=None if witnesses else findings.closest,
        witness=witnesses[0] if witnesses else None,
        cross_check=findings.floats,
        samples=[] if is_glance else tally.samples,
    )
    return case, witnesses


def counted(problem: Problem, tally: Tally, verdict: Verdict) -> Case:
    """A case with only what floats saw."""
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
    )


@np.errstate(all="ignore")
def simplify(searcher: Searcher, witnesses: list[Witness], seed: tuple[int, ...]) -> Witness:
    """The shortest witness, from the known ones and from fresh samples that may be shorter to begin with."""
    problem, rng = searcher.problem, generator(seed)
    count = problem.affordable(1e5, 1, 128)
    whole = np.clip(np.round(0.8 * draw_plain(problem, rng, 16 * count)), *problem.space.bounds) + 0.0
    fresh = np.hstack([whole, *(draw_aimed(problem, rng, count) for _ in range(16))])
    reading = Reading(*searcher.tape(fresh))
    fresh = fresh[:, (reading.assumed == 1) & (reading.relative > 1e-9) & np.isfinite(reading.gap)]
    starts = [*(np.array(w.parameters) for w in witnesses), *fresh.T[np.argsort(length(fresh), kind="stable")[:2]]]
    return _shrunk(searcher, np.column_stack(starts), 0) or witnesses[0]


def _doubt(searcher: Searcher, tally: Tally, findings: Findings, defined: Floats) -> str:
    """Why a case with no witness cannot be said to have survived, if so. `defined` are among the plain samples."""
    counts, evaluations = tally.counts, tally.effort.total()
    if not findings.balls_agree:
        return "balls and mpmath disagree on an ordinary input"
    if counts["undecided"]:
        advice = "; writing constants such as 1/3 as Fractions may settle it" if searcher.problem.doubt else ""
        return f"a likely violation could not be decided in ball arithmetic{advice}"
    if counts["excluded"] == evaluations:
        return "no input met the hypotheses"
    admitted = [*(np.array(call.point) for call in tally.calls), *defined.T[:4]]
    if admitted and not counts["well inside"] and not any(map(searcher.judge.may_admit, admitted)):
        return "inputs met the hypotheses only by rounding"
    return ""


def _doubt_of_floats(tally: Tally, findings: Findings, plain: Reading) -> str:
    """Why floats may have been blind to a witness, if so."""
    if not findings.floats.passed:
        size = findings.floats.on_ordinary_inputs
        return f"floats and mpmath disagree by {size:.1e} on ordinary inputs, by overflow or by a fault"
    applying, defined = (plain.assumed != 0).sum(), ((plain.assumed == 1) & ~np.isnan(plain.gap)).sum()
    if (undefined := (applying - defined) / max(1, applying)) > MOST_UNDEFINED:
        return f"the claim is undefined on {undefined:.0%} of plain samples, or too much for floats there"
    if tally.counts["excluded"] + tally.counts["undefined"] == tally.effort.total():
        return "the claim is undefined wherever it applies"
    return ""


def _last_candidates(
    probe: Probe, calls: list[Call], climbs: bool, effort: float, rng: np.random.Generator
) -> list[Floats]:
    """Rounding may hide a violation at the closest call, or beside it. Without inputs, balls alone decide."""
    nearest = [np.array(call.point) for call in calls[:1]] if probe.problem.space.count else [np.empty(0)]
    # Tight points are often round. On a costly claim, that is worth a look only if the call is close.
    is_worth_it = (effort >= _SMALL_EFFORT and probe.problem.affordable(1e4, 0, 1)) or (
        calls and calls[0].relative > -1e-3
    )
    rounded = [x.round(2) + 0.0 for x in nearest if is_worth_it and (x != x.round(2)).any()]
    return nearest + rounded + (_beside(probe, nearest + rounded, effort, rng) if climbs else [])


def _beside(probe: Probe, points: list[Floats], effort: float, rng: np.random.Generator) -> list[Floats]:
    """Violations that mpmath finds very near these points, where even wide floats may see only noise."""
    problem, tries = probe.problem, int(effort * probe.problem.affordable(2e3, 0, 100))
    if not (points and tries):
        return []
    centres, scales = np.column_stack(points), 10 ** rng.uniform(-15, -6, (tries, len(points)))
    near = perturbed(
        Landscape(probe, problem.space.bounds), centres, natural_units(problem, centres, "linear"), scales, rng
    )
    precise, least = in_mpmath(problem.approximate, 320), max(1e-70, problem.doubt)
    readings = ((point, Reading(*precise(point))) for point in near.reshape(problem.space.count, -1).T)
    return [point for point, reading in readings if reading.assumed == 1 and reading.relative > least][:2]


def _shrunk(searcher: Searcher, starts: Floats, keeping: float) -> Witness | None:
    """A short witness with nearly that violation. Wide floats guide the way if plain ones cannot see it."""
    least = min(keeping, 1e300) * (1 - 1e-7)
    for tape in searcher.tapes():
        found = shrink(Probe(searcher.problem, tape, 0), searcher.judge, starts, least)
        if found and float(violation(found)) >= least * (1 - 1e-7):
            return found
    return None
