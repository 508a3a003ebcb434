"""Section 3.3: Last Step Minimax."""

from fractions import Fraction

import verify as v
from conjectures.eigenvectors.claims.common import MAIN_EFFORT, PAPER, N, T
from conjectures.eigenvectors.claims.kt import delta, kt_regret_bound
from conjectures.eigenvectors.claims.steps import (
    DECIDED,
    DENSITY,
    OUTCOMES,
    ROUND,
    classical_increases,
    dyad,
    identity,
    inequality,
    total,
)
from conjectures.eigenvectors.forecasters import lsm
from conjectures.eigenvectors.lunches import CLASSICAL_LIMITS, regret_at_most
from conjectures.eigenvectors.regret import best_loss, classical_worst_case, loss, regret


def _next_best_losses(counts: v.Value, t: int) -> v.Value:
    """Returns t H((σ + e_i)/t) for each letter i."""
    return v.array([t * v.entropy((counts + letter) / t) for letter in v.eye(len(counts))])


@identity(
    mean=v.simplex("n"),
    t=ROUND,
    source=f"{PAPER}, section 3.3, equation 7",
    latex=r"\omega_i = \frac{\exp(-t \, H((\sigma + e_i) / t))}{\sum_j \exp(-t \, H((\sigma + e_j) / t))}",
)
def equation7(mean: v.Value, t: int) -> v.Comparison:
    """Classical LSM gives the letter i a weight ∝ exp(-t H((σ + e_i)/t)). Here σ is t-1 times `mean`."""
    return lsm.prediction((t - 1) * mean) == v.softmax(-_next_best_losses((t - 1) * mean, t))


def lsm_bound(n: int, T: int) -> v.Value:
    return Fraction(n - 1, 2) * v.log(T + 1) + 1


@v.claim(
    n=[2, 3],
    T=10,
    strategies=DECIDED,
    expect="refuted",
    source=v.Source(f"{PAPER}, section 3.3", "as printed", corrected="lsm_bound_beats_kt"),
    latex=r"\frac{n - 1}{2} \log(T + 1) + 1 \le \frac{n - 1}{2} (\log(T + 1) + \log \pi) \quad \text{for } n \ge 2",
)
def lsm_bound_beats_kt_as_printed(n: int, T: int) -> v.Comparison:
    """LSM is "therefore slightly better than KT", read as a comparison of the two bounds.

    It is the inference that fails, at n = 2 alone: the worst cases themselves are in that order.
    """
    return lsm_bound(n, T) <= kt_regret_bound(n, T)


@v.claim(
    n=[3, 4, 10],
    T=10,
    only={"n must be at least 3": lambda n: n >= 3},
    strategies=DECIDED,
    source=f"{PAPER}, section 3.3, for n ≥ 3",
    latex=r"\frac{n - 1}{2} \log(T + 1) + 1 \le \frac{n - 1}{2} (\log(T + 1) + \log \pi) \quad \text{for } n \ge 3",
)
def lsm_bound_beats_kt(n: int, T: int) -> v.Comparison:
    """For n ≥ 3, LSM's bound (n-1)/2 log(T+1) + 1 is at most KT's, (n-1)/2 (log(T+1) + log π)."""
    return lsm_bound(n, T) <= kt_regret_bound(n, T)


@v.claim(n=N, T=T, only=CLASSICAL_LIMITS, strategies=["exhaustive"])
def _classical_lsm(n: int, T: int) -> v.Comparison:
    return classical_worst_case(lsm, n, T) <= lsm_bound(n, T)


theorem3 = v.all_of(
    "The regrets of classical and matrix Last Step Minimax are at most (n-1)/2 log(T+1) + 1.",
    {**regret_at_most(lsm, lsm_bound, n=N, T=T, effort=MAIN_EFFORT), "classical": _classical_lsm},
    name="theorem3",
    source=v.Source(f"{PAPER}, Theorem 3", "authors"),
    latex=r"\mathrm{Regret}_{\text{LSM}}(X_1, \dots, X_T) \le \frac{n - 1}{2} \log(T + 1) + 1",
)


def _last_step_regret(W: v.Value, past: v.Value, X: v.Value, t: int) -> v.Value:
    return loss(W, X) - best_loss(past + X, t)


def _last_step_value(past: v.Value, t: int) -> v.Value:
    return v.logsumexp(-_next_best_losses(v.eigvalsh(past), t))


@inequality(mean=DENSITY, X=DENSITY, t=ROUND)
def _lsm_concedes_no_more(mean: v.Value, X: v.Value, t: int) -> v.Comparison:
    past = (t - 1) * mean
    return _last_step_regret(lsm.prediction(past), past, X, t) <= _last_step_value(past, t)


