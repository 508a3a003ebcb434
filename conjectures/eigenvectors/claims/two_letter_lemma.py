"""Steps 4 to 7 of docs/minimax_theorem.md, which show that log Φ is convex in d², and their two numerical facts."""

from fractions import Fraction
from functools import partial
from math import comb

import verify as v
from conjectures.eigenvectors import landau
from conjectures.eigenvectors.claims.common import OUR_PROOF, rounds_left
from conjectures.eigenvectors.shtarkov_sum import log_shtarkov_sum

CUT = 5  # the angle is shown to increase in one way for x ≥ -5, and in another for x ≤ -5
SHARE = v.real(0, 1)
CLOSE = Fraction(1, 10**9)  # balls cannot show that two integrals or spectra are equal, only that they are this close

scalar_step = partial(v.claim, effort=0.005)
integral_step = partial(v.claim, effort=0.02, strategies=["uniform", "aimed"])
step = partial(v.all_of, source=OUR_PROOF)


def log_two_letter_sum(m: v.Value, d: v.Value, r: int) -> v.Value:
    """Returns log Φ(d), where Φ(d) = Σ C(r, c) exp(h(m + d + c) + h(m - d + r - c))."""
    return v.logsumexp([v.log(comb(r, c)) + v.xlogx(m + d + c) + v.xlogx(m - d + r - c) for c in range(r + 1)])


# By machine


def _largest_weight() -> v.Value:
    """Returns K, the largest value of s^(-s)."""
    return v.exp(1 / v.exp(1))


def m1_left() -> v.Value:
    def f(s: v.Value) -> v.Value:
        return v.exp(-CUT * s) * v.sin(v.pi * s) ** 2 * (s - 1 / v.pi)

    return _largest_weight() * v.integral(f, 0, 1 / v.pi) + v.integral(f, 1 / v.pi, 1)


def m2_left() -> v.Value:
    N, N_slope, V, V_slope = v.integral(lambda s: v.exp(-CUT * s) * landau.waves(s), 0, Fraction(1, 2))
    return V_slope * N - N_slope * V


def m2_right() -> v.Value:
    return 4 * _largest_weight() * v.pi**2 * v.exp(-CUT) * (Fraction(1, CUT**4) + Fraction(2, CUT**5))


@v.claim()
def m1() -> v.Comparison:
    """K ∫ F over [0, 1/π] + ∫ F over [1/π, 1] > 0, where F(s) = exp(-5s) sin²(πs) (s - 1/π) and K = exp(1/e)."""
    return m1_left() > 0


@v.claim()
def m2() -> v.Comparison:
    """⟨s (1 - cos 2πs)⟩ ⟨sin 2πs⟩ - ⟨s sin 2πs⟩ ⟨1 - cos 2πs⟩ > 4Kπ² exp(-5) (5⁻⁴ + 2 · 5⁻⁵), where ⟨f⟩ is the
    integral of exp(-5s) f(s) over [0, 1/2].
    """
    return m2_left() > m2_right()


# Step 4


@integral_step(x=v.real(-10, 1))
def _forms(x: v.Value) -> v.Comparison:
    first = landau.transform(landau.first_form, x)
    return abs(first - landau.mean_over_angles(partial(landau.second_form, x))) <= CLOSE


@integral_step(y=v.real(2, 20))
def _moments(y: v.Value) -> v.Comparison:
    return abs(landau.mean_over_angles(partial(landau.moment, y)) / y**y - 1) <= CLOSE


@scalar_step(theta=v.real(0.01, 3.14))
def _zolotarev_grows(theta: v.Value) -> v.Comparison:
    return landau.log_zolotarev(theta) >= theta**2 / 2 - 1


def _logarithms(z: v.Value, log_rho: v.Value) -> v.Value:
    """Returns log w₁ and log w₂, where z = log(w₁/w₂) and ρ = w₁ + w₂."""
    return log_rho - v.log1p(v.exp([-z, z]))


def _log_product(z: v.Value, log_rho: v.Value | int) -> v.Value:
    """Returns log D, where D = ρ²/(4 cosh²(z/2))."""
    return 2 * (log_rho - v.log(2 * v.cosh(z / 2)))


@scalar_step(z=v.real(-10, 10), log_rho=v.real(-10, 10))
def _change_of_variables(z: v.Value, log_rho: v.Value) -> tuple[v.Comparison, ...]:
    x1, x2 = _logarithms(z, log_rho)
    along_z = v.derivative(partial(_logarithms, log_rho=log_rho), z)
    along_rho = v.derivative(partial(_logarithms, z), log_rho)
    return x1 - x2 == z, x1 + x2 == _log_product(z, log_rho), v.det([along_z, along_rho]) == 1


minimax_landau = step(
    "Step 4: the two forms of the Landau density P agree, ∫ exp(yx) P(x) dx = y^y, and L(θ) ≥ exp(θ²/2 - 1). The change"
    " from log w₁ and log w₂ to z and log ρ has Jacobian 1. Each integral is cut short, with a bound on the rest. Left"
    " out is Euler's integral for Γ, by which a moment becomes a single integral.",
    {
        "forms": _forms,
        "moments": _moments,
        "bound on L": _zolotarev_grows,
        "change of variables": _change_of_variables,
    },
    latex=r"P(x) = \frac{1}{\pi} \int_0^\infty e^{sx} s^{-s} \sin \pi s \, ds"
    r" = \frac{1}{\pi} \int_0^\pi e^x L e^{-e^x L} d\theta, \quad \int e^{yx} P(x) \, dx = y^y",
)

