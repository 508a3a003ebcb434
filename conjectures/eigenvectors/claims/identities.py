"""The equalities behind sections 3 and 4, stated over real numbers, so that algebra can prove them."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import inf
from typing import Any

import verify as v
from conjectures.eigenvectors.claims.common import PAPER, rounds_left
from conjectures.eigenvectors.claims.steps import regret_increase
from conjectures.eigenvectors.forecasters import Forecaster, kt, laplace, lsm, shtarkov
from conjectures.eigenvectors.loss_games import (
    LOG_TRACE_GAME,
    TRACE_GAME,
    LossGame,
    forced_regret,
    regret_in_two_rounds,
)
from conjectures.eigenvectors.regret import best_loss, loss
from conjectures.eigenvectors.shtarkov_sum import log_shtarkov_sum

COUNT, LETTERS, OVERLAP = v.real(0, inf), v.real(1, inf), v.real(0, 1)
HALF = Fraction(1, 2)
PRIOR_COUNTS = {laplace: Fraction(1), kt: HALF}

exact = partial(v.claim, effort=0.002)
proved = partial(v.all_of, expect="proved")


def _for_each_letter(sides: Callable[..., v.Comparison], **sizes: Any) -> dict[str, v.Claim]:
    """`sides` takes any counts that are not negative, whole or not, and the next outcome."""

    def with_letters(n: int) -> v.Claim:
        @exact(counts=v.sequence(COUNT, n), i=lambda: range(1, n + 1), **sizes)
        def one_letter(counts: list[v.Value], i: int, **sizes: int) -> v.Comparison:
            return sides(v.array(counts), v.eye(n)[i - 1], **sizes)

        return one_letter

    return {f"{n} letters": with_letters(n) for n in (2, 3)}


# Laplace and KT


def log_rising(a: v.Value | Fraction, steps: v.Value | int) -> v.Value:
    """Returns log a (a + 1) ⋯ (a + steps - 1)."""
    return v.lgamma(a + steps) - v.lgamma(a)


def _closed_form(forecaster: Forecaster, worst_case: str, latex: str, section: str) -> v.Claim:
    alpha = PRIOR_COUNTS[forecaster]

    def weight(count: v.Value | int) -> v.Value:
        return forecaster.weights(v.array([count]), None)[0]

    @exact(a=COUNT, b=COUNT)
    def weights(a: v.Value, b: v.Value) -> v.Comparison:
        return weight(a) + weight(b) == weight(a + b) + weight(0)

    @exact(n=LETTERS)
    def base(n: v.Value) -> v.Comparison:
        return log_rising(n * alpha, 0) == n * log_rising(alpha, 0)

    @exact(n=LETTERS, count=COUNT, others=COUNT)
    def step(n: v.Value, count: v.Value, others: v.Value) -> v.Comparison:
        t = count + others
        before, after = (log_rising(n * alpha, t + k) - log_rising(alpha, count + k) for k in (0, 1))
        return after == before - v.log(weight(count) / (weight(t) + (n - 1) * weight(0)))

    return proved(
        f"For all n and T, classical {forecaster.name} loses G(nα, T) - Σ G(α, σ_i) on any sequence with counts σ,"
        f" where α = {alpha} and G(a, k) = log Γ(a+k)/Γ(a). Its worst-case regret is G(nα, T) - G(α, T), which"
        f" is {worst_case}.",
        {"weights": weights, "base": base, "step": step},
        latex=latex,
        source=f"{PAPER}, section {section}",
        by_hand={
            "Induction on n, from the part `weights`, as each weight depends on its own count alone: n weights"
            " add up to weight(total) + (n-1) weight(0).": "",
            "Induction on T, from the parts `base` and `step`, gives the loss.": "",
            "The regret is G(nα, T) - T log T + Σ g(σ_i), for g(c) = c log c - G(α, c). Now g(0) = 0, and g is convex,"
            " as ψ′(c+α) ≤ Σ 1/(c+k+½)² < Σ 1/((c+k)(c+k+1)) = 1/c. So g(a) + g(b) ≤ g(a+b), and a constant sequence is"
            " worst.": "eigenvectors.constant_sequences_are_worst",
        },
    )


laplace_closed_form = _closed_form(
    laplace, "log C(T+n-1, n-1)", r"\max_{x_1, \dots, x_T} R_T = \log \binom{T+n-1}{n-1}", "3.1"
)
kt_closed_form = _closed_form(
    kt,
    "log[Γ(T+n/2) Γ(1/2) / (Γ(T+1/2) Γ(n/2))]",
    r"\max_{x_1, \dots, x_T} R_T = \log \frac{\Gamma(T+n/2) \, \Gamma(1/2)}{\Gamma(T+1/2) \, \Gamma(n/2)}",
    "3.2",
)


@v.claim(
    a=COUNT,
    b=COUNT,
    alpha=list(PRIOR_COUNTS.values()),
    effort=0.5,  # the proof needs it
    latex=r"g(a) + g(b) \le g(a+b), \quad g(c) = c \log c - \log \frac{\Gamma(c+\alpha)}{\Gamma(\alpha)}",
    source=f"{PAPER}, sections 3.1 and 3.2",
)
def constant_sequences_are_worst(a: v.Value, b: v.Value, alpha: Fraction) -> v.Comparison:
    """Merging two letters does not lower the regret: g(a) + g(b) ≤ g(a+b), for g(c) = c log c - log Γ(c+α)/Γ(α)."""
    g = v.xlogx([a, b, a + b]) - log_rising(alpha, v.array([a, b, a + b]))
    return g[0] + g[1] <= g[2]


def closed_regret(forecaster: Forecaster, counts: v.Value) -> v.Value:
    """Returns the regret of Laplace or KT, on any sequence with these counts."""
    alpha, T = PRIOR_COUNTS[forecaster], counts.sum()
    return log_rising(len(counts) * alpha, T) - log_rising(alpha, counts).sum() - best_loss(counts, T)


def _telescopes(counts: v.Value, letter: v.Value) -> v.Comparison:
    term = regret_increase(kt, counts, letter, counts.sum() + 1)
    return closed_regret(kt, counts) + term == closed_regret(kt, counts + letter)


kt_telescopes = proved(
    "On 2 or 3 letters, at any counts σ ≥ 0, KT's term of equation 5 for the letter i is R(σ + e_i) - R(σ). Here R(σ)"
    " is G(n/2, t) - Σ G(1/2, σ_j) - t H(σ/t), with t = Σσ and G(a, k) = log Γ(a+k)/Γ(a).",
    _for_each_letter(_telescopes),
    latex=r"-\log w_i(\sigma) - (t+1) H\left(\frac{\sigma+e_i}{t+1}\right) + t H\left(\frac{\sigma}{t}\right)"
    r" = R(\sigma+e_i) - R(\sigma)",
    source=f"{PAPER}, section 3.2, equation 5",
)

# Last Step Minimax and Shtarkov

_EQUALISER = "Any other probability vector gives some letter less, and so concedes more to it."


def _lsm_equalises(counts: v.Value, letter: v.Value) -> v.Comparison:
    t = counts.sum() + 1
    value = v.logsumexp([-best_loss(counts + other, t) for other in v.eye(len(counts))])
    return loss(lsm.prediction(counts), letter) - best_loss(counts + letter, t) == value


lsm_weights_are_minimax = proved(
    "On 2 or 3 letters, at any counts σ ≥ 0 with t = Σσ + 1, classical LSM solves"
    " min_w max_i -log w_i - t H((σ + e_i)/t): it concedes log Σ exp(-t H((σ + e_j)/t)) to every letter.",
    _for_each_letter(_lsm_equalises),
    latex=r"-\log w_i - t H\left(\frac{\sigma+e_i}{t}\right) = \log \sum_j e^{-t H((\sigma+e_j)/t)}",
    source=f"{PAPER}, section 3.3, equation 7",
    by_hand={_EQUALISER: "eigenvectors.lsm_is_minimax"},
)


def _shtarkov_equalises(counts: v.Value, letter: v.Value, r: int) -> v.Comparison:
    onwards = log_shtarkov_sum(counts + letter, r - 1)
    return loss(shtarkov.prediction(counts, r), letter) + onwards == log_shtarkov_sum(counts, r)


shtarkov_weights_are_minimax = proved(
    "On 2 or 3 letters, at any counts σ ≥ 0 and for each listed r, classical Shtarkov solves"
    " min_w max_i -log w_i + log φ_{r-1}(σ + e_i): it concedes log φ_r(σ) to every letter.",
    _for_each_letter(_shtarkov_equalises, r={"quick": [2], "paper": [1, 2, 3]}, only=rounds_left(least=1)),
    latex=r"-\log w_i + \log \varphi_{r-1}(\sigma+e_i) = \log \varphi_r(\sigma)",
    source=f"{PAPER}, section 3.4, equation 10",
    by_hand={_EQUALISER: ""},
)

# The two games of section 4


def _game_values(
    game: LossGame, upper_bound: v.Claim, *, reply: Fraction, values: tuple[v.Value, v.Value], least_loss: str
) -> v.Claim:
    """The values are those on letters and on dyads. On letters, the forecaster gives `reply` to a repeat."""

    @exact(p=lambda: [0, 1])
    def on_letters(p: int) -> v.Comparison:
        return regret_in_two_rounds(game, reply, p) == values[0]

    @exact()
    def lower_bound() -> v.Comparison:
        diagonals = list(v.array([[1, 1], [1, -1]]) / v.sqrt(2))
        return forced_regret(game, list(v.eye(2)), [diagonals, diagonals]) == values[1]

    return v.all_of(
        "",
        {"letters": on_letters, "upper bound": upper_bound, "lower bound": lower_bound},
        by_hand={
            f"The least total loss on two dyads is {least_loss}, as xxᵀ + yyᵀ has the eigenvalues 1 ± |xᵀy|.": "",
            "On letters, each round's prediction concedes the same to both, and no other concedes less to both.": "",
            "On dyads, the forecaster plays I/2, and then a mixture of the first outcome and its complement. The regret"
            " depends on p = (xᵀy)² alone, and the part `upper bound` has it as the value less a term that is"
            " plainly not negative: c s² or log(1 + c s²), for c > 0.": "",
            "Nature tosses a coin between e₁ and e₂, and then between the two diagonals. No forecaster expects less"
            " regret than the best response, which by the part `lower bound` expects the value.": "",
        },
    )


ROOT_HALF = v.sqrt(HALF)
LOG_TRACE_VALUE = v.log((3 + 2 * v.sqrt(2)) / 2)


@exact(p=OVERLAP)
def _log_trace_shortfall(p: v.Value) -> v.Comparison:
    shortfall = v.log(1 + v.sqrt(2) * ((v.sqrt(p) - ROOT_HALF) / (1 + v.sqrt(p))) ** 2)
    return regret_in_two_rounds(LOG_TRACE_GAME, ROOT_HALF, p) == LOG_TRACE_VALUE - shortfall


@exact(p=OVERLAP)
def _trace_shortfall(p: v.Value) -> v.Comparison:
    shortfall = ROOT_HALF * (v.sqrt(p) - ROOT_HALF) ** 2
    return regret_in_two_rounds(TRACE_GAME, (1 - ROOT_HALF) / 2, p) == ROOT_HALF - shortfall


_LOG_TRACE_PARTS = _game_values(
    LOG_TRACE_GAME,
    _log_trace_shortfall,
    reply=Fraction(4, 5),
    values=(v.log(2.5), LOG_TRACE_VALUE),
    least_loss="-2 log((1 + |xᵀy|)/2)",
)
log_trace_game_values = proved(
    "Under the log trace loss with n = T = 2, the minimax regret is log(5/2) on letters and log((3 + 2√2)/2) on dyads.",
    {"": _LOG_TRACE_PARTS},
    latex=r"V_{\text{letters}} = \log \frac{5}{2}, \quad V_{\text{dyads}} = \log \frac{3 + 2\sqrt{2}}{2}",
    source=f"{PAPER}, section 4, which does not present the example",
)

_TRACE_PARTS = _game_values(
    TRACE_GAME, _trace_shortfall, reply=Fraction(0), values=(v.array(HALF), ROOT_HALF), least_loss="1 - |xᵀy|"
)
trace_game_values = proved(
    "Under the trace loss with n = T = 2, the minimax regret is 1/2 on letters and 1/√2 on dyads.",
    {"": _TRACE_PARTS},
    latex=r"V_{\text{letters}} = \frac{1}{2}, \quad V_{\text{dyads}} = \frac{1}{\sqrt{2}}",
    source=f"{PAPER}, section 4, which does not present the example",
)
