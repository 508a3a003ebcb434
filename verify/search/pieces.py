"""Takes apart a maximum, a norm or an extreme eigenvalue into the smooth functions of which it is the largest.

The largest of several numbers has a kink wherever two of them tie, and hides all the others from a gradient.
"""

from collections.abc import Callable, Sequence
from functools import partial

from verify.primitives.exponential import EXP, LOG, SQRT
from verify.primitives.field import ADD, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM
from verify.primitives.record import Node, rational
from verify.primitives.spectral import EIGH
from verify.primitives.structure import RESULT

_MOST_PIECES = 256  # of one comparison
_DEEPEST = 12  # steps below a comparison at which a maximum is still looked for


def pieces(node: Node, eigenvalues: int = _MOST_PIECES, is_largest: bool = True, depth: int = _DEEPEST) -> list[Node]:
    """Returns nodes of which this one is the largest, or else the smallest. A matrix gives at most `eigenvalues`."""
    found = _pieces(node, eigenvalues, is_largest, depth) if depth else []
    return found if 1 < len(found) <= _MOST_PIECES else [node]


def _pieces(node: Node, eigenvalues: int, is_largest: bool, depth: int) -> list[Node]:
    primitive, args = node.primitive, node.args
    same = partial(pieces, eigenvalues=eigenvalues, is_largest=is_largest, depth=depth - 1)
    opposite = partial(pieces, eigenvalues=eigenvalues, is_largest=not is_largest, depth=depth - 1)
    if primitive is (MAXIMUM if is_largest else MINIMUM):
        if any(rational(arg) is not None for arg in args):  # a clip stays, since a root may follow it
            return _of_one_operand(node, same, same)
        return [x for operand in _operands_of_chain(node) for x in same(operand)]
    if primitive is ABS and is_largest:
        return [*same(args[0]), *map(NEGATE, opposite(args[0]))]
    if primitive is RESULT and args[0].primitive is EIGH:
        order = range(args[0].data[0])[:: -1 if is_largest else 1]
        return [Node(RESULT, args, k) for k in order[:eigenvalues]] if node.data == order[0] else []
    if primitive in (SQRT, EXP, LOG, NEGATE):
        return list(map(primitive, (opposite if primitive is NEGATE else same)(args[0])))
    if primitive in (ADD, SUBTRACT):
        return _of_one_operand(node, same, opposite if primitive is SUBTRACT else same)
    if primitive is MULTIPLY:
        for factor, other in (args, args[::-1]):
            if _is_never_negative(factor) and len(found := same(other)) > 1:
                return [MULTIPLY(factor, x) for x in found]
    return []


def _of_one_operand(node: Node, *splits: Callable[[Node], list[Node]]) -> list[Node]:
    """Returns the node with one of its two operands in turn replaced by each of its pieces."""
    left, right = node.args
    if len(found := splits[0](left)) > 1:
        return [node.primitive(x, right) for x in found]
    return [node.primitive(left, x) for x in splits[1](right)]


def _operands_of_chain(node: Node) -> Sequence[Node]:
    """Returns a, b and c for max(max(a, b), c)."""
    operands: list[Node] = []
    pending = [node]
    while pending and len(operands) <= _MOST_PIECES:
        if (x := pending.pop()).primitive is node.primitive:
            pending += x.args
        else:
            operands.append(x)
    return operands + pending


def _is_never_negative(node: Node) -> bool:
    """Returns whether it is a sum of positive constants, roots, absolute values and exponentials."""
    while node.primitive is ADD:
        first, second = node.args
        if second.primitive is ADD:
            first, second = second, first
        if second.primitive is ADD or not _is_never_negative(second):
            return False
        node = first
    return node.primitive in (ABS, SQRT, EXP) or (rational(node) or 0) > 0
