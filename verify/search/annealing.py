"""A local search for inputs that have no gradient, alone or beside real ones. Each block makes its own moves.

It keeps a pool of the best points that it has seen, and tries neighbours of the best few. A point leaves the pool after
a few turns and never returns, so the search climbs out of a local maximum by its highest pass. That does the work of
annealing's temperature, with no scale to choose, and wastes no steps on going back and forth.
"""

import itertools

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Block, Perturbation
from verify.domains.space import Space
from verify.search.aimed import draw_aimed
from verify.search.evaluator import Evaluator, FloatResults
from verify.search.plain import draw_plain

_NEIGHBOURS, _TURNS = 32, 2  # a point has that many neighbours tried in each of that many turns
_MOST_AT_ONCE = 4  # points that have a turn in one step
_POOL = 128
_PATIENCE, _GROWTH = 60, 1.3  # steps without progress that end the first search, and the factor for each later one
_EXCHANGES, _DOUBLE_MOVES = 0.2, 0.1  # shares of all moves
_STYLES = 8  # of aimed samples, for one start
_OUTSIDE = -1000.0  # below every value inside the hypotheses


def anneal(evaluator: Evaluator, rng: np.random.Generator) -> None:
    """Spends the evaluator's allowance on local searches. Each has a fresh start, and more patience than the last."""
    problem = evaluator.problem
    size = _NEIGHBOURS * int(np.clip(evaluator.remaining // (100 * _NEIGHBOURS), 1, _MOST_AT_ONCE))
    for attempt in itertools.count():
        if evaluator.remaining < 2 * size:
            return
        # Aimed samples have the shapes of many extremal examples, but also lead to where a claim is merely tight.
        if attempt % 3 == 1:
            starts = np.hstack([draw_aimed(problem, rng, size // _STYLES) for _ in range(_STYLES)])
        else:
            starts = draw_plain(problem, rng, size)
        _search_from(starts, evaluator, rng, _PATIENCE * _GROWTH**attempt, is_relative=rng.random() < 0.5)


def _search_from(
    points: Floats, evaluator: Evaluator, rng: np.random.Generator, patience: float, is_relative: bool
) -> None:
    """Searches until `patience` steps in a row have brought no progress."""
    space, size = evaluator.problem.space, points.shape[1]
    pool, memory = _Pool(space.count), _Memory(space.count, rng)
    record, idle = -np.inf, 0
    while idle < patience and evaluator.remaining >= size:
        results = evaluator.look(points)
        values, new = _values(results, is_relative), memory.new(points, results)
        pool.add(points[:, new], values[new])
        if pool.is_empty:
            return
        idle += 1
        if (best := values.max()) - 1e-4 * abs(best) > record:
            record, idle = best, 0
        points = pool.take_turn(size)
        _move(points, space, rng)
        if rng.random() < _DOUBLE_MOVES:
            _move(points, space, rng)


def _values(results: FloatResults, is_relative: bool) -> Floats:
    """Returns what is maximised. Outside the hypotheses the values are far lower, and rise towards them."""
    inside = results.relative if is_relative else np.arcsinh(results.gap)
    values: Floats = np.fmax(np.where(results.assumed == 1, inside, _OUTSIDE - np.log1p(results.shortfall)), -1e300)
    return values


class _Pool:
    """The best points that still have a turn. Among equals the newest is first, so the search moves along a plateau."""

    def __init__(self, count: int) -> None:
        self._points, self._values, self._turns = np.empty((count, 0)), np.empty(0), np.empty(0, int)

    @property
    def is_empty(self) -> bool:
        return not len(self._values)

    def add(self, points: Floats, values: Floats) -> None:
        turns = np.concatenate([np.full(len(values), _TURNS), self._turns])
        values = np.concatenate([values, self._values])
        order = np.argsort(-values, kind="stable")
        kept = order[turns[order] > 0][:_POOL]
        self._points = np.concatenate([points, self._points], axis=1)[:, kept]
        self._values, self._turns = values[kept], turns[kept]

    def take_turn(self, size: int) -> Floats:
        """Returns `size` copies of the best few points."""
        few = min(size // _NEIGHBOURS, len(self._values))
        self._turns[:few] -= 1
        return self._points.take(np.arange(size) % few, axis=1)


class _Memory:
    """Tells which points a search has not seen before.

    Where the gap takes many values, two points with the same gap count as one. They are nearly always the same up to a
    symmetry, as two labellings of a graph are, or both make the claim tight. A gap that counts something has too few
    values for that.
    """

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self._weights = rng.random(count)
        self._seen: set[float] = set()
        self._has_many_gaps = False

    def new(self, points: Floats, results: FloatResults) -> list[int]:
        """Returns the indices of the new points, and remembers them."""
        keys, gaps = np.einsum("i,ij->j", self._weights, points), results.relative.round(12)
        if not self._has_many_gaps:
            self._has_many_gaps = len(set(gaps[results.is_defined].tolist())) > len(gaps) / 2
        if self._has_many_gaps:
            keys = np.where(results.is_defined, gaps - np.pi, keys)  # a tie is not the point of all zeros
        indices = {key: index for index, key in enumerate(keys.tolist()) if key not in self._seen}
        self._seen.update(indices)
        return list(indices.values())


def _move(points: Floats, space: Space, rng: np.random.Generator) -> None:
    """Moves one input of each point, in place. All are of one kind, since NumPy's overhead is paid for each kind."""
    size, columns = points.shape[1], np.arange(points.shape[1])
    # Half of the time each input is as likely as any other, and otherwise each parameter is.
    position = rng.integers(len(space.blocks)) if rng.random() < 0.5 else space.owners[rng.integers(space.count)]
    block = space.blocks[position]
    indices = space.groups[block]
    rows = indices[rng.integers(len(indices), size=size)].T
    before = points[rows, columns]
    low, high = (bound[indices[0]] for bound in space.bounds)
    after = np.minimum(np.maximum(_neighbours(block, before, rng), low), high)
    if len(indices) > 1:  # some moves keep a sum or a number of edges, by taking from another input
        chosen = np.flatnonzero(rng.random(size) < _EXCHANGES)
        others = _unequal_inputs(points, indices, before[0, chosen], chosen, rng)
        if block.count == 1 and rng.random() < 0.5:
            points[others, chosen] = np.clip(points[others, chosen] - (after - before)[:, chosen], low, high)
        else:
            after[:, chosen] = points[others, chosen]
            points[others, chosen] = before[:, chosen]
    points[rows, columns] = after


def _neighbours(block: Block, x: Floats, rng: np.random.Generator) -> Floats:
    """Returns a neighbour of each column of one input's parameters, at any of several scales."""
    size = x.shape[1]
    scales, steps = 10 ** rng.uniform(-3, 0, (1, size)), np.zeros_like(x)
    if block.options is None and not block.is_counter:
        steps = rng.standard_normal(x.shape) * scales * np.hypot(x, block.units(x[None], "linear")[0])
    how = Perturbation(np.ones((1, 1, 1, size), bool), scales, steps[None, :, None])
    return block.perturbed(x[None, :, None], how, rng)[0, :, 0]


def _unequal_inputs(
    points: Floats, indices: NDArray[np.intp], firsts: Floats, columns: NDArray[np.intp], rng: np.random.Generator
) -> NDArray[np.intp]:
    """Returns the rows of one input for each column. If a few tries find one, its first parameter is not `firsts`."""
    tries = rng.integers(len(indices), size=(8, len(columns)))
    found = (points[indices[tries, 0], columns] != firsts).argmax(axis=0)
    rows: NDArray[np.intp] = indices[tries[found, np.arange(len(columns))]].T
    return rows
