"""The last stage of a claim's check: concludes each case, and makes a witness simple and easy to recheck.

All of this runs on this machine, and again when a run is resumed, so no verdict is taken from elsewhere. Once a
witness is confirmed, no failure here can lose it.
"""

from copy import deepcopy
from dataclasses import replace
from functools import partial

from verify.results import Case, Verdict
from verify.running.cases import TracedCase
from verify.running.context import ClaimContext
from verify.running.tasks import Task
from verify.script import recheck_script
from verify.search.conclusion import case_of, conclude, simplify
from verify.verdict import Findings, of_case
from verify.witness import Witness


def concluding(context: ClaimContext, case: TracedCase) -> Task:
    """Returns the task that concludes a case. It gets a copy of the tally, since it changes it."""
    search = case.search
    arguments = deepcopy(search.tally), case.seed, search.climbs, context.claim.worst_case
    return case.task(partial(conclude, effort=search.effort), *arguments, is_local=True)


def record_conclusion(case: TracedCase, conclusion: tuple[Case, list[Witness]]) -> None:
    case.conclusion = conclusion
    if witnesses := conclusion[1]:
        case.save("witnesses", witnesses)  # only another release reads these


def conclude_cases(context: ClaimContext, cases: list[TracedCase]) -> None:
    """Concludes the cases that were reached, up to the one whose witness ended the search."""
    last = next((k for k, case in enumerate(cases) if case.ends_the_search), len(cases))
    left = [case for case in cases[: last + 1] if case.is_reached and not case.conclusion]
    _conclude(context, [case for case in left if not case.search.tally.witnesses])
    if refuted := [case for case in left if case.search.tally.witnesses]:
        context.dispensable("polishing", partial(_conclude, context, refuted))
    for case in refuted:
        if not case.conclusion:
            case.conclusion = _as_found(case), case.search.tally.witnesses


def simplest_witness(context: ClaimContext, case: TracedCase, witnesses: list[Witness]) -> Witness | None:
    """Returns the case's simplest witness, or None if simplifying fails."""

    def work() -> Witness:
        results = dict(context.run.workers.run([case.task(simplify, witnesses, case.seed, is_local=True)]))
        simplest: Witness = results[case.index]
        return simplest

    return context.dispensable("simplifying", work)


def script_for(context: ClaimContext, case: TracedCase, witness: Witness) -> str | None:
    """Returns the script that rechecks the witness, or None if writing it fails."""

    def work() -> str:
        with context.own_code("its script", case.part, is_repeated=True):
            return recheck_script(context.claim, case.part, case.problem, witness)

    return context.dispensable("script", work)


def _as_found(case: TracedCase) -> Case:
    """Returns a case that has a witness, with nothing added to what its search found."""
    tally = case.search.tally
    counts = case_of(case.problem, tally, Verdict.INCONCLUSIVE)
    findings = Findings(has_witness=True, balls_agree=True, undecided=0, depends_on_data=0, reach=None)
    verdict, reason = of_case(counts, findings)
    return replace(counts, verdict=verdict, reason=reason, witness=tally.witnesses[0], unproved="")


def _conclude(context: ClaimContext, cases: list[TracedCase]) -> None:
    by_index = {case.index: case for case in cases}
    for index, conclusion in context.run.workers.run(concluding(context, case) for case in cases):
        record_conclusion(by_index[index], conclusion)
