"""Operations on some subsystems of a tensor product."""

from collections.abc import Sequence
from math import prod

import numpy as np

from verify.errors import ClaimError
from verify.functions.matrices import square
from verify.tracing.values import Like, Value


def partial_trace(X: Like, dims: Sequence[int], keep: int | Sequence[int]) -> Value:
    r"""The matrix of some subsystems, with the others traced out.

    .. math:: \operatorname{tr}_B (A \otimes B) = A \operatorname{tr} B

    Parameters
    ----------
    X : a square matrix, whose size is the product of `dims`
    dims : the size of each subsystem
    keep : the subsystems that stay. They are numbered from 0, and come out in the order given.

    Examples
    --------
    >>> v.partial_trace(v.kron(v.diag([1, 2]), v.eye(3)), [2, 3], keep=0)
    value([[3.0, 0.0], [0.0, 6.0]])
    """
    matrix = square(X, "partial_trace")
    kept = _subsystems(matrix, dims, keep, "keep")
    order = kept + [k for k in range(len(dims)) if k not in kept]
    size = prod(dims[k] for k in kept)
    blocks = matrix.reshape([*dims, *dims]).transpose(order + [len(dims) + k for k in order])
    return blocks.reshape(size, len(matrix) // size, size, -1).trace(axis1=1, axis2=3)


def partial_transpose(X: Like, dims: Sequence[int], systems: int | Sequence[int]) -> Value:
    r"""The matrix with some of its subsystems transposed.

    .. math:: (A \otimes B)^{T_B} = A \otimes B^T

    Parameters
    ----------
    X : a square matrix, whose size is the product of `dims`
    dims : the size of each subsystem
    systems : the subsystems to transpose, which are numbered from 0

    Examples
    --------
    >>> bell = v.outer([1, 0, 0, 1], [1, 0, 0, 1]) / 2
    >>> v.eigvalsh(v.partial_transpose(bell, [2, 2], 1))
    value([-0.5, 0.5, 0.5, 0.5])
    """
    matrix, count = square(X, "partial_transpose"), len(dims)
    axes = list(range(2 * count))
    for k in _subsystems(matrix, dims, systems, "systems"):
        axes[k], axes[count + k] = axes[count + k], axes[k]
    return matrix.reshape([*dims, *dims]).transpose(axes).reshape(matrix.shape)


def _subsystems(matrix: Value, dims: Sequence[int], chosen: int | Sequence[int], name: str) -> list[int]:
    systems = [int(chosen)] if isinstance(chosen, int | np.integer) else list(chosen)
    if prod(dims) != len(matrix):
        raise ClaimError(f"subsystems of sizes {list(dims)} do not fit a matrix of shape {matrix.shape}")
    if len(set(systems)) != len(systems) or not set(systems) <= set(range(len(dims))):
        raise ClaimError(f"{name} must name distinct subsystems from 0 to {len(dims) - 1}, not {chosen}")
    return systems
