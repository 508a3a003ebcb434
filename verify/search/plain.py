"""Plain sampling from each domain's stated distribution."""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.problem import Problem
from verify.search.probe import Probe


def draw_plain(problem: Problem, rng: np.random.Generator, count: int) -> Floats:
    """Returns `count` independent points."""
    points, start = np.empty((problem.space.count, count)), 0
    for block, repeats in problem.space.runs:
        end = start + repeats * block.count
        block.sample(rng, points[start:end].reshape(repeats, block.count, count))
        start = end
    return points


def sample_plain(probe: Probe, rng: np.random.Generator) -> None:
    """Spends the probe's allowance. No batch depends on another, so they can be larger than the other strategies'."""
    while (count := min(3 * probe.batch, probe.remaining)) > 0:
        probe.look(draw_plain(probe.problem, rng, count))
