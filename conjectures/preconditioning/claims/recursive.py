"""Slides 11, 12 and 18: RecursiveOptimizer."""

from typing import Any

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.bettors import RecursiveOptimizer
from conjectures.preconditioning.claims.common import (
    COMPARATOR,
    CORNERED,
    L1,
    POSITIVE,
    as_printed,
    bound,
    false,
    ours,
    searched_scalar,
)
from conjectures.preconditioning.families import alternating, rotated
from conjectures.preconditioning.regret import play, regret

# While X ≤ N, even a bettor that loses everything meets the bounds. By Cauchy-Schwarz that is so up to T = 48, and for
# most δ it is so for hundreds of rounds.
VERY_LONG: dict[str, Any] = {
    "d": {"quick": [1], "paper": [1, 2], "deep": [1, 2, 3]},
    "T": {"quick": [400], "paper": [500], "deep": [8, 400, 1000]},
}


@false(g=L1, u=COMPARATOR, d=1, T=2, source=as_printed(12, "recursive_bound"), latex=r"R_T(u) \le \|u\| \sqrt{G}")
def recursive_bound_as_printed(g: v.Value, u: v.Value) -> v.Comparison:
    """RecursiveOptimizer always has R(u) ≤ ‖u‖√G. The slides leave out constants and logarithms on purpose."""
    return regret(RecursiveOptimizer(), g, u) <= bounds.descent(g, u)


@bound(
    g=L1,
    u=COMPARATOR,
    eps=POSITIVE,
    delta=POSITIVE,
    **VERY_LONG,
    source=ours(12),
    latex=r"R_T(u) \le \epsilon + N + \Phi(r, \epsilon e^{-2d\delta}, V / r^2), \quad r = \|u\|_\infty",
)
def recursive_bound(g: v.Value, u: v.Value, eps: v.Value, delta: v.Value) -> v.Comparison:
    """For r = ‖u‖_∞ > 0, RecursiveOptimizer has R(u) ≤ ε + N + Φ(r, ε exp(-2dδ), V/r²), of order ‖u‖√(G log)."""
    v.assume(u @ u > 0)
    return regret(RecursiveOptimizer(delta, eps=eps), g, u) <= bounds.recursive(g, u, eps, delta)


@bound(
    g=L1,
    u=COMPARATOR,
    eps=POSITIVE,
    delta=POSITIVE,
    share=v.real(0, 1),
    **VERY_LONG,
    source=ours(12),
    latex=r"\ln W_T \ge \ln \epsilon - 2d\delta + \lambda (X - N) - \lambda^2 V",
)
def recursive_wealth(g: v.Value, u: v.Value, eps: v.Value, delta: v.Value, share: v.Value) -> v.Comparison:
    """W_T ≥ ε exp(-2dδ + λ(X - N) - λ²V), where λ is `share` of 1/(2‖u‖_∞)."""
    v.assume(u @ u > 0)
    game, rate = play(RecursiveOptimizer(delta, eps=eps), g), share / (2 * abs(u).max())
    X, V = bounds.reward(game.gradients, u), bounds.energy_along(game.gradients, u)
    N = bounds.threshold((game.gradients**2).sum(0), u, delta)
    return game.log_wealth >= v.log(eps) - 2 * len(u) * delta + rate * (X - N) - rate**2 * V


@bound(
    g=L1,
    u=COMPARATOR,
    d=3,
    source=ours(12),
    latex=r"\sqrt{V} \le \sum_i |u_i| \sqrt{G_i} \le \|u\| \sqrt{G}",
)
def rates_are_ordered(g: v.Value, u: v.Value) -> v.Comparison:
    """√V ≤ Σ|u_i|√G_i ≤ ‖u‖√G, where G_i = Σ g_{t,i}²."""
    return bounds.preconditioned(g, u) <= abs(u) @ v.sqrt((g**2).sum(0)) <= bounds.descent(g, u)


@false(
    m=v.real(0, 1),
    T=32,
    source=as_printed(12, "preconditioned_bound"),
    latex=r"X / \|u\| \ge \sqrt{G} \;\Rightarrow\; R_T(u) \le \sqrt{V}",
)
def preconditioned_bound_as_printed(m: v.Value, T: int) -> v.Comparison:
    """If X/‖u‖ ≥ √G then R(u) ≤ √V, on the family F(T, m) with u = (1, 1). The threshold omits its logarithms."""
    g, u = rotated(alternating(T), m), v.array([1, 1])
    v.assume(bounds.reward(g, u) >= bounds.descent(g, u))
    return regret(RecursiveOptimizer(), g, u) <= bounds.preconditioned(g, u)