# Step 5


def _between(a: v.Value, b: v.Value, share: v.Value) -> v.Value:
    """Returns the number whose square is that share of the way from a² to b²."""
    return v.sqrt((1 - share) * a**2 + share * b**2)


@integral_step(
    a=v.real(0, 3),
    b=v.real(0, 3),
    share=SHARE,
    m=v.real(0.5, 2),
    r={"paper": [2], "deep": [0, 1, 2, 4]},
    only=rounds_left(least=0),
)
def _g(a: v.Value, b: v.Value, share: v.Value, m: v.Value, r: int) -> v.Comparison:
    at_a, between, at_b = v.log(landau.g(v.array([a, _between(a, b, share), b]), m, r))
    return between <= (1 - share) * at_a + share * at_b + CLOSE


@integral_step(a=v.real(0, 8), b=v.real(0, 8), share=SHARE, log_rho=v.real(-4, 4))
def _densities(a: v.Value, b: v.Value, share: v.Value, log_rho: v.Value) -> v.Comparison:
    logarithms = v.array([_logarithms(z, log_rho) for z in (a, _between(a, b, share), b)])
    at_a, between, at_b = v.log(landau.mean_over_angles(partial(landau.second_form, logarithms))).sum(1)
    return between <= (1 - share) * at_a + share * at_b + CLOSE


@scalar_step(a=v.real(0, 30), b=v.real(0, 30), share=SHARE, strategies=["uniform", "aimed", "ascent"])
def _product(a: v.Value, b: v.Value, share: v.Value) -> v.Comparison:
    return _log_product(_between(a, b, share), 0) <= (1 - share) * _log_product(a, 0) + share * _log_product(b, 0)


minimax_log_convexity = step(
    "Step 5: at each ρ, both P(log w₁) P(log w₂) and D are log-convex in z², and so is g. Here g is computed from Φ, by"
    " Fourier inversion. Each integral is cut short, with a bound on the rest.",
    {"densities": _densities, "product": _product, "g": _g},
    latex=r"z^2 \mapsto \log g(z) \text{ is convex}",
)

# Step 6


@integral_step(
    x=v.real(-20, 1),
    y=v.real(0.01, v.pi),
    source=OUR_PROOF,
    latex=r"\operatorname{Im} q(e^{x + iy}) > 0, \quad V'(x) N(x) - N'(x) V(x) > 0",
)
def minimax_angle(x: v.Value, y: v.Value) -> tuple[v.Comparison, ...]:
    """Step 6: Im q > 0 in the upper half-plane, and the angle arccot(N/V) increases.

    For x ≥ -5 that is because N′ < N/π, while V′ - V/π exceeds twice the left side of (M1). For x ≤ -5, V′N - N′V
    exceeds exp(x + 5) times the margin in (M2). Each integral is cut short, with a bound on the rest. Left out is
    Poisson's formula for arg q.
    """

    def factors(s: v.Value) -> v.Value:
        return v.array([*(v.array([v.cos(y * s), v.sin(y * s)]) * landau.first_form(s)), *landau.waves(s)])

    P_real, P_imag, N, N_slope, V, V_slope = landau.transform(factors, x)
    q = v.exp(v.exp(x + 1j * y - 1)) * (P_real + 1j * P_imag)
    wronskian = V_slope * N - N_slope * V
    by_m1 = V_slope - V / v.pi - 2 * m1_left()
    by_m2 = wronskian - v.exp(x + CUT) * (m2_left() - m2_right())
    return q.imag > 0, wronskian > 0, N > 0, N_slope < N / v.pi, v.where(x >= -CUT, by_m1, by_m2) > 0


# Step 7


@v.claim(
    m=v.real(0.001, 1000),
    u=v.real(0, 0.999),
    r={"quick": [2], "paper": [1, 4, 20], "deep": [0, 1, 2, 4, 20, 100]},
    only=rounds_left(least=0),
    effort=0.02,
    strategies=["uniform", "aimed", "ascent"],
)
def _lemma(m: v.Value, u: v.Value, r: int) -> v.Comparison:
    def f(d: v.Value) -> v.Value:
        return log_shtarkov_sum([m + d, m - d], r, total=2 * m)  # log Φ less a constant, and safe from overflow

    return u * m * v.derivative(f, u * m, 2) >= v.derivative(f, u * m)


@scalar_step(y=v.real(0.01, 100))
def _chord(y: v.Value) -> tuple[v.Comparison, ...]:
    def u(y: v.Value) -> v.Value:
        return v.sqrt(y) * v.tanh(v.sqrt(y))

    return v.derivative(u, y) > 0, v.derivative(u, y, 2) < 0


minimax_two_letters = step(
    "Step 7: √y tanh √y is increasing and concave, and f = log Φ has d f″(d) ≥ f′(d) at every real m. Here d = um.",
    {"lemma": _lemma, "chord": _chord},
    latex=r"d \, f''(d) \ge f'(d), \quad f(d) = \log \sum_c \binom{r}{c} e^{h(m + d + c) + h(m - d + r - c)}",
)
