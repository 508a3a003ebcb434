"""Shares a time budget among claims. All times are readings of the run's `Clock`, and infinite without a budget."""

import math
import statistics
from dataclasses import dataclass

_MOST_BORROWED = 1 / 3  # of what is left of the run
_LATE = 1  # seconds
_SUCCESS = 0.9  # the share of a claim's cases that are proved, if its proofs keep succeeding


def equal_share(now: float, end: float, sharing: int) -> float:
    """Returns when the first of several has to end. What it leaves unused goes to the others."""
    return now + (end - now) / sharing


@dataclass
class Share:
    """One claim's part of the budget. It is extended while the claim's proofs keep succeeding."""

    end: float
    extended_end: float
    cases: int = 0
    proved: int = 0

    def end_of_proofs(self, start: float) -> float:
        """Returns when tracing and proving stop. They leave half for the search, unless no search is needed."""
        return self.extended_end if self._is_extended() else equal_share(start, self.end, 2)

    def end_of_search(self) -> float:
        return self.extended_end if self._is_extended() else self.end

    def _is_extended(self) -> bool:
        return self.proved > _SUCCESS * self.cases


class Budget:
    """The time that a whole run may take."""

    def __init__(self, seconds: float | None) -> None:
        self._end = seconds or math.inf
        self._overruns: list[float] = []

    def share(self, now: float, claims_left: int) -> Share:
        """Returns the next claim's share, less the usual overrun, for which the last claims would otherwise pay."""
        end = equal_share(now, self._end, claims_left) - statistics.median(self._overruns or [0])
        return Share(end, max(end, now + (self._end - now) * _MOST_BORROWED))

    def admits(self, now: float) -> bool:
        """Returns whether a claim that starts now still gets one case, however small its share."""
        return now < self._end + _LATE

    def note_end(self, share: Share, ended: float) -> None:
        if ended > share.end_of_search():
            self._overruns.append(ended - share.end_of_search())
