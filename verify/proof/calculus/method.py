"""The method of calculus, with the interface of `proof/methods.py`."""

import json

import numpy as np

from verify.arithmetic.precision import working_precision
from verify.primitives.exponential import SQRT
from verify.primitives.leaves import INPUT
from verify.proof.calculus.checker import BITS, Cell, can_read, cells, check
from verify.proof.calculus.effort import Effort, OutOfTimeError
from verify.proof.calculus.wording import describe, in_words
from verify.proof.goal import Goal
from verify.proof.methods import HopelessError, StuckError

__all__ = ["check", "describe", "propose", "suits"]

_SHARE_IF_ALGEBRAIC = 0.25
_DEPTHS = (1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20)


def suits(goal: Goal) -> float:
    """Polynomial algebra is the better method for a claim in several variables that has no other functions."""
    steps = zip(goal.program.steps, goal.program.varies, strict=True)
    is_algebraic = all(step.primitive.modular or step.primitive in (INPUT, SQRT) for step, varies in steps if varies)
    return can_read(goal) * (_SHARE_IF_ALGEBRAIC if is_algebraic and len(goal.ranges) > 1 else 1)


def propose(goal: Goal, seconds: float, deadline: float) -> str:
    # These load SciPy, which a witness or a replay can spare.
    from verify.proof.calculus.cases import CaseSearch
    from verify.proof.calculus.signs import SignSearch

    signs = SignSearch(Effort(seconds, deadline))
    search, proofs = CaseSearch(signs), []
    with working_precision(BITS), np.errstate(all="ignore"):
        for cell in cells(goal):
            try:
                for depth in _DEPTHS:
                    signs.was_cut_short = False
                    if (proof := search.prove(goal, cell, depth)) or not signs.was_cut_short:
                        break
            except OutOfTimeError:
                raise StuckError(f"its time ran out {_place(goal, cell)}") from None
            if proof is None:
                raise HopelessError(
                    f"no rule shows the claim to be defined and true {_place(goal, cell)}", signs.effort.left
                )
            proofs.append(proof)
    return json.dumps(proofs, separators=(",", ":"))


def _place(goal: Goal, cell: Cell) -> str:
    pairs = zip(goal.names, cell.values, strict=True)
    ends = [f"{name} = {in_words(value, goal.names)}" for name, value in pairs if not value.variables]
    return f"where {' and '.join(ends)}" if ends else "inside the ranges"
