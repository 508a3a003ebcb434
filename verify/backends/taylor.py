"""The backend that proves inequalities: Taylor models on a box."""

from typing import Any

from flint import arb_poly

from verify.arithmetic.balls.numbers import Number, ball, is_ball, is_finite, known
from verify.arithmetic.taylor_models import Model, Models
from verify.backends.balls import Balls
from verify.backends.interpreter import Backend
from verify.primitives.record import Primitive


def constant_model(x: Number) -> Model | None:
    return arb_poly([ball(x)]) if is_finite(x) else None


class Taylor(Backend):
    """A rule gives None unless it has shown its result to be defined and finite on the whole box."""

    name = "taylor"
    FALSE, TRUE = arb_poly([]), arb_poly([1])

    def __init__(self, models: Models) -> None:
        self.models, self.balls = models, Balls()
        self.is_analytic = True  # so far, so that the balls of each model contain Taylor coefficients

    def rough(self, values: Number, plus: Model = FALSE) -> Model | None:
        """Returns the model of a function that need not be analytic, and differs from `plus` by one of `values`."""
        self.is_analytic = False
        model = constant_model(known(values) if is_ball(values) else values)
        return None if model is None else model + plus

    def from_zero(self, primitive: Primitive, x: Model, *others: Any, is_never_negative: bool) -> Model | None:
        """Applies a primitive that is defined from 0 on, but is not analytic there."""
        if not (self.models.is_never_positive(-x) and (reach := self.models.range(x)).is_finite()):
            return None
        values = self.balls.apply(primitive, reach.nonnegative_part(), *others)
        return self.rough(values.nonnegative_part() if is_never_negative and is_ball(values) else values)
