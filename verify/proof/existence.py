"""Shows that the equations among a claim's hypotheses have an exact solution in a box of parameters.

- One equation has a solution if its difference is continuous on the box, and has opposite signs at the two ends.
- Several have one if Krawczyk's operator, a form of interval Newton, maps the box into its interior.

There have to be as many equations as unknowns. Each further one has to be exactly 0 on the box, or identically a fixed
combination of the others, as the entries below the diagonal of A.T @ A == I are.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from flint import arb, arb_mat

from verify.arithmetic.balls.numbers import Number, ball, is_finite, is_rational, is_zero
from verify.arithmetic.independence import independent_rows
from verify.backends.interpreter import Interpreter
from verify.backends.slopes import BallsThatPresumeNothing, Slopes
from verify.primitives.field import SUBTRACT, dot
from verify.primitives.leaves import CONSTANT, constant
from verify.primitives.piecewise import EQUAL, LESS, MINIMUM, SELECT
from verify.primitives.record import Form, Node
from verify.programs.analysis import vanishes
from verify.programs.program import Program, Step
from verify.programs.zeros import differences_of

_TRUE = Step(CONSTANT, (), Fraction(1))
_LARGEST_DENOMINATOR = 10**4  # of a weight in a combination of equations


class Equations:
    """The equations that a program's step `admitted`, which is 1 where the hypotheses hold, requires.

    Each of `ties` adds one: it holds the steps that give the two sides of a comparison.
    """

    def __init__(self, program: Program, admitted: int, ties: Sequence[tuple[int, int]] = ()) -> None:
        tied = [set(sides) for sides in ties]
        of_ties = (k for k, step in enumerate(program.steps) if step.primitive is EQUAL and set(step.args) in tied)
        equations = sorted({*_required_equations(program.steps, admitted), *of_ties})
        granted = Program(tuple(_TRUE if k in equations else x for k, x in enumerate(program.steps)), program.outputs)
        nodes, differences = granted.nodes(), list[Node]()
        for k in equations:
            differences += differences_of(*(nodes[side] for side in program.steps[k].args))
        # An equation's sides may use earlier equations, as in `x == y and y == z`. By induction along the steps, all
        # of them are true where the differences are 0, so `granted` gives the program's own results there.
        self.differences = Program.of(differences, Form.RIGOROUS)
        self.granted = granted.trimmed()

    def at(self, parameters: Sequence[Number]) -> list[Number]:
        """Returns each equation's difference. Use this and `have_solution` inside `working_precision`."""
        return Interpreter(self.differences, BallsThatPresumeNothing()).on(dict(enumerate(parameters)))

    def have_solution(self, box: Sequence[Number], unknowns: Sequence[int]) -> bool:
        """Returns whether that is shown. The unknowns range over their balls, and the other parameters are fixed."""
        slopes = Slopes(self.differences, box, unknowns)
        values = [slopes.steps[k] for k in self.differences.outputs]
        if not all(map(is_finite, values)) or any(gradient is None for gradient in slopes.gradients):
            return False
        unmet = [k for k, value in enumerate(values) if not is_zero(value)]
        if len(unmet) == len(unknowns) == 1:
            return self._changes_sign(unmet[0], box, unknowns[0])
        rows = {k: slopes.gradients[k].entries() for k in unmet}
        kept = [unmet[k] for k in independent_rows(list(rows.values()), [box[k].rad() for k in unknowns])]
        if len(kept) != len(unknowns):
            return False
        jacobian = arb_mat([rows[k] for k in kept])
        inverse = jacobian.mid().inv(nonstop=True).mid()  # any matrix would be sound
        weights = {k: (slopes.gradients[k] * inverse).entries() for k in unmet if k not in kept}
        return self._contracts(kept, jacobian, inverse, box, unknowns) and self._follow(weights, kept, slopes.steps)

    def _changes_sign(self, equation: int, box: Sequence[Number], unknown: int) -> bool:
        middle, radius = box[unknown].mid(), box[unknown].rad()
        ends = [middle - radius / 2, middle + radius / 2]
        low, high = (self.at([*box[:unknown], end, *box[unknown + 1 :]])[equation] for end in ends)
        is_inside = all(map(box[unknown].contains, ends))
        return is_inside and is_finite(low) and is_finite(high) and bool(ball(low) * ball(high) < 0)

    def _contracts(
        self, kept: list[int], jacobian: Any, inverse: Any, box: Sequence[Number], unknowns: Sequence[int]
    ) -> bool:
        """Krawczyk's test: -Y f(c) + (I - Y J)(X - c) lies inside X - c, for the box X with the centre c."""
        at_centre = self.at([x.mid() if k in unknowns else x for k, x in enumerate(box)])
        if not all(map(is_finite, at_centre)):
            return False
        misses = arb_mat([[ball(at_centre[k])] for k in kept])
        radii = [box[k].rad() for k in unknowns]
        image = (1 - inverse * jacobian) * arb_mat([[arb(0, radius)] for radius in radii]) - inverse * misses
        return all(abs(x) < radius for x, radius in zip(image.entries(), radii, strict=True))

    def _follow(self, weights: dict[int, list[arb]], kept: list[int], steps: list[Number]) -> bool:
        """Returns whether each of these equations is the sum of those that are kept, times about these weights."""
        fixed = {k: Step(CONSTANT, (), Fraction(int(x.p), int(x.q))) for k, x in enumerate(steps) if is_rational(x)}
        program = self.differences.with_steps(fixed)
        nodes = program.nodes()
        differences = [nodes[k] for k in program.outputs]
        for k, approximate in weights.items():
            if not all(abs(x) < 1e300 for x in approximate):
                return False
            exact = (constant(Fraction(float(x)).limit_denominator(_LARGEST_DENOMINATOR)) for x in approximate)
            if not vanishes(SUBTRACT(differences[k], dot(exact, (differences[j] for j in kept)))):
                return False
        return True


def _required_equations(steps: Sequence[Step], admitted: int) -> list[int]:
    """Returns the positions of the equations among the conjuncts. Any other equations would be sound too."""

    def is_constant(k: int, number: Fraction | int) -> bool:
        return steps[k].primitive is CONSTANT and steps[k].data == number

    equations, seen, pending = [], set[int](), [admitted]
    while pending:
        if (k := pending.pop()) in seen:
            continue
        seen.add(k)
        primitive, args, _ = steps[k]
        if primitive is EQUAL:
            equations.append(k)
        elif primitive is MINIMUM or (primitive is SELECT and (is_constant(args[0], 1) or is_constant(args[2], 0))):
            pending += args[:2]
        elif primitive is LESS and is_constant(args[1], Fraction(1, 2)) and steps[args[0]].primitive is EQUAL:
            # This is `where(p, q, 0) != 0`, as which `p and q` is traced.
            pending += [side for side in steps[args[0]].args if steps[side].primitive is SELECT]
    return sorted(equations)
