"""The citation, sizes, domains and efforts that the claims share."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import product
from types import ModuleType

import verify as v
from conjectures.preconditioning.algorithm import Array, State
from conjectures.preconditioning.bettors import Bettor

SLIDES = "Cutkosky and Sarlos, Matrix-Free Preconditioning in Online Learning (slides, 2019)"
D = {"quick": [2], "paper": [1, 3], "deep": [1, 2, 3, 5]}
T = {"quick": [4], "paper": [8], "deep": [1, 2, 4, 8, 16, 32]}
# On a short horizon, even a bettor that never bets meets a bound with logarithms in it.
LONG = {"quick": [64], "paper": [8, 64], "deep": [1, 2, 8, 32, 100, 400]}

L1, L2, CUBE = (v.sequence(v.ball("d", p), "T") for p in (1, 2, math.inf))
COMPARATOR = v.vector("d")
CORNERED = v.ball("d", math.inf)  # each entry has its own interval, as a proof needs
POSITIVE = v.real(0.01, 10)

bound = partial(v.claim, d=D, T=T, effort=0.03)
# A false identity fails nearly everywhere, so it needs few samples and no climbing.
identity = partial(v.claim, effort=0.002, strategies=["proof", "uniform", "aimed"])
proved_identity = partial(identity, expect="proved")
proved_scalar = partial(v.claim, effort=0.01, expect="proved")
# For a scalar inequality that is tight along a curve, or has kinks, where no proof would end.
searched_scalar = partial(v.claim, effort=0.02, strategies=["uniform", "aimed", "ascent", "escape", "fine"])
false = partial(v.claim, expect="refuted")


def slide(number: int | str) -> str:
    return f"{SLIDES}, slide {number}"


def as_printed(number: int, corrected: str) -> v.Source:
    return v.Source(slide(number), "as printed", corrected)


def ours(number: int | str) -> v.Source:
    return v.Source(f"Our own derivation, for {slide(number)}", "ours")


def every_sign(T: int) -> list[tuple[int, ...]]:
    return list(product((1, -1), repeat=T))


def assume_admissible(g: v.Value, direction: v.Value, squared_divisor: v.Value) -> None:
    """The fraction direction/√squared_divisor exists, and never puts more than half the wealth at stake."""
    v.assume((squared_divisor > 0) & (4 * (g @ direction) ** 2 <= squared_divisor))


@dataclass(frozen=True)
class AnyBettor(Bettor):
    """Bets the listed fractions in turn. On one sequence of gradients, every bettor is one of these."""

    bets: Array

    def first_memory(self, xp: ModuleType, d: int) -> State:
        return (0,)

    def fraction(self, xp: ModuleType, memory: State) -> Array:
        return self.bets[memory[0] % len(self.bets)]

    def learn(self, xp: ModuleType, memory: State, g: Array, z: Array) -> State:
        return (memory[0] + 1,)
