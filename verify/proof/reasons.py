"""Says in words how a proof goes, or why there is none."""

from verify.proof_record import Proof
from verify.witness import counted

METHOD_WORDS = {
    "boxes": "ball arithmetic",
    "identity": "exact algebra",
    "enumeration": "enumeration",
    "polynomial": "polynomial algebra",
    "calculus": "calculus",
    "gradients": "bounds on derivatives",
}


def why_unproved(
    *,
    has_goal: bool = True,
    is_conjunction: bool = True,
    has_box: bool = True,
    has_admitted_input: bool = True,
    failure: str = "",
) -> str:
    """Returns why a case has no proof, from the first obstacle that the prover met. `failure` names an exception."""
    if failure:
        return f"the prover failed with {failure}"
    if not has_goal:
        statement = "statement" if is_conjunction else "statement with alternatives"
        return f"no method of proof takes this {statement} over these kinds of input"
    if not has_admitted_input:
        return "the prover found no input that certainly meets the hypotheses"
    if not has_box:
        return "algebra shows no identity, and the ranges or functions do not suit a subdivision into boxes"
    return "none was tried"


def why_not_enumerated(*, has_obstacle: bool = False) -> str:
    """Returns why ball arithmetic has not covered a finite domain."""
    if has_obstacle:
        return "at some input the claim is undefined, or rigorous arithmetic cannot decide it, as at an inexact tie"
    return "ball arithmetic did not go through every input, which it does only if the time for proofs allows"


def left_undecided(proof: Proof) -> str:
    """Returns what an attempt without a proof has tried, and where it stuck."""
    sentences = []
    if proof.method == "boxes":
        sentence = f"the prover left {counted(proof.undecided, 'box', 'boxes')} undecided"
        box = ", ".join(f"{low} ≤ {name} ≤ {high}" for box in proof.examples[:1] for name, (low, high) in box.items())
        sentences.append(f"{sentence}, such as {box}" if box else sentence)
    sentences += [
        f"it tried {words}" if sentences or k else f"the prover tried {words}" for k, words in enumerate(proof.tried)
    ]
    return "; ".join(sentences)


def means_of(proofs: list[Proof], has_inputs: bool) -> str:
    """Returns the words that follow "Shown by"."""
    methods = dict.fromkeys(proof.method for proof in proofs)
    means = [METHOD_WORDS[method] for method in methods if method not in ("boxes", "enumeration")]
    if boxes := sum(proof.boxes for proof in proofs):
        means.append(f"ball arithmetic on {counted(boxes, 'box', 'boxes')}" if has_inputs else "ball arithmetic")
    if inputs := sum(proof.inputs for proof in proofs):
        means.append(f"enumeration of {counted(inputs, 'input')} in exact or ball arithmetic")
    return " and ".join(means)
