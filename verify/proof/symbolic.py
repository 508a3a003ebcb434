"""Shows by algebra that a gap is exactly 0. False means only that it was not shown.

The arithmetics are in `algebra`, which loads SymPy, and so is imported only once balls have found the gap near 0.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from verify.arithmetic.balls.numbers import is_finite, signs
from verify.arithmetic.precision import working_precision
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.programs.graph import Op
from verify.programs.program import Program
from verify.proof.goal import Goal

_BITS = 320
_MOST_STEPS = 5_000
_ANALYTIC = {Op.INPUT, Op.ADD, Op.SUBTRACT, Op.NEGATE, Op.MULTIPLY, Op.DOT, Op.DIVIDE}
_ANALYTIC |= {Op.SQRT, Op.EXP, Op.LOG, Op.XLOGX, Op.LGAMMA, Op.POWER}
_PIECEWISE = {Op.ABS, Op.MINIMUM, Op.MAXIMUM, Op.LESS, Op.EQUAL, Op.PREFER, Op.SELECT}
_KNOWN = {Op.CONSTANT, *_ANALYTIC, *_PIECEWISE}  # not ROUNDED: two numbers that round alike must not cancel


def is_identity(goal: Goal) -> bool:
    """Whether the gap is finite and 0 on the whole closed range of the variables, whatever the hypotheses."""
    if (gap := _gap(goal)) is None or not _balls_allow_zero(gap, goal):
        return False
    from verify.proof.algebra.exact import Exact
    from verify.proof.algebra.polynomials import NotShownError

    try:
        with working_precision(_BITS):
            exact = Exact()
            [result] = Interpreter(gap, exact).on({k: exact.variable(*ends) for k, ends in enumerate(goal.ranges)})
            return exact.is_zero(result)
    except NotShownError:
        return False


def vanishes_at(goal: Goal, point: Sequence[Fraction], orders: Iterable[tuple[int, ...]]) -> bool:
    """Whether these partial derivatives of the gap exist at the point and are 0. The order (0, ..., 0) is the value."""
    orders, gap = list(orders), _gap(goal)
    if any(len(x) != len(goal.ranges) for x in (point, *orders)):
        raise ValueError("the point and each order need one entry for each variable")
    if gap is None or any(
        varies and op not in _ANALYTIC for (op, *_), varies in zip(gap.steps, gap.varies, strict=True)
    ):
        return False
    from verify.proof.algebra.jets import Jets
    from verify.proof.algebra.polynomials import NotShownError

    try:
        with working_precision(_BITS):
            jets = Jets(len(point), orders)
            [result] = Interpreter(gap, jets).on({k: jets.variable(k, x) for k, x in enumerate(point)})
            return all(jets.vanishes(result, order) for order in orders)
    except NotShownError:
        return False


def _gap(goal: Goal) -> Program | None:
    gap = Program(goal.program.steps, goal.program.outputs[:1]).trimmed()
    is_known = all(step.op in _KNOWN for step in gap.steps)
    # A check that a number is real is among the hypotheses, but a claim that fails it is an error.
    return gap if is_known and len(gap.steps) <= _MOST_STEPS and not goal.program.uses(Op.REQUIRE_ZERO) else None


def _balls_allow_zero(gap: Program, goal: Goal) -> bool:
    """At a few irregular points. No proof rests on this: it is a net under the algebra."""
    with working_precision(_BITS):
        balls = Balls()
        run = Interpreter(gap, balls)
        for seed in (17, 43, 89):
            point = {}
            for k, (low, high) in enumerate(goal.ranges):
                share = Fraction(pow(seed, k + 2, 1009), 1009)
                point[k] = balls.constant(low + (share / (1 - share) if high is None else share * (high - low)))
            [value] = run.on(point)
            if not is_finite(value) or 0 not in signs(value):
                return False
    return True
