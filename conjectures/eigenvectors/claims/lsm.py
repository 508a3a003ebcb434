"""Section 3.3: Last Step Minimax."""

from fractions import Fraction

import verify as v
from conjectures.eigenvectors.claims.common import PAPER, N, T
from conjectures.eigenvectors.forecasters import lsm
from conjectures.eigenvectors.lunches import CLASSICAL_LIMITS, regret_at_most
from conjectures.eigenvectors.regret import classical_worst_case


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
