"""Looks nearer to a pole than floats can, where tan(a) <= 1e30 fails. It proposes, and balls decide."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.precise import context
from verify.backends.balls import PRECISIONS
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.constants import printed
from verify.primitives.field import DIVIDE
from verify.primitives.leaves import INPUT
from verify.programs.program import Program
from verify.search.searcher import Searcher
from verify.search.solving import Written, continuous_parameters
from verify.witness import Witness

_MOST_POLES = 4
_DIGITS = (20, 40, 80, 250)  # to which a proposal agrees with the pole
_BITS = 1000
_SECANT_STEPS = 12
_PIECES = 63  # into which a segment is cut, in each round


def look_at_poles(searcher: Searcher, points: Floats, effort: float) -> Witness | None:
    """Returns a witness beside a zero of a divisor, if one lies between two of these points."""
    problem = searcher.problem
    most = problem.affordable(1e3, 0, int(_MOST_POLES * effort))
    if not (most and points.size) or problem.largest_matrix or problem.has_equations or problem.rigorous.has_ranges:
        return None
    gap = problem.approximate.with_outputs(problem.approximate.outputs[:1])
    divisors = list(dict.fromkeys(args[1] for x, args, _ in gap.steps if x is DIVIDE and gap.varies[args[1]]))
    if not divisors:
        return None
    values = Tape(gap.with_outputs(divisors))(np.ascontiguousarray(points))
    crossing = [(k, row) for k, row in zip(divisors, values, strict=True) if row.min() < 0 < row.max()]
    for k, row in crossing[:most]:
        divisor = gap.with_outputs([k])
        point = _zero_between(Tape(divisor), points[:, row.argmin()], points[:, row.argmax()])
        for index in [j for j in divisor.data_of(INPUT) if continuous_parameters(problem)[j]][-1:]:
            for written in _beside_zero(divisor, point, index):
                if searcher.confirmer.enclose_written(written, PRECISIONS[-1]).fails:
                    return searcher.confirmer.at(point, written)
    return None


def _zero_between(divisor: Tape, negative: Floats, positive: Floats) -> Floats:
    for _ in range(9):
        line = np.ascontiguousarray(np.linspace(negative, positive, _PIECES + 1, axis=1))
        first = max(1, int(np.argmax(divisor(line)[0] >= 0)))
        negative, positive = line[:, first - 1], line[:, first]
    return positive


def _beside_zero(divisor: Program, point: Floats, index: int) -> Iterator[Written]:
    """Yields the point with one parameter moved to either side of the divisor's zero, ever nearer."""
    mp, run = context(_BITS), in_mpmath(divisor, _BITS)
    numbers = {k: mp.exactly(printed(x)) for k, x in enumerate(point.tolist())}

    def at(x: Any) -> Any:
        return run.on(numbers | {index: x})[0]

    earlier, zero = numbers[index] + 1e-12 * (abs(numbers[index]) + 1e-12), numbers[index]
    for _ in range(_SECANT_STEPS):
        if not abs(change := at(zero) - at(earlier)) > 0:
            break
        earlier, zero = zero, zero - at(zero) * (zero - earlier) / change
    if not abs(zero) < 1e300:
        return
    written = list(map(repr, point.tolist()))
    for digits in _DIGITS:
        for side in (-1, 1):
            written[index] = f"{int(mp.nint(zero * 10**digits)) + side}e-{digits}"
            yield tuple(written)
