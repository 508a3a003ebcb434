"""Slide 13: what the condition for preconditioning asks of the gradients."""

from fractions import Fraction

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.claims.common import (
    COMPARATOR,
    CUBE,
    L2,
    as_printed,
    bound,
    every_sign,
    false,
    ours,
    proved_identity,
    slide,
)
from conjectures.preconditioning.families import alternating, rotated

SIGNS = {"quick": [3], "paper": [5], "deep": [1, 2, 3, 5, 8]}


def _signed_sums(g: v.Value) -> v.Value:
    return v.array(every_sign(len(g))) @ g


@bound(g=L2, u=COMPARATOR, d=3, source=slide(13), latex=r"X \le \|u\| \left\| \sum_t g_t \right\|")
def reward_is_at_most_the_sum(g: v.Value, u: v.Value) -> v.Comparison:
    """X/‖u‖ ≤ ‖Σ g_t‖, for all gradients."""
    return bounds.reward(g, u) <= v.norm(u) * v.norm(g.sum(0))


@false(
    g=L2,
    d=1,
    T=2,
    source=as_printed(13, "size_of_noise"),
    latex=r"\left\| \sum_t g_t \right\| \ge \frac{\sqrt{G}}{100}",
)
def size_of_noise_as_printed(g: v.Value) -> v.Comparison:
    """‖Σ g_t‖ = Θ(√G) on every path, even with the constant 1/100. The slide means its typical size."""
    return v.norm(g.sum(0)) >= v.norm(g) / 100


@bound(
    g=L2,
    T=SIGNS,
    source=ours(13),
    latex=r"\sqrt{G/2} \le \mathbb{E} \left\| \sum_t s_t g_t \right\| \le \sqrt{G}",
)
def size_of_noise(g: v.Value) -> v.Comparison:
    """√(G/2) ≤ E‖Σ s_t g_t‖ ≤ √G, exactly over all 2^T signs s. The lower bound is Khintchine and Kahane's."""
    G, mean = bounds.energy(g), v.array([v.norm(total) for total in _signed_sums(g)]).mean()
    return v.sqrt(G / 2) <= mean <= v.sqrt(G)


@proved_identity(g=CUBE, d=2, T=4, source=ours(13), latex=r"\mathbb{E} \left\| \sum_t s_t g_t \right\|^2 = G")
def variance_of_noise(g: v.Value, T: int) -> v.Comparison:
    """E‖Σ s_t g_t‖² = G, exactly over all 2^T signs s."""
    return bounds.energy(_signed_sums(g)) / v.array(2) ** T == bounds.energy(g)


@false(
    m=v.real(0.01, 1),
    T=16,
    source=as_printed(13, "enough_signal"),
    latex=r"m > 0 \;\Rightarrow\; X / \|u\| \ge \sqrt{G}",
)
def any_signal_as_printed(m: v.Value, T: int) -> v.Comparison:
    """Any drift m > 0 meets the condition X/‖u‖ ≥ √G, on F(T, m) with u = (1, 1). The slide means: for large T."""
    g, u = rotated(alternating(T), m), v.array([1, 1])
    return bounds.reward(g, u) >= bounds.descent(g, u)


@proved_identity(
    m=v.real(0, 1),
    T=16,
    only={"the noise cancels only for an even T": lambda T: T % 2 == 0},
    source=ours(13),
    latex=r"X^2 - \|u\|^2 G = T \left( (T - 1) m^2 - 1 \right)",
)
def enough_signal(m: v.Value, T: int) -> v.Comparison:
    """On F(T, m) with u = (1, 1), X² - ‖u‖²G = T((T - 1)m² - 1). So the condition is met from T = 1 + 1/m² on."""
    g, u = rotated(alternating(T), m), v.array([1, 1])
    return bounds.reward(g, u) ** 2 - (u @ u) * bounds.energy(g) == T * ((T - 1) * m**2 - 1)


@v.claim(expect="proved", source=ours(13), latex=r"\Pr\left( X \ge \sqrt{G} \right) = \frac{5}{16}")
def noise_can_meet_the_condition() -> v.Comparison:
    """Four fair signs, with no signal, meet X/‖u‖ ≥ √G for u = 1 with probability 5/16."""
    u, paths = v.array([1]), v.array(every_sign(4))[:, :, None]
    return v.array([bounds.reward(g, u) >= bounds.descent(g, u) for g in paths]).mean() == Fraction(5, 16)
