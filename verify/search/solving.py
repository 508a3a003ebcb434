"""Proposes exact parameters near a point that meets the equations only up to rounding. Nothing trusts them.

It keeps most parameters as they are, and solves for the others by Newton's method at a high precision. If those turn
out to be fractions or their roots, they are proposed as such. Otherwise each gets a narrow range.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from flint import arb, arb_mat, ctx, fmpq, fmpz

from verify.arithmetic.arrays import Floats
from verify.arithmetic.balls import parameters
from verify.arithmetic.balls.numbers import ZERO, Number, ball, is_finite, is_zero, surd
from verify.arithmetic.independence import equilibrated, independent, independent_rows
from verify.arithmetic.precision import working_precision
from verify.arithmetic.simple_numbers import as_simple
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.backends.tape import Tape
from verify.problem import Problem
from verify.proof.existence import Equations

Written: TypeAlias = tuple[str, ...]  # each parameter, as `arithmetic.balls.parameters` reads it

_LEAST_BITS = 320
_LONG_FRACTIONS = (2048, 8192)  # bits
_MOST_RENEWALS = 48  # of the derivatives. At a singular solution, each gains only about one bit.
_FAST = 2.0**-24  # the ratio of one step to the last
_LEAST_ACCURACY = 2.0**-32
_SENSITIVITY = 1000
_ROOM = 64  # how much wider a range is than the error that Newton's method leaves


class _Root(NamedTuple):
    """Where Newton's method ended."""

    numbers: list[Number]  # all the parameters
    errors: dict[int, arb]  # of those that it solved for


