"""What an ascent maximises, and the units in which a step of length 1 is a natural one."""

from dataclasses import dataclass

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Scaling
from verify.problem import Problem
from verify.search.evaluator import Evaluator, FloatResults
from verify.search.merit import GAP, RELATIVE_GAP, Penalty, merit_of

_FLATTENING = 1000  # keeps the logarithm of any gap between -1 and 1
_OUTSIDE = -1000.0  # below every value inside the hypotheses


@dataclass(frozen=True)
class Objective:
    """The relative gap or, given `unit`, the gap itself in that unit, on a scale that turns logarithmic.

    Shrinking the inputs would shrink such a gap for nothing, so `on_spheres` holds each array at norm 1. Outside the
    hypotheses the values are far lower, unless there is a `penalty`, which takes their place in a climb.
    """

    evaluator: Evaluator
    bounds: tuple[Floats, Floats]
    unit: float | None = None
    on_spheres: bool = False
    penalty: Penalty | None = None
    branch: int | None = None  # one of the merit's, which a climb then follows

    def clipped(self, points: Floats) -> Floats:
        """Returns the nearest points within the bounds, for any array with the parameters on its first axis."""
        low, high = (bound.reshape(-1, *[1] * (points.ndim - 1)) for bound in self.bounds)
        return np.minimum(np.maximum(points, low), high)

    def values(self, points: Floats) -> Floats:
        """Returns the value at each point, for any array with the parameters on its first axis."""
        reading = self.evaluator.read(self._placed(points.reshape(len(points), -1)))
        return self.of(reading).reshape(points.shape[1:])

    def sure_values(self, points: Floats) -> Floats:
        """Returns the values less their rounding noise, so that no ascent mistakes noise for progress."""
        reading, noise = self.evaluator.look_closely(self._placed(points), 2)
        return self.of(reading._replace(gap=reading.gap - noise, relative=reading.relative - noise / reading.scale))

    def with_gradients(self, points: Floats) -> tuple[Floats, Floats]:
        """Returns the values and their gradients. A violation counts only as far as it exceeds its rounding noise."""
        evaluator, placed = self.evaluator, self._placed(points)
        aim = GAP if self.unit is not None else self.branch or RELATIVE_GAP
        reading, values, gradients = merit_of(evaluator)(placed, aim, self.penalty or Penalty())
        alarms, noise = evaluator.take_in(placed, reading)
        if len(alarms):
            values[alarms] -= noise / reading.at(alarms).scale if self.unit is None else noise
        if self.unit is not None:
            values, gradients = _flattened(values, self.unit), gradients / (_FLATTENING * np.hypot(values, self.unit))
        if self.on_spheres:
            gradients = self._along_spheres(points, gradients)
        is_usable = np.isfinite(values) if self.penalty else np.isfinite(values) & (reading.assumed == 1)
        return np.where(is_usable, values, -np.inf), gradients

    def of(self, reading: FloatResults) -> Floats:
        """Returns the values at points that were read already."""
        values = reading.relative if self.unit is None else _flattened(reading.gap, self.unit)
        values = np.where(reading.assumed == 1, values, _OUTSIDE - np.log1p(reading.shortfall))
        return np.where(np.isfinite(values), values, -np.inf)

    def of_relative(self, share: float) -> float:
        """Returns the value of a small gap, given as a share of the sides or of the unit."""
        return share if self.unit is None else share / _FLATTENING

    def _along_spheres(self, points: Floats, gradients: Floats) -> Floats:
        """Applies the chain rule to the rescaling that `_placed` does."""
        for block, indices in self.evaluator.problem.space.groups.items():
            x, slopes = points[indices], gradients[indices]
            if (placed := block.on_sphere(x)) is not x:
                radial = (slopes * placed).sum(axis=1, keepdims=True)
                gradients[indices] = (slopes - radial * placed) / np.linalg.norm(x, axis=1, keepdims=True)
        return gradients

    def _placed(self, points: Floats) -> Floats:
        if not self.on_spheres:
            return points
        placed = np.empty(points.shape)
        for block, indices in self.evaluator.problem.space.groups.items():
            placed[indices] = block.on_sphere(points[indices])
        return placed


def _flattened(gaps: Floats, unit: float) -> Floats:
    return np.asarray(np.arcsinh(gaps / unit) / _FLATTENING)


def natural_units(problem: Problem, points: Floats, scaling: Scaling) -> Floats:
    """Returns, for each parameter of each point, the size below which it moves linearly, and above which by factors.

    A unit of 0 holds a parameter still. That keeps a factor's rank, and with the logarithmic scaling every zero.
    """
    units = np.empty_like(points)
    for block, indices in problem.space.groups.items():
        units[indices] = block.units(points[indices], "linear" if scaling == "sparse" else scaling)
    if scaling == "sparse":
        return np.where(points == 0, 0, units)
    return np.minimum(units, abs(points)) / 30 if scaling == "logarithmic" else units
