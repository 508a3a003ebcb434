"""What the process that does a run's work and the process that supervises it tell each other."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeAlias

from verify.results import Progress, Verdict
from verify.running.options import Options
from verify.running.processor import Processor


class Loaded(NamedTuple):
    """The claims have been found, and the options suit them."""

    digests: dict[str, str]  # of each selected claim's source, by its id
    left_out: list[str]  # why each other claim is not selected
    software: dict[str, str]
    sources: dict[Path, bytes]  # the files as they were loaded
    processor: Processor


class ClaimStarted(NamedTuple):
    """All that follows is work on this claim."""

    id: str


class Activity(NamedTuple):
    """The process is about to do something that may crash or hang."""

    subject: str = "its search"
    place: str = ""
    limit: float = math.inf  # seconds
    started: float = 0  # by the run's clock


class Dispensable(NamedTuple):
    """The work that follows only improves a result. An empty name marks its end."""

    name: str


class Notice(NamedTuple):
    """A sentence for the user."""

    text: str


Message: TypeAlias = Progress | ClaimStarted | Activity | Dispensable | Notice


class Crash(NamedTuple):
    """Why a process ended while it worked on a claim, and whether that claim is given up."""

    reason: str
    is_final: bool


@dataclass
class History:
    """What the earlier processes of a run went through. The next one takes over from this and from the journal."""

    verdicts: dict[str, Verdict] = field(default_factory=dict)  # of the claims whose results were delivered
    crashes: dict[str, Crash] = field(default_factory=dict)
    abandoned: set[str] = field(default_factory=set)  # the dispensable work that crashed or hung
    spent: float = 0  # by the run's clock


class Start(NamedTuple):
    """The folder is ready, so the work can begin."""

    options: Options
    journal: Path
    history: History
