"""An approximate eigensystem at the working precision. Balls do not trust it: a poor one only widens them.

Each round rotates the matrix by the vectors so far. Eigenvalues that the remaining off-diagonal entries cannot mix get
a first-order correction, which doubles the digits. Each cluster of the others is shifted and scaled into the range of
floats, where LAPACK splits it.
"""

from collections.abc import Iterable
from itertools import combinations, pairwise, product
from typing import Any

import numpy as np
from flint import acb_mat, arb, ctx

_APART = 20  # eigenvalues are apart if their gap is this many bits above the off-diagonal entries
_GUARD = 16


def propose(matrix: Any) -> tuple[list[Any], Any]:
    """Ascending eigenvalues of a Hermitian `arb_mat` or `acb_mat`, and a matrix of that type with the eigenvectors."""
    n, kind, matrix = matrix.nrows(), type(matrix), matrix.mid()
    scale = _largest(matrix.entries())
    negligible, identity = scale * arb(2) ** -ctx.prec, kind(n, n) + 1
    vectors, rotated, defect = identity, matrix.tolist(), arb(0)
    with ctx.workprec(ctx.prec + _GUARD):
        for done in range(ctx.prec // 8):
            rest = _largest([defect * scale, *(z for i, row in enumerate(rotated) for z in row[:i])])
            if rest <= negligible:
                break
            correction = _correction(rotated, rest, kind)
            enough = (rest * 2.0 ** (-4 * _APART)).max(negligible) / scale  # so that the next round is not misled
            vectors, defect = _orthonormal(vectors * correction if done else correction, identity, enough)
            rotated = (_adjoint(vectors) * matrix * vectors).mid().tolist()
    order = _order(rotated)
    return [rotated[k][k].real for k in order], kind([[row[k] for k in order] for row in vectors.tolist()])


def _orthonormal(vectors: Any, identity: Any, enough: Any) -> tuple[Any, Any]:
    """Newton and Schulz's iteration, which squares the defect. Gives an estimate of what is left of it too."""
    for _ in range(ctx.prec.bit_length()):
        vectors = vectors.mid()
        skew = (identity - _adjoint(vectors) * vectors).mid()
        if (defect := _largest(skew.entries())) >= enough:
            vectors, defect = vectors + vectors * skew * 0.5, defect * defect
        if defect < enough:
            break
    return vectors.mid(), defect


def _correction(rotated: list[list[Any]], rest: Any, kind: Any) -> Any:
    n, order = len(rotated), _order(rotated)
    diagonal, near = [rotated[k][k].real for k in range(n)], rest * 2**_APART
    cuts = [k for k in range(1, n) if diagonal[order[k]] - diagonal[order[k - 1]] > near]
    columns: list[list[Any]] = [[]] * n
    splits = []
    for start, end in pairwise([0, *cuts, n]):
        cluster, others = order[start:end], order[:start] + order[end:]
        for j in cluster:
            column = columns[j] = [0] * n
            column[j], centre = 1, diagonal[j]
            for i in others:
                column[i] = rotated[i][j] / (centre - diagonal[i])
        # What couples a cluster only in second order may vanish by itself, as it does for a repeated eigenvalue.
        if len(cluster) > 1 and _largest(rotated[i][j] for i, j in combinations(cluster, 2)) * 2**_APART > rest:
            splits.append(cluster)
    between = kind(columns).transpose()
    if not splits:
        return between
    within = kind(n, n) + 1
    for cluster in splits:
        block = (kind([[rotated[i][j] for j in cluster] for i in cluster]) - diagonal[cluster[0]]) / rest
        split = np.linalg.eigh(np.array(block.tolist(), complex if kind is acb_mat else float))[1]
        for place, entry in zip(product(cluster, cluster), split.ravel().tolist(), strict=True):
            within[place] = entry
    return between * within if cuts else within


def _largest(numbers: Iterable[Any]) -> Any:
    return max([z.abs_upper() for z in numbers])


def _order(rotated: list[list[Any]]) -> list[int]:
    return sorted(range(len(rotated)), key=lambda k: rotated[k][k].real)


def _adjoint(matrix: Any) -> Any:
    return (matrix.conjugate() if type(matrix) is acb_mat else matrix).transpose()
