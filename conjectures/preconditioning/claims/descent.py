"""Slides 2 to 6: gradient descent, and what an ideal preconditioner would gain."""

from fractions import Fraction

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.claims.common import (
    COMPARATOR,
    CORNERED,
    CUBE,
    L2,
    POSITIVE,
    as_printed,
    bound,
    false,
    ours,
    proved_identity,
    proved_scalar,
    slide,
)
from conjectures.preconditioning.descent import (
    AdaptiveGradientDescent,
    GradientDescent,
    OracleGradientDescent,
    OraclePreconditioner,
)
from conjectures.preconditioning.regret import play, regret

ANY = v.sequence(v.vector("d"), "T")


@proved_identity(
    g=CUBE,
    u=CORNERED,
    eta=POSITIVE,
    d=2,
    T=4,
    source=ours(2),
    latex=r"R_T(u) = \frac{\|u\|^2 - \|w_{T+1} - u\|^2}{2\eta} + \frac{\eta}{2} \sum_t \|g_t\|^2",
)
def descent_telescopes(g: v.Value, u: v.Value, eta: v.Value) -> v.Comparison:
    """With the fixed step η, R(u) = (‖u‖² - ‖w_{T+1} - u‖²)/(2η) + ηG/2."""
    game = play(GradientDescent(eta), g)
    miss = game.points[-1] - u
    return game.regret(u) == (u @ u - miss @ miss) / (2 * eta) + eta * bounds.energy(game.gradients) / 2


@false(
    g=L2,
    u=COMPARATOR,
    eta=POSITIVE,
    d=1,
    T=2,
    source=as_printed(2, "descent_bound"),
    latex=r"R_T(u) \le \|u\| \sqrt{G}",
)
def descent_bound_as_printed(g: v.Value, u: v.Value, eta: v.Value) -> v.Comparison:
    """Gradient descent has R(u) ≤ ‖u‖√G, with any step. Slide 6 adds what it needs: "the appropriate learning rate"."""
    return regret(GradientDescent(eta), g, u) <= bounds.descent(g, u)


@bound(
    g=ANY,
    u=COMPARATOR,
    source=slide(6),
    latex=r"R_T(u) \le \|u\| \sqrt{G} \quad \text{for } \eta = \|u\| / \sqrt{G}",
)
def descent_bound(g: v.Value, u: v.Value) -> v.Comparison:
    """With the step ‖u‖/√G, gradient descent has R(u) ≤ ‖u‖√G, where G = Σ‖g_t‖²."""
    return regret(OracleGradientDescent(u, bounds.energy(g)), g, u) <= bounds.descent(g, u)


@bound(
    g=ANY,
    share=v.ball("d"),
    D=POSITIVE,
    source=ours(2),
    latex=r"R_T(u) \le 2\sqrt{2} D \sqrt{G} \quad \text{for } \|u\| \le D",
)
def adaptive_descent_bound(g: v.Value, share: v.Value, D: v.Value) -> v.Comparison:
    """On the ball of radius D, the step √2 D/√G_t gives R(u) ≤ 2√2 D√G. Here u is D times `share`."""
    return regret(AdaptiveGradientDescent(D), g, D * share) <= bounds.adaptive_descent(g, D)


@proved_identity(
    k=v.real(1, 100),
    source=slide(4),
    latex=r"\cos^2 \angle(\nabla F(w), w) = \left(\frac{2k}{1 + k^2}\right)^2",
)
def gradient_misses_the_minimum(k: v.Value) -> v.Comparison:
    """For F = (x² + k²y²)/2 at (k, 1), the cosine between -∇F and the way to the minimum is 2k/(1 + k²)."""
    w = v.array([k, 1])
    gradient = v.array([1, k**2]) * w
    return (gradient @ w) ** 2 / (bounds.energy(gradient) * bounds.energy(w)) == (2 * k / (1 + k**2)) ** 2


@false(
    g=L2,
    u=COMPARATOR,
    told=COMPARATOR,
    d=1,
    T=2,
    source=as_printed(6, "ideal_bound"),
    latex=r"R_T(u) \le \sqrt{V} \quad \text{for every } u",
)
def ideal_bound_as_printed(g: v.Value, u: v.Value, told: v.Value) -> v.Comparison:
    """The oracle preconditioner has R(u) ≤ √V for every u, whichever it was told. The slide states this as an ideal."""
    algorithm = OraclePreconditioner(told, bounds.energy_along(g, told))
    return regret(algorithm, g, u) <= bounds.preconditioned(g, u)


@bound(
    g=ANY,
    u=COMPARATOR,
    source=ours(6),
    latex=r"R_T(u) \le \sqrt{V}, \quad V = \sum_t \langle g_t, u \rangle^2",
)
def ideal_bound(g: v.Value, u: v.Value) -> v.Comparison:
    """Told u and V = Σ⟨g_t, u⟩², the oracle preconditioner has R(u) ≤ √V."""
    algorithm = OraclePreconditioner(u, bounds.energy_along(g, u))
    return regret(algorithm, g, u) <= bounds.preconditioned(g, u)


@proved_scalar(
    first=v.real(-1, 1),
    second=v.real(-1, 1),
    source=ours(6),
    latex=r"\max_{g, u} \left( R_2(u) - \sqrt{V} \right) \ge \frac{1}{10}",
)
def ideal_bound_needs_an_oracle(first: v.Value, second: v.Value) -> v.Comparison:
    """Whatever a learner plays first, and second after g_1 = -1, some g and u make R(u) exceed √V by 1/10.

    A point beyond ±1 loses at least as much.
    """
    w, games = v.array([first, second]), [([1, 0], 0), ([-1, 0], 0), ([-1, 1], 0), ([-1, -1], 1)]
    return v.array([v.array(g) @ (w - u) - u * v.norm(g) for g, u in games]).max() >= Fraction(1, 10)
