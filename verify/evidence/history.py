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


@dataclass
class _Version:
    """The runs of one version of a claim, and what they traced for each case."""

    runs: list[_Run]
    traces: dict[str, str]  # a digest, or "" if only reports without such digests have the case

    @classmethod
    def of(cls, run: _Run) -> "_Version":
        return cls([run], {_key(case): case.trace_digest for case in run.claim.cases})

    def is_same_as(self, other: "_Version") -> bool:
        """Returns whether the source is the same, and nothing that it reads, such as a file of data, has changed."""
        pairs = [(self.traces.get(case), trace) for case, trace in other.traces.items()]
        has_same_source = self.runs[0].claim.source_digest == other.runs[0].claim.source_digest
        return has_same_source and all(ours == theirs for ours, theirs in pairs if ours and theirs)

    def repeats(self, older: "_Version") -> bool:
        """Returns whether every case of the older version was traced again, with the same result."""
        return bool(older.traces) and all(trace and self.traces.get(x) == trace for x, trace in older.traces.items())

    def add(self, other: "_Version") -> None:
        self.runs += other.runs
        self.traces |= {case: trace for case, trace in other.traces.items() if not self.traces.get(case)}


@dataclass(frozen=True)
class Evidence:
    """What all the runs found out about one claim, while it said the same."""

    id: str
    source_digests: list[str]  # the newest first
    verdicts: Counter[str]  # how many runs gave each
    seeds: int
    cases: int
    enumerated: int  # how many of the cases were checked at every input
    evaluations: int
    repeated: int  # evaluations that are not counted
    worst: tuple[str, Path] | None  # the largest violation, and the report that has it
    constant: Constant | None = None  # the narrowest bracket that no run has overturned


def gather(reports: Iterable[tuple[Path, Report]], left_out: Callable[[Path, str], None]) -> list[Evidence]:
    """Returns the evidence in the order of the claims' ids, and for each claim with the oldest version first."""
    originals: dict[str, Path] = {}
    runs = defaultdict[str, list[_Run]](list)
    for folder, report in sorted(reports, key=lambda item: item[1].created):
        if not report.claims:
            left_out(folder, "it has no claims")
        elif (original := originals.setdefault(digest(report.model_dump_json().encode()), folder)) != folder:
            left_out(folder, f"it is a copy of {original}")
        else:
            for claim in report.claims:
                runs[claim.id].append(_Run(folder, report.settings.seed, claim))
    return [_evidence(version.runs) for id in sorted(runs) for version in _versions(runs[id])]


def _versions(runs: Sequence[_Run]) -> list[_Version]:
    """Returns the versions of a claim, with the oldest first. An edit that changed no trace makes no new one."""
    by_source = _merged(map(_Version.of, runs), _Version.is_same_as)
    return _merged(reversed(by_source), _Version.repeats)[::-1]


def _merged(versions: Iterable[_Version], takes_in: Callable[[_Version, _Version], bool]) -> list[_Version]:
    kept: list[_Version] = []
    for version in versions:
        if host := next((x for x in kept if takes_in(x, version)), None):
            host.add(version)
        else:
            kept.append(version)
    return kept


def _key(case: Case) -> str:
    return repr((case.part, sorted(case.sizes.items())))


def _evidence(runs: Sequence[_Run]) -> Evidence:
    searches = defaultdict[str, list[tuple[int, Case]]](list)
    for run in runs:
        for case in run.claim.cases:
            if case.verdict in _COUNTED:
                searches[_key(case)].append((run.seed, case))
    evaluations = sum(map(_distinct, searches.values()))
    violations = [(run.claim.violation, run.folder) for run in runs if run.claim.violation]
    return Evidence(
        id=runs[0].claim.id,
        source_digests=list(dict.fromkeys(run.claim.source_digest for run in runs)),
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
