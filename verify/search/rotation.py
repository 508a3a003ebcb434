"""Changes of basis that give a point many zeros. They keep a violation only if the claim is invariant under them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.domain import LARGEST_MATRIX
from verify.domains.space import Space


def rotations(space: Space, point: Floats, most: int) -> Iterator[Floats]:
    """Yields the point in its own basis, and in those that its first `most` vectors or matrices suggest."""
    by_position: dict[int, NDArray[Any]] = {}
    for block, indices in space.groups.items():
        by_position.update(zip(indices[:, 0], block.matrices(point[indices]), strict=False))
    matrices = [by_position[position] for position in sorted(by_position)]
    for basis in [None, *(_basis(matrices, k) for k in range(min(most, len(matrices))))]:
        rotated = np.empty_like(point)
        for block, indices in space.groups.items():
            rotated[indices] = block.rotated(point[indices], basis)
        yield rotated


def _basis(matrices: list[NDArray[Any]], k: int) -> NDArray[Any]:
    """Returns orthonormal columns that span all the matrices with as many rows as the k-th.

    In them that matrix is diagonal or, if it is a vector or very tall, it and the others together are triangular.
    """
    first = matrices[k]
    rows, columns = first.shape
    if columns > 1 and rows <= LARGEST_MATRIX:
        return np.linalg.svd(first).U
    others = [matrix for matrix in matrices[:k] + matrices[k + 1 :] if len(matrix) == rows]
    return np.linalg.qr(np.hstack([first, *others])).Q
