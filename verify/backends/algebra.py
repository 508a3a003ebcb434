"""The backend that proves identities: formulas for functions that are finite and continuous on a closed box.

A rule refuses unless it has shown its operands to be in its domain on all of that box.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

import sympy

from verify.arithmetic.algebra.polynomials import Expr, require, sign_on_box
from verify.arithmetic.algebra.rules import Rules, opaque
from verify.arithmetic.balls import numbers
from verify.arithmetic.balls.numbers import UNKNOWN, Number, ball, is_finite
from verify.backends.balls import Balls
from verify.backends.interpreter import Backend
from verify.primitives.field import ANY_SIGN
from verify.primitives.record import Primitive


class Quantity(NamedTuple):
    formula: Expr  # equal to it on the open box; on the boundary, x log x has a value and this has none
    signs: frozenset[int]  # all that it has on the closed box
    enclosure: Number  # on the closed box


class Exact(Backend):
    name = "algebra"
    require, opaque = staticmethod(require), staticmethod(opaque)

    def __init__(self) -> None:
        self.rules, self.balls = Rules(), Balls()

    def is_zero(self, x: Quantity) -> bool:
        """Tests it on the open box, and so by continuity on the closed one. exp undoes logarithms that do not split."""
        formula = x.formula
        if 0 not in x.signs:
            return False
        return bool(formula == 0 or (formula.has(sympy.log) and self.rules.normal(self.rules.exp(formula)) == 1))

    def _quantity(self, formula: Expr, signs: Iterable[int], enclosure: Number) -> Quantity:
        """Narrows the signs by what the enclosure and the formula show. Refuses if they contradict each other."""
        formula, signs = self.rules.normal(formula), frozenset(signs)
        if formula.is_Rational:
            value = self.balls.constant(Fraction(formula.p, formula.q))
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
            return ANY_SIGN
        above, below, generators = self.rules.quotient(formula)
        ranges = [self.rules.range_of(g) for g in generators]
        (a, is_never_zero), (b, is_defined) = sign_on_box(above, ranges), sign_on_box(below, ranges)
        return frozenset({a * b} if is_never_zero else {a * b, 0}) if a and is_defined else ANY_SIGN

    def variable(self, low: Fraction, high: Fraction | None) -> Quantity:
        if low == high:
            return self.constant(low)
        symbol = sympy.Symbol(f"x{len(self.rules.ranges)}")
        self.rules.ranges[symbol] = low, high
        box = UNKNOWN if high is None else ball(self.balls.constant(low)).union(ball(self.balls.constant(high)))
        return self._quantity(symbol, ANY_SIGN, box)

    def constant(self, number: Fraction | float) -> Quantity:
        require(isinstance(number, Fraction))
        return self._quantity(sympy.Rational(number), ANY_SIGN, UNKNOWN)

    def result(
        self, primitive: Primitive, operands: Sequence[Quantity], formula: Expr, signs: Iterable[int]
    ) -> Quantity:
        """Returns the primitive's result, given its formula and the signs that it may have. Balls enclose it."""
        return self._quantity(formula, signs, self.balls.apply(primitive, *(x.enclosure for x in operands)))

    def unsimplified(self, primitive: Primitive, x: Quantity, signs: Iterable[int]) -> Quantity:
        """Returns the result of a continuous function of which algebra knows only what balls find exactly."""
        enclosure = self.balls.apply(primitive, x.enclosure)
        if numbers.is_rational(enclosure):
            return self.constant(Fraction(int(enclosure.p), int(enclosure.q)))
        return self._quantity(opaque(primitive.name, x.formula), signs, enclosure)
