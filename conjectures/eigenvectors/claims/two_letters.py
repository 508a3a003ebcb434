"""A proof of Conjecture 3 for n = 2 that does not rest on the Landau density.

docs/conjecture3.md has the argument, and numbers its steps as here. After t rounds the eigenvalues are t/2 ± d,
and r = T - t rounds are left. f(d) is log φ_r there.
"""

from fractions import Fraction
from functools import partial
from math import comb

import verify as v
from conjectures.eigenvectors.claims.common import PAPER, classical_average, rounds_left
from conjectures.eigenvectors.claims.steps import DENSITY, DIRECTION, FEW_N, dyad
from conjectures.eigenvectors.forecasters import shtarkov
from conjectures.eigenvectors.regret import loss
from conjectures.eigenvectors.shtarkov_sum import MOST_ROUNDS, log_shtarkov_sum

SOURCE = v.Source(f"{PAPER}, Conjecture 3; the proof is ours", "ours")
CENTRE_ENDS, EDGE_STARTS = Fraction(1, 3), Fraction(49, 50)  # in u = 2d/t
CENTRE, MIDDLE, EDGE = v.real(0, CENTRE_ENDS), v.real(CENTRE_ENDS, EDGE_STARTS), v.real(EDGE_STARTS, 1)
HORIZONS = {f"T must be a whole number from 1 to {MOST_ROUNDS}": lambda T: T in range(1, MOST_ROUNDS + 1)}


def log_sum(d: v.Value, t: int, T: int, base: v.Value) -> v.Value:
    """Returns f(d) - base. Taking off a base that is near f keeps the terms, and so the Taylor models, tame."""
    r, c = T - t, v.array(list(range(T - t + 1)))
    exponents = v.xlogx(Fraction(t, 2) + c + d) + v.xlogx(Fraction(t, 2) + r - c - d) - (v.xlogx(T) + base)
    return v.log(v.exp(exponents) @ [comb(r, k) for k in range(r + 1)])


def f(d: v.Value, t: int, T: int) -> v.Value:
    middle = Fraction(t, 2) + Fraction(1, 4)  # any base gives the same f, and this one the fewest boxes
    base = v.xlogx(middle + d) + v.xlogx(middle - d) - v.xlogx(2 * middle)
    return base + log_sum(d, t, T, base)


def q(d: v.Value, t: int, T: int) -> v.Value:
    """f is convex in d² where this is not negative."""
    tail = partial(f, t=t, T=T)
    return d * v.derivative(tail, d, 2) - v.derivative(tail, d)


def edge_bound(d: v.Value, t: int, T: int) -> v.Value:
    """Returns b times a lower bound on q, for the smaller eigenvalue b. It is finite at b = 0, as q is not."""
    b = Fraction(t, 2) - d
    share = v.exp(-log_sum(d, t, T, v.xlogx(T - b) + v.xlogx(b) - v.xlogx(T)))  # of the term in which b stays
    return share * (d + v.xlogx(b)) - b * v.log(T)


# By machine

in_each_round = partial(
    v.claim,
    T={"quick": range(1, 5), "paper": range(1, 17), "deep": range(1, 101)},
    t=lambda T: range(1 if T < 2 else 2, int(T) + 1),  # the first round needs no machine
    only=HORIZONS,
    strategies=["proof"],
)


@in_each_round(u=CENTRE)
def _centre(u: v.Value, t: int, T: int) -> v.Comparison:
    """f⁗(d) ≥ 0 at d = ut/2, where f(d) = log φ_{T-t}(t/2 + d, t/2 - d)."""
    return v.derivative(partial(f, t=t, T=T), u * t / 2, 4) >= 0


@in_each_round(u=MIDDLE)
def _middle(u: v.Value, t: int, T: int) -> v.Comparison:
    """q = d f″(d) - f′(d) ≥ 0 at d = ut/2."""
    return q(u * t / 2, t, T) >= 0


@in_each_round(u=EDGE)
def _edge(u: v.Value, t: int, T: int) -> v.Comparison:
    """The lower bound on q that `edge_bound` gives is not negative at d = ut/2."""
    return edge_bound(u * t / 2, t, T) >= 0


conjecture3_n2 = v.all_of(
    "For n = 2 and each horizon T listed, the minimax regret over all density matrices, mixed ones included, is the"
    " classical one, log φ_T(0). Classical Shtarkov, played in the eigenbasis of the past, attains it.",
    {"centre": _centre, "middle": _middle, "edge": _edge},
    name="conjecture3_n2",
    expect="proved",
    source=SOURCE.text,  # the steps are our statements, and this is the authors' conjecture
    latex=r"\inf_{W_1} \sup_{X_1} \cdots \inf_{W_T} \sup_{X_T} \mathrm{Regret}_T = \log \varphi_T(0) \quad (n = 2)",
    by_hand={
        "1. f(d) is log φ_r(t/2 + d, t/2 - d).": "eigenvectors.n2_formula",
        "2. Near the centre, f⁗ ≥ 0 gives q = d f″ - f′ ≥ 0.": "eigenvectors.n2_centre",
        "3. Near the edge, q is at least the bound that the machine shows to be nonnegative.": "eigenvectors.n2_edge",
        "4. As q ≥ 0, f is convex in d².": "eigenvectors.n2_convex",
        "5. f increases with d.": "eigenvectors.n2_increasing",
        "6. An outcome raises d² by at most the classical average.": "eigenvectors.n2_spread",
        "7. So loss plus log φ never grows, and regret is at most log φ_T(0).": "eigenvectors.n2_round",
        "8. Nature forces as much, by playing a fixed basis.": "eigenvectors.n2_nature",
    },
)

