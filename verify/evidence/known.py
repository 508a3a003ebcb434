"""Collects the witnesses of earlier runs, to try them again. They are trusted no more than a sample."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from verify.errors import RefusalError, UnfinishedError
from verify.evidence.archive import trusted_reports
from verify.evidence.constants import witnesses_of_constants
from verify.evidence.keys import PublicKey
from verify.running.options import Known
from verify.witness import describe

_MOST_PER_CASE = 8


def known_witnesses(
    directory: Path, signer: PublicKey, ids: set[str], left_out: Callable[[Path, RefusalError], None]
) -> dict[str, list[Known]]:
    """Returns the newest witnesses of each case in the signer's reports, by the claim's id."""

    def refused(folder: Path, error: RefusalError) -> None:
        if not isinstance(error, UnfinishedError):
            left_out(folder, error)

    found = [
        (report.created, claim.id, Known(witness.part, witness.sizes, witness.parameters))
        for _, report in trusted_reports(directory, [signer], refused)
        for claim in report.claims
        for witness in (claim.simplest, *(case.witness for case in claim.cases), *witnesses_of_constants(claim))
        if witness and claim.id in ids
    ]
    by_case: dict[tuple[str, str], list[Known]] = defaultdict(list)
    by_claim: dict[str, list[Known]] = defaultdict(list)
    for _, name, known in sorted(found, key=lambda item: item[0], reverse=True):
        kept = by_case[name, describe(known.part, known.sizes)]
        if len(kept) < _MOST_PER_CASE and known not in kept:
            kept.append(known)
            by_claim[name].append(known)
    return dict(by_claim)
