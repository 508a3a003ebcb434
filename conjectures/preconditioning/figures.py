"""The experiments, for `verify reproduce`. No published value enters a computation.

The slides report no numbers. The "published" ones are our own, from an implementation that shares no code with this.
"""

import math
from collections.abc import Callable
from functools import cache

import numpy as np

import verify as v
from conjectures.preconditioning import bounds, linear_losses, regression
from conjectures.preconditioning.bettors import RecursiveOptimizer
from conjectures.preconditioning.claims.common import slide
from conjectures.preconditioning.families import alternating, rotated
from conjectures.preconditioning.linear_losses import BETTORS, SEQUENCES, growth, log_wealths, with_random_signs

Finding = tuple[str, bool]

SOURCE = f"Our own experiment, for {slide(12)}"
HORIZONS = [4**k for k in range(2, 8)]


def _listed(numbers: list[float], decimals: int) -> str:
    return ", ".join(f"{x:.{decimals}f}" for x in numbers)


def _row(published: str, tolerance: float = 0) -> Callable[[Callable[[], list[float]]], v.Figure]:
    """Returns a figure of several numbers. Each has to round to the published one, or be within the tolerance of it."""
    decimals = len(published.rpartition(".")[2])

    def decorate(compute: Callable[[], list[float]]) -> v.Figure:
        def compare() -> Finding:
            text = _listed(compute(), decimals)
            pairs = zip(text.split(","), published.split(","), strict=True)
            return text, all(abs(float(ours) - float(theirs)) <= tolerance for ours, theirs in pairs)

        compare.__name__, compare.__doc__ = compute.__name__, compute.__doc__
        return v.figure(published, source=SOURCE)(compare)

    return decorate


def _rivals(sequence: str) -> list[str]:
    return list(BETTORS)[: 3 if SEQUENCES[sequence][0] is not rotated else None]


def _last_log_wealths(sequence: str) -> list[float]:
    return [growth(sequence, bettor)[-1] for bettor in _rivals(sequence)]


@_row("216.86, 17.16, 11.56, 209.87, 307.72")
def wealth_with_signal() -> list[float]:
    """ln W on F(10000, 1/16) of RecursiveOptimizer, KT, the diagonal and full-matrix bettors, and v = (1/2, 1/2)."""
    return _last_log_wealths("signal")


@_row("-1.55, -1.11, -2.19, 46.37, 77.82")
def wealth_with_weak_signal() -> list[float]:
    """The same on F(10000, 1/64), where only the full-matrix bettor finds the drift."""
    return _last_log_wealths("weak signal")


@_row("287.28, 30.28, 288.54")
def wealth_with_signal_on_an_axis() -> list[float]:
    """The first three, when a drift of 1/16 has a coordinate to itself, and so the diagonal bettor suffices."""
    return _last_log_wealths("signal on an axis")


