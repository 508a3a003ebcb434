"""How a time budget is shared. All times are readings of `Clock.spent`, and infinite if there is no budget."""

import math
import statistics
from dataclasses import dataclass

_MOST_BORROWED = 1 / 3  # of what is left of the run
_LATE = 1  # seconds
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

    def for_proofs(self, start: float) -> float:
        """Tracing and proving leave half for the search. Proofs that keep succeeding need none, and may borrow."""
        return self.extended_end if self._succeeds() else equal_share(start, self.end, 2)

    def for_all(self) -> float:
        return self.extended_end if self._succeeds() else self.end

    def _succeeds(self) -> bool:
        return self.proved > _SUCCESS * self.cases


class Budget:
    """A run's time."""

    def __init__(self, seconds: float | None) -> None:
        self._end, self._overruns = seconds or math.inf, list[float]()

    def share(self, now: float, claims_left: int) -> Share:
        """A claim ends a little after its share. Were that not allowed for, the last claims would pay for it."""
        end = equal_share(now, self._end, claims_left) - statistics.median(self._overruns or [0])
        return Share(end, max(end, now + (self._end - now) * _MOST_BORROWED))

    def admits(self, now: float) -> bool:
        """Whether a claim that starts now still gets one case, however small its share."""
        return now < self._end + _LATE

    def note(self, share: Share, ended: float) -> None:
        if ended > share.for_all():
            self._overruns.append(ended - share.for_all())
