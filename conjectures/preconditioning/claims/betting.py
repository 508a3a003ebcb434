"""Slides 14 to 17: from wealth to regret, for any bettor and for the one that knows the best fraction."""

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.algorithm import Algorithm
from conjectures.preconditioning.bettors import (
    ConstantBettor,
    DiagonalBettor,
    FullMatrixBettor,
    KTBettor,
    OracleBettor,
    RecursiveOptimizer,
)
from conjectures.preconditioning.claims.common import (
    COMPARATOR,
    CORNERED,
    CUBE,
    L1,
    L2,
    POSITIVE,
    AnyBettor,
    as_printed,
    assume_admissible,
    bound,
    false,
    identity,
    ours,
    proved_identity,
    proved_scalar,
    slide,
)
from conjectures.preconditioning.regret import Game, play, regret

LONG_ENOUGH = {"paper": [12], "deep": [4, 6, 12, 32]}  # v* is admissible only from T = 4


def _any_game(g: v.Value, shares: v.Value, eps: v.Value | int = 1) -> Game:
    """Maps two points of the cube in each round to ⟨g_t, v_t⟩ ≤ 1/2, so that every logarithm is defined."""
    return play(AnyBettor(shares / 2, eps=eps), g / len(g[0]))


@proved_identity(
    g=CUBE,
    w=CUBE,
    u=CORNERED,
    eps=POSITIVE,
    d=2,
    T=4,
    source=slide(14),
    latex=r"R_T(u) = \epsilon + X - W_T, \quad X = -\sum_t \langle g_t, u \rangle",
)
def regret_is_lost_wealth(g: v.Value, w: v.Value, u: v.Value, eps: v.Value) -> v.Comparison:
    """For any points w_t, R(u) = ε + X - W_T, where X = -Σ⟨g_t, u⟩ and W_T = ε - Σ⟨g_t, w_t⟩."""
    return (g * (w - u)).sum() == eps + bounds.reward(g, u) - (eps - (g * w).sum())


@proved_identity(
    g=CUBE,
    shares=CUBE,
    eps=POSITIVE,
    d=2,
    T=3,
    source=slide(14),
    latex=r"\epsilon \prod_t (1 - \langle g_t, v_t \rangle) = \epsilon - \sum_t \langle g_t, w_t \rangle",
)
def wealth_multiplies(g: v.Value, shares: v.Value, eps: v.Value) -> v.Comparison:
    """A bettor that plays w_t = W_{t-1} v_t has ε Π(1 - ⟨g_t, v_t⟩) = ε - Σ⟨g_t, w_t⟩."""
    game = _any_game(g, shares, eps)
    return v.exp(game.log_wealth) == eps - (game.gradients * game.points[:-1]).sum()


def _keeps_its_books(bettor: Algorithm) -> v.Claim:
    @identity(g=L1, d=2, T=3)
    def books(g: v.Value) -> v.Comparison:
        game = play(bettor, g)
        return v.exp(game.log_wealth) == 1 - (game.gradients * game.points[:-1]).sum()

    return books


bettors_keep_their_books = v.all_of(
    "The wealth that each bettor records, and from which its regret is computed, is 1 - Σ⟨g_t, w_t⟩.",
    {
        type(bettor).__name__: _keeps_its_books(bettor)
        for bettor in (KTBettor(), FullMatrixBettor(), DiagonalBettor(), RecursiveOptimizer())
    },
    name="bettors_keep_their_books",
    source=slide(14),
    latex=r"W_T = 1 - \sum_t \langle g_t, w_t \rangle",
)


@false(g=L2, u=COMPARATOR, d=1, T=12, source=as_printed(15, "oracle_bettor_bound"), latex=r"R_T(u) \le \sqrt{V}")
def oracle_bettor_bound_as_printed(g: v.Value, u: v.Value) -> v.Comparison:
    """Betting an admissible v* = u/√V gives R(u) ≤ √V. The slides leave out constants and logarithms on purpose."""
    assume_admissible(g, u, V := bounds.energy_along(g, u))
    return regret(OracleBettor(u, V), g, u) <= bounds.preconditioned(g, u)


@false(
    g=L2,
    u=COMPARATOR,
    d=1,
    T=4,
    source=as_printed(15, "oracle_bettor_bound"),
    latex=r"R_T(u) \le 1 + \sqrt{V} \ln \sqrt{V} \quad \text{for } v^\star = \frac{u}{\|u\| \sqrt{V}}",
)
def oracle_fraction_as_printed(g: v.Value, u: v.Value) -> v.Comparison:
    """Betting an admissible u/(‖u‖√V) gives R(u) ≤ 1 + √V ln √V. The slide's scale, given with ≈, suits ‖u‖ = 1."""
    assume_admissible(g, u, squared := (u @ u) * bounds.energy_along(g, u))
    return regret(ConstantBettor(u / v.sqrt(squared)), g, u) <= bounds.oracle_bettor(g, u, 1)


