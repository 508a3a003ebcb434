"""Differentiates a graph, by carrying a Taylor series of nodes through it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import factorial
from typing import TypeAlias

from verify.errors import ClaimError
from verify.programs.graph import ONE, ZERO, Node, Op, apply, constant, dot, postorder, total

Series: TypeAlias = list[Node]  # the k-th derivative over k!, from k = 0


def derivatives(roots: Sequence[Node], variable: Node, at: Node, order: int) -> list[Node]:
    """Of each root in `variable`, at `at`. Each is undefined unless every step on the way is analytic there."""
    series = {variable: [at, ONE, *[ZERO] * order][: order + 1]}
    varying, singular = {variable}, []
    for node in postorder(roots, series.__contains__, lambda node: node.args):
        if varying.isdisjoint(node.args):
            series[node] = [node, *[ZERO] * order]
            continue
        varying.add(node)
        series[node] = _of(node.op, *(series[arg] for arg in node.args))
        values = [series[arg][0] for arg in node.args]
        if node.args[0] is ZERO:  # an inner derivative's guard
            series[node][0] = Node(node.op, tuple(values))
        if node.op is Op.DIVIDE:
            singular.append(apply(Op.DIVIDE, ONE, values[1]))
        elif node.op in (Op.LOG, Op.XLOGX, Op.SQRT, Op.POWER):
            singular.append(apply(Op.LOG, values[0]))
    slopes = (apply(Op.MULTIPLY, constant(factorial(order)), series[root][-1]) for root in roots)
    return [apply(Op.ADD, x, _guard(series[root][0], *singular)) for x, root in zip(slopes, roots, strict=True)]


def _guard(*nodes: Node) -> Node:
    """0 if they are all finite, and else undefined. Terms of a series that are 0 would hide that."""
    return Node(Op.DOT, tuple(factor for node in nodes for factor in (ZERO, node)))


def _of(op: Op, x: Series, *others: Series) -> Series:
    match op:
        case Op.ADD | Op.SUBTRACT | Op.NEGATE:
            return [apply(op, *terms) for terms in zip(x, *others, strict=True)]
        case Op.MULTIPLY | Op.DOT:
            factors = x, *others
            return [
                total(_term(a, b, k) for a, b in zip(factors[::2], factors[1::2], strict=True)) for k in range(len(x))
            ]
        case Op.DIVIDE:
            return _of(Op.MULTIPLY, x, _reciprocal(others[0]))
        case Op.EXP:
            return _integral(apply(op, x[0]), x, lambda y: y)
        case Op.LOG:
            reciprocal = _reciprocal(x)
            return _integral(apply(op, x[0]), x, lambda _: reciprocal)
        case Op.XLOGX:
            log, *rest = _of(Op.LOG, x)
            return _integral(apply(Op.MULTIPLY, x[0], log), x, lambda _: [apply(Op.ADD, log, ONE), *rest])
        case Op.SQRT:
            return _of(Op.POWER, x, [constant(Fraction(1, 2)), *[ZERO] * (len(x) - 1)])
        case Op.POWER:
            return _integral(apply(op, x[0], others[0][0]), _of(Op.MULTIPLY, others[0], _of(Op.LOG, x)), lambda y: y)
    raise ClaimError(f"derivative takes + - * / **, exp, log, sqrt and xlogx, but this formula uses {op.name.lower()}")


def _term(x: Series, y: Series, k: int) -> Node:
    """Of the product."""
    return dot(x[: k + 1], y[k::-1])


def _reciprocal(x: Series) -> Series:
    y = [apply(Op.DIVIDE, ONE, x[0])]
    negated = apply(Op.NEGATE, y[0])
    for _ in x[1:]:
        y.append(apply(Op.MULTIPLY, negated, _term(x[1:], y, len(y) - 1)))
    return y


def _integral(start: Node, x: Series, slope: Callable[[Series], Series]) -> Series:
    """The y for which y' = slope(y) x'. Its term k needs the slope's terms below k."""
    y, speed = [start], [apply(Op.MULTIPLY, constant(k), x[k]) for k in range(1, len(x))]
    for k in range(1, len(x)):
        y.append(apply(Op.MULTIPLY, constant(Fraction(1, k)), _term(speed, slope(y), k - 1)))
    return y
