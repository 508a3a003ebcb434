"""The pictures in `report.html`. They are drawn from floats, and no verdict rests on them."""

from collections.abc import Callable
from itertools import product
from typing import Literal

import numpy as np

import verify as v
from conjectures.eigenvectors.code_lengths import Floats
from conjectures.eigenvectors.forecasters import Forecaster, floored_kt, kt, laplace, lsm, shtarkov
from conjectures.eigenvectors.games.grid import GRID_OVERLAPS
from conjectures.eigenvectors.games.paths import on_lattice, worst_paths
from conjectures.eigenvectors.regret import regret_in_the_plane

HORIZONS = range(1, 11)
NAMES = {laplace: "Laplace", kt: "KT", lsm: "LSM", shtarkov: "Shtarkov", floored_kt: "Floored KT"}
T = 4  # the least at which Conjecture 1 fails, and that of the paper's figures for floored KT
GRID = "the paper's grid"


def _classical(forecaster: Forecaster, T: int) -> float:
    return on_lattice(forecaster, 2, T, 1).regret


def _series(
    label: str, x: Floats, y: Floats, style: Literal["line", "dashed", "points"] = "line", group: str = ""
) -> v.Series:
    return v.Series(label, x.tolist(), y.tolist(), style, group)


def _worst_after(forecaster: Forecaster, third: Floats) -> Callable[[Floats], Floats]:
    """From the second dyad's overlap with the first to the largest regret that the last two dyads can then cause.

    The third has one of these overlaps. By Lemma 1, an eigenvector is the worst last one.
    """
    regrets = v.batched(lambda second, ending: regret_in_the_plane(forecaster, [1, second, *ending]), (), (T - 2,))
    endings = np.array(list(product(third, (0, 1))))
    return lambda second: regrets(second[:, None], endings).max(axis=1)


@v.plot("worst_cases_are_ordered", "order_of_worst_cases", "theorem1", "theorem2", "theorem3")
def worst_cases() -> list[v.Chart]:
    """Worst-case regret for n = 2. The classical one is over all sequences of letters; the matrix one is the largest
    that the solver finds over dyads. They part visibly only for floored KT, and by a hair for Last Step Minimax.
    """
    horizons, regrets, excesses = np.array(HORIZONS), list[v.Series](), list[v.Series]()
    for forecaster, name in NAMES.items():
        classical = np.array([_classical(forecaster, T) for T in HORIZONS])
        matrix = np.array([max(path.regret for path in worst_paths(forecaster, 2, T)) for T in HORIZONS])
        style: Literal["line", "dashed"] = "dashed" if forecaster is floored_kt else "line"  # it lies on KT's
        regrets += [_series(name, horizons, classical, style), _series("", horizons, matrix, "points", name)]
        if forecaster is not floored_kt:
            excess = matrix - classical
            excesses += [_series(name, horizons, excess), _series("", horizons, excess, "points", name)]
    return [
        v.Chart("rounds T", "worst-case regret, in nats", regrets, "Classical (lines) and matrix (dots)"),
        v.Chart("rounds T", "matrix − classical, in nats", excesses, "Close up, without floored KT"),
    ]


@v.plot("conjecture1", "conjecture1_on_all_dyads", "conjecture1_on_the_grid")
def bump() -> list[v.Chart]:
    """Why the paper's grid misses it. Last Step Minimax plays n = 2 and T = 4. The second direction is tilted by ε from
    a right angle with the first, and the last two are the worst on the grid. A small tilt gains in proportion to ε
    and costs ε², so the regret rises above the classical worst case, and is below it again long before the grid's
    next point.
    """
    worst, classical = _worst_after(lsm, GRID_OVERLAPS), _classical(lsm, T)

    def excess(tilts: Floats) -> Floats:
        return worst(np.sin(tilts) ** 2) - classical

    def chart(title: str, widest: float) -> v.Chart:
        tilts, on_grid = np.linspace(0, widest, 200), grid[grid <= widest]
        series = [
            _series("any tilt", tilts, excess(tilts)),
            _series(GRID, on_grid, excess(on_grid), "points"),
            _series("classical worst case", tilts[[0, -1]], np.zeros(2), "dashed"),
        ]
        return v.Chart("tilt ε, in radians", "regret − classical worst case", series, title)

    grid = np.arcsin(np.sqrt(GRID_OVERLAPS))
    before_the_grid = np.geomspace(1e-6, grid[1], 400)
    peak = before_the_grid[excess(before_the_grid).argmax()]
    return [chart("On the grid, no tilt gains", grid[-1]), chart("Between its first two points, one does", 2.6 * peak)]


@v.plot("floored_kt", "floored_kt_matrix", "floored_kt_matrix_as_printed")
def floored_kt_landscape() -> list[v.Chart]:
    """Floored KT for n = 2 and T = 4: the largest regret that the last two dyads can cause, after each second one.
    The floor makes cliffs wherever an eigenvalue can be kept just below a whole number. The supremum lies at the
    edge of one, between two points of the paper's grid.
    """
    seconds, thirds = np.linspace(0, 1, 29 * 10 + 1), np.linspace(0, 1, 29 * 30 + 1)  # both contain the paper's grid
    series = [
        _series("any dyads", seconds, _worst_after(floored_kt, thirds)(seconds)),
        _series(GRID, GRID_OVERLAPS, _worst_after(floored_kt, GRID_OVERLAPS)(GRID_OVERLAPS), "points"),
        _series("classical worst case", seconds[[0, -1]], np.full(2, _classical(floored_kt, T)), "dashed"),
    ]
    return [v.Chart("overlap (x₁ᵀx₂)² of the first two directions", "regret, in nats", series, "No free lunch")]
