"""The regret bounds with their constants, which are our own derivations. g has a row for each round."""

from typing import TypeAlias

import verify as v
from conjectures.preconditioning.bettors import curvature

Scalar: TypeAlias = v.Value | float


def energy(g: v.Value) -> v.Value:
    """Returns G = Σ‖g_t‖²."""
    return (g * g).sum()


def energy_along(g: v.Value, u: v.Value) -> v.Value:
    """Returns V = Σ⟨g_t, u⟩²."""
    return energy(g @ u)


def reward(g: v.Value, u: v.Value) -> v.Value:
    """Returns X = -Σ⟨g_t, u⟩."""
    return -(g.sum(0) @ u)


def phi(r: Scalar, a: Scalar, B: Scalar) -> v.Value:
    """Φ bounds r x - W, if W ≥ a exp(βx - β²B) for every β in (0, 1/2]."""
    L = v.log(v.maximum(r * v.maximum(v.sqrt(B), 2) / a, v.exp(1)))
    return v.maximum(v.sqrt(B * L), 2 * L) * r * 2


def psi(r: Scalar, H: v.Value, delta: Scalar) -> v.Value:
    return phi(r, delta / v.sqrt(1 + 4 * H), 3 * H + 2.5)


def descent(g: v.Value, u: v.Value) -> v.Value:
    return v.norm(u) * v.norm(g)


def adaptive_descent(g: v.Value, D: Scalar) -> v.Value:
    return v.sqrt(8 * energy(g)) * D


def preconditioned(g: v.Value, u: v.Value) -> v.Value:
    return v.norm(g @ u)


def adagrad(M: v.Value, u: v.Value, eta: Scalar) -> v.Value:
    """M is Σ g_t g_tᵀ, or its diagonal part."""
    return u @ v.sqrtm(v.eye(len(u)) + M) @ u / (2 * eta) + v.trace(v.sqrtm(M)) * eta


def oracle_bettor(g: v.Value, u: v.Value, eps: Scalar) -> v.Value:
    return v.xlogx(preconditioned(g, u) / eps) * eps + eps


def log_kt_potential(s: Scalar, T: int) -> v.Value:
    """Returns ln[2^T Γ((T+1+s)/2) Γ((T+1-s)/2) / (π T!)]."""
    gammas = v.lgamma(v.array([T + 1 + s, T + 1 - s]) / 2).sum()
    return T * v.log(2) + gammas - v.log(v.pi) - v.lgamma(T + 1)


def log_kt_floor(T: int) -> v.Value:
    """Returns ln √(2/(π(T+2)))."""
    return v.log(2 / (v.pi * (T + 2))) / 2


def kt(g: v.Value, u: v.Value, eps: Scalar) -> v.Value:
    return phi(v.norm(u), v.exp(log_kt_floor(len(g))) * eps, v.array(len(g) + 1) / 2) + eps


def kt_quoted(g: v.Value, u: v.Value, eps: Scalar) -> v.Value:
    T = len(g)
    return v.norm(u) * v.sqrt(T * v.log(1 + 24 * T**2 * (u @ u) / eps**2)) + eps


def newton(log_det: v.Value) -> v.Value:
    """Returns the full-matrix bettor's inner regret, from ln det A_T."""
    return v.array(curvature(v) / 8 + log_det / (2 * curvature(v)))


def largest_log_det(g: v.Value) -> v.Value:
    d = g.shape[1]
    return d * v.log(1 + 4 * energy(g) / d)


def full_matrix(g: v.Value, u: v.Value, eps: Scalar) -> v.Value:
    """Returns the bound, for u ≠ 0."""
    return phi(v.norm(u), v.exp(-newton(largest_log_det(g))) * eps, energy_along(g, u) / (u @ u)) + eps


def diagonal(g: v.Value, u: v.Value, delta: Scalar) -> v.Value:
    return (psi(abs(u), (g * g).sum(0), delta) + delta).sum()


def threshold(squares: v.Value, u: v.Value, delta: Scalar) -> v.Value:
    """Returns N = Σ|u_i| C_i, where C_i = 4Ψ(1/2, G_i), from the sums of squares G_i of each coordinate."""
    return 4 * abs(u) @ psi(0.5, squares, delta)


def recursive(g: v.Value, u: v.Value, eps: Scalar, delta: Scalar) -> v.Value:
    """Returns the bound, for u ≠ 0."""
    return threshold((g * g).sum(0), u, delta) + _recursive_phi(1, energy_along(g, u), u, eps, delta) + eps


def recursive_with_signal(V: Scalar, u: v.Value, eps: Scalar, delta: Scalar) -> v.Value:
    """Returns the bound, for u ≠ 0 and X ≥ 2N."""
    return _recursive_phi(2, V, u, eps, delta) + eps


def _recursive_phi(factor: int, V: Scalar, u: v.Value, eps: Scalar, delta: Scalar) -> v.Value:
    r = abs(u).max()
    return phi(factor * r, v.exp(-2 * len(u) * v.array(delta)) * eps, V / r**2)
