"""NumPy arrays of nodes: the real and imaginary parts that values are made of."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.errors import ClaimError
from verify.programs import graph
from verify.programs.graph import Node, Op

Nodes: TypeAlias = NDArray[Any]  # of Node
Axis: TypeAlias = int | tuple[int, ...] | None


def packed(items: Iterable[Any], shape: tuple[int, ...]) -> NDArray[Any]:
    return np.fromiter(items, object).reshape(shape)


def each(op: Op, *arrays: Any) -> Nodes:
    """A primitive, entry by entry, with NumPy's broadcasting."""
    return broadcast(_ufunc(op, len(arrays)), *arrays)


def two_products(a: Nodes, b: Nodes, c: Nodes, d: Nodes) -> Nodes:
    """a b + c d, entry by entry."""
    return broadcast(_TWO_PRODUCTS, a, b, c, d)


def product(left: Nodes, right: Nodes) -> Nodes:
    """The matrix product of vectors or matrices."""
    rows, columns = np.atleast_2d(left).tolist(), np.atleast_2d(right.T).tolist()
    return packed((graph.dot(row, column) for row in rows for column in columns), left.shape[:-1] + right.shape[1:])


def fold(op: Op, nodes: Nodes, axis: Axis, keepdims: bool = False, empty: Node | None = None) -> Any:
    if empty is None and not nodes.size:
        raise ClaimError(f"an empty array has no {op.name.lower()}")
    return _ufunc(op, 2).reduce(nodes, axis, keepdims=keepdims, initial=None if nodes.size else empty)


@cache
def _ufunc(op: Op, arity: int) -> np.ufunc:
    return np.frompyfunc(partial(graph.apply, op), arity, 1, identity=None)  # naming it allows folds over many axes


_TWO_PRODUCTS = np.frompyfunc(lambda a, b, c, d: graph.dot((a, c), (b, d)), 4, 1)


def broadcast(function: Callable[..., Any], *arrays: Any) -> NDArray[Any]:
    try:
        return np.asarray(function(*arrays), object)
    except ValueError:
        shapes = dict.fromkeys(str(np.shape(array)) for array in arrays)
        raise ClaimError(f"shapes {' and '.join(shapes)} do not fit") from None
