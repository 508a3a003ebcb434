"""The analytic operations on Taylor series at one point, with exact coefficients."""

import itertools
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from math import factorial
from typing import Any, TypeAlias

import sympy
from flint import arb_series, ctx

from verify.arithmetic.balls.numbers import ball, is_finite, known
from verify.proof.algebra.exact import Exact, Quantity
from verify.proof.algebra.polynomials import require
from verify.proof.algebra.rules import opaque

Order: TypeAlias = tuple[int, ...]
# A coefficient that happens to be 0 is kept, so a jet of one entry depends on no variable that is differentiated.
Jet: TypeAlias = dict[Order, Quantity]


class Jets:
    """Series are cut to the wanted orders and those below them."""

    def __init__(self, variables: int, orders: Sequence[Order]) -> None:
        self._exact, self._value = Exact(), (0,) * variables
        self._orders = {self._value}.union(*(itertools.product(*(range(k + 1) for k in order)) for order in orders))
        self._degree = max(map(sum, self._orders))

    def vanishes(self, x: Jet, order: Order) -> bool:
        """Each coefficient has been computed in balls too, and `Exact` refuses one for which they disagree."""
        require(order in self._orders)
        return order not in x or (0 in x[order].signs and self._exact.is_zero(x[order]))

    def variable(self, index: int, at: Fraction) -> Jet:
        slope = tuple(int(k == index) for k in range(len(self._value)))
        return self.constant(at) | ({slope: self._rational(1)} if slope in self._orders else {})

    def __getattr__(self, name: str) -> Callable[..., Jet]:
        """Any other operation takes only constants."""

        def operation(*operands: Any) -> Jet:
            require(all(len(x) == 1 for x in operands if isinstance(x, dict)))
            values = (x[self._value] if isinstance(x, dict) else x for x in operands)
            return {self._value: getattr(self._exact, name)(*values)}

        return operation

    def add(self, x: Jet, y: Jet) -> Jet:
        return x | y | {order: self._exact.add(a, y[order]) for order, a in x.items() if order in y}

    def negate(self, x: Jet) -> Jet:
        return {order: self._exact.negate(a) for order, a in x.items()}

    def subtract(self, x: Jet, y: Jet) -> Jet:
        return self.add(x, self.negate(y))

    def multiply(self, x: Jet, y: Jet) -> Jet:
        product: Jet = {}
        for (i, a), (j, b) in itertools.product(x.items(), y.items()):
            if (order := tuple(map(operator.add, i, j))) in self._orders:
                term = self._exact.multiply(a, b)
                product[order] = self._exact.add(product[order], term) if order in product else term
        return product

    def dot(self, *factors: Jet) -> Jet:
        return reduce(self.add, map(self.multiply, factors[::2], factors[1::2]))

    def divide(self, x: Jet, y: Jet) -> Jet:
        return self.multiply(x, self._composed(y, lambda a, k: self._over_power(Fraction((-1) ** k), a, k + 1)))

    def exp(self, x: Jet) -> Jet:
        value = self._exact.exp(x[self._value])
        return self._composed(x, lambda _, k: self._exact.divide(value, self._rational(factorial(k))))

    def log(self, x: Jet) -> Jet:
        return self._composed(
            x, lambda a, k: self._over_power(Fraction(-((-1) ** k), k), a, k) if k else self._exact.log(a)
        )

    def lgamma(self, x: Jet) -> Jet:
        return self._composed(x, lambda a, k: self._lgamma_term(a, k) if k else self._exact.lgamma(a))

    # Only a constant may be 0 in these, where they are not analytic.

    def xlogx(self, x: Jet) -> Jet:
        return self.multiply(x, self.log(x)) if len(x) > 1 else self.__getattr__("xlogx")(x)

    def power(self, x: Jet, y: Jet) -> Jet:
        return self.exp(self.multiply(y, self.log(x))) if len(x | y) > 1 else self.__getattr__("power")(x, y)

    def sqrt(self, x: Jet) -> Jet:
        return self.power(x, self.constant(Fraction(1, 2)))

    def _composed(self, x: Jet, coefficient: Callable[[Quantity, int], Quantity]) -> Jet:
        """f(x), where `coefficient(a, k)` is f's k-th derivative at a, over k!."""
        a, step = x[self._value], {order: c for order, c in x.items() if order != self._value}
        result, power = {self._value: coefficient(a, 0)}, step
        for k in range(1, self._degree + 1 if step else 0):
            result = self.add(result, self.multiply(power, {self._value: coefficient(a, k)}))
            power = self.multiply(power, step)
        return result

    def _rational(self, value: Fraction | int) -> Quantity:
        return self._exact.constant(Fraction(value))

    def _over_power(self, value: Fraction, a: Quantity, k: int) -> Quantity:
        return reduce(self._exact.divide, [a] * k, self._rational(value))

    def _lgamma_term(self, a: Quantity, k: int) -> Quantity:
        require(is_finite(a.enclosure) and k < ctx.cap)  # beyond the cap, FLINT's series read as 0
        is_small = a.formula.is_Rational and a.formula < 100 and a.formula.q <= 2  # where SymPy has a closed form
        derivative = sympy.polygamma(k - 1, a.formula) if is_small else opaque("polygamma", k - 1, a.formula)
        enclosure = known(arb_series([ball(a.enclosure), 1], prec=k + 1).lgamma()[k])
        return self._exact.quantity(derivative / factorial(k), {-1, 0, 1}, enclosure)
