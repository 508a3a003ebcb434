"""The pictures in `report.html`. They are drawn from floats, and no verdict rests on them."""

from collections.abc import Callable
from typing import Literal

import numpy as np

import verify as v
from conjectures.arrays import Floats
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


def _landscape(forecaster: Forecaster) -> Callable[[Floats, Floats], Floats]:
    """Returns the regret for each second dyad (rows) and third one (columns), by overlap with the top
    eigenvector of the past.

    The last dyad is the worse of the two eigenvectors, and by Lemma 1 no other is worse still.
    """
    regrets = v.batched(lambda *overlaps: regret_in_the_plane(forecaster, [1, *overlaps]), (), (), ())
    return lambda seconds, thirds: regrets(seconds[:, None, None], thirds[:, None], [0, 1]).max(axis=2)


@v.plot("worst_cases_are_ordered", "order_of_worst_cases")
def worst_cases() -> list[v.Chart]:
    """Worst-case regret for n = 2. The classical one is over all sequences of letters; the matrix one is the largest
    that the solver finds over dyads. They part by a hair for Last Step Minimax, and visibly for floored KT, whose
    classical line is KT's.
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
    regrets, classical = _landscape(lsm), _classical(lsm, T)

    def excess(tilts: Floats) -> Floats:
        found: Floats = regrets(np.sin(tilts) ** 2, GRID_OVERLAPS).max(axis=1) - classical
        return found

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
    """Floored KT plays n = 2 and T = 4. A dyad is given by its overlap (xᵀs)² with the top eigenvector s of the past,
    and the later ones are the worst. The floor makes a cliff where an eigenvalue passes a whole number. The supremum
    is at its very edge, so the paper's grid comes close to it, and falls short.
    """
    regrets, classical = _landscape(floored_kt), _classical(floored_kt, T)

    def chart(title: str, dyad: str, x: Floats, y: Floats, on_grid: Floats) -> v.Chart:
        series = [
            _series("any dyads", x, y),
            _series(GRID, GRID_OVERLAPS, on_grid, "points"),
            _series("classical worst case", x[[0, -1]], np.full(2, classical), "dashed"),
        ]
        return v.Chart(f"overlap of the {dyad} dyad", "regret, in nats", series, title)

    fine, finer = (np.linspace(0, 1, (len(GRID_OVERLAPS) - 1) * parts + 1) for parts in (10, 40))
    on_grid = regrets(GRID_OVERLAPS, GRID_OVERLAPS)
    best = on_grid.max(axis=1).argmax()
    return [
        chart(
            "Far above the classical worst case", "second", fine, regrets(fine, finer).max(axis=1), on_grid.max(axis=1)
        ),
        chart(
            "After the grid's worst second dyad", "third", fine, regrets(GRID_OVERLAPS[[best]], fine)[0], on_grid[best]
        ),
    ]
