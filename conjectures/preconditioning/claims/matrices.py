"""Slides 9 and 10: preconditioning with the covariance matrix."""

from fractions import Fraction
from typing import Any

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.bettors import FullMatrixBettor, curvature
from conjectures.preconditioning.claims.common import (
    COMPARATOR,
    L2,
    POSITIVE,
    as_printed,
    bound,
    false,
    identity,
    ours,
    proved_scalar,
    slide,
)
from conjectures.preconditioning.descent import DiagonalAdaGrad, FullAdaGrad
from conjectures.preconditioning.regret import Game, play, regret

ADAGRAD = r"R_T(u) \le \frac{u^\top (I + M)^{1/2} u}{2\eta} + \eta \operatorname{tr} M^{1/2}"
# Each round of the full-matrix bettor traces a root search, so its games are shorter.
FEW: dict[str, Any] = {"d": {"paper": [2], "deep": [1, 2, 3]}, "T": {"quick": [3], "paper": [4], "deep": [1, 2, 4, 6]}}


def final_log_det(game: Game) -> v.Value:
    """Returns ln det A_T, for a game of the full-matrix bettor."""
    _, _, A, _ = game.states[-1]
    return v.logdet(A)


def _matrix_rate(g: v.Value, u: v.Value) -> v.Value:
    return v.sqrt(len(u) * bounds.energy_along(g, u))


@bound(g=L2, u=COMPARATOR, eta=POSITIVE, source=ours(9), latex=ADAGRAD + r", \quad M = \sum_t g_t g_t^\top")
def full_adagrad_bound(g: v.Value, u: v.Value, eta: v.Value) -> v.Comparison:
    """Full-matrix AdaGrad has R(u) ≤ uᵀ(I + M)^½ u/(2η) + η tr M^½, where M = Σ g_t g_tᵀ."""
    return regret(FullAdaGrad(eta), g, u) <= bounds.adagrad(g.T @ g, u, eta)


@bound(
    g=L2,
    u=COMPARATOR,
    eta=POSITIVE,
    source=ours(9),
    latex=ADAGRAD + r", \quad M = \operatorname{diag} \sum_t g_t g_t^\top",
)
def diagonal_adagrad_bound(g: v.Value, u: v.Value, eta: v.Value) -> v.Comparison:
    """Diagonal AdaGrad has the same bound, with the diagonal of M."""
    return regret(DiagonalAdaGrad(eta), g, u) <= bounds.adagrad(v.diag((g**2).sum(0)), u, eta)


@false(g=L2, u=COMPARATOR, d=1, T=2, source=as_printed(9, "full_matrix_bound"), latex=r"R_T(u) \le \sqrt{d V}")
def full_matrix_bound_as_printed(g: v.Value, u: v.Value) -> v.Comparison:
    """The full-matrix bettor has R(u) ≤ √(dV). The slides leave out constants and logarithms on purpose."""
    return regret(FullMatrixBettor(), g, u) <= _matrix_rate(g, u)


@bound(
    g=L2,
    u=COMPARATOR,
    eps=POSITIVE,
    d={"quick": [1], "paper": [1, 2], "deep": [1, 2, 3]},
    T={"quick": [48], "paper": [4, 48], "deep": [1, 2, 4, 6, 48]},
    source=ours(9),
    latex=r"R_T(u) \le \epsilon + \Phi(\|u\|, \epsilon e^{-\rho'}, V / \|u\|^2),"
    r" \quad \rho' = \frac{\gamma}{8} + \frac{d \ln(1 + 4G/d)}{2\gamma}",
)
def full_matrix_bound(g: v.Value, u: v.Value, eps: v.Value) -> v.Comparison:
    """For u ≠ 0, the full-matrix bettor has R(u) ≤ ε + Φ(‖u‖, ε exp(-ρ'), V/‖u‖²), of order √(dV log)."""
    v.assume(u @ u > 0)
    return regret(FullMatrixBettor(eps=eps), g, u) <= bounds.full_matrix(g, u, eps)


@bound(
    g=L2,
    share=v.ball("d"),
    **FEW,
    source=ours(9),
    latex=r"\rho(v) \le \frac{\gamma}{8} + \frac{\ln \det A_T}{2\gamma} \quad \text{for } \|v\| \le \frac{1}{2}",
)
def newton_inner_regret(g: v.Value, share: v.Value) -> v.Comparison:
    """The online Newton step has ρ(v) ≤ γ/8 + ln det A_T/(2γ). Here v is half of `share`."""
    game = play(FullMatrixBettor(), g)
    return game.inner_regret(share / 2) <= bounds.newton(final_log_det(game))


@bound(g=L2, **FEW, source=ours(9), latex=r"\ln \det A_T \le d \ln(1 + 4G/d)")
def newton_determinant(g: v.Value) -> v.Comparison:
    """ln det A_T ≤ d ln(1 + 4G/d)."""
    return final_log_det(play(FullMatrixBettor(), g)) <= bounds.largest_log_det(g)


@proved_scalar(
    s=v.real(Fraction(-2, 3), 2),
    source=ours(9),
    latex=r"\ln(1 + s) \le s - \frac{\gamma s^2}{2}, \quad \gamma = \frac{2 - \ln 3}{2}",
)
def newton_curvature(s: v.Value) -> v.Comparison:
    """ln(1 + s) ≤ s - γs²/2 from -2/3 to 2, where γ = (2 - ln 3)/2. It is tight at 0 and at 2."""
    return v.log(1 + s) <= s - v.array(curvature(v)) * s**2 / 2


@false(g=L2, u=COMPARATOR, d=2, T=1, source=v.Source(slide(10), "question"), latex=r"\sqrt{d V} \le \|u\| \sqrt{G}")
def matrix_rate_is_better(g: v.Value, u: v.Value) -> v.Comparison:
    """√(dV) ≤ ‖u‖√G. The slide asks this, and rightly doubts it."""
    return _matrix_rate(g, u) <= bounds.descent(g, u)


@false(g=L2, u=COMPARATOR, d=2, T=1, source=v.Source(slide(10), "question"), latex=r"\sqrt{d V} \ge \|u\| \sqrt{G}")
def matrix_rate_is_worse(g: v.Value, u: v.Value) -> v.Comparison:
    """√(dV) ≥ ‖u‖√G: the other answer to the slide's question."""
    return _matrix_rate(g, u) >= bounds.descent(g, u)


@identity(
    g=L2,
    basis=v.orthogonal("d"),
    d=3,
    T=4,
    source=ours(10),
    latex=r"\frac{1}{d} \sum_{k=1}^d d\, V(u_k) = G",
)
def rates_agree_on_average(g: v.Value, basis: v.Value, d: int) -> v.Comparison:
    """Averaged over u in any orthonormal basis, dV equals G."""
    return v.array([d * bounds.energy_along(g, u) for u in basis]).mean() == bounds.energy(g)
