"""Conjectures 2 and 3 for every n and T. docs/minimax_theorem.md has the proof, and numbers its steps as here.

Steps 1 to 3 lead from n letters to two, and step 8 is the game. Steps 4 to 7 are in `two_letter_lemma`.
"""

from functools import partial
from math import comb

import verify as v
from conjectures.eigenvectors.claims.common import OUR_PROOF, rounds_left
from conjectures.eigenvectors.claims.steps import FEW_N
from conjectures.eigenvectors.claims.two_letter_lemma import CLOSE, SHARE, log_two_letter_sum, m1, m2, step
from conjectures.eigenvectors.forecasters import shtarkov
from conjectures.eigenvectors.regret import loss
from conjectures.eigenvectors.shtarkov_sum import log_shtarkov_sum

minimax_theorem = v.all_of(
    "For every n and T, over real or complex density matrices, the minimax regret is the classical one, log φ_T(0), and"
    " Conjecture 2 holds with ≤. The machine proves the two numerical inequalities (M1) and (M2). Models wrote and"
    " checked the steps by hand, and no person has refereed them.",
    {"M1": m1, "M2": m2},
    expect="proved",
    source=OUR_PROOF.text,  # the steps are our statements, and the theorem is the authors' conjecture
    latex=r"R_r(A + B) \le \sum_i p_i \, R_r(A + b \, a_i a_i^*),"
    r" \quad \inf_{W_1} \sup_{X_1} \cdots \inf_{W_T} \sup_{X_T} \mathrm{Regret}_T = \log \varphi_T(0)",
    by_hand={
        "1. R_r is convex in the matrix, so dyads are the worst outcomes.": "eigenvectors.minimax_dyads",
        "2. If log Φ is convex in d², R_r is convex in the product of two eigenvalues.": "eigenvectors.minimax_pairs",
        "3. A dyad splits into eigendyads by moves that change one such product.": "eigenvectors.minimax_splitting",
        "4. By the Landau density, Φ is the moment generating function of an even g.": "eigenvectors.minimax_landau",
        "5. Step 6 makes log g convex in z².": "eigenvectors.minimax_log_convexity",
        "6. By (M1) and (M2), log q is a positive mixture of the log(w + s).": "eigenvectors.minimax_angle",
        "7. A comparison of g with a Gaussian shows that log Φ is convex in d².": "eigenvectors.minimax_two_letters",
        "8. So Shtarkov's rule concedes at most R_r, and Nature forces as much.": "eigenvectors.minimax_round",
    },
)

COUNT = v.real(0, 10)
STATE = v.density("n", complex=True)
LETTERS = {"paper": [3], "deep": [3, 4, 6]}
ROUNDS = {"quick": [2], "paper": [3], "deep": [0, 1, 3, 10]}
CLIMBED = ["uniform", "aimed", "ascent"]

with_rounds = partial(v.claim, r=ROUNDS, only=rounds_left(least=0), effort=0.02, strategies=CLIMBED)
identity = partial(v.claim, effort=0.002, strategies=["proof", "uniform", "aimed"])


def tail(S: v.Value, r: int) -> v.Value:
    """Returns R_r(S)."""
    return log_shtarkov_sum(v.eigvalsh(S), r)


# Step 1


@with_rounds(
    X=STATE,
    Y=STATE,
    t=COUNT,
    share=SHARE,
    n=FEW_N,
    source=OUR_PROOF,
    latex=r"R_r((1 - s) S + s S') \le (1 - s) R_r(S) + s R_r(S') \quad (\operatorname{tr} S = \operatorname{tr} S')",
)
def minimax_dyads(X: v.Value, Y: v.Value, t: v.Value, share: v.Value, r: int) -> v.Comparison:
    """Step 1: R_r is convex on the positive semidefinite matrices of trace t."""
    return tail(t * ((1 - share) * X + share * Y), r) <= (1 - share) * tail(t * X, r) + share * tail(t * Y, r)


# Step 2


def _with_pair(m: v.Value, d: v.Value, others: list[v.Value], r: int) -> v.Value:
    return log_shtarkov_sum([m + d, m - d, *others], r, total=2 * m + v.sum(others))


@identity(m=COUNT, u=SHARE, others=v.sequence(COUNT, "k"), k=[2], r=ROUNDS, only=rounds_left(least=0))
def _sum_over_two_letters(m: v.Value, u: v.Value, others: list[v.Value], r: int) -> v.Comparison:
    def log_coefficient(left: int) -> v.Value:
        return v.log(comb(r, left)) + log_shtarkov_sum(others, left) + v.xlogx(v.sum(others) + left)

    terms = [log_coefficient(r - given) + log_two_letter_sum(m, u * m, given) for given in range(r + 1)]
    return _with_pair(m, u * m, others, r) == v.logsumexp(terms) - v.xlogx(2 * m + v.sum(others) + r)


@with_rounds(m=COUNT, a=SHARE, b=SHARE, share=SHARE, others=v.sequence(COUNT, "k"), k=[2])
def _convex_in_the_product(
    m: v.Value, a: v.Value, b: v.Value, share: v.Value, others: list[v.Value], r: int
) -> v.Comparison:
    def at(square: v.Value) -> v.Value:
        return _with_pair(m, m * v.sqrt(square), others, r)

    return at((1 - share) * a + share * b) <= (1 - share) * at(a) + share * at(b)


minimax_pairs = step(
    "Step 2: in two eigenvalues m ± d, with k others fixed, φ_r is a sum of the functions Φ for 0 to r rounds, with"
    " positive coefficients that do not depend on d. So R_r is convex in d².",
    {"sum": _sum_over_two_letters, "convex": _convex_in_the_product},
    latex=r"\varphi_r(m + d, m - d, \sigma) = \sum_{j=0}^r c_j(m, \sigma) \, \Phi_j(d), \quad c_j > 0",
)

