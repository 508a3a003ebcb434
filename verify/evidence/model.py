"""Defines the content of `report.json`. A change that older readers would misread needs a new FORMAT_VERSION."""

import os
import platform
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Literal

from pydantic import BaseModel

from verify.backends.balls import PRECISIONS
from verify.evidence.privacy import anonymous_data
from verify.overview import Overview
from verify.results import Case, Constant, Illustration, Reproduction, Result, Verdict
from verify.running.options import Options
from verify.running.processor import Processor
from verify.running.sources import product_digest
from verify.witness import Inputs, Witness

FORMAT_VERSION: Literal[1] = 1
_DISTRIBUTIONS = ("matrix-lunch", "numpy", "numba", "mpmath", "python-flint", "joblib")


class Settings(BaseModel):
    """The options that the run was given."""

    profile: str
    seed: int
    samples: int | None
    budget_seconds: float | None
    strategy: str | None
    sizes: dict[str, list[str]]
    precision_cap_bits: int


class Machine(BaseModel):
    """The machine that ran the search. No field names a host or a person."""

    system: str
    processor: str
    cores: int | None
    compile_target: str = ""  # what the float kernels were compiled for; empty if that is not known

    @classmethod
    def of(cls, processor: Processor) -> "Machine":
        return cls(
            system=f"{platform.system()} {platform.machine()}",
            processor=processor.name,
            cores=os.cpu_count(),
            compile_target=processor.compile_target,
        )


class ClaimReport(BaseModel):
    """What a run found out about one claim."""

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
    constant: Constant | None = None
    target: str = ""  # FILE.py::name, for a claim that is in no suite
    attribution: str = ""  # whose statement it is; empty if the claim does not say
    corrected: str = ""
    code: str = ""
    parts: dict[str, str] = {}

    @classmethod
    def of(cls, result: Result, target: str = "") -> "ClaimReport":
        worst = result.worst
        summary = {"witness": worst and worst.inputs, "violation": worst and worst.violation}
        return cls.model_validate({**vars(result), **summary, "evaluations": result.evaluations, "target": target})

    @property
    def qualified_verdict(self) -> str:
        """Returns the verdict as it is shown, such as "proved, given 2 steps by hand"."""
        return self.verdict.given(len(self.by_hand))


class Report(BaseModel):
    """The findings of `verify run` or `verify reproduce`, and how they were made."""

    format_version: Literal[1]
    created: datetime
    settings: Settings
    versions: dict[str, str]
    source_digest: str
    machine: Machine
    claims: list[ClaimReport]
    figures: list[Reproduction]
    plots: list[Illustration] = []
    checks_steps: bool = False  # whether a claim is proved only if each of its steps by hand held in the same run
    overviews: dict[str, Overview] = {}  # by the name of the suite or file
    signer: str = ""  # the id of the key that was to sign it; only the signature shows that it did

    @classmethod
    def of(
        cls,
        results: Sequence[Result],
        options: Options,
        figures: Sequence[Reproduction] = (),
        plots: Sequence[Illustration] = (),
        targets: Mapping[str, str] | None = None,
        signer: str = "",
        processor: Processor | None = None,
    ) -> "Report":
        """Returns the report of a run on this machine, with no text that shows whose machine it is."""
        machine = Machine.of(processor or Processor.here())
        if options.scheduler:
            machine.compile_target = ""  # each of a cluster's workers has its own
        report = cls(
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
            machine=machine,
            claims=[ClaimReport.of(result, (targets or {}).get(result.id, "")) for result in results],
            figures=list(figures),
            plots=list(plots),
            checks_steps=True,
            overviews={x.id.rpartition(".")[0]: x.overview for x in results if x.overview},
            signer=signer,
        )
        return cls.model_validate(anonymous_data(report.model_dump()))

    def step_of(self, claim: ClaimReport, name: str) -> ClaimReport | None:
        """Returns the claim that one of this claim's steps by hand names, if the report has it."""
        suite = claim.id.rpartition(".")[0]
        entries = {entry.id: entry for entry in self.claims}
        return entries.get(f"{suite}.{name}") or entries.get(name)

    def outcomes(self) -> dict[str, str]:
        """Returns each claim's verdict as it is shown, and each figure's agreement with its paper, by id."""
        verdicts = {claim.id: claim.qualified_verdict for claim in self.claims}
        return verdicts | {figure.id: str(figure.agreement) for figure in self.figures}
