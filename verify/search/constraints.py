"""The hypotheses as smooth constraints, each of which has to be at most 0, or 0.

The largest of several numbers has a kink wherever two of them tie, and at the edge of a hypothesis they mostly do. So
a bound on a maximum, a norm or an extreme eigenvalue becomes a bound on each number, singular value or eigenvalue.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from verify.functions.logic import Junction
from verify.functions.relative_gap import size_of_terms
from verify.hypotheses import Hypotheses
from verify.primitives.exponential import EXP, LOG, SQRT
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, NEGATE, SUBTRACT, total
from verify.primitives.leaves import ONE, constant
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM
from verify.primitives.record import Node, rational
from verify.primitives.spectral import EIGH
from verify.primitives.structure import RESULT

_MOST_PIECES = 256  # of one comparison
_DEEPEST = 12  # steps below a comparison at which a maximum is still looked for


class Constraint(NamedTuple):
    value: Node
    is_equation: bool
    size: Node  # of the terms that it is the difference of


def constraints_of(hypotheses: Hypotheses) -> list[Constraint]:
    """Returns constraints that together say what the hypotheses do, but for strictness."""
    nodes, logic = hypotheses.approximate.nodes(), hypotheses.logic
    differences = [nodes[k] for k in hypotheses.approximate.outputs]
    gaps = [_gap(x, relation) for x, relation in zip(differences, logic.relations, strict=True)]
    by_source: dict[object, list[tuple[Node, bool]]] = defaultdict(list)
    for part in hypotheses.conjuncts:
        if isinstance(part, Junction):
            by_source[part].append((logic._replace(root=part).worst(gaps), False))
        elif logic.relations[part] == "==":
            by_source[hypotheses.sources[part]].append((differences[part], True))
        elif logic.relations[part] != "!=":
            by_source[hypotheses.sources[part]] += [(x, False) for x in pieces(differences[part])]
    constraints = []
    for together in by_source.values():
        size = DIVIDE(total(size_of_terms([x]) for x, _ in together), constant(len(together)))
        if len(together) == 1 and not _is_sum(together[0][0]):  # a single term has no size but its own
            size = ADD(size, ONE)
        constraints += [Constraint(x, is_equation, size) for x, is_equation in together]
    return constraints


def _gap(difference: Node, relation: str) -> Node:
    if relation == "!=":
        return NEGATE(ABS(difference))
    return ABS(difference) if relation == "==" else difference


def _is_sum(node: Node) -> bool:
    return _is_sum(node.args[0]) if node.primitive is NEGATE else node.primitive in (ADD, SUBTRACT, DOT)


def pieces(node: Node, is_largest: bool = True, depth: int = _DEEPEST) -> list[Node]:
    """Returns nodes of which this one is the largest, or else the smallest."""
    found = _pieces(node, is_largest, depth) if depth else []
    return found if 1 < len(found) <= _MOST_PIECES else [node]


def _pieces(node: Node, is_largest: bool, depth: int) -> list[Node]:
    primitive, args = node.primitive, node.args
    same = partial(pieces, is_largest=is_largest, depth=depth - 1)
    opposite = partial(pieces, is_largest=not is_largest, depth=depth - 1)
    if primitive is (MAXIMUM if is_largest else MINIMUM):
        if any(rational(arg) is not None for arg in args):  # a clip stays, since a root may follow it
            return _of_one_operand(node, same, same)
        return [x for operand in _operands_of_chain(node) for x in same(operand)]
    if primitive is ABS and is_largest:
        return [*same(args[0]), *map(NEGATE, opposite(args[0]))]
    if primitive is RESULT and args[0].primitive is EIGH:
        n = args[0].data[0]
        return [Node(RESULT, args, k) for k in range(n)] if node.data == (n - 1 if is_largest else 0) else []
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
    operands, pending = [], [node]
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
