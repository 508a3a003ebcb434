"""Choices, and the functions with kinks and jumps, on each entry."""

from verify.errors import ClaimError
from verify.primitives.piecewise import MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Primitive
from verify.tracing import arithmetic
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, condition, floor_of, value


@same_as("numpy.floor")
def floor(x: Like) -> Value:
    r"""The largest whole number that is at most x.

    .. math:: \lfloor x \rfloor

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> v.floor([2.5, -0.5])
    value([2.0, -1.0])
    """
    return floor_of(value(x))


@same_as("numpy.ceil")
def ceil(x: Like) -> Value:
    r"""The smallest whole number that is at least x.

    .. math:: \lceil x \rceil

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> v.ceil([2.5, -1.5])
    value([3.0, -1.0])
    """
    return -floor(-value(x))


@same_as("numpy.sign")
def sign(x: Like) -> Value:
    """The sign of each entry: -1, 0 or 1.

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> v.sign([-3, 0, 2])
    value([-1.0, 0.0, 1.0])
    """
    x = value(x).as_real("sign")
    return where(x > 0, 1, where(x < 0, -1, 0))


@same_as("numpy.minimum")
def minimum(x: Like, y: Like) -> Value:
    r"""The smaller of two numbers, entry by entry.

    .. math:: \min(x, y)

    Parameters
    ----------
    x, y : real numbers, with shapes that broadcast

    Examples
    --------
    >>> v.minimum([1, 5], 3)
    value([1.0, 3.0])
    """
    return _extreme(MINIMUM, x, y)


@same_as("numpy.maximum")
def maximum(x: Like, y: Like) -> Value:
    r"""The larger of two numbers, entry by entry.

    .. math:: \max(x, y)

    Parameters
    ----------
    x, y : real numbers, with shapes that broadcast

    Examples
    --------
    >>> v.maximum([1, 5], 3)
    value([3.0, 5.0])
    """
    return _extreme(MAXIMUM, x, y)


def _extreme(primitive: Primitive, x: Like, y: Like) -> Value:
    """As in NumPy, two conditions give a condition."""
    left, right = value(x).as_real(primitive.name).term, value(y).as_real(primitive.name).term
    return Value(arithmetic.entrywise(primitive, left, right, kind=max(left.kind, right.kind)))


@same_as("numpy.clip")
def clip(x: Like, low: Like, high: Like) -> Value:
    r"""The nearest number within two bounds, entry by entry.

    .. math:: \min(\max(x, \mathrm{low}), \mathrm{high})

    Parameters
    ----------
    x : real numbers
    low, high : the bounds. Either may be None.

    Examples
    --------
    >>> v.clip([-2, 0.5, 2], -1, 1)
    value([-1.0, 0.5, 1.0])
    """
    raised = value(x) if low is None else maximum(x, low)
    return raised if high is None else minimum(raised, high)


@same_as("numpy.where")
def where(test: Like, if_true: Like, if_false: Like) -> Value:
    """One number where a condition holds, and another where it does not. Only the chosen one has to be defined.

    Parameters
    ----------
    test : a condition, or numbers that count as true unless they are 0
    if_true, if_false : real or complex numbers. All three shapes have to broadcast.

    Examples
    --------
    >>> x = v.array([4, -4])
    >>> v.where(x >= 0, v.sqrt(x), 0)
    value([2.0, 0.0])
    """
    return select(condition(test), value(if_true), value(if_false))


def select(truth: Value, if_true: Value, if_false: Value) -> Value:
    """Does what `where` does, for a truth that is known to be 0 or 1."""
    kind = max(if_true.term.kind, if_false.term.kind)
    return Value(arithmetic.on_both_parts(SELECT, truth.term, if_true.term, if_false.term, kind=kind, tests=1))


@same_as("numpy.sort")
def sort(x: Like) -> Value:
    """The entries of a vector in ascending order.

    Parameters
    ----------
    x : a real vector

    Examples
    --------
    >>> v.sort([3, 1, 2])
    value([1.0, 2.0, 3.0])
    """
    x = value(x)
    if x.ndim != 1:
        raise ClaimError(f"sort needs a vector, not shape {x.shape}")
    entries = list(x.as_real("sort"))
    for last in range(len(entries) - 1, 0, -1):
        for k in range(last):
            entries[k : k + 2] = minimum(*entries[k : k + 2]), maximum(*entries[k : k + 2])
    return value(entries)
