"""What a claim can state and assume, beyond comparisons of scalars."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

import numpy as np

from verify.errors import ClaimError, UsageError
from verify.functions.logic import STRICT, Atom, Logic, taken_apart
from verify.functions.matrices import eye
from verify.functions.spectral import eigvalsh, hermitian
from verify.tracing.arrangement import given
from verify.tracing.graph import Kind
from verify.tracing.requirements import after_checks
from verify.tracing.trace import current_trace, tracing
from verify.tracing.values import Comparison, Condition, Like, Value, condition, value


@dataclass(frozen=True, eq=False)
class Statement:
    """What a claim's function says. Where its inputs are numbers, its sides are those of the deciding comparison."""

    logic: Logic
    atoms: list[Atom]
    shown: dict[str, Value]
    remarks: list[str]
    hypotheses: list[Condition]

    @cached_property
    def assumed(self) -> tuple[Logic, list[Atom]]:
        """The hypotheses as comparisons of single numbers, and how these are joined."""
        return taken_apart(self.hypotheses)

    @property
    def lhs(self) -> Value:
        return Value(given(self._deciding.lhs))

    @property
    def rhs(self) -> Value:
        return Value(given(self._deciding.rhs))

    @property
    def gap(self) -> Value:
        return Value(given(self._deciding.gap()))

    @property
    def relation(self) -> str:
        return self._deciding.relation

    @cached_property
    def _deciding(self) -> Atom:
        """The comparison that is nearest to failing, or fails most; of alternatives, the one that does best."""
        if not self.logic.is_compound:
            return self.atoms[0]
        gaps = value([Value(given(atom.gap())) for atom in self.atoms])
        try:
            found = [gap.mid() if hasattr(gap, "rad") else gap for gap in gaps.evaluate(digits=17)]
        except UsageError:  # no digit can be vouched for, but this only chooses what is shown
            found = list(gaps.evaluate("mpmath"))
        ranks = [(float(gap), int(gap > 0) - int(gap < 0)) for gap in found]  # a float may underflow to 0
        for atom, (gap, _) in zip(self.atoms, ranks, strict=True):
            if np.isnan(gap):
                return atom

        def rank(k: int) -> tuple[float, int, bool]:
            return *ranks[k], self.atoms[k].relation in STRICT

        numbers = range(len(self.atoms))
        return self.atoms[self.logic.fold(numbers, lambda ks: max(ks, key=rank), lambda ks: min(ks, key=rank))]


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


def stated(function: Callable[[], object]) -> tuple[Statement, Condition]:
    """Runs a claim's function. Returns its statement, and all its hypotheses as one."""
    with tracing() as trace:
        conditions = _conditions(function())
    assumed = reduce(operator.and_, trace.hypotheses) if trace.hypotheses else condition(True)
    statement = Statement(*taken_apart(conditions), trace.shown, trace.remarks, trace.hypotheses)
    return statement, Condition(after_checks(assumed.term, trace.requirements), assumed.gap)


def _conditions(returned: object) -> list[Value]:
    if isinstance(returned, Value) and returned.term.kind is Kind.BOOLEAN:
        return [returned]
    if isinstance(returned, np.ndarray) and returned.dtype == object:
        returned = list(returned.flat)
    found = "nothing" if returned is None else f"a {type(returned).__name__}"
    if isinstance(returned, tuple | list):
        if returned:
            return [x for item in returned for x in _conditions(item)]
        found = f"an empty {type(returned).__name__}"
    raise ClaimError(
        f"a claim must return one comparison of values, or several in a tuple or joined by & and |, not {found}"
    )


def sides_of(statement: Statement, assumed: Condition, arithmetic: str, digits: int) -> tuple[Any, Any, Any, bool]:
    """Returns the two sides and the gap of a statement about constants, and whether its hypotheses hold."""
    outputs = value([x.reshape(()) for x in (statement.lhs, statement.rhs, statement.gap, assumed)])
    lhs, rhs, gap, meets = outputs.evaluate(arithmetic, digits).tolist()
    return lhs, rhs, gap, meets == 1
