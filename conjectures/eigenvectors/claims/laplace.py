"""Section 3.1: Laplace."""

from fractions import Fraction
from math import comb

import verify as v
from conjectures.eigenvectors.claims.common import PAPER, attained_bound
from conjectures.eigenvectors.claims.smoothing import is_bayes_rule, minimises_with_virtual_outcomes
from conjectures.eigenvectors.claims.steps import (
    DECIDED,
    DENSITY,
    DIRECTION,
    OUTCOMES,
    ROUND,
    dyad,
    identity,
    inequality,
    total,
)
from conjectures.eigenvectors.forecasters import laplace
from conjectures.eigenvectors.regret import loss, regret

laplace_is_bayes = is_bayes_rule(laplace, Fraction(1), f"{PAPER}, section 3.1, the uniform prior")
equation3 = minimises_with_virtual_outcomes(laplace, Fraction(1), f"{PAPER}, section 3.1, equation 3")


def laplace_regret(n: int, T: int) -> v.Value:
    return v.log(comb(T + n - 1, n - 1))


@v.claim(
    n=[2, 3, 10],
    T=100,
    strategies=DECIDED,
    source=f"{PAPER}, section 3.1",
    latex=r"\log \binom{t + n - 1}{n - 1} \le (n - 1) \log(t + 1)",
)
def laplace_bound(n: int, T: int) -> v.Comparison:
    """log C(t+n-1, n-1) ≤ (n-1) log(t+1), for each t from 1 to T."""
    return v.array([laplace_regret(n, t) - (n - 1) * v.log(t + 1) for t in range(1, T + 1)]).max() <= 0


theorem1 = v.all_of(
    "The worst-case regrets of classical and matrix Laplace coincide, at log C(T+n-1, n-1).",
    attained_bound(laplace, laplace_regret),
    name="theorem1",
    source=v.Source(f"{PAPER}, Theorem 1", "authors"),
    latex=r"\max_{X_1, \dots, X_T} \mathrm{Regret}_{\text{Laplace}} = \log \binom{T + n - 1}{n - 1}",
)


def _term_of_equation4(past: v.Value, X: v.Value, t: int) -> v.Value:
    return loss(laplace.prediction(past), X) - loss((past + X) / t, X)


def _sum_in_equation4(X: list[v.Value]) -> v.Value:
    return total([_term_of_equation4(total(X[:t]) - outcome, outcome, t) for t, outcome in enumerate(X, 1)])


@inequality(X=OUTCOMES, T=ROUND)
def _regret_is_at_most_the_sum(X: list[v.Value]) -> v.Comparison:
    return regret(laplace, X) <= _sum_in_equation4(X)


@identity(x=DIRECTION, T=ROUND)
def _equal_on_identical_dyads(x: v.Value, T: int) -> v.Comparison:
    return regret(laplace, [dyad(x)] * T) == _sum_in_equation4([dyad(x)] * T)


equation4 = v.all_of(
    "Laplace's regret is at most Σ ℓ(W_{t-1}, X_t) - ℓ(S_t/t, X_t), with equality on identical dyads.",
    {"bound": _regret_is_at_most_the_sum, "identical dyads": _equal_on_identical_dyads},
    name="equation4",
    source=f"{PAPER}, section 3.1, equation 4",
    latex=r"\mathrm{Regret}_{\text{Laplace}} \le \sum_{t=1}^T (\ell(W_{t-1}, X_t) - \ell(S_t / t, X_t))",
)


def _matrix_part(past: v.Value, X: v.Value) -> v.Value:
    return v.cross_entropy(X, past + v.eye(len(X))) - v.cross_entropy(X, past + X)


@identity(mean=DENSITY, X=DENSITY, t=ROUND)
def _term_splits(mean: v.Value, X: v.Value, n: int, t: int) -> v.Comparison:
    past = (t - 1) * mean
    return _term_of_equation4(past, X, t) == v.log(Fraction(t - 1 + n, t)) + _matrix_part(past, X)


@inequality(mean=DENSITY, X=DENSITY, t=ROUND)
def _matrix_part_is_not_positive(mean: v.Value, X: v.Value, t: int) -> v.Comparison:
    return _matrix_part((t - 1) * mean, X) <= 0


laplace_matrix_part = v.all_of(
    "The t-th term of equation 4 is log((t-1+n)/t) plus the matrix part, -tr X_t (log(S_{t-1} + I) - log S_t),"
    " which is not positive. Here S_{t-1} is t-1 times `mean`.",
    {"split": _term_splits, "sign": _matrix_part_is_not_positive},
    name="laplace_matrix_part",
    source=f"{PAPER}, section 3.1, proof of Theorem 1",
    latex=r"\ell(W_{t-1}, X_t) - \ell(S_t / t, X_t) = \log \frac{t - 1 + n}{t} + m_t,"
    r" \quad m_t = -\operatorname{tr} X_t (\log(S_{t-1} + I) - \log S_t) \le 0",
)


@inequality(
    B=v.positive_definite("n"),
    excess=v.psd("n"),
    source=f"{PAPER}, section 3.1, proof of Theorem 1",
    latex=r"A \succeq B \succ 0 \; \Longrightarrow \; \log A \succeq \log B",
)
def log_is_matrix_monotone(B: v.Value, excess: v.Value) -> v.Comparison:
    """A ⪰ B implies log A ⪰ log B. Here A = B + excess."""
    return v.loewner_le(v.logm(B), v.logm(B + excess))
