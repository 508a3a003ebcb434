"""Derivatives of a formula in one real variable."""

from collections.abc import Callable

from verify.errors import ClaimError
from verify.programs.graph import ZERO, Node, Op
from verify.programs.identity import unrelated
from verify.programs.series import derivatives
from verify.tracing.nodes import packed
from verify.tracing.values import Like, Value, value

MOST_ORDER = 20


def derivative(function: Callable[[Value], Like], x: Like, order: int = 1) -> Value:
    """The exact derivative at the number x, as a formula. It is undefined where a root or a logarithm meets 0."""
    if order not in range(1, MOST_ORDER + 1):
        raise ClaimError(f"the order of a derivative is a whole number from 1 to {MOST_ORDER}, not {order!r}")
    if (x := value(x)).ndim:
        raise ClaimError(f"derivative is with respect to one number, not shape {x.shape}")
    at = x.reals("derivative").item()
    variable = unrelated(Node(Op.ADD, (at, ZERO)))  # equal to x, but apart from any other use of x
    y = value(function(Value(variable)))
    return Value(packed(derivatives(list(y.reals("derivative").flat), variable, at, int(order)), y.shape))
