"""Checks that the brackets in a report agree with its witnesses and cases, so that a replay bears them out."""

from fractions import Fraction
from typing import Any

from verify.claims import Claim, Part
from verify.errors import RefusalError
from verify.evidence.model import ClaimReport
from verify.results import Constant, Verdict
from verify.sizes import from_record
from verify.witness import Sizes, Witness


def witnesses_of_constants(entry: ClaimReport) -> list[Witness]:
    """Returns the witness of each `fails_at`, the claim's own first."""
    constants = [entry.constant, *(case.constant for case in entry.cases)]
    return [constant.witness for constant in constants if constant and constant.witness]


def require_brackets(entry: ClaimReport, claim: Claim) -> None:
    """Refuses a bracket whose ends are not the values at which its witness was confirmed and its cases were checked."""
    if claim.constant is None or entry.constant is None:
        is_bracketed = entry.constant or any(case.constant for case in entry.cases)
        if is_bracketed or (claim.constant and any(claim.constant[0] in case.sizes for case in entry.cases)):
            raise RefusalError("its constant is not the one in the report")
        return
    (name, bounds), whole = claim.constant, entry.constant
    for constant in filter(None, [whole, *(case.constant for case in entry.cases)]):
        ends = [float(end) for end in (constant.fails_at, constant.holds_at) if end is not None]
        if constant.name != name or not ends or not all(bounds.low <= end <= bounds.high for end in ends):
            raise RefusalError("its constant is not the one in the report")
        _require_witness(constant)
    for case in entry.cases:
        if name in case.sizes and not _is_at(case.sizes, name, whole.holds_at or whole.fails_at):
            raise RefusalError(f"its cases were not checked at the value of {name} that the report gives")
        witness = case.constant.witness if case.constant else None
        if witness and (witness.part, witness.sizes | {name: 0}) != (case.part, case.sizes | {name: 0}):
            raise RefusalError(f"a value of {name} is said to fail in one case, but its witness is of another")
    if (entry.verdict is Verdict.REFUTED) != (whole.holds_at is None):
        raise RefusalError("its verdict and its constant do not agree")


def at_holds_at(entry: ClaimReport, scope: tuple[Part, dict[str, Any]]) -> tuple[Part, dict[str, Any]]:
    """Returns a case that a run selects, with the value of the constant at which the report says that it holds."""
    part, sizes = scope
    if part.constant and entry.constant and entry.constant.holds_at:
        return part, {**sizes, part.constant[0]: from_record(entry.constant.holds_at)}
    return scope


def _require_witness(constant: Constant) -> None:
    if constant.witness is None:
        is_borne_out = constant.fails_at is None
    else:  # a part without the constant fails at every value
        sizes = constant.witness.sizes
        is_borne_out = (
            _is_at(sizes, constant.name, constant.fails_at) if constant.name in sizes else not constant.holds_at
        )
    if not is_borne_out:
        raise RefusalError(f"it has no witness at the value of {constant.name} that is said to fail")


def _is_at(sizes: Sizes, name: str, value: str | None) -> bool:
    return value is not None and Fraction(sizes[name]) == Fraction(value)
