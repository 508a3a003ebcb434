"""States what a counterexample has to satisfy, as systems of inequalities."""

import itertools
from typing import NamedTuple, TypeAlias

from verify.errors import RefusalError
from verify.proof.goal import Goal

_MOST_SYSTEMS = 128


class Constraint(NamedTuple):
    """It says that `sign` times a gap is at most 0, or below 0. The statement's gaps come before the hypotheses'."""

    gap: int
    sign: int
    is_strict: bool
    is_required: bool = False  # whether the hypotheses imply it


System: TypeAlias = tuple[Constraint, ...]


def systems_of(goal: Goal) -> list[System]:
    """Returns systems such that every input at which all is defined and the goal fails satisfies one of them."""
    statement, (_, assumed) = goal.logic, goal.hypotheses
    failures = [_failing(k, relation) for k, relation in enumerate(statement.relations)]
    hypotheses = [
        _holding(len(failures) + k, relation, k in goal.hypotheses.required)
        for k, relation in enumerate(assumed.relations)
    ]
    return _all([statement.fold(failures, _any, _all), assumed.fold(hypotheses, _all, _any)])


def _holding(gap: int, relation: str, is_required: bool) -> list[System]:
    if relation == "!=":
        return _failing(gap, "==")
    signs = (1, -1) if relation == "==" else (1,)
    return [tuple(Constraint(gap, sign, relation in ("<", ">"), is_required) for sign in signs)]


def _failing(gap: int, relation: str) -> list[System]:
    if relation == "!=":
        return _holding(gap, "==", False)
    signs = (-1, 1) if relation == "==" else (-1,)
    return [(Constraint(gap, sign, relation not in ("<", ">")),) for sign in signs]


def _any(parts: list[list[System]]) -> list[System]:
    return list(itertools.chain(*parts))


def _all(parts: list[list[System]]) -> list[System]:
    choices = list(itertools.islice(itertools.product(*parts), _MOST_SYSTEMS + 1))
    if len(choices) > _MOST_SYSTEMS:
        raise RefusalError("the claim has too many alternatives")
    return [tuple(itertools.chain(*choice)) for choice in choices]
