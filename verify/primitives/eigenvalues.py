"""The eigenvalues and the exponential of any square matrix.

The operands of each are the matrix by rows, and then its imaginary parts if it is complex.
"""

from typing import Any

from verify.primitives.record import MatrixPrimitive
from verify.primitives.toolkits import _LoadedOnUse, lanes

enclosed: Any = _LoadedOnUse("verify.arithmetic.balls.any_matrix")
precise: Any = _LoadedOnUse("verify.arithmetic.precise_matrices")


def _eigvals_in_floats(
    work: Any, n: int, is_complex: bool, wanted: int, registers: Any, entries: Any, eps: float, jitter: float
) -> None:
    lanes.find_eigenvalues(work, n, is_complex, registers, entries, eps, jitter)


_EIGVALS_IN_SCRIPT = '''\
def eigenvalues(n, entries):
    """From a matrix by rows, real parts first, to the real and then the imaginary parts of its eigenvalues."""
    if not all(map(mp.isfinite, entries)):
        return [mp.nan] * (2 * n)
    A, size = mp.matrix(n, n), max(map(abs, entries))
    for k, entry in enumerate(entries):
        A[k // n % n, k % n] += entry if k < n * n else mp.j * entry
    # QR steps can stall at a repeated eigenvalue, so an irregular change as small as rounding splits it.
    A += mp.eps * size * mp.matrix([[mp.expj((n * row + column) ** 2) for column in range(n)] for row in range(n)])
    with mp.workdps(2 * mp.dps):
        found = mp.eig(A, right=False)
    # Rounding scatters a k-fold eigenvalue by its k-th root, but hardly moves the mean.
    values = []
    for z in found:
        near = sorted(found, key=lambda other: abs(other - z))
        count = max(k for k in range(1, n + 1) if abs(near[k - 1] - z) <= size * mp.root(noise(), k))
        values.append(mp.fsum(near[:count]) / count)
    values.sort(key=lambda z: z.real + z.imag / 2**20)
    parts = [z.real for z in values] + [z.imag for z in values]
    return [x if abs(x) > noise() * size else mpf(0) for x in parts]
'''

# Its results are the real parts of the eigenvalues and then their imaginary parts, in the order that `TILT` gives.
EIGVALS = MatrixPrimitive(
    "eigvals",
    None,
    floats=_eigvals_in_floats,
    mpmath=lambda mp, shape, *entries: precise.eigenvalues(mp, shape[0], entries),
    balls=lambda balls, shape, *entries: enclosed.eigenvalues(shape[0], entries),
    script=lambda shape, *entries: f"eigenvalues({shape[0]}, [{', '.join(entries)}])",
    script_function=_EIGVALS_IN_SCRIPT,
    work_cells=lambda n: lanes.hessenberg_cells(n),
    matrix_cost=lambda n, is_wide: 5 * n**3 + 25 * n**2,
    is_total=True,
)


def _expm_in_floats(
    work: Any, n: int, is_complex: bool, wanted: int, registers: Any, entries: Any, eps: float, jitter: float
) -> None:
    lanes.exponentiate(work, n, is_complex, registers, entries, eps, jitter)


_EXPM_IN_SCRIPT = '''\
def exponential(n, entries):
    """From a matrix by rows, real parts first, to its exponential in the same form."""
    if not all(mp.isfinite(capped(entry)) for entry in entries):
        return [mp.nan] * (2 * n * n)
    A = mp.matrix(n, n)
    for k, entry in enumerate(entries):
        A[k // n % n, k % n] += entry if k < n * n else mp.j * entry
    result = mp.expm(A)
    return [z.real for z in result] + [z.imag for z in result]
'''

# Its results are laid out as its operands are.
EXPM = MatrixPrimitive(
    "expm",
    None,
    floats=_expm_in_floats,
    mpmath=lambda mp, shape, *entries: precise.exponential(mp, shape[0], entries),
    balls=lambda balls, shape, *entries: enclosed.exponential(shape[0], entries),
    script=lambda shape, *entries: f"exponential({shape[0]}, [{', '.join(entries)}])",
    script_function=_EXPM_IN_SCRIPT,
    work_cells=lambda n: lanes.exponential_cells(n),
    matrix_cost=lambda n, is_wide: 4 * n**3 + 8 * n**2,
    is_total=True,
)
