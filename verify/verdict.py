"""The one place where evidence becomes a verdict, and where its reason is put into words.

The search and the prover gather facts. `of_case` decides a searched case, `with_proof` adds its proof, `of_claim`
decides a claim from its cases, and `given_steps` adds the claim's steps by hand.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from verify.claims import Claim
from verify.proof.reasons import left_undecided, means_of, why_unproved
from verify.proof_record import Proof
from verify.results import Case, Verdict
from verify.witness import counted, describe

MOST_UNDEFINED = 0.05  # of the plain samples that no hypothesis excludes
ENOUGH_INPUTS = 100  # distinct ones that meet the hypotheses
_UNDECIDED = "a likely violation could not be decided in ball arithmetic"
_DEPENDS_ON_DATA = "the verdict would change within the uncertainty of the data"
_ENOUGH_IN_BALLS = 64  # inputs, where balls have to stand in for floats
_EVALUATIONS_PER_INPUT = 200  # a short search needs fewer distinct inputs: one for every so many evaluations
_MOST_NAMED = 6  # data or assumptions in one sentence


@dataclass(frozen=True)
class FloatLimits:
    """What ball arithmetic found on the plain samples that floats could not read."""

    undefined_share: float = 0  # of the samples that no hypothesis excludes
    in_balls: int = 0  # inputs at which balls, in place of floats, showed the claim to hold
    needs_balls: bool = False  # floats misread so much that their search says little
    undecided_share: float = 0  # of the samples that balls took over, those that they could not decide either
    population: int | None = None  # the number of inputs that there are, if it is finite


@dataclass(frozen=True)
class Reach:
    """How far a search entered the scope of its claim."""

    distinct_inputs: int  # that met the hypotheses; they are counted only until there are enough
    is_met_only_by_rounding: bool  # balls reject each input that floats admitted
    has_interior: bool  # the hypotheses hold all around some input, or plain samples could be moved onto them
    limits: FloatLimits


@dataclass(frozen=True)
class Findings:
    """The facts about a searched case that its record does not hold."""

    has_witness: bool
    balls_agree: bool  # with mpmath, on an ordinary input
    undecided: int  # candidates that balls could neither confirm nor reject
    depends_on_data: int  # candidates that fail for only some of the values that the data may have
    reach: Reach | None  # None if it was not asked for, as beside a proof
    misses_in_ranges: bool = False  # balls do not bear out what floats made of an integral or a supremum


def of_case(case: Case, findings: Findings) -> tuple[Verdict, str]:
    """Returns the verdict of a case's search, with the reason if it is inconclusive."""
    if not findings.balls_agree:
        return Verdict.INCONCLUSIVE, "balls and mpmath disagree on an ordinary input"
    if findings.has_witness:
        return Verdict.REFUTED, ""
    doubt = _doubt_about_candidates(case, findings)
    if not doubt and findings.reach:
        doubt = _doubt_about_floats(case, findings.reach.limits) or _doubt_about_reach(case, findings.reach)
    return (Verdict.INCONCLUSIVE if doubt else Verdict.SURVIVED), doubt


def with_proof(case: Case, proof: Proof | None, spot_check: Case | None) -> Case:
    """Returns the case with its proof, which counts unless the search or its cross-check speaks against it.

    `spot_check` is the short search that went with the attempt at a proof.
    """
    if proof is None or proof.undecided:
        if case.witness:
            return replace(case, proof=proof)
        unproved = spot_check.unproved if spot_check else case.unproved
        if proof and unproved == why_unproved():
            unproved = left_undecided(proof)
        return replace(case, proof=proof, unproved=unproved)
    if case.witness:
        reason = "a proof and a witness contradict each other, which is a fault in Matrix Lunch"
        return replace(case, verdict=Verdict.INCONCLUSIVE, reason=reason, witness=None)
    if case.verdict is Verdict.SURVIVED or (spot_check and spot_check.verdict is Verdict.SURVIVED):
        return replace(case, verdict=Verdict.PROVED, reason="", proof=proof, unproved="")
    return case


def of_claim(cases: list[Case], skipped: list[str], claim: Claim) -> tuple[Verdict, str]:
    """Returns a claim's verdict and reason. `skipped` names the cases that a witness or the budget left unreached."""
    if not cases:
        return Verdict.INCONCLUSIVE, "Nothing can be said: the budget ended before any case was reached."
    verdict, sentences = _of_reached(cases, bool(skipped), claim)
    if skipped and (verdict is not Verdict.REFUTED or claim.worst_case):
        count = f"{len(skipped):,} of {len(cases) + len(skipped):,} cases"
        sentences.append(f"The budget ended with {count} not reached, such as {skipped[0]}.")
    return verdict, " ".join(sentences)


