"""The integrals through which docs/minimax_theorem.md studies the reflected Landau density P.

Each has an infinite range or a singular end. It is taken over a finite part of its range, and `within` adds a bound on
the rest, so that balls enclose the whole integral. One integral of an array costs less than one for each entry.
"""

from collections.abc import Callable
from fractions import Fraction
from math import comb

import verify as v

LAST_S = 16  # where the integrals over s stop
LAST_ANGLE = Fraction(29, 10)  # where those over θ stop. There log L exceeds 14
LAST_FREQUENCY = 20  # where the Fourier integral for g stops


def transform(u: Callable[[v.Value], v.Value], x: v.Value) -> v.Value:
    """Returns the integral of exp(sx) s^(-s) u(s) over s > 0, for x < log 16 and a real u with |u(s)| ≤ 2s for s ≥ 1.

    For s ≥ S the integrand is at most 2S (exp(x)/S)^s.
    """
    decay = v.log(LAST_S) - x
    part = v.integral(lambda s: v.exp(s * x - v.xlogx(s)) * u(s), 0, LAST_S)
    return v.within(part, 2 * LAST_S * v.exp(-LAST_S * decay) / decay)


def first_form(s: v.Value) -> v.Value:
    """Returns the u whose transform is P."""
    return v.sin(v.pi * s) / v.pi


def waves(s: v.Value) -> v.Value:
    """Returns the four u whose transforms are N, N′, V and V′."""
    sine, versine = v.sin(2 * v.pi * s), 1 - v.cos(2 * v.pi * s)
    return v.array([sine, s * sine, versine, s * versine])


def log_zolotarev(theta: v.Value) -> v.Value:
    """Returns log L(θ), where L(θ) = (θ / sin θ) exp(-θ cot θ). It increases from -1 at θ = 0.

    Euler's reflection formula gives θ / sin θ in a form that is defined at 0.
    """
    log_ratio = v.lgamma(1 + theta / v.pi) + v.lgamma(1 - theta / v.pi)
    return log_ratio - v.exp(log_ratio) * v.cos(theta)


def mean_over_angles(f: Callable[[v.Value], v.Value]) -> v.Value:
    """Returns the mean of f(log L(θ)) over 0 < θ < π, for a positive f that falls after the last angle."""
    part = v.integral(lambda theta: f(log_zolotarev(theta)), 0, LAST_ANGLE)
    return v.within(part, (v.pi - LAST_ANGLE) * f(log_zolotarev(v.array(LAST_ANGLE)))) / v.pi


def second_form(x: v.Value, log_L: v.Value) -> v.Value:
    """Returns wL exp(-wL) for w = exp x, whose mean over the angles is P(x). It falls after the last one if x ≥ -14."""
    return v.exp(x + log_L - v.exp(x + log_L))


def moment(y: v.Value, log_L: v.Value) -> v.Value:
    """Returns the integral of exp(yx) times the second form, over all x. It is Euler's integral for Γ."""
    return v.gamma(1 + y) * v.exp(-y * log_L)


def g(z: v.Value, m: v.Value, r: int) -> v.Value:
    """Returns the g whose moment generating function is Φ, as the integral of Φ(iτ) cos(τz) / π over τ > 0.

    With A = 2m + r, |Φ(iτ)| is at most 2^r (e (τ + A))^A exp(-πτ), whose logarithm has a slope below -2.
    """

    def h(a: v.Value, tau: v.Value) -> v.Value:
        return (a + 1j * tau) * (v.log(a**2 + tau**2) / 2 + 1j * v.arctan(tau / a))

    def on_the_imaginary_axis(tau: v.Value) -> v.Value:
        return v.sum(comb(r, c) * v.exp(h(m + c, tau) + h(m + r - c, -tau)).real for c in range(r + 1))

    A = 2 * m + r
    part = v.integral(lambda tau: on_the_imaginary_axis(tau) * v.cos(tau * z), 0, LAST_FREQUENCY)
    return v.within(part, 2**r * v.exp(A * (1 + v.log(LAST_FREQUENCY + A)) - v.pi * LAST_FREQUENCY) / 2) / v.pi
