"""The records of what a check finds. Numbers that may be exact, tiny or infinite are strings."""

import math
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from html import escape
from typing import Any, Literal, NamedTuple

from verify.overview import Overview
from verify.proof_record import Proof
from verify.witness import Sizes, Witness, describe, printable

_MOST_LISTED = 20  # cases


class Verdict(StrEnum):
    """What a check concludes about a claim, or about one of its cases. Each verdict equals its name as a string.

    Attributes
    ----------
    REFUTED
        At an exact input that meets the hypotheses, ball arithmetic shows a violation, or an exact tie in a strict
        comparison.
    PROVED
        Exact algebra or ball arithmetic covers every input, at each size listed.
    SURVIVED
        A search entered the claim's scope and found no witness. This is no proof.
    INCONCLUSIVE
        The evidence supports none of those, and the reason says why.
    ERROR
        The claim could not be evaluated.

    Examples
    --------
    >>> v.Verdict.SURVIVED == "survived"
    True
    """

    REFUTED = "refuted"
    PROVED = "proved"
    SURVIVED = "survived"
    INCONCLUSIVE = "inconclusive"
    ERROR = "error"

    def given(self, steps_by_hand: int) -> str:
        """Returns the verdict as it is shown for a claim with that many steps by hand.

        Examples
        --------
        >>> v.Verdict.PROVED.given(2)
        'proved, given 2 steps by hand'
        """
        if self is not Verdict.PROVED or not steps_by_hand:
            return str(self)
        return f"proved, given {steps_by_hand} {'step' if steps_by_hand == 1 else 'steps'} by hand"

    def meets(self, expected: "Verdict") -> bool:
        """Returns whether this verdict is the expected one. A proof also meets the expectation of survival.

        Parameters
        ----------
        expected : Verdict

        Examples
        --------
        >>> v.Verdict.PROVED.meets(v.Verdict.SURVIVED), v.Verdict.SURVIVED.meets(v.Verdict.PROVED)
        (True, False)
        """
        return self is expected or (self is Verdict.PROVED and expected is Verdict.SURVIVED)


@dataclass(frozen=True)
class Approach:
    """The closest that the two sides came, in digits that balls vouch for. The gap is negative, or "0" for a tie."""

    lhs: str
    rhs: str
    gap: str


@dataclass(frozen=True)
class Coverage:
    """Where a search looked. The scales are the sizes of inputs at which the claim applied, and are None on a grid."""

    admitted: int  # evaluations in floats that met the hypotheses and were defined
    in_balls: int  # further inputs, which floats could not read
    smallest_scale: str | None
    largest_scale: str | None


@dataclass(frozen=True)
class CrossCheck:
    """Float results against mpmath. A disagreement is relative to the larger of 1 and the two sides, and at most 1."""

    points: int
    digits: int
    largest_disagreement: float
    on_ordinary_inputs: float
    passed: bool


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
class Constant:
    """A bracket around the best value of a claim's constant. Its ends are exact decimals.

    Attributes
    ----------
    name : str
    fails_at : str or None
        The weakest value at which a witness was confirmed. It is None if none was found in the whole range.
    holds_at : str or None
        The value just beyond, at which no witness was found. It is None if the whole range fails. Only a claim's
        verdict "proved" shows that it does hold there.
    witness : Witness or None
        An input that fails at `fails_at`. Its `sizes` include that value.
    guess : str or None
        A closed form that lies in the bracket. Nothing shows that it is the best constant.

    Examples
    --------
    >>> @v.claim(x=v.real(0, 1), C=v.constant(0, 1))
    ... def parabola(x, C):
    ...     return x * (1 - x) <= C / 3
    >>> found = v.check(parabola, seed=0, jobs=1).constant
    >>> found.name, found.fails_at, found.holds_at, found.witness.inputs, found.guess
    ('C', '0.74999999999', '0.75', {'x': '1/2'}, '3/4')
    """

    name: str
    fails_at: str | None
    holds_at: str | None
    witness: Witness | None = None
    guess: str | None = None

    def __str__(self) -> str:
        if self.holds_at is None:
            return f"{self.name} fails in its whole range, even at {self.fails_at}"
        if self.fails_at is None:
            return f"{self.name} has no witness in its whole range, even at {self.holds_at}"
        return f"{self.name} fails at {self.fails_at}, and has no witness at {self.holds_at}"


