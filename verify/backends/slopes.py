"""Encloses a program's derivatives on a whole box of parameters, and shows that it is continuous there.

Each step gets a row with its gradient in the unknowns. The row holds NaN if the step is continuous, but its gradient
is not enclosed. In place of a row there is None if the step is not even shown to be continuous.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations, combinations_with_replacement, pairwise
from typing import Any

from flint import acb, arb, arb_mat

from verify.arithmetic.balls.numbers import ONE, UNKNOWN, ZERO, Number, ball, is_exact, is_finite, is_zero, subtract
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.primitives.eigenvalues import EXPM
from verify.primitives.leaves import INPUT, UNKNOWN_OFFSET
from verify.primitives.over_a_variable import NUMERICAL_RADIUS, RangePrimitive
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Form, Node, Primitive
from verify.primitives.spectral import EIGH, RECOMPOSE
from verify.primitives.structure import RESULT
from verify.programs.program import Program, laid_out

_CONSTANT = "constant"  # in place of a row of zeros
_EITHER_SIGN, _ANY_SHARE = arb(0, 1), arb(0.5, 0.5)


class Slopes:
    """A program on a box. Use it inside `working_precision`."""

    def __init__(self, program: Program, box: Sequence[Number], unknowns: Sequence[int]) -> None:
        nodes = program.nodes()
        self._partials = {x: x.primitive.slopes(x, *x.args) for x in nodes if x.primitive.slopes}
        self._values = _evaluated([*nodes, *(x for each in self._partials.values() for x in each)], box)
        self._unknowns, self._rows = list(unknowns), dict[Node, Any]()
        for node in nodes:
            self._rows[node] = self._row(node)
        self.steps = [self._values[node] for node in nodes]  # the enclosure of each

        zeros = arb_mat(1, len(unknowns))
        rows = (self._rows[nodes[k]] for k in program.outputs)
        self.gradients = [zeros if row is _CONSTANT else row for row in rows]  # of the outputs

    def _row(self, node: Node) -> Any:
        primitive, value = node.primitive, self._values[node]
        if primitive is INPUT and node.data in self._unknowns:
            return arb_mat([[int(k == node.data) for k in self._unknowns]])
        if primitive is UNKNOWN_OFFSET:  # it may be any function of the input
            return None
        if is_exact(value) or all(self._rows[arg] is _CONSTANT for arg in node.args):
            return _CONSTANT
        if not is_finite(value):
            return None
        if primitive is SELECT and is_exact(test := self._values[node.args[0]]):
            return self._rows[node.args[2 if is_zero(test) else 1]]
        if any(self._rows[arg] is None for arg in node.args):
            return None
        if primitive is RESULT and node.args[0].primitive is EIGH:
            return self._of_eigenvalue(node.args[0], node.data)
        partials = self._partial_derivatives(node)
        return None if partials is None else self._chained(node.args, partials)

    def _partial_derivatives(self, node: Node) -> Sequence[Number] | None:
        """At a kink they hold the slopes on both sides, which is all that the mean value theorem needs."""
        primitive, operands = node.primitive, [self._values[arg] for arg in node.args]
        if node in self._partials:
            return [self._values[x] for x in self._partials[node]]
        if primitive is ABS:
            return [ONE if ball(operands[0]) > 0 else -ONE if ball(operands[0]) < 0 else _EITHER_SIGN]
        if primitive in (MINIMUM, MAXIMUM):
            first, second = operands if primitive is MAXIMUM else operands[::-1]
            lead = ball(subtract(first, second))
            return [ONE, ZERO] if lead > 0 else [ZERO, ONE] if lead < 0 else [_ANY_SHARE, _ANY_SHARE]
        if primitive is RECOMPOSE:
            is_continuous = _are_apart(operands[0].values)
        elif isinstance(primitive, RangePrimitive):
            is_continuous = all(_has_no_jump(step.primitive) for step in node.data.program.steps)
        else:
            is_continuous = primitive in (EIGH, EXPM, NUMERICAL_RADIUS, RESULT)
        return [UNKNOWN] * len(operands) if is_continuous else None

    def _of_eigenvalue(self, matrix: Node, k: int) -> Any:
        """A simple eigenvalue with the unit eigenvector v changes by v* dA v."""
        system, (n, is_complex) = self._values[matrix], matrix.data
        if k >= n:  # an eigenvector is not unique
            return None
        if not _are_apart(system.values[max(0, k - 1) : k + 2]):
            return self._rows[matrix]
        v = [acb(system[n + row * n + k], system[n + (n + row) * n + k]) for row in range(n)]
        upper = combinations_with_replacement(range(n), 2)
        partials = [(1 if i == j else 2) * (v[i].conjugate() * v[j]).real for i, j in upper]
        if is_complex:
            partials += [-2 * (v[i].conjugate() * v[j]).imag for i, j in combinations(range(n), 2)]
        return self._chained(matrix.args, partials)

    def _chained(self, operands: Iterable[Node], partials: Iterable[Number]) -> Any:
        row = arb_mat(1, len(self._unknowns))
        for operand, partial in zip(operands, partials, strict=True):
            if self._rows[operand] is not _CONSTANT and not is_zero(partial):
                row += self._rows[operand] * (ball(partial) if is_finite(partial) else UNKNOWN)
        return row


def _evaluated(nodes: Sequence[Node], box: Sequence[Number]) -> dict[Node, Any]:
    program, _ = laid_out(nodes, Form.RIGOROUS)
    return dict(zip(nodes, Interpreter(program, BallsThatPresumeNothing()).on(dict(enumerate(box))), strict=True))


class BallsThatPresumeNothing(Balls):
    """A finite result is certainly defined on the whole box."""

    presumed_within = 0


def _are_apart(eigenvalues: Sequence[Number]) -> bool:
    return all(map(is_finite, eigenvalues)) and all(ball(x) < ball(y) for x, y in pairwise(eigenvalues))


def _has_no_jump(primitive: Primitive) -> bool:
    is_leaf = primitive.arity == 0 and primitive is not UNKNOWN_OFFSET
    return is_leaf or bool(primitive.slopes) or primitive in (ABS, MINIMUM, MAXIMUM)
