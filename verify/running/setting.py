"""What the claims of a run share, and what the run tells whoever watches it."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from verify.results import Progress
from verify.running.budget import Budget
from verify.running.clock import Clock
from verify.running.journal import Journal
from verify.running.options import Options
from verify.running.workers import Workers


class Step(NamedTuple):
    """What the run's own process is about to do, and how long that may take."""

    doer: str = "its search"
    place: str = ""
    seconds: float = math.inf


class Setback(NamedTuple):
    """What ended the last process that worked on a claim."""

    reason: str
    is_final: bool


class Setting(NamedTuple):
    options: Options
    workers: Workers
    journal: Journal
    clock: Clock
    budget: Budget
    tell: Callable[[Progress | Step], None]


@contextmanager
def announced(step: Step, tell: Callable[[Step], None]) -> Iterator[None]:
    tell(step)
    try:
        yield
    finally:
        tell(Step())
