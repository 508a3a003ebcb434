"""Plain sampling from each domain's stated distribution."""

import numpy as np

from verify.arithmetic.floats.normals import fill_normal
from verify.domains.blocks import Array, Block, Choice, Floats, Interval, Role
from verify.search.probe import Probe
from verify.search.problem import Problem


def draw_plain(problem: Problem, rng: np.random.Generator, count: int) -> Floats:
    points, start = np.empty((problem.count, count)), 0
    for block in problem.blocks:
        _fill(block, rng, points[start : start + block.count])
        start += block.count
    return points


def _fill(block: Block, rng: np.random.Generator, out: Floats) -> None:
    match block:
        case Interval(low, high):
            out[:] = rng.uniform(low, high, out.shape)
        case Choice(options):
            out[:] = rng.integers(options, size=out.shape)
        case Array(role=Role.WEIGHTS):
            rng.standard_exponential(out=out)
        case Array(role=Role.BALL):
            _fill_ball(block, rng, out)
        case Array(role=Role.HERMITIAN):
            fill_normal(rng, out)
            out *= block.to_parameters(np.where(np.eye(block.rows), 1, (1 + 1j) * 0.5**0.5))[:, None]
        case _:
            fill_normal(rng, out)


def _fill_ball(block: Array, rng: np.random.Generator, out: Floats) -> None:
    """Moduli with density exp(-x^p) give a direction uniform over the ball's cone measure."""
    parts, shape, p = 1 + block.is_complex, (block.rows, out.shape[1]), block.order
    moduli = rng.standard_gamma(1 + parts / p, shape) ** (1 / p) * rng.random(shape) ** (1 / parts)
    moduli *= rng.random(shape[1]) ** (1 / block.count) / np.linalg.norm(moduli, p, axis=0)
    phases = rng.standard_normal((parts, *shape))
    out[:] = (moduli * phases / np.linalg.norm(phases, axis=0)).reshape(out.shape)


def sample_plain(probe: Probe, rng: np.random.Generator) -> None:
    while (count := min(probe.batch, probe.remaining)) > 0:
        probe.look(draw_plain(probe.problem, rng, count))