def given_steps(verdict: Verdict, reason: str, steps: Mapping[str, Verdict | None]) -> tuple[Verdict, str]:
    """Returns the verdict and reason of a claim whose proof rests on steps by hand.

    `steps` maps the name of each claim that searches a step to its verdict, or to None if there is no such claim.
    """
    if verdict is not Verdict.PROVED:
        return verdict, reason
    for name, found in steps.items():
        if found is None:
            return of_error(f"A step by hand names the claim {name}, which does not exist.")
    for name, found in steps.items():
        if found is not None and not found.meets(Verdict.SURVIVED):
            state = "ended in an error" if found is Verdict.ERROR else f"is {found}"
            return Verdict.INCONCLUSIVE, f"Nothing can be said: the proof rests on a step by hand, and {name} {state}."
    return verdict, reason


def of_error(cause: str) -> tuple[Verdict, str]:
    """Returns the verdict and reason of a claim that could not be evaluated."""
    return Verdict.ERROR, cause


def may_fail(case: Case) -> bool:
    """Returns whether a case is inconclusive because of a violation that could not be confirmed."""
    return case.verdict is Verdict.INCONCLUSIVE and (_UNDECIDED in case.reason or _DEPENDS_ON_DATA in case.reason)


def _doubt_about_candidates(case: Case, findings: Findings) -> str:
    if findings.undecided:
        return _UNDECIDED
    if findings.misses_in_ranges and findings.reach:
        return (
            "ball arithmetic does not bear out the floats' value of an integral or a supremum on ordinary inputs;"
            " its function may have a narrow spike or a pole, or oscillate fast"
        )
    if findings.depends_on_data:
        return (
            f"{_DEPENDS_ON_DATA} ({_listed(case.data, ', ')});"
            " a Fraction, or a formula in verify's functions, would be exact"
        )
    return ""


def _doubt_about_floats(case: Case, limits: FloatLimits) -> str:
    if case.cross_check and not case.cross_check.passed:
        return f"floats and mpmath disagree by {case.cross_check.on_ordinary_inputs:.1e} on ordinary inputs"
    if limits.undefined_share > MOST_UNDEFINED:
        return f"the claim is undefined on {limits.undefined_share:.0%} of plain samples"
    if not limits.needs_balls:
        return ""
    trouble = "overflow, underflow or rounding spoils the floats, and ball arithmetic cannot stand in for the search"
    if limits.undefined_share + limits.undecided_share > MOST_UNDEFINED:
        return f"{trouble}: it leaves {limits.undecided_share:.0%} of plain samples undecided"
    if limits.in_balls < min(_ENOUGH_IN_BALLS, limits.population or _ENOUGH_IN_BALLS):
        return f"{trouble}: it reached only {counted(limits.in_balls, 'input')}"
    return ""


