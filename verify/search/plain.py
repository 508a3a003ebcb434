"""Plain sampling from each domain's stated distribution."""

import numpy as np

from verify.arithmetic.floats.variates import fill_normal, fill_uniform
from verify.domains.blocks import Array, Block, Choice, Floats, Interval, Role
from verify.problem import Problem
from verify.search.probe import Probe


def draw_plain(problem: Problem, rng: np.random.Generator, count: int) -> Floats:
    points, start = np.empty((problem.space.count, count)), 0
    for block, repeats in problem.space.runs:
        _fill(block, rng, points[start : start + repeats * block.count].reshape(repeats, block.count, count))
        start += repeats * block.count
    return points


def _fill(block: Block, rng: np.random.Generator, out: Floats) -> None:
    """`out` has an axis for the repeats of the block, one for its parameters and one for the points."""
    match block:
        case Interval(low, high):
            fill_uniform(rng, out, low, high)
        case Choice(options):
            out[:] = rng.integers(options, size=out.shape)
        case Array(role=Role.WEIGHTS):
            rng.standard_exponential(out=out)
        case Array(role=Role.BALL, order=2):
            fill_normal(rng, out)
            fill_uniform(rng, radii := np.empty(out[:, 0].shape), 0, 1)
            out *= (radii ** (1 / block.count) / np.sqrt(np.einsum("kij,kij->kj", out, out)))[:, None]
        case Array(role=Role.BALL, order=1, is_complex=False):  # the spacings of uniform points, with random signs
            fill_uniform(rng, signed := np.empty((len(out), block.count + 1, out.shape[2])), -1, 1)
            spacings = np.log(abs(signed) + 1e-300)
            np.copysign(spacings[:, 1:], signed[:, 1:], out=out)
            out /= spacings.sum(axis=1, keepdims=True)
        case Array(role=Role.BALL):
            for one in out:
                _fill_ball(block, rng, one)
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
    """Nothing is learnt from one batch for the next, so they can be larger than the other strategies'."""
    while (count := min(3 * probe.batch, probe.remaining)) > 0:
        probe.look(draw_plain(probe.problem, rng, count))
