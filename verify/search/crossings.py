"""Looks for a tie at a number that has no simple form, where exp(a) != 2 fails. It proposes, and balls decide."""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.backends.tape import Tape
from verify.functions.logic import STRICT
from verify.primitives.record import Form
from verify.programs.program import Program
from verify.programs.zeros import differences_of
from verify.search.confirm import Confirmer
from verify.search.evaluator import Evaluator, FloatResults
from verify.search.projection import projected
from verify.search.rounding import to_digits
from verify.search.searcher import Searcher
from verify.witness import Witness

_MOST_COMPARISONS = 4
_PIECES, _ROUNDS = 63, 9  # a segment is cut into so many pieces, so many times


def look_at_crossings(searcher: Searcher, points: Floats, closest: list[Floats]) -> Witness | None:
    """Returns a witness at which the sides of a strict comparison meet, if they cross between two of these points."""
    problem = searcher.problem
    strict = [k for k, relation in enumerate(problem.logic.relations) if relation in STRICT]
    if not (strict and points.size and problem.affordable(2e4, 0, 1)) or problem.space.is_discrete:
        return None
    nodes, crossings = problem.approximate.nodes(), dict[int, Floats]()
    for k in strict[:_MOST_COMPARISONS]:
        lhs, rhs, _ = problem.comparison_steps[k]
        difference = Tape(Program.of(differences_of(nodes[lhs], nodes[rhs])[:1], Form.APPROXIMATE))
        if (point := zero_among(difference, points)) is not None:
            crossings[k] = point
    for k, point in crossings.items():
        confirmer = Confirmer(problem, ties=[k] if problem.logic.is_conjunction else list(crossings))
        starts = np.column_stack([to_digits(point, 2), point, *closest[:1]])
        if problem.has_equations:
            starts = projected(Evaluator(problem, searcher.tape, 0), starts)
        for start in starts.T[FloatResults(*searcher.tape(np.ascontiguousarray(starts))).assumed == 1]:
            if found := confirmer.at_solution_near(start):
                return found
    return None


def zero_among(function: Tape, points: Floats) -> Floats | None:
    """Returns a point at which the function changes sign, between the first two points that have opposite signs."""
    [values] = function(np.ascontiguousarray(points))
    if not ((values < 0).any() and (values > 0).any()):
        return None
    negative, positive = points[:, np.argmax(values < 0)], points[:, np.argmax(values > 0)]
    for _ in range(_ROUNDS):
        line = np.ascontiguousarray(np.linspace(negative, positive, _PIECES + 1, axis=1))
        first = max(1, int(np.argmax(function(line)[0] >= 0)))
        negative, positive = line[:, first - 1], line[:, first]
    return positive
