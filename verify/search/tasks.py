"""The two jobs that workers do: one seeded chunk of a search, and the conclusion of a case from its chunks."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

import numpy as np

from verify.arithmetic.floats.tape import Tape
from verify.domains.blocks import Array, Floats, Interval
from verify.expressions.graph import Op
from verify.results import Case, Verdict, Witness
from verify.search.aimed import draw_aimed, sample_aimed
from verify.search.ascent import ascend, polish
from verify.search.confirm import Judge, Outcome
from verify.search.crosscheck import cross_check
from verify.search.plain import draw_plain, enumerate_from, sample_plain
from verify.search.probe import Call, Probe, Reading
from verify.search.problem import Problem
from verify.search.shrink import length, shrink

MOST_UNDEFINED = 0.05  # of plain samples
_STRATEGIES = {"uniform": sample_plain, "aimed": sample_aimed, "ascent": ascend}
_CALLS_KEPT = 4


@dataclass(frozen=True)
class Chunk:
    strategy: str
    evaluations: int
    seed: tuple[int, ...]
    first: int = 0  # where an enumeration starts
    deadline: float = np.inf


@dataclass
class Tally:
    """What some chunks found."""

    effort: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)
    calls: list[Call] = field(default_factory=list)
    witnesses: list[Witness] = field(default_factory=list)  # the worst first

    def add(self, other: "Tally") -> None:
        self.effort += other.effort
        self.counts += other.counts
        self.calls = sorted(self.calls + other.calls, key=lambda call: -call.relative)[:_CALLS_KEPT]
        self.witnesses = sorted(self.witnesses + other.witnesses, key=violation, reverse=True)[:_CALLS_KEPT]


def violation(witness: Witness) -> Decimal:
    return Decimal(witness.violation)


class Searcher:
    """A problem made ready to run in this process."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._tape, self._judge = problem, Tape(problem.approximate), Judge(problem)
        if problem.rigorous.uses(Op.REQUIRE_ZERO):  # floats cannot refuse a matrix that is not Hermitian; balls do
            for point in draw_plain(problem, np.random.default_rng(0), 2).T:
                self._judge(point)

    @np.errstate(all="ignore")
    def search(self, chunk: Chunk) -> Tally:
        rng = np.random.Generator(np.random.SFC64(chunk.seed))
        probe = Probe(self._problem, self._tape, chunk.evaluations, chunk.deadline)
        if chunk.strategy == "exhaustive":
            enumerate_from(probe, chunk.first)
        else:
            _STRATEGIES[chunk.strategy](probe, rng)
        effort = Counter({chunk.strategy: probe.counts.pop("evaluations", 0)})
        tally = Tally(effort, probe.counts, [probe.closest] if probe.closest else [])
        self._confirm(probe.suspects(2), tally, rng)
        return tally

    @np.errstate(all="ignore")
    def conclude(self, tally: Tally, seed: tuple[int, ...], climbs: bool) -> tuple[Case, list[Witness]]:
        """The case's outcome, and all the witnesses that are left, the worst first."""
        problem, rng = self._problem, np.random.Generator(np.random.SFC64(seed))
        probe = Probe(problem, self._tape, self._affordable(1e8, 10**5))
        ordinary = draw_plain(problem, rng, self._affordable(1e7, 1024, 32) if problem.count else 1)
        reading = Reading(*self._tape(ordinary))
        is_defined = (reading.assumed == 1) & ~np.isnan(reading.gap)
        undefined_share = (
            1 - is_defined.sum() / max(1, (reading.assumed != 0).sum()) if (reading.assumed != 0).any() else 0
        )

        checks = self._affordable(2e3, 16, 1)
        calls = tally.calls[:checks]
        if not tally.witnesses:
            # Rounding may hide a violation at a closest call; without inputs, balls decide whatever floats say.
            self._confirm([np.array(call.point) for call in calls[:2]] if problem.count else [np.empty(0)], tally, rng)
        if tally.witnesses:
            self._worsen(probe, tally, rng, climbs and problem.population is None)
        check, balls_agree, closest = cross_check(probe, self._judge, ordinary[:, is_defined][:, : checks + 1], calls)
        if not balls_agree:
            tally.witnesses.clear()

        counts, evaluations = tally.counts, tally.effort.total()
        doubts = {
            "balls and mpmath disagree on an ordinary input": not balls_agree,
            "a likely violation could not be decided in ball arithmetic": counts["undecided"] > 0,
            f"floats and mpmath disagree by {check.on_ordinary_inputs:.1e} on ordinary inputs": not check.passed,
            "no input met the hypotheses": counts["excluded"] == evaluations,
            f"the claim is undefined on {undefined_share:.0%} of plain samples": undefined_share > MOST_UNDEFINED,
            "the claim is undefined wherever its hypotheses were met": counts["excluded"] + counts["undefined"]
            == evaluations,
        }
        doubt = "" if tally.witnesses else next((reason for reason, applies in doubts.items() if applies), "")
        case = Case(
            part=problem.part,
            sizes=problem.sizes,
            verdict=Verdict.REFUTED if tally.witnesses else Verdict.INCONCLUSIVE if doubt else Verdict.SURVIVED,
            reason=doubt,
            exhaustive=tally.effort["exhaustive"] == problem.population,
            effort=dict(tally.effort),
            undefined=counts["undefined"],
            excluded=counts["excluded"],
            alarms=counts["alarms"],
            rejected=counts["rejected"],
            closest=None if tally.witnesses else closest,
            witness=tally.witnesses[0] if tally.witnesses else None,
            cross_check=check,
        )
        return case, tally.witnesses

    @np.errstate(all="ignore")
    def simplify(self, witnesses: list[Witness], seed: tuple[int, ...]) -> Witness:
        """The shortest witness, from the known ones and from fresh samples that may be shorter to begin with."""
        problem, rng = self._problem, np.random.Generator(np.random.SFC64(seed))
        probe = Probe(problem, self._tape, 0)
        starts = [np.array(witness.parameters) for witness in witnesses]
        fresh = np.hstack([draw_aimed(problem, rng, self._affordable(1e5, 256, 1)) for _ in range(48)])
        reading = Reading(*self._tape(fresh))
        fresh = fresh[:, (reading.assumed == 1) & (reading.relative > 1e-9)][:, :2000]
        starts += list(fresh[:, np.argsort(length(fresh), kind="stable")[:4]].T)
        return shrink(probe, self._judge, np.column_stack(starts)) or witnesses[0]

    def _affordable(self, nanoseconds: float, most: int, least: int = 100) -> int:
        return int(np.clip(nanoseconds / self._problem.nanoseconds, least, most))

    def _worsen(self, probe: Probe, tally: Tally, rng: np.random.Generator, climbs: bool) -> None:
        """Climbs from the worst witness, then drops the digits that add nothing to it."""
        if climbs:
            polish(probe, np.array(tally.witnesses[0].parameters), rng)
            self._confirm(probe.suspects(2), tally, rng)
        worst = tally.witnesses[0]
        least = min(float(violation(worst)), 1e300) * (1 - 1e-7)
        short = shrink(probe, self._judge, np.array(worst.parameters)[:, None], least)
        if short and violation(short) >= violation(worst) * Decimal("0.999999"):
            tally.witnesses[0] = short

    def _confirm(self, candidates: list[Floats], tally: Tally, rng: np.random.Generator) -> None:
        """Decides candidates in turn, until one is a witness."""
        for point in candidates:
            outcome = first = self._judge(point)
            if outcome in (Outcome.OUTSIDE, Outcome.UNDECIDED):
                outcome = self._judge(self._nudged(point, rng))
            if isinstance(outcome, Witness):
                tally.add(Tally(witnesses=[outcome]))
                return
            tally.counts["undecided" if first is Outcome.UNDECIDED else "rejected"] += 1

    def _nudged(self, point: Floats, rng: np.random.Generator) -> Floats:
        """A neighbour in general position, off any singular or borderline case."""
        nudged = point.copy()
        for block, indices in self._problem.families.items():
            if isinstance(block, Array | Interval):
                x = point[indices]
                size = np.where(x == 0, 1e-20 * abs(x).max(axis=1, keepdims=True) + 1e-40, 1e-13 * abs(x))
                nudged[indices] += size * rng.standard_normal(x.shape)
        return np.clip(nudged, *(bound[:, 0] for bound in self._problem.bounds))
