"""`verify check --replay`."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import typer

from verify.errors import RefusalError, UsageError, explain
from verify.evidence.model import Report
from verify.evidence.replay import replay
from verify.running.discovery import find_claims, installed_suites
from verify.running.options import Options
from verify.running.sources import claim_digest
from verify.running.workers import load_kernels
from verify.witness import printable

_PLURALS = {"witness": "witnesses", "chunk with other roundings": "chunks with other roundings"}


def replay_all(report: Report, files: Sequence[Path]) -> None:
    """Claims come from installed suites and from the files named, never from the report."""
    if strangers := [file for file in files if file.suffix.lower() != ".py"]:
        raise UsageError(f"{strangers[0]} is not a Python file of claims")
    suites = installed_suites().keys() & {entry.id.partition(".")[0] for entry in report.claims}
    claims = {x.id: x for targets in (sorted(suites), list(map(str, files))) if targets for x in find_claims(targets)}
    here = Report.of([], Options.checked())
    is_alike = (report.source_digest, report.versions, report.machine) == (
        here.source_digest,
        here.versions,
        here.machine,
    )
    load_kernels()
    total, failures = Counter[str](), 0
    for entry in report.claims:
        claim = claims.get(entry.id)
        has_changed = claim is not None and claim_digest(claim) != entry.source_digest
        try:
            if claim is None:
                raise RefusalError("it is in no installed suite, so name its file after the folder")
            done = replay(entry, claim, report, must_repeat=is_alike and not has_changed)
            total, outcome = total + done, f"replayed {_listed(done)}"
        except (Exception, SystemExit) as error:  # the other claims are still replayed
            failures += 1
            outcome = f"FAILED: {error if isinstance(error, RefusalError) else explain(error)}"
        typer.echo(printable(f"{entry.id}: {outcome}." + " Its source has changed since the report." * has_changed))
    if failures:
        raise RefusalError(f"the replay failed for {failures} of {len(report.claims)} claims")
    typer.echo(f"Replayed {_listed(total)}.")


def _listed(done: Counter[str]) -> str:
    counts = (f"{n:,} {what if n == 1 else _PLURALS.get(what, what + 's')}" for what, n in done.items())
    return ", ".join(counts) or "nothing"
