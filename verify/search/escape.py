"""A random walk that climbs towards a violation but is kept out of the set where the claim is an equality.

An ascent slides into that set, where the gap is 0 and has no sign. Near it, the gap is a small square times a factor
whose sign decides the claim. So each walk stays a chosen distance short of 0, and takes long steps that rescale
whole rows, columns and inputs. Those tend to change the factor and leave the square small.
"""

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.space import Space
from verify.search.aimed import draw_aimed
from verify.search.evaluator import Evaluator
from verify.search.objective import Objective, natural_units
from verify.search.perturbation import perturbed

_ROUNDS = 50
_STYLES = 16
_MOST_ROWS = 16  # that are rescaled apart from each other
_MOST_INPUTS = 64  # of one kind that are rescaled alone


def escape(evaluator: Evaluator, rng: np.random.Generator) -> None:
    """Starts populations of walks from aimed samples, for as long as the evaluator's allowance is enough for one."""
    problem, objective = evaluator.problem, Objective(evaluator, evaluator.problem.space.bounds)
    rescalings = _Rescalings(problem.space)
    size = min(evaluator.batch, 1024, evaluator.remaining // _ROUNDS)
    while evaluator.remaining >= 10 * size >= 10 * _STYLES:
        points = np.hstack([draw_aimed(problem, rng, size // _STYLES) for _ in range(_STYLES)])
        gaps = _relative_gaps(evaluator, points)
        ceiling = -(10 ** rng.uniform(np.log10(evaluator.tape.epsilon) / 2, -0.5, len(gaps)))
        for _ in range(_ROUNDS - 1):
            if evaluator.remaining < size:
                return
            moved = _step(objective, rescalings, points, rng)
            reached = _relative_gaps(evaluator, moved)
            not_much_lower = (3 * gaps <= reached) & (reached < ceiling)
            accepted = not_much_lower | np.isnan(gaps) | ((gaps > ceiling) & (reached < gaps))
            points, gaps = np.where(accepted, moved, points), np.where(accepted, reached, gaps)


class _Rescalings:
    """The ways to rescale some parameters together. Each applies one column of a table to one input, or to all."""

    _ALL = -1

    def __init__(self, space: Space) -> None:
        own = {block: block.rescalings(_MOST_ROWS) for block in space.groups}
        width = max((powers.shape[1] for powers in own.values()), default=0)
        self._owners = space.owners[:, None]
        self._powers = np.zeros((space.count, width + _MOST_ROWS), np.int8)
        ways = []
        for block, indices in space.groups.items():
            self._powers[indices, : own[block].shape[1]] = own[block]
            self._powers[indices, width:] = block.shared_rescalings(_MOST_ROWS)
            owners = space.owners[indices[:: len(indices) // _MOST_INPUTS + 1, 0]]
            columns = np.flatnonzero(own[block].any(axis=0))
            ways += [(owner, column) for owner in owners for column in columns]
        shared = [(self._ALL, width + column) for column in np.flatnonzero(self._powers[:, width:].any(axis=0))]
        self._ways = np.array(ways + shared + shared)  # the shared ways are chosen twice as often

    def draw(self, rng: np.random.Generator, count: int) -> NDArray[np.int8]:
        """Returns `count` random ways, each as a column with the power of the factor for each parameter."""
        owners, columns = self._ways[rng.integers(len(self._ways), size=count)].T
        powers: NDArray[np.int8] = self._powers[:, columns] * ((self._owners == owners) | (owners == self._ALL))
        return powers


def _relative_gaps(evaluator: Evaluator, points: Floats) -> Floats:
    """Returns NaN for a point outside the hypotheses."""
    reading = evaluator.look(points)
    return np.where(reading.assumed == 1, reading.relative, np.nan)


def _step(objective: Objective, rescalings: _Rescalings, points: Floats, rng: np.random.Generator) -> Floats:
    """Returns the points after a random step. A rescaling that would make an input degenerate is refused."""
    problem, size = objective.evaluator.problem, points.shape[1]
    if rng.random() < 0.2:
        units = natural_units(problem, points, "graded" if rng.random() < 0.7 else "linear")
        return perturbed(objective, points, units, 10 ** rng.uniform(-4, 0, (1, size)), rng)[:, 0]
    decades = rng.standard_normal(size) * rng.choice((0.2, 1, 2.5), size)
    powers = rescalings.draw(rng, size)
    factors = np.where(rng.random(size) < 0.05, 0, 10**decades)
    moved = objective.clipped(points * np.where(powers > 0, factors, 1) * np.where(powers > 1, factors, 1))
    is_degenerate = np.zeros(size, bool)
    for block, indices in problem.space.groups.items():
        is_degenerate |= block.is_degenerate(moved[indices])
    return np.where(is_degenerate, points, moved)
