"""Replays each claim of a report for `verify check --replay`, and prints what came of it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import typer

from verify.claims import Claim
from verify.errors import RefusalError, UsageError, explain
from verify.evidence.model import Report
from verify.evidence.replay import replay, rounds_alike
from verify.running.discovery import find_claims, installed_suites
from verify.running.sources import claim_digest
from verify.running.workers import load_kernels
from verify.witness import counted, printable

_PLURALS = {"witness": "witnesses", "chunk with other roundings": "chunks with other roundings"}


def replay_all(report: Report, paths: Sequence[Path]) -> None:
    """Replays the report with the claims of the installed suites and of these files or folders."""
    claims = _claims(report, paths)
    is_alike = rounds_alike(report)
    load_kernels()
    total, failures = Counter[str](), 0
    for entry in report.claims:
        claim = claims.get(entry.id)
        has_changed = claim is not None and claim_digest(claim) != entry.source_digest
        try:
            if claim is None:
                raise RefusalError("it is in no installed suite, so name its file after the folder")
            done = replay(entry, claim, report, must_repeat=is_alike and not has_changed)
            total += done
            outcome = f"replayed {_listed(done)}."
        except (Exception, SystemExit) as error:  # the other claims are still replayed
            failures += 1
            outcome = f"FAILED: {error if isinstance(error, RefusalError) else explain(error)}."
        if has_changed:
            outcome += " Its source has changed since the report."
        typer.echo(printable(f"{entry.id}: {outcome}"))
    if failures:
        raise RefusalError(f"the replay failed for {failures} of {len(report.claims)} claims")
    typer.echo(f"Replayed {_listed(total)}.")


def _claims(report: Report, paths: Sequence[Path]) -> dict[str, Claim]:
    """Returns claims by id. No file is run only because the report names it."""
    for path in paths:
        if path.suffix.lower() != ".py" and not path.is_dir():
            raise UsageError(f"{path} is neither a Python file nor a folder of claims")
    suites = sorted(installed_suites().keys() & {entry.id.partition(".")[0] for entry in report.claims})
    own = [f"{path}/" if path.is_dir() else str(path) for path in paths]  # with a slash, it cannot mean a suite
    return {claim.id: claim for targets in (suites, own) if targets for claim in find_claims(targets)}


def _listed(done: Counter[str]) -> str:
    return ", ".join(counted(count, what, _PLURALS.get(what, "")) for what, count in done.items()) or "nothing"
