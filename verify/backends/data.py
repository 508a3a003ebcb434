"""What the floats in a formula stand for, when its value is to be shown."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from flint import arb

from verify.arithmetic.balls.numbers import ZERO, Number, ball, is_finite, is_rational
from verify.arithmetic.precision import working_precision
from verify.backends.ties import BallsWithTies
from verify.primitives.leaves import CONSTANT, DATUM, irregular_share
from verify.primitives.structure import REQUIRE_ZERO
from verify.programs.program import Program, Step

_WIDEST_TIE = 2.0**-30  # a wider ball is more than the rounding of data
_COARSE, _FINE = 256, 512  # bits


class _Test(NamedTuple):
    """A step that compared a number with 0."""

    number: Number
    tied_result: Fraction | None  # the step's result, if it took that number for 0


def with_exact_data(program: Program) -> Program:
    """Takes each float for the number that it is, unless it meets a jump or the edge of a domain within its rounding.

    So a projector that was typed in floats is Hermitian and singular, and a tiny entry beside it keeps its digits.
    """
    if not program.uses(DATUM):
        return program
    has_data = program.depends_on(DATUM)
    exact = {k: Fraction(step.data[0]) for k, step in enumerate(program.steps) if step.primitive is DATUM}
    # The data have passed these requirements already, as balls.
    exact |= {k: Fraction(0) for k, step in enumerate(program.steps) if step.primitive is REQUIRE_ZERO and has_data[k]}
    exact |= {k: result for k, result in _ties_of_data(program).items() if has_data[k]}
    return program.with_steps({k: Step(CONSTANT, (), number) for k, number in exact.items()})


def _ties_of_data(program: Program) -> dict[int, Fraction]:
    """Returns the results of the steps that are ties because of the data's rounding, and not because of the balls'."""
    coarse = _tests(program, _COARSE, arb)
    if all(test.tied_result is None for test in coarse.values()):
        return {}
    fine = _tests(program, _FINE, arb)
    up, down = _tests(program, _FINE, partial(_moved, 1)), _tests(program, _FINE, partial(_moved, -1))
    ties = {}
    for k, (number, result) in fine.items():
        if result is None or k not in coarse:
            continue
        narrows_with_more_bits = 4 * number.rad() < ball(coarse[k].number).rad()
        keeps_its_sign = k in up and k in down and ball(up[k].number) * ball(down[k].number) > 0
        if not (narrows_with_more_bits or keeps_its_sign):
            ties[k] = result
    return ties


def _moved(side: int, centre: float, radius: float) -> arb:
    return arb(centre) + side * radius * irregular_share(centre)


def _tests(program: Program, bits: int, datum: Callable[[float, float], arb]) -> dict[int, _Test]:
    """Runs the program, with the ball that `datum` makes of each centre and radius."""
    balls, values, tests = BallsWithTies(arb(_WIDEST_TIE)), list[Any](), dict[int, _Test]()
    with working_precision(bits):
        for k, (primitive, args, data) in enumerate(program.steps):
            ties, balls.last_tested = balls.ties, None
            if primitive is DATUM:
                centre, radius = data
                value = datum(centre, min(radius, abs(centre) * 2.0**-20))
            elif primitive is REQUIRE_ZERO:
                value = ZERO
            else:
                value = balls.apply(primitive, *([] if data is None else [data]), *(values[j] for j in args))
            if balls.last_tested is not None and is_finite(balls.last_tested):
                is_tied = balls.ties > ties and is_rational(value)
                tests[k] = _Test(balls.last_tested, Fraction(int(value.p), int(value.q)) if is_tied else None)
            values.append(value)
    return tests
