"""Section 3.4: classical Shtarkov. The matrix case is in `conjectures`."""

from itertools import pairwise

import verify as v
from conjectures.eigenvectors.approximation import approximate_minimax_regret, exact_minimax_regret
from conjectures.eigenvectors.claims.common import PAPER
from conjectures.eigenvectors.claims.steps import DECIDED, FEW_N, ROUND, identity
from conjectures.eigenvectors.forecasters import Forecaster, kt, laplace, lsm, shtarkov
from conjectures.eigenvectors.lunches import CLASSICAL_LIMITS
from conjectures.eigenvectors.regret import classical_worst_case, regret
from conjectures.eigenvectors.shtarkov_sum import MOST_ROUNDS, log_shtarkov_sum

HORIZON = {"paper": [4], "deep": [1, 2, 4, 8]}
APPROXIMATION_RANGE = {
    "n must be from 3 to 10, and T from 100 to 5000": lambda n, T: n in range(3, 11) and T in range(100, 5001)
}


@identity(
    counts=v.sequence(v.real(0, 10), "n"),
    r=ROUND,
    only={f"r must be from 1 to {MOST_ROUNDS}": lambda r: r in range(1, MOST_ROUNDS + 1)},
    source=f"{PAPER}, section 3.4, equation 10",
    latex=r"\sum_{i=1}^n \frac{\varphi_{r-1}(\sigma + e_i)}{\varphi_r(\sigma)} = 1",
)
def equation10(counts: list[v.Value], n: int, r: int) -> v.Comparison:
    """Shtarkov's prediction φ_{r-1}(σ + e_i) / φ_r(σ) is a probability vector: its entries add up to 1."""
    onwards = v.array([log_shtarkov_sum(letter + counts, r - 1) for letter in v.eye(n)])
    return v.exp(onwards - log_shtarkov_sum(counts, r)).sum() == 1


def _equalises(n: int) -> v.Claim:
    @v.claim(letters=v.sequence(v.grid(0, n - 1, n), "T"), T=HORIZON, strategies=["exhaustive"])
    def equalises(letters: list[v.Value], T: int) -> v.Comparison:
        outcomes = [v.where(letter == list(range(n)), 1, 0) for letter in letters]
        return regret(shtarkov, outcomes) == log_shtarkov_sum([0] * n, T)

    return equalises


shtarkov_equalises = v.all_of(
    "The regret of classical Shtarkov equals log φ_T(0), on every sequence of letters.",
    {f"{n} letters": _equalises(n) for n in (2, 3)},
    name="shtarkov_equalises",
    source=f"{PAPER}, section 3.4",
    latex=r"\mathrm{Regret}_{\text{Shtarkov}}(e_{i_1}, \dots, e_{i_T}) = \log \varphi_T(0)",
)


@v.claim(
    n=[3, 5, 10],
    T=100,
    only=APPROXIMATION_RANGE,
    strategies=DECIDED,
    source=f"{PAPER}, section 3.4",
    latex=r"\left| \log \varphi_T(0) - \frac{n - 1}{2} (\log T - \log(n - 2) + 1) \right| \le 1",
)
def shtarkov_approximation(n: int, T: int) -> v.Comparison:
    """log φ_T(0) ≈ (n-1)/2 (log T - log(n-2) + 1), read as: within one nat, for n from 3 to 10 and T ≥ 100."""
    return abs(approximate_minimax_regret(n, T) - exact_minimax_regret(n, T)) <= 1


def _no_worse(better: Forecaster, worse: Forecaster) -> v.Claim:
    @v.claim(n=FEW_N, T=HORIZON, only=CLASSICAL_LIMITS, strategies=DECIDED)
    def no_worse(n: int, T: int) -> v.Comparison:
        return classical_worst_case(better, n, T) <= classical_worst_case(worse, n, T)

    return no_worse


worst_cases_are_ordered = v.all_of(
    "The classical worst-case regrets are ordered: Shtarkov ≤ Last Step Minimax ≤ KT ≤ Laplace.",
    {f"{a.name} ≤ {b.name}": _no_worse(a, b) for a, b in pairwise([shtarkov, lsm, kt, laplace])},
    name="worst_cases_are_ordered",
    source=f"{PAPER}, section 3.4",
    latex=r"R_{\text{Shtarkov}} \le R_{\text{LSM}} \le R_{\text{KT}} \le R_{\text{Laplace}},"
    r" \quad R = \max_{i_1, \dots, i_T} \mathrm{Regret}(e_{i_1}, \dots, e_{i_T})",
)
