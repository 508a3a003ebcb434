"""Says how to get entries of one mpmath matrix into another.

A script holds a vector as a column, and an array of more than two axes as the column of all its entries.
"""

from math import prod

import numpy as np
from numpy.typing import NDArray

from verify.script.code import Form, UnreadableError
from verify.tracing.graph import Shape


def held_as(shape: Shape) -> tuple[int, int]:
    """Returns the rows and columns of the matrix for an array."""
    if not prod(shape):
        raise UnreadableError("an empty array")
    return (shape[0], shape[1]) if len(shape) == 2 else (prod(shape), 1)


def all_places(shape: Shape) -> NDArray[np.intp]:
    return np.arange(prod(shape)).reshape(shape)


def taking(shape: Shape, places: NDArray[np.intp]) -> tuple[str, ...] | Form:
    """Returns the suffixes, or else the form, that give the entries at these places of the flattened array."""
    m, n = held_as(shape)
    if not places.shape:
        row, column = divmod(int(places), n)
        return (f"[{row}, {column}]",) if len(shape) == 2 else (f"[{row}]",) if shape else ()
    places = places.reshape(held_as(places.shape))
    if not shape:
        return Form(f"{{0:product}} * mp.ones{places.shape}", "product")
    for block, turn in ((places, ()), (places.T, (".T",))):
        (top, left), (height, width) = divmod(int(block[0, 0]), n), block.shape
        if np.array_equal(block, all_places((m, n))[top : top + height, left : left + width]):
            if block.shape == (m, n):
                return turn
            rows, columns = _span(top, height, m), _span(left, width, n)
            if n == 1 or block.size == 1:  # one index has to stay a slice, for the result to be a matrix
                rows = f"{top}:{top + height}"
            return (f"[{rows}]" if n == 1 and m > 1 else f"[{rows}, {columns}]", *turn)
    if places.ravel().tolist() == list(range(m * n)):
        return Form(f"reshape({{0}}, {places.shape[0]}, {places.shape[1]})")
    if m == n and places.tolist() == [[k * (n + 1)] for k in range(n)]:
        return Form("diagonal({0})")
    return Form(f"pick({{0}}, {(places[:, 0] if places.shape[1] == 1 else places).tolist()})")


def _span(first: int, count: int, length: int) -> str:
    return ":" if count == length else str(first) if count == 1 else f"{first}:{first + count}"
