"""From a claim's cases to its verdict, and the sentence that explains it."""

from collections.abc import Mapping

from verify.claims import Claim
from verify.results import Case, Verdict
from verify.witness import describe


def summary(cases: list[Case], skipped: list[str], claim: Claim) -> tuple[Verdict, str]:
    """`skipped` names the cases that were not reached, because of a witness or of the budget."""
    if not cases:
        return Verdict.INCONCLUSIVE, "Nothing can be said: the budget ended before any case was reached."
    verdict, reason = _of_reached(cases, bool(skipped), claim)
    if skipped and (verdict is not Verdict.REFUTED or claim.worst_case):
        count = f"{len(skipped):,} of {len(cases) + len(skipped):,} cases"
        reason += f" The budget ended with {count} not reached, such as {skipped[0]}."
    return verdict, reason


def given_steps(verdict: Verdict, reason: str, steps: Mapping[str, Verdict | None]) -> tuple[Verdict, str]:
    """Returns the verdict and reason of a claim whose proof rests on steps by hand.

    `steps` maps the name of each claim that searches a step to its verdict, or to None if there is no such claim.
    """
    if verdict is not Verdict.PROVED:
        return verdict, reason
    for name, found in steps.items():
        if found is None:
            return Verdict.ERROR, f"A step by hand names the claim {name}, which does not exist."
    for name, found in steps.items():
        if found is not None and not found.meets(Verdict.SURVIVED):
            state = "ended in an error" if found is Verdict.ERROR else f"is {found}"
            return Verdict.INCONCLUSIVE, f"Nothing can be said: the proof rests on a step by hand, and {name} {state}."
    return verdict, reason


def _of_reached(cases: list[Case], has_skipped: bool, claim: Claim) -> tuple[Verdict, str]:
    def where(case: Case) -> str:
        return f" at {name}" if (name := describe(case.part, case.sizes)) else ""

    if refuted := next((case for case in cases if case.witness), None):
        rest = " The later cases were not searched." * (has_skipped and not claim.worst_case)
        enumerated = [case for case in cases if case.exhaustive and case.domains]
        for part in dict.fromkeys(case.part for case in enumerated if case.part and not has_skipped):
            if all(case.verdict.meets(Verdict.SURVIVED) for case in enumerated if case.part == part):
                rest += f" No violation on {part}, checked exhaustively."
        return Verdict.REFUTED, f"A witness was confirmed{where(refuted)}.{rest}"
    if doubtful := next((case for case in cases if case.verdict is Verdict.INCONCLUSIVE), None):
        return Verdict.INCONCLUSIVE, f"Nothing can be said{where(doubtful)}: {doubtful.reason}."
    proved = [case for case in cases if case.verdict is Verdict.PROVED]
    if len(proved) == len(cases) and not has_skipped and {x.part for x in cases} == {x.name for x in claim.parts}:
        return Verdict.PROVED, _how_proved(proved) + " The rest is by hand, in the steps listed." * bool(claim.by_hand)
    counts = {
        "evaluations": sum(case.evaluations for case in cases),
        "of them excluded by the hypotheses": sum(case.excluded for case in cases),
        "of them undefined": sum(case.undefined for case in cases),
    }
    effort = "an enumeration" if all(case.exhaustive for case in cases) else "a search"
    counted = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    reason = f"No witness was found in {effort}: {counted}."
    if proved:
        reason += f" Of the {len(cases):,} cases, {len(proved):,} {'is' if len(proved) == 1 else 'are'} proved."
    for case, proof in [(case, case.proof) for case in cases if case.proof and case.proof.undecided][:1]:
        box = ", ".join(f"{low} ≤ {name} ≤ {high}" for name, (low, high) in proof.examples[0].items())
        reason += f" A proof left {_boxes(proof.undecided)} undecided{where(case)}, such as {box}." * bool(box)
    return Verdict.SURVIVED, reason


def _how_proved(cases: list[Case]) -> str:
    proofs = [case.proof for case in cases if case.proof]
    means = []
    if any(proof.method == "identity" for proof in proofs):
        means.append("exact algebra")
    if boxes := sum(proof.boxes for proof in proofs):
        means.append("ball arithmetic" + f" on {_boxes(boxes)}" * any(case.domains for case in cases))
    scope = f", in each of the {len(cases):,} cases listed" if len(cases) > 1 else ""
    if len(cases) == 1 and cases[0].sizes:
        scope = f", at {describe(cases[0].part, cases[0].sizes)}"
    return f"Shown by {' and '.join(means)}{scope}."


def _boxes(count: int) -> str:
    return f"{count:,} box" + "es" * (count != 1)
