"""What an ascent climbs: a height for each point, and coordinates in which a unit step is a natural one."""

from dataclasses import dataclass

import numpy as np

from verify.domains.blocks import Array, Floats, Interval, Role
from verify.search.probe import Probe, Reading
from verify.search.problem import Problem

CHARTS = ("linear", "graded", "logarithmic")
_OUTSIDE = -1000.0  # below every height inside the hypotheses


@dataclass(frozen=True)
class Landscape:
    """The height is the relative gap or, given `unit`, the gap itself in that unit."""

    probe: Probe
    bounds: tuple[Floats, Floats]
    unit: float | None = None

    def clipped(self, points: Floats) -> Floats:
        """Takes any array with the parameters on its first axis."""
        low, high = (bound.reshape(-1, *[1] * (points.ndim - 1)) for bound in self.bounds)
        return np.minimum(np.maximum(points, low), high)

    def heights(self, points: Floats) -> Floats:
        return self._of(self.probe.read(points.reshape(len(points), -1))).reshape(points.shape[1:])

    def sure_heights(self, points: Floats) -> Floats:
        """Heights less their rounding noise, so that no ascent mistakes noise for progress."""
        reading = self.probe.look(points)
        noise = self.probe.noise(points, reading.gap, 2)
        per_gap = np.where(
            reading.gap == 0, 1 / (abs(reading.lhs) + abs(reading.rhs) + 1e-300), reading.relative / reading.gap
        )
        return self._of(reading._replace(gap=reading.gap - noise, relative=reading.relative - noise * per_gap))

    def _of(self, reading: Reading) -> Floats:
        height = reading.relative if self.unit is None else np.arcsinh(reading.gap / self.unit)
        height = np.where(reading.assumed == 1, height, _OUTSIDE - np.log1p(reading.shortfall))
        return np.where(np.isfinite(height), height, -np.inf)


def natural_units(problem: Problem, points: Floats, chart: str) -> Floats:
    """For each parameter of each point, the size below which it moves linearly, and above which by factors.

    A unit of 0 holds a parameter still. That keeps a factor's rank, and in the logarithmic chart every zero.
    """
    units = np.zeros_like(points)
    for block, indices in problem.families.items():
        if isinstance(block, Interval):
            units[indices] = (block.high - block.low) / 2
        elif isinstance(block, Array):
            squares = points[indices.T] ** 2
            rows, columns = (np.concatenate(axis) for axis in zip(*block.positions(), strict=True))
            in_row, in_column = (_means_by(squares, groups) for groups in (rows, columns))
            overall = squares.mean(axis=0) + 1e-300
            if chart != "linear":
                units[indices.T] = np.sqrt(in_row * in_column / overall)
            elif block.role is Role.FACTOR:
                units[indices.T] = np.sqrt(in_column)
            else:
                units[indices.T] = np.sqrt(np.where(overall > 1e-299, overall, 1))
    return np.minimum(units, abs(points)) / 30 if chart == "logarithmic" else units


def _means_by(squares: Floats, groups: np.ndarray) -> Floats:
    sums = np.zeros((groups.max() + 1, *squares.shape[1:]))
    np.add.at(sums, groups, squares)
    means: Floats = sums[groups] / np.bincount(groups)[groups, None, None]
    return means
