"""Writes integrals and suprema out as plain steps, for floats. Choices are made by `SELECT`, so nothing branches.

A search measures rounding noise by running the tape with jitter. In such a run each result here also moves by its
estimated error, so that the search takes the error of a rule for noise, and not for a violation.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, reduce
from typing import Any, NamedTuple

from verify.arithmetic.precise import context
from verify.arithmetic.quadrature import clenshaw_curtis
from verify.arithmetic.rounding import FLOAT_EPSILON, WIDE_EPSILON
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, SUBTRACT
from verify.primitives.leaves import ROUNDING_ERROR, constant
from verify.primitives.over_a_variable import GRID, INTEGRAL, PARABOLAS, PEAKS, RangePrimitive
from verify.primitives.piecewise import ABS, DETACHED, EQUAL, LESS, MAXIMUM, MINIMUM, SELECT
from verify.primitives.record import Form, Node, Primitive
from verify.primitives.structure import RESULT, ZERO_IF_FINITE
from verify.programs.program import Program

_MARGIN = 4096  # rounding errors, by which a run with jitter stays inside the range
_GOLDEN = Fraction(382, 1000)
_LOWEST = -(10**308)


def unrolled(program: Program, *, keeps_constants: bool = False) -> Program:
    """Returns the program without integrals and suprema, or else with only those that do not depend on the input."""
    if not any(isinstance(step.primitive, RangePrimitive) for step in program.steps):
        return program
    blur = _Real(Node(ROUNDING_ERROR))
    has_jitter = _where(_step(EQUAL, blur, Fraction(FLOAT_EPSILON)), 0, _real(Fraction(2 * WIDE_EPSILON)) < blur)
    nodes: list[Any] = []
    for position, (primitive, args, data) in enumerate(program.steps):
        operands = tuple(nodes[k] for k in args)
        if isinstance(primitive, RangePrimitive) and (program.varies[position] or not keeps_constants):
            rule = _integral if primitive is INTEGRAL else _supremum
            share = 1 + position * _GOLDEN % 1  # it differs between steps, so that their moves do not cancel
            estimates = rule(_Function(data, operands, has_jitter))
            nodes.append([_where(has_jitter, x + _step(DETACHED, error) * share, x).node for x, error in estimates])
        elif primitive is RESULT and isinstance(operands[0], list):
            nodes.append(operands[0][data])
        else:
            nodes.append(Node(primitive, operands, data))
    return Program.of([nodes[k] for k in program.outputs], Form.APPROXIMATE)


@dataclass(frozen=True)
class _Real:
    """A node with Python's operators."""

    node: Node

    def __add__(self, other: Any) -> "_Real":
        return _step(ADD, self, other)

    def __sub__(self, other: Any) -> "_Real":
        return _step(SUBTRACT, self, other)

    def __mul__(self, other: Any) -> "_Real":
        return _step(MULTIPLY, self, other)

    def __lt__(self, other: Any) -> "_Real":
        return _step(LESS, self, other)

    def __abs__(self) -> "_Real":
        return _step(ABS, self)


def _real(x: Any) -> _Real:
    return x if isinstance(x, _Real) else _Real(x if isinstance(x, Node) else constant(x))


def _step(primitive: Primitive, *operands: Any) -> _Real:
    """Folds constants, but keeps a product with 0, which is undefined if the other factor is."""
    nodes = tuple(_real(x).node for x in operands)
    is_constant = all(type(node.data) is Fraction for node in nodes)
    return _Real(primitive(*nodes) if is_constant else Node(primitive, nodes))


def _where(test: _Real, if_true: Any, if_false: Any) -> _Real:
    return _step(SELECT, test, if_true, if_false)


def _either(test: _Real, if_true: Sequence[Any], if_false: Sequence[Any]) -> list[_Real]:
    return [_where(test, x, y) for x, y in zip(if_true, if_false, strict=True)]


def _dot(left: Sequence[Any], right: Sequence[Any]) -> _Real:
    return _step(DOT, *(x for pair in zip(left, right, strict=True) for x in pair))


class _Function:
    """A body as a function of u, which goes from 0 at one end of the range to 1 at the other."""

    def __init__(self, body: Any, operands: Sequence[Node], has_jitter: _Real) -> None:
        self.body, self.lo, self.hi, self._outer = body, _Real(operands[0]), _Real(operands[1]), operands[2:]
        self._margin = _where(has_jitter, _Real(Node(ROUNDING_ERROR)) * _MARGIN, 0)

    def __call__(self, u: _Real) -> list[_Real]:
        if not self.body.is_total:  # jitter must not push an end out of the function's domain
            u = _step(MINIMUM, _step(MAXIMUM, u, self._margin), _real(1) - self._margin)
        nodes = [_dot([self.lo, self.hi], [_real(1) - u, u]).node, *self._outer]
        for primitive, args, data in self.body.program.steps[len(nodes) :]:
            nodes.append(Node(primitive, tuple(nodes[k] for k in args), data))
        return [_Real(nodes[k]) for k in self.body.program.outputs]


class _Panel(NamedTuple):
    start: _Real
    width: _Real
    sums: list[_Real]
    errors: list[_Real]


