"""Sums, and sums of exponentials."""

from collections.abc import Iterator
from math import inf

from verify.functions.calculus import is_differentiating
from verify.functions.elementary import exp, log
from verify.functions.piecewise import where
from verify.primitives.structure import EITHER
from verify.tracing.arithmetic import Axis
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, entrywise, value


@same_as("numpy.sum")
def sum(x: Like, axis: Axis = None, *, keepdims: bool = False) -> Value:
    r"""The sum of the entries, as `numpy.sum` takes it. To add a list of matrices, give ``axis=0``.

    .. math:: \sum_i x_i

    Parameters
    ----------
    x : an array, a list or a generator
    axis : the axis or axes to run along. By default it is all the entries.
    keepdims : whether those axes stay, with length 1

    Examples
    --------
    >>> float(v.sum(k * k for k in range(4)))
    14.0
    >>> v.sum([[1, 2], [3, 4]], axis=0)
    value([4.0, 6.0])
    """
    return value(list(x) if isinstance(x, Iterator) else x).sum(axis, keepdims=keepdims)


@same_as("scipy.special.logsumexp")
def logsumexp(x: Like, axis: Axis = None) -> Value:
    r"""The logarithm of a sum of exponentials. It does not overflow in floats.

    .. math:: \log \sum_i e^{x_i}

    Parameters
    ----------
    x : real numbers
    axis : the axis or axes to run along. By default it is all the entries.

    Examples
    --------
    >>> float(v.logsumexp([1000, 1000]) - v.log(2))
    1000.0
    """
    x = value(x).as_real("logsumexp")
    shift = _shift(x, axis)
    return (log(exp(x - shift).sum(axis, keepdims=True)) + shift).sum(axis)  # the last sum only drops the axes


@same_as("scipy.special.softmax")
def softmax(x: Like, axis: Axis = None) -> Value:
    r"""The probabilities that are proportional to the exponentials. It does not overflow in floats.

    .. math:: e^{x_i} / \sum_j e^{x_j}

    Parameters
    ----------
    x : real numbers
    axis : the axis or axes to run along. By default it is all the entries.

    Examples
    --------
    >>> v.softmax(v.log([1, 3]))
    value([0.25, 0.75])
    """
    x = value(x).as_real("softmax")
    weights = exp(x - _shift(x, axis))
    return weights / weights.sum(axis, keepdims=True)


def _shift(x: Value, axis: Axis) -> Value:
    """Returns what to take off the exponents. Any number would do, and only floats need the largest."""
    if is_differentiating():
        return value(0)
    largest = x.max(axis, keepdims=True)
    return entrywise(EITHER, where(abs(largest) < inf, largest, 0), 0)
