"""How loose each bound on regret is: the least factor C with which it still holds, for each horizon.

A bettor can lose nearly all its first wealth, and each of its bounds adds that on. This term keeps the factor 1, or it
would hide the rest. Where a bound scales with ε or D, that is 1.
"""

from functools import partial

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.bettors import (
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
    assume_admissible,
    ours,
)
from conjectures.preconditioning.claims.matrices import final_log_det
from conjectures.preconditioning.descent import (
    AdaptiveGradientDescent,
    DiagonalAdaGrad,
    FullAdaGrad,
    OracleGradientDescent,
    OraclePreconditioner,
)
from conjectures.preconditioning.regret import play, regret

HORIZONS = {"quick": [2], "paper": [2, 4], "deep": [2, 4, 8, 32, 128]}
best = partial(v.claim, C=v.constant(0, 1), d=1, T=HORIZONS, effort=0.01)


def _scaled(bound: v.Value, C: v.Value, first_wealth: v.Value | int) -> v.Value:
    return first_wealth + C * (bound - first_wealth)


@best(g=L2, u=COMPARATOR, source=ours(6), latex=r"R_T(u) \le C \|u\| \sqrt{G}")
def descent_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) is at most C times `descent_bound`."""
    return regret(OracleGradientDescent(u, bounds.energy(g)), g, u) <= C * bounds.descent(g, u)


@best(g=L2, share=v.ball("d"), source=ours(2), latex=r"R_T(u) \le C \cdot 2\sqrt{2} D \sqrt{G}")
def adaptive_descent_constant(g: v.Value, share: v.Value, C: v.Value) -> v.Comparison:
    """R(u) is at most C times `adaptive_descent_bound`. Here u is `share`."""
    return regret(AdaptiveGradientDescent(1), g, share) <= C * bounds.adaptive_descent(g, 1)


@best(g=L2, u=COMPARATOR, source=ours(6), latex=r"R_T(u) \le C \sqrt{V}")
def ideal_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) is at most C times `ideal_bound`."""
    return regret(OraclePreconditioner(u, bounds.energy_along(g, u)), g, u) <= C * bounds.preconditioned(g, u)


adagrad = partial(
    best,
    g=L2,
    u=COMPARATOR,
    d={"quick": [1], "paper": [2]},  # in one dimension the two are the same
    source=ours(9),
    latex=r"R_T(u) \le C \left( \frac{u^\top (I + M)^{1/2} u}{2} + \operatorname{tr} M^{1/2} \right)",
)


@adagrad()
def full_adagrad_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) is at most C times `full_adagrad_bound`. Both sides scale with η and u together, so η is 1."""
    return regret(FullAdaGrad(1), g, u) <= C * bounds.adagrad(g.T @ g, u, 1)


@adagrad()
def diagonal_adagrad_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) is at most C times `diagonal_adagrad_bound`, for η = 1."""
    return regret(DiagonalAdaGrad(1), g, u) <= C * bounds.adagrad(v.diag((g**2).sum(0)), u, 1)


@best(g=L2, u=COMPARATOR, source=ours(9), latex=r"R_T(u) \le 1 + C \, \Phi(\|u\|, e^{-\rho'}, V / \|u\|^2)")
def full_matrix_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) - ε is at most C times what `full_matrix_bound` allows."""
    v.assume(u @ u > 0)
    return regret(FullMatrixBettor(), g, u) <= _scaled(bounds.full_matrix(g, u, 1), C, 1)


@best(
    g=L2,
    share=v.ball("d"),
    source=ours(9),
    latex=r"\rho(v) \le C \left( \frac{\gamma}{8} + \frac{\ln \det A_T}{2\gamma} \right)",
)
def newton_constant(g: v.Value, share: v.Value, C: v.Value) -> v.Comparison:
    """ρ(v) is at most C times the bound in `newton_inner_regret`. Here v is half of `share`."""
    game = play(FullMatrixBettor(), g)
    return game.inner_regret(share / 2) <= C * bounds.newton(final_log_det(game))


@best(
    g=L1,
    u=COMPARATOR,
    delta=POSITIVE,
    source=ours(12),
    latex=r"R_T(u) \le 1 + C \left( N + \Phi(r, e^{-2d\delta}, V / r^2) \right)",
)
def recursive_constant(g: v.Value, u: v.Value, delta: v.Value, C: v.Value) -> v.Comparison:
    """R(u) - ε is at most C times what `recursive_bound` allows."""
    v.assume(u @ u > 0)
    return regret(RecursiveOptimizer(delta), g, u) <= _scaled(bounds.recursive(g, u, 1, delta), C, 1)


@best(
    g=L2,
    u=COMPARATOR,
    T={"quick": [5], "paper": [5, 6], "deep": [8, 32, 128]},
    source=ours(15),
    latex=r"R_T(u) \le C \left( 1 + \sqrt{V} \ln \sqrt{V} \right)",
)
def oracle_bettor_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) is at most C times `oracle_bettor_bound`. Its logarithm can be negative, so here C scales ε too."""
    assume_admissible(g, u, V := bounds.energy_along(g, u))
    return regret(OracleBettor(u, V), g, u) <= C * bounds.oracle_bettor(g, u, 1)


@best(
    g=L2,
    u=COMPARATOR,
    source=ours(14),
    latex=r"R_T(u) \le 1 + C \, \Phi\left(\|u\|, \sqrt{\frac{2}{\pi (T+2)}}, \frac{T+1}{2}\right)",
)
def kt_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) - ε is at most C times what `kt_bound` allows."""
    return regret(KTBettor(), g, u) <= _scaled(bounds.kt(g, u, 1), C, 1)


@best(g=L2, u=COMPARATOR, source=ours(14), latex=r"R_T(u) \le 1 + C \|u\| \sqrt{T \ln(1 + 24 T^2 \|u\|^2)}")
def kt_quoted_constant(g: v.Value, u: v.Value, C: v.Value) -> v.Comparison:
    """R(u) - ε is at most C times what `kt_quoted_bound` allows."""
    return regret(KTBettor(), g, u) <= _scaled(bounds.kt_quoted(g, u, 1), C, 1)


@best(g=L1, share=CORNERED, delta=POSITIVE, source=ours(18), latex=r"\rho(v) \le 2d\delta + 2C \sum_i \Psi(|v_i|, G_i)")
def inner_regret_constant(g: v.Value, share: v.Value, delta: v.Value, d: int, C: v.Value) -> v.Comparison:
    """ρ(v) - 2dδ is at most C times what `inner_regret` allows. Here v is half of `share`."""
    rho = play(RecursiveOptimizer(delta), g).inner_regret(share / 2)
    return rho <= 2 * _scaled(bounds.diagonal(g, share / 2, delta), C, d * delta)


@best(q=CUBE, u=COMPARATOR, source=ours(18), latex=r"R_T(u) \le d + C \sum_i \Psi(|u_i|, H_i)")
def diagonal_constant(q: v.Value, u: v.Value, d: int, C: v.Value) -> v.Comparison:
    """Unclipped and with δ = 1, R(u) - dδ is at most C times what `diagonal_bound` allows."""
    return regret(DiagonalBettor(1), q, u) <= _scaled(bounds.diagonal(q, u, 1), C, d)
