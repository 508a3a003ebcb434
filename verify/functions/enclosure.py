"""Numbers that no finite formula gives, such as roots and the sums of series."""

from itertools import count
from math import prod

from verify.expressions.graph import Node, Op
from verify.functions.nodes import each, packed
from verify.functions.values import Like, Value, value

_serial = count(1)


def within(estimate: Like, error: Like) -> Value:
    """A real number known only to lie within `error` of `estimate`. That bound is the caller's to get right.

    Floats and mpmath take the estimate. Balls take the whole interval, so a witness is one for the true number.
    """
    centre, radius = (Value(value(x).reals("within")) for x in (estimate, error))
    shape = (centre + radius).shape
    offsets = Value(packed((_unit_ball() for _ in range(prod(shape))), shape))
    return Value(each(Op.EITHER, centre.re, (centre + offsets * radius).re))


def _unit_ball() -> Node:
    """Each has a radius of its own, just above 1, lest algebra take two errors for the same number and cancel them."""
    return Node(Op.ROUNDED, (), (0.0, 1 + next(_serial) * 2.0**-52))
