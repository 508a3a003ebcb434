"""The inner optimizer. The slides stop before they define it, so this one is a reconstruction."""

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.bettors import DiagonalBettor, kept_gradient
from conjectures.preconditioning.claims.common import (
    COMPARATOR,
    CORNERED,
    CUBE,
    LONG,
    POSITIVE,
    bound,
    ours,
    proved_scalar,
    searched_scalar,
)
from conjectures.preconditioning.regret import play, regret

UNIT, HALF = v.real(-1, 1), v.real(-0.5, 0.5)
ROUNDS = {"quick": [6], "paper": [12], "deep": [1, 2, 4, 8, 16, 32]}


@bound(q=CUBE, share=CORNERED, delta=POSITIVE, c=v.real(0.01, 2), d=1, T=LONG)
def _clipped(q: v.Value, share: v.Value, delta: v.Value, c: v.Value) -> v.Comparison:
    return regret(DiagonalBettor(delta, c), q, c * share) <= bounds.diagonal(q, c * share, delta)


@bound(q=CUBE, u=COMPARATOR, delta=POSITIVE, d=2, T=LONG)
def _unclipped(q: v.Value, u: v.Value, delta: v.Value) -> v.Comparison:
    return regret(DiagonalBettor(delta), q, u) <= bounds.diagonal(q, u, delta)


diagonal_bound = v.all_of(
    "For u in its box, the diagonal bettor has R(u) ≤ Σ_i δ + Ψ(|u_i|, H_i), where H_i = Σ q_{t,i}².",
    {"clipped": _clipped, "unclipped": _unclipped},
    name="diagonal_bound",
    source=ours(18),
    latex=r"R_T(u) \le \sum_i \left( \delta + \Psi(|u_i|, H_i) \right),"
    r" \quad \Psi(r, H) = \Phi\left(r, \frac{\delta}{\sqrt{1 + 4H}}, 3H + \frac{5}{2}\right)",
)


@bound(
    q=CUBE,
    beta=HALF,
    d=1,
    T=LONG,
    source=ours(18),
    latex=r"\ln \frac{K_T}{\delta} \ge -\beta \sum_t q_t - \beta^2 \left(3H + \frac{5}{2}\right) - \frac{\ln(1+4H)}{2}",
)
def diagonal_wealth(q: v.Value, beta: v.Value) -> v.Comparison:
    """Unclipped, each coordinate has K_T ≥ δ exp(-βΣq_t - β²(3H + 5/2))/√(1 + 4H), for |β| ≤ 1/2."""
    game = play(DiagonalBettor(1), q)
    S, H = game.gradients[:, 0].sum(), bounds.energy(game.gradients[:, 0])
    return v.array(game.states[-1][0][0]) >= -beta * S - beta**2 * (3 * H + 2.5) - v.log(1 + 4 * H) / 2


@bound(
    q=CUBE,
    beta=HALF,
    d=1,
    T=ROUNDS,
    source=ours(18),
    latex=r"\sum_t y_t (b_t - \beta) \le \frac{(5 + 4H) \beta^2}{2} + \frac{\ln(1 + 4H)}{2}",
)
def diagonal_fraction_regret(q: v.Value, beta: v.Value) -> v.Comparison:
    """The fractions b_t follow a regularised leader: Σ y_t (b_t - β) ≤ (5 + 4H)β²/2 + ln(1 + 4H)/2, for |β| ≤ 1/2."""
    game = play(DiagonalBettor(1), q)
    h, b = game.gradients[:, 0], v.array([state[3][0] for state in game.states[:-1]])
    return (h / (1 - h * b)) @ (b - beta) <= (5 + 4 * (h @ h)) * beta**2 / 2 + v.log(1 + 4 * (h @ h)) / 2


@searched_scalar(
    q=UNIT,
    x=v.real(-10, 10),
    u=HALF,
    source=ours(18),
    latex=r"q \left( \operatorname{clip}(x) - u \right) \le h (x - u)",
)
def clipping_costs_nothing(q: v.Value, x: v.Value, u: v.Value) -> v.Comparison:
    """q (clip x - u) ≤ h (x - u) for u in the box [-1/2, 1/2], where h is q, or 0 if q points the bet x further out."""
    return q * (v.clip(x, -0.5, 0.5) - u) <= v.array(kept_gradient(v, q, x, 0.5)) * (x - u)


@proved_scalar(
    p=HALF,
    source=ours(18),
    latex=r"\frac{1}{(1 - p)^2} \le 4 \quad \text{for } |p| \le \frac{1}{2}",
)
def inner_gradient_at_most_doubles(p: v.Value) -> v.Comparison:
    """y² ≤ 4h² and ‖z‖ ≤ 2‖g‖: each is divided by 1 - p, for a stake |p| ≤ 1/2."""
    return 1 / (1 - p) ** 2 <= 4


@proved_scalar(r=v.real(0, 4), source=ours(18), latex=r"\frac{r}{1 + r} \le \ln(1 + r)")
def steps_sum_to_a_logarithm(r: v.Value) -> v.Comparison:
    """r/(1 + r) ≤ ln(1 + r). With r = y_t²/(a_{t-1} - 4), it gives Σ y_t²/a_{t-1} ≤ ln(1 + Σ y_t²)."""
    return r / (1 + r) <= v.log(1 + r)
