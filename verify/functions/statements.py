"""What a claim can state and assume, beyond comparisons of scalars."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from verify.errors import ClaimError
from verify.expressions.graph import Node, Op, rational
from verify.functions.entrywise import clip, minimum, sqrt, where
from verify.functions.matrices import diag, eye, outer
from verify.functions.spectral import eigvalsh, hermitian
from verify.functions.values import Comparison, Condition, Like, Value, condition, value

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
