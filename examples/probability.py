"""Statements from probability."""

import math

import numpy as np

import verify as v


@v.claim(x=v.real(0, math.inf))
def mills_ratio(x):
    """x φ(x)/(1 + x²) < Q(x) < φ(x)/x for x > 0."""
    v.assume(x > 0)
    density = v.exp(-(x**2) / 2) / v.sqrt(2 * v.pi)
    return x * density / (1 + x**2) < v.ndtr(-x) < density / x


@v.claim(n=v.integer(1, 20), p=v.real(0, 1), expect="refuted")
def binomial_median(n, p):
    """⌊np⌋ is a median of the binomial distribution."""
    k = np.arange(21)
    mass = v.where(k <= n, v.comb(n, k) * p**k * (1 - p) ** (n - k), 0)
    return (mass * (k <= v.floor(n * p))).sum() >= 1 / 2, (mass * (k >= v.floor(n * p))).sum() >= 1 / 2
