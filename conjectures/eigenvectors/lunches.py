"""Claims that a forecaster's matrix regret stays within a bound."""

from collections.abc import Callable
from functools import partial
from typing import Any

import verify as v
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.regret import (
    MOST_COUNT_VECTORS,
    classical_worst_case,
    count_vectors,
    regret,
    regret_in_the_plane,
)

PAPER_GRID = 30
LONGEST_ON_GRID = 6
CLASSICAL_LIMITS: dict[str, Callable[..., bool]] = {
    "n must be a whole number from 1 to 64, and T from 1 to 200": lambda n, T: n in range(1, 65) and T in range(1, 201),
    f"the classical worst case is limited to {MOST_COUNT_VECTORS} count vectors: lower n or T": (
        lambda n, T: count_vectors(n, T) <= MOST_COUNT_VECTORS
    ),
}


def regret_at_most(
    forecaster: Forecaster, bound: Callable[[int, int], v.Value], *, n: Any, T: Any, only: dict[str, Any] | None = None
) -> dict[str, v.Claim]:
    """Over dyads, over mixed states, and over the paper's grid of dyads."""

    @v.claim(x=v.sequence(v.unit_vector("n"), "T"), n=n, T=T, only=only)
    def dyads(x: list[v.Value], n: int, T: int) -> v.Comparison:
        return regret(forecaster, [v.outer(direction, direction) for direction in x]) <= bound(n, T)

    # Random mixed states have a regret far below the worst, so plain sampling would be wasted on them.
    @v.claim(X=v.sequence(v.density("n"), "T"), n=n, T=T, only=only, strategies=["aimed", "ascent", "escape"])
    def mixed(X: list[v.Value], n: int, T: int) -> v.Comparison:
        return regret(forecaster, X) <= bound(n, T)

    small = {f"the grid is for n = 2 and T up to {LONGEST_ON_GRID}": lambda n, T: n == 2 and T <= LONGEST_ON_GRID}

    @v.claim(p=v.sequence(v.grid(0, 1, PAPER_GRID), "T"), n=n, T=T, only=small, strategies=["exhaustive"])
    def grid(p: list[v.Value], n: int, T: int) -> v.Comparison:
        return regret_in_the_plane(forecaster, p) <= bound(n, T)

    return {"dyads": dyads, "mixed states": mixed, "paper's grid": grid}


def free_lunch(forecaster: Forecaster, *, n: Any, T: Any, expect: str = "survived", source: str = "") -> v.Claim:
    """The claim that the forecaster's matrix worst case equals its classical one.

    Classical sequences are among the matrix ones, so it fails only if some matrix sequence does worse.
    """
    if not isinstance(forecaster, Forecaster):
        raise v.UsageError("free_lunch needs a forecaster: put @forecaster on the rule")
    return v.all_of(
        f"The worst-case regret of {forecaster.name} is the same on density matrices as on classical data.",
        regret_at_most(forecaster, partial(classical_worst_case, forecaster), n=n, T=T, only=CLASSICAL_LIMITS),
        name=f"free_lunch({forecaster.name})",
        expect=expect,
        source=source,
        worst_case=True,
    )
