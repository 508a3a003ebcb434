"""An approximate eigensystem at the working precision. Balls do not trust it: a poor one only widens them.

Each round rotates the matrix by the vectors so far. Eigenvalues that the remaining off-diagonal entries cannot mix get
a first-order correction, which doubles the digits. Each cluster of the others is shifted and scaled into the range of
floats, where LAPACK splits it.
"""

from itertools import pairwise
from typing import Any

import numpy as np
from flint import acb_mat, arb, ctx

_APART = 20  # eigenvalues are apart if their gap is this many bits above the off-diagonal entries
_GUARD = 16


def propose(matrix: Any) -> tuple[list[Any], Any]:
    """Ascending eigenvalues of a Hermitian `arb_mat` or `acb_mat`, and a matrix of that type with the eigenvectors."""
    n, kind, matrix = matrix.nrows(), type(matrix), matrix.mid()
    negligible = max(z.abs_upper() for z in matrix.entries()) * arb(2) ** -ctx.prec
    identity = kind(np.eye(n).tolist())
    vectors, rotated = identity, matrix.tolist()
    with ctx.workprec(ctx.prec + _GUARD):
        for _ in range(ctx.prec // 8):
            rest = max((z.abs_upper() for i, row in enumerate(rotated) for z in row[:i]), default=negligible)
            if rest <= negligible:
                break
            vectors *= _correction(rotated, rest, kind)
            for _ in range((ctx.prec // (2 * _APART)).bit_length()):  # Newton and Schulz make them orthonormal again
                vectors = (vectors * (identity * 3 - _adjoint(vectors) * vectors) * 0.5).mid()
            rotated = (_adjoint(vectors) * matrix * vectors).mid().tolist()
    order = _order(rotated)
    return [rotated[k][k].real for k in order], kind([[row[k] for k in order] for row in vectors.tolist()])


def _correction(rotated: list[list[Any]], rest: Any, kind: Any) -> Any:
    n, order = len(rotated), _order(rotated)
    diagonal, near = [rotated[k][k].real for k in range(n)], rest * 2**_APART
    cuts = [k for k in range(1, n) if diagonal[order[k]] - diagonal[order[k - 1]] > near]
    between, within = kind(n, n), kind(n, n)
    for start, end in pairwise([0, *cuts, n]):
        cluster = order[start:end]
        for i in cluster:
            between[i, i] = within[i, i] = 1
            for j in order[:start] + order[end:]:
                between[i, j] = rotated[i][j] / (diagonal[j] - diagonal[i])
        if len(cluster) > 1:
            block = [[(rotated[i][j] - diagonal[cluster[0]] * int(i == j)) / rest for j in cluster] for i in cluster]
            split = np.linalg.eigh(np.array(block, complex if kind is acb_mat else float))[1]
            for i, row in zip(cluster, split.tolist(), strict=True):
                for j, entry in zip(cluster, row, strict=True):
                    within[i, j] = entry
    return between * within


def _order(rotated: list[list[Any]]) -> list[int]:
    return sorted(range(len(rotated)), key=lambda k: rotated[k][k].real)


def _adjoint(matrix: Any) -> Any:
    return (matrix.conjugate() if type(matrix) is acb_mat else matrix).transpose()
