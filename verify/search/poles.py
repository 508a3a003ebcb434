"""Looks nearer to a pole than floats can, where tan(a) <= 1e30 fails. It proposes, and balls decide."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.arithmetic.precise import context
from verify.backends.balls import PRECISIONS
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.constants import printed
from verify.primitives.exponential import LOG
from verify.primitives.field import DIVIDE
from verify.primitives.leaves import INPUT, ZERO
from verify.primitives.record import Form, Node
from verify.programs.program import Program
from verify.programs.zeros import differences_of
from verify.search.crossings import zero_among
from verify.search.searcher import Searcher
from verify.search.solving import Written, continuous_parameters
from verify.witness import Witness

_MOST_POLES, _MOST_DIVISORS = 4, 16
_DIGITS = (20, 40, 80, 250)  # to which a proposal agrees with the pole
_BITS = 1000
_SECANT_STEPS = 30
_SHORTFALL = 1e-10  # of each step, which so stays on its side of the zero. The range may end there.


def look_at_poles(searcher: Searcher, plain: Floats, extreme: Floats, effort: float) -> Witness | None:
    """Returns a witness beside a zero of a divisor, if one lies between two plain points or at an extreme one."""
    problem = searcher.problem
    most = problem.affordable(1e3, 0, int(_MOST_POLES * effort))
    if not (most and plain.size) or problem.largest_matrix or problem.has_equations or problem.rigorous.has_ranges:
        return None
    is_continuous = continuous_parameters(problem)
    for divisor, point in islice(_zeros(problem.approximate, plain, extreme), most):
        for index in [k for k in divisor.data_of(INPUT) if is_continuous[k]][-1:]:
            for written in _beside_zero(divisor, point, index):
                if searcher.confirmer.enclose_written(written, PRECISIONS[-1]).fails:
                    return searcher.confirmer.at(point, written)
    return None


def _zeros(program: Program, plain: Floats, extreme: Floats) -> Iterator[tuple[Program, Floats]]:
    """Yields divisors, each with a point at which it is nearly 0. A zero at 0 or infinity is a matter of scale."""
    is_moderate = ((extreme == 0) | ((abs(extreme) > 1e-6) & (abs(extreme) < 1e6))).all(axis=0)
    ends = np.ascontiguousarray(np.hstack([plain[:, :1], extreme[:, is_moderate]]))
    for node in _divisors(program.with_outputs(program.outputs[:1]))[:_MOST_DIVISORS]:
        tape = Tape(divisor := Program.of([node], Form.APPROXIMATE))
        if (point := zero_among(tape, plain)) is not None:
            yield divisor, point
            continue
        sizes = abs(tape(ends)[0])
        is_tiny = (sizes > 0) & (sizes < 1e-14 * sizes[0])
        if is_tiny.any():
            yield divisor, ends[:, is_tiny.argmax()]


def _divisors(program: Program) -> list[Node]:
    """Returns nodes at whose zeros a quotient or a logarithm has a pole. A square or a modulus is taken apart."""
    operands = (x.args[-1] for x in program.nodes() if x.primitive in (DIVIDE, LOG))
    return list(dict.fromkeys(parts[0] for x in operands if len(parts := differences_of(x, ZERO)) == 1))


def _beside_zero(divisor: Program, point: Floats, index: int) -> Iterator[Written]:
    """Yields the point with one parameter moved to either side of the divisor's zero, ever nearer."""
    mp, run = context(_BITS), in_mpmath(divisor, _BITS)
    numbers = {k: mp.exactly(printed(x)) for k, x in enumerate(point.tolist())}

    def at(x: Any) -> Any:
        return run.on(numbers | {index: x})[0]

    start, step = numbers[index], 1e-12 * (abs(numbers[index]) + 1e-12)
    step = max(step, -step, key=lambda x: abs(at(start + x)))
    earlier, zero = start + 2 * step, start + step
    for _ in range(_SECANT_STEPS):
        if not abs(change := at(zero) - at(earlier)) > 0:
            break
        earlier, zero = zero, zero - (1 - _SHORTFALL) * at(zero) * (zero - earlier) / change
    if not abs(zero) < 1e300:
        return
    written = list(map(repr, point.tolist()))
    for digits in _DIGITS:
        for side in (-1, 1):
            written[index] = f"{int(mp.nint(zero * 10**digits)) + side}e-{digits}"
            yield tuple(written)
