"""Sampling aimed at where inequalities break: low rank, spread or clustered spectra, nearly commuting, boundaries.

Each batch draws a style at random, which each block follows in its own way. Nothing here knows any claim.
"""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.floats.lanes import WIDTH
from verify.domains.sampling import Style
from verify.problem import Problem
from verify.search.evaluator import Evaluator

_LARGEST_BATCH = 1024
_BATCH_NANOSECONDS = 2.5e5


def draw_aimed(problem: Problem, rng: np.random.Generator, count: int, pattern: str = "") -> Floats:
    """Returns `count` points in one random style, which has the pattern if one is given."""
    points, style = np.empty((problem.space.count, count)), Style(rng, count, pattern)
    for block, indices in problem.space.groups.items():
        points[indices] = block.sample_aimed(style, len(indices))
    return points


def sample_aimed(evaluator: Evaluator, rng: np.random.Generator) -> None:
    """Spends the evaluator's allowance."""
    # Each batch has one style, so even a costly claim or a small allowance has to see many batches.
    affordable = evaluator.problem.affordable(_BATCH_NANOSECONDS, 64, _LARGEST_BATCH) // WIDTH * WIDTH
    size = min(evaluator.batch, affordable, max(32, evaluator.remaining // 32))
    while (count := min(size, evaluator.remaining)) > 0:
        evaluator.look(draw_aimed(evaluator.problem, rng, count))