class Solver:
    """Solves one problem's equations near points of the search."""

    def __init__(self, problem: Problem, equations: Equations) -> None:
        self._problem, self._equations = problem, equations
        self._interpreters: dict[int, Interpreter] = {}
        self._solved = lru_cache(maxsize=4)(self._solve)

    def is_near(self, point: Floats) -> bool:
        """Returns whether floats see the hypotheses met, up to rounding."""
        is_met, shortfall = self._nearly_met(np.ascontiguousarray(point[:, None]))[:, 0]
        return bool(is_met == 1 and np.isfinite(shortfall))

    def may_explain(self, point: Floats, gap: arb) -> bool:
        """Returns whether the point misses the equations by enough to cause that gap. Use it in `working_precision`.

        Near a singular solution, as of X X = 0, the cause may be as small as the square of its effect.
        """
        misses = self._differences([parameters.read(repr(x)) for x in point.tolist()])
        return any(_SENSITIVITY * abs(miss) > gap.min(gap * gap) for miss in misses)

    def solution_near(self, point: Floats, bits: int, from_afar: bool = False) -> Written | None:
        """Returns exact parameters, or ones with ranges that suit balls of that precision.

        Unless `from_afar` is set, the point has to meet the hypotheses up to rounding.
        """
        if (root := self._solved(tuple(point.tolist()), max(bits, _LEAST_BITS), from_afar)) is None:
            return None
        with working_precision(max(bits, _LEAST_BITS)):
            ranges = {k: _range(root.numbers[k], error, bits) for k, error in root.errors.items()}
        return tuple(ranges.get(k) or parameters.written(x) for k, x in enumerate(root.numbers))

    def solution_with(self, written: Written, movable: list[int]) -> Written | None:
        """Returns these parameters with ranges for some of the movable ones. The others may lie beyond floats."""
        with working_precision(_LEAST_BITS):
            root = self._newton(list(map(parameters.read, written)), movable)
            if root is None:
                return None
            ranges = {k: _range(root.numbers[k], error, _LEAST_BITS) for k, error in root.errors.items()}
        if not all(map(parameters.is_readable, ranges.values())):  # an unknown has left the range of decimals
            return None
        return tuple(ranges.get(k, x) for k, x in enumerate(written))

    def long_fractions_near(self, point: Floats) -> Written | None:
        """Returns exact parameters with up to a thousand digits. Equations such as X Y = Y X allow no ranges."""
        root = self._solved(tuple(point.tolist()), _LEAST_BITS, False)
        for bits in _LONG_FRACTIONS:
            with working_precision(bits):
                if not (root := root and self._newton(root.numbers, list(root.errors))):
                    return None
                if (exact := _recognised(root)) and self._are_met(exact):
                    return tuple(map(parameters.written, exact))
        return None

    @cached_property
    def _nearly_met(self) -> Tape:
        guide = self._problem.guide
        return Tape(guide.with_outputs(guide.outputs[2:4]))

    def _solve(self, point: tuple[float, ...], bits: int, from_afar: bool) -> _Root | None:
        with working_precision(bits):
            simple = list(map(as_simple, point))
            start = [parameters.read(repr(x)) if y is None else y for x, y in zip(point, simple, strict=True)]
            if self._are_met(start):
                return _Root(start, {})
            if not (from_afar or self.is_near(np.array(point))):
                return None
            for movable in self._choices(np.array(point), np.array([x is None for x in simple])):
                if root := self._newton(start, movable):
                    exact = _recognised(root)
                    if exact and self._are_met(exact):
                        return _Root(exact, {})
                    if self._may_be_met(root):
                        return root
        return None

    def _choices(self, point: Floats, is_long: np.ndarray) -> Iterator[list[int]]:
        """Yields ever more parameters that may move. The last input comes first: given X, X Y = Y X is linear."""
        space = self._problem.space
        is_continuous = continuous_parameters(self._problem)
        is_inside = is_continuous & (space.limits[0][:, 0] < point) & (point < space.limits[1][:, 0])
        masks = (is_inside & is_long, is_inside & (point != 0), is_continuous)
        for indices in dict.fromkeys(tuple(np.flatnonzero(mask)[::-1].tolist()) for mask in masks):
            if indices:
                yield list(indices)

    def _newton(self, start: list[Number], movable: list[int]) -> _Root | None:
        """Solves for as many of the movable parameters as there are independent equations."""
        if not movable:
            return None
        peak = max(abs(ball(start[k])).mid() for k in movable)
        sizes = {k: abs(ball(start[k])).mid() if not is_zero(start[k]) else peak.max(arb(1)) for k in movable}
        jacobian = self._jacobian(start, sizes)
        columns = list(independent(equilibrated(jacobian, list(sizes.values())).T))
        if not columns:
            return None
        sizes = {movable[k]: sizes[movable[k]] for k in columns}
        jacobian = [[row[k] for k in columns] for row in jacobian]
        kept = independent_rows(jacobian, list(sizes.values()))
        if len(kept) != len(sizes):
            return None
        x = [ball(number).mid() if k in sizes else number for k, number in enumerate(start)]
        inverse, moved, renewals = _inverse(jacobian, kept), arb.pos_inf(), 0
        while renewals < _MOST_RENEWALS:
            misses = self._differences(x)
            step = dict(zip(sizes, (inverse * arb_mat([[misses[k]] for k in kept])).entries(), strict=True))
            errors = (move.abs_upper() / sizes[k] + arb(2) ** -ctx.prec for k, move in step.items())
            before, moved = moved, max(error.mid() for error in errors)
            if not moved < 0.9 * before or moved < arb(2) ** (32 - ctx.prec):
                break
            for k, move in step.items():
                x[k] = (x[k] - move).mid()
            if moved > _FAST * before.min(arb(1)):  # derivatives are costly, so they are kept while they serve well
                inverse, renewals = _inverse(self._jacobian(x, sizes), kept), renewals + 1
        return _Root(x, {k: moved * size for k, size in sizes.items()}) if moved < _LEAST_ACCURACY else None

    def _jacobian(self, x: list[Number], sizes: dict[int, arb]) -> list[list[arb]]:
        """Returns the derivatives in the parameters that have these sizes, by differences."""
        share = arb(2) ** -(32 if self._equations.differences.has_ranges else ctx.prec // 2)
        x = list(map(ball, x))  # fractions would be slower
        at_x, columns = self._differences(x), []
        for k, size in sizes.items():
            beside = self._differences([*x[:k], x[k] + share * size, *x[k + 1 :]])
            columns.append([((b.mid() - a.mid()) / (share * size)).mid() for a, b in zip(at_x, beside, strict=True)])
        return [list(row) for row in zip(*columns, strict=True)]

    def _differences(self, x: list[Number]) -> list[Any]:
        return [ball(value) if is_finite(value) else arb.nan() for value in self._exact_differences(x)]

    def _exact_differences(self, x: list[Number]) -> list[Number]:
        if ctx.prec not in self._interpreters:
            self._interpreters[ctx.prec] = Interpreter(self._equations.differences, Balls())
        return self._interpreters[ctx.prec].on(dict(enumerate(x)))

    def _are_met(self, x: list[Number]) -> bool:
        return all(map(is_zero, self._exact_differences(x)))

    def _may_be_met(self, root: _Root) -> bool:
        """Returns whether the equations that Newton's method left out seem to hold too."""
        box = [x + arb(0, _ROOM * root.errors[k]) if k in root.errors else x for k, x in enumerate(root.numbers)]
        return all(x.is_finite() and x.contains(0) for x in self._differences(box))


def continuous_parameters(problem: Problem) -> np.ndarray:
    """Returns whether each parameter belongs to an input that is not discrete."""
    space = problem.space
    return np.array([block.options is None and not block.is_counter for block in space.blocks], bool)[space.owners]


def _inverse(jacobian: list[list[arb]], rows: list[int]) -> Any:
    return arb_mat([jacobian[k] for k in rows]).inv(nonstop=True).mid()


def _range(centre: arb, error: arb, bits: int) -> str:
    radius = (_ROOM * error).max(abs(centre) * arb(2) ** (16 - bits))
    digits = int(0.302 * bits) + 2
    return f"{centre.mid().str(digits, radius=False)} +/- {radius.mid().str(2, radius=False)}"


def _recognised(root: _Root) -> list[Number] | None:
    """Returns the parameters with a fraction, or the root of one, for each unknown, if there are such."""
    exact = list(root.numbers)
    for k, error in root.errors.items():
        x = root.numbers[k] + arb(0, _ROOM * error)
        if (fraction := _fraction_in(x)) is not None:
            exact[k] = fraction
        elif (square := _fraction_in(x * x)) is not None:
            exact[k] = surd(fmpq(1 if x > 0 else -1, square.q), square.p * square.q)
        else:
            return None
    return exact


def _fraction_in(x: arb) -> Number | None:
    """Returns a fraction in the ball that is too short to lie there by chance."""
    if x.contains(0):
        return ZERO
    mantissa, exponent = map(int, x.mid().man_exp())
    longest = int((1 / (2**16 * x.rad())).sqrt().mid().floor().mid().fmpz())
    near = (mantissa * Fraction(2) ** exponent).limit_denominator(max(1, longest))
    fraction = fmpq(fmpz(near.numerator), fmpz(near.denominator))
    return fraction if x.overlaps(arb(fraction)) else None
