"""Takes one claim through the stages of its check: trace and prove, search, conclude.

Results count in their planned order, up to the first witness, so the workers' pace changes nothing. A resumed run
goes through the same stages, and finds in the journal the work that is done.
"""

from collections import deque
from dataclasses import dataclass, field, replace

from verify.errors import LostError, StoppedError, explain
from verify.results import Case, Constant, Verdict
from verify.running.cases import TracedCase
from verify.running.conclusions import conclude_cases, script_for, simplest_witness
from verify.running.context import ClaimContext
from verify.running.plan import in_order, name_of
from verify.running.proofs import trace_and_prove
from verify.running.searches import search
from verify.search.tally import violation
from verify.verdict import of_claim, of_error
from verify.witness import Witness


@dataclass(frozen=True)
class ClaimOutcome:
    """The fields of a `Result` that depend on the check."""

    verdict: Verdict
    reason: str
    cases: list[Case] = field(default_factory=list)
    worst: Witness | None = None
    simplest: Witness | None = None
    script: str | None = None
    constant: Constant | None = None


def check_claim(context: ClaimContext) -> ClaimOutcome:
    """Returns what was found. A failure of the claim is part of that, and is not raised."""
    record, crash = context.record, context.run.history.crashes.get(context.claim.id)
    if crash and crash.is_final:
        record.failure = crash.reason
    context.save()
    if record.failure:
        return _after_failure(context, context.dispensable("retracing", lambda: _retraced(context)), record.failure)
    searched: list[TracedCase] = []
    try:
        proved = _run_stages(context, searched)
    except StoppedError:
        raise
    except LostError as error:
        record.failure = str(error)  # so that a resumed run does not suffer it again
        return _after_failure(context, searched, record.failure)
    except (Exception, SystemExit) as error:
        return _after_failure(context, searched, explain(error))
    outcomes = proved | _outcomes(searched)
    if crash and not outcomes:
        record.failure = crash.reason
        return _after_failure(context, [], record.failure)
    skipped = [name_of(scope) for index, scope in enumerate(context.scopes) if index not in outcomes]
    return _claim_outcome(context, outcomes, searched, skipped)


def _run_stages(context: ClaimContext, searched: list[TracedCase]) -> dict[int, Case]:
    """Returns the cases that a proof has dealt with, and adds the others to `searched`."""
    waiting = deque(in_order(context.scopes, context.options.known.get(context.claim.id, []), context.options))
    proved: dict[int, Case] = {}
    while waiting:  # more than once only if a budget ended the tracing, and then the search left time over
        first = len(searched)
        for case in trace_and_prove(context, waiting):
            if case.is_proved and not context.options.samples:
                proved |= _outcomes([case])
                case.show_progress(proved[case.index].evaluations)
            else:
                searched.append(case)
        search(context, searched[first:])
        conclude_cases(context, searched[first:])
        context.is_owed_a_case = False
        if any(case.ends_the_search for case in searched) or context.run.clock.now() >= context.share.end:
            break
    return proved


def _outcomes(cases: list[TracedCase]) -> dict[int, Case]:
    return {case.index: outcome for case in cases if (outcome := case.outcome())}


def _claim_outcome(
    context: ClaimContext, outcomes: dict[int, Case], searched: list[TracedCase], skipped: list[str]
) -> ClaimOutcome:
    cases = [outcomes[index] for index in sorted(outcomes)]
    verdict, reason = of_claim(cases, skipped, context.claim)
    witnesses = {index: case.witness for index, case in sorted(outcomes.items()) if case.witness}
    if not witnesses:
        return ClaimOutcome(verdict, reason, cases)
    smallest = next(case for case in searched if case.index == min(witnesses))
    assert smallest.conclusion is not None
    simplest = simplest_witness(context, smallest, smallest.conclusion[1])
    if simplest is None:
        simplest = witnesses[smallest.index]
        reason += " Simplifying the witness failed or took too long."
    script = script_for(context, smallest, simplest)
    if script is None:
        reason += " Writing its script failed or took too long."
    return ClaimOutcome(verdict, reason, cases, max(witnesses.values(), key=violation), simplest, script)


def _retraced(context: ClaimContext) -> list[TracedCase]:
    """Returns the cases for which the journal has a witness."""
    return [TracedCase(context, index, index, is_repeated=True) for index in context.record.refuted]


def _after_failure(context: ClaimContext, searched: list[TracedCase] | None, failure: str) -> ClaimOutcome:
    """Returns an error, unless a witness was confirmed before the failure."""
    refuted = [
        case for case in searched or [] if case.search.tally.witnesses or (case.conclusion and case.conclusion[1])
    ]
    conclude_cases(context, refuted)
    outcomes = {index: case for index, case in _outcomes(refuted).items() if case.witness}
    if not outcomes:
        return ClaimOutcome(*of_error(failure))
    outcome = _claim_outcome(context, outcomes, refuted, skipped=[])
    return replace(outcome, reason=f"{outcome.reason} The other cases were given up: {failure}")
