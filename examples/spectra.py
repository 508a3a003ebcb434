"""Statements about the spectra of polynomials, graphs and algorithms."""

import math

import numpy as np

import verify as v


@v.claim(z=v.ball("n", p=math.inf, complex=True), n=[2, 3, 4, 5, 6])
def sendov(z):
    """If the roots of a polynomial lie in the unit disc, each is within 1 of a critical point."""
    critical = v.roots(v.polyder(v.poly(z)))
    return abs(z[:, None] - critical).min(axis=1) <= 1


@v.claim(A=v.graph(12, connected=True), expect="refuted")
def laplacian_bound(A):
    """μ(G) ≤ max m²/d + m, for the degrees d and the neighbours' mean degrees m."""
    d = A.sum(axis=1)
    m = A @ d / d
    return v.eigvalsh(v.diag(d) - A)[-1] <= (m**2 / d + m).max()


@v.claim(A=v.matrix(3), expect="refuted")
def three_block_admm_converges(A):
    """On Ax = 0, with one block for each column, the iteration has a spectral radius of at most 1."""
    left = np.block([[np.tril(A.T @ A), np.zeros((3, 3))], [A, np.eye(3)]])
    right = np.block([[-np.triu(A.T @ A, 1), A.T], [np.zeros((3, 3)), np.eye(3)]])
    return v.spectral_radius(v.solve(left, right)) <= 1
