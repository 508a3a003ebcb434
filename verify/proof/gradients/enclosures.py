"""Encloses a goal's gaps and their gradients on a box. Use it inside `working_precision`."""

from typing import NamedTuple, TypeAlias

from flint import arb, fmpq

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


class Enclosures(NamedTuple):
    """Balls for each gap. One that is not finite says nothing, and fails every comparison."""

    values: list[arb]  # on the whole box
    gradients: list[list[arb]]  # on the whole box
    at_centre: list[arb]
    radii: list[arb]  # of the box

    @property
    def is_defined(self) -> bool:
        return all(x.is_finite() for x in self.values)


class Encloser:
    def __init__(self, goal: Goal) -> None:
        variables, of_statement, of_hypotheses = goal.nodes()
        gaps = [*of_statement, *of_hypotheses]
        slopes = [slope for gap in gaps for slope in _gradient(gap, variables)]
        self.programs = [Program.of(outputs, Form.RIGOROUS, variables) for outputs in (gaps, gaps + slopes)]
        self._at_point, self._on_box = (Interpreter(program, PlainBalls()) for program in self.programs)

    def __call__(self, box: Box) -> Enclosures:
        centre, radii = [arb((low + high) / 2) for low, high in box], [arb((high - low) / 2) for low, high in box]
        at_centre = self._at_point.on(dict(enumerate(centre)))
        on_box = self._on_box.on({k: _ball(low, high) for k, (low, high) in enumerate(box)})
        gaps, size = len(at_centre), len(box)
        values, slopes = on_box[:gaps], on_box[gaps:]
        # A gap that is not shown to be defined has no gradient, whatever the formula for that gives.
        gradients = [slopes[k * size : (k + 1) * size] if x.is_finite() else [x] * size for k, x in enumerate(values)]
        return Enclosures(values, gradients, at_centre, radii)


def _ball(low: fmpq, high: fmpq) -> arb:
    """Rounding must not take a range that starts at 0 below it."""
    ball = arb(low).union(arb(high))
    return ball.nonnegative_part() if low >= 0 else ball


def _gradient(root: Node, variables: list[Node]) -> list[Node]:
    """Returns nodes whose balls on a box contain the partial derivatives, on each side of any kink.

    Reverse mode gives them. They are NaN if the root may jump.
    """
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
