"""Checks that some input meets a goal's hypotheses, without which a proof would say nothing."""

from collections.abc import Sequence
from fractions import Fraction

from verify.arithmetic.balls.numbers import Number, ball, is_finite, signs, subtract
from verify.arithmetic.precision import working_precision
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.primitives.leaves import INPUT
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM
from verify.primitives.structure import REQUIRE_ZERO
from verify.programs.program import Program
from verify.proof.goal import Goal

BITS = 128
# The signs of a gap with which a comparison holds.
SIGNS_THAT_HOLD = {"<=": {-1, 0}, ">=": {-1, 0}, "<": {-1}, ">": {-1}, "==": {0}, "!=": {-1, 1}}


def admits(goal: Goal, point: Sequence[Fraction]) -> bool:
    """Returns whether the point is within the ranges, and the hypotheses certainly hold there."""
    with working_precision(BITS):
        if not _is_in_range(goal, point):
            return False
        balls, hypotheses = Balls(), goal.program.with_outputs(goal.program.outputs[-1:])
        [truth] = Interpreter(hypotheses, balls).on(dict(enumerate(map(balls.constant, point))))
        return bool(truth == 1) and not balls.presumed


def admits_between(goal: Goal, start: Sequence[Fraction], end: Sequence[Fraction]) -> bool:
    """Returns whether the hypotheses certainly hold at some point of the segment.

    All but one hold on the whole of it. That one is an equation, whose gap is continuous and changes its sign.
    """
    program, logic = goal.hypotheses
    if not logic.is_conjunction or not _is_continuous(program) or goal.program.uses(REQUIRE_ZERO):
        return False
    with working_precision(BITS):
        if not (_is_in_range(goal, start) and _is_in_range(goal, end)):
            return False
        if any(start[k] != end[k] for k in goal.integers):
            return False
        balls = Balls()
        first, last = ([balls.constant(x) for x in point] for point in (start, end))
        hull = [a if a == b else ball(a).union(ball(b)) for a, b in zip(first, last, strict=True)]
        run = Interpreter(program, balls)
        at_start, at_end, on_hull = (run.on(dict(enumerate(point))) for point in (first, last, hull))
        if balls.presumed or not all(map(is_finite, [*at_start, *at_end, *on_hull])):
            return False
        doubtful = [k for k, gap in enumerate(on_hull) if not signs(gap) <= SIGNS_THAT_HOLD[logic.relations[k]]]
        if len(doubtful) != 1 or logic.relations[doubtful[0]] != "==":
            return False
        return (signs(at_start[doubtful[0]]), signs(at_end[doubtful[0]])) in (({-1}, {1}), ({1}, {-1}))


def _is_in_range(goal: Goal, point: Sequence[Fraction]) -> bool:
    if len(point) != len(goal.ranges) or not all(ends.includes(x) for x, ends in zip(point, goal.ranges, strict=True)):
        return False
    for variable, is_high, program in goal.exact_ends:
        balls = Balls()
        [end] = Interpreter(program, balls)()
        excess: Number = subtract(balls.constant(point[variable]), end)
        if not is_finite(excess) or (1 if is_high else -1) in signs(excess):
            return False
    return all(point[k].denominator == 1 for k in goal.integers)


def _is_continuous(program: Program) -> bool:
    """Returns whether each operation is continuous wherever it is finite."""
    used = {step.primitive for step, varies in zip(program.steps, program.varies, strict=True) if varies}
    return all(primitive.slopes or primitive in (INPUT, ABS, MINIMUM, MAXIMUM) for primitive in used)
