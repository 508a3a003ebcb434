"""The eigenvalues and eigenvectors of a Hermitian matrix."""

from typing import Any

from verify.arithmetic.rounding import LARGEST_GRADED
from verify.primitives.record import MatrixPrimitive, Primitive
from verify.primitives.toolkits import enclosures, lanes, precise


def _eigh_in_floats(
    work: Any, n: int, is_complex: bool, wanted: int, registers: Any, entries: Any, eps: float, jitter: float
) -> None:
    lanes.diagonalise(work, n, is_complex, wanted > n, registers, entries, eps, jitter)


def _eigh_cost(n: int, is_wide: bool) -> float:
    uses_jacobi = is_wide or n <= LARGEST_GRADED
    return 1.2 * n**3 if uses_jacobi else 0.2 * n**3 + 2.5 * n**2


_EIGH_IN_SCRIPT = '''\
def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(mp.isfinite, entries)):
        return [mp.nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = mp.matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += mp.j * entry
        A[column, row] -= mp.j * entry
    values, vectors = mp.eigh(A)
    is_diagonal = not any(A[row, column] for row, column in upper if row < column)
    values = [x if is_diagonal or abs(x) > noise() * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]
'''

# Its operands are the upper triangle, and then the imaginary parts above the diagonal. Its results are the ascending
# eigenvalues, then the matrix of eigenvectors by rows, and then the imaginary parts of that.
EIGH = MatrixPrimitive(
    "eigh",
    None,
    floats=_eigh_in_floats,
    mpmath=lambda mp, shape, *entries: precise.eigh(mp, shape, entries),
    balls=lambda balls, shape, *entries: enclosures.Eigensystem(shape, *entries),
    script=lambda shape, *entries: f"eigensystem({shape[0]}, [{', '.join(entries)}])",
    script_function=_EIGH_IN_SCRIPT,
    work_cells=lambda n: lanes.eigensystem_cells(n),
    matrix_cost=_eigh_cost,
    is_total=True,
)

# Its operands are `EIGH` and new eigenvalues. Its results are the matrix with those and the old eigenvectors, by rows,
# and then its imaginary parts. Balls cannot enclose the eigenvectors of a nearly repeated eigenvalue, but they can
# enclose this matrix. The other arithmetics just multiply.
RECOMPOSE = Primitive("recompose", None, balls=lambda balls, system, *values: system.recompose(*values), is_total=True)
