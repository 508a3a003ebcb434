"""Which of NumPy's functions take values, and what to use in place of the others."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from verify.errors import ClaimError

OPERATORS: dict[np.ufunc, Callable[..., Any]] = {
    np.add: operator.add,
    np.subtract: operator.sub,
    np.multiply: operator.mul,
    np.divide: operator.truediv,
    np.power: operator.pow,
    np.matmul: operator.matmul,
    np.negative: operator.neg,
    np.absolute: abs,
    np.square: lambda x: x * x,
    np.conjugate: operator.methodcaller("conj"),
    np.less: operator.lt,
    np.less_equal: operator.le,
    np.greater: operator.gt,
    np.greater_equal: operator.ge,
    np.equal: operator.eq,
    np.not_equal: operator.ne,
    np.bitwise_and: operator.and_,
    np.bitwise_or: operator.or_,
}

# These only move, add and multiply entries, so NumPy can run them on arrays of scalar values.
GENERIC = {
    *(np.block, np.column_stack, np.concatenate, np.hstack, np.stack, np.vstack, np.ones_like, np.zeros_like),
    *(np.diag, np.diagonal, np.flip, np.moveaxis, np.ravel, np.reshape, np.roll, np.swapaxes, np.transpose),
    *(np.tril, np.triu, np.cumprod, np.cumsum, np.diff, np.mean, np.prod, np.sum, np.trace),
    *(np.dot, np.einsum, np.inner, np.kron, np.outer, np.tensordot, np.vdot),
}

_NAMESAKES = "clip det eigh eigvalsh exp floor inv log maximum minimum norm sort sqrt svdvals where"
_ADVICE = {name: f"v.{name}" for name in _NAMESAKES.split()} | {
    "all": ".all()",
    "any": ".any()",
    "eig": "v.eigh",
    "eigvals": "v.eigvalsh",
    "imag": ".imag",
    "matrix_power": "v.powm",
    "max": ".max()",
    "min": ".min()",
    "real": ".real",
    "solve": "v.inv",
    "svd": "v.svdvals",
}


def refusal(name: str) -> ClaimError:
    """For a dotted name, such as numpy.linalg.det."""
    advice = _ADVICE.get(name.rpartition(".")[2], "verify's functions")
    return ClaimError(f"{name} cannot take a value: use {advice}")
