"""The method of proof for polynomial, rational and radical claims, behind the interface of `methods.py`."""

from collections.abc import Sequence

from verify.errors import RefusalError
from verify.proof.algebraic import is_algebraic
from verify.proof.goal import Goal
from verify.proof.methods import HopelessError, StuckError
from verify.proof.polynomial.certificate import Part, written
from verify.proof.polynomial.checker import check
from verify.proof.polynomial.description import describe
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.search import PER_TERM, Search, Tactic
from verify.proof.polynomial.translation import translate

__all__ = ["check", "describe", "propose", "suits"]


def suits(goal: Goal) -> bool:
    return is_algebraic(goal.program.with_outputs(goal.program.outputs[:-1])) and is_algebraic(goal.hypotheses.program)


def propose(goal: Goal, seconds: float, deadline: float) -> str:
    """Returns a certificate, or raises a `StuckError`."""
    from verify.proof.polynomial.tactics.strategy import prove  # it loads SciPy, which a witness or a replay can spare

    proposer = _Proposer(search := Search(prove, seconds, deadline))
    try:
        translate(goal, proposer)
    except (RefusalError, StuckError) as error:
        raise (StuckError(str(error)) if search.has_run_short else HopelessError(str(error), search.left)) from None
    return written(proposer.parts)


class _Proposer:
    def __init__(self, search: Search) -> None:
        self._search = search
        self.parts: list[Part] = []

    def count(self, terms: int) -> None:
        self._search.spend(3e-5 + PER_TERM * terms)

    def prove_one(self, options: Sequence[Subgoal], purpose: str) -> int:
        def option(k: int) -> Tactic:
            def tactic(search: Search, _: Subgoal) -> None:
                search.prove(options[k])
                self.parts.append(Part(k, search.steps))
                search.steps = []

            return tactic

        *firsts, last = map(option, range(len(options)))
        try:
            self._search.first_of(options[0], *((tactic, 0.5) for tactic in firsts), (last, 1))
        except StuckError as error:
            raise StuckError(f"in showing {purpose}, {error}") from None
        return self.parts[-1].option
