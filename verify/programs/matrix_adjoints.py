"""The reverse rules of the matrix primitives: from the adjoints of their results to those of their operands."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations

import numpy as np

from verify.primitives.eigenvalues import EIGVALS, EXPM
from verify.primitives.exponential import HALF, POWER
from verify.primitives.field import ADD, DIVIDE, MULTIPLY, SUBTRACT, dot, total
from verify.primitives.leaves import ONE, ROUNDING_ERROR, ZERO, constant
from verify.primitives.piecewise import ABS, LESS, MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Node, Primitive, postorder
from verify.primitives.structure import RESULT
from verify.programs.eigenvectors import eigenvectors
from verify.programs.matrix_functions import MatrixFunction
from verify.programs.node_matrices import Matrix, each, zeros
from verify.programs.slopes import finite, slopes_of

_HALF = constant(HALF)
_TINY = constant(Fraction(1, 2**1000))


def _rounding_to_the(power: Fraction) -> Node:
    return POWER(Node(ROUNDING_ERROR), constant(power))


def _results(node: Node, first: int, count: int) -> list[Node]:
    return [Node(RESULT, (node,), first + k) for k in range(count)]


def _listed(adjoints: Mapping[int, Node], first: int, count: int) -> list[Node]:
    return [adjoints.get(first + k, ZERO) for k in range(count)]


class Eigensystem:
    """The reverse rule of A = V diag(λ) V*. It gathers the adjoint of A in the eigenbasis, and then turns it back."""

    def __init__(self, node: Node, is_finite: bool) -> None:
        self._node = node
        self._n, self._is_complex = n, is_complex = node.data
        self._values = _results(node, 0, n)
        vectors = Matrix.of(_results(node, n, n * n * (1 + is_complex)), n)
        self._vectors = vectors if is_finite else vectors.map(finite)
        self._gathered = Matrix.zero(n)
        self._partials: dict[Node, dict[int, Node]] = {}  # kept, as an integral's points depend on all earlier ones

    def adjoints_of_values(self, function: MatrixFunction) -> list[Node]:
        """Takes the adjoint of V diag(f) V*, by the formula of Daleckii and Krein. Returns the adjoints of f."""
        parts = zeros(2, self._n, self._n)
        for entry, adjoint in function.adjoints.items():
            is_imaginary, row, column = function.places[entry]
            parts[int(is_imaginary), row, column] = ADD(parts[int(is_imaginary), row, column], adjoint)
        given, V = Matrix(*parts), self._vectors
        twice = V.H.hermitian_product(_plus_adjoint(given) @ V)
        self._gathered += twice * each(MULTIPLY, self._divided_differences(function.values), _HALF)
        return [MULTIPLY(x, _HALF) for x in twice.re.diagonal()]

    def adjoints_of_operands(self, adjoints: Mapping[int, Node]) -> list[Node]:
        """Takes the adjoints of the eigenvalues, and of the eigenvectors where they are used in any other way."""
        n, V = self._n, self._vectors
        inner = self._gathered + _diagonal(_listed(adjoints, 0, n))
        if any(index >= n for index in adjoints):
            turns = V.H @ Matrix.of(_listed(adjoints, n, 2 * n * n), n)
            inner += _plus_adjoint(turns * self._half_inverse_gaps())
        # An operand above the diagonal stands for two entries.
        twice = (V @ (inner * constant(2))).hermitian_product(V.H)
        twice.re[np.diag_indices(n)] = each(MULTIPLY, twice.re.diagonal(), _HALF)
        return twice.upper_parts(self._is_complex)

    def _half_inverse_gaps(self) -> np.ndarray:
        """Has 0 for eigenvalues that differ only by rounding, so that their eigenvectors do not turn in their span."""
        inverses, noise = zeros(self._n, self._n), _rounding_to_the(Fraction(7, 8))
        blurs = [MULTIPLY(noise, ABS(x)) for x in self._values]
        for i, j in combinations(range(self._n), 2):
            gap = SUBTRACT(self._values[j], self._values[i])
            inverses[i, j] = finite(DIVIDE(MULTIPLY(LESS(blurs[i], gap), _HALF), gap))
            inverses[j, i] = SUBTRACT(ZERO, inverses[i, j])
        return inverses  # type: ignore[no-any-return]

    def _divided_differences(self, f: Sequence[Node]) -> np.ndarray:
        """Returns (f_j - f_i) / (λ_j - λ_i) off the diagonal, or the mean slope where that has more correct digits.

        The mean serves if the eigenvalues share half their digits. It also does if the two slopes agree, and the gap
        is small beside the spectrum or beside the distance over which f changes by its own size.
        """
        n, values, jacobian = self._n, self._values, self._jacobian(f)
        near, nearer = _rounding_to_the(Fraction(1, 3)), _rounding_to_the(HALF)
        size = MAXIMUM(ABS(values[0]), ABS(values[-1]))
        slopes = [jacobian[k].get(k, ZERO) for k in range(n)]
        reaches = [MULTIPLY(near, ADD(size, finite(ABS(DIVIDE(y, x))))) for x, y in zip(slopes, f, strict=True)]
        leeways = [MULTIPLY(near, ABS(x)) for x in slopes]
        blurs = [ADD(MULTIPLY(nearer, ABS(x)), _TINY) for x in values]
        differences = zeros(n, n)
        for i, j in combinations(range(n), 2):
            gap = SUBTRACT(values[j], values[i])
            slopes_agree = LESS(ABS(SUBTRACT(slopes[j], slopes[i])), leeways[i])
            is_close = LESS(gap, SELECT(slopes_agree, reaches[i], blurs[i]))
            crossed = ADD(jacobian[i].get(j, ZERO), jacobian[j].get(i, ZERO))  # as in a softmax
            mean = MULTIPLY(SUBTRACT(ADD(slopes[i], slopes[j]), crossed), _HALF)
            differences[i, j] = differences[j, i] = finite(SELECT(is_close, mean, DIVIDE(SUBTRACT(f[j], f[i]), gap)))
        return differences  # type: ignore[no-any-return]

    def _jacobian(self, f: Sequence[Node]) -> list[dict[int, Node]]:
        """Returns the partial derivatives of each f in the eigenvalues, with the eigenvectors held."""
        rows = self._partials
        for node in postorder(f, rows.__contains__, lambda x: () if x.primitive is RESULT else x.args):
            if node.primitive is RESULT:
                rows[node] = {node.data: ONE} if node.args[0] is self._node and node.data < self._n else {}
                continue
            row = rows[node] = {}
            if any(rows[operand] for operand in node.args):
                for operand, slope in zip(node.args, map(finite, slopes_of(node)), strict=True):
                    for k, partial in rows[operand].items() if slope is not ZERO else ():
                        row[k] = ADD(row.get(k, ZERO), MULTIPLY(slope, partial))
        return [rows[node] for node in f]


def _diagonal(real: Sequence[Node], imaginary: Sequence[Node] = ()) -> Matrix:
    matrix = Matrix.zero(len(real))
    np.fill_diagonal(matrix.re, real)
    np.fill_diagonal(matrix.im, imaginary or ZERO)
    return matrix


def _plus_adjoint(X: Matrix) -> Matrix:
    """Returns X + X*."""
    im = each(SUBTRACT, X.im, X.im.T)
    np.fill_diagonal(im, ZERO)
    return Matrix(each(ADD, X.re, X.re.T), im)


def _size(nodes: Sequence[Node]) -> Node:
    return total([_TINY, *map(ABS, nodes)])


def _adjoints_of_exponential(node: Node, adjoints: Mapping[int, Node]) -> list[Node]:
    """The adjoint of A is the upper right block of exp [[A*, G], [0, A*]], where G is that of exp A."""
    n, is_complex = node.data
    given = _listed(adjoints, 0, len(node.args))
    size, A = _size(given), Matrix.of(node.args, n).H
    block = Matrix.of_blocks([[A, Matrix.of(given, n) * DIVIDE(ONE, size)], [Matrix.zero(n), A]])
    exponential = Node(EXPM, tuple(block.parts(is_complex)), (2 * n, is_complex))
    corner = Matrix.of(_results(exponential, 0, 4 * len(given)), 2 * n)[:n, n:]
    return (corner.map(finite) * size).parts(is_complex)


def _adjoints_of_eigenvalues(node: Node, adjoints: Mapping[int, Node]) -> list[Node]:
    """An eigenvalue changes by y* dA x / (y* x), where x and y are its right and left eigenvectors.

    Eigenvalues that coincide have no eigenvectors of their own. There A is moved by a little, which parts them.
    """
    n, is_complex = node.data
    values, shrink = _results(node, 0, 2 * n), DIVIDE(ONE, _size(node.args))
    distances = (
        ADD(ABS(SUBTRACT(values[i], values[j])), ABS(SUBTRACT(values[n + i], values[n + j])))
        for i, j in combinations(range(n), 2)
    )
    reach = _rounding_to_the(HALF)
    are_close = LESS(MULTIPLY(reduce(MINIMUM, distances), shrink), reach)
    irregular = Matrix.of([constant(Fraction((k + 1) ** 3 % 101 - 50, 101 * n)) for k in range(n * n)], n)
    A = Matrix.of(node.args, n) * shrink + irregular * MULTIPLY(are_close, reach)
    values = _results(Node(EIGVALS, tuple(A.parts(is_complex)), node.data), 0, 2 * n)
    used = [k for k in range(n) if k in adjoints or n + k in adjoints]
    spectrum = _diagonal([values[k] for k in used], [values[n + k] for k in used])
    X, Y = eigenvectors(A, spectrum), eigenvectors(A.H, spectrum.H)
    overlaps = [(Y[:, [k]].H @ X[:, [k]]).parts(is_complex=True) for k in range(len(used))]
    inverses = _diagonal(*zip(*([finite(DIVIDE(x, dot(z, z))) for x in z] for z in overlaps), strict=True))
    given = _diagonal(*([adjoints.get(first + k, ZERO) for k in used] for first in (0, n)))
    return (Y @ (inverses @ given) @ X.H).parts(is_complex)


MATRIX_ADJOINTS: dict[Primitive, Callable[[Node, Mapping[int, Node]], list[Node]]] = {
    EXPM: _adjoints_of_exponential,
    EIGVALS: _adjoints_of_eigenvalues,
}
