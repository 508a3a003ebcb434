"""The primitive operations, and the nodes that record them."""

import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import IntEnum, auto
from fractions import Fraction
from itertools import chain, filterfalse
from typing import Any

_LARGEST_FOLDED_BITS = 4096


class Op(IntEnum):
    """All that an arithmetic has to provide. Truth values are 0 and 1; what is undefined is NaN."""

    # These round.
    INPUT = auto()  # data: the parameter's index
    ADD = auto()
    SUBTRACT = auto()
    MULTIPLY = auto()
    DIVIDE = auto()  # undefined for a zero divisor
    DOT = auto()  # a1 b1 + a2 b2 + ..., from a1, b1, a2, b2, ...
    SQRT = auto()
    EXP = auto()
    LOG = auto()  # log 0 = -inf
    XLOGX = auto()  # 0 log 0 = 0
    LGAMMA = auto()  # log Γ of a number that is not negative; inf at 0
    POWER = auto()  # of a base that is not negative
    # These do not.
    NEGATE = auto()
    ABS = auto()
    FLOOR = auto()
    MINIMUM = auto()
    MAXIMUM = auto()
    LESS = auto()
    EQUAL = auto()
    SELECT = auto()  # condition, if true, if false
    PREFER = auto()  # LESS between the sizes of two pivots: any answer will do that does not keep a 0 over a nonzero
    CONSTANT = auto()  # data: a Fraction, or an infinite or NaN float
    ROUNDED = auto()  # data: (centre, radius) of a constant known only that well
    # data: (n, is complex). From the upper triangle, then its imaginary parts above the diagonal, to the ascending
    # eigenvalues, then the matrix of eigenvectors by rows, then its imaginary parts.
    EIGH = auto()
    PICK = auto()  # data: which result of EIGH or RECOMPOSE
    # Approximate arithmetics only.
    EPSILON = auto()  # the relative size of a rounding error
    # Rigorous arithmetic only.
    RECOMPOSE = auto()  # from EIGH and new eigenvalues to the matrix by rows, then its imaginary parts
    REQUIRE_ZERO = auto()  # 0, if all its arguments are; data: the complaint if not
    # Resolved when a graph becomes a program: (form for approximate arithmetics, form for the rigorous one).
    EITHER = auto()


class Node:
    """One real number in a claim."""

    __slots__ = ("args", "data", "fingerprint", "op")

    def __init__(self, op: Op, args: tuple["Node", ...] = (), data: Any = None) -> None:
        self.op, self.args, self.data = op, args, data
        self.fingerprint: int | None = None

    def __deepcopy__(self, memo: Any) -> "Node":
        return self  # nodes never change, and ZERO and ONE are known by their identity


def constant(value: Fraction | int) -> Node:
    return ZERO if value == 0 else ONE if value == 1 else Node(Op.CONSTANT, (), Fraction(value))


ZERO = Node(Op.CONSTANT, (), Fraction(0))
ONE = Node(Op.CONSTANT, (), Fraction(1))
EPSILON = Node(Op.EITHER, (Node(Op.EPSILON), ZERO))

_EXACT: dict[Op, Callable[..., Any]] = {
    Op.ADD: operator.add,
    Op.SUBTRACT: operator.sub,
    Op.MULTIPLY: operator.mul,
    Op.DIVIDE: operator.truediv,
    Op.NEGATE: operator.neg,
    Op.ABS: abs,
    Op.MINIMUM: min,
    Op.MAXIMUM: max,
    Op.LESS: operator.lt,
    Op.PREFER: operator.lt,
    Op.EQUAL: operator.eq,
}


def rational(node: Node) -> Fraction | None:
    """The node's value, if it is a known fraction."""
    return node.data if type(node.data) is Fraction else None


def apply(op: Op, *args: Node) -> Node:
    """A node for `op`, less any work that zeros, ones and small fractions make needless.

    A constant zero factor drops its term, even one that is infinite or undefined, as the zeros of a diagonal matrix do.
    """
    first, last = args[0], args[-1]
    if op is Op.MULTIPLY:
        if first is ZERO or last is ONE:
            return first
        if last is ZERO or first is ONE:
            return last
    elif (last is ZERO and op in (Op.ADD, Op.SUBTRACT)) or (last is ONE and op is Op.DIVIDE):
        return first
    elif first is ZERO and op is Op.ADD:
        return last
    elif op is Op.NEGATE and first.op is Op.NEGATE:
        return first.args[0]
    elif op is Op.SELECT and rational(first) is not None:
        return args[1] if first.data else last
    if op in _EXACT and _is_small(first) and _is_small(last) and not (op is Op.DIVIDE and last.data == 0):
        return constant(_EXACT[op](*(arg.data for arg in args)))
    return Node(op, args)


def _is_small(node: Node) -> bool:
    value = rational(node)
    return value is not None and value.numerator.bit_length() + value.denominator.bit_length() < _LARGEST_FOLDED_BITS


def dot(left: Iterable[Node], right: Iterable[Node]) -> Node:
    pairs = [pair for pair in zip(left, right, strict=True) if pair[0] is not ZERO and pair[1] is not ZERO]
    if len(pairs) > 1 and not all(a.op is b.op is Op.CONSTANT for a, b in pairs):
        return Node(Op.DOT, tuple(chain.from_iterable(pairs)))
    return total([apply(Op.MULTIPLY, *pair) for pair in pairs])


def total(terms: Iterable[Node]) -> Node:
    result = ZERO
    for term in terms:
        result = apply(Op.ADD, result, term)
    return result


def postorder(
    roots: Sequence[Node], is_done: Callable[[Node], bool], operands: Callable[[Node], Sequence[Node]]
) -> Iterator[Node]:
    """Each node after its operands. The caller marks a node as done before it asks for the next."""
    path: list[Node] = []
    pending = [filterfalse(is_done, roots)]  # for the roots and each node on the path, the operands still to visit
    while pending:
        if (node := next(pending[-1], None)) is not None:
            path.append(node)
            pending.append(filterfalse(is_done, operands(node)))
        else:
            pending.pop()
            if path:
                yield path.pop()