@cache
def _rule(degree: int) -> list[list[Fraction]]:
    """Returns the nodes and the weights, to the precision of wide floats."""
    return [[Fraction(int(x * 2**120), 2**120) for x in xs] for xs in clenshaw_curtis(context(128), degree)]


def _panel(f: _Function, start: _Real, width: _Real) -> _Panel:
    degree, _ = f.body.quadrature
    (nodes, fine), (_, coarse) = _rule(degree), _rule(degree // 2)
    rows = []
    for s in (start + width * x for x in nodes):
        if f.body.is_total:
            rows.append(f(s))
        else:  # this substitution makes a square root at an end smooth
            speed = s * (_real(1) - s) * 6
            rows.append([y * speed for y in f(s * s * (_real(3) - s * 2))])
    columns = list(zip(*rows, strict=True))
    sums = [_dot(fine, column) * width for column in columns]
    errors = [abs(x - _dot(coarse, column[::2]) * width) for x, column in zip(sums, columns, strict=True)]
    return _Panel(start, width, sums, errors)


def _integral(f: _Function) -> list[tuple[_Real, _Real]]:
    """Returns each integral and its error. The panel on which two nested rules differ most is halved, repeatedly."""
    panels = [_panel(f, _real(0), _real(1))]
    priorities = [reduce(_Real.__add__, panels[0].errors)]  # -1 for a panel that was halved
    for _ in range(f.body.quadrature[1]):
        worst = [priorities[-1], _real(len(panels) - 1), panels[-1].start, panels[-1].width]
        for k in range(1, len(panels) - 1):
            worst = _either(worst[0] < priorities[k], [priorities[k], k, panels[k].start, panels[k].width], worst)
        _, index, start, width = worst
        priorities = [_where(_step(EQUAL, index, k), -1, x) for k, x in enumerate(priorities)]
        half = width * Fraction(1, 2)
        panels += [_panel(f, start, half), _panel(f, start + half, half)]
        priorities += [reduce(_Real.__add__, panel.errors) for panel in panels[-2:]]
    is_kept, length = [_real(-1) < x for x in priorities], f.hi - f.lo
    sums, errors = zip(*(x.sums for x in panels), strict=True), zip(*(x.errors for x in panels), strict=True)
    return [(_dot(is_kept, x) * length, _dot(is_kept, y) * length) for x, y in zip(sums, errors, strict=True)]


def _supremum(f: _Function) -> list[tuple[_Real, _Real]]:
    """Returns the supremum and its error, from a grid and a closer look at the highest peaks on it."""
    grid = [_real(Fraction(k, GRID)) for k in range(GRID + 1)]
    points = [[u, *f(u)] for u in grid]
    padded = [points[0], *points, points[-1]]
    brackets = [[*padded[k], *padded[k + 1], *padded[k + 2]] for k in range(GRID + 1)]
    scores = [_where(fx < _step(MAXIMUM, fa, fb), _LOWEST, fx) for _, fa, _, fx, _, fb in brackets]
    histories, summit = [], points[0]
    for _ in range(PEAKS):
        best = [scores[0], *brackets[0]]
        for score, bracket in zip(scores[1:], brackets[1:], strict=True):
            best = _either(best[0] < score, [score, *bracket], best)
        scores = [_where(_step(EQUAL, best[3], u), _LOWEST, score) for u, score in zip(grid, scores, strict=True)]
        top, history = _climb(f, best[1:])
        histories.append(history)
        summit = _either(summit[1] < history[-1], [top, history[-1]], summit)
    heights = [reduce(lambda x, y: _step(MAXIMUM, x, y), column) for column in zip(*histories, strict=True)]
    guard = _step(ZERO_IF_FINITE, f.lo, f.hi, heights[-1], *(height for _, height in points))
    # A peak's height changes to first order as if the peak stayed where it is, so a gradient needs only this one call.
    [height] = f(_step(DETACHED, summit[0]))
    return [(height + guard, heights[-1] - heights[-3])]


def _climb(f: _Function, bracket: list[_Real]) -> tuple[_Real, list[_Real]]:
    """Returns the highest point, and the greatest height after each step.

    A bracket is a ≤ x ≤ b with their heights, and x is highest.
    """
    heights = []
    for step in range(f.body.golden_sections + PARABOLAS):
        a, fa, x, fx, b, fb = bracket
        left, right = x - a, b - x
        u = x + (_where(left < right, b, a) - x) * _GOLDEN
        if step >= f.body.golden_sections:
            p, q = right * (fx - fa), left * (fx - fb)
            vertex = x + _step(DIVIDE, right * p - left * q, (p + q) * 2)
            beside = x + (u - x) * Fraction(1, 8)  # at an end of the range there is no parabola
            u = _step(MINIMUM, _step(MAXIMUM, _where(_real(0) < p + q, vertex, beside), a), b)
        [fu], is_left = f(u), u < x
        if_higher = _either(is_left, [a, fa, u, fu, x, fx], [x, fx, u, fu, b, fb])
        otherwise = _either(is_left, [u, fu, x, fx, b, fb], [a, fa, x, fx, u, fu])
        bracket = _either(fx < fu, if_higher, otherwise)
        heights.append(bracket[3])
    return bracket[2], heights