@dataclass(frozen=True)
class Case:
    """What was found for one part of a claim, at one choice of sizes.

    Attributes
    ----------
    part : str
        The part's name, which is empty unless the claim was made by `all_of`.
    sizes : dict
        The value of each size, and that of the claim's constant at which the case was checked.
    verdict : Verdict
    domains : dict
        The domain of each input, as text.
    reason : str
        Why the case is inconclusive, if it is.
    exhaustive : bool
        Whether floats saw every input of a finite domain.
    effort : dict
        The number of evaluations, by strategy.
    undefined, excluded : int
        The evaluations that were undefined in floats, and those that the hypotheses excluded.
    alarms : int
        The float results on the wrong side.
    rejected : int
        The alarms and closest candidates that went to ball arithmetic and were no witness.
    closest : Approach or None
        The two sides, and the gap between them, where they came closest.
    witness : Witness or None
        The largest violation found.
    gaps : dict
        A sample of the relative gaps, counted by sign and decade.
    cross_check : CrossCheck or None
        How well floats agreed with mpmath.
    proof : Proof or None
        The certificate, or the boxes that the prover left undecided.
    samples : list of Sample
        Chunks of the search that a replay can run again.
    coverage : Coverage or None
        How many inputs met the hypotheses, and the smallest and largest scales that the search reached.
    unproved : str
        Why there is no proof, if the case is neither proved nor refuted.
    data : list of str
        The floats that the claim takes as data, known only up to rounding.
    assumptions : list of str
        The bounds that the claim gave to `within`, on which a proof or a witness rests.
    constant : Constant or None
        The bracket around the best constant for this case alone, if the claim has a constant.
    trace_digest : str
        A hash of the case's domains and operations, as they were traced. A comment in the file does not change it.

    Examples
    --------
    >>> @v.claim(x=v.unit_vector("n"), n=[2, 3])
    ... def small_sum(x):
    ...     return x.sum() <= 1.5
    >>> result = v.check(small_sum, samples=1000, seed=0, jobs=1)
    >>> [(case.sizes["n"], str(case.verdict)) for case in result.cases]
    [(2, 'survived'), (3, 'refuted')]
    >>> result.cases[0].coverage.admitted
    1000
    """

    part: str
    sizes: Sizes
    verdict: Verdict
    domains: dict[str, str] = field(default_factory=dict)
    reason: str = ""
    exhaustive: bool = False
    effort: dict[str, int] = field(default_factory=dict)
    undefined: int = 0
    excluded: int = 0
    alarms: int = 0
    rejected: int = 0
    closest: Approach | None = None
    witness: Witness | None = None
    gaps: dict[str, int] = field(default_factory=dict)
    cross_check: CrossCheck | None = None
    proof: Proof | None = None
    samples: list[Sample] = field(default_factory=list)
    coverage: Coverage | None = None
    unproved: str = ""
    data: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    constant: Constant | None = None
    trace_digest: str = ""

    @property
    def name(self) -> str:
        """The part and the sizes in words, without the value of the claim's constant."""
        left_out = self.constant.name if self.constant else None
        return describe(self.part, {name: size for name, size in self.sizes.items() if name != left_out})

    @property
    def evaluations(self) -> int:
        """The number of evaluations in floats, by all strategies."""
        return sum(self.effort.values())


