"""The experiment on regression: the loss |⟨x, w - u⟩|, for Gaussian points whose covariance is ill-conditioned."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

import verify as v
from conjectures.arrays import Floats
from conjectures.preconditioning.algorithm import Algorithm
from conjectures.preconditioning.bettors import DiagonalBettor, KTBettor, RecursiveOptimizer
from conjectures.preconditioning.descent import DiagonalAdaGrad, GradientDescent
from conjectures.preconditioning.simulation import STRETCH, simulate

DIMENSION, POINTS, CONDITION, DATA_SETS, ROUNDS = 100, 1000, 750, 5, 200_000
CHECKPOINTS = 100
DIRECTIONS = ("smallest", "largest")  # the eigenvalue along which u lies
STEPS = np.logspace(-2, 1, 7)
SEED = 0  # fixed, so that a figure and its plot are of the same run


def data_set(rng: np.random.Generator) -> Floats:
    """Returns, for each direction, the rows (x, ⟨x, u⟩). No x has an L1 norm above 1."""
    basis = np.linalg.qr(rng.normal(size=(DIMENSION, DIMENSION))).Q
    x = rng.normal(size=(POINTS, DIMENSION)) * np.geomspace(1, 1 / CONDITION, DIMENSION) ** 0.5 @ basis.T
    x /= abs(x).sum(1).max()
    return np.array([np.column_stack([x, x @ (10 * basis[:, k])]) for k in (-1, 0)])


def absolute_loss(w: v.Value, row: v.Value) -> tuple[v.Value, v.Value]:
    x, residual = row[:-1], row[:-1] @ w - row[-1]
    return v.where(residual < 0, -1, 1) * x, abs(residual)


def scores(tuned: Callable[[v.Value], Algorithm], settings: Floats | list[float]) -> Floats:
    """Returns the mean online loss over the mean loss of w = 0, by setting, direction and checkpoint."""
    rng = np.random.default_rng(SEED)
    data = np.stack([data_set(rng) for _ in range(DATA_SETS)], 1)

    def stretches() -> Iterator[Floats]:
        for _ in range(ROUNDS // STRETCH):
            yield data[:, np.arange(DATA_SETS)[:, None], rng.integers(POINTS, size=(DATA_SETS, STRETCH))]

    games = simulate(tuned, np.reshape(settings, (-1, 1, 1)), DIMENSION, absolute_loss, stretches())
    every = ROUNDS // (STRETCH * CHECKPOINTS)
    losses = [standing.loss / (k * STRETCH) for k, standing in enumerate(games, 1) if k % every == 0]
    return np.asarray((np.stack(losses, -1) / abs(data[..., -1]).mean(-1, keepdims=True)).mean(2))


@cache
def comparison() -> dict[str, Floats]:
    """Returns each learner's scores, by direction and checkpoint. A tuned one has the step that ends best."""
    deltas, found = [1, 1 / DIMENSION], dict[str, Floats]()
    recursive, diagonal = (scores(bettor, deltas) for bettor in (RecursiveOptimizer, DiagonalBettor))
    for k, delta in enumerate(("1", "1/d")):
        found |= {f"RecursiveOptimizer, δ = {delta}": recursive[k], f"diagonal, δ = {delta}": diagonal[k]}
    [found["KT"]] = scores(lambda _: KTBettor(), [0.0])
    for name, algorithm in {"tuned gradient descent": GradientDescent, "tuned AdaGrad": DiagonalAdaGrad}.items():
        by_step = scores(algorithm, STEPS)
        found[name] = by_step[by_step[..., -1].argmin(0), range(len(DIRECTIONS))]
    return found
