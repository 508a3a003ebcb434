"""The array operations on a square matrix that need not be Hermitian."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import filterfalse
from typing import Any

from verify.errors import ClaimError
from verify.primitives.eigenvalues import EIGVALS, EXPM
from verify.primitives.leaves import CONSTANT, DATUM
from verify.primitives.record import Form, MatrixPrimitive, Node, postorder
from verify.programs.analysis import vanishes
from verify.tracing.arithmetic import from_parts
from verify.tracing.decompositions import results
from verify.tracing.graph import Kind, Parts, Term
from verify.tracing.trace import LIGHT

LARGEST_GENERAL = 32


def eigenvalues(matrix: Term) -> Term:
    """Records the eigenvalues of a matrix of size 2 or more."""
    n, source = matrix.shape[0], _applied(EIGVALS, matrix)
    return from_parts(results(source, 0, (n,), Kind.REAL), results(source, n, (n,), Kind.REAL))


def exponential(matrix: Term) -> Term:
    return results(_applied(EXPM, matrix), 0, matrix.shape, max(matrix.kind, Kind.REAL))


def _applied(primitive: MatrixPrimitive, matrix: Term) -> Term:
    if (n := matrix.shape[0]) > LARGEST_GENERAL:
        raise ClaimError(
            f"{primitive.name} takes a matrix that is not Hermitian up to size {LARGEST_GENERAL},"
            f" and this one has size {n}"
        )
    return Term(_lowered, (matrix,), (), matrix.kind, primitive, cost=n * n + LIGHT * n**3)


def _lowered(term: Term, matrix: Parts) -> Parts:
    imag = [] if matrix.im is None else list(matrix.im.flat)
    return Parts(Node(term.data, (*matrix.re.flat, *imag), (len(matrix.re), bool(imag))))


def vanish_up_to_data(nodes: Iterable[Node]) -> bool:
    """Returns whether algebra would show each to be 0, but for the rounding of the data in it.

    It evaluates the sums and products in balls, with an arbitrary number for the result of anything else. That only
    chooses a method: nothing rigorous may rest on the answer.
    """
    from verify.arithmetic.balls.numbers import is_finite, signs
    from verify.arithmetic.precision import working_precision
    from verify.backends.balls import PRECISIONS, Balls

    balls, found = Balls(), dict[Node, Any]()
    with working_precision(PRECISIONS[0]):
        for root in filterfalse(vanishes, nodes):
            for node in postorder([root], found.__contains__, _rational_operands):
                operands = [found[operand] for operand in _rational_operands(node)]
                if node.primitive in (CONSTANT, DATUM):
                    found[node] = balls.apply(node.primitive, node.data)
                elif operands:
                    found[node] = operands[0] if node.primitive.stands_for else balls.apply(node.primitive, *operands)
                else:
                    found[node] = balls.constant(Fraction((node.fingerprint or 0) % 2**40, 2**40) + 1)
            if not (is_finite(found[root]) and 0 in signs(found[root])):
                return False
    return any(node.primitive is DATUM for node in found)


def _rational_operands(node: Node) -> Sequence[Node]:
    if stands_for := node.primitive.stands_for:
        return (node.args[stands_for(Form.RIGOROUS)],)
    return node.args if node.primitive.modular else ()
