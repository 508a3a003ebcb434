"""Sums up many cases as one. A claim may have thousands, and a page has room for a few dozen."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from verify.proof_record import Proof
from verify.rendering.scopes import scope_of
from verify.results import Approach, Case, Coverage, CrossCheck
from verify.witness import Witness

MOST_ROWS = 40
_MOST_LISTED = 6


@dataclass(frozen=True)
class Group:
    """Some cases of one claim, which a page shows in one row."""

    cases: Sequence[Case]

    def total(self, count: str) -> int:
        return sum(getattr(case, count) for case in self.cases)

    @property
    def parts(self) -> str:
        return listed([case.part for case in self.cases if case.part])

    @property
    def sizes(self) -> str:
        """Returns the values that each size takes, and which combinations of them occur."""
        return scope_of([case.sizes for case in self.cases])

    @property
    def effort(self) -> Counter[str]:
        effort = Counter[str]()
        for case in self.cases:
            for strategy, count in case.effort.items():
                is_cut_short = strategy == "exhaustive" and not case.exhaustive
                effort["enumerated, of more" if is_cut_short else strategy] += count
        return effort

    @property
    def gaps(self) -> Counter[str]:
        gaps = Counter[str]()
        for case in self.cases:
            gaps.update(case.gaps)
        return gaps

    @property
    def worst(self) -> Witness | None:
        witnesses = (case.witness for case in self.cases if case.witness)
        return max(witnesses, key=lambda witness: Decimal(witness.violation), default=None)

    @property
    def closest(self) -> Approach | None:
        approaches = (case.closest for case in self.cases if case.closest and case.closest.gap != "nan")
        return max(approaches, key=lambda approach: Decimal(approach.gap), default=None)

    @property
    def coverage(self) -> Coverage | None:
        if not (found := [case.coverage for case in self.cases if case.coverage]):
            return None
        return Coverage(
            admitted=sum(each.admitted for each in found),
            in_balls=sum(each.in_balls for each in found),
            smallest_scale=min(filter(None, (each.smallest_scale for each in found)), key=Decimal, default=None),
            largest_scale=max(filter(None, (each.largest_scale for each in found)), key=Decimal, default=None),
        )

    @property
    def cross_check(self) -> CrossCheck | None:
        if not (checks := [case.cross_check for case in self.cases if case.cross_check]):
            return None
        return CrossCheck(
            points=sum(check.points for check in checks),
            digits=min(check.digits for check in checks),
            largest_disagreement=max(check.largest_disagreement for check in checks),
            on_ordinary_inputs=max(check.on_ordinary_inputs for check in checks),
            passed=all(check.passed for check in checks),
        )

    @property
    def proofs(self) -> list[Proof]:
        return [case.proof for case in self.cases if case.proof]


def grouped(cases: Sequence[Case], *keys: Callable[[Case], Hashable]) -> list[Group]:
    """Groups the cases by the first key that leaves few enough groups, or else by the last."""
    groups: dict[Hashable, list[Case]] = {}
    for key in keys:
        groups = defaultdict(list)
        for case in cases:
            groups[key(case)].append(case)
        if len(groups) <= MOST_ROWS:
            break
    return list(map(Group, groups.values()))


def rows(cases: Sequence[Case]) -> list[Group]:
    """Returns the rows of a table. None mixes verdicts, so no refuted or doubtful case hides among the others."""
    return grouped(
        cases,
        lambda case: (case.part, *case.sizes.items()),
        lambda case: (case.part, case.verdict),
        lambda case: case.verdict,
    )


def listed(texts: Sequence[str], separator: str = ", ") -> str:
    """Joins the texts without repeats, and without the middle of a long list."""
    distinct = list(dict.fromkeys(texts))
    if len(distinct) <= _MOST_LISTED:
        return separator.join(distinct)
    return f"{separator.join([*distinct[:2], '…', distinct[-1]])} ({len(distinct):,} in all)"
