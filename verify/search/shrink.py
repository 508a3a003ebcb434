"""Makes a witness short: whole or few-digit parameters, and many zeros. Floats propose; balls confirm each result."""

from collections.abc import Iterator

import numpy as np

from verify.domains.blocks import Array, Floats, Role
from verify.results import Witness
from verify.search.confirm import Judge
from verify.search.probe import Probe, Reading
from verify.search.problem import Problem

_SCALES = (1, 2, 3, 4, 5, 6, 8, 10, 20, 50, *(10**k for k in range(2, 13)))
_MOST_MOVES = 200
_MOST_TRIED = 128  # parameters, in each move


def shrink(probe: Probe, judge: Judge, starts: Floats, least: float = 0) -> Witness | None:
    """The shortest witness found from any column of `starts`, with a gap above `least`."""
    problem = probe.problem
    turned = np.column_stack([variant for start in starts.T for variant in _turned(problem, start)])
    rounded = np.hstack([turned, *_rounded(problem, turned)])
    trails = [_descend(probe, start, least) for start in _shortest_violations(probe, rounded, least, 3).T]
    found = sorted((point for trail in trails for point in trail), key=lambda point: float(length(point[:, None])[0]))
    for point in found[:3] + found[3 :: len(found) // 4 + 1]:
        if isinstance(witness := judge(point), Witness):
            return witness
    return None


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
    points = np.clip(points, *probe.problem.bounds)
    gap, _, assumed, *_ = reading = Reading(*probe.tape(points))
    keep = np.flatnonzero((assumed == 1) & (gap > least))
    keep = keep[np.lexsort((-gap[keep], length(points[:, keep])))][:256]
    if len(keep):
        keep = keep[gap[keep] > probe.noise(points[:, keep], reading.at(keep), 4)]
    return points[:, keep[:most]]


def _descend(probe: Probe, point: Floats, least: float) -> list[Floats]:
    """Shortens one parameter at a time, or rounds all again, for as long as the violation stays."""
    trail = [point]
    for move in range(_MOST_MOVES if len(point) else 0):
        column = trail[-1][:, None]
        indices = np.roll(np.flatnonzero(column), move * _MOST_TRIED)[:_MOST_TRIED]
        x = column[indices, 0]
        options = [0 * x, np.sign(x), x - np.sign(x), np.round(x / 2), *(_to_digits(x, k) for k in (1, 2, 3, 5, 8))]
        variants = np.repeat(column, len(options) * len(x), axis=1)
        variants[np.tile(indices, len(options)), np.arange(variants.shape[1])] = np.concatenate(options)
        variants = np.hstack([variants, *_rounded(probe.problem, column)])
        best = _shortest_violations(probe, variants, least, 1)
        if not best.size or length(best)[0] >= length(column)[0]:
            break
        trail.append(best[:, 0])
    return trail


def _to_digits(x: Floats, digits: int) -> Floats:
    return np.array([float(f"{number:.{digits - 1}e}") for number in x.flat]).reshape(x.shape)


def _rounded(problem: Problem, points: Floats) -> Iterator[Floats]:
    """At each coarseness: as they are, with each block that may be rescaled made whole, and with all made whole."""
    peaks, is_normalised, is_array = np.ones_like(points), *np.zeros((2, len(points), 1), bool)
    for block, indices in problem.families.items():
        if isinstance(block, Array):
            peaks[indices] = abs(points[indices]).max(axis=1, keepdims=True) + 1e-300
            is_normalised[indices], is_array[indices] = block.normalised, True
    common = np.where(is_array & ~is_normalised, peaks, 0).max(axis=0, initial=1e-300)
    for scale in _SCALES:
        decimals = np.round(points, round(np.log10(scale)))
        for rescaled, peak in (
            (is_normalised, peaks),
            (is_array, peaks),
            (is_array, np.where(is_normalised, peaks, common)),
        ):
            yield np.where(rescaled, np.round(points / peak * scale), decimals) + 0.0
    for digits in (1, 2, 3, 5, 8, 11):
        yield _to_digits(points, digits)


def _turned(problem: Problem, point: Floats) -> Iterator[Floats]:
    """The point, and rotations of it that make many parameters zero. They may or may not keep the violation."""
    yield point
    members = [(block, row) for block, rows in problem.families.items() if isinstance(block, Array) for row in rows]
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
