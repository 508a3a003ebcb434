"""The graph of array operations that a claim leaves, and its lowering to scalar primitives."""

from collections.abc import Callable
from enum import IntEnum, auto
from math import prod
from operator import attrgetter
from typing import Any, NamedTuple, TypeAlias

from verify.errors import ClaimError
from verify.primitives.leaves import ZERO
from verify.primitives.record import postorder
from verify.tracing.nodes import Nodes, flat
from verify.tracing.trace import MOST_ENTRIES_OF_ARRAY, count_operations

Shape: TypeAlias = tuple[int, ...]


class Kind(IntEnum):
    """What NumPy's dtype would be. A complex term may turn out to be real when it is lowered."""

    BOOLEAN = auto()
    REAL = auto()
    COMPLEX = auto()


class Parts(NamedTuple):
    """A lowered term: a node for the real part of each entry, and for its imaginary part unless all those are 0."""

    re: Nodes
    im: Nodes | None = None

    def map(self, function: Callable[[Nodes], Nodes]) -> "Parts":
        return Parts(function(self.re), None if self.im is None else function(self.im))


Operation: TypeAlias = Callable[..., Parts]  # its rule for lowering: from the term and its operands' parts to its own


class Term:
    """One array in a claim: an operation, applied to earlier terms.

    `cost` is the number of scalar operations that each entry will take.
    """

    __slots__ = ("data", "kind", "operands", "operation", "parts", "positions", "shape")

    def __init__(
        self,
        operation: Operation,
        operands: tuple["Term", ...],
        shape: Shape,
        kind: Kind,
        data: Any = None,
        cost: float = 1,
    ) -> None:
        if (size := prod(shape)) > MOST_ENTRIES_OF_ARRAY:
            raise ClaimError(f"an array of shape {shape} has more than {MOST_ENTRIES_OF_ARRAY:,} entries, the limit")
        count_operations(max(1, size * cost))
        self.operation, self.operands, self.shape, self.kind, self.data = operation, operands, shape, kind, data
        self.parts: Parts | None = None  # once it is lowered
        self.positions: Any = None  # of its entries, once it has been indexed


_PARTS, _OPERANDS = attrgetter("parts"), attrgetter("operands")


def lowered(root: Term) -> Parts:
    """Returns the term's scalar nodes. Each term is lowered once, and only if something needs it."""
    for term in postorder([root], _PARTS, _OPERANDS) if root.parts is None else ():
        parts = term.operation(term, *map(_PARTS, term.operands))
        is_real = parts.im is not None and all(node is ZERO for node in flat(parts.im))
        term.parts = Parts(parts.re) if is_real else parts
    assert root.parts is not None
    return root.parts