@bound(
    cycle=v.sequence(v.ball("d", 1), 2),
    u=COMPARATOR,
    eps=POSITIVE,
    delta=v.real(1, 10),
    d={"paper": [1], "deep": [1, 2]},
    cycles={"paper": [160], "deep": [160, 500]},
    effort=0.1,
    source=ours(12),
    latex=r"X \ge 2N \;\Rightarrow\; R_T(u) \le \epsilon + \Phi(2r, \epsilon e^{-2d\delta}, V / r^2)",
)
def preconditioned_bound(cycle: list[v.Value], u: v.Value, eps: v.Value, delta: v.Value, cycles: int) -> v.Comparison:
    """If X ≥ 2N > 0 then R(u) ≤ ε + Φ(2r, ε exp(-2dδ), V/r²), of order √(V log).

    That takes hundreds of rounds, so here two gradients repeat.
    """
    g = v.array(list(cycle) * cycles)
    N = bounds.threshold(cycles * (v.array(cycle) ** 2).sum(0), u, delta)
    v.assume((bounds.reward(g, u) >= 2 * N) & (N > 0))
    promised = bounds.recursive_with_signal(bounds.energy_along(g, u), u, eps, delta)
    return regret(RecursiveOptimizer(delta, eps=eps), g, u) <= promised


@bound(g=L1, u=COMPARATOR, d=3, source=ours(18), latex=r"\|v^\star\| \sqrt{G} \ge 1, \quad v^\star = u / \sqrt{V}")
def oracle_fraction_is_not_smaller(g: v.Value, u: v.Value) -> v.Comparison:
    """‖v*‖ ≥ 1/√G for v* = u/√V. It is O(1/√T), as the slide says is usual, only if V/‖u‖² grows like T."""
    v.assume(bounds.energy_along(g, u) > 0)
    return bounds.descent(g, u / bounds.preconditioned(g, u)) >= 1


@false(m=v.real(0.01, 1), T=64, source=as_printed(18, "inner_regret"), latex=r"\rho(v^\star) \le \|v^\star\| \sqrt{T}")
def inner_regret_as_printed(m: v.Value, T: int) -> v.Comparison:
    """ρ(v*) ≤ ‖v*‖√T, on F(T, m) with u = (1, 1) and v* in the box. The slide omits constants and logarithms."""
    g, u = rotated(alternating(T), m), v.array([1, 1])
    best = u / bounds.preconditioned(g, u)
    v.assume(best <= 0.5)
    return play(RecursiveOptimizer(), g).inner_regret(best) <= v.norm(best) * v.sqrt(T)


@bound(
    g=L1,
    share=CORNERED,
    delta=POSITIVE,
    **VERY_LONG,
    source=ours(18),
    latex=r"\rho(v) \le 2d\delta + 2 \sum_i \Psi(|v_i|, G_i) \quad \text{for } \|v\|_\infty \le \frac{1}{2}",
)
def inner_regret(g: v.Value, share: v.Value, delta: v.Value) -> v.Comparison:
    """RecursiveOptimizer has ρ(v) ≤ 2dδ + 2ΣΨ(|v_i|, G_i). Here v is half of `share`."""
    game = play(RecursiveOptimizer(delta), g)
    return game.inner_regret(share / 2) <= 2 * bounds.diagonal(game.gradients, share / 2, delta)


@searched_scalar(
    r=v.real(0, 0.5),
    H=v.real(0, 10**4),
    delta=POSITIVE,
    source=ours(18),
    latex=r"2 \Psi(r, H) \le 4 r \Psi(1/2, H) \quad \text{for } r \le \frac{1}{2}",
)
def inner_regret_is_linear(r: v.Value, H: v.Value, delta: v.Value) -> v.Comparison:
    """2Ψ(r, H) ≤ 4rΨ(1/2, H), and so ρ(v) ≤ 2dδ + Σ|v_i| C_i."""
    return 2 * bounds.psi(r, H, delta) <= bounds.threshold(v.array([H]), v.array([r]), delta)
