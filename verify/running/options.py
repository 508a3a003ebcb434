"""The options of a run, which are checked before it starts."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from numbers import Real
from typing import Any, NamedTuple

from verify.errors import UsageError
from verify.running.typed import read_number, read_seconds
from verify.sizes import PROFILES, size_values
from verify.strategies import STRATEGIES
from verify.witness import Sizes

MOST_JOBS = 1024
_TIMEOUTS = {"quick": 60, "paper": 120, "deep": 900}


class Known(NamedTuple):
    """A witness of an earlier run, which is tried again first."""

    part: str
    sizes: Sizes
    parameters: list[float]


@dataclass(frozen=True)
class Options:
    """What the user chose for one run. `Options.checked` makes one from what they typed or passed."""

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
        seed: int | str | None = None,
        samples: float | str | None = None,
        budget: float | str | None = None,
        strategy: str | None = None,
        jobs: int | str | None = None,
        sizes: Mapping[str, Any] | None = None,
        timeout: float | str | None = None,
        scheduler: str | None = None,
    ) -> "Options":
        """Returns the options, or raises a `UsageError` that names the wrong one. Numbers may be given as text."""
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


def _whole(name: str, given: Any, least: int, most: int) -> int:
    number: Any = read_number(name, given) if isinstance(given, str) else given
    is_number = isinstance(number, Real | Decimal)
    if is_number and least <= number <= most and number == int(number):
        return int(number)
    raise UsageError(f"{name} must be a whole number from {least} to {most}, such as 12 or 1_000, not {given}")


def _seconds(name: str, given: float | str) -> float:
    seconds = read_seconds(name, given) if isinstance(given, str) else given
    if not isinstance(seconds, Real) or not 0 < float(seconds) < 1e9:
        raise UsageError(f"a {name} is a positive time such as 10s, 1.5h or 1h30m, not {given}")
    return float(seconds)
