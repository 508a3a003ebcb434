"""Statements from matrix analysis. `verify run examples` checks the whole gallery."""

import numpy as np

import verify as v


@v.claim(H=v.hermitian("n"), K=v.hermitian("n"), n=[2, 3])
def unitaries_are_close(H, K):
    """‖e^{iH} − e^{iK}‖ ≤ ‖H − K‖."""
    return v.norm(v.expm(1j * H) - v.expm(1j * K), 2) <= v.norm(H - K, 2)


@v.claim(A=v.matrix("n"), n=[2, 3, 4])
def bernstein(A):
    """tr e^A e^{Aᵀ} ≤ tr e^{A + Aᵀ}."""
    return v.trace(v.expm(A) @ v.expm(A.T)) <= v.trace(v.expm(A + A.T))


@v.claim(A=v.hermitian("n"), B=v.hermitian("n"), n=[2, 3, 4])
def ky_fan(A, B):
    """λ(A) + λ(B) majorizes λ(A + B)."""
    return v.majorizes(v.eigvalsh(A) + v.eigvalsh(B), v.eigvalsh(A + B))


@v.claim(A=v.psd("n"), B=v.psd("n"), X=v.matrix("n"), t=v.real(0, 1), p=v.real(1, 20), n=[2, 3])
def heinz(A, B, X, t, p):
    """‖A^t X B^{1−t} + A^{1−t} X B^t‖ ≤ ‖AX + XB‖, in each Schatten norm."""
    mean = v.powm(A, t) @ X @ v.powm(B, 1 - t) + v.powm(A, 1 - t) @ X @ v.powm(B, t)
    return v.schatten_norm(mean, p) <= v.schatten_norm(A @ X + X @ B, p)


@v.claim(A=v.matrix(2))
def kittaneh(A):
    """w(A) ≤ (‖A‖ + √‖A²‖)/2, for the numerical radius."""
    return v.numerical_radius(A) <= (v.norm(A, 2) + v.sqrt(v.norm(A @ A, 2))) / 2


@v.claim(A=v.matrix(2), B=v.matrix(2), expect="refuted")
def numerical_radius_is_submultiplicative(A, B):
    """w(AB) ≤ w(A) w(B)."""
    return v.numerical_radius(A @ B) <= v.numerical_radius(A) * v.numerical_radius(B)


@v.claim(A=v.psd("n", complex=True), B=v.psd("n", complex=True), n=[2, 3, 4])
def chollet(A, B):
    """per(A ∘ B) ≤ per A per B."""
    return v.permanent(A * B).real <= v.permanent(A).real * v.permanent(B).real


@v.claim(A=v.psd(7, rank=2, complex=True), expect="refuted")
def bapat_sunder(A):
    """per(A ∘ B) ≤ per A ∏ B_ii, here for B = Aᵀ of rank 2."""
    return v.permanent(A * A.T).real <= (v.permanent(A) * v.diag(A).prod()).real


@v.claim(A=v.doubly_stochastic(5), expect="refuted")
def perfect_mirsky(A):
    """Each eigenvalue lies in the convex hull of the k-th roots of unity, for some k ≤ 5."""
    z = v.eigvals(A)[:, None]
    normals = {k: v.exp(1j * v.pi * np.arange(1, 2 * k, 2) / k) for k in (3, 4, 5)}
    triangle, square, pentagon = (((z * w).real <= v.cos(v.pi / k)).all(axis=1) for k, w in normals.items())
    return triangle | square | pentagon
