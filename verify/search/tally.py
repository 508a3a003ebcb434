"""What some chunks of a search found."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal

from verify.results import Sample
from verify.search.probe import Call
from verify.witness import Witness

_KEPT = 4


@dataclass
class Tally:
    effort: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)
    calls: list[Call] = field(default_factory=list)  # the closest first
    witnesses: list[Witness] = field(default_factory=list)  # the worst first
    gaps: Counter[str] = field(default_factory=Counter)  # a sample of the relative gaps, by decade
    samples: list[Sample] = field(default_factory=list)  # the first chunk and the last

    def add(self, other: "Tally") -> None:
        self.effort += other.effort
        self.counts += other.counts
        self.gaps += other.gaps
        self.calls = sorted(self.calls + other.calls, key=lambda call: -call.relative)[:_KEPT]
        self.witnesses = sorted(self.witnesses + other.witnesses, key=violation, reverse=True)[:_KEPT]
        self.samples = (both := self.samples + other.samples)[:1] + both[1:][-1:]


def violation(witness: Witness) -> Decimal:
    return Decimal(witness.violation)
