"""Claims that a forecaster's matrix regret stays within a bound."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import verify as v
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.games.grid import PAPER_GRID
from conjectures.eigenvectors.games.worst_cases import MATRIX_LIMITS, proposed_directions
from conjectures.eigenvectors.regret import (
    MOST_COUNT_VECTORS,
    classical_ceiling,
    count_vectors,
    regret,
    regret_in_the_plane,
)

Bound: TypeAlias = Callable[[int, int], v.Value]  # from n and T

LONGEST_ON_GRID = 6
CLASSICAL_LIMITS: dict[str, Callable[..., bool]] = {
    "n must be a whole number from 1 to 64, and T from 1 to 200": lambda n, T: n in range(1, 65) and T in range(1, 201),
    f"the classical worst case is limited to {MOST_COUNT_VECTORS} count vectors: lower n or T": (
        lambda n, T: count_vectors(n, T) <= MOST_COUNT_VECTORS
    ),
}


def _over_dyads(forecaster: Forecaster, bound: Bound, complex: bool = False, **search: Any) -> v.Claim:
    @v.claim(x=v.sequence(v.unit_vector("n", complex=complex), "T"), **search)
    def dyads(x: list[v.Value], n: int, T: int) -> v.Comparison:
        return regret(forecaster, [v.outer(direction, direction.conj()) for direction in x]) <= bound(n, T)

    return dyads


def over_states(forecaster: Forecaster, bound: Bound, complex: bool = False, **search: Any) -> dict[str, v.Claim]:
    """Returns the claims of a bound on the regret over dyads, and over mixed states."""

    # Random mixed states have a regret far below the worst, so plain sampling would be wasted on them.
    @v.claim(X=v.sequence(v.density("n", complex=complex), "T"), strategies=["aimed", "ascent", "escape"], **search)
    def mixed(X: list[v.Value], n: int, T: int) -> v.Comparison:
        return regret(forecaster, X) <= bound(n, T)

    return {"dyads": _over_dyads(forecaster, bound, complex, **search), "mixed states": mixed}


def regret_at_most(
    forecaster: Forecaster, bound: Bound, *, n: Any, T: Any, only: dict[str, Any] | None = None, effort: float = 1
) -> dict[str, v.Claim]:
    """Returns the claims of a bound on the regret over dyads, over mixed states, and over the paper's grid of dyads."""
    small = {f"the grid is for n = 2 and T up to {LONGEST_ON_GRID}": lambda n, T: n == 2 and T <= LONGEST_ON_GRID}

    @v.claim(p=v.sequence(v.grid(0, 1, PAPER_GRID), "T"), n=n, T=T, only=small, strategies=["exhaustive"])
    def grid(p: list[v.Value], n: int, T: int) -> v.Comparison:
        return regret_in_the_plane(forecaster, p) <= bound(n, T)

    # Before the first round every direction is an eigenvector, so fixing the first dyad loses nothing.
    longer = {f"this grid is for n = 2 and T = {LONGEST_ON_GRID + 1}": lambda n, T: (n, T) == (2, LONGEST_ON_GRID + 1)}

    @v.claim(p=v.sequence(v.grid(0, 1, PAPER_GRID), LONGEST_ON_GRID), n=n, T=T, only=longer, strategies=["exhaustive"])
    def longer_grid(p: list[v.Value], n: int, T: int) -> v.Comparison:
        return regret_in_the_plane(forecaster, [1, *p]) <= bound(n, T)

    return {
        **over_states(forecaster, bound, n=n, T=T, only=only, effort=effort),
        "paper's grid": grid,
        "paper's grid after any first dyad": longer_grid,
    }


def free_lunch(
    forecaster: Forecaster, *, n: Any, T: Any, expect: str = "survived", source: str | v.Source = "", effort: float = 1
) -> v.Claim:
    """Returns the claim that the forecaster's matrix worst case equals its classical one.

    Classical sequences are among the matrix ones, so it fails only if some matrix sequence does worse.
    """
    if not isinstance(forecaster, Forecaster):
        raise v.UsageError("free_lunch needs a forecaster: put @forecaster on the rule")
    bound = partial(classical_ceiling, forecaster)

    def candidates(n: int, T: int) -> list[dict[str, Any]]:
        return [{"x": x} for x in proposed_directions(forecaster, n, T)]

    # A part of its own, because it reaches horizons at which a search over sequences is lost.
    solved = _over_dyads(
        forecaster, bound, n=n, T=T, only=MATRIX_LIMITS, candidates=candidates, strategies=["proposed"]
    )
    searched = regret_at_most(forecaster, bound, n=n, T=T, only=CLASSICAL_LIMITS, effort=effort)
    return v.all_of(
        f"The worst-case regret of {forecaster.name} is the same on density matrices as on classical data.",
        {**searched, "paths of spectra": solved},
        name=f"free_lunch({forecaster.name})",
        expect=expect,
        source=source,
        latex=rf"\sup_{{X_1, \dots, X_T}} \mathrm{{Regret}}_{{{forecaster.latex}}}"
        rf" = \max_{{e_{{i_1}}, \dots, e_{{i_T}}}} \mathrm{{Regret}}_{{{forecaster.latex}}}",
        worst_case=True,
    )
