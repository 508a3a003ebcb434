"""Makes a witness short: whole or few-digit parameters, and many zeros. Floats propose; balls confirm each result."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.space import Space
from verify.search.batches import batch_size, edited, joined
from verify.search.confirm import Confirmer
from verify.search.evaluator import BORDERLINE, Evaluator, FloatResults
from verify.search.plain import draw_plain
from verify.search.rotation import rotations
from verify.search.rounding import Peaks, length, roundings, to_digits
from verify.witness import Witness

_LATTICES = (1, 2, 5, 10, 100, 1000)
_MOST_MOVES = 40
_MOST_TRIED = 128  # parameters, in each move
_RUNS = 16  # into which the nonzero parameters are split, if there are too many to try each
_LARGE = 2000  # parameters, beyond which fewer variants are tried


def shrink(evaluator: Evaluator, confirmer: Confirmer, starts: Floats, least: float = 0) -> Witness | None:
    """Returns the shortest witness found from any column of `starts`, with a gap above `least`."""
    space = evaluator.problem.space
    if not space.count:
        return None
    bases = 1 if space.count > _LARGE else 4
    rotated = np.column_stack([x for start in starts.T for x in (start, *rotations(space, start, bases))])
    shortest = _shortest_violations(
        evaluator, chain([rotated], _some_roundings(space, rotated)), least, 1 if least else 2
    )
    if not least:
        shortest = np.hstack([shortest, _on_a_lattice(evaluator, confirmer, rotated)])
    witnesses = []
    for start in shortest.T:
        # Short inputs are often singular in ways that balls cannot decide, so take the last point that they can.
        path = _descend(evaluator, start, least)[::-1]
        end = next(filter(confirmer.is_promising, path[:2] + path[2:][-1:]), None)
        if end is not None and isinstance(outcome := confirmer(end), Witness):
            witnesses.append(outcome)
    witnesses.sort(key=lambda witness: length(np.array(witness.parameters)[:, None], space)[0])  # for a tie below
    return min(witnesses, key=lambda witness: len(str(witness.inputs)) * (1 + len(witness.presumes)), default=None)


def _some_roundings(space: Space, points: Floats) -> Iterator[Floats]:
    """Yields all the roundings of the points, or every third one if they are very long."""
    return islice(roundings(space, points), 0, None, 3 if space.count > _LARGE else 1)


def _shortest_violations(evaluator: Evaluator, candidates: Iterable[Floats], least: float, most: int) -> Floats:
    """Returns up to `most` of the shortest columns among all the candidates that have a gap above `least`."""
    best = np.empty((evaluator.problem.space.count, 0))
    for batch in joined(candidates):
        points = np.hstack([best, np.clip(batch, *evaluator.problem.space.limits)])
        reading = FloatResults(*evaluator.tape(points))
        keep = np.flatnonzero((reading.assumed == 1) & (reading.gap > least) & np.isfinite(points).all(axis=0))
        keep = keep[np.lexsort((-reading.gap[keep], length(points[:, keep], evaluator.problem.space)))]
        keep = np.concatenate([keep[:32], keep[32 :: len(keep) // 64 + 1]])  # the very shortest may all be noise
        best = points[:, list(islice(_above_noise(evaluator, points, reading, keep), most))]
    return best


def _above_noise(
    evaluator: Evaluator, points: Floats, reading: FloatResults, chosen: NDArray[np.intp]
) -> Iterator[int]:
    """Yields, in order, those of the chosen columns whose gap is more than rounding noise.

    Whole numbers tie exactly, and the test for noise then flips a branch. So with those, a clear gap is enough.
    """
    is_clear = (reading.relative > BORDERLINE) & evaluator.problem.space.has_whole_numbers
    trials = 4
    size = batch_size(len(points)) // trials
    for start in range(0, len(chosen), size):
        part = chosen[start : start + size]
        noise = evaluator.noise(points[:, part], reading.at(part), trials)
        yield from part[(reading.gap[part] > noise) | is_clear[part]]


def _on_a_lattice(evaluator: Evaluator, confirmer: Confirmer, starts: Floats) -> Floats:
    """Climbs by whole steps, on ever finer lattices, and returns a column with the first witness, or no column.

    Rounding alone would spoil a narrow violation.
    """
    problem, rng = evaluator.problem, np.random.default_rng(0)
    tries = problem.affordable(2e5, 32, 256)
    starts = starts[:, : batch_size(len(starts)) // 8]
    starts = np.hstack([starts, draw_plain(problem, rng, tries // 4)])  # the known ones may all be extreme
    peaks = Peaks.of(problem.space, starts)
    starts = np.where(peaks.is_rescalable, starts / peaks.shared, starts)

    def stepped(whole: Floats) -> Floats:
        return np.where(rng.random(whole.shape) < 2 / len(whole), whole + rng.choice((-1, 1), whole.shape), whole)

    for scale in _LATTICES:
        whole = np.hstack([np.round(starts * scale), *(stepped(np.round(starts) * scale) for _ in range(4))])
        for _ in range(1 if problem.space.count > _LARGE else 10):
            points = np.clip(whole / np.where(peaks.is_rescalable, 1, scale), *problem.space.limits) + 0.0
            reading = FloatResults(*evaluator.tape(points))
            if (reading.relative > 0).any() and (found := _shortest_violations(evaluator, [points], 0, 1)).size:
                if confirmer.is_promising(found[:, 0]):
                    return found
                break
            gaps = np.where((reading.assumed == 1) & (reading.relative < -1e-13), reading.relative, -np.inf)
            whole = stepped(whole[:, np.argsort(-gaps, kind="stable")[rng.integers(8, size=tries)]])
    return starts[:, :0]


def _descend(evaluator: Evaluator, point: Floats, least: float) -> list[Floats]:
    """Shortens parameters, or rounds them all again, for as long as the violation stays. Returns the whole path."""
    space, path = evaluator.problem.space, [point]
    tried = max(16, min(_MOST_TRIED, _MOST_TRIED * _LARGE // space.count))
    for move in range(_MOST_MOVES):
        column, nonzero = path[-1][:, None], np.flatnonzero(path[-1])
        if not len(nonzero):
            break
        candidates = [
            _with_shorter_numbers(evaluator, column, np.roll(nonzero, move * tried)[:tried], least),
            *islice(_simpler_inputs(space, path[-1]), tried),
        ]
        is_long = len(nonzero) > tried
        if is_long:
            candidates.append(_without_runs(evaluator, column, least))
        best = _shortest_violations(evaluator, chain(candidates, _some_roundings(space, column)), least, 1)
        before = length(column, space)[0]
        if not best.size or (after := length(best, space)[0]) >= before:
            break
        path.append(best[:, 0])
        if is_long and space.count > _LARGE and after > 0.99 * before:  # at this rate it would stay long
            break
    return path


def _with_shorter_numbers(evaluator: Evaluator, column: Floats, indices: NDArray[np.intp], least: float) -> Floats:
    """Returns variants that shorten these parameters: by the best harmless change, by the best two, and so on."""
    x = column[indices, 0]
    options = [0 * x, np.sign(x), x - np.sign(x), np.round(x / 2), *(to_digits(x, k) for k in (1, 2, 3, 5, 8))]
    where, numbers = np.tile(indices, len(options)), np.concatenate(options) + 0.0
    savings = length(column[where].T) - length(numbers[None])
    order = np.argsort(-savings, kind="stable")[: np.count_nonzero(savings > 0)]
    where, numbers = where[order], numbers[order]
    gaps = [evaluator.tape(batch)[0] for batch in edited(column, np.zeros_like(where), where, numbers)]
    harmless = np.flatnonzero(np.concatenate([[], *gaps]) > least)
    harmless = np.sort(harmless[np.unique(where[harmless], return_index=True)[1]])  # the best for each parameter
    variants = np.repeat(column, len(harmless), axis=1)
    for k, change in enumerate(harmless):
        variants[where[change], k:] = numbers[change]
    return variants


def _without_runs(evaluator: Evaluator, column: Floats, least: float) -> Floats:
    """Returns variants that set runs of parameters to 0: one run that is harmless alone, two of them, and so on."""
    runs = np.array_split(np.flatnonzero(column), _RUNS)
    singles = np.repeat(column, len(runs), axis=1)
    for k, run in enumerate(runs):
        singles[run, k] = 0
    reading = FloatResults(*evaluator.tape(singles))
    harmless = singles[:, (reading.assumed == 1) & (reading.gap > least)]
    return np.where(np.logical_or.accumulate(harmless == 0, axis=1), 0, column)


def _simpler_inputs(space: Space, point: Floats) -> Iterator[Floats]:
    """Yields columns in which one input is replaced by a simpler one that its block proposes."""
    for block, indices in space.groups.items():
        x = point[indices]
        simpler = block.simpler(x)
        for row, k in np.argwhere((simpler != x[:, :, None]).any(axis=1)):
            variant = point.copy()
            variant[indices[row]] = simpler[row, :, k]
            yield variant[:, None]
