"""Words what the prover did on a group of cases."""

from verify.proof.reasons import METHOD_WORDS
from verify.proof_record import Proof
from verify.rendering.groups import Group
from verify.results import Verdict
from verify.witness import counted


def about_proofs(group: Group) -> str:
    """Returns how the group's cases were proved, or what was tried, without a full stop."""
    proofs = group.proofs
    if any(proof.undecided for proof in proofs):
        return f"no proof: {_about_failures(proofs)}"
    outcome = "proved" if group.cases[0].verdict is Verdict.PROVED else "no proof"
    if methods := " and ".join(dict.fromkeys(METHOD_WORDS[proof.method] for proof in proofs)):
        outcome += f" by {methods}"
    if any(proof.method == "boxes" for proof in proofs):
        outcome += f", on {_boxes(proofs)}"
    if inputs := sum(proof.inputs for proof in proofs):
        outcome += f", at {counted(inputs, 'input')}"
    if outlines := list(dict.fromkeys(proof.outline.rstrip(".") for proof in proofs if proof.outline)):
        is_common = all(proof.outline == proofs[0].outline for proof in proofs)
        outcome += f". {outlines[0]}" if is_common else f". In one of the cases: {outlines[0]}"
    return outcome


def _about_failures(proofs: list[Proof]) -> str:
    phrases = []
    if undecided := sum(proof.undecided for proof in proofs if proof.method == "boxes"):
        example = next((box for proof in proofs for box in proof.examples), {})
        where = ", ".join(f"{name} from {low} to {high}" for name, (low, high) in example.items())
        phrase = f"it holds on {_boxes(proofs)}, with {undecided:,} undecided"
        phrases.append(f"{phrase}, such as {where}" if where else phrase)
    tried = next((proof.tried for proof in proofs if proof.tried), [])
    return "; ".join([*phrases, *(f"the prover tried {words}" for words in tried)])


def _boxes(proofs: list[Proof]) -> str:
    return counted(sum(proof.boxes for proof in proofs), "box", "boxes")
