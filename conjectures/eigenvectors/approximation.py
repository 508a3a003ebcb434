"""How far section 3.4's approximation of the minimax regret log φ_T(0) is from the truth."""

from fractions import Fraction
from math import comb

import verify as v


def approximation_error(n: int, T: int) -> float:
    """Returns the paper's approximation less log φ_T(0), in nats."""
    return float(v.evaluate(approximate_minimax_regret(n, T) - exact_minimax_regret(n, T)))


def approximate_minimax_regret(n: int, T: int) -> v.Value:
    """Returns (n-1)/2 (log T - log(n-2) + 1)."""
    if n < 3 or T < 1:
        raise v.UsageError(f"the approximation is defined for n ≥ 3 and T ≥ 1, not n={n} and T={T}")
    return Fraction(n - 1, 2) * (v.log(T) - v.log(n - 2) + 1)


def exact_minimax_regret(n: int, T: int) -> v.Value:
    """Returns log φ_T(0) from an exact fraction.

    Writing C_n for the sum on n letters, C_{n+2} = C_{n+1} + T C_n / n.
    """
    sums = [Fraction(1), Fraction(sum(comb(T, k) * k**k * (T - k) ** (T - k) for k in range(T + 1)), T**T)]
    for letters in range(1, n - 1):
        sums.append(sums[-1] + T * sums[-2] / letters)
    return v.log(sums[n - 1])
