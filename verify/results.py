"""What a check finds. Numbers that may be exact, tiny or infinite are strings."""

import math
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

import numpy as np

Sizes: TypeAlias = dict[str, int | str]
Inputs: TypeAlias = dict[str, Any]  # nested lists of strings such as "1/2 - 3*I/sqrt(5)"


class Verdict(StrEnum):
    REFUTED = "refuted"
    PROVED = "proved"
    SURVIVED = "survived"
    INCONCLUSIVE = "inconclusive"
    ERROR = "error"

    def meets(self, expected: "Verdict") -> bool:
        return self is expected or (self is Verdict.PROVED and expected is Verdict.SURVIVED)


@dataclass(frozen=True)
class Witness:
    """An exact input at which ball arithmetic shows a strict violation."""

    part: str
    sizes: Sizes
    inputs: Inputs
    parameters: list[float]  # the decimals that the domains map to those inputs
    lhs: str
    relation: str
    rhs: str
    violation: str  # a lower bound
    relative_violation: str  # the violation over |lhs| + |rhs|
    bits: int
    presumes: list[str]  # what had to be so for the claim to be defined there

    def values(self) -> dict[str, Any]:
        """The inputs as arrays of Fractions, or of SymPy numbers where they have roots or are complex."""
        return {name: np.frompyfunc(_exact_number, 1, 1)(np.array(text, object)) for name, text in self.inputs.items()}


def _exact_number(text: str) -> Any:
    if "sqrt" not in text and "I" not in text:
        return Fraction(text)
    import sympy

    return sympy.sympify(text)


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
    cross_check: CrossCheck | None = None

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
        return f"{self.id}: {self.verdict}. {self.reason}"


class Progress(NamedTuple):
    claim: str
    case: str
    share: float  # of the claim's cases that are done
    evaluations: int


def describe(part: str, sizes: Sizes) -> str:
    """A case's name in a sentence or a table."""
    return ", ".join([part] * bool(part) + [f"{name}={size}" for name, size in sizes.items()])
