"""Climbs towards the hypotheses and then along them, under a penalty that stiffens from one stage to the next."""

from dataclasses import replace

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.floats.lanes import WIDTH
from verify.domains.blocks import Scaling
from verify.search.climb import climb
from verify.search.merit import Penalty
from verify.search.objective import Objective, natural_units
from verify.search.projection import projected

_STIFFENING = 10  # from one stage to the next
_WIDEST = 0.02
_FORCE = 4  # with which the edge of a hypothesis pushes back, in proportion to the sides
_HOPELESS = 30  # widths short of a violation


def climb_within(
    objective: Objective,
    points: Floats,
    scaling: Scaling,
    steps: int,
    stiffnesses: tuple[float, float],
    is_local: bool = False,
) -> tuple[Floats, Floats]:
    """Returns the best point within the hypotheses that each ascent led to, and the value there.

    `stiffnesses` are those of the first stage and the last. The unit of an absolute gap is the size of the sides.
    """
    evaluator, (stiffness, stiffest) = objective.evaluator, stiffnesses
    if evaluator.remaining < points.shape[1]:
        return points, np.full(points.shape[1], -np.inf)
    best, best_values, members = points.copy(), objective.sure_values(points), np.arange(points.shape[1])
    while stiffness <= stiffest and 0 < len(members) <= evaluator.remaining // 2:
        width = min(_WIDEST, _FORCE / stiffness)
        penalised = replace(objective, penalty=Penalty(stiffness * (objective.unit or 1), width, is_local))
        units = natural_units(evaluator.problem, points, scaling)
        points, merits = climb(penalised, points, units, steps)
        inside = projected(evaluator, points, held=units == 0)
        if evaluator.remaining < len(members):
            break
        values = objective.sure_values(inside)
        gained = values > best_values[members]
        best[:, members[gained]], best_values[members[gained]] = inside[:, gained], values[gained]
        order = np.argsort(-merits, kind="stable")[: max(WIDTH, len(members) // 2)]
        order = order[merits[order] > objective.of_relative(-_HOPELESS * width)]
        points, members, stiffness = points[:, order], members[order], stiffness * _STIFFENING
    return best, best_values
