"""Section 3.2: Krichevsky-Trofimov."""

from fractions import Fraction

import verify as v
from conjectures.eigenvectors.claims.common import PAPER, POSITIVE, N, attained_bound, classical_average
from conjectures.eigenvectors.forecasters import kt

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
