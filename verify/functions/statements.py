"""What a claim can state and assume, beyond comparisons of scalars."""

import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

from verify.errors import ClaimError
from verify.functions.matrices import eye
from verify.functions.spectral import eigvalsh, hermitian
from verify.tracing.requirements import after_checks
from verify.tracing.trace import current_trace, tracing
from verify.tracing.values import Comparison, Condition, Like, condition, value


def loewner_le(A: Like, B: Like) -> Comparison:
    r"""The statement that B - A is positive semidefinite. Its sides are the largest eigenvalue of A - B, and 0.

    .. math:: A \preceq B

    Parameters
    ----------
    A, B : Hermitian matrices of one size. A scalar beside a matrix stands for that multiple of the identity.

    Examples
    --------
    >>> bool(v.loewner_le(1, [[2, 1], [1, 2]]))
    True
    """
    A, B = value(A), value(B)
    A, B = (X * eye(len(other)) if other.ndim and not X.ndim else X for X, other in ((A, B), (B, A)))
    A, B = hermitian(A, "loewner_le"), hermitian(B, "loewner_le")
    if A.shape != B.shape:
        raise ClaimError(f"shapes {A.shape} and {B.shape} do not fit loewner_le")
    return Comparison(eigvalsh(A - B)[-1], "<=", value(0), (A, B))


def assume(test: Like) -> None:
    """Restricts the claim in which it is called to the inputs that meet a condition.

    Parameters
    ----------
    test : a condition. If it is an array, it has to hold in every entry.

    Examples
    --------
    >>> @v.claim(x=v.real(-1, 1))
    ... def cube_is_smaller(x):
    ...     v.assume(x >= 0)
    ...     return x**3 <= x
    >>> cube_is_smaller.at(x=-0.5).meets_hypotheses
    False
    """
    if (trace := current_trace()) is None:
        raise ClaimError("assume works only inside a claim")
    trace.hypotheses.append(condition(test).all())


def stated(function: Callable[[], object]) -> tuple[Comparison, Condition]:
    """Runs a claim's function. Returns its statement, and all its hypotheses as one."""
    with tracing() as trace:
        statement = function()
    if isinstance(statement, Condition) and not isinstance(statement, Comparison):
        raise ClaimError("a claim must return one comparison: for (x <= y).all(), write (x - y).max() <= 0")
    if not isinstance(statement, Comparison):
        found = "nothing" if statement is None else f"a {type(statement).__name__}"
        raise ClaimError(f"a claim must return one comparison of values (<=, >=, == or v.loewner_le), not {found}")
    if statement.size != 1:
        raise ClaimError(f"a claim compares scalars, not shape {statement.shape}: use .max() or v.loewner_le")
    if statement.relation in ("<", ">"):
        raise ClaimError(f"a verdict rests on a strict violation, so state the claim with {statement.relation}=")
    assumed = reduce(operator.and_, trace.hypotheses) if trace.hypotheses else condition(True)
    return statement, Condition(after_checks(assumed.term, trace.requirements), assumed.gap)


def sides_of(statement: Comparison, assumed: Condition, arithmetic: str, digits: int) -> tuple[Any, Any, Any, bool]:
    """Returns the two sides and the gap of a statement about constants, and whether its hypotheses hold."""
    outputs = value([x.reshape(()) for x in (statement.lhs, statement.rhs, statement.gap, assumed)])
    lhs, rhs, gap, meets = outputs.evaluate(arithmetic, digits).tolist()
    return lhs, rhs, gap, meets == 1
