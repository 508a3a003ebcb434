"""Climbs towards the hypotheses and then along them, under a penalty that stiffens from one stage to the next."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.arithmetic.floats.lanes import WIDTH
from verify.domains.blocks import Scaling
from verify.primitives.leaves import INPUT
from verify.problem import Problem
from verify.search.climb import climb
from verify.search.merit import Penalty
from verify.search.objective import Objective, natural_units
from verify.search.projection import projected

_STIFFENING = 10  # from one stage to the next
_WIDEST = 0.02
_HOPELESS = 30  # widths short of a violation
_STIFFEST_HELD = 3e3  # inputs that were held still are let go at a stiffer penalty than this
_USUAL_FORCE = 4


class Stages(NamedTuple):
    """The stiffness of the first stage and of the last, and how the penalty acts."""

    first: float
    last: float
    force: float = _USUAL_FORCE  # with which the edge of a hypothesis pushes back, in proportion to the sides
    is_local: bool = False
    # Whether the inputs that no hypothesis mentions stay still at first. A soft penalty can draw them all to a tie.
    holds_others: bool = False


def climb_within(
    objective: Objective, points: Floats, scaling: Scaling, steps: int, stages: Stages
) -> tuple[Floats, Floats]:
    """Returns the best point within the hypotheses that each ascent led to, and the value there.

    The unit of an absolute gap is the size of the sides.
    """
    evaluator, stiffness = objective.evaluator, stages.first
    if evaluator.remaining < points.shape[1]:
        return points, np.full(points.shape[1], -np.inf)
    best, best_values, members = points.copy(), objective.sure_values(points), np.arange(points.shape[1])
    while stiffness <= stages.last and 0 < len(members) <= evaluator.remaining // 2:
        width = min(_WIDEST, stages.force / stiffness)
        penalised = replace(objective, penalty=Penalty(stiffness * (objective.unit or 1), width, stages.is_local))
        units = natural_units(evaluator.problem, points, scaling)
        if is_holding := stages.holds_others and stiffness <= _STIFFEST_HELD:
            units[unconstrained(evaluator.problem)] = 0
        points, merits = climb(penalised, points, units, steps)
        inside = projected(evaluator, points, held=units == 0)
        if evaluator.remaining < len(members):
            break
        values = objective.sure_values(inside)
        gained = values > best_values[members]
        best[:, members[gained]], best_values[members[gained]] = inside[:, gained], values[gained]
        order = np.argsort(-merits, kind="stable")[: max(WIDTH, len(members) // 2)]
        if not is_holding:
            order = order[merits[order] > objective.of_relative(-_HOPELESS * min(_WIDEST, _USUAL_FORCE / stiffness))]
        points, members, stiffness = points[:, order], members[order], stiffness * _STIFFENING
    return best, best_values


def unconstrained(problem: Problem) -> NDArray[np.bool_]:
    """Returns for each parameter whether the claim has hypotheses, and none of them depends on it."""
    is_unconstrained = np.full(problem.space.count, problem.hypotheses is not None)
    if problem.hypotheses:
        is_unconstrained[problem.hypotheses.approximate.data_of(INPUT)] = False
    return is_unconstrained
