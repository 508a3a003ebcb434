"""Adding a dyad to an eigensystem, after Gu and Eisenstat: O(n²) for the eigenvalues, and one matrix product."""

from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from conjectures.arrays import Floats

EPSILON = float(np.finfo(float).eps)


class Eigensystem(NamedTuple):
    """This is the eigensystem of a positive semidefinite matrix. The values ascend, and the vectors are rows."""

    values: Floats
    vectors: Floats

    @classmethod
    def of(cls, matrix: Floats) -> "Eigensystem":
        values, vectors = np.linalg.eigh(matrix)
        return cls(np.maximum(values, 0), vectors.T)

    def plus_dyad(self, x: Floats) -> "Eigensystem":
        """Returns the eigensystem after adding xxᵀ, for a unit vector x."""
        values, vectors, z = self.values.copy(), self.vectors.copy(), self.vectors @ x
        moving = _deflate(values, vectors, z)
        values[moving], rotation = _diagonal_plus_dyad(values[moving], z[moving])
        vectors[moving] = rotation @ vectors[moving]
        order = values.argsort()
        return Eigensystem(values[order], vectors[order])


def _deflate(values: Floats, vectors: Floats, z: Floats) -> NDArray[np.intp]:
    """Returns the eigenvectors that z moves, after turning each repeated eigenvalue's, in place, so that it
    moves only one.
    """
    from scipy.linalg.blas import drot

    noise = 8 * EPSILON * (values[-1] + 1)
    touched = np.flatnonzero(np.abs(z) > noise)
    repeats = np.flatnonzero(np.diff(values[touched]) <= noise)
    for i, j in zip(touched[repeats], touched[repeats + 1], strict=True):
        length = hypot(z[i], z[j])
        vectors[j], vectors[i] = drot(vectors[j], vectors[i], z[j] / length, z[i] / length)
        z[j] = length
    return np.delete(touched, repeats)


def _diagonal_plus_dyad(d: Floats, z: Floats) -> tuple[Floats, Floats]:
    """Returns the eigenvalues and eigenvectors of diag(d) + zzᵀ, where d ascends strictly and z has no zero."""
    from scipy.linalg.lapack import dlasd4

    if len(d) == 1:
        return d + z**2, np.ones((1, 1))
    # LAPACK solves the secular equation in square roots, and gives each gap d_j - λ_i to full relative accuracy.
    scale = max(d[-1], z @ z)
    roots, direction, strength = np.sqrt(d / scale), z / np.linalg.norm(z), z @ z / scale
    gaps = np.empty((len(d), len(d)))
    for i in range(len(d)):
        differences, _, sums, failed = dlasd4(i, roots, direction, strength)
        if failed:
            raise np.linalg.LinAlgError("the secular equation did not converge")
        gaps[i] = differences * sums
    # The z for which these eigenvalues are exact gives orthogonal eigenvectors, however close the eigenvalues lie.
    spacings = (roots - roots[:, None]) * (roots + roots[:, None])
    np.fill_diagonal(spacings, 1)
    vectors = np.copysign(np.sqrt(np.abs((gaps / spacings).prod(axis=0))), z) / gaps
    return d - scale * gaps.diagonal(), vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
