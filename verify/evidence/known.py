"""The witnesses of earlier runs, to be tried again. They are only numbers, and are trusted no more than a sample."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from verify.errors import RefusalError, UnfinishedError
from verify.evidence.archive import trusted_reports
from verify.evidence.keys import PublicKey
from verify.running.options import Known
from verify.witness import describe

_MOST = 8  # for a case: the newest


def known_witnesses(
    directory: Path, signer: PublicKey, ids: set[str], left_out: Callable[[Path, RefusalError], None]
) -> dict[str, list[Known]]:
    """By claim."""

    def refused(folder: Path, error: RefusalError) -> None:
        if not isinstance(error, UnfinishedError):
            left_out(folder, error)

    found = [
        (report.created, claim.id, Known(witness.part, witness.sizes, witness.parameters))
        for _, report in trusted_reports(directory, [signer], refused)
        for claim in report.claims
        for witness in (claim.simplest, *(case.witness for case in claim.cases))
        if witness and claim.id in ids
    ]
    by_case, by_claim = defaultdict[tuple[str, str], list[Known]](list), defaultdict[str, list[Known]](list)
    for _, name, known in sorted(found, key=lambda item: item[0], reverse=True):
        if len(kept := by_case[name, describe(known.part, known.sizes)]) < _MOST and known not in kept:
            kept.append(known)
            by_claim[name].append(known)
    return dict(by_claim)
