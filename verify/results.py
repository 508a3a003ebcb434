"""What a check finds. Numbers that may be exact, tiny or infinite are strings."""

import math
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from html import escape
from typing import Any, Literal, NamedTuple

from verify.witness import Sizes, Witness, describe, printable


class Verdict(StrEnum):
    REFUTED = "refuted"
    PROVED = "proved"
    SURVIVED = "survived"
    INCONCLUSIVE = "inconclusive"
    ERROR = "error"

    def meets(self, expected: "Verdict") -> bool:
        return self is expected or (self is Verdict.PROVED and expected is Verdict.SURVIVED)


@dataclass(frozen=True)
class Approach:
    """The closest that the two sides came, re-evaluated in mpmath. A negative gap means that the claim holds there."""

    lhs: str
    rhs: str
    gap: str


@dataclass(frozen=True)
class CrossCheck:
    """Float results against mpmath. A disagreement is relative to the larger of 1 and the two sides, and at most 1."""

    points: int
    digits: int
    largest_disagreement: float
    on_ordinary_inputs: float
    passed: bool


@dataclass(frozen=True)
class Proof:
    """What the prover made of a case. It is a proof only if nothing is undecided."""

    method: Literal["boxes", "identity"]  # a subdivision checked in ball arithmetic, or exact algebra
    certificate: str  # the subdivision, if it is complete
    boxes: int  # on which the claim was shown to hold
    undecided: int = 0
    examples: list[dict[str, tuple[str, str]]] = field(default_factory=list)  # of those: each variable's two ends
    admitted: list[str] = field(default_factory=list)  # fractions at which the hypotheses hold


@dataclass(frozen=True)
class Sample:
    """One of a search's seeded chunks, and what floats saw in it. A replay runs it again."""

    strategy: str
    evaluations: int
    seed: tuple[int, ...]
    first: int
    turn: int
    stops_early: bool
    saw: str


@dataclass(frozen=True)
class Case:
    """One part of a claim, at one choice of sizes."""

    part: str
    sizes: Sizes
    verdict: Verdict
    domains: dict[str, str] = field(default_factory=dict)
    reason: str = ""
    exhaustive: bool = False
    effort: dict[str, int] = field(default_factory=dict)  # evaluations, by strategy
    undefined: int = 0
    excluded: int = 0  # by the claim's hypotheses
    alarms: int = 0  # float results on the wrong side
    rejected: int = 0  # of the strongest alarms and closest calls, those that balls found to be no witness
    closest: Approach | None = None
    witness: Witness | None = None
    gaps: dict[str, int] = field(default_factory=dict)  # a sample of the relative gaps, by signed decade
    cross_check: CrossCheck | None = None
    proof: Proof | None = None
    samples: list[Sample] = field(default_factory=list)

    @property
    def evaluations(self) -> int:
        return sum(self.effort.values())


@dataclass(frozen=True, repr=False)
class Result:
    id: str
    statement: str
    source: str
    source_digest: str
    expected: Verdict
    verdict: Verdict
    reason: str
    seed: int
    search_seconds: float
    cases: list[Case]
    worst: Witness | None = None  # the largest violation found
    simplest: Witness | None = None  # at the smallest size that failed, with short entries
    script: str | None = None  # Python that rechecks the simplest witness with mpmath alone
    latex: str = ""  # the statement, for typesetting
    by_hand: dict[str, str] = field(default_factory=dict)  # steps that its proof rests on, and where each is searched

    @property
    def qualified_verdict(self) -> str:
        """The verdict as it is shown. A proof with steps by hand reads "proved, given N steps by hand"."""
        if self.verdict is not Verdict.PROVED or not self.by_hand:
            return str(self.verdict)
        steps = "1 step" if len(self.by_hand) == 1 else f"{len(self.by_hand)} steps"
        return f"proved, given {steps} by hand"

    @property
    def as_expected(self) -> bool:
        return self.verdict.meets(self.expected)

    @property
    def evaluations(self) -> int:
        return sum(case.evaluations for case in self.cases)

    @property
    def witness(self) -> dict[str, Any] | None:
        """The worst witness, in a form that `Claim.at` takes."""
        return self.worst.values() if self.worst else None

    @property
    def violation(self) -> float | None:
        """A lower bound on the violation at the worst witness."""
        if self.worst is None:
            return None
        bound = Decimal(self.worst.violation)
        return float(bound) if Decimal(float(bound)) <= bound else math.nextafter(float(bound), 0)

    def __repr__(self) -> str:
        summary = printable(f"{self.id}: {self.qualified_verdict}. {self.reason}")
        return f"{summary}\n{self.simplest}" if self.simplest else summary

    def _repr_html_(self) -> str:
        """For notebooks."""

        def tagged(tag: str, *texts: object) -> str:
            return "".join(f"<{tag}>{escape(str(text))}</{tag}>" for text in texts if text is not None)

        rows = [tagged("th", "Case", "Verdict", "Evaluations", "Undefined", "Largest gap")]
        for case in self.cases:
            gap = case.witness.violation if case.witness else case.closest.gap if case.closest else ""
            counts = (f"{count:,}" for count in (case.evaluations, case.undefined))
            rows.append(tagged("td", describe(case.part, case.sizes), case.verdict, *counts, gap))
        table = f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>" * bool(self.cases)
        page = tagged("h4", f"{self.id}: {self.qualified_verdict}") + tagged("p", self.statement or None, self.reason)
        return f'<div class="tex2jax_ignore mathjax_ignore">{page}{tagged("pre", self.simplest)}{table}</div>'


class Agreement(StrEnum):
    MATCHES = "matches"
    AS_READ = "matches as read"
    DIFFERS = "differs"
    ERROR = "error"


@dataclass(frozen=True)
class Reproduction:
    """A published number or experiment, beside ours."""

    id: str
    description: str
    source: str
    published: str
    computed: str
    agreement: Agreement
    reading: str  # how the source had to be read


@dataclass(frozen=True)
class Series:
    """Points of a chart. A y that is None leaves a gap, and an empty label stays out of the legend."""

    label: str
    x: list[float]
    y: list[float | None]
    style: Literal["line", "dashed", "points", "bars"] = "line"
    group: str = ""  # the label of another series, whose colour it takes


@dataclass(frozen=True)
class Chart:
    """A plot as data, so that a report holds its numbers and can be drawn again."""

    x_label: str
    y_label: str
    series: list[Series]
    title: str = ""
    log_x: bool = False
    log_y: bool = False


@dataclass(frozen=True)
class Illustration:
    """What a suite's plot computed, or why it could not."""

    id: str
    caption: str
    beside: str  # the id of a claim or a figure
    charts: list[Chart]
    error: str = ""


class Progress(NamedTuple):
    claim: str
    case: str
    share: float  # of the claim's cases that are done
    evaluations: int
