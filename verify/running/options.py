"""The settings of a run, checked at once."""

import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple

from verify.claims import STRATEGIES
from verify.errors import UsageError
from verify.sizes import MOST_CASES, PROFILES, size_values
from verify.witness import Sizes

MOST_JOBS = 1024
_SECONDS = {"ms": 0.001, "s": 1, "": 1, "m": 60, "min": 60, "h": 3600, "d": 86400}
_TIMEOUTS = {"quick": 60, "paper": 120, "deep": 900}


class Known(NamedTuple):
    """An earlier run's witness."""

    part: str
    sizes: Sizes
    parameters: list[float]


@dataclass(frozen=True)
class Options:
    profile: str
    seed: int
    samples: int | None = None  # for each size
    budget: float | None = None  # seconds, for the whole run
    strategy: str | None = None
    jobs: int | None = None
    sizes: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    timeout: float = _TIMEOUTS["paper"]  # seconds, after which one step counts as hung
    scheduler: str | None = None
    known: dict[str, list[Known]] = field(default_factory=dict)  # by claim

    @classmethod
    def checked(
        cls,
        *,
        profile: str = "paper",
        seed: int | None = None,
        samples: float | str | None = None,
        budget: float | str | None = None,
        strategy: str | None = None,
        jobs: int | None = None,
        sizes: Mapping[str, Any] | None = None,
        timeout: float | str | None = None,
        scheduler: str | None = None,
    ) -> "Options":
        if profile not in PROFILES:
            raise UsageError(f"unknown profile {profile!r}: choose from {', '.join(PROFILES)}")
        if strategy is not None and strategy not in STRATEGIES:
            raise UsageError(f"unknown strategy {strategy!r}: choose from {', '.join(STRATEGIES)}")
        if scheduler is not None and not (isinstance(scheduler, str) and re.fullmatch(r"\S+:\S+", scheduler)):
            raise UsageError(f"a scheduler is an address such as tcp://127.0.0.1:8786, not {scheduler!r}")
        return cls(
            profile=profile,
            seed=secrets.randbits(32) if seed is None else _whole("seed", seed, 0, 2**53),
            samples=None if samples is None else _whole("samples", samples, 1, 10**15),
            budget=None if budget is None else _seconds("budget", budget),
            strategy=strategy,
            jobs=None if jobs is None else _whole("jobs", jobs, 1, MOST_JOBS),
            sizes={name: size_values(name, given) for name, given in (sizes or {}).items()},
            timeout=_TIMEOUTS[profile] if timeout is None else _seconds("timeout", timeout),
            scheduler=scheduler,
        )


def parse_sizes(assignments: Iterable[str]) -> dict[str, list[Any]]:
    """Reads `n=3`, `n=2,3`, `T=2..5` and `p=3/2`."""
    sizes: dict[str, list[Any]] = {}
    for assignment in assignments:
        name, _, values = assignment.partition("=")
        for text in values.split(","):
            if not (
                match := re.fullmatch(
                    r"(-?\d{1,9})\.\.(-?\d{1,9})|-?\d{1,30}(\.\d{1,30}|/[1-9]\d{0,30})?", text.strip()
                )
            ):
                raise UsageError(f"cannot read --set {assignment}: write n=3, n=2,3 or n=2..5")
            found = range(int(match[1]), int(match[2]) + 1)[: MOST_CASES + 1] if match[1] else [Fraction(text)]
            if not found:
                raise UsageError(f"--set {assignment} is an empty range: put the smaller size first")
            sizes.setdefault(name.strip(), []).extend(int(x) if x.denominator == 1 else x for x in found)
    return sizes


def _whole(name: str, given: Any, least: int, most: int) -> int:
    try:
        number = float(given)
    except (TypeError, ValueError, OverflowError):
        number = float("nan")
    if not (least <= number < most + 1 and number.is_integer()):
        raise UsageError(f"{name} must be a whole number from {least} to {most}, not {given}")
    return int(number)


def _seconds(name: str, given: float | str) -> float:
    match = re.fullmatch(r"(\d+\.?\d*|\.\d+) ?([a-z]*)", given.strip()) if isinstance(given, str) else None
    seconds = float(match[1]) * _SECONDS.get(match[2], 0) if match else given
    if not isinstance(seconds, Real) or not 0 < float(seconds) < 1e9:
        raise UsageError(f"a {name} is a positive time such as 10s, 5m or 2h, not {given}")
    return float(seconds)
