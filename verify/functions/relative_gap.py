"""The measure of a violation that the search climbs: the gap, in proportion to what it is the difference of."""

from verify.functions.elementary import sqrt
from verify.functions.matrices import diag, outer
from verify.functions.piecewise import clip, minimum, where
from verify.functions.spectral import eigvalsh
from verify.primitives.field import ADD, DOT, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.record import Form, Node, rational
from verify.primitives.structure import ZERO_IF_DEFINED, ZERO_IF_FINITE
from verify.tracing.arrangement import given
from verify.tracing.nodes import packed
from verify.tracing.values import Comparison, Value

_HUGE = 1e300


def relative_gap(statement: Comparison) -> Value:
    """Returns the gap, in proportion to the two sides or, if one is 0, to the terms of the other."""
    if statement.matrices:
        # A congruence keeps the sign, and this one brings a violation among tiny entries up to size.
        A, B = statement.matrices
        sizes = abs(diag(A).real) + abs(diag(B).real)
        scale = 1 / sqrt(where(sizes == 0, 1, sizes))
        return eigvalsh((A - B) * outer(scale, scale))[-1]
    parts = _parts(statement)
    size = abs(Value(given(packed(parts, (len(parts),))))).sum()
    if not has_scale(statement):
        size += 1
    return where(size == 0, 0, clip(statement.gap, -_HUGE, _HUGE) / minimum(size, _HUGE))


def has_scale(statement: Comparison) -> bool:
    """A single term against 0 has none, so its gap is relative to 1 for want of anything better."""
    return bool(statement.matrices) or len(_parts(statement)) != 1


def _parts(statement: Comparison) -> list[Node]:
    sides = [node for side in (statement.lhs, statement.rhs) if rational(node := side.node()) != 0]
    return _terms(sides[0]) if len(sides) == 1 else sides


def _terms(root: Node) -> list[Node]:
    terms, pending, seen = list[Node](), [root], set[Node]()
    while pending:
        if (node := pending.pop()) in seen:
            continue
        seen.add(node)
        if node.primitive in (ADD, SUBTRACT, NEGATE):
            pending += node.args
        elif node.primitive.stands_for:
            pending.append(node.args[node.primitive.stands_for(Form.APPROXIMATE)])
        elif node.primitive is DOT:
            terms += map(MULTIPLY, node.args[::2], node.args[1::2])
        elif node.primitive not in (ZERO_IF_DEFINED, ZERO_IF_FINITE):
            terms.append(node)
    return terms
