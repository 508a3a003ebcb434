"""The Shtarkov sum of equation 10."""

from fractions import Fraction
from math import factorial
from typing import Any

import verify as v

MOST_ROUNDS = 200  # beyond it, even the tilted terms leave the range of floats


def log_shtarkov_sum(counts: Any, r: int, *, total: Any = None) -> v.Value:
    """Returns log φ_r(σ), where φ_r(σ) sums r!/Πc_i! exp(Σ h(σ_i + c_i) - h(Σσ + r)) over all c with Σc = r,
    and h = xlogx.

    That is one coefficient of a product of power series, one for each letter. Calls that are given one `total` for
    Σσ share the series of the counts that they have in common.
    """
    if r not in range(MOST_ROUNDS + 1):
        raise v.UsageError(f"the Shtarkov sum needs from 0 to {MOST_ROUNDS} rounds, not {r}")
    counts = v.array(counts)
    horizon = (counts.sum() if total is None else total) + r
    final_regret = v.xlogx(counts).sum() - v.xlogx(horizon)
    if r == 0:
        return final_regret
    # The series are taken in r z / (3 horizon), which keeps the terms that matter near 1.
    rate, steps = Fraction(r, 3), v.array(list(range(r + 1)))
    poisson = [rate**c / factorial(c) for c in range(r + 1)]
    product, *others = (
        v.exp(v.xlogx(count + steps) - v.xlogx(count) - steps * v.log(horizon)) * poisson for count in counts
    )
    for series in others:
        product = v.array([product[: k + 1] @ series[k::-1] for k in range(r + 1)])
    return final_regret + r * v.log(horizon) + v.log(product[r] / poisson[r])