@bound(
    g=L2,
    u=COMPARATOR,
    eps=POSITIVE,
    T=LONG_ENOUGH,
    source=ours(15),
    latex=r"R_T(u) \le \epsilon + \sqrt{V} \ln \frac{\sqrt{V}}{\epsilon} \quad \text{for } v^\star = u / \sqrt{V}",
)
def oracle_bettor_bound(g: v.Value, u: v.Value, eps: v.Value) -> v.Comparison:
    """If v* = u/√V is admissible, with every |⟨g_t, v*⟩| ≤ 1/2, then betting it gives R(u) ≤ ε + √V ln(√V/ε)."""
    assume_admissible(g, u, V := bounds.energy_along(g, u))
    return regret(OracleBettor(u, V, eps=eps), g, u) <= bounds.oracle_bettor(g, u, eps)


@false(
    g=L2,
    u=COMPARATOR,
    d=1,
    T=1,
    source=v.Source(f"{slide(15)}, whose bound needs it", "ours"),
    latex=r"|\langle g_t, v^\star \rangle| \le \frac{1}{2}",
)
def oracle_fraction_is_admissible(g: v.Value, u: v.Value) -> v.Comparison:
    """v* = u/√V never puts more than half the wealth at stake. The slide does not say so, but its bound needs it."""
    v.assume((root := bounds.preconditioned(g, u)) > 0)
    return abs(g @ u / root) <= 0.5


@false(
    g=CUBE,
    shares=CUBE,
    share=CORNERED,
    d=1,
    T=1,
    source=as_printed(17, "inner_regret_is_lost_growth"),
    latex=r"\ell_t(v) = -\ln(1 - \langle g_t, v_t \rangle)",
)
def inner_loss_as_printed(g: v.Value, shares: v.Value, share: v.Value) -> v.Comparison:
    """With v_t for v in ℓ_t(v), a misprint, ρ is 0: so any bettor ends as rich as one that always bets v."""
    game = _any_game(g, shares)
    return game.log_wealth >= v.log(1 - game.gradients @ share / 2).sum()


@proved_identity(
    g=CUBE,
    shares=CUBE,
    share=CORNERED,
    eps=POSITIVE,
    d=2,
    T=3,
    source=slide(16),
    latex=r"\ln W_T = \ln \epsilon + \sum_t \ln(1 - \langle g_t, v \rangle) - \rho(v)",
)
def inner_regret_is_lost_growth(g: v.Value, shares: v.Value, share: v.Value, eps: v.Value) -> v.Comparison:
    """Any bettor has exp(-ρ(v)) times the wealth of one that always bets v. Here v is half of `share`."""
    game = _any_game(g, shares, eps)
    return game.log_wealth == v.log(eps) + v.log(1 - game.gradients @ share / 2).sum() - game.inner_regret(share / 2)


@bound(
    g=L1,
    shares=CUBE,
    share=CORNERED,
    d=2,
    source=ours(17),
    latex=r"\rho(v) \le \sum_t \langle z_t, v_t - v \rangle, \quad z_t = \frac{g_t}{1 - \langle g_t, v_t \rangle}",
)
def inner_loss_is_convex(g: v.Value, shares: v.Value, share: v.Value) -> v.Comparison:
    """ρ(v) ≤ Σ⟨z_t, v_t - v⟩, where z_t = g_t/(1 - ⟨g_t, v_t⟩). The fractions are half of the shares."""
    bets = shares / 2
    z = g / (1 - (g * bets).sum(1, keepdims=True))
    return play(AnyBettor(bets), g).inner_regret(share / 2) <= (z * (bets - share / 2)).sum()


@proved_scalar(
    x=v.real(-0.5, 0.5), source=ours(15), latex=r"\ln(1 - x) \ge -x - x^2 \quad \text{for } |x| \le \frac{1}{2}"
)
def log_is_nearly_linear(x: v.Value) -> v.Comparison:
    """ln(1 - x) ≥ -x - x² for |x| ≤ 1/2."""
    return v.log(1 - x) >= -x - x**2


@bound(
    g=L1,
    shares=CUBE,
    u=COMPARATOR,
    eps=POSITIVE,
    rate=v.real(0.001, 2),
    source=ours(16),
    latex=r"R_T(u) \le \epsilon + \frac{\ln(1/(\lambda\epsilon)) - 1 + \rho(\lambda u)}{\lambda} + \lambda V",
)
def regret_from_inner_regret(g: v.Value, shares: v.Value, u: v.Value, eps: v.Value, rate: v.Value) -> v.Comparison:
    """If every |λ⟨g_t, u⟩| ≤ 1/2, any bettor has R(u) ≤ ε + (ln(1/(λε)) - 1 + ρ(λu))/λ + λV. Here λ is `rate`."""
    v.assume(abs(rate * (g @ u)) <= 0.5)
    game = play(AnyBettor(shares / 2, eps=eps), g)
    cost = game.inner_regret(rate * u) - v.log(rate * eps) - 1
    return game.regret(u) <= eps + cost / rate + rate * bounds.energy_along(game.gradients, u)
