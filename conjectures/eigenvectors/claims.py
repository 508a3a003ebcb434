"""The main statements of "Learning Eigenvectors for Free", in the paper's order."""

from collections.abc import Callable
from fractions import Fraction
from math import comb

import verify as v
from conjectures.eigenvectors import forecasters
from conjectures.eigenvectors.forecasters import Forecaster, kt, laplace, lsm, shtarkov
from conjectures.eigenvectors.lunches import CLASSICAL_LIMITS, free_lunch, regret_at_most
from conjectures.eigenvectors.regret import classical_worst_case, regret
from conjectures.eigenvectors.shtarkov_sum import MOST_ROUNDS, log_shtarkov_sum

PAPER = "Koolen, Kotłowski and Warmuth, Learning Eigenvectors for Free (NIPS 2011)"
N = {"quick": [2, 3], "paper": [2, 3, 4, 5], "deep": range(2, 9)}
T = {"quick": [4], "paper": [2, 5, 10], "deep": [2, 3, 4, 5, 6, 10, 20]}
SMALL_N = {"quick": [2], "paper": [2, 3], "deep": [2, 3, 4]}
SHORT_T = {"quick": [4], "paper": [2, 3, 4, 5], "deep": [2, 3, 4, 5, 6, 10]}
R = {"quick": [0, 1, 5], "paper": range(11), "deep": [*range(11), 20, 50, 100]}
POSITIVE = v.psd("n", max_trace=10)
ROUNDS_LIMIT = {f"r must be a whole number from 0 to {MOST_ROUNDS}": lambda r: r in range(MOST_ROUNDS + 1)}


def classical_average(potential: Callable[[v.Value], v.Value], A: v.Value, B: v.Value) -> v.Value:
    """Σ p_i potential(eigenvalues of A + b a_i a_iᵀ), where b = tr B and p_i = a_iᵀ B a_i / b."""
    alpha, a = v.eigh(A)
    b = v.trace(B)
    v.assume(b > 0)
    return v.diag(a.T @ B @ a) @ v.array([potential(alpha + b * letter) for letter in v.eye(len(A))]) / b


def attained_bound(forecaster: Forecaster, bound: Callable[[int, int], v.Value]) -> dict[str, v.Claim]:
    """No sequence exceeds the bound, the classical worst case equals it, and so does any constant sequence."""

    @v.claim(n=N, T=T, only=CLASSICAL_LIMITS, strategies=["exhaustive"])
    def classical(n: int, T: int) -> v.Comparison:
        return classical_worst_case(forecaster, n, T) == bound(n, T)

    @v.claim(x=v.unit_vector("n"), n=N, T=5, only=CLASSICAL_LIMITS, strategies=["aimed"])
    def constant(x: v.Value, n: int, T: int) -> v.Comparison:
        return regret(forecaster, [v.outer(x, x)] * T) == bound(n, T)

    return {**regret_at_most(forecaster, bound, n=N, T=T), "classical": classical, "constant dyad": constant}


# Section 3.1: Laplace

theorem1 = v.all_of(
    "The worst-case regrets of classical and matrix Laplace coincide, at log C(T+n-1, n-1).",
    attained_bound(laplace, lambda n, T: v.log(comb(T + n - 1, n - 1))),
    name="theorem1",
    source=f"{PAPER}, Theorem 1",
)

# Section 3.2: Krichevsky-Trofimov

theorem2 = v.all_of(
    "The worst-case regrets of classical and matrix KT coincide, at log[Γ(T+n/2) Γ(1/2) / (Γ(T+1/2) Γ(n/2))].",
    attained_bound(kt, lambda n, T: v.log([Fraction(2 * t + n, 2 * t + 1) for t in range(T)]).sum()),
    name="theorem2",
    source=f"{PAPER}, Theorem 2",
)


@v.claim(A=POSITIVE, B=POSITIVE, n=N, source=f"{PAPER}, Lemma 1")
def lemma1(A: v.Value, B: v.Value) -> v.Comparison:
    """H(A + B) ≥ Σ p_i H(A + b a_i a_iᵀ), for eigenvectors a_i of A, b = tr B and p_i = a_iᵀ B a_i / b."""
    return v.entropy(A + B) >= classical_average(v.entropy, A, B)


# Section 3.3: Last Step Minimax


def lsm_bound(n: int, T: int) -> v.Value:
    return Fraction(n - 1, 2) * v.log(T + 1) + 1


@v.claim(n=N, T=T, only=CLASSICAL_LIMITS, strategies=["exhaustive"])
def _classical_lsm(n: int, T: int) -> v.Comparison:
    return classical_worst_case(lsm, n, T) <= lsm_bound(n, T)


theorem3 = v.all_of(
    "The regrets of classical and matrix Last Step Minimax are at most (n-1)/2 log(T+1) + 1.",
    {**regret_at_most(lsm, lsm_bound, n=N, T=T), "classical": _classical_lsm},
    name="theorem3",
    source=f"{PAPER}, Theorem 3",
)

conjecture1 = free_lunch(lsm, n=SMALL_N, T=SHORT_T, expect="refuted", source=f"{PAPER}, Conjecture 1")

# Section 3.4: Shtarkov


def shtarkov_sides(A: v.Value, B: v.Value, r: int) -> tuple[v.Value, v.Value]:
    def tail(spectrum: v.Value) -> v.Value:
        return log_shtarkov_sum(spectrum, r, total=v.trace(A + B))

    return tail(v.eigvalsh(A + B)), classical_average(tail, A, B)


@v.claim(A=POSITIVE, B=POSITIVE, n=N, r=R, only=ROUNDS_LIMIT, expect="refuted", source=f"{PAPER}, Conjecture 2")
def conjecture2_as_printed(A: v.Value, B: v.Value, r: int) -> v.Comparison:
    """R_r(A + B) ≥ Σ p_i R_r(A + b a_i a_iᵀ), in the terms of Lemma 1, where R_r is log φ_r of the eigenvalues."""
    of_sum, average = shtarkov_sides(A, B, r)
    return of_sum >= average


@v.claim(A=POSITIVE, B=POSITIVE, n=N, r=R, only=ROUNDS_LIMIT, source=f"{PAPER}, Conjecture 2, with the sign reversed")
def conjecture2(A: v.Value, B: v.Value, r: int) -> v.Comparison:
    """R_r(A + B) ≤ Σ p_i R_r(A + b a_i a_iᵀ). With this sign, r = 0 is Lemma 1, as the paper intends."""
    of_sum, average = shtarkov_sides(A, B, r)
    return of_sum <= average


def minimax_regret(n: int, T: int) -> v.Value:
    return log_shtarkov_sum([0] * n, T)


@v.claim(n=SMALL_N, T=SHORT_T, only=CLASSICAL_LIMITS, strategies=["exhaustive"])
def _classical_shtarkov(n: int, T: int) -> v.Comparison:
    return classical_worst_case(shtarkov, n, T) == minimax_regret(n, T)


conjecture3 = v.all_of(
    "Classical Shtarkov, played in the eigenbasis of the past, has regret at most log φ_T(0) on density matrices."
    " Nature can force that much, so the minimax regret of the matrix game is then log φ_T(0).",
    {
        **regret_at_most(shtarkov, minimax_regret, n=SMALL_N, T=SHORT_T, only=CLASSICAL_LIMITS),
        "classical": _classical_shtarkov,
    },
    name="conjecture3",
    source=f"{PAPER}, Conjecture 3",
)

# Section 5: a forecaster with no free lunch

floored_kt = free_lunch(forecasters.floored_kt, n=2, T=[4, 5], expect="refuted", source=f"{PAPER}, section 5")
