"""What some chunks of a search found."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

from verify.results import Sample
from verify.search.evaluator import Candidate
from verify.verdict import ENOUGH_INPUTS
from verify.witness import Witness

_KEPT = 4
_KEPT_EXAMPLES = 8


@dataclass
class Tally:
    """The counts and the notable points of some chunks. Tallies add up in the order of their chunks."""

    effort: Counter[str] = field(default_factory=Counter)  # evaluations, by strategy
    counts: Counter[str] = field(default_factory=Counter)  # of the points excluded, undefined, rejected and so on
    closest: list[Candidate] = field(default_factory=list)  # the closest first
    witnesses: list[Witness] = field(default_factory=list)  # the worst first
    gaps: Counter[str] = field(default_factory=Counter)  # a sample of the relative gaps, by decade
    samples: list[Sample] = field(default_factory=list)  # the first chunk and the last
    fingerprints: list[int] = field(default_factory=list)  # of distinct inputs that met the hypotheses
    examples: list[tuple[float, ...]] = field(default_factory=list)  # of those, if the hypotheses excluded others
    depths: dict[str, int] = field(default_factory=dict)  # for each strategy, the decade of its closest gaps
    reviews: list[dict[str, int]] = field(default_factory=list)  # what those were each time the plan asked

    def add(self, other: "Tally") -> None:
        self.effort += other.effort
        self.counts += other.counts
        self.gaps += other.gaps
        self.depths |= {name: max(depth, self.depths.get(name, 0)) for name, depth in other.depths.items()}
        self.closest = sorted(self.closest + other.closest, key=lambda candidate: -candidate.relative)[:_KEPT]
        self.witnesses = sorted(self.witnesses + other.witnesses, key=violation, reverse=True)[:_KEPT]
        samples = self.samples + other.samples
        self.samples = samples if len(samples) <= 2 else [samples[0], samples[-1]]
        self.fingerprints = sorted({*self.fingerprints, *other.fingerprints})[:ENOUGH_INPUTS]
        self.examples = list(dict.fromkeys(self.examples + other.examples))[:_KEPT_EXAMPLES]


def violation(witness: Witness) -> Decimal:
    return Decimal(witness.violation)
