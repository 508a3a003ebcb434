"""Finds the formula that a program has on an open box, where each of its kinks and cases is decided by a sign."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any, TypeAlias

from verify.backends.interpreter import Backend
from verify.primitives.record import Primitive, Rule
from verify.proof.calculus import functions
from verify.proof.calculus.formulas import ONE, ZERO, Formula, as_formula
from verify.proof.calculus.functions import LGAMMA_ORDER, exp
from verify.proof.calculus.intervals import NEGATIVE, ONLY_ZERO, POSITIVE, Signs
from verify.proof.calculus.open_box import OpenBox

# A formula; or an infinity, on the whole box; or None, if it is not shown to be either of these.
Quantity: TypeAlias = Formula | float | None
# It returns signs among which are all that a formula has. Its second argument lists the answers that would help.
SignSource: TypeAlias = Callable[[Formula, Sequence[Signs]], Signs]

NOT_POSITIVE, NOT_NEGATIVE, NOT_ZERO = frozenset({-1, 0}), frozenset({0, 1}), frozenset({-1, 1})


class Translation(Backend):
    """Its rule for a primitive is the method whose name is `of_` and that primitive's."""

    name = "calculus"

    def __init__(self, box: OpenBox, source: SignSource) -> None:
        self._box, self._source = box, source

    @classmethod
    def knows(cls, name: str) -> bool:
        return hasattr(cls, f"of_{name}")

    def rule(self, primitive: Primitive) -> Rule:
        return self.rule_called(primitive.name)

    def rule_called(self, name: str) -> Rule:
        rule = getattr(self, f"of_{name}")

        def strict(*operands: Any) -> Any:
            return None if any(x is None for x in operands) else rule(*operands)

        return rule if name == "select" else strict

    def which(self, x: Quantity, *options: Signs) -> Signs | None:
        """Returns the first of the options that holds all the signs of x."""
        if x is None:
            return None
        if isinstance(x, float):
            signs = POSITIVE if x > 0 else NEGATIVE
        else:
            signs = self._box.signs(x)
            if not any(signs <= option for option in options):
                signs &= self._source(x, options)
        return next((option for option in options if signs <= option), None)

    # Constants and the field's operations

    def constant(self, number: Fraction | float) -> Quantity:
        if isinstance(number, float):
            return number if math.isinf(number) else None
        return as_formula(number)

    of_constant = constant

    def of_pi(self) -> Quantity:
        return functions.PI

    def of_negate(self, x: Formula | float) -> Formula | float:
        return -x

    def of_add(self, x: Quantity, y: Quantity) -> Quantity:
        if isinstance(x, Formula) and isinstance(y, Formula):
            return x + y
        infinities = {z for z in (x, y) if isinstance(z, float)}
        return infinities.pop() if len(infinities) == 1 and x is not None and y is not None else None

    def of_subtract(self, x: Formula | float, y: Formula | float) -> Quantity:
        return self.of_add(x, -y)

    def of_multiply(self, x: Formula | float, y: Formula | float) -> Quantity:
        if isinstance(x, Formula) and isinstance(y, Formula):
            return x * y
        first, second = (self.which(z, POSITIVE, NEGATIVE) for z in (x, y))
        if first is None or second is None:
            return None
        return math.inf if first == second else -math.inf

    def of_divide(self, x: Formula | float, y: Formula | float) -> Quantity:
        if isinstance(y, float):
            return self.of_multiply(x, ZERO)
        return self.of_multiply(x, ONE / y) if self.which(y, POSITIVE, NEGATIVE) else None

    def of_dot(self, *factors: Formula | float) -> Quantity:
        return reduce(self.of_add, map(self.of_multiply, factors[::2], factors[1::2]))

    def of_zero_if_defined(self, *_: Formula | float) -> Quantity:
        return ZERO

    def of_zero_if_finite(self, *operands: Formula | float) -> Quantity:
        return ZERO if all(isinstance(x, Formula) for x in operands) else None

    # Exponentials, logarithms and powers

    def of_exp(self, x: Formula | float) -> Formula | float:
        if isinstance(x, float):
            return x if x > 0 else ZERO
        return exp(x)

    def of_expm1(self, x: Formula | float) -> Quantity:
        return self.of_subtract(self.of_exp(x), ONE)

    def of_log(self, x: Quantity) -> Quantity:
        if (signs := self.which(x, POSITIVE, ONLY_ZERO)) == POSITIVE:
            return self._box.log(x) if isinstance(x, Formula) else x
        return -math.inf if signs == ONLY_ZERO else None

    def of_log1p(self, x: Formula | float) -> Quantity:
        return self.of_log(self.of_add(x, ONE))

    def of_xlogx(self, x: Formula | float) -> Quantity:
        log = self.of_log(x)
        if log == -math.inf:
            return ZERO
        return None if log is None else self.of_multiply(x, log)

    def of_power(self, x: Formula | float, y: Formula | float) -> Quantity:
        log = self.of_log(x)
        if isinstance(log, Formula) and isinstance(y, Formula):
            return exp(y * log)
        if log == -math.inf and (signs := self.which(y, POSITIVE, ONLY_ZERO)):
            return ZERO if signs == POSITIVE else ONE
        return None

    def of_sqrt(self, x: Formula | float) -> Quantity:
        return self.of_power(x, ONE / 2)

    # Other functions, of finite numbers alone

    def of_sin(self, x: Formula | float) -> Quantity:
        return functions.sin(x) if isinstance(x, Formula) else None

    def of_cos(self, x: Formula | float) -> Quantity:
        return functions.cos(x) if isinstance(x, Formula) else None

    def of_arctan(self, x: Formula | float) -> Quantity:
        return functions.arctan(x) if isinstance(x, Formula) else None

    def of_tanh(self, x: Formula | float) -> Quantity:
        return (exp(x * 2) - 1) / (exp(x * 2) + 1) if isinstance(x, Formula) else None

    def of_arcsinh(self, x: Formula | float) -> Quantity:
        return self._box.log(x + exp(self._box.log(x * x + 1) / 2)) if isinstance(x, Formula) else None

    def of_erfc(self, x: Formula | float) -> Quantity:
        return functions.erfc(x) if isinstance(x, Formula) else None

    def of_erf(self, x: Formula | float) -> Quantity:
        return ONE - functions.erfc(x) if isinstance(x, Formula) else None

    def of_lgamma(self, x: Formula | float) -> Quantity:
        return functions.polygamma(LGAMMA_ORDER, x) if isinstance(x, Formula) and self.which(x, POSITIVE) else None

    def of_gamma(self, x: Formula | float) -> Quantity:
        log = self.of_lgamma(x)
        return None if log is None else self.of_exp(log)

    def of_polygamma(self, order: Formula | float, x: Formula | float) -> Quantity:
        number = order.rational if isinstance(order, Formula) else None
        if number is None or number not in range(20) or not isinstance(x, Formula):
            return None
        return functions.polygamma(int(number), x) if self.which(x, POSITIVE) else None

    # Comparisons, kinks and jumps

    def of_less(self, x: Formula | float, y: Formula | float) -> Quantity:
        return {NEGATIVE: ONE, NOT_NEGATIVE: ZERO, None: None}[
            self.which(self.of_subtract(x, y), NEGATIVE, NOT_NEGATIVE)
        ]

    def of_equal(self, x: Formula | float, y: Formula | float) -> Quantity:
        return {ONLY_ZERO: ONE, NOT_ZERO: ZERO, None: None}[self.which(self.of_subtract(x, y), ONLY_ZERO, NOT_ZERO)]

    def of_select(self, test: Quantity, if_true: Quantity, if_false: Quantity) -> Quantity:
        if test == ONE:
            return if_true
        return if_false if test == ZERO else None

    def of_minimum(self, x: Formula | float, y: Formula | float) -> Quantity:
        signs = self.which(self.of_subtract(x, y), NOT_POSITIVE, NOT_NEGATIVE)
        return {NOT_POSITIVE: x, NOT_NEGATIVE: y, None: None}[signs]

    def of_maximum(self, x: Formula | float, y: Formula | float) -> Quantity:
        least = self.of_minimum(-x, -y)
        return None if least is None else -least

    def of_abs(self, x: Formula | float) -> Quantity:
        return self.of_maximum(x, -x)

    def of_floor(self, x: Formula | float) -> Quantity:
        if not isinstance(x, Formula) or not abs(value := self._box.value(x)) < 2**50:
            return None
        whole = math.floor(float(value) if x.rational is None else x.rational)  # a guess, which the signs confirm
        is_whole_part = self.which(x - whole, NOT_NEGATIVE) and self.which(x - (whole + 1), NEGATIVE)
        return as_formula(whole) if is_whole_part else None
