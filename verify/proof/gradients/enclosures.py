"""Encloses a goal's gaps and their first two derivatives on a box. Use it inside `working_precision`."""

from typing import NamedTuple, TypeAlias

from flint import arb, fmpq

from verify.arithmetic.balls.numbers import UNKNOWN
from verify.backends.interpreter import Interpreter
from verify.backends.plain_balls import PlainBalls
from verify.primitives.field import ADD, MULTIPLY
from verify.primitives.leaves import CONSTANT, ONE, ZERO
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM
from verify.primitives.record import Form, Node, postorder
from verify.programs.program import Program
from verify.proof.goal import Goal

Box: TypeAlias = tuple[tuple[fmpq, fmpq], ...]

_UNKNOWN = Node(CONSTANT, (), float("nan"))
_MOST_FOR_HESSIANS = 4000  # steps times variables


class Enclosure(NamedTuple):
    """Balls for one function. A ball that is not finite says nothing, and fails every comparison."""

    value: arb  # on the whole box
    gradient: list[arb]  # on the whole box
    hessian: list[list[arb]]  # on the whole box
    value_at_centre: arb
    gradient_at_centre: list[arb]


class Enclosures(NamedTuple):
    gaps: list[Enclosure]
    radii: list[arb]  # of the box

    @property
    def is_defined(self) -> bool:
        return all(gap.value.is_finite() for gap in self.gaps)


class Encloser:
    def __init__(self, goal: Goal) -> None:
        variables, of_statement, of_hypotheses = goal.nodes()
        is_short = len(goal.program.steps) * len(variables) <= _MOST_FOR_HESSIANS
        at_centre, on_box = [], []
        for gap in (*of_statement, *of_hypotheses):
            gradient = _gradient(gap, variables)
            rows = [_gradient(slope if is_short else _UNKNOWN, variables) for slope in gradient]
            at_centre += [gap, *gradient]
            on_box += [
                gap,
                *gradient,
                *(rows[min(j, k)][max(j, k)] for j in range(len(rows)) for k in range(len(rows))),
            ]
        self.programs = [Program.of(outputs, Form.RIGOROUS, variables) for outputs in (at_centre, on_box)]
        self._at_centre, self._on_box = (Interpreter(program, PlainBalls()) for program in self.programs)

    def __call__(self, box: Box) -> Enclosures:
        radii, n = [arb((high - low) / 2) for low, high in box], len(box)
        at_centre = self._at_centre.on({k: arb((low + high) / 2) for k, (low, high) in enumerate(box)})
        on_box = self._on_box.on({k: _ball(low, high) for k, (low, high) in enumerate(box)})
        pairs = zip(_in_groups(at_centre, 1 + n), _in_groups(on_box, 1 + n + n * n), strict=True)
        return Enclosures([_enclosure(first, second, radii) for first, second in pairs], radii)


def _in_groups(balls: list[arb], size: int) -> list[list[arb]]:
    return [balls[k : k + size] for k in range(0, len(balls), size)]


def _enclosure(at_centre: list[arb], on_box: list[arb], radii: list[arb]) -> Enclosure:
    """A formula for a derivative counts only where the function that it differentiates is shown to be defined."""
    n, value = len(radii), on_box[0]
    gradient = on_box[1 : 1 + n] if value.is_finite() else [UNKNOWN] * n
    hessian = _in_groups(on_box[1 + n :], n)
    moving, spans = [k for k in range(n) if not radii[k].is_zero()], [radius * arb(0, 1) for radius in radii]
    if not all(gradient[k].is_finite() for k in moving):
        hessian = [[UNKNOWN] * n] * n
    for j in moving:  # the mean value theorem may give a narrower ball
        from_centre = at_centre[1 + j] + sum(hessian[j][k] * spans[k] for k in moving)
        if from_centre.is_finite():
            gradient[j] = gradient[j].intersection(from_centre)
    return Enclosure(value, gradient, hessian, at_centre[0], at_centre[1:])


def _ball(low: fmpq, high: fmpq) -> arb:
    """Rounding must not take a range that starts at 0 below it."""
    ball = arb(low).union(arb(high))
    return ball.nonnegative_part() if low >= 0 else ball


def _gradient(root: Node, variables: list[Node]) -> list[Node]:
    """Returns nodes whose balls on a box contain the partial derivatives, on each side of any kink.

    Reverse mode gives them. They are NaN if the root may jump.
    """
    if root is _UNKNOWN:
        return [_UNKNOWN] * len(variables)
    varies = dict.fromkeys(variables, True)
    for node in postorder([root], varies.__contains__, lambda node: node.args):
        varies[node] = any(varies[arg] for arg in node.args)
    adjoints = {root: ONE}
    for node in reversed(varies):
        if node not in adjoints or not (node.args and varies[node]):
            continue
        rule = node.primitive.branch_slopes if node.primitive in (ABS, MINIMUM, MAXIMUM) else node.primitive.slopes
        if rule is None:
            return [_UNKNOWN] * len(variables)
        for arg, slope in zip(node.args, rule(node, *node.args), strict=True):
            if varies[arg]:
                adjoints[arg] = ADD(adjoints.get(arg, ZERO), MULTIPLY(adjoints[node], slope))
    return [adjoints.get(variable, ZERO) for variable in variables]
