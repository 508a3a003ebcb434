"""The citation, sizes and helpers that several sections use."""

from collections.abc import Callable

import verify as v
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.lunches import CLASSICAL_LIMITS, regret_at_most
from conjectures.eigenvectors.regret import classical_worst_case, regret
from conjectures.eigenvectors.shtarkov_sum import MOST_ROUNDS

PAPER = "Koolen, Kotłowski and Warmuth, Learning Eigenvectors for Free (NIPS 2011)"
OUR_PROOF = v.Source(f"{PAPER}, Conjectures 2 and 3; the proof is ours", "ours")
N = {"quick": [3], "paper": [2, 5], "deep": range(2, 9)}
PAIR_N = {**N, "paper": [2, 3, 4, 5]}  # as in the paper's experiment on pairs of matrices
T = {"quick": [4], "paper": [4, 10], "deep": [2, 3, 4, 5, 6, 10, 20]}
MAIN_EFFORT = 0.2  # for the main statements. Their searches reach the tight inputs well within it
POSITIVE = v.psd("n", max_trace=10)


def classical_average(potential: Callable[[v.Value], v.Value], A: v.Value, B: v.Value) -> v.Value:
    """Returns Σ p_i potential(eigenvalues of A + b a_i a_iᵀ), where b = tr B and p_i = a_iᵀ B a_i / b."""
    alpha, a = v.eigh(A)
    b = v.trace(B)
    v.assume(b > 0)
    return v.diag(a.T @ B @ a) @ v.array([potential(alpha + b * letter) for letter in v.eye(len(A))]) / b


def attained_bound(forecaster: Forecaster, bound: Callable[[int, int], v.Value]) -> dict[str, v.Claim]:
    """Returns the claims that no sequence exceeds the bound, and that the classical and constant ones attain it."""

    @v.claim(n=N, T=T, only=CLASSICAL_LIMITS, strategies=["exhaustive"])
    def classical(n: int, T: int) -> v.Comparison:
        return classical_worst_case(forecaster, n, T) == bound(n, T)

    @v.claim(x=v.unit_vector("n"), n=N, T=5, only=CLASSICAL_LIMITS, strategies=["aimed"], effort=0.01)
    def constant(x: v.Value, n: int, T: int) -> v.Comparison:
        return regret(forecaster, [v.outer(x, x)] * T) == bound(n, T)

    searched = regret_at_most(forecaster, bound, n=N, T=T, effort=MAIN_EFFORT)
    return {**searched, "classical": classical, "constant dyad": constant}


def rounds_left(least: int) -> dict[str, Callable[[int], bool]]:
    """Returns a test for `only`, of the values of r for which the Shtarkov sum is known, a round earlier too."""
    return {f"r must be a whole number from {least} to {MOST_ROUNDS - 1}": lambda r: r in range(least, MOST_ROUNDS)}
