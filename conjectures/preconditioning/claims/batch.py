"""Slide 1: from regret to stochastic optimisation, for F(w) = |⟨x, w⟩ - y|/2 with noisy subgradients."""

from collections.abc import Sequence
from typing import Any

import verify as v
from conjectures.preconditioning.algorithm import Algorithm
from conjectures.preconditioning.bettors import RecursiveOptimizer
from conjectures.preconditioning.claims.common import COMPARATOR, POSITIVE, as_printed, bound, every_sign, false, slide
from conjectures.preconditioning.descent import GradientDescent
from conjectures.preconditioning.regret import Game

SHORT = v.ball("d", 1)
PROBLEM: dict[str, Any] = {"x": SHORT, "y": v.real(-2, 2), "u": COMPARATOR}
ROUNDS = {"quick": [2], "paper": [3], "deep": [1, 2, 3, 4, 5, 6]}


def objective(x: v.Value, y: v.Value, w: v.Value) -> v.Value:
    return abs(x @ w - y) / 2


def optimise(algorithm: Algorithm, x: v.Value, y: v.Value, errors: Sequence[v.Value]) -> Game:
    """Each gradient is a subgradient of F at the point played, plus half that round's error."""
    states, gradients = [algorithm.start(v, len(x))], []
    for error in errors:
        gradients.append((v.where(x @ algorithm.point(v, states[-1]) < y, -x, x) + error) / 2)
        states.append(algorithm.step(v, states[-1], gradients[-1]))
    return Game(algorithm, v.array(gradients), states)


def in_expectation(algorithm: Algorithm, x: v.Value, y: v.Value, u: v.Value, noise: v.Value, T: int) -> v.Comparison:
    games = [optimise(algorithm, x, y, [sign * noise for sign in signs]) for signs in every_sign(T)]
    excess = v.array([objective(x, y, game.average) for game in games]).mean() - objective(x, y, u)
    return excess <= v.array([game.regret(u) for game in games]).mean() / T


@false(
    **PROBLEM,
    eta=POSITIVE,
    d=1,
    T=2,
    source=as_printed(1, "online_to_batch"),
    latex=r"F(w_T) - F(u) \le \frac{R_T(u)}{T}",
)
def last_iterate_as_printed(x: v.Value, y: v.Value, u: v.Value, eta: v.Value, T: int) -> v.Comparison:
    """F(w_T) - F(u) ≤ R(u)/T for gradient descent's last point, with no noise. The slide may have had a bar on w_T."""
    game = optimise(GradientDescent(eta), x, y, [0 * x] * T)
    return objective(x, y, game.points[T - 1]) - objective(x, y, u) <= game.regret(u) / T


@false(
    **PROBLEM,
    noise=SHORT,
    d=1,
    source=as_printed(1, "online_to_batch"),
    latex=r"F(\bar w_T) - F(u) \le \frac{R_T(u)}{T} \quad \text{on every path}",
)
def every_path_as_printed(x: v.Value, y: v.Value, u: v.Value, noise: v.Value) -> v.Comparison:
    """F(mean of the w_t) - F(u) ≤ R(u)/T for each draw of the noise, here at T = 1. The slide omits the expectation."""
    game = optimise(GradientDescent(1), x, y, [noise])
    return objective(x, y, game.average) - objective(x, y, u) <= game.regret(u)


@bound(**PROBLEM, noise=SHORT, eta=POSITIVE, d=2, T=ROUNDS)
def _descent(x: v.Value, y: v.Value, u: v.Value, noise: v.Value, eta: v.Value, T: int) -> v.Comparison:
    return in_expectation(GradientDescent(eta), x, y, u, noise, T)


@bound(**PROBLEM, noise=SHORT, eps=POSITIVE, d=2, T=ROUNDS)
def _recursive(x: v.Value, y: v.Value, u: v.Value, noise: v.Value, eps: v.Value, T: int) -> v.Comparison:
    return in_expectation(RecursiveOptimizer(eps=eps), x, y, u, noise, T)


online_to_batch = v.all_of(
    "E F(mean of the w_t) - F(u) ≤ E R(u)/T, for F(w) = |⟨x, w⟩ - y|/2, exactly over all 2^T signs of the noise.",
    {"gradient descent": _descent, "RecursiveOptimizer": _recursive},
    name="online_to_batch",
    source=slide(1),
    latex=r"\mathbb{E} F(\bar w_T) - F(u) \le \frac{\mathbb{E} R_T(u)}{T}",
)
