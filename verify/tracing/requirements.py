"""Refusing what has no meaning, such as the order of a complex number, where algebra alone cannot tell.

A check counts even if nothing is left of the value that it guards, as in `sqrt(z).imag`.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from verify.errors import ClaimError, located, place_of_call
from verify.programs.graph import ONE, Node, Op, rational
from verify.programs.identity import vanishes
from verify.programs.program import Program

_checks: ContextVar[list[Node]] = ContextVar("checks")


def check_zero(defects: Iterable[Node], complaint: str) -> Node | None:
    """A node that is 0 in balls, or raises the complaint. None if the defects vanish identically."""
    doubtful = [node for node in defects if not vanishes(node)]
    if not doubtful:
        return None
    if any(map(rational, doubtful)):
        raise ClaimError(complaint)
    if (checks := _checks.get(None)) is not None:
        checks.append(Node(Op.REQUIRE_ZERO, tuple(doubtful), located(place_of_call(), complaint)))
        return checks[-1]
    check = Node(Op.REQUIRE_ZERO, tuple(doubtful), complaint)
    if not Program.of([check], rigorous=True).uses(Op.INPUT):  # outside a claim, now is the only chance
        from verify.backends.evaluation import numbers

        numbers([check], "ball", 30)
    return check


@contextmanager
def collecting_checks() -> Iterator[list[Node]]:
    token = _checks.set([])
    try:
        yield _checks.get()
    finally:
        _checks.reset(token)


def after(checks: Iterable[Node], node: Node) -> Node:
    """The same number, for which balls have to run the checks. One that is undefined does not spread."""
    checked = node
    for check in checks:
        checked = Node(Op.SELECT, (ONE, checked, check))
    return node if checked is node else Node(Op.EITHER, (node, checked))
