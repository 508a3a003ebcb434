"""The functions of `verify` under the same names, computed at once on NumPy floats. Nothing is checked.

Code that takes its functions from a parameter `xp` is written once for both: with `xp=verify` it is traced into a
claim, and with `xp=verify.eager` it runs on data of any size. Here `where` computes both branches, as NumPy's does.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy import clip, diag, exp, eye, floor, kron, log, maximum, minimum, outer, sort, sqrt, trace, where
from numpy.linalg import det, eigh, eigvalsh, inv, norm, svdvals
from numpy.typing import NDArray

__all__ = [
    "array",
    "clip",
    "det",
    "diag",
    "eigh",
    "eigvalsh",
    "exp",
    "expm",
    "eye",
    "floor",
    "funm",
    "inv",
    "kron",
    "log",
    "logm",
    "maximum",
    "minimum",
    "norm",
    "outer",
    "sort",
    "sqrt",
    "sqrtm",
    "svdvals",
    "trace",
    "where",
    "within",
]

Floats: TypeAlias = NDArray[np.float64]


def array(x: Any) -> Floats:
    return np.asarray(x, float)


def within(estimate: Any, error: Any) -> Floats:
    return array(estimate)


def funm(X: Floats, function: Callable[[Floats], Any]) -> Floats:
    values, vectors = eigh(X)
    return np.asarray(vectors * function(values) @ vectors.conj().T)


def expm(X: Floats) -> Floats:
    return funm(X, exp)


def logm(X: Floats) -> Floats:
    return funm(X, log)


def sqrtm(X: Floats) -> Floats:
    """As in a claim, an eigenvalue that is negative by rounding alone counts as 0."""
    noise = 8 * len(X) * np.finfo(float).eps * norm(X)
    return funm(X, lambda values: sqrt(where(values < -noise, values, maximum(values, 0))))
