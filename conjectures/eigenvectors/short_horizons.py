"""Conjecture 3 for every n and short horizons, with the machine in place of the Landau density.

Steps 1 to 3 and 8 of docs/minimax_theorem.md need the two-letter lemma only for r ≤ T - 2, and for eigenvalues
a = m + d and b = m - d of at most T - r. There the machine shows that f⁗ ≥ 0. As f⁗ grows like 1/b³, it works with
b³ f⁗, in variables x and y that remove the singularity: a = (T - r) x⁴ and b = a y⁴.

These claims are not in the suite, because the profile `quick` has no time for their proofs. Run this file.
"""

from fractions import Fraction
from functools import partial
from math import comb, factorial

import verify as v
from conjectures.eigenvectors.claims.common import OUR_PROOF
from conjectures.eigenvectors.claims.two_letter_lemma import SHARE, log_two_letter_sum

HORIZON = {"paper": [3], "deep": [12]}
HORIZONS = {"T must be a whole number from 3 to 64": lambda T: T in range(3, 65)}


def scaled_fourth_derivative(x: v.Value, y: v.Value, r: int, T: int) -> v.Value:
    """Returns b³ f⁗(d). It is the fourth derivative in τ of f(d + ετ), where ε⁴ = b³."""
    scale = v.array(T - r) ** Fraction(1, 4)
    root_a, root_b = scale * x, scale * x * y
    a, b, eps = root_a**4, root_b**4, root_b**3
    h_root_a = scale * v.xlogx(x) + x * v.xlogx(scale)
    h_root_b = y * h_root_a + root_a * v.xlogx(y)

    # Each list has ε^k times the k-th derivative of h, up to k = 4. The first lacks a 1, which cancels in the end.
    at_a = [4 * root_a**3 * h_root_a, 4 * y**3 * root_a**2 * h_root_a, root_b**2 * y**4, -root_b * y**8, 2 * y**12]
    at_b = [4 * eps * h_root_b, 4 * root_b**2 * h_root_b, root_b**2, -root_b, 2]

    def at(z: v.Value) -> v.Value:
        return v.array([v.xlogx(z), eps * v.log(z), eps**2 / z, -(eps**3) / z**2, 2 * eps**4 / z**3])

    def derivatives(up: v.Value, down: v.Value) -> v.Value:
        return up + down * [1, -1, 1, -1, 1]

    terms = [
        derivatives(at(a + c) if c else v.array(at_a), at(b + r - c) if c < r else v.array(at_b)) for c in range(r + 1)
    ]
    # Taking off an affine function of τ changes nothing, and keeps the Taylor models tame.
    affine = derivatives(at(a + Fraction(r + 1, 2)), at(b + Fraction(r + 1, 2))) * [1, 1, 0, 0, 0]

    def f(tau: v.Value) -> v.Value:
        powers = v.array([tau**k / factorial(k) for k in range(5)])
        return v.log(v.exp((v.array(terms) - affine) @ powers) @ [comb(r, c) for c in range(r + 1)])

    return v.derivative(f, 0, 4)


in_each_round = partial(v.claim, r=lambda T: range(1, int(T) - 1), only=HORIZONS)


@in_each_round(x=SHARE, y=SHARE, T=HORIZON, strategies=["proof"], effort=0.001)
def _positive(x: v.Value, y: v.Value, r: int, T: int) -> v.Comparison:
    """f⁗ ≥ 0 with r rounds left, at all real eigenvalues up to T - r."""
    return scaled_fourth_derivative(x, y, r, T) >= 0


conjecture3_short = v.all_of(
    "For every n, and every horizon up to the T listed, the minimax regret over real or complex density matrices is the"
    " classical one. The machine proves the two-letter lemma, for r ≤ T - 2 and the real counts that can occur.",
    {"": _positive},
    expect="proved",
    source=OUR_PROOF,
    latex=r"\inf_{W_1} \sup_{X_1} \cdots \inf_{W_T} \sup_{X_T} \mathrm{Regret}_T = \log \varphi_T(0)",
    by_hand={
        "1. R_r is convex in the matrix, so dyads are the worst outcomes.": "eigenvectors.minimax_dyads",
        "2. If log Φ is convex in d², R_r is convex in the product of two eigenvalues.": "eigenvectors.minimax_pairs",
        "3. A dyad splits into eigendyads by moves that change one such product.": "eigenvectors.minimax_splitting",
        "4. The machine's formula is b³ f⁗.": "short_formula",
        "5. At r = 0, f⁗ = 2/a³ + 2/b³. An even f with f⁗ ≥ 0 is convex in d².": "eigenvectors.minimax_two_letters",
        "6. So Shtarkov's rule concedes at most R_r, and Nature forces as much.": "eigenvectors.minimax_round",
    },
)


@in_each_round(
    x=v.real(0.1, 1),
    y=v.real(0.1, 1),
    T=HORIZON,
    effort=0.002,
    strategies=["uniform", "aimed"],
    source=OUR_PROOF,
    latex=r"b^3 f^{(4)}(d) = \frac{d^4}{d\tau^4} f(d + b^{3/4} \tau) \Big|_{\tau = 0}",
)
def short_formula(x: v.Value, y: v.Value, r: int, T: int) -> v.Comparison:
    """The formula that the machine works with is b³ f⁗(d), where m + d = (T - r) x⁴ and b = m - d is y⁴ times that."""
    a = (T - r) * x**4
    b = a * y**4
    fourth = v.derivative(lambda d: log_two_letter_sum((a + b) / 2, d, r), (a - b) / 2, 4)
    return scaled_fourth_derivative(x, y, r, T) == b**3 * fourth
