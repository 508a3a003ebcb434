"""The slopes that gradients use."""

from collections.abc import Sequence
from math import isfinite

from verify.primitives.leaves import CONSTANT, ZERO, constant
from verify.primitives.piecewise import DETACHED
from verify.primitives.record import Node, rational


def slopes_of(node: Node) -> Sequence[Node]:
    """Returns the node's partial derivative in each operand, on the branch that is active."""
    slopes: Sequence[Node] = (node.primitive.branch_slopes or node.primitive.rule("slopes"))(node, *node.args)
    return slopes


def finite(node: Node) -> Node:
    """Returns a node that is 0 wherever this one is infinite or undefined, and otherwise the same."""
    if (number := rational(node)) is not None:
        return constant(number)
    if node.primitive is CONSTANT and not isfinite(node.data):
        return ZERO
    return node if node.primitive is DETACHED else DETACHED(node)
