"""Confirms, on this machine, the witnesses and proofs that come from a journal or a cluster."""

from dataclasses import replace
from typing import NamedTuple

from verify.errors import RefusalError, explain
from verify.proof.methods import METHODS
from verify.proof.portfolio import described
from verify.results import Case, Verdict
from verify.search.conclusion import case_of
from verify.search.proving import Attempt, check_proof, named_goal, proof_of
from verify.search.searcher import Searcher
from verify.search.tally import Tally
from verify.witness import Witness


class Refusal(NamedTuple):
    """Why some work cannot be used."""

    reason: str


def confirmed_tally(searcher: Searcher, tally: Tally) -> Tally | Refusal:
    """Returns the tally with each witness made again from its parameters."""
    try:
        return replace(tally, witnesses=[_made_again(searcher, witness) for witness in tally.witnesses])
    except RefusalError as error:
        return Refusal(str(error))


def confirmed_attempt(searcher: Searcher, attempt: Attempt) -> Attempt | Refusal:
    """Returns the attempt with its witnesses made again, or else with its proof checked, if it has a whole one."""
    problem = searcher.problem
    try:
        if attempt.witnesses:
            return Attempt(witnesses=[_made_again(searcher, witness) for witness in attempt.witnesses])
        if attempt.spot_check:
            _check_spot_check(searcher, attempt.spot_check)
        if (proof := proof_of(attempt, problem)) and not proof.undecided:
            check_proof(problem, proof)
            if proof.method in METHODS:  # its words are not checked, and so are made again
                return replace(attempt, by_methods=described(named_goal(searcher), proof))
    except Exception as error:  # a malformed proof may fail in any way
        return Refusal(f"its proof was refused: {error if isinstance(error, RefusalError) else explain(error)}")
    return attempt


def _made_again(searcher: Searcher, witness: Witness) -> Witness:
    if found := searcher.confirmer.again(witness):
        return found
    raise RefusalError("ball arithmetic does not confirm its witness")


def _check_spot_check(searcher: Searcher, case: Case) -> None:
    """Refuses a proof's short search if it holds more than counts, since it becomes the case in the report."""
    own = case_of(searcher.problem, Tally(), case.verdict)
    is_this_case = all(getattr(case, name) == getattr(own, name) for name in ("part", "sizes", "data", "assumptions"))
    if not is_this_case or case.witness or case.proof or case.verdict not in (Verdict.SURVIVED, Verdict.INCONCLUSIVE):
        raise RefusalError("it comes with a verdict or a scope that nothing supports")
