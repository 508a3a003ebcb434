"""The two counterexamples that section 4 mentions and does not present: games of two rounds on dyads in the plane."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import numpy as np

import verify as v
from conjectures.eigenvectors.losses import log_trace_loss, trace_loss
from conjectures.eigenvectors.min_max import Solution, min_max


@dataclass(frozen=True)
class LossGame:
    """`loss(W, X)` is convex in W and unchanged by rotations and reflections.

    `least_loss(x, y)` is the exact minimum over W of the total loss on the dyads of two unit vectors.
    """

    loss: Callable[[v.Value, v.Value], v.Value]
    least_loss: Callable[[v.Value, v.Value], v.Value]


# The eigenvalues of xxᵀ + yyᵀ are 1 ± |xᵀy|. The smaller is the least trace loss. Half the larger bounds the mean of
# xᵀWx and yᵀWy, hence the root of their product, and its eigenvector attains that.
LOG_TRACE_GAME = LossGame(log_trace_loss, lambda x, y: -2 * v.log((1 + abs(x @ y)) / 2))
TRACE_GAME = LossGame(trace_loss, lambda x, y: 1 - abs(x @ y))


class MinimaxRegrets(NamedTuple):
    classical: float
    matrix: float


def minimax_regrets(game: LossGame) -> MinimaxRegrets:
    """Returns the game's value on the two letters and on all dyads, solved numerically in floats."""
    return MinimaxRegrets(*(sum(play.value for play in _solve(game, classical)) for classical in (True, False)))


def classical_guarantee(game: LossGame) -> v.Value:
    """Returns an exact upper bound on the classical value: the worst case of the solver's strategy, rounded to
    fractions.
    """
    opening, reply = (Fraction(play.move).limit_denominator(1000) for play in _solve(game, classical=True))
    first, second = (v.array([share(game, w, p) for p in (0, 1)]) for share, w in ((_loss, opening), (_regret, reply)))
    return first.max() + second.max()


def forced_regret(game: LossGame, first: Sequence[v.Value], second: Sequence[Sequence[v.Value]]) -> v.Value:
    """Returns a lower bound on the matrix value: the least expected regret of any forecaster against one mixed
    strategy.

    Nature tosses a fair coin between the two unit vectors `first`, and after first[k] between the two of second[k].
    The best response to such a toss loses half the least loss of the pair.
    """
    afterwards = [
        game.least_loss(*pair) / 2 - v.array([game.least_loss(x, y) for y in pair]).mean()
        for x, pair in zip(first, second, strict=True)
    ]
    return game.least_loss(*first) / 2 + v.array(afterwards).mean()


def regret_in_two_rounds(game: LossGame, w: Any, p: Any) -> v.Value:
    """Returns the regret of playing I/2, and then diag(w, 1 - w) in a basis that starts with the first outcome x.

    Here p = (xᵀy)².
    """
    return _loss(game, Fraction(1, 2), 1) + _regret(game, w, p)


def _solve(game: LossGame, classical: bool) -> list[Solution]:
    """Returns each round's share of the regret.

    They are separate games, since all first outcomes are alike up to rotation.

    Take that outcome to be e₁. Averaging W with its reflection in e₁ cannot hurt, so W = diag(w, 1 - w) in each round.
    """
    overlaps = np.array([0.0, 1.0]) if classical else None
    return [min_max(v.batched(partial(share, game), (), ()), overlaps) for share in (_loss, _regret)]


def _loss(game: LossGame, w: Any, p: Any) -> v.Value:
    x = _direction(p)
    return game.loss(v.diag([w, 1 - w]), v.outer(x, x))


def _regret(game: LossGame, w: Any, p: Any) -> v.Value:
    """Returns the second round's loss, less that of the best fixed prediction on both rounds."""
    return _loss(game, w, p) - game.least_loss(_direction(1), _direction(p))


def _direction(p: Any) -> v.Value:
    """Returns the unit vector x with (xᵀe₁)² = p."""
    return v.sqrt([p, 1 - p])