def _doubt_about_reach(case: Case, reach: Reach) -> str:
    if not reach.distinct_inputs:
        is_excluded = case.excluded == case.evaluations
        return "no input met the hypotheses" if is_excluded else "the claim is undefined wherever it applies"
    if reach.is_met_only_by_rounding:
        return "inputs met the hypotheses only by rounding"
    if case.exhaustive:
        return ""
    if not reach.has_interior:
        return (
            "the search met the hypotheses only at isolated or special points; if they amount to an equation, assume it"
            " with ==, or build such inputs from free ones"
        )
    needed = min(ENOUGH_INPUTS, 2 + case.evaluations // _EVALUATIONS_PER_INPUT)
    if reach.distinct_inputs < needed and 2 * case.excluded > case.evaluations:
        inputs = counted(reach.distinct_inputs, "distinct input")
        return f"only {inputs} met the hypotheses, in {counted(case.evaluations, 'evaluation')}"
    return ""


def _of_reached(cases: list[Case], has_skipped: bool, claim: Claim) -> tuple[Verdict, list[str]]:
    if any(case.witness for case in cases):
        return Verdict.REFUTED, _how_refuted(cases, has_skipped, claim)
    for case in cases:
        if case.verdict is Verdict.INCONCLUSIVE:
            return Verdict.INCONCLUSIVE, [f"Nothing can be said{_where(case)}: {case.reason}."]
    has_every_part = {case.part for case in cases} == {part.name for part in claim.parts}
    if has_every_part and not has_skipped and all(case.verdict is Verdict.PROVED for case in cases):
        return Verdict.PROVED, _how_proved(cases, claim)
    return Verdict.SURVIVED, _how_survived(cases)


def _how_refuted(cases: list[Case], has_skipped: bool, claim: Claim) -> list[str]:
    refuted = [case for case in cases if case.witness]
    sentences = [f"A witness was confirmed{_where(refuted[0])}.", *_taken_on_trust(refuted)]
    if has_skipped:
        return sentences if claim.worst_case else [*sentences, "The later cases were not searched."]
    enumerated = [case for case in cases if case.exhaustive and case.domains and case.part]
    for part in dict.fromkeys(case.part for case in enumerated):
        if all(case.verdict.meets(Verdict.SURVIVED) for case in enumerated if case.part == part):
            sentences.append(f"No violation on {part}, checked exhaustively.")
    return sentences


def _how_proved(cases: list[Case], claim: Claim) -> list[str]:
    proofs = [case.proof for case in cases if case.proof]
    means = means_of(proofs, has_inputs=any(case.domains for case in cases))
    scope = ""
    if len(cases) > 1:
        scope = f", in each of the {len(cases):,} cases listed"
    elif cases[0].sizes:
        scope = f",{_where(cases[0])}"
    sentences = [f"Shown by {means}{scope}.", *_taken_on_trust(cases)]
    if claim.by_hand:
        sentences.append("The rest is by hand, in the steps listed.")
    return sentences


def _how_survived(cases: list[Case]) -> list[str]:
    counts = {
        "evaluations": sum(case.evaluations for case in cases),
        "of them excluded by the hypotheses": sum(case.excluded for case in cases),
        "of them undefined in floats": sum(case.undefined for case in cases),
    }
    kind = "an enumeration" if all(case.exhaustive for case in cases) else "a search"
    counted = ", ".join(f"{count:,} {what}" for what, count in counts.items() if count)
    searched = [case for case in cases if case.verdict is not Verdict.PROVED]
    sentences = [f"No witness was found in {kind}: {counted}.", *_where_it_looked(searched)]
    if proved := len(cases) - len(searched):
        sentences.append(f"Of the {len(cases):,} cases, {proved:,} {'is' if proved == 1 else 'are'} proved.")
    if unproved := [case for case in searched if case.unproved]:
        first = next((case for case in unproved if case.proof), unproved[0])
        is_common = all(case.unproved == first.unproved for case in cases)
        sentences.append(f"There is no proof{'' if is_common else _where(first)}: {first.unproved}.")
    return sentences


def _where_it_looked(cases: list[Case]) -> list[str]:
    sentences = []
    coverages = [case.coverage for case in cases if case.coverage]
    if coverages and any(case.excluded for case in cases):
        sentences.append(f"The hypotheses were met by {counted(sum(x.admitted for x in coverages), 'input')}.")
    if in_balls := sum(coverage.in_balls for coverage in coverages):
        sentences.append(f"Ball arithmetic stood in for floats on {counted(in_balls, 'input')}.")
    scales = [scale for x in coverages for scale in (x.smallest_scale, x.largest_scale) if scale]
    if len(set(scales)) > 1:
        sentences.append(f"Inputs ranged in size from about {min(scales, key=float)} to {max(scales, key=float)}.")
    if gaps := [case.closest.gap for case in cases if case.closest]:
        gap = max(gaps, key=Decimal)
        sentences.append(f"The closest approach was {'a tie' if gap == '0' else f'a gap of {gap}'}.")
    return sentences


def _taken_on_trust(cases: list[Case]) -> list[str]:
    """Returns sentences that name the data and the assumed bounds on which a proof or a witness rests."""
    sentences = []
    if data := list(dict.fromkeys(datum for case in cases for datum in case.data)):
        sentences.append(f"It takes as data, known only up to rounding: {_listed(data, ', ')}.")
    if assumptions := list(dict.fromkeys(text.rstrip(".") for case in cases for text in case.assumptions)):
        sentences.append(f"Assumed: {_listed(assumptions, '; ')}.")
    return sentences


def _where(case: Case) -> str:
    name = describe(case.part, case.sizes)
    return f" at {name}" if name else ""


def _listed(items: list[str], separator: str) -> str:
    shown = separator.join(items[:_MOST_NAMED])
    return f"{shown} and {len(items) - _MOST_NAMED:,} more" if len(items) > _MOST_NAMED else shown
