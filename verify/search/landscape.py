"""What an ascent climbs: a height for each point, and coordinates in which a unit step is a natural one."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from verify.domains.blocks import Array, Floats, Interval, Role
from verify.problem import Problem
from verify.search.probe import Probe, Reading

_OUTSIDE = -1000.0  # below every height inside the hypotheses


@dataclass(frozen=True)
class Landscape:
    """The height is the relative gap or, given `unit`, the gap itself in that unit, on a scale that turns logarithmic.

    Shrinking the inputs would shrink such a gap for nothing, so `on_spheres` holds each array at norm 1.
    """

    probe: Probe
    bounds: tuple[Floats, Floats]
    unit: float | None = None
    on_spheres: bool = False

    def clipped(self, points: Floats) -> Floats:
        """Takes any array with the parameters on its first axis."""
        low, high = (bound.reshape(-1, *[1] * (points.ndim - 1)) for bound in self.bounds)
        return np.minimum(np.maximum(points, low), high)

    def heights(self, points: Floats) -> Floats:
        return self.of(self.probe.read(self._placed(points.reshape(len(points), -1)))).reshape(points.shape[1:])

    def sure_heights(self, points: Floats) -> Floats:
        """Heights less their rounding noise, so that no ascent mistakes noise for progress."""
        reading, noise = self.probe.look_closely(self._placed(points), 2)
        return self.of(reading._replace(gap=reading.gap - noise, relative=reading.relative - noise / reading.scale))

    def _placed(self, points: Floats) -> Floats:
        if self.on_spheres:
            points = points.copy()
            for block, indices in self.probe.problem.space.families.items():
                if isinstance(block, Array) and not block.normalised:
                    points[indices] /= np.linalg.norm(points[indices], axis=1, keepdims=True) + 1e-300
        return points

    def of(self, reading: Reading) -> Floats:
        height = reading.relative if self.unit is None else np.arcsinh(reading.gap / self.unit) / 1000
        height = np.where(reading.assumed == 1, height, _OUTSIDE - np.log1p(reading.shortfall))
        return np.where(np.isfinite(height), height, -np.inf)


def natural_units(problem: Problem, points: Floats, chart: str) -> Floats:
    """For each parameter of each point, the size below which it moves linearly, and above which by factors.

    A unit of 0 holds a parameter still. That keeps a factor's rank, and in the logarithmic chart every zero.
    """
    units = np.zeros_like(points)
    for block, indices in problem.space.families.items():
        if isinstance(block, Interval):
            units[indices] = (block.high - block.low) / 2
        elif isinstance(block, Array):
            squares = points[indices.T] ** 2
            rows, columns = coordinates(block)
            in_row, in_column = (_means_by(squares, groups) for groups in (rows, columns))
            overall = squares.mean(axis=0) + 1e-300
            if chart != "linear":
                units[indices.T] = np.sqrt(in_row * in_column / overall)
            elif block.role is Role.FACTOR:
                units[indices.T] = np.sqrt(in_column)
            else:
                units[indices.T] = np.sqrt(np.where(overall > 1e-299, overall, 1))
    return np.minimum(units, abs(points)) / 30 if chart == "logarithmic" else units


@cache
def coordinates(block: Array) -> list[np.ndarray]:
    """The row of each of the block's parameters, and the column."""
    return [np.concatenate(axis) for axis in zip(*block.positions(), strict=True)]


def _means_by(squares: Floats, groups: np.ndarray) -> Floats:
    members = groups == np.arange(groups.max() + 1)[:, None]
    means: Floats = np.tensordot(members / members.sum(axis=1, keepdims=True), squares, 1)[groups]
    return means
