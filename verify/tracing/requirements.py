"""Refusing what has no meaning, such as the order of a complex number, where algebra alone cannot tell.

A requirement counts even if nothing is left of the value that it guards, as in `sqrt(z).imag`.
"""

from collections.abc import Iterable, Sequence

from verify.errors import ClaimError, located, place_of_call
from verify.primitives.field import ADD
from verify.primitives.leaves import ONE
from verify.primitives.piecewise import SELECT
from verify.primitives.record import Node, rational
from verify.primitives.structure import EITHER, REQUIRE_ZERO
from verify.programs.analysis import vanishes, varies
from verify.tracing.arrangement import given
from verify.tracing.graph import Parts, Term
from verify.tracing.nodes import each
from verify.tracing.trace import current_trace


def requiring_zero(x: Term, defects: Iterable[Node], complaint: str) -> Term:
    """Returns x, refused wherever a defect is not 0. Balls check what algebra alone does not decide."""
    doubtful = tuple(node for node in defects if not vanishes(node))
    if not doubtful:
        return x
    if any(map(rational, doubtful)):
        raise ClaimError(complaint)
    if trace := current_trace():
        trace.requirements.append(check := given(Node(REQUIRE_ZERO, doubtful, located(place_of_call(), complaint))))
    else:
        check = given(node := Node(REQUIRE_ZERO, doubtful, complaint))
        if not varies(node):  # outside a claim, now is the only chance
            from verify.backends.evaluation import numbers

            numbers([node], "ball", 30)
    return Term(_required, (x, check), x.shape, x.kind)


def _required(_: Term, x: Parts, check: Parts) -> Parts:
    return Parts(each(EITHER, x.re, each(ADD, x.re, check.re)), x.im)


def after_checks(x: Term, checks: Sequence[Term]) -> Term:
    """Returns the same number, for which balls have to run the checks. One that is undefined does not spread."""
    return Term(_after_checks, (x, *checks), (), x.kind) if checks else x


def _after_checks(_: Term, x: Parts, *checks: Parts) -> Parts:
    checked = x.re
    for check in checks:
        checked = Node(SELECT, (ONE, checked, check.re))
    return Parts(EITHER(x.re, checked))
