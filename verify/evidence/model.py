"""The schema of `report.json`. A change that older readers would misread needs a new FORMAT_VERSION."""

import os
import platform
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Literal

from pydantic import BaseModel

from verify.backends.balls import PRECISIONS
from verify.results import Case, Illustration, Reproduction, Result, Verdict
from verify.running.options import Options
from verify.running.sources import product_digest
from verify.witness import Inputs, Witness

FORMAT_VERSION: Literal[1] = 1
_DISTRIBUTIONS = ("matrix-lunch", "numpy", "numba", "mpmath", "python-flint", "joblib")


class Settings(BaseModel):
    profile: str
    seed: int
    samples: int | None
    budget_seconds: float | None
    strategy: str | None
    sizes: dict[str, list[str]]
    precision_cap_bits: int


class Machine(BaseModel):
    """Nothing that names a host or a person."""

    system: str
    processor: str
    cores: int | None


class ClaimReport(BaseModel):
    id: str
    statement: str
    source: str
    source_digest: str
    verdict: Verdict
    expected: Verdict
    reason: str
    evaluations: int
    search_seconds: float
    witness: Inputs | None  # those of `worst`
    violation: str | None
    worst: Witness | None
    simplest: Witness | None
    cases: list[Case]
    latex: str = ""
    by_hand: dict[str, str] = {}
    target: str = ""  # FILE.py::name, for a claim that is in no suite

    @classmethod
    def of(cls, result: Result) -> "ClaimReport":
        worst = result.worst
        summary = {"witness": worst and worst.inputs, "violation": worst and worst.violation}
        return cls.model_validate({**vars(result), **summary, "evaluations": result.evaluations})


class Report(BaseModel):
    format_version: Literal[1]
    created: datetime
    settings: Settings
    versions: dict[str, str]
    source_digest: str
    machine: Machine
    claims: list[ClaimReport]
    figures: list[Reproduction]
    plots: list[Illustration] = []

    @classmethod
    def of(cls, results: Sequence[Result], options: Options, figures: Sequence[Reproduction] = ()) -> "Report":
        from llvmlite.binding import get_host_cpu_name

        return cls(
            format_version=FORMAT_VERSION,
            created=datetime.now(UTC).replace(microsecond=0),
            settings=Settings(
                profile=options.profile,
                seed=options.seed,
                samples=options.samples,
                budget_seconds=options.budget,
                strategy=options.strategy,
                sizes={name: list(map(str, values)) for name, values in options.sizes.items()},
                precision_cap_bits=PRECISIONS[-1],
            ),
            versions={"python": platform.python_version(), **{name: version(name) for name in _DISTRIBUTIONS}},
            source_digest=product_digest(),
            machine=Machine(
                system=f"{platform.system()} {platform.machine()}", processor=get_host_cpu_name(), cores=os.cpu_count()
            ),
            claims=list(map(ClaimReport.of, results)),
            figures=list(figures),
        )
