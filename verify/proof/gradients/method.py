"""The method of bounds on derivatives, with the interface of `proof/methods.py`."""

import numpy as np

from verify.arithmetic.precision import working_precision
from verify.proof.goal import Goal
from verify.proof.gradients.checker import BITS, box_of, check
from verify.proof.gradients.planner import Planner
from verify.proof.gradients.systems import systems_of
from verify.witness import counted

__all__ = ["check", "describe", "propose", "suits"]


def suits(goal: Goal) -> bool:
    return bool(box_of(goal)) and not goal.is_equation


def propose(goal: Goal, seconds: float, deadline: float) -> str:
    with working_precision(BITS), np.errstate(all="ignore"):
        planner = Planner(goal, box_of(goal) or (), seconds, deadline)
        return " ".join(word for system in systems_of(goal) for word in planner.tree(dict(enumerate(system))))


def describe(goal: Goal, certificate: str) -> tuple[str, str]:
    words = certificate.split()
    leaves = [word for word in words if ":" in word]
    sentences = [f"Balls and Taylor's theorem leave no counterexample in {counted(len(leaves), 'box', 'boxes')}."]
    if any(word[0] in "lh" for word in words):
        sentences.append("Where the claim is monotone in a variable, only its worst end is examined.")
    if goal.hypotheses.logic.relations and any("," in word for word in leaves):
        sentences.append("Along the edge of a hypothesis, a multiple of that hypothesis is added to the claim.")
    return " ".join(sentences), ""