# By hand, and searched

SEARCHED = ["uniform", "aimed", "ascent"]
PROVABLE = ["proof", *SEARCHED]
step = partial(v.claim, effort=0.02, strategies=SEARCHED, source=SOURCE)
step_in_a_round = partial(
    step,
    T={"quick": [3], "paper": [7], "deep": [2, 3, 7, 30, 100]},
    t=lambda T: sorted({min(2, T), T // 2 + 1, T}),
    only=HORIZONS,
)


@step_in_a_round(u=v.real(0, 1), strategies=PROVABLE, latex=r"f(d) = \log \varphi_r(t/2 + d,\ t/2 - d)")
def n2_formula(u: v.Value, t: int, T: int) -> v.Comparison:
    """Step 1: the f that the machine works with is the logarithm of the Shtarkov sum."""
    return f(u * t / 2, t, T) == log_shtarkov_sum([(1 + u) * t / 2, (1 - u) * t / 2], T - t)


@step_in_a_round(u=CENTRE, strategies=PROVABLE, latex=r"q(d) = d f''(d) - f'(d) \ge 0 \quad (0 \le d \le t/6)")
def n2_centre(u: v.Value, t: int, T: int) -> v.Comparison:
    """Step 2: q ≥ 0 near the centre."""
    return q(u * t / 2, t, T) >= 0


@step_in_a_round(u=v.real(0, 1), latex=r"b\, q(d) \ge P\, (d + b \log b) - b \log T")
def n2_edge(u: v.Value, t: int, T: int) -> v.Comparison:
    """Step 3: q ≥ P (d/b + log b) - log T, where b = t/2 - d and P is the share of the term in which b stays."""
    v.assume(u < 1)
    return (1 - u) * t / 2 * q(u * t / 2, t, T) >= edge_bound(u * t / 2, t, T)


@step_in_a_round(
    u=v.ball(2, float("inf")), p=v.simplex(2), latex=r"f(\sqrt{p_1 d_1^2 + p_2 d_2^2}) \le p_1 f(d_1) + p_2 f(d_2)"
)
def n2_convex(u: v.Value, p: v.Value, t: int, T: int) -> v.Comparison:
    """Step 4: f is convex in d²."""
    return f(v.sqrt(p @ u**2) * t / 2, t, T) <= p @ v.array([f(x * t / 2, t, T) for x in u])


@step_in_a_round(u=v.real(0, 1), share=v.real(0, 1), latex=r"0 \le d_1 \le d_2 \Rightarrow f(d_1) \le f(d_2)")
def n2_increasing(u: v.Value, share: v.Value, t: int, T: int) -> v.Comparison:
    """Step 5: f increases with d."""
    return f(share * u * t / 2, t, T) <= f(u * t / 2, t, T)


@step(A=v.psd(2), X=v.density(2), latex=r"d(A + X)^2 \le \sum_i p_i\, d(A + a_i a_i^T)^2")
def n2_spread(A: v.Value, X: v.Value) -> v.Comparison:
    """Step 6: d² of A + X is at most Σ p_i d² of A + a_i a_iᵀ, for eigenvectors a_i of A and p_i = a_iᵀ X a_i."""

    def spread(spectrum: v.Value) -> v.Value:
        return (spectrum[0] - spectrum[1]) ** 2 / 4

    return spread(v.eigvalsh(A + X)) <= classical_average(spread, A, X)


@step(
    mean=v.density(2),
    X=v.density(2),
    t={"quick": [4], "paper": [1, 4]},
    r={"quick": [3], "paper": [0, 3]},
    only=rounds_left(least=0),
    latex=r"\ell(W, X) + R_r(S + X) \le R_{r+1}(S)",
)
def n2_round(mean: v.Value, X: v.Value, t: int, r: int) -> v.Comparison:
    """Step 7: Shtarkov's loss in a round is at most the fall of R = log φ. Here S is t-1 times `mean`."""
    S = (t - 1) * mean
    before, after = log_shtarkov_sum(v.eigvalsh(S), r + 1), log_shtarkov_sum(v.eigvalsh(S + X), r)
    return loss(shtarkov.prediction(S, r + 1), X) + after <= before


@step(W=DENSITY, x=DIRECTION, n=FEW_N, latex=r"-x^T (\log W)\, x \ge -\log x^T W x")
def n2_nature(W: v.Value, x: v.Value) -> v.Comparison:
    """Step 8: on a dyad, W loses at least what the classical prediction xᵀWx loses."""
    return loss(W, dyad(x)) >= -v.log(x @ W @ x)
