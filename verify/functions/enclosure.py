"""Numbers that no finite formula gives, such as roots and the sums of series."""

from math import prod
from pathlib import PurePath

from verify.errors import place_of_call
from verify.primitives.leaves import UNKNOWN_OFFSET
from verify.primitives.record import Node
from verify.primitives.structure import EITHER
from verify.tracing.arithmetic import common_shape
from verify.tracing.arrangement import given
from verify.tracing.nodes import packed
from verify.tracing.values import Like, Value, entrywise, value


def within(estimate: Like, error: Like) -> Value:
    r"""A real number of which only an estimate and a bound on its error are known.

    .. math:: |y - \mathrm{estimate}| \le \mathrm{error}

    Floats and mpmath take the estimate. Balls take the whole interval, so a witness is one for the true number. Two
    calls give two different numbers, even with the same arguments.

    Parameters
    ----------
    estimate : real numbers
    error : a bound on the error of each. It is the caller's to get right, and a verdict lists it as assumed.

    Examples
    --------
    >>> root = v.within(1.414, 0.001)
    >>> v.evaluate(root * root, arithmetic="ball").contains(2)
    True
    """
    centre, radius = value(estimate).as_real("within"), value(error).as_real("within")
    shape = common_shape(centre.term, radius.term)
    assumption = f"the error bound given to within at {PurePath(place_of_call()).name}"
    offsets = Value(given(packed((Node(UNKNOWN_OFFSET, (), assumption) for _ in range(prod(shape))), shape)))
    return entrywise(EITHER, centre + 0 * offsets, centre + offsets * radius)