@v.plot("wealth_with_signal", "wealth_with_weak_signal", "wealth_with_signal_on_an_axis")
def wealth_over_time() -> list[v.Chart]:
    """More wealth is less regret against every comparator. RecursiveOptimizer needs enough signal, in any direction."""
    rounds = np.arange(1.0, linear_losses.ROUNDS // linear_losses.EVERY + 1) * linear_losses.EVERY
    return [
        v.Chart("round", "ln W", [v.Series(x, rounds.tolist(), [*growth(name, x)]) for x in _rivals(name)], name)
        for name in SEQUENCES
    ]


@v.figure("RecursiveOptimizer is far ahead on every draw", source=SOURCE)
def wealth_with_random_signs(seed: int) -> Finding:
    """ln W with the drift 1/16 and 20 draws of independent signs. Far ahead is five times the others' best."""
    ours, *others = found = [with_random_signs(BETTORS[name], 20, seed) for name in list(BETTORS)[:3]]
    ranges = (f"{name} {x.min():.1f} to {x.max():.1f}" for name, x in zip(BETTORS, found, strict=False))
    return ", ".join(ranges), bool(ours.min() > 5 * np.max(others))


@cache
def _regret_at_the_threshold(T: int) -> float:
    """Returns R(1, 1) on F(T, 2/√T)."""
    g = rotated(alternating(T), 2 / math.sqrt(T))
    return float(1 - g.sum() - math.exp(log_wealths(RecursiveOptimizer(), g, T)[-1]))


@_row("29.19, 256.75")
def regret_at_the_printed_threshold() -> list[float]:
    """R(1, 1) on F(T, 2/√T) for T = 256 and 16384. The condition of slide 12 holds as printed, and √V is 2."""
    return [_regret_at_the_threshold(T) for T in (256, 16384)]


@v.plot("regret_at_the_printed_threshold", "preconditioned_bound_as_printed")
def regret_outgrows_the_printed_bound() -> list[v.Chart]:
    """On F(T, 2/√T) the regret grows like 2√T while √V stays 2, so it is the condition that needs its logarithms."""
    x = [float(T) for T in HORIZONS]
    regret = v.Series("RecursiveOptimizer", x, [_regret_at_the_threshold(T) for T in HORIZONS])
    return [v.Chart("T", "regret", [regret, v.Series("√V", x, [2.0] * len(x), "dashed")], log_x=True, log_y=True)]


@v.figure("X ≥ 2N, and the bound holds", source=SOURCE)
def corrected_condition_on_a_long_run() -> Finding:
    """The corrected condition and bound of slide 12 on F(100000, 1/2), whose wealth is far beyond floats."""
    g, u = rotated(alternating(100_000), 0.5), np.ones(2)
    X, V = -(g @ u).sum(), ((g @ u) ** 2).sum()
    N = float(bounds.threshold(v.array((g**2).sum(0)), v.array(u), 0.5))
    promised = float(bounds.recursive_with_signal(V, v.array(u), 1, 0.5))
    needed, [log_wealth] = math.log(1 + X - promised), log_wealths(RecursiveOptimizer(), g, len(g))
    text = f"X = {X:.0f}, 2N = {2 * N:.0f}; ln W = {log_wealth:.1f}, and R ≤ {promised:.0f} needs {needed:.1f}"
    return text, bool(X >= 2 * N and log_wealth >= needed)


def _last_scores(direction: str) -> list[float]:
    return [float(x[regression.DIRECTIONS.index(direction), -1]) for x in regression.comparison().values()]


@_row("0.348, 0.445, 0.616, 0.851, 0.998, 0.308, 0.308", tolerance=0.04)
def regression_along_the_smallest_eigenvalue() -> list[float]:
    """Mean online loss over that of w = 0, to within 0.04 as the data are random. In order: RecursiveOptimizer and the
    diagonal bettor with δ = 1, both with δ = 1/d, KT, tuned gradient descent, and tuned diagonal AdaGrad."""
    return _last_scores("smallest")


@_row("0.031, 0.015, 0.025, 0.033, 0.094, 0.011, 0.008", tolerance=0.004)
def regression_along_the_largest_eigenvalue() -> list[float]:
    """The same where the problem is easy, to within 0.004."""
    return _last_scores("largest")


@v.figure("it beats KT and the diagonal bettor, but not a tuned step", source=SOURCE)
def regression_ranking() -> Finding:
    """RecursiveOptimizer's place along the smallest eigenvalue, with the diagonal bettor at the same δ."""
    scores = ours, diagonal, ours_small, diagonal_small, kt, *tuned = _last_scores("smallest")
    order = ", then ".join(name for _, name in sorted(zip(scores, regression.comparison(), strict=True)))
    return order, max(tuned) < min(ours, ours_small) and ours < min(diagonal, kt) and ours_small < min(
        diagonal_small, kt
    )


@v.plot("regression_along_the_smallest_eigenvalue", "regression_along_the_largest_eigenvalue", "regression_ranking")
def regression_over_time() -> list[v.Chart]:
    """Lower is better. Each curve is a mean over five data sets. A tuned step is the best of seven in hindsight."""
    rounds = (np.arange(1, regression.CHECKPOINTS + 1) * regression.ROUNDS / regression.CHECKPOINTS).tolist()
    return [
        v.Chart(
            "round",
            "mean loss, over that of w = 0",
            [v.Series(name, rounds, scores[k].tolist()) for name, scores in regression.comparison().items()],
            f"u along the {direction} eigenvalue",
            log_y=direction == "largest",
        )
        for k, direction in enumerate(regression.DIRECTIONS)
    ]
