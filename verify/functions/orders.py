"""Majorization, and what a witness shows besides the inputs."""

import itertools
import operator
from functools import reduce

from verify.errors import ClaimError
from verify.functions.logic import NamedComparison
from verify.functions.piecewise import sort
from verify.tracing.trace import current_trace
from verify.tracing.values import Condition, Like, value


def majorizes(x: Like, y: Like, weak: bool = False) -> Condition:
    r"""The statement that x majorizes y: for each k, its k largest entries add up to at least those of y.

    .. math:: \sum_{i \le k} x^\downarrow_i \ge \sum_{i \le k} y^\downarrow_i \quad (k < n),
        \qquad \sum_i x_i = \sum_i y_i

    Parameters
    ----------
    x, y : real vectors of one length, in any order
    weak : if true, the total of x may also exceed that of y

    Examples
    --------
    >>> bool(v.majorizes([3, 0, 1], [2, 1, 1])), bool(v.majorizes([2, 1, 1], [3, 0, 1]))
    (True, False)
    >>> bool(v.majorizes([3, 2], [1, 1])), bool(v.majorizes([3, 2], [1, 1], weak=True))
    (False, True)
    """
    x, y = value(x).as_real("majorizes"), value(y).as_real("majorizes")
    if x.ndim != 1 or x.shape != y.shape or not x.size:
        raise ClaimError(f"majorizes needs two vectors of one length, not shapes {x.shape} and {y.shape}")
    left, right = (sort(z)[::-1].cumsum() for z in (x, y))
    parts: list[Condition] = []
    for k in range(1, len(x)):
        name = "the largest entries" if k == 1 else f"the sums of the {k} largest entries"
        parts.append(NamedComparison(left[k - 1], ">=", right[k - 1], name))
    parts.append(NamedComparison(x.sum(), ">=" if weak else "==", y.sum(), "the totals"))
    return reduce(operator.and_, parts)


def show(**quantities: Like) -> None:
    """Adds derived quantities to the witness of the claim in which it is called. They do not affect the verdict.

    Parameters
    ----------
    **quantities : real or complex numbers or arrays, by name. A name that comes again, as in a loop, is numbered.

    Notes
    -----
    A short exact number is shown as it is. Any other has up to 12 digits that ball arithmetic vouches for, or is
    shown as an enclosure.

    Examples
    --------
    >>> @v.claim(x=v.grid(0, 1, 3))
    ... def squaring(x):
    ...     v.show(square=x * x, growth=v.exp(x))
    ...     return x <= x * x
    >>> v.check(squaring, jobs=1).simplest.shown
    {'square': '1/4', 'growth': '1.64872127070'}
    """
    if (trace := current_trace()) is None:
        raise ClaimError("show works only inside a claim")
    for name, quantity in quantities.items():
        if not (shown := value(quantity)).size:
            raise ClaimError(f"show needs at least one number, but {name} has shape {shown.shape}")
        names = itertools.chain([name], (f"{name} ({k})" for k in itertools.count(2)))
        trace.shown[next(free for free in names if free not in trace.shown)] = shown
