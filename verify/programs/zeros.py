"""Takes an equation apart into smooth ones. One between complex numbers, for example, is traced as a modulus."""

from verify.primitives.exponential import SQRT
from verify.primitives.field import ADD, DOT, MULTIPLY, SUBTRACT
from verify.primitives.piecewise import ABS
from verify.primitives.record import Node, rational


def differences_of(x: Node, y: Node) -> list[Node]:
    """Returns nodes at whose common zeros the two are equal."""
    return _vanishing_parts(x if rational(y) == 0 else y if rational(x) == 0 else SUBTRACT(x, y))


def _vanishing_parts(node: Node) -> list[Node]:
    """Returns nodes at whose common zeros this one is 0. A modulus, a norm or a sum of squares is taken apart."""
    primitive, args = node.primitive, node.args
    if primitive in (ABS, SQRT) or (primitive is ADD and _is_sum_of_sizes(node)):
        return [part for arg in args for part in _vanishing_parts(arg)]
    if primitive in (MULTIPLY, DOT) and args[::2] == args[1::2]:
        return [part for arg in args[::2] for part in _vanishing_parts(arg)]
    return [node]


def _is_sum_of_sizes(node: Node) -> bool:
    """Returns whether each term is a modulus, a root or a sum of squares, and so is never negative."""
    return all(map(_is_sum_of_sizes, node.args)) if node.primitive is ADD else _vanishing_parts(node) != [node]
