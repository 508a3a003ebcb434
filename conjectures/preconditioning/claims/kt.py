"""The Krichevsky-Trofimov bettor of Orabona and Pál (2016), whom slide 14 cites."""

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.bettors import KTBettor
from conjectures.preconditioning.claims.common import COMPARATOR, L2, LONG, POSITIVE, bound, ours, proved_scalar, slide
from conjectures.preconditioning.regret import play, regret

QUOTED = f"Orabona and Pál (2016), cited in {slide(14)}"
POTENTIAL = r"\frac{2^T \Gamma(\frac{T+1+s}{2}) \Gamma(\frac{T+1-s}{2})}{\pi T!}"


@bound(g=L2, eps=POSITIVE, source=QUOTED, latex=rf"W_T \ge \epsilon {POTENTIAL}, \quad s = \left\| \sum_t g_t \right\|")
def kt_wealth(g: v.Value, eps: v.Value, T: int) -> v.Comparison:
    """KT has W_T ≥ ε 2^T Γ((T+1+s)/2) Γ((T+1-s)/2)/(π T!), where s = ‖Σ g_t‖."""
    return play(KTBettor(eps=eps), g).log_wealth >= v.log(eps) + bounds.log_kt_potential(v.norm(g.sum(0)), T)


@v.claim(
    coins=v.sequence(v.grid(-1, 1, 2), "T"),
    T={"quick": [4], "paper": [7], "deep": range(1, 11)},
    source=QUOTED,
    latex=rf"W_T = {POTENTIAL} \quad \text{{for }} g_t = \pm 1",
)
def kt_wealth_on_coins(coins: v.Value, T: int) -> v.Comparison:
    """On every sequence of signs, that is an equality."""
    g = v.array(coins)[:, None]
    return play(KTBettor(), g).log_wealth == bounds.log_kt_potential(g.sum(), T)


@proved_scalar(
    share=v.real(0, 1),
    T={"quick": [2], "paper": [1, 20], "deep": [1, 2, 5, 20, 100]},
    source=ours(14),
    latex=rf"{POTENTIAL} \ge \sqrt{{\frac{{2}}{{\pi (T+2)}}}} \exp \frac{{s^2}}{{2T+2}}",
)
def kt_potential(share: v.Value, T: int) -> v.Comparison:
    """That potential is at least √(2/(π(T+2))) exp(s²/(2T+2)). Here s is `share` of T."""
    s = share * T
    return bounds.log_kt_potential(s, T) >= bounds.log_kt_floor(T) + s**2 / (2 * T + 2)


@bound(
    g=L2,
    u=COMPARATOR,
    eps=POSITIVE,
    T=LONG,
    source=ours(14),
    latex=r"R_T(u) \le \epsilon + \Phi\left(\|u\|, \epsilon \sqrt{\frac{2}{\pi (T+2)}}, \frac{T+1}{2}\right)",
)
def kt_bound(g: v.Value, u: v.Value, eps: v.Value) -> v.Comparison:
    """KT has R(u) ≤ ε + Φ(‖u‖, ε√(2/(π(T+2))), (T+1)/2)."""
    return regret(KTBettor(eps=eps), g, u) <= bounds.kt(g, u, eps)


@bound(
    g=L2,
    u=COMPARATOR,
    eps=POSITIVE,
    T=LONG,
    source=QUOTED,
    latex=r"R_T(u) \le \epsilon + \|u\| \sqrt{T \ln(1 + 24 T^2 \|u\|^2 / \epsilon^2)}",
)
def kt_quoted_bound(g: v.Value, u: v.Value, eps: v.Value) -> v.Comparison:
    """KT has R(u) ≤ ε + ‖u‖√(T ln(1 + 24T²‖u‖²/ε²))."""
    return regret(KTBettor(eps=eps), g, u) <= bounds.kt_quoted(g, u, eps)
