"""The three conjectures of sections 3.3 and 3.4, and the forecaster of section 5 that has no free lunch."""

from functools import partial
from typing import Any

import verify as v
from conjectures.eigenvectors import forecasters
from conjectures.eigenvectors.claims.common import MAIN_EFFORT, PAIR_N, PAPER, POSITIVE, classical_average
from conjectures.eigenvectors.forecasters import lsm, shtarkov
from conjectures.eigenvectors.lunches import CLASSICAL_LIMITS, free_lunch, over_states, regret_at_most
from conjectures.eigenvectors.regret import classical_worst_case
from conjectures.eigenvectors.shtarkov_sum import MOST_ROUNDS, log_shtarkov_sum

SMALL_N = {"quick": [2], "paper": [2, 3], "deep": [2, 3, 4]}
SHORT_T = {"quick": [4], "paper": [2, 3, 4, 5], "deep": [2, 3, 4, 5, 6, 7, 10]}
LONG_T = {**SHORT_T, "deep": [2, 3, 4, 5, 6, 7, 10, 12, 30, 100, 1000]}
R = {"quick": [3], "paper": range(11), "deep": [*range(11), 20, 50, 100]}
COMPLEX_N = {"quick": [3], "paper": [2, 3, 4], "deep": [2, 3, 4, 6]}
COMPLEX_R = {"quick": [1], "paper": [3], "deep": [0, 1, 2, 5, 10, 50]}
COMPLEX_T = {"quick": [3], "paper": [4], "deep": [2, 3, 4, 5, 10]}
SEE_THE_PROOF = "This search is independent of the proof, which is eigenvectors.minimax_theorem"
ROUNDS_LIMIT = {f"r must be a whole number from 0 to {MOST_ROUNDS}": lambda r: r in range(MOST_ROUNDS + 1)}

# Section 3.3: Last Step Minimax

conjecture1 = free_lunch(
    lsm, n=SMALL_N, T=LONG_T, effort=MAIN_EFFORT, expect="refuted", source=v.Source(f"{PAPER}, Conjecture 1", "authors")
)

# Section 3.4: Shtarkov


def shtarkov_sides(A: v.Value, B: v.Value, r: int) -> tuple[v.Value, v.Value]:
    def tail(spectrum: v.Value) -> v.Value:
        return log_shtarkov_sum(spectrum, r, total=v.trace(A + B))

    return tail(v.eigvalsh(A + B)), classical_average(tail, A, B)


@v.claim(
    A=POSITIVE,
    B=POSITIVE,
    n=PAIR_N,
    r=R,
    only=ROUNDS_LIMIT,
    expect="refuted",
    source=v.Source(f"{PAPER}, Conjecture 2", "as printed", corrected="conjecture2"),
    latex=r"R_r(A + B) \ge \sum_i p_i \, R_r(A + b \, a_i a_i^\top)",
)
def conjecture2_as_printed(A: v.Value, B: v.Value, r: int) -> v.Comparison:
    """R_r(A + B) ≥ Σ p_i R_r(A + b a_i a_iᵀ), in the terms of Lemma 1, where R_r is log φ_r of the eigenvalues."""
    of_sum, average = shtarkov_sides(A, B, r)
    return of_sum >= average


@v.claim(A=POSITIVE, B=POSITIVE, n=PAIR_N, r=R, only=ROUNDS_LIMIT, effort=MAIN_EFFORT)
def real_conjecture2(A: v.Value, B: v.Value, r: int) -> v.Comparison:
    of_sum, average = shtarkov_sides(A, B, r)
    return of_sum <= average


@v.claim(
    alpha=v.sequence(v.real(0, 10), "n"),
    b=v.real(0, 10),
    X=v.density("n", complex=True),
    n=COMPLEX_N,
    r=COMPLEX_R,
    only=ROUNDS_LIMIT,
    effort=MAIN_EFFORT,
)
def _complex_conjecture2(alpha: v.Value, b: v.Value, X: v.Value, n: int, r: int) -> v.Comparison:
    """This is in the basis of the a_i, where A = diag(α). Here B = bX."""
    tail = partial(log_shtarkov_sum, r=r, total=alpha.sum() + b)
    classical = v.array([tail(alpha + b * letter) for letter in v.eye(n)])
    return tail(v.eigvalsh(v.diag(alpha) + b * X)) <= v.diag(X).real @ classical


conjecture2 = v.all_of(
    "R_r(A + B) ≤ Σ p_i R_r(A + b a_i a_iᵀ). With this sign, r = 0 is Lemma 1, as the paper intends.",
    {"": real_conjecture2, "complex": _complex_conjecture2},
    name="conjecture2",
    source=f"{PAPER}, Conjecture 2, with the sign reversed. {SEE_THE_PROOF}",
    latex=r"R_r(A + B) \le \sum_i p_i \, R_r(A + b \, a_i a_i^\top)",
)


def classical_minimax_regret(n: int, T: int) -> v.Value:
    return log_shtarkov_sum([0] * n, T)


@v.claim(n=SMALL_N, T=SHORT_T, only=CLASSICAL_LIMITS, effort=MAIN_EFFORT, strategies=["exhaustive"])
def _classical_shtarkov(n: int, T: int) -> v.Comparison:
    return classical_worst_case(shtarkov, n, T) == classical_minimax_regret(n, T)


SHTARKOV_SEARCH: dict[str, Any] = {"only": CLASSICAL_LIMITS, "effort": MAIN_EFFORT}
_complex_shtarkov = over_states(
    shtarkov, classical_minimax_regret, complex=True, n={**SMALL_N, "paper": [3]}, T=COMPLEX_T, **SHTARKOV_SEARCH
)
conjecture3 = v.all_of(
    "Classical Shtarkov, played in the eigenbasis of the past, has regret at most log φ_T(0) on density matrices."
    " Nature can force that much, so the minimax regret of the matrix game is then log φ_T(0).",
    {
        **regret_at_most(shtarkov, classical_minimax_regret, n=SMALL_N, T=SHORT_T, **SHTARKOV_SEARCH),
        "complex": v.all_of("", _complex_shtarkov),
        "classical": _classical_shtarkov,
    },
    name="conjecture3",
    source=f"{PAPER}, Conjecture 3. {SEE_THE_PROOF}",
    latex=r"\mathrm{Regret}_{\text{Shtarkov}}(X_1, \dots, X_T) \le \log \varphi_T(0)",
)

# Section 5: a forecaster with no free lunch

floored_kt = free_lunch(
    forecasters.floored_kt,
    n=2,
    T={"quick": [4], "paper": [4, 5]},
    effort=MAIN_EFFORT,
    expect="refuted",
    source=v.Source(f"{PAPER}, section 5", "refuted by the authors"),
)
