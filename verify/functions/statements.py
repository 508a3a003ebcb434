"""What a claim can state and assume, beyond comparisons of scalars."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np

from verify.errors import ClaimError
from verify.functions.entrywise import clip, minimum, sqrt, where
from verify.functions.matrices import diag, eye, outer
from verify.functions.spectral import eigvalsh, hermitian
from verify.programs.graph import Node, Op, rational
from verify.tracing.requirements import after, collecting_checks
from verify.tracing.values import Comparison, Condition, Like, Value, condition, value

_HUGE = 1e300
_hypotheses: ContextVar[list[Condition]] = ContextVar("hypotheses")


def loewner_le(A: Like, B: Like) -> Comparison:
    """B - A is positive semidefinite. Its sides are the largest eigenvalue of A - B, and 0.

    A scalar beside a matrix stands for that multiple of the identity.
    """
    A, B = value(A), value(B)
    A, B = (X * eye(len(other)) if other.ndim and not X.ndim else X for X, other in ((A, B), (B, A)))
    A, B = hermitian(A, "loewner_le"), hermitian(B, "loewner_le")
    if A.shape != B.shape:
        raise ClaimError(f"shapes {A.shape} and {B.shape} do not fit loewner_le")
    return Comparison(eigvalsh(A - B)[-1], "<=", value(0), (A, B))


def assume(test: Like) -> None:
    """Restricts the claim to inputs where the condition holds, in every entry if it is an array."""
    if (hypotheses := _hypotheses.get(None)) is None:
        raise ClaimError("assume works only inside a claim")
    hypotheses.append(condition(test).all())


@contextmanager
def collecting_hypotheses() -> Iterator[list[Condition]]:
    token = _hypotheses.set([])
    try:
        yield _hypotheses.get()
    finally:
        _hypotheses.reset(token)


def relative_gap(statement: Comparison) -> Value:
    """The gap, in proportion to the two sides or, if one is 0, to the terms of the other."""
    if statement.matrices:
        # A congruence keeps the sign, and this one brings a violation among tiny entries up to size.
        A, B = statement.matrices
        sizes = abs(diag(A).real) + abs(diag(B).real)
        scale = 1 / sqrt(where(sizes == 0, 1, sizes))
        return eigvalsh((A - B) * outer(scale, scale))[-1]
    size = abs(value(_parts(statement))).sum() + (not has_scale(statement))
    return where(size == 0, 0, clip(statement.gap, -_HUGE, _HUGE) / minimum(size, _HUGE))


def has_scale(statement: Comparison) -> bool:
    """Not so for a single term against 0, whose gap is relative to 1 for want of anything better."""
    return bool(statement.matrices) or len(_parts(statement)) != 1


def _parts(statement: Comparison) -> list[Value]:
    sides = [side.re.item() for side in (statement.lhs, statement.rhs) if rational(side.re.item()) != 0]
    return _terms(sides[0]) if len(sides) == 1 else [Value(side) for side in sides]


def _terms(root: Node) -> list[Value]:
    terms, pending, seen = [], [root], set()
    while pending:
        if (node := pending.pop()) in seen:
            continue
        seen.add(node)
        if node.op in (Op.ADD, Op.SUBTRACT, Op.NEGATE):
            pending += node.args
        elif node.op is Op.EITHER:
            pending.append(node.args[0])
        elif node.op is Op.DOT:
            terms += list(Value(node.args[::2]) * Value(node.args[1::2]))
        else:
            terms.append(Value(node))
    return terms


def stated(function: Callable[[], object]) -> tuple[Comparison, Condition]:
    """Runs a claim's function. Returns its statement, and all its hypotheses as one."""
    with collecting_hypotheses() as hypotheses, collecting_checks() as checks:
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
    assumed = condition(True)
    for k, hypothesis in enumerate(hypotheses):
        assumed = assumed & hypothesis if k else hypothesis
    return statement, Condition(np.array(after(checks, assumed.re.item())), assumed.gap)


def sides_of(statement: Comparison, assumed: Condition, arithmetic: str, digits: int) -> tuple[Any, Any, Any, bool]:
    """Returns the two sides and the gap of a statement about constants, and whether its hypotheses hold."""
    outputs = value([x.reshape(()) for x in (statement.lhs, statement.rhs, statement.gap, assumed)])
    lhs, rhs, gap, meets = outputs.evaluate(arithmetic, digits).tolist()
    return lhs, rhs, gap, meets == 1
