"""Section 3.2: Krichevsky-Trofimov."""

from fractions import Fraction

import verify as v
from conjectures.eigenvectors.claims.common import (
    MAIN_EFFORT,
    PAIR_N,
    PAPER,
    POSITIVE,
    attained_bound,
    classical_average,
)
from conjectures.eigenvectors.claims.smoothing import is_bayes_rule, minimises_with_virtual_outcomes
from conjectures.eigenvectors.claims.steps import (
    DECIDED,
    DENSITY,
    OUTCOMES,
    ROUND,
    classical_increases,
    dyad,
    identity,
    inequality,
    regret_increase,
    total,
)
from conjectures.eigenvectors.forecasters import Forecaster, kt
from conjectures.eigenvectors.regret import regret

kt_is_bayes = is_bayes_rule(kt, Fraction(1, 2), f"{PAPER}, section 3.2, Jeffreys' prior")
equation3_for_kt = minimises_with_virtual_outcomes(kt, Fraction(1, 2), f"{PAPER}, section 3.2")


def kt_regret(n: int, T: int) -> v.Value:
    return v.log([Fraction(2 * t + n, 2 * t + 1) for t in range(T)]).sum()


def kt_regret_bound(n: int, T: int) -> v.Value:
    return Fraction(n - 1, 2) * (v.log(T + 1) + v.log(v.pi))


@v.claim(
    n=[2, 3, 10],
    T=50,
    strategies=DECIDED,
    source=f"{PAPER}, section 3.2",
    latex=r"\log \frac{\Gamma(t + n/2) \, \Gamma(1/2)}{\Gamma(t + 1/2) \, \Gamma(n/2)}"
    r" \le \frac{n - 1}{2} (\log(t + 1) + \log \pi)",
)
def kt_bound(n: int, T: int) -> v.Comparison:
    """log[Γ(t+n/2) Γ(1/2) / (Γ(t+1/2) Γ(n/2))] ≤ (n-1)/2 (log(t+1) + log π), for each t from 1 to T."""
    return v.array([kt_regret(n, t) - kt_regret_bound(n, t) for t in range(1, T + 1)]).max() <= 0


theorem2 = v.all_of(
    "The worst-case regrets of classical and matrix KT coincide, at log[Γ(T+n/2) Γ(1/2) / (Γ(T+1/2) Γ(n/2))].",
    attained_bound(kt, kt_regret),
    name="theorem2",
    source=v.Source(f"{PAPER}, Theorem 2", "authors"),
    latex=r"\max_{X_1, \dots, X_T} \mathrm{Regret}_{\text{KT}}"
    r" = \log \frac{\Gamma(T + n/2) \, \Gamma(1/2)}{\Gamma(T + 1/2) \, \Gamma(n/2)}",
)


@v.claim(
    A=POSITIVE,
    B=POSITIVE,
    n=PAIR_N,
    effort=MAIN_EFFORT,
    source=v.Source(f"{PAPER}, Lemma 1", "authors"),
    latex=r"H(A + B) \ge \sum_i p_i \, H(A + b \, a_i a_i^\top)",
)
def lemma1(A: v.Value, B: v.Value) -> v.Comparison:
    """H(A + B) ≥ Σ p_i H(A + b a_i a_iᵀ), for eigenvectors a_i of A, b = tr B and p_i = a_iᵀ B a_i / b."""
    return v.entropy(A + B) >= classical_average(v.entropy, A, B)


@identity(
    X=OUTCOMES,
    T=ROUND,
    source=f"{PAPER}, section 3.2, equation 5",
    latex=r"\mathrm{Regret}_{\text{KT}} = \sum_{t=1}^T \left( \ell(W_{t-1}, X_t)"
    r" - t \, H\left(\frac{S_t}{t}\right) + (t - 1) \, H\left(\frac{S_{t-1}}{t - 1}\right) \right)",
)
def equation5(X: list[v.Value]) -> v.Comparison:
    """KT's regret telescopes to Σ -tr(X_t log W_{t-1}) - t H(S_t/t) + (t-1) H(S_{t-1}/(t-1))."""
    terms = [regret_increase(kt, total(X[:t]) - outcome, outcome, t) for t, outcome in enumerate(X, 1)]
    return regret(kt, X) == total(terms)


def delta(forecaster: Forecaster, past: v.Value, X: v.Value, t: int) -> v.Value:
    """Returns equation 6: the classical terms at the eigenvalues of the past, weighted by s_iᵀ X s_i."""
    sigma, s = v.eigh(past)
    return v.diag(s.T @ X @ s) @ classical_increases(forecaster, sigma, t)


@inequality(
    mean=DENSITY,
    X=DENSITY,
    t=ROUND,
    source=f"{PAPER}, section 3.2, equation 6",
    latex=r"\ell(W_{t-1}, X_t) - t \, H\left(\frac{S_t}{t}\right) + (t - 1) \, H\left(\frac{S_{t-1}}{t - 1}\right)"
    r" \le \delta_t",
)
def equation6(mean: v.Value, X: v.Value, t: int) -> v.Comparison:
    """KT's t-th term in equation 5 is at most δ_t. Here S_{t-1} is t-1 times `mean`."""
    return regret_increase(kt, (t - 1) * mean, X, t) <= delta(kt, (t - 1) * mean, X, t)


@inequality(
    mean=DENSITY,
    X=DENSITY,
    t=ROUND,
    source=f"{PAPER}, section 3.2, proof of Theorem 2",
    latex=r"\delta_t(S_{t-1}, X_t) \le \delta_t((t - 1) \, e_1 e_1^\top, e_1 e_1^\top)",
)
def kt_worst_round(mean: v.Value, X: v.Value, n: int, t: int) -> v.Comparison:
    """KT's δ_t is largest at S_{t-1} = (t-1) e₁e₁ᵀ and X_t = e₁e₁ᵀ, where it is the term of equation 5."""
    first = dyad(v.eye(n)[0])
    return delta(kt, (t - 1) * mean, X, t) <= regret_increase(kt, (t - 1) * first, first, t)
