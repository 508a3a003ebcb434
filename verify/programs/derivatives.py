"""Differentiates in one variable, by carrying a Taylor series of nodes through a graph."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import factorial

from verify.errors import ClaimError
from verify.primitives.field import ADD, MULTIPLY, cauchy_product, total
from verify.primitives.leaves import ONE, ZERO, constant
from verify.primitives.record import Node, postorder
from verify.primitives.structure import ZERO_IF_DEFINED, ZERO_IF_FINITE
from verify.programs.analysis import is_always_finite, is_total


def derivatives(roots: Sequence[Node], variable: Node, at: Node, order: int) -> list[Node]:
    """Returns each root's derivative in `variable`, at `at`. It is undefined unless every step is analytic there."""
    expansion = _Expansion(variable, at)
    steps = expansion.include(roots)
    for step in steps:  # in this order, so that no recursion runs along the graph
        expansion.term(step, order)
    # Terms of a series that are 0 would hide a step that is singular or undefined.
    partial_steps = [step for step in steps if not is_total(step)]
    slopes = [expansion.term(slope, 0) for step in partial_steps for slope, _ in expansion.slopes(step) if order]
    values = [expansion.term(node, 0) for node in (*partial_steps, *roots)]
    fixed = [arg for step in steps for arg in step.args if not expansion.varies(arg)]
    guard = ADD(ZERO_IF_FINITE(*_in_doubt(slopes + values)), ZERO_IF_DEFINED(*_in_doubt(fixed)))
    return [ADD(MULTIPLY(constant(factorial(order)), expansion.term(root, order)), guard) for root in roots]


def _in_doubt(nodes: Sequence[Node]) -> list[Node]:
    return [node for node in dict.fromkeys(nodes) if not is_always_finite(node)]


class _Expansion:
    """The Taylor coefficients of nodes about one point, each computed when it is first asked for."""

    def __init__(self, variable: Node, at: Node) -> None:
        self._variable, self._seen = variable, {variable}
        self._terms = {variable: [at, ONE]}  # only of the nodes that depend on the variable
        self._slopes: dict[Node, list[tuple[Node, Node]]] = {}

    def include(self, roots: Sequence[Node]) -> list[Node]:
        """Returns the new nodes under these roots that depend on the variable, each after its operands."""
        varying = []
        for node in postorder(roots, self._seen.__contains__, lambda node: node.args):
            self._seen.add(node)
            if any(map(self.varies, node.args)):
                if node.primitive.slopes is None:
                    raise ClaimError(f"derivative needs a smooth formula, but this one uses {node.primitive.name}")
                self._terms[node] = []
                varying.append(node)
        return varying

    def varies(self, node: Node) -> bool:
        return node in self._terms

    def term(self, node: Node, k: int) -> Node:
        """Returns the k-th derivative over k!."""
        if not self.varies(node):
            return ZERO if k else node
        terms = self._terms[node]
        while len(terms) <= k:
            terms.append(ZERO if node is self._variable else self._next_term(node, len(terms)))
        return terms[k]

    def slopes(self, node: Node) -> list[tuple[Node, Node]]:
        """Returns the node's partial derivative in each operand that varies, with that operand."""
        if node not in self._slopes:
            pairs = zip(node.primitive.rule("slopes")(node, *node.args), node.args, strict=True)
            self._slopes[node] = [(slope, arg) for slope, arg in pairs if self.varies(arg)]
            self.include([slope for slope, _ in self._slopes[node]])
        return self._slopes[node]

    def _next_term(self, node: Node, k: int) -> Node:
        if k == 0:
            return node.primitive(*[self.term(arg, 0) for arg in node.args])
        if node.primitive.series:
            return node.primitive.series(k, *[partial(self.term, arg) for arg in node.args])
        # By the chain rule y' is the sum of slope · x', so term k of y needs only the slopes' terms below k.
        terms = (cauchy_product(k - 1, partial(self._speed, x), partial(self.term, y)) for y, x in self.slopes(node))
        return MULTIPLY(constant(Fraction(1, k)), total(terms))

    def _speed(self, node: Node, k: int) -> Node:
        """Returns term k of the node's derivative."""
        return MULTIPLY(constant(k + 1), self.term(node, k + 1))
