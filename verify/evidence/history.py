"""Adds up the evidence of many runs, so that no evaluation counts twice. Where runs may overlap, it counts less."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from verify.evidence.model import ClaimReport, Report
from verify.evidence.signing import digest
from verify.results import Case, Constant, Verdict

_SEEDED = ("uniform", "aimed", "ascent", "escape", "fine")  # any other strategy visits the same inputs for every seed
_COUNTED = (Verdict.SURVIVED, Verdict.PROVED, Verdict.REFUTED)


class _Run(NamedTuple):
    folder: Path
    seed: int
    claim: ClaimReport


@dataclass(frozen=True)
class Evidence:
    """What all the runs found out about one claim, at one version of its source."""

    id: str
    source_digest: str
    verdicts: Counter[str]  # how many runs gave each
    seeds: int
    cases: int
    enumerated: int  # how many of the cases were checked at every input
    evaluations: int
    repeated: int  # evaluations that are not counted
    worst: tuple[str, Path] | None  # the largest violation, and the report that has it
    constant: Constant | None = None  # the narrowest bracket that no run has overturned


def gather(reports: Iterable[tuple[Path, Report]], left_out: Callable[[Path, str], None]) -> list[Evidence]:
    """Returns the evidence in the order of the claims' ids, and for each claim with the oldest source first."""
    originals: dict[str, Path] = {}
    runs = defaultdict[tuple[str, str], list[_Run]](list)
    for folder, report in sorted(reports, key=lambda item: item[1].created):
        if not report.claims:
            left_out(folder, "it has no claims")
        elif (original := originals.setdefault(digest(report.model_dump_json().encode()), folder)) != folder:
            left_out(folder, f"it is a copy of {original}")
        else:
            for claim in report.claims:
                runs[claim.id, claim.source_digest].append(_Run(folder, report.settings.seed, claim))
    return sorted(map(_evidence, runs.values()), key=lambda evidence: evidence.id)


def _evidence(runs: Sequence[_Run]) -> Evidence:
    searches = defaultdict[str, list[tuple[int, Case]]](list)
    for run in runs:
        for case in run.claim.cases:
            if case.verdict in _COUNTED:
                searches[repr((case.part, sorted(case.sizes.items())))].append((run.seed, case))
    evaluations = sum(map(_distinct, searches.values()))
    violations = [(run.claim.violation, run.folder) for run in runs if run.claim.violation]
    return Evidence(
        id=runs[0].claim.id,
        source_digest=runs[0].claim.source_digest,
        verdicts=Counter(run.claim.qualified_verdict for run in runs),
        seeds=len({run.seed for run in runs}),
        cases=len({case.name for found in searches.values() for _, case in found}),
        enumerated=sum(any(case.exhaustive for _, case in found) for found in searches.values()),
        evaluations=evaluations,
        repeated=sum(case.evaluations for found in searches.values() for _, case in found) - evaluations,
        worst=max(violations, key=lambda item: Decimal(item[0]), default=None),
        constant=_bracket([run.claim.constant for run in runs if run.claim.constant]),
    )


def _bracket(constants: Sequence[Constant]) -> Constant | None:
    """Returns the weakest value that any run has refuted, and the nearest beyond it at which a run found nothing."""
    if whole := next((x for x in constants if x.holds_at is None), None):
        return whole
    refuted = [(Decimal(x.fails_at), Decimal(x.holds_at), x) for x in constants if x.fails_at and x.holds_at]
    if not refuted:
        return constants[-1] if constants else None
    sign = 1 if refuted[0][1] > refuted[0][0] else -1
    fails_at, _, weakest = max(refuted, key=lambda item: sign * item[0])
    beyond = [(sign * holds_at, x.holds_at) for _, holds_at, x in refuted if sign * holds_at > sign * fails_at]
    return replace(weakest, holds_at=min(beyond, default=(0, weakest.holds_at))[1])


def _distinct(searches: Sequence[tuple[int, Case]]) -> int:
    """Returns the number of distinct evaluations in these searches of one case.

    A chunk's random numbers depend on the seed and its position, whatever its strategy and length. So of the searches
    with one seed, only the largest counts. After a whole enumeration, no input is left to add.
    """
    if whole := [case.effort.get("exhaustive", 0) for _, case in searches if case.exhaustive]:
        return max(whole)
    by_seed, unseeded = Counter[int](), Counter[str]()
    for seed, case in searches:
        fixed = Counter({strategy: count for strategy, count in case.effort.items() if strategy not in _SEEDED})
        unseeded |= fixed
        by_seed[seed] = max(by_seed[seed], case.evaluations - fixed.total())
    return by_seed.total() + unseeded.total()
