"""Looks for an exact tie, which refutes a strict claim. Ties sit at zeros, ends, equal inputs and small numbers."""

from collections.abc import Iterator

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.simple_numbers import nearest_simple
from verify.backends.tape import Tape
from verify.problem import Problem
from verify.search.aimed import draw_aimed
from verify.search.batches import batch_size
from verify.search.rounding import length, roundings

_CONSTANTS = (0, 1, -1, 2, -2, 0.5, -0.5, 3, 4, 5, 10, 0.25, 0.1)
_PALETTES = ((0, 1), (0, 0, 0, 1), (-1, 0, 1), (1, 2), range(-2, 5), np.arange(-8, 9) / 4, range(-10, 11), range(101))
_FRACTIONS_AND_ROOTS = (np.arange(-6, 13) / 6, np.sqrt(np.arange(11)))
_STYLES = 4


def likely_ties(problem: Problem, tape: Tape, rng: np.random.Generator) -> list[Floats]:
    """Returns simple points at which floats see a tie that would refute the claim. `tape` runs `problem.ties`."""
    return _simplest(problem, tape, _simple_points(problem, rng))


def ties_near(problem: Problem, tape: Tape, points: Floats) -> list[Floats]:
    """Does the same for the roundings of these points."""
    simple = [np.vectorize(nearest_simple)(points, as_root=as_root) for as_root in (False, True)]
    return [*_simplest(problem, tape, iter(simple)), *_simplest(problem, tape, roundings(problem.space, points))]


def _simplest(problem: Problem, tape: Tape, batches: Iterator[Floats]) -> list[Floats]:
    """Returns as many as balls can afford, the shortest first: a tie that underflow has made is at a long point."""
    most, kept = problem.affordable(4e3, 4, 24), np.empty((problem.space.count, 0))
    for batch in batches:
        fails, assumed = tape(np.ascontiguousarray(batch))
        kept = np.hstack([kept, batch[:, (fails == 1) & (assumed == 1) & np.isfinite(batch).all(axis=0)] + 0.0])
        distinct = {kept[:, k].tobytes(): k for k in np.argsort(length(kept), kind="stable")}
        kept = kept[:, list(distinct.values())[:most]]
    return list(kept.T)


def _simple_points(problem: Problem, rng: np.random.Generator) -> Iterator[Floats]:
    space = problem.space
    shape = space.count, min(problem.affordable(1e5, 8, 512), batch_size(space.count))
    # Rounded outwards, a bound gives the end itself, also if that is no decimal.
    low, high = np.floor(space.limits[0]), np.ceil(space.limits[1])
    ends = np.where(rng.random(shape) < 0.5, low, high)
    ends[:, :2] = np.hstack([low, high])
    ends = np.where(np.isfinite(ends), ends, 0)
    yield ends
    yield np.clip(np.tile(_CONSTANTS, (space.count, 1)), low, high)
    drawn = [rng.choice(np.array(palette, float), shape) for palette in (*_PALETTES, *_FRACTIONS_AND_ROOTS)]
    for _ in range(_STYLES):
        aimed = draw_aimed(problem, rng, shape[1])
        drawn += [aimed.round(), aimed.round(1), aimed.round(2)]
    for points in drawn:
        yield np.clip(points, low, high)
        yield np.where(rng.random(shape) < 0.5, ends, np.clip(points, low, high))
        yield np.clip(_with_equal_inputs(problem, points, rng), low, high)


def _with_equal_inputs(problem: Problem, points: Floats, rng: np.random.Generator) -> Floats:
    """Returns the points with some inputs copied from others of their kind, and a few with all parameters equal."""
    equal, columns = points.copy(), np.arange(points.shape[1])
    for indices in problem.space.groups.values():
        inputs = points[indices]
        model = inputs[rng.integers(len(inputs), size=len(columns)), :, columns].T
        copies = rng.random((len(inputs), 1, len(columns))) < np.where(columns % 2, 1, 0.5)
        equal[indices] = np.where(copies, model, inputs)
    equal[:, ::8] = points[:1, ::8]
    return equal
