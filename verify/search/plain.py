"""Plain sampling from each domain's stated distribution."""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.problem import Problem
from verify.search.evaluator import Evaluator


def draw_plain(problem: Problem, rng: np.random.Generator, count: int) -> Floats:
    """Returns `count` independent points."""
    points, start = np.empty((problem.space.count, count)), 0
    for block, repeats in problem.space.runs:
        end = start + repeats * block.count
        block.sample(rng, points[start:end].reshape(repeats, block.count, count))
        start = end
    return points


def sample_plain(evaluator: Evaluator, rng: np.random.Generator) -> None:
    """Spends the evaluator's allowance. No batch depends on another, so they can be larger than usual."""
    while (count := min(3 * evaluator.batch, evaluator.remaining)) > 0:
        evaluator.look(draw_plain(evaluator.problem, rng, count))
