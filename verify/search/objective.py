"""What an ascent maximises, and the units in which a step of length 1 is a natural one."""

from dataclasses import dataclass

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Scaling
from verify.problem import Problem
from verify.search.evaluator import Evaluator, FloatResults

_OUTSIDE = -1000.0  # below every value inside the hypotheses


@dataclass(frozen=True)
class Objective:
    """The relative gap or, given `unit`, the gap itself in that unit, on a scale that turns logarithmic.

    Shrinking the inputs would shrink such a gap for nothing, so `on_spheres` holds each array at norm 1. Outside the
    hypotheses the values are far lower, and rise towards them.
    """

    evaluator: Evaluator
    bounds: tuple[Floats, Floats]
    unit: float | None = None
    on_spheres: bool = False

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

    def of(self, reading: FloatResults) -> Floats:
        """Returns the values at points that were read already."""
        values = reading.relative if self.unit is None else np.arcsinh(reading.gap / self.unit) / 1000
        values = np.where(reading.assumed == 1, values, _OUTSIDE - np.log1p(reading.shortfall))
        return np.where(np.isfinite(values), values, -np.inf)

    def _placed(self, points: Floats) -> Floats:
        if not self.on_spheres:
            return points
        placed = np.empty(points.shape)
        for block, indices in self.evaluator.problem.space.groups.items():
            placed[indices] = block.on_sphere(points[indices])
        return placed


def natural_units(problem: Problem, points: Floats, scaling: Scaling) -> Floats:
    """Returns, for each parameter of each point, the size below which it moves linearly, and above which by factors.

    A unit of 0 holds a parameter still. That keeps a factor's rank, and with the logarithmic scaling every zero.
    """
    units = np.empty_like(points)
    for block, indices in problem.space.groups.items():
        units[indices] = block.units(points[indices], scaling)
    return np.minimum(units, abs(points)) / 30 if scaling == "logarithmic" else units
