"""Shows by algebra that a gap is exactly 0. False means only that it was not shown.

The backend loads SymPy, and so is imported only once balls have found the gap near 0.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from verify.arithmetic.balls.numbers import Number, is_finite, is_rational, signs
from verify.arithmetic.precision import working_precision
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.functions.logic import STRICT
from verify.primitives.field import SUBTRACT
from verify.primitives.leaves import CONSTANT, INPUT, constant
from verify.primitives.record import Form
from verify.primitives.structure import REQUIRE_ZERO
from verify.programs.derivatives import derivatives
from verify.programs.program import Program, Step
from verify.proof.goal import Goal

_BITS = 320
_MOST_STEPS = 5_000


def is_identity(goal: Goal) -> bool:
    """Returns whether a tie proves each comparison, and is there on the whole closed range, whatever the hypotheses."""
    ranges = [(low, high) for low, high in goal.ranges if low is not None]
    if len(ranges) < len(goal.ranges) or any(relation in STRICT for relation in goal.relations):
        return False
    gaps = [gap for part in goal.parts if (gap := _gap(part)) and _balls_allow_zero(gap, ranges)]
    return len(gaps) == len(goal.relations) and all(_are_outputs_zero(gap, ranges) for gap in gaps)


def are_equal(sides: Program, parameters: Sequence[Number]) -> bool:
    """Returns whether a program's two outputs are finite and equal at these exact parameters.

    Algebra starts from the fractions that balls find on the way, such as rational eigenvalues.
    """
    with working_precision(_BITS):
        balls = Balls()
        values = Interpreter(Program(sides.steps, tuple(range(len(sides.steps)))), balls).on(
            dict(enumerate(parameters))
        )
    known = {k: Step(CONSTANT, (), Fraction(int(x.p), int(x.q))) for k, x in enumerate(values) if is_rational(x)}
    sides = sides.with_steps(known)
    if balls.presumed or sides.uses(INPUT) or not _suits_algebra(sides):
        return False
    return _are_outputs_zero(Program((*sides.steps, Step(SUBTRACT, sides.outputs, None)), (len(sides.steps),)), [])


def vanishes_at(goal: Goal, point: Sequence[Fraction], orders: Iterable[tuple[int, ...]]) -> bool:
    """Returns whether these partial derivatives of the gap exist at the point and are 0. Order 0 is the value."""
    orders, gap = list(orders), _gap(goal)
    if any(len(x) != len(goal.ranges) for x in (point, *orders)):
        raise ValueError("the point and each order need one entry for each variable")
    if gap is None:
        return False
    varying = {step.primitive for step, varies in zip(gap.steps, gap.varies, strict=True) if varies}
    if not all(primitive.slopes for primitive in varying - {INPUT}):
        return False
    nodes, wanted = gap.nodes(), []
    for order in orders:
        derivative = nodes[gap.outputs[0]]
        for variable in (node for node in nodes if node.primitive is INPUT):
            [derivative] = derivatives([derivative], variable, constant(point[variable.data]), order[variable.data])
        wanted.append(derivative)
    unused = set(range(len(point))) - set(gap.data_of(INPUT))
    wanted = [x for x, order in zip(wanted, orders, strict=True) if not any(order[k] for k in unused)]
    return _are_outputs_zero(Program.of(wanted, Form.RIGOROUS), ranges=[])


def _are_outputs_zero(program: Program, ranges: Sequence[tuple[Fraction, Fraction | None]]) -> bool:
    from verify.arithmetic.algebra.polynomials import NotShownError
    from verify.backends.algebra import Exact

    try:
        with working_precision(_BITS):
            exact = Exact()
            results = Interpreter(program, exact).on({k: exact.variable(*ends) for k, ends in enumerate(ranges)})
            return all(map(exact.is_zero, results))
    except NotShownError:
        return False


def _gap(goal: Goal) -> Program | None:
    """Returns the program for the gap alone, if algebra can be tried on it."""
    gap = goal.program.with_outputs(goal.program.outputs[:1])
    # A check that a number is real is among the hypotheses, but a claim that fails it is an error.
    return gap if _suits_algebra(gap) and not goal.program.uses(REQUIRE_ZERO) else None


def _suits_algebra(program: Program) -> bool:
    has_rules = all(step.primitive.algebra or step.primitive is INPUT for step in program.steps)
    return has_rules and len(program.steps) <= _MOST_STEPS


def _balls_allow_zero(gap: Program, ranges: Sequence[tuple[Fraction, Fraction | None]]) -> bool:
    """Looks at a few irregular points. No proof rests on this: it is a net under the algebra."""
    with working_precision(_BITS):
        balls = Balls()
        run = Interpreter(gap, balls)
        for seed in (17, 43, 89):
            point = {}
            for k, (low, high) in enumerate(ranges):
                share = Fraction(pow(seed, k + 2, 1009), 1009)
                point[k] = balls.constant(low + (share / (1 - share) if high is None else share * (high - low)))
            [value] = run.on(point)
            if not is_finite(value) or 0 not in signs(value):
                return False
    return True