# Step 3


def _spectrum(alpha: v.Value, b: v.Value, p: v.Value) -> v.Value:
    """Returns the eigenvalues of diag(α) + b xx*, where p_i = |x_i|²."""
    return v.eigvalsh(v.diag(alpha) + b * v.outer(v.sqrt(p), v.sqrt(p)))


def _products_of_differences(s: v.Value, alpha: v.Value) -> v.Value:
    """Returns for each i the product of s_i - α_j over j ≠ i."""
    return (v.eye(len(alpha)) + (1 - v.eye(len(alpha))) * (s[:, None] - alpha)).prod(1)


def _direction(alpha: v.Value, b: v.Value, fixed_roots: v.Value) -> v.Value:
    """Returns the change of p that adds the monic polynomial with these roots to χ_p."""
    return -(alpha[:, None] - fixed_roots).prod(1) / (b * _products_of_differences(alpha, alpha))


@identity(alpha=v.sequence(COUNT, "n"), b=COUNT, x=v.unit_vector("n", complex=True), s=COUNT, n=LETTERS)
def _affine(alpha: list[v.Value], b: v.Value, x: v.Value, s: v.Value, n: int) -> v.Comparison:
    roots = v.array(alpha)
    chi = v.det(v.diag(s - roots) - b * v.outer(x, x.conj())).real
    return chi == (s - roots).prod() - b * (abs(x) ** 2 @ _products_of_differences(v.array([s] * n), roots))


# The α_i are the partial sums of the gaps, so they are distinct. The roots i and j move.
in_the_simplex = partial(
    with_rounds,
    gaps=v.sequence(v.real(0.01, 5), "n"),
    b=v.real(0.01, 10),
    weights=v.sequence(v.real(0.001, 1), "n"),
    n=LETTERS,
    i={"paper": [0], "deep": [0, 1]},
    only={**rounds_left(least=0), "the moving roots need 0 ≤ i < j < n": lambda i, j, n: 0 <= i < j < n},
    j={"quick": [2], "paper": [1, 2]},
)


def _segment(alpha: v.Value, b: v.Value, p: v.Value, moving: tuple[int, int]) -> tuple[v.Value, v.Value, v.Value]:
    """Returns the direction of the line through p, and the least and largest τ at which it is in the simplex."""
    roots = _spectrum(alpha, b, p)
    w = _direction(alpha, b, v.array([root for k, root in enumerate(roots) if k not in moving]))
    return w, -1 / (w / p).max(), -1 / (w / p).min()


@in_the_simplex()
def _splits(gaps: list[v.Value], b: v.Value, weights: list[v.Value], i: int, j: int, r: int) -> v.Comparison:
    alpha, p = v.array(gaps).cumsum(), v.array(weights) / v.sum(weights)
    w, low, high = _segment(alpha, b, p, (i, j))

    def at(tau: v.Value | int) -> v.Value:
        return log_shtarkov_sum(_spectrum(alpha, b, v.maximum(p + tau * w, 0)), r)

    return at(0) <= (high * at(low) - low * at(high)) / (high - low)


@in_the_simplex(share=v.real(0.01, 0.99), r=0, effort=0.002, strategies=["uniform", "aimed"])
def _one_product_changes(
    gaps: list[v.Value], b: v.Value, weights: list[v.Value], share: v.Value, i: int, j: int
) -> v.Comparison:
    alpha, p = v.array(gaps).cumsum(), v.array(weights) / v.sum(weights)
    w, low, high = _segment(alpha, b, p, (i, j))
    tau, roots = low + share * (high - low), list(_spectrum(alpha, b, p))
    m, d = (roots[j] + roots[i]) / 2, v.sqrt((roots[j] - roots[i]) ** 2 / 4 - tau)
    roots[i], roots[j] = m - d, m + d
    return v.norm(_spectrum(alpha, b, p + tau * w) - v.sort(roots)) <= CLOSE


minimax_splitting = step(
    "Step 3: the characteristic polynomial of diag(α) + b xx* is affine in the p_i = |x_i|². Through p runs a line on"
    " which only the product of two of its roots changes, and R_r at p is at most the mixture of its values where that"
    " line leaves the simplex.",
    {"affine": _affine, "line": _one_product_changes, "ends": _splits},
    latex=r"\chi_{p + \tau w}(s) = \chi_p(s) + \tau \frac{\chi_p(s)}{(s - \lambda)(s - \mu)}",
)

# Step 8


@with_rounds(mean=STATE, X=STATE, t=COUNT, n=FEW_N)
def _forecaster(mean: v.Value, X: v.Value, t: v.Value, r: int) -> v.Comparison:
    S = t * mean
    return loss(shtarkov.prediction(S, r + 1), X) + tail(S + X, r) <= tail(S, r + 1)


@with_rounds(counts=v.sequence(COUNT, "n"), W=STATE, n=FEW_N)
def _nature(counts: list[v.Value], W: v.Value, n: int, r: int) -> v.Comparison:
    replies = [loss(W, v.diag(letter)) + log_shtarkov_sum(letter + counts, r) for letter in v.eye(n)]
    return v.array(replies).max() >= log_shtarkov_sum(counts, r + 1)


minimax_round = step(
    "Step 8: with r + 1 rounds left after the past S, Shtarkov's rule in the eigenbasis of S concedes at most"
    " R_{r+1}(S) to any X, and any W concedes as much to some eigenvector."
    " Here S is t times `mean`, or diag(counts).",
    {"forecaster": _forecaster, "Nature": _nature},
    latex=r"\min_W \max_X \, (\ell(W, X) + R_r(S + X)) = R_{r+1}(S)",
)
