"""The primitive operations on functions that are finite and continuous on a closed box.

An operation refuses unless it has shown its operands to be in its domain on all of that box.
"""

import operator
from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

import sympy

from verify.arithmetic.balls import numbers
from verify.arithmetic.balls.numbers import UNKNOWN, Number, ball, is_finite
from verify.backends.balls import Balls
from verify.proof.algebra.polynomials import Expr, require, sign_on_box
from verify.proof.algebra.rules import Rules, opaque

_ANY = frozenset({-1, 0, 1})


class Quantity(NamedTuple):
    formula: Expr  # equal to it on the open box; on the boundary, x log x has a value and this has none
    signs: frozenset[int]  # all that it has on the closed box
    enclosure: Number  # on the closed box


class Exact:
    def __init__(self) -> None:
        self._rules, self._balls = Rules(), Balls()

    def is_zero(self, x: Quantity) -> bool:
        """On the open box, and so by continuity on the closed one. exp undoes logarithms that do not split."""
        formula = x.formula
        return bool(formula == 0 or (formula.has(sympy.log) and self._rules.normal(self._rules.exp(formula)) == 1))

    def quantity(self, formula: Expr, signs: Iterable[int], enclosure: Number) -> Quantity:
        """Narrows the signs by what the enclosure and the formula show. Refuses if they contradict each other."""
        formula, signs = self._rules.normal(formula), frozenset(signs)
        if formula.is_Rational:
            value = self._balls.constant(Fraction(formula.p, formula.q))
            require(not is_finite(enclosure) or 0 in numbers.signs(numbers.subtract(enclosure, value)))
            enclosure = value
        if is_finite(enclosure):
            signs &= numbers.signs(enclosure)
        if len(signs) > 1:
            signs &= self._signs_of_quotient(formula)
        require(signs)
        return Quantity(formula, signs, enclosure)

    def _signs_of_quotient(self, formula: Expr) -> frozenset[int]:
        """A quotient of polynomials in the variables holds on the closed box, if its denominator is never 0 there."""
        if formula.has(sympy.Function):
            return _ANY
        above, below, generators = self._rules.quotient(formula)
        ranges = [self._rules.range_of(g) for g in generators]
        (a, is_never_zero), (b, is_defined) = sign_on_box(above, ranges), sign_on_box(below, ranges)
        return frozenset({a * b} if is_never_zero else {a * b, 0}) if a and is_defined else _ANY

    # Leaves

    def variable(self, low: Fraction, high: Fraction | None) -> Quantity:
        if low == high:
            return self.constant(low)
        symbol = sympy.Symbol(f"x{len(self._rules.ranges)}")
        self._rules.ranges[symbol] = low, high
        box = UNKNOWN if high is None else ball(self._balls.constant(low)).union(ball(self._balls.constant(high)))
        return self.quantity(symbol, _ANY, box)

    def constant(self, value: Fraction | float) -> Quantity:
        require(isinstance(value, Fraction))
        return self.quantity(sympy.Rational(value), _ANY, UNKNOWN)

    # The field

    def add(self, x: Quantity, y: Quantity) -> Quantity:
        signs = {s for a in x.signs for b in y.signs for s in (_ANY if a * b < 0 else [a or b])}
        return self.quantity(x.formula + y.formula, signs, numbers.add(x.enclosure, y.enclosure))

    def negate(self, x: Quantity) -> Quantity:
        return self.quantity(-x.formula, map(operator.neg, x.signs), numbers.negate(x.enclosure))

    def subtract(self, x: Quantity, y: Quantity) -> Quantity:
        return self.add(x, Quantity(-y.formula, frozenset(-s for s in y.signs), numbers.negate(y.enclosure)))

    def multiply(self, x: Quantity, y: Quantity) -> Quantity:
        signs = {a * b for a in x.signs for b in ([a] if x is y else y.signs)}
        return self.quantity(x.formula * y.formula, signs, numbers.multiply(x.enclosure, y.enclosure))

    def dot(self, *factors: Quantity) -> Quantity:
        return reduce(self.add, map(self.multiply, factors[::2], factors[1::2]))

    def divide(self, x: Quantity, y: Quantity) -> Quantity:
        require(0 not in y.signs)
        signs = {a * b for a in x.signs for b in y.signs}
        return self.quantity(x.formula / y.formula, signs, numbers.divide(x.enclosure, y.enclosure))

    # Functions

    def exp(self, x: Quantity) -> Quantity:
        return self.quantity(self._rules.exp(x.formula), {1}, self._balls.exp(x.enclosure))

    def log(self, x: Quantity) -> Quantity:
        require(x.signs == {1})
        return self.quantity(self._rules.log(x.formula), self._above_one(x), self._balls.log(x.enclosure))

    def lgamma(self, x: Quantity) -> Quantity:
        require(x.signs == {1})
        return self.quantity(self._rules.lgamma(x.formula), _ANY, self._balls.lgamma(x.enclosure))

    def xlogx(self, x: Quantity) -> Quantity:
        require(-1 not in x.signs)
        log = self._rules.log(x.formula, x.signs == {1})
        formula = x.formula * (opaque("log_or_zero", x.formula) if log is None else log)
        return self.quantity(formula, _ANY, self._balls.xlogx(x.enclosure))

    def sqrt(self, x: Quantity) -> Quantity:
        return self.power(x, self.constant(Fraction(1, 2)))

    def power(self, x: Quantity, y: Quantity) -> Quantity:
        require(x.signs == {1} or (-1 not in x.signs and y.signs == {1}))  # it is not continuous at 0^0
        if (log := self._rules.log(x.formula, x.signs == {1})) is not None:
            formula = self._rules.exp(y.formula * log)
        elif y.formula == sympy.S.Half or x.formula == 0:
            formula = sympy.sqrt(x.formula)
        else:
            formula = opaque("power", x.formula, y.formula)
        return self.quantity(formula, x.signs, self._balls.power(x.enclosure, y.enclosure))

    def _above_one(self, x: Quantity) -> frozenset[int]:
        return self.subtract(x, self.constant(Fraction(1))).signs

    # Pieces

    def abs(self, x: Quantity) -> Quantity:
        if -1 not in x.signs:
            return x
        return self.negate(x) if 1 not in x.signs else self.sqrt(self.multiply(x, x))

    def maximum(self, x: Quantity, y: Quantity) -> Quantity:
        twice = self.add(self.add(x, y), self.abs(self.subtract(x, y)))
        signs = {max(a, b) for a in x.signs for b in y.signs}
        return self.quantity(twice.formula / 2, signs, self._balls.maximum(x.enclosure, y.enclosure))

    def minimum(self, x: Quantity, y: Quantity) -> Quantity:
        return self.negate(self.maximum(self.negate(x), self.negate(y)))

    def less(self, x: Quantity, y: Quantity) -> Quantity:
        return self._truth(self.subtract(x, y), -1)

    prefer = less

    def equal(self, x: Quantity, y: Quantity) -> Quantity:
        return self._truth(self.subtract(x, y), 0)

    def _truth(self, difference: Quantity, sign: int) -> Quantity:
        """A comparison has to come out the same on the whole box."""
        require(difference.signs == {sign} or sign not in difference.signs)
        return self.constant(Fraction(sign in difference.signs))

    def select(self, condition: Quantity, if_true: Quantity, if_false: Quantity) -> Quantity:
        require(condition.formula in (0, 1))
        return if_true if condition.formula == 1 else if_false
