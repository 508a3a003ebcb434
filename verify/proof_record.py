"""The record of a proof, or of an attempt at one, as a result and a report hold it."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Proof:
    """What the prover made of a case. It is a proof only if nothing is undecided."""

    method: Literal["boxes", "identity", "enumeration"]  # a subdivision, exact algebra, or every input in turn
    certificate: str  # the subdivision, if it is complete
    boxes: int  # on which the claim was shown to hold
    undecided: int = 0
    examples: list[dict[str, tuple[str, str]]] = field(default_factory=list)  # of those: each variable's two ends
    admitted: list[str] = field(default_factory=list)  # fractions at which the hypotheses hold
    inputs: int = 0  # of an enumeration: those that meet the hypotheses