@dataclass(frozen=True, repr=False)
class Result:
    """What `check` found out about a claim.

    Attributes
    ----------
    id, statement, source, latex : str
        The claim's name, its statement in words, where it comes from, and its statement for typesetting.
    source_digest : str
        A hash of the claim's code.
    expected, verdict : Verdict
    reason : str
        A few sentences on what the verdict rests on.
    seed : int
        The seed with which the search repeats.
    search_seconds : float
    cases : list of Case
        One for each part and choice of sizes that was reached.
    worst : Witness or None
        The largest violation found.
    simplest : Witness or None
        A witness with short entries, at the smallest size that failed.
    script : str or None
        Python that rechecks the simplest witness, or else that of `constant`, with mpmath alone.
    by_hand : dict
        The steps on paper that a proof rests on, each with the name of the claim that searches it.
    constant : Constant or None
        The bracket around the best constant for all the cases together, if the claim has a constant. The verdict is
        that of the claim at its `holds_at`.
    attribution, corrected : str
        Those of the claim's `Source`, if it has one.
    overview : Overview or None
        That of the claim's suite or file.
    code : str
        The claim's functions as they were written, with the helpers that they call in their own files.
    parts : dict
        What each part says, by its name, unless there is only one and it is the whole claim.

    Examples
    --------
    >>> @v.claim(x=v.real(0, 2))
    ... def at_most_one(x):
    ...     return x <= 1
    >>> result = v.check(at_most_one, seed=0, jobs=1)
    >>> print(result.verdict, result.witness["x"], result.violation)
    refuted 2 1.0
    """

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
    worst: Witness | None = None
    simplest: Witness | None = None
    script: str | None = None
    latex: str = ""
    by_hand: dict[str, str] = field(default_factory=dict)
    constant: Constant | None = None
    attribution: str = ""
    corrected: str = ""
    overview: Overview | None = None
    code: str = ""
    parts: dict[str, str] = field(default_factory=dict)

    @property
    def qualified_verdict(self) -> str:
        """The verdict as it is shown. A proof with steps by hand reads "proved, given N steps by hand"."""
        return self.verdict.given(len(self.by_hand))

    @property
    def as_expected(self) -> bool:
        """Whether the verdict meets the one that the claim expects."""
        return self.verdict.meets(self.expected)

    @property
    def evaluations(self) -> int:
        """The number of evaluations in floats, over all cases."""
        return sum(case.evaluations for case in self.cases)

    @property
    def witness(self) -> dict[str, Any] | None:
        """The worst witness, in a form that `Claim.at` takes."""
        return self.worst.values() if self.worst else None

    @property
    def violation(self) -> float | None:
        """A lower bound on the violation at the worst witness. It is 0 if a tie refutes a strict claim."""
        if self.worst is None:
            return None
        bound = Decimal(self.worst.violation)
        return float(bound) if Decimal(float(bound)) <= bound else math.nextafter(float(bound), 0)

    def __repr__(self) -> str:
        summary = printable(f"{self.id}: {self.qualified_verdict}. {self.reason}")
        return "\n".join([summary, *self.details()])

    def details(self) -> list[str]:
        """Returns the lines that go under the reason.

        They are a witness, the steps by hand of a proof, or the closest approach of a search, and then the constant of
        each case if there are several.

        Examples
        --------
        >>> v.check(v.claim(x=v.grid(0, 2, 3))(lambda x: x <= 1), jobs=1).details()[:2]
        ['x = 2', 'the claim says 2 <= 1']
        """
        witness = self.simplest or (self.constant and self.constant.witness)
        lines = str(witness).splitlines() if witness else []
        if self.verdict is Verdict.PROVED:
            lines += [printable(f"by hand, step {k}: {step}") for k, step in enumerate(self.by_hand, 1)]
        elif self.verdict is Verdict.SURVIVED:
            lines += self._closest_approach()
        bracketed = [f"for {case.name}, {case.constant}" for case in self.cases if case.constant]
        if len(bracketed) > _MOST_LISTED:
            bracketed[_MOST_LISTED - 2 : -1] = [f"and so on for {len(bracketed) - _MOST_LISTED + 1:,} more, up to"]
        return [*lines, *map(printable, bracketed)] if len(bracketed) > 1 else lines

    def _closest_approach(self) -> list[str]:
        searched = [case for case in self.cases if case.verdict is not Verdict.PROVED]
        approaches = [(case.closest, case.name) for case in searched if case.closest and case.closest.gap != "nan"]
        if not approaches:
            return []
        closest, case = max(approaches, key=lambda pair: Decimal(pair[0].gap))
        where = f", at {case}" if case else ""
        return [f"closest approach{where}: the left side is {closest.lhs} and the right side is {closest.rhs}"]

    def _repr_html_(self) -> str:
        """Returns the form that a notebook shows."""

        def tagged(tag: str, *texts: object) -> str:
            return "".join(f"<{tag}>{escape(str(text))}</{tag}>" for text in texts if text is not None)

        rows = [tagged("th", "Case", "Verdict", "Evaluations", "Undefined", "Largest gap of all inputs tried")]
        for case in self.cases:
            gap = case.witness.violation if case.witness else case.closest.gap if case.closest else ""
            counts = (f"{count:,}" for count in (case.evaluations, case.undefined))
            rows.append(tagged("td", describe(case.part, case.sizes), case.verdict, *counts, gap))
        table = f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>" if self.cases else ""
        details = "\n".join(self.details())
        page = tagged("h4", f"{self.id}: {self.qualified_verdict}") + tagged("p", self.statement or None, self.reason)
        return f'<div class="tex2jax_ignore mathjax_ignore">{page}{tagged("pre", details or None)}{table}</div>'


class Agreement(StrEnum):
    """How a number computed here compares with the published one."""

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
    """One line, or one set of points or bars, in a chart.

    Parameters
    ----------
    label : str
        Its name in the legend. An empty label stays out of the legend.
    x, y : list of float
        The coordinates, equally many of each. A y that is None leaves a gap.
    style : {"line", "dashed", "points", "bars"}
    group : str
        The label of another series, whose colour it takes.

    Examples
    --------
    >>> v.Series("bound", [1, 2, 3], [1.0, None, 1.7], style="dashed").y
    [1.0, None, 1.7]
    """

    label: str
    x: list[float]
    y: list[float | None]
    style: Literal["line", "dashed", "points", "bars"] = "line"
    group: str = ""


@dataclass(frozen=True)
class Chart:
    """A plot as data, so that a report holds its numbers and can be drawn again.

    Parameters
    ----------
    x_label, y_label : str
    series : list of Series
    title : str
    log_x, log_y : bool
        Whether that axis is logarithmic.

    Examples
    --------
    >>> rounds = [1, 10, 100]
    >>> chart = v.Chart("T", "regret", [v.Series("bound", rounds, [T**0.5 for T in rounds])], log_x=True)
    >>> chart.series[0].y[-1]
    10.0
    """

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
    """How far the check of a claim has got."""

    claim: str
    case: str
    share: float  # of the claim's cases that are done
    evaluations: int
