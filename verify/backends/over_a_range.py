"""Encloses an integral or a supremum, by halving the panel that leaves the most doubt.

The panels always cover the range, so the result is rigorous whenever the halving stops. It stops at the accuracy
that is aimed at, or after a counted amount of work.
"""

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from flint import arb, ctx, fmpq

from verify.arithmetic.balls import numbers
from verify.arithmetic.balls.numbers import ONE, UNKNOWN, ZERO, Number, ball, is_finite, known
from verify.arithmetic.precision import working_precision
from verify.arithmetic.taylor_models import Model
from verify.backends.balls import Balls
from verify.backends.panels import Function
from verify.primitives.record import MatrixPrimitive
from verify.programs.program import Program

_WORK = 4000  # operands of steps, over all the panels
_FEWEST_SPLITS, _MOST_SPLITS = 24, 200
_WORK_TO_SHOW = 6  # times as much, for a value that is to be shown
_MOST_BITS = 1024  # that are aimed at
_DEEPEST_DOUBT = fmpq(1, 2**64)  # the width of a panel on which the function is not shown to be finite
_SPAN = arb(0, 1)


def enclose(name: str, program: Program, balls: Balls, lo: Number, hi: Number, outer: Sequence[Any]) -> list[Number]:
    """Returns the integral of each output, or the supremum of the only one."""
    if not (is_finite(lo) and is_finite(hi)):
        return [math.nan if float in (type(lo), type(hi)) else UNKNOWN] * len(program.outputs)
    bits = min(balls.bits_over_a_range(), _MOST_BITS)
    order = max(16, min(bits // 5, 64))
    with working_precision(min(ctx.prec, 4 * bits), order + 2):
        function = Function(program, lo, hi, outer, order)
        try:
            cover = (_Integral if name == "integral" else _Supremum)(function, arb(2) ** -bits)
            results = cover.refined(_splits(program) * (_WORK_TO_SHOW if balls.shown_bits else 1))
        except _UndefinedError:
            return [math.nan] * len(program.outputs)
    balls.presumed |= function.presumed
    return [UNKNOWN] * len(program.outputs) if results is None else results


def _splits(program: Program) -> int:
    work = sum(len(args) * (10 if isinstance(x, MatrixPrimitive) else 1) for x, args, _ in program.steps)
    return max(_FEWEST_SPLITS, min(_MOST_SPLITS, _WORK // max(1, work)))


class _UndefinedError(Exception):
    """The function is certainly not finite at some point of the range."""


class _Cover:
    """Panels that cover the range of u, from 0 to 1."""

    def __init__(self, function: Function, tolerance: arb) -> None:
        self._function, self._tolerance = function, tolerance
        self._unknown: list[tuple[fmpq, fmpq]] = []  # where the function is not yet shown to be finite
        self._panels: list[tuple[arb, int, fmpq, fmpq, Any]] = []  # a heap, with the most doubtful first
        self._serial = count()

    def refined(self, splits: int) -> list[Number] | None:
        """Returns the results, or None unless the function was shown to be finite on every panel."""
        self._look_at(ZERO)
        self._look_at(ONE)
        self._unknown.append((ZERO, ONE))
        for _ in range(splits):
            if self._unknown:
                a, b = self._unknown.pop()
                if b - a < _DEEPEST_DOUBT:
                    return None
                self._look_at((a + b) / 2)
            elif self._is_accurate():
                break
            else:
                _, _, a, b, _ = self._pop()
            self._add(a, (a + b) / 2)
            self._add((a + b) / 2, b)
        return None if self._unknown else self._results()

    def _look_at(self, u: fmpq) -> list[Number]:
        values = self._function.at(u)
        if any(type(x) is float for x in values):
            raise _UndefinedError
        return values

    def _add(self, a: fmpq, b: fmpq) -> None:
        """A panel at an end of the range is expanded about that end, where a root may have its argument exactly 0."""
        from_corner = a == 0 or b == 1
        anchor, reach = (a, b) if a == 0 else (b, a - b) if b == 1 else ((a + b) / 2, (b - a) / 2)
        if (models := self._function.on(anchor, reach, from_corner)) is None:
            self._unknown.append((a, b))
            return
        doubt, summary = self._summary(models, a, b, from_corner)
        heapq.heappush(self._panels, (-doubt, next(self._serial), a, b, summary))

    def _pop(self) -> tuple[arb, int, fmpq, fmpq, Any]:
        return heapq.heappop(self._panels)

    def _summary(self, models: list[Model], a: fmpq, b: fmpq, from_corner: bool) -> tuple[arb, Any]:
        """Returns an exact number that says how much a panel needs halving, and what the results need of it."""
        raise NotImplementedError

    def _is_accurate(self) -> bool:
        raise NotImplementedError

    def _results(self) -> list[Number]:
        raise NotImplementedError


class _Integral(_Cover):
    def __init__(self, function: Function, tolerance: arb) -> None:
        super().__init__(function, tolerance)
        self._doubt = self._size = arb(0)  # sums over the panels, which only steer the halving

    def _summary(self, models: list[Model], a: fmpq, b: fmpq, from_corner: bool) -> tuple[arb, Any]:
        parts = [sum(_mean_of_terms(model, from_corner), arb(0)) * (b - a) for model in models]
        doubt, size = sum((x.rad() for x in parts), arb(0)).mid(), sum(abs(x.mid()) for x in parts)
        self._doubt, self._size = (self._doubt + doubt).mid(), (self._size + size).mid()
        return doubt, (parts, size)

    def _pop(self) -> tuple[arb, int, fmpq, fmpq, Any]:
        panel = super()._pop()
        self._size = (self._size - panel[4][1]).mid()
        self._doubt = -sum((x[0] for x in self._panels), arb(0)).mid()  # a difference would keep a vast one's rounding
        return panel

    def _is_accurate(self) -> bool:
        return bool(self._doubt <= self._tolerance * self._size) or numbers.is_zero(self._function.length)

    def _results(self) -> list[Number]:
        columns = zip(*(parts for *_, (parts, _) in self._panels), strict=True)
        return [numbers.multiply(self._function.length, known(sum(column, arb(0)))) for column in columns]


def _mean_of_terms(model: Model, from_corner: bool) -> Iterator[arb]:
    """A coefficient may vary within its ball along the panel, so only the midpoint of an odd term cancels."""
    for k, c in enumerate(model.coeffs()):
        yield (c if from_corner or k % 2 == 0 else c.rad() * _SPAN) / (k + 1)


class _Supremum(_Cover):
    def __init__(self, function: Function, tolerance: arb) -> None:
        super().__init__(function, tolerance)
        self._reached = arb("-inf")  # the function is at least this somewhere

    def _look_at(self, u: fmpq) -> list[Number]:
        [value] = values = super()._look_at(u)
        if is_finite(value):
            self._reached = max(self._reached, ball(value).lower())
        return values

    def _summary(self, models: list[Model], a: fmpq, b: fmpq, from_corner: bool) -> tuple[arb, Any]:
        """On the panel, the function is at most c + slope |z| + bend z², which is a parabola in |z|."""
        [model] = models
        slope = model[1].upper() if from_corner else model[1].abs_upper()
        bend = sum((c.abs_upper() for c in model.coeffs()[3:]), model[2]).upper()
        if slope > 0 and slope + 2 * bend < 0:
            rise, z = slope * slope / (-4 * bend), min(arb(1), (slope / (-2 * bend)).mid())
        elif slope > 0 and not slope + 2 * bend >= 0:  # rounding hides whether the vertex is on the panel
            rise, z = slope, arb(1)
        else:
            rise, z = (slope + bend).max(arb(0)), arb(int(slope + bend > 0))
        self._reached = max(self._reached, model(z if from_corner or model[1] > 0 else -z).lower())
        upper = (model[0] + rise).upper()
        if model.degree() < 1 and upper > self._reached:  # the value at a point is sharper than a plain ball
            self._look_at((a + b) / 2)
        return upper, None

    def _is_accurate(self) -> bool:
        return bool(-self._panels[0][0] - self._reached <= self._tolerance * abs(self._reached))

    def _results(self) -> list[Number]:
        upper = -self._panels[0][0]
        return [known(upper if upper == self._reached else upper.union(self._reached))]
