"""Section 2: the loss, and the best fixed prediction."""

import verify as v
from conjectures.eigenvectors.claims.common import PAPER
from conjectures.eigenvectors.claims.steps import (
    DENSITY,
    DIRECTION,
    OUTCOMES,
    ROUND,
    dyad,
    identity,
    inequality,
    total,
    total_loss,
)
from conjectures.eigenvectors.regret import loss


@identity(
    W=DENSITY, x=DIRECTION, source=f"{PAPER}, section 2, equation 1", latex=r"\ell(W, x x^\top) = -x^\top \log(W) \, x"
)
def loss_on_dyads(W: v.Value, x: v.Value) -> v.Comparison:
    """On a dyad the entropic loss is -xᵀ log(W) x."""
    return loss(W, dyad(x)) == -x @ v.logm(W) @ x


@identity(
    w=v.simplex("n"),
    j=[0, 1],
    source=f"{PAPER}, section 2",
    latex=r"\ell(\mathrm{diag}(\omega), e_j e_j^\top) = -\log \omega_j",
)
def loss_on_diagonal_data(w: v.Value, j: int, n: int) -> v.Comparison:
    """For W = diag(ω) and X = e_j e_jᵀ the entropic loss is the log loss, -log ω_j."""
    return loss(v.diag(w), dyad(v.eye(n)[j])) == -v.log(w[j])


@inequality(W=DENSITY, X=OUTCOMES, T=ROUND)
def _none_loses_less(W: v.Value, X: list[v.Value], T: int) -> v.Comparison:
    return total_loss(W, X) >= T * v.entropy(total(X) / T)


@identity(X=OUTCOMES, T=ROUND)
def _the_mean_attains_it(X: list[v.Value], T: int) -> v.Comparison:
    return total_loss(total(X) / T, X) == T * v.entropy(total(X) / T)


best_fixed_prediction = v.all_of(
    "The best fixed density matrix loses T H(S_T/T): none loses less, and S_T/T loses just that.",
    {"lower bound": _none_loses_less, "attained": _the_mean_attains_it},
    name="best_fixed_prediction",
    source=f"{PAPER}, section 2",
    latex=r"\min_W \sum_{t=1}^T \ell(W, X_t) = T \, H(S_T / T)",
)
