"""The primitive operations on Taylor models.

Each gives None unless it has shown its result to be defined and finite on the whole box.
"""

import operator
from functools import reduce

from flint import arb, arb_poly

from verify.arithmetic.balls.numbers import Number, ball, is_finite
from verify.backends.balls import Balls
from verify.proof.models import Model, Models

_FALSE, _TRUE, _EITHER = arb_poly([]), arb_poly([1]), arb(0.5, 0.5)


def constant(x: Number) -> Model | None:
    return arb_poly([ball(x)]) if is_finite(x) else None


class Taylor:
    """A method for each operation, named after it. Only `select` takes None, for a branch."""

    add, subtract, negate = operator.add, operator.sub, operator.neg

    def __init__(self, models: Models) -> None:
        self._models, self._balls = models, Balls()
        self.is_analytic = True  # so far, so that the balls contain Taylor coefficients

    def multiply(self, x: Model, y: Model) -> Model:
        return self._models.product(x, y)

    def dot(self, *factors: Model) -> Model:
        return reduce(operator.add, map(self._models.product, factors[::2], factors[1::2]))

    def divide(self, x: Model, y: Model) -> Model | None:
        if y[0] < 0:
            x, y = -x, -y
        reciprocal = self._models.composition(lambda z: 1 / z, y, -1)
        return None if reciprocal is None else self.multiply(x, reciprocal)

    def exp(self, x: Model) -> Model | None:
        return self._models.composition(lambda z: z.exp(), x, 1)

    def log(self, x: Model) -> Model | None:
        return self._models.composition(lambda z: z.log(), x, -1)

    def lgamma(self, x: Model) -> Model | None:
        slope = x[0].upper().digamma().upper()  # less this slope, the series alternates from its linear term on
        rest = self._models.composition(lambda z: z.lgamma() - z * slope, x, -1) if x[0] > 0 else None
        return None if rest is None else rest + x * slope

    # These may be defined where they are not analytic. There they give a model of degree 0.

    def sqrt(self, x: Model) -> Model | None:
        root = self._models.composition(lambda z: z.sqrt(), x, -1)
        return self._from_zero("sqrt", x) if root is None else root

    def xlogx(self, x: Model) -> Model | None:
        log = self.log(x)
        return self._from_zero("xlogx", x) if log is None else self.multiply(x, log)

    def power(self, x: Model, y: Model) -> Model | None:
        if (log := self.log(x)) is not None:
            return self.exp(self.multiply(y, log))
        if x is y:  # the same step, so the same function
            return None if (exponent := self.xlogx(x)) is None else self.exp(exponent)
        return self._from_zero("power", x, self._models.range(y)) if self._models.range(y) > 0 else None

    def _from_zero(self, name: str, x: Model, *others: arb) -> Model | None:
        if not self._models.is_never_positive(-x):
            return None
        values = getattr(self._balls, name)(self._models.range(x).nonnegative_part(), *others)
        return self._rough(values.nonnegative_part() if name != "xlogx" and type(values) is arb else values)

    def abs(self, x: Model) -> Model | None:
        if self._models.is_never_positive(-x):
            return x
        return -x if self._models.is_never_positive(x) else self._rough(self._balls.abs(self._models.range(x)))

    def maximum(self, x: Model, y: Model) -> Model:
        if self._models.is_never_positive(y - x):
            return x
        if self._models.is_never_positive(x - y):
            return y
        return x + self._rough(self._models.range(y - x).union(arb(0)).nonnegative_part())

    def minimum(self, x: Model, y: Model) -> Model:
        return -self.maximum(-x, -y)

    def floor(self, x: Model) -> Model | None:
        return self._rough(self._balls.floor(self._models.range(x)))

    def less(self, x: Model, y: Model) -> Model:
        if self._models.range(x - y) < 0:
            return _TRUE
        return _FALSE if self._models.is_never_positive(y - x) else self._rough(_EITHER)

    def equal(self, x: Model, y: Model) -> Model:
        difference = self._models.range(x - y)
        return _TRUE if difference.is_zero() else self._rough(_EITHER) if difference.contains(0) else _FALSE

    def prefer(self, x: Model, y: Model) -> Model | None:
        """Any pivot will do that is nowhere 0."""
        if self._models.range(y) > 0 and not x[0] > y[0]:
            return _TRUE
        return _FALSE if self._models.range(x) > 0 or self._models.range(y).is_zero() else None

    def select(self, condition: Model | None, if_true: Model | None, if_false: Model | None) -> Model | None:
        if condition is None:
            return None
        if (truth := self._models.range(condition)) > 0 or truth < 1:  # it is 0 or 1
            return if_true if truth > 0 else if_false
        if if_true is None or if_false is None:
            return None
        return if_false + self._rough(self._models.range(if_true - if_false).union(arb(0)))

    def _rough(self, values: Number) -> Model | None:
        self.is_analytic = False
        return constant(values)
