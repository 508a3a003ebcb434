"""Sampling aimed at where inequalities break: low rank, spread or clustered spectra, nearly commuting, boundaries.

Each batch draws a style at random, which each block follows in its own way. Nothing here knows any claim.
"""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.sampling import Style
from verify.problem import Problem
from verify.search.evaluator import Evaluator

_LARGEST_BATCH = 1024


def draw_aimed(problem: Problem, rng: np.random.Generator, count: int) -> Floats:
    """Returns `count` points in one random style."""
    points, style = np.empty((problem.space.count, count)), Style(rng, count)
    for block, indices in problem.space.groups.items():
        points[indices] = block.sample_aimed(style, len(indices))
    return points


def sample_aimed(evaluator: Evaluator, rng: np.random.Generator) -> None:
    """Spends the evaluator's allowance."""
    size = min(
        evaluator.batch, _LARGEST_BATCH, max(32, evaluator.remaining // 32)
    )  # even a small allowance sees many styles
    while (count := min(size, evaluator.remaining)) > 0:
        evaluator.look(draw_aimed(evaluator.problem, rng, count))
