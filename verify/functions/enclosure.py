"""Numbers that no finite formula gives, such as roots and the sums of series."""

from math import prod

from verify.programs.graph import Node, Op
from verify.programs.identity import unrelated
from verify.tracing.nodes import each, packed
from verify.tracing.values import Like, Value, value


def within(estimate: Like, error: Like) -> Value:
    """A real number known only to lie within `error` of `estimate`. That bound is the caller's to get right.

    Floats and mpmath take the estimate. Balls take the whole interval, so a witness is one for the true number.
    """
    centre, radius = (Value(value(x).reals("within")) for x in (estimate, error))
    shape = (centre + radius).shape
    offsets = Value(packed((unrelated(Node(Op.ROUNDED, (), (0.0, 1.0))) for _ in range(prod(shape))), shape))
    return Value(each(Op.EITHER, centre.re, (centre + offsets * radius).re))
