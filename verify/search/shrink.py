"""Makes a witness short: whole or few-digit parameters, and many zeros. Floats propose; balls confirm each result."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from verify.domains.blocks import Array, Floats, Role
from verify.problem import Problem
from verify.search.confirm import Judge
from verify.search.plain import draw_plain
from verify.search.probe import Probe, Reading
from verify.witness import Witness

_SCALES = (1, 2, 3, 4, 5, 6, 8, 10, 20, 50, *(10**k for k in range(2, 13)))
_LATTICES = (1, 2, 5, 10, 100, 1000)
_MOST_MOVES = 40
_MOST_TRIED = 128  # parameters, in each move


def shrink(probe: Probe, judge: Judge, starts: Floats, least: float = 0) -> Witness | None:
    """The shortest witness found from any column of `starts`, with a gap above `least`."""
    problem = probe.problem
    if not problem.space.count:
        return None
    turned = np.column_stack([variant for start in starts.T for variant in _turned(problem, start)])
    rounded = np.hstack([turned, *_rounded(problem, turned)])
    shortest = _shortest_violations(probe, rounded, least, 1 if least else 2)
    if not least:
        shortest = np.hstack([shortest, _on_a_lattice(probe, judge, turned)])
    # Short inputs are often singular in ways that balls cannot decide, so take the last point that they can.
    trails = [_descend(probe, start, least)[::-1] for start in shortest.T]
    ends = [end for trail in trails for end in islice(filter(judge.is_promising, trail[:2] + trail[2:][-1:]), 1)]
    witnesses = [witness for witness in map(judge, ends) if isinstance(witness, Witness)]
    return min(witnesses, key=lambda witness: len(str(witness.inputs)) * (1 + len(witness.presumes)), default=None)


def length(points: Floats) -> Floats:
    """About the number of digits that each point takes to write."""
    size = np.where(points == 0, 1, abs(points))
    exponent = np.floor(np.log10(size))
    mantissa, digits = size / 10**exponent, np.full(points.shape, 17.0)
    for count in range(14, 0, -1):
        digits[abs(mantissa - mantissa.round(count - 1)) < 4e-15] = count
    decimals = np.maximum(digits - 1 - exponent, 0)
    written = (
        1 + 0.7 * digits + 0.3 * np.log10(size * 10 ** np.minimum(decimals, 290)) + 0.5 * decimals + 0.05 * (points < 0)
    )
    total: Floats = np.where(points == 0, 0, written).sum(axis=0)
    return total


def _shortest_violations(probe: Probe, points: Floats, least: float, most: int) -> Floats:
    points = np.clip(points, *probe.problem.space.bounds)
    gap, _, assumed, *_ = reading = Reading(*probe.tape(points))
    keep = np.flatnonzero((assumed == 1) & (gap > least))
    keep = keep[np.lexsort((-gap[keep], length(points[:, keep])))]
    keep = np.concatenate([keep[:32], keep[32 :: len(keep) // 64 + 1]])  # the very shortest may all be noise
    if len(keep):
        keep = keep[gap[keep] > probe.noise(points[:, keep], reading.at(keep), 4)]
    return points[:, keep[:most]]


def _on_a_lattice(probe: Probe, judge: Judge, starts: Floats) -> Floats:
    """Rounding alone spoils a narrow violation. So climb by whole steps, on finer lattices until one has a witness."""
    problem, rng = probe.problem, np.random.default_rng(0)
    tries = problem.affordable(2e5, 32, 256)
    starts = np.hstack([starts, draw_plain(problem, rng, tries // 4)])  # the known ones may all be extreme
    peaks, is_normalised, is_array = _peaks(problem, starts)
    starts = np.where(is_array, starts / _shared(peaks, is_normalised, is_array), starts)

    def stepped(whole: Floats) -> Floats:
        return np.where(rng.random(whole.shape) < 2 / len(whole), whole + rng.choice((-1, 1), whole.shape), whole)

    for scale in _LATTICES:
        whole = np.hstack([np.round(starts * scale), *(stepped(np.round(starts) * scale) for _ in range(4))])
        for _ in range(10):
            points = np.clip(whole / np.where(is_array, 1, scale), *problem.space.bounds) + 0.0
            reading = Reading(*probe.tape(points))
            if (reading.relative > 0).any() and (found := _shortest_violations(probe, points, 0, 1)).size:
                if judge.is_promising(found[:, 0]):
                    return found
                break
            heights = np.where((reading.assumed == 1) & (reading.relative < -1e-13), reading.relative, -np.inf)
            whole = stepped(whole[:, np.argsort(-heights, kind="stable")[rng.integers(8, size=tries)]])
    return starts[:, :0]


def _descend(probe: Probe, point: Floats, least: float) -> list[Floats]:
    """Shortens parameters, or rounds them all again, for as long as the violation stays."""
    trail = [point]
    for move in range(_MOST_MOVES if point.any() else 0):
        column = trail[-1][:, None]
        indices = np.roll(np.flatnonzero(column), move * _MOST_TRIED)[:_MOST_TRIED]
        x = column[indices, 0]
        options = [0 * x, np.sign(x), x - np.sign(x), np.round(x / 2), *(_to_digits(x, k) for k in (1, 2, 3, 5, 8))]
        where, values = np.tile(indices, len(options)), np.concatenate(options) + 0.0
        savings = length(column[where].T) - length(values[None])
        order = np.argsort(-savings, kind="stable")[: np.count_nonzero(savings > 0)]
        where, values = where[order], values[order]
        singles = np.repeat(column, len(where), axis=1)
        singles[where, np.arange(len(where))] = values
        # Of the changes that are harmless alone, try the best one, the best two, and so on.
        harmless = np.flatnonzero(probe.tape(singles)[0] > least)
        harmless = np.sort(harmless[np.unique(where[harmless], return_index=True)[1]])
        together = np.repeat(column, len(harmless), axis=1)
        for k, change in enumerate(harmless):
            together[where[change], k:] = values[change]
        best = _shortest_violations(probe, np.hstack([together, *_rounded(probe.problem, column)]), least, 1)
        if not best.size or length(best)[0] >= length(column)[0]:
            break
        trail.append(best[:, 0])
    return trail


def _to_digits(x: Floats, digits: int) -> Floats:
    """Powers of ten up to 10^22 are exact floats, so there the result is the float nearest to the short decimal."""
    shift = digits - 1 - np.floor(np.log10(np.where(x == 0, 1, abs(x))))
    up, down = 10 ** np.clip(shift, 0, 300), 10 ** np.clip(-shift, 0, 300)
    rounded: Floats = np.round(x * up / down) * down / up
    return rounded


def _peaks(problem: Problem, points: Floats) -> tuple[Floats, np.ndarray, np.ndarray]:
    """For each parameter: the largest one in its array, whether that is normalised, and whether it is in an array."""
    peaks, (is_normalised, is_array) = np.ones_like(points), np.zeros((2, len(points), 1), bool)
    for block, indices in problem.space.families.items():
        if isinstance(block, Array):
            peaks[indices] = abs(points[indices]).max(axis=1, keepdims=True) + 1e-300
            is_normalised[indices], is_array[indices] = block.normalised, True
    return peaks, is_normalised, is_array


def _shared(peaks: Floats, is_normalised: np.ndarray, is_array: np.ndarray) -> Floats:
    """The peaks, with one for all arrays whose size matters, so that they keep their proportions."""
    return np.where(is_normalised, peaks, np.where(is_array & ~is_normalised, peaks, 0).max(axis=0, initial=1e-300))


def _rounded(problem: Problem, points: Floats) -> Iterator[Floats]:
    """At each coarseness: as they are, with each block that may be rescaled made whole, and with all made whole."""
    peaks, is_normalised, is_array = _peaks(problem, points)
    ways = (is_normalised, peaks), (is_array, peaks), (is_array, _shared(peaks, is_normalised, is_array))
    scales = np.array(_SCALES, float)[:, None, None]
    tens = 10 ** np.round(np.log10(scales))
    for rescaled, peak in ways:
        yield from np.where(rescaled, np.round(points / peak * scales), np.round(points * tens) / tens) + 0.0
    for digits in (1, 2, 3, 5, 8, 11):
        yield _to_digits(points, digits)


def _turned(problem: Problem, point: Floats) -> Iterator[Floats]:
    """The point, and rotations of it that make many parameters zero. They may or may not keep the violation."""
    yield point
    members = [
        (block, row) for block, rows in problem.space.families.items() if isinstance(block, Array) for row in rows
    ]
    members.sort(key=lambda member: member[1][0])
    for leader, leading in [(None, None), *members[:4]]:
        basis = None if leader is None else _basis(members, point, leader, leading)
        turned = point.copy()
        for block, row in members:
            matrix = block.to_matrix(point[row])
            if basis is not None and block.rows == len(basis) and block.role is not Role.WEIGHTS:
                is_two_sided = block.role in (Role.HERMITIAN, Role.ENTRIES) and block.rows == block.columns
                matrix = basis.conj().T @ matrix @ basis if is_two_sided else basis.conj().T @ matrix
            if block.role is Role.FACTOR:
                triangle = np.linalg.qr(matrix.conj().T).R.conj().T
                matrix = triangle * np.where(triangle.diagonal().real < 0, -1, 1)
            turned[row] = block.to_parameters(matrix)
        yield turned


def _basis(
    members: list[tuple[Array, np.ndarray]], point: Floats, leader: Array, leading: np.ndarray | None
) -> np.ndarray:
    """One in which the leader is diagonal or, if it is a vector, in which it and the next are triangular."""
    first = leader.to_matrix(point[leading])
    if leader.columns > 1:
        return np.linalg.svd(first)[0]
    rest = [block.to_matrix(point[row]) for block, row in members if block.rows == leader.rows and row[0] != leading[0]]  # type: ignore[index]
    return np.linalg.qr(np.hstack([first, *rest]), "complete")[0]
