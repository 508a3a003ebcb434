"""Encloses the function under an integral or a supremum, at a point or on a panel of its range.

On a panel each step gets a Taylor model in z if it has one, and otherwise a ball that holds all its values there.
A model is read point by point: at each z, the function is Σ c_k z^k for some c_k in the model's balls.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from flint import arb, arb_poly, ctx, fmpq

from verify.arithmetic.balls import numbers
from verify.arithmetic.balls.numbers import UNKNOWN, Number, ball, is_ball, is_exact, is_finite, known
from verify.arithmetic.balls.spectral import Eigensystem
from verify.arithmetic.balls.spectral_paths import Eigenpath
from verify.arithmetic.taylor_models import Model, Models
from verify.backends.balls import NOT_NEGATIVE, Balls
from verify.backends.interpreter import Interpreter
from verify.backends.taylor import Taylor, constant_model
from verify.primitives.exponential import EXP, POWER, SQRT, XLOGX
from verify.primitives.field import ADD, DOT, MULTIPLY
from verify.primitives.piecewise import ABS, MAXIMUM
from verify.primitives.spectral import EIGH, RECOMPOSE
from verify.primitives.structure import RESULT
from verify.programs.program import Program, Step

_DEFINED_FROM_ZERO = (SQRT, XLOGX, POWER)
_SPAN = arb(0, 1)


class _StrictBalls(Balls):
    """The width of a panel is no rounding error, so nothing is presumed."""

    presumed_within = 0


class _ModelsOnLine(Models):
    """Models in one variable, of any order."""

    def __init__(self, order: int, from_corner: bool) -> None:
        super().__init__(1, from_corner)
        self._order = self.size = order
        self.positions = {(k,): k for k in range(order)}


@dataclass
class _MovingSystem:
    """The results of `EIGH` on a panel: models of the eigenvalues, and plain balls for the eigenvectors."""

    path: Eigenpath
    shape: tuple[int, bool]
    entries: list[Any]

    @cached_property
    def in_balls(self) -> Eigensystem:
        return Eigensystem(self.shape, *map(_range, self.entries))

    def __getitem__(self, index: int) -> Any:
        return self.path.values[index] if index < self.shape[0] else self.in_balls[index]


class Function:
    """A body, as a function of u from 0 to 1. Use it with a working precision whose series are longer than `order`."""

    def __init__(self, program: Program, lo: Number, hi: Number, outer: Sequence[Any], order: int) -> None:
        self._program, self._lo, self._outer, self._order = program, lo, outer, order
        self.length = numbers.subtract(hi, lo)
        self._hi, self._balls = hi, _StrictBalls()
        self._interpreter = Interpreter(program, self._balls)
        self._is_never_negative = _never_negative(program, outer)
        self._projectors = cache(_upper_projectors)
        self.presumed: set[str] = set()

    def at(self, u: fmpq) -> list[Number]:
        return self._interpreter.on(dict(enumerate((self._variable(u), *self._outer))))

    def on(self, anchor: fmpq, reach: fmpq, from_corner: bool) -> list[Model] | None:
        """Returns models in z, where u = anchor + reach z, or None unless the function is finite on the whole panel.

        z runs from 0 to 1 if the anchor is a corner, and otherwise from -1 to 1.
        """
        taylor = Taylor(_ModelsOnLine(self._order, from_corner))
        taylor.balls = self._balls
        variable = arb_poly([ball(self._variable(anchor)), ball(numbers.multiply(self.length, reach))])
        values = [variable, *self._outer]
        for step in self._program.steps[len(values) :]:
            values.append(self._apply(taylor, step, [values[k] for k in step.args]))
        models = [_as_model(values[k]) for k in self._program.outputs]
        return models if all(x is not None and taylor.models.range(x).is_finite() for x in models) else None

    def _variable(self, u: fmpq) -> Number:
        return self._hi if u == 1 else numbers.add(self._lo, numbers.multiply(self.length, u))

    def _apply(self, taylor: Taylor, step: Step, operands: list[Any]) -> Any:
        """Returns a model, or else what balls give: a number, or several results."""
        primitive, args, data = step
        if primitive is RESULT:
            return operands[0][data]
        has_model = any(type(x) in (arb_poly, _MovingSystem) for x in operands)
        if has_model and (modelled := self._modelled(taylor, step, operands)) is not None:
            return modelled
        ranges = [_range(x) for x in operands]
        is_at_edge = primitive in _DEFINED_FROM_ZERO and is_ball(ranges[0]) and ranges[0].contains(0)
        if is_at_edge and (self._is_never_negative[args[0]] or self._stops_at_zero(taylor.models, operands[0])):
            ranges[0] = ranges[0].nonnegative_part()
        return self._balls.apply(primitive, *([] if data is None else [data]), *ranges)

    def _modelled(self, taylor: Taylor, step: Step, operands: list[Any]) -> Any:
        """Returns the step's model or models, or None if it has none on this panel."""
        primitive, models = step.primitive, list(map(_as_model, operands))
        if primitive is RECOMPOSE and all(x is not None for x in models[1:]):
            if type(system := operands[0]) is _MovingSystem:
                return system.path.recompose(models[1:])
            return _recomposed(self._projectors(system), models[1:])
        if not (primitive.is_lazy or all(x is not None for x in models)):
            return None
        if primitive is EIGH:
            path = Eigenpath(step.data, models, self._order)
            return _MovingSystem(path, step.data, operands) if path.is_valid else None
        return taylor.apply(primitive, *models) if primitive.taylor else None

    def _stops_at_zero(self, models: Models, operand: Any) -> bool:
        """Returns whether a model goes below 0 by no more than its rounding, as b - t does at b, and notes that."""
        x: Model = _as_model(operand)
        if models.is_never_positive(-x):
            return True
        rounding = 4 * x[0].rad()
        if rounding < arb(2) ** -(ctx.prec // 2) and models.is_never_positive(-x - rounding):
            self.presumed.add(NOT_NEGATIVE)
            return True
        return False


def _range(x: Any) -> Any:
    """Returns what balls take for a value on the whole panel."""
    return known(x(_SPAN)) if type(x) is arb_poly else x.in_balls if type(x) is _MovingSystem else x


def _as_model(x: Any) -> Model | None:
    if type(x) is arb_poly:
        return x
    return constant_model(x) if x is not UNKNOWN and (is_exact(x) or is_ball(x)) else None


def _never_negative(program: Program, outer: Sequence[Any]) -> list[bool]:
    """Returns for each step whether its form shows that. No model can, for a square near its zero."""
    shown = [False, *((is_exact(x) or is_ball(x)) and bool(ball(x) >= 0) for x in outer)]
    for primitive, args, _ in program.steps[len(shown) :]:
        if primitive in (MULTIPLY, DOT):
            shown.append(all(j == k or (shown[j] and shown[k]) for j, k in zip(args[::2], args[1::2], strict=True)))
        elif primitive is ADD:
            shown.append(all(shown[k] for k in args))
        elif primitive is MAXIMUM:
            shown.append(any(shown[k] for k in args))
        else:
            shown.append(primitive in (ABS, SQRT, EXP))
    return shown


def _upper_projectors(system: Eigensystem) -> list[list[Number]]:
    """Returns for each k the entries of the projector on the eigenvectors from k on."""
    n = len(system.values)
    return [system.recompose(*(arb(int(j >= k)) for j in range(n))) for k in range(n)]


def _recomposed(projectors: list[list[Number]], values: list[Any]) -> list[Any]:
    """Sums by parts, so that a projector that is unknown, at a repeated eigenvalue, meets a step of nearly 0."""
    if not all(is_finite(projector[0]) for projector in projectors):
        return [UNKNOWN] * len(projectors[0])
    steps = [y - x for x, y in zip([arb_poly([]), *values[:-1]], values, strict=True)]
    entries = zip(*projectors, strict=True)
    return [sum((step * x for step, x in zip(steps, entry, strict=True)), arb_poly([])) for entry in entries]
