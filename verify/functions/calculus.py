"""Derivatives of a formula in one real variable."""

from collections.abc import Callable
from contextvars import ContextVar

from verify.errors import ClaimError
from verify.primitives.field import ADD
from verify.primitives.leaves import ZERO
from verify.primitives.record import Node
from verify.programs.analysis import unrelated
from verify.programs.derivatives import derivatives
from verify.tracing.graph import Kind, Parts, Term, lowered
from verify.tracing.nodes import flat, packed
from verify.tracing.trace import count_operations, current_trace
from verify.tracing.values import Like, Value, value

MOST_ORDER = 20

# While a derivative traces its function, those that would branch for the sake of floats keep to one smooth formula.
_is_differentiating = ContextVar("is_differentiating", default=False)
is_differentiating = _is_differentiating.get


def derivative(function: Callable[[Value], Like], x: Like, order: int = 1) -> Value:
    """The exact derivative of a formula, at a point.

    .. math:: f^{(k)}(x)

    It is undefined wherever a step of the formula is not analytic, as where a root, logarithm or divisor meets 0.

    Parameters
    ----------
    function : takes one real value, and returns real values. It may use ``+ - * / **`` and the smooth functions that
        act on entries, but no comparison, kink or eigenvalue that depends on its argument.
    x : the real number at which to differentiate
    order : k, from 1 to 20

    Examples
    --------
    >>> float(v.derivative(lambda t: t**3, 2))
    12.0
    >>> float(v.derivative(v.sin, 0, order=3))
    -1.0
    """
    if order not in range(1, MOST_ORDER + 1):
        raise ClaimError(f"the order of a derivative is a whole number from 1 to {MOST_ORDER}, not {order!r}")
    if (x := value(x)).ndim:
        raise ClaimError(f"derivative is with respect to one number, not shape {x.shape}")
    at, before = x.as_real("derivative").term, _operations_so_far()
    variable = Term(_variable, (at,), (), Kind.REAL)
    token = _is_differentiating.set(True)
    try:
        y = value(function(Value(variable))).as_real("derivative").term
    finally:
        _is_differentiating.reset(token)
    count_operations((_operations_so_far() - before) * order)
    result = Term(_derivative, (y, variable, at), y.shape, Kind.REAL, int(order))
    lowered(result)  # now, so that a refusal names the claim's line
    return Value(result)


def _operations_so_far() -> float:
    return trace.operations if (trace := current_trace()) else 0


def _variable(_: Term, at: Parts) -> Parts:
    """It equals the point, but is apart from any other use of that."""
    variable = unrelated(Node(ADD, (at.re, ZERO)))
    variable.varies = True  # even at a constant point, so that Python cannot take its float or its truth
    return Parts(variable)


def _derivative(term: Term, y: Parts, variable: Parts, at: Parts) -> Parts:
    return Parts(packed(derivatives(list(flat(y.re)), variable.re, at.re, term.data), term.shape))
