"""A whole game as a formula, for claims and for `v.evaluate` in any arithmetic."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np

import verify as v
from conjectures.preconditioning.algorithm import Algorithm, State
from conjectures.preconditioning.arguments import finite, require_length
from conjectures.preconditioning.bettors import Bettor


@dataclass(frozen=True)
class Game:
    algorithm: Algorithm
    gradients: v.Value  # a row for each round
    states: list[State]  # before each round, and after the last

    @property
    def points(self) -> v.Value:
        """Returns w_1 to w_{T+1}."""
        return v.array([self.algorithm.point(v, state) for state in self.states])

    @property
    def average(self) -> v.Value:
        """Returns the mean of w_1 to w_T."""
        return self.points[:-1].mean(0)

    @property
    def fractions(self) -> v.Value:
        """Returns a bettor's v_1 to v_{T+1}."""
        if not isinstance(self.algorithm, Bettor):
            raise v.UsageError(f"{type(self.algorithm).__name__} bets no single fraction")
        return v.array([self.algorithm.fraction(v, state[1:]) for state in self.states])

    @property
    def log_wealth(self) -> v.Value:
        """Returns a bettor's ln W_T."""
        return v.array(self.algorithm.log_wealth(v, self.states[-1]))

    def regret(self, u: Any) -> v.Value:
        """Returns R(u) = Σ⟨g_t, w_t - u⟩."""
        require_length("u", comparator := v.array(u), self.gradients.shape[1])
        return self.algorithm.loss(self.states, self.gradients) - self.gradients.sum(0) @ comparator

    def inner_regret(self, fraction: Any) -> v.Value:
        """Returns a bettor's ρ(v): its regret for the losses -ln(1 - ⟨g_t, v⟩)."""
        require_length("the fraction", fraction := v.array(fraction), self.gradients.shape[1])
        own = (self.gradients * self.fractions[:-1]).sum(1)
        return (v.log(1 - self.gradients @ fraction) - v.log(1 - own)).sum()


def play(algorithm: Algorithm, gradients: Any) -> Game:
    """In a game of known numbers the gradients are checked. In one with a claim's inputs, that is up to the claim."""
    g = v.array(gradients)
    if g.ndim != 2 or not g.size:
        raise v.UsageError(f"the gradients must have a row for each round, not shape {g.shape}")
    first = algorithm.start(v, g.shape[1])
    if all(x.is_constant() for x in (g, *vars(algorithm).values()) if isinstance(x, v.Value)):
        in_floats = algorithm.in_floats()
        for row in finite("a gradient", np.array(g, float)):
            in_floats.admit(row)
    return Game(algorithm, g, list(accumulate(g, lambda state, x: algorithm.step(v, state, x), initial=first)))


def regret(algorithm: Algorithm, gradients: Any, u: Any) -> v.Value:
    return play(algorithm, gradients).regret(u)
