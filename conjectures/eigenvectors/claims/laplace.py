"""Section 3.1: Laplace."""

from math import comb

import verify as v
from conjectures.eigenvectors.claims.common import PAPER, attained_bound
from conjectures.eigenvectors.forecasters import laplace

theorem1 = v.all_of(
    "The worst-case regrets of classical and matrix Laplace coincide, at log C(T+n-1, n-1).",
    attained_bound(laplace, lambda n, T: v.log(comb(T + n - 1, n - 1))),
    name="theorem1",
    source=f"{PAPER}, Theorem 1",
)
