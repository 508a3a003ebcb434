"""The record of a proof, or of an attempt at one, as a result and a report hold it."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

MethodName: TypeAlias = Literal["boxes", "identity", "enumeration", "polynomial", "calculus", "gradients"]


@dataclass(frozen=True)
class Proof:
    """What the prover made of a case. It is a proof only if nothing is undecided."""

    method: MethodName
    certificate: str  # what the method's checker reads, if the proof is complete
    boxes: int  # on which the claim was shown to hold
    undecided: int = 0  # boxes; or 1, if no method got as far as boxes
    examples: list[dict[str, tuple[str, str]]] = field(default_factory=list)  # of those: each variable's two ends
    admitted: list[str] = field(default_factory=list)  # fractions at which the hypotheses hold
    inputs: int = 0  # of an enumeration: those that meet the hypotheses
    # If this is given, the hypotheses hold somewhere on the short segment from `admitted` to here.
    admitted_to: list[str] = field(default_factory=list)
    outline: str = ""  # a sentence or two on how the proof goes
    latex: str = ""  # the formula at its heart, such as a sum of squares, if that is short
    tried: list[str] = field(default_factory=list)  # without a proof: each method that was tried, and where it stuck
