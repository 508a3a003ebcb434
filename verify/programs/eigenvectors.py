"""The eigenvectors of any square matrix whose eigenvalues are known and simple, in a multiple of n³ operations.

Each is one step of inverse iteration. In Arnoldi's basis the matrix has Hessenberg form and the starting vector is the
first of the basis, so that step is Hyman's recurrence, which needs no pivots.
"""

import math
from fractions import Fraction

import numpy as np

from verify.primitives.exponential import SQRT
from verify.primitives.field import DIVIDE, NEGATE, dot, total
from verify.primitives.leaves import ONE, constant
from verify.primitives.piecewise import ABS
from verify.primitives.record import Node
from verify.programs.node_matrices import Matrix, zeros
from verify.programs.slopes import finite

_LAST_ENTRY = constant(Fraction(1, 2**900))  # the recurrence grows, so it starts near the least float


def eigenvectors(A: Matrix, spectrum: Matrix) -> Matrix:
    """Returns a column for each eigenvalue on the diagonal of `spectrum`. A's entries have to be at most about 1."""
    basis, H = _arnoldi(A)
    count = len(spectrum.re)
    rows = Matrix(np.full((1, count), _LAST_ENTRY), zeros(1, count))
    for k in range(len(A.re) - 1, 0, -1):
        above = (H[[k], k:] @ rows - rows[:1] @ spectrum) * NEGATE(DIVIDE(ONE, H.re[k, k - 1]))
        rows = Matrix.of_blocks([[above], [rows]])
    shrinks = [DIVIDE(ONE, total(map(ABS, rows[:, k].parts(is_complex=True)))) for k in range(count)]
    return (basis @ (rows * np.array(shrinks))).map(finite)


def _arnoldi(A: Matrix) -> tuple[Matrix, Matrix]:
    """Returns a unitary Q and the Hessenberg matrix Q* A Q, whose subdiagonal is real."""
    n = len(A.re)
    # The start has to have a share of every eigenvector, so it has no pattern.
    start = Matrix(np.array([[constant(Fraction(math.sin(k * k)))] for k in range(1, n + 1)]), zeros(n, 1))
    basis, H = start * DIVIDE(ONE, _length(start)), Matrix.zero(n)
    for k in range(n):
        image = A @ basis[:, [k]]
        shares = basis.H @ image
        H.re[: k + 1, [k]], H.im[: k + 1, [k]] = shares.re, shares.im
        if k + 1 < n:
            rest = image - basis @ shares
            rest -= basis @ (basis.H @ rest)  # a second pass makes it orthogonal to working accuracy
            H.re[k + 1, k] = length = _length(rest)
            basis = Matrix.of_blocks([[basis, rest * DIVIDE(ONE, length)]])
    return basis, H


def _length(x: Matrix) -> Node:
    parts = x.parts(is_complex=True)
    return SQRT(dot(parts, parts))
