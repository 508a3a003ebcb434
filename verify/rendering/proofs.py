"""Words what the prover did on a group of cases."""

from verify.rendering.groups import Group
from verify.results import Verdict
from verify.witness import counted

_METHODS = {"boxes": "ball arithmetic", "identity": "exact algebra", "enumeration": "enumeration"}


def about_proofs(group: Group) -> str:
    proofs = group.proofs
    methods = " and ".join(dict.fromkeys(_METHODS.get(proof.method, proof.method) for proof in proofs))
    boxes = counted(sum(proof.boxes for proof in proofs), "box", "boxes")
    if undecided := sum(proof.undecided for proof in proofs):
        example = next((box for proof in proofs for box in proof.examples), {})
        where = ", ".join(f"{name} from {low} to {high}" for name, (low, high) in example.items())
        outcome = f"no proof: it holds on {boxes}, with {undecided:,} undecided"
        return f"{outcome}, such as {where}" if where else outcome
    outcome = "proved" if group.cases[0].verdict is Verdict.PROVED else "no proof"
    if methods:
        outcome += f" by {methods}"
    if any(proof.method == "boxes" for proof in proofs):
        outcome += f", on {boxes}"
    if inputs := sum(proof.inputs for proof in proofs):
        outcome += f", at {counted(inputs, 'input')}"
    return outcome
