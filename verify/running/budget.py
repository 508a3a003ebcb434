"""How a time budget is shared. All times are readings of `Clock.spent`, and infinite if there is no budget."""

from dataclasses import dataclass

_MOST_BORROWED = 1 / 3  # of what is left of the run
_SUCCESS = 0.9  # the share of a claim's cases that are proved, if its proofs keep succeeding


def equal_share(now: float, end: float, sharing: int) -> float:
    """When the first of several has to end. What it leaves unused goes to the others."""
    return now + (end - now) / sharing


@dataclass
class Share:
    """One claim's time."""

    end: float
    extended_end: float
    cases: int = 0
    proved: int = 0

    @classmethod
    def of(cls, start: float, budget: float, claims_left: int) -> "Share":
        end = equal_share(start, budget, claims_left)
        return cls(end, max(end, start + (budget - start) * _MOST_BORROWED))

    def for_proofs(self, start: float) -> float:
        """Tracing and proving leave half for the search. Proofs that keep succeeding need none, and may borrow."""
        return self.extended_end if self._succeeds() else equal_share(start, self.end, 2)

    def for_all(self) -> float:
        return self.extended_end if self._succeeds() else self.end

    def _succeeds(self) -> bool:
        return self.proved > _SUCCESS * self.cases