@inequality(mean=DENSITY, W=DENSITY, t=ROUND)
def _none_concedes_less(mean: v.Value, W: v.Value, t: int) -> v.Comparison:
    past = (t - 1) * mean
    _, eigenvectors = v.eigh(past)
    return v.array([_last_step_regret(W, past, dyad(s), t) for s in eigenvectors.T]).max() >= _last_step_value(past, t)


lsm_is_minimax = v.all_of(
    "Classical LSM in the eigenbasis of S_{t-1} solves min_W max_X -tr(X log W) - t H(S_t/t). It concedes at most"
    " log Σ exp(-t H((σ + e_i)/t)) to any X, and any W concedes as much to some eigenvector.",
    {"upper bound": _lsm_concedes_no_more, "lower bound": _none_concedes_less},
    name="lsm_is_minimax",
    source=f"{PAPER}, section 3.3, proof of Theorem 3",
    latex=r"\min_W \max_X \, (\ell(W, X) - t \, H(S_t / t)) = \log \sum_i \exp(-t \, H((\sigma + e_i) / t))",
)


@inequality(
    X=DENSITY,
    U=v.orthogonal("n"),
    source=f"{PAPER}, section 3.3, proof of Theorem 3",
    latex=r"H(X) \le H\left(\sum_{i=1}^n (u_i^\top X u_i) \, u_i u_i^\top\right)",
)
def pinching(X: v.Value, U: v.Value) -> v.Comparison:
    """H(X) ≤ H(Σ (u_iᵀ X u_i) u_i u_iᵀ), for any orthonormal basis u_i."""
    return v.entropy(X) <= v.entropy(v.diag(U.T @ X @ U))


@inequality(
    mean=DENSITY,
    X=v.sequence(DENSITY, "k"),
    P=v.simplex("k"),
    k=2,
    t=ROUND,
    source=f"{PAPER}, section 3.3, equation 8",
    latex=r"H(\mathbb{E} X) - t \, \mathbb{E} H(S_t / t) \le H(p) - t \sum_i p_i \, H((\sigma + e_i) / t)",
)
def equation8(mean: v.Value, X: list[v.Value], P: v.Value, t: int) -> v.Comparison:
    """H(E X) - E t H(S_t/t) ≤ H(p) - t Σ p_i H((σ + e_i)/t), where p_i = s_iᵀ (E X) s_i, for P on k outcomes."""
    past = (t - 1) * mean
    sigma, s = v.eigh(past)
    expected = total([chance * outcome for chance, outcome in zip(P, X, strict=True)])
    p = v.diag(s.T @ expected @ s)
    best_losses = v.array([best_loss(past + outcome, t) for outcome in X])
    return v.entropy(expected) - P @ best_losses <= v.entropy(p) - p @ _next_best_losses(sigma, t)


def _increase_at_equal_counts(n: int, t: int) -> v.Value:
    return classical_increases(lsm, v.array([Fraction(t - 1, n)] * n), t)[0]


@inequality(mean=DENSITY, X=DENSITY, t=ROUND)
def _equal_counts_are_worst(mean: v.Value, X: v.Value, n: int, t: int) -> v.Comparison:
    return delta(lsm, (t - 1) * mean, X, t) <= _increase_at_equal_counts(n, t)


@v.claim(n=[2, 3], T=30, strategies=DECIDED)
def _worst_rounds_add_up(n: int, T: int) -> v.Comparison:
    return total([_increase_at_equal_counts(n, t) for t in range(1, T + 1)]) <= lsm_bound(n, T)


lsm_worst_round = v.all_of(
    "LSM's bound follows round by round: δ_t is largest on diagonal data, with equal counts, and those largest values"
    " add up to at most (n-1)/2 log(T+1) + 1.",
    {"one round": _equal_counts_are_worst, "sum": _worst_rounds_add_up},
    name="lsm_worst_round",
    source=f"{PAPER}, section 3.3, proof of Theorem 3",
    latex=r"\delta_t \le \delta_t^* = \delta_t\left(\frac{t - 1}{n} I, e_1 e_1^\top\right),"
    r" \quad \sum_{t=1}^T \delta_t^* \le \frac{n - 1}{2} \log(T + 1) + 1",
)


@inequality(
    X=OUTCOMES,
    T=ROUND,
    source=f"{PAPER}, section 3.3, after Theorem 3",
    latex=r"\mathrm{Regret}_{\text{LSM}}(X_1, \dots, X_T) < \frac{n - 1}{2} \log(T + 1) + 1",
)
def lsm_bound_is_not_attained(X: list[v.Value], n: int, T: int) -> v.Comparison:
    """No sequence attains LSM's bound."""
    return regret(lsm, X) < lsm_bound(n, T)
