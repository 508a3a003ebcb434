"""Suggests where to cut a box: along the zeros of a formula, or at simple fractions near them."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import NamedTuple

import numpy as np
from flint import arb

from verify.proof.calculus import functions
from verify.proof.calculus.expressions import Expression, expression_of, formula_of
from verify.proof.calculus.formulas import ZERO, Formula, Generator, NotShownError, as_formula, require, variable
from verify.proof.calculus.intervals import POSITIVE, inner_point
from verify.proof.calculus.open_box import OpenBox
from verify.proof.calculus.samples import Samples
from verify.proof.subdivision import simplest_between

_SIMPLE = [Fraction(x) for x in ("0", "1", "1/2", "-1", "2", "-1/2", "1/3")]


class Cut(NamedTuple):
    number: int
    at: Formula

    @property
    def data(self) -> list[Expression]:
        """The start of the rule that makes this cut, in a certificate."""
        return ["cut", self.number, expression_of(self.at)]


def along_zeros(x: Formula, box: OpenBox, numbers: Iterable[int]) -> Iterator[Cut]:
    """Yields cuts on which the formula is 0, each of one of these variables. The same cut may come twice."""
    for number in numbers:
        if number in x.variables:
            for at in _solutions(x, box, number):
                yield from _within(Cut(number, at), box)
            others = [variable(k) for k in sorted(x.variables - {number})]
            for at in [*map(as_formula, _SIMPLE), *others]:
                with suppress(NotShownError):
                    cut = Cut(number, at)
                    if _may_vanish(x, cut, box) and _is_inside(cut, box) and box.substituted(x, number, at) == ZERO:
                        yield cut
            yield from _where_roots_meet(x, box, number)


def _may_vanish(x: Formula, cut: Cut, box: OpenBox) -> bool:
    """Looks at one point of the cut, which is much quicker than a substitution."""
    (low, high), at = box.ranges[cut.number], box.value(cut.at)
    if at <= float(low) or at >= float(high):
        return False

    @cache
    def of(generator: Generator) -> arb:
        if cut.number not in generator.variables:
            return box.value(generator.formula)
        return at if generator.function == "variable" else functions.in_balls(generator, value(generator.argument))

    def value(y: Formula) -> arb:
        return y.in_balls(list(map(of, y.generators)))

    return bool(value(x).contains(0))


def _within(cut: Cut, box: OpenBox) -> Iterator[Cut]:
    """Yields the cut if it lies in the box. Otherwise it yields the cuts at which that one leaves the box."""
    with suppress(NotShownError):
        if _is_inside(cut, box):
            yield cut
            return
        for end in box.ranges[cut.number]:
            if isinstance(end, Fraction):
                yield from along_zeros(cut.at - end, box, sorted(cut.at.variables))


def _is_inside(cut: Cut, box: OpenBox) -> bool:
    (low, high), at = box.ranges[cut.number], formula_of(expression_of(cut.at), box)
    distances = [(at - end) * way for end, way in ((low, 1), (high, -1)) if isinstance(end, Fraction)]
    return at == cut.at and all(box.signs(distance) == POSITIVE for distance in distances)


def _where_roots_meet(x: Formula, box: OpenBox, number: int) -> Iterator[Cut]:
    """For a formula that is quadratic in the variable, yields the cuts on which its discriminant is 0."""
    varying = [generator for generator in x.generators if number in generator.variables]
    if len(varying) == 1 and max(coefficients := x.coefficients(varying[0]), default=0) == 2:
        c, b, a = (coefficients.get(k, ZERO) for k in range(3))
        discriminant = b * b - a * c * 4
        yield from along_zeros(discriminant, box, sorted(discriminant.variables))


def _solutions(x: Formula, box: OpenBox, number: int) -> Iterator[Formula]:
    """Yields values of the variable at which a factor is 0, if the variable is in only one of its generators."""
    for factor, _ in x.factors[1]:
        varying = [generator for generator in factor.generators if number in generator.variables]
        if len(varying) == 1:
            with suppress(NotShownError):
                for root in _roots(factor.coefficients(varying[0]), box):
                    with suppress(NotShownError):
                        yield from _inverted(varying[0], root, box, number)


def _roots(coefficients: dict[int, Formula], box: OpenBox) -> list[Formula]:
    """Returns the real roots of a quadratic, or of a polynomial with two terms."""
    degree = max(coefficients)
    require(0 not in box.signs(coefficients[degree]))
    constant = coefficients.get(0, ZERO) / coefficients[degree]
    if degree == 1:
        return [-constant]
    if degree == 2 and 1 in coefficients:
        middle = coefficients[1] / coefficients[2] / -2
        distance = functions.exp(_log(middle * middle - constant, box) / 2)
        return [middle - distance, middle + distance]
    require(len(coefficients) == 2 and 0 in coefficients)
    size = functions.exp(_log(constant * constant, box) / (2 * degree))
    return [root for root in (size, -size) if root**degree + constant == ZERO]


def _inverted(generator: Generator, value: Formula, box: OpenBox, number: int) -> Iterator[Formula]:
    """Yields values of the variable at which the generator has this value."""
    match generator.function:
        case "variable":
            yield value
        case "exp":
            yield from _solutions(generator.argument - _log(value, box), box, number)
        case "log":
            yield from _solutions(generator.argument - functions.exp(value), box, number)
        case "root" if box.signs(value) == POSITIVE:
            yield from _solutions(generator.argument - value**generator.order, box, number)
        case "sin" | "cos":
            for twelfths in range(-24, 25):
                angle = functions.PI * Fraction(twelfths, 12)
                if functions.ENTIRE[generator.function](angle) == value:
                    yield from _solutions(generator.argument - angle, box, number)


def _log(x: Formula, box: OpenBox) -> Formula:
    require(box.signs(x) == POSITIVE)
    return box.log(x)


def near_changes(x: Formula, box: OpenBox, samples: Samples) -> Iterator[Cut]:
    """For a formula in one variable, yields cuts that part each end of the range from the nearest change of sign."""
    if len(x.variables) != 1:
        return
    [number] = x.variables
    signs, points = samples.of(x).signs, samples.coordinates[number]
    order = np.argsort(points[signs != 0])
    signs, points = signs[signs != 0][order], points[signs != 0][order]
    changes = np.flatnonzero(np.diff(signs))
    if len(changes):
        for change, end in zip((points[changes[0]], points[changes[-1] + 1]), box.ranges[number], strict=True):
            near = Fraction(change)
            far = end if isinstance(end, Fraction) else near + (abs(near) + 1) * (1 if end > 0 else -1)
            at = simplest_between(*sorted((near + (far - near) / 8, near + (far - near) / 2)))
            yield from _within(Cut(number, as_formula(at)), box)


def in_half(box: OpenBox, number: int) -> Cut:
    """Returns a cut near the middle of a range. On a half-line it moves outwards as it is repeated."""
    low, high = box.ranges[number]
    if isinstance(low, Fraction) and isinstance(high, Fraction):
        at = simplest_between(inner_point(low, high, Fraction(1, 3)), inner_point(low, high, Fraction(2, 3)))
    elif isinstance(low, Fraction):
        at = Fraction(max(0, 4 * math.ceil(low) or 1) if low >= 0 else 0)
    elif isinstance(high, Fraction):
        at = Fraction(min(0, 4 * math.floor(high) or -1) if high <= 0 else 0)
    else:
        at = Fraction(0)
    return Cut(number, as_formula(at))
