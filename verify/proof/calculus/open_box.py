"""An open box, and all that needs to know on which box a formula lives. Use it inside `working_precision`."""

import math
from fractions import Fraction
from typing import NamedTuple

from flint import arb

from verify.proof.calculus import functions, intervals
from verify.proof.calculus.formulas import (
    ZERO,
    Formula,
    Generator,
    as_fmpq,
    as_formula,
    require,
    variable,
)
from verify.proof.calculus.intervals import ONLY_ZERO, POSITIVE, End, Interval, Signs, signs_of_product

_OF_POSITIVES = ("log", "root", "polygamma")  # their arguments are positive
_LANDMARKS = (Fraction(0), Fraction(1), Fraction(-1))


class OpenBox:
    """Each variable lies strictly between the two ends at its position."""

    def __init__(self, ranges: tuple[tuple[End, End], ...]) -> None:
        require(all(low < high for low, high in ranges))
        self.ranges = ranges
        self._intervals: dict[Generator, Interval] = {}
        self._values: dict[Generator, arb] = {}
        self._signs: dict[Formula, Signs] = {}
        self._logs: dict[Formula, Formula] = {}

    def with_range(self, number: int, low: End, high: End) -> "OpenBox":
        return OpenBox((*self.ranges[:number], (low, high), *self.ranges[number + 1 :]))

    # Values at one point

    def value(self, x: Formula) -> arb:
        """Returns the formula's value at one fixed point of the box."""
        return x.in_balls([self._value_of(generator) for generator in x.generators])

    def _value_of(self, generator: Generator) -> arb:
        if generator not in self._values:
            if generator.function == "variable":
                share = Fraction(pow(3821, generator.order + 1, 10007), 10007)  # where nothing vanishes by accident
                value = arb(as_fmpq(intervals.inner_point(*self.ranges[generator.order], share)))
            elif generator.function == "pi":
                value = arb.pi()
            else:
                value = functions.in_balls(generator, self.value(generator.argument))
            self._values[generator] = value
        return self._values[generator]

    def sign_of_nonzero(self, x: Formula) -> int:
        """Returns the sign of a formula that is never 0 on the box. It is continuous, so one point tells."""
        value = self.value(x)
        require(value > 0 or value < 0)
        return 1 if value > 0 else -1

    # Signs that need no proof

    def signs(self, x: Formula) -> Signs:
        """Returns the signs that the formula may have, by the ranges of its generators, whole or factor by factor."""
        if x not in self._signs:
            self._signs[x] = self._evident_signs(x)
        return self._signs[x]

    def _evident_signs(self, x: Formula) -> Signs:
        if x == ZERO:
            return ONLY_ZERO
        if not x.variables:
            return intervals.around(self.value(x)).signs
        if not x.below.is_one():
            return signs_of_product([self.sign_of_nonzero(x.denominator)], self.signs(x.numerator))
        signs = intervals.signs_of_polynomial(x.above, [self.interval_of(generator) for generator in x.generators])
        if len(signs) > 1 and sum(exponent for _, exponent in x.factors[1]) > 1:
            signs &= self.signs_from_factors(x, [self.signs(factor) for factor, _ in x.factors[1]])
        return signs

    def signs_from_factors(self, x: Formula, of_factors: list[Signs]) -> Signs:
        """Returns the formula's signs, given those of each factor of its numerator."""
        constant, factors = x.factors
        signs = frozenset({((constant > 0) - (constant < 0)) * self.sign_of_nonzero(x.denominator)})
        for (_, exponent), of_factor in zip(factors, of_factors, strict=True):
            signs = signs_of_product([sign**exponent for sign in of_factor], signs)
        return signs

    def interval_of(self, generator: Generator) -> Interval:
        if generator not in self._intervals:
            if generator.function == "variable":
                found = Interval(*self.ranges[generator.order])
            elif not generator.variables:
                found = intervals.around(self._value_of(generator) * arb(1, 2.0**-100))
            else:
                argument = self.interval(generator.argument)
                if generator.function in _OF_POSITIVES and argument.low <= 0:
                    argument = argument._replace(low=Fraction(0), has_low=False)
                found = intervals.image(generator, argument)
            self._intervals[generator] = found
        return self._intervals[generator]

    def interval(self, x: Formula) -> Interval:
        """Returns bounds on the formula. Its signs less a few numbers narrow them, and tell which ends are open."""
        of_generators = [self.interval_of(generator) for generator in x.generators]
        found, below = (intervals.enclosure(p, of_generators) for p in (x.above, x.below))
        if not x.below.is_one():
            found = intervals.product(found, _reciprocal(below, self.sign_of_nonzero(x.denominator)))
        for mark in (*_LANDMARKS, found.low, found.high):
            if isinstance(mark, Fraction) and found.low <= mark <= found.high:
                signs = self.signs(x - mark)
                if -1 not in signs:
                    found = found._replace(low=mark, has_low=0 in signs)
                if 1 not in signs:
                    found = found._replace(high=mark, has_high=0 in signs)
        return found

    # New formulas

    def log(self, x: Formula) -> Formula:
        """Returns the logarithm of a formula that is positive on the box, with a term for each factor."""
        if x not in self._logs:
            self._logs[x] = self._log_by_factors(x)
        return self._logs[x]

    def _log_by_factors(self, x: Formula) -> Formula:
        result = ZERO
        for polynomial, way in ((x.numerator, 1), (x.denominator, -1)):
            constant, factors = polynomial.factors
            result += functions.log_of_fraction(abs(constant)) * way
            for factor, exponent in factors:  # no factor is ever 0, since their product is not
                result += functions.log_of_factor(factor * self.sign_of_nonzero(factor)) * (way * exponent)
        return result

    def applied(self, generator: Generator, x: Formula) -> Formula:
        """Returns the generator's function of another formula, which has to be in its domain on this box."""
        match generator.function:
            case "log":
                return self.log(x)
            case "root":
                return functions.exp(self.log(x) / generator.order)
            case "polygamma":
                return functions.polygamma(generator.order, x)
        return functions.ENTIRE[generator.function](x)

    def substituted(self, x: Formula, number: int, value: Formula) -> Formula:
        """Returns x with a value for one variable. That has to take this box into the one on which x lives."""

        def of(generator: Generator) -> Formula:
            if number not in generator.variables:
                return generator.formula
            if generator.function == "variable":
                return value
            return self.applied(generator, self.substituted(generator.argument, number, value))

        return x.at(list(map(of, x.generators))) if number in x.variables and value != variable(number) else x

    def cut(self, number: int, at: Formula) -> tuple["Piece", "Piece", "Piece"]:
        """Returns the parts of the box on which the variable is below, at and above a formula in the others."""
        (low, high), x, zero, one = self.ranges[number], variable(number), Fraction(0), Fraction(1)
        require(number not in at.variables)
        require(isinstance(low, float) or self.signs(at - low) == POSITIVE)
        require(isinstance(high, float) or self.signs(-at + high) == POSITIVE)

        def piece(start: End, stop: End, value: Formula) -> Piece:
            return Piece(self.with_range(number, start, stop), number, value)

        def towards(end: End) -> Piece:
            """The variable is replaced by how far it has gone from the cut to this end."""
            if isinstance(end, Fraction):
                return piece(zero, one, at + x * (as_formula(end) - at))
            return piece(zero, math.inf, at + x if end > 0 else at - x)

        on_cut = Piece(self, number, at)
        if (point := at.rational) is not None:
            return piece(low, point, x), on_cut, piece(point, high, x)
        if low == 0:  # the ratio to the cut keeps logarithms and homogeneous formulas simple
            above = piece(one, high, at * x) if high == math.inf else towards(high)
            return piece(zero, one, at * x), on_cut, above
        return towards(low), on_cut, towards(high)


class Piece(NamedTuple):
    """A part of a box. It is the image of another box, in which one variable stands for a formula."""

    box: OpenBox
    number: int
    value: Formula

    def of(self, x: Formula) -> Formula:
        """Returns what a formula of the whole box is on this part."""
        return self.box.substituted(x, self.number, self.value)


def _reciprocal(x: Interval, sign: int) -> Interval:
    """Returns bounds on 1 / x, for numbers of this interval that have this sign."""
    near, far = (x.low, x.high) if sign > 0 else (-x.high, -x.low)
    least = Fraction(0) if far == math.inf else 1 / far
    most = math.inf if near <= 0 else 1 / near
    return intervals.closed(least, most) if sign > 0 else intervals.closed(-most, -least)
