"""`x if c else y`, `and`, `or` and `not`, where the condition may depend on the input."""

from typing import Any

import numpy as np

from verify.as_written.scalars import NUMBERS, lifted
from verify.as_written.session import current
from verify.errors import ClaimError
from verify.functions.piecewise import where
from verify.tracing.values import Comparison, Condition, Value, condition


def truth(test: Any) -> bool | Condition:
    """Returns the truth of a test if it is known. Otherwise both branches will run, until `chosen` or `joined`."""
    session = current.get()
    if session is None or not isinstance(test, Value) or (test.size == 1 and test.is_constant()):
        return bool(test)
    session.open_branches += 1
    return condition(test)


def chosen(test: bool | Condition, if_true: Any, if_false: Any) -> Any:
    """Returns `if_true if test else if_false`."""
    if isinstance(test, bool):
        return if_true if test else if_false
    _close_branch()
    if test.size != 1:
        raise ClaimError(f"a condition of shape {test.shape} is neither true nor false: use v.where, .all() or .any()")
    return _either(condition(test.reshape(())), if_true, if_false)


def _either(test: Condition, a: Any, b: Any) -> Any:
    if isinstance(a, list | tuple) and isinstance(b, list | tuple) and len(a) == len(b):
        items = [_either(test, x, y) for x, y in zip(a, b, strict=True)]
        return items if isinstance(a, list) else tuple(items)
    for branch in (a, b):
        if not isinstance(branch, (Value, np.ndarray, np.bool_, *NUMBERS)):
            raise ClaimError(f"the input can choose between numbers or arrays, but not a {type(branch).__name__}")
    a, b = lifted(a), lifted(b)
    if _shape(a) != _shape(b):
        raise ClaimError(f"the input cannot choose between the shapes {_shape(a)} and {_shape(b)}")
    if isinstance(a, Comparison) and isinstance(b, Comparison) and a.relation == b.relation:
        return Comparison(where(test, a.lhs, b.lhs), a.relation, where(test, a.rhs, b.rhs))
    if _is_truth(a) and _is_truth(b):
        return (test & _guarded(test, a)) | (~test & _guarded(~test, b))
    return where(test, a, b)


def joined(first: Any, test: bool | Condition, second: Any, stops_at: bool) -> Any:
    """Returns `first or second` if it stops at True, and `first and second` if at False. `test` is first's truth."""
    if isinstance(test, bool):
        return first if test is stops_at else second
    _close_branch()
    if _is_truth(first) and _is_truth(second):
        return test | _guarded(~test, second) if stops_at else test & _guarded(test, second)
    return _either(~test if stops_at else test, second, first)


def negation(test: Any) -> Any:
    if isinstance(known := truth(test), bool):
        return not known
    _close_branch()
    if known.size != 1:
        raise ClaimError(f"a condition of shape {known.shape} is neither true nor false: use ~, .all() or .any()")
    return ~known


def _guarded(test: Condition, other: Any) -> Condition:
    """Returns a condition that agrees with `other` where the test holds, and is defined elsewhere."""
    if isinstance(other, Comparison):  # its gap still tells the search how far off an input is
        return Comparison(where(test, other.lhs, 0), other.relation, where(test, other.rhs, 0))
    return condition(where(test, other, 0))


def _is_truth(x: Any) -> bool:
    return isinstance(x, Condition | bool | np.bool_)


def _shape(x: Any) -> tuple[int, ...]:
    return getattr(x, "shape", ())


def _close_branch() -> None:
    if session := current.get():
        session.open_branches -= 1
