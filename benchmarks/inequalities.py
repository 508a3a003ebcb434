"""Inequalities of known truth, as a user would write them: theorems, and sharp theorems with a constant moved."""

import itertools
import math
from functools import reduce
from operator import matmul

import numpy as np

import verify as v

QUBIT = v.density(2, complex=True)
PAULI_Y = np.array([[0, -1j], [1j, 0]])


def product(matrices):
    return reduce(matmul, matrices)


def through(kraus, state):
    return sum(K @ state @ K.H for K in kraus)


def of_qubits(state, *keep):
    return v.partial_trace(state, [2] * round(math.log2(len(state))), keep)


def permanent(A):
    """Glynn's formula."""
    patterns = [(1, *signs) for signs in itertools.product((1, -1), repeat=len(A) - 1)]
    return sum(math.prod(signs) * (np.array(signs) @ A).prod() for signs in patterns) / len(patterns)


def ogd_regret(g, step):
    x = loss = 0
    for t, gradient in enumerate(g, 1):
        loss += gradient * x
        x = v.clip(x - step(t) * gradient, 0, 1)
    return loss - v.minimum(sum(g), 0)


def noncommutative_am_gm(A):
    orders = list(itertools.permutations(A))
    return v.norm(sum(map(product, orders)) / len(orders), 2) <= v.norm(sum(A) / len(A), 2) ** len(A)


def furuta(B, C, q):
    A, root = B + C, v.sqrtm(B)
    return v.loewner_le(v.powm(B, 3 / q), v.powm(root @ A @ A @ root, 1 / q))


def commutator_bound(A, B, constant):
    return v.norm(A @ B - B @ A) ** 2 <= constant * v.norm(A) ** 2 * v.norm(B) ** 2


# False


@v.claim(A=v.hermitian(2), B=v.hermitian(2), C=v.hermitian(2), expect="refuted")
def golden_thompson_3(A, B, C):
    return v.trace(v.expm(A + B + C)) <= abs(v.trace(v.expm(A) @ v.expm(B) @ v.expm(C)))


@v.claim(A=v.psd(2), B=v.psd(2), expect="refuted")
def cube_convex(A, B):
    return v.loewner_le(v.powm((A + B) / 2, 3), (v.powm(A, 3) + v.powm(B, 3)) / 2)


@v.claim(A=v.symmetric(2), B=v.symmetric(2), expect="refuted")
def exp_convex(A, B):
    return v.loewner_le(v.expm((A + B) / 2), (v.expm(A) + v.expm(B)) / 2)


@v.claim(A=v.psd(3), B=v.psd(3), expect="refuted")
def hillar_johnson_word(A, B):
    return v.trace(B @ A @ B @ A @ A @ B) >= 0


@v.claim(A=v.psd(3), B=v.psd(3), expect="refuted")
def refined_bmv(A, B):
    words = [[A if k in places else B for k in range(10)] for places in itertools.combinations(range(10), 5)]
    return sum(v.trace(product(word)) for word in words) / len(words) <= v.trace(v.powm(A, 5) @ v.powm(B, 5))


@v.claim(A=v.sequence(v.psd(5), 5), expect="refuted")
def recht_re_5(A):
    return noncommutative_am_gm(A)


@v.claim(rho=v.density(4, complex=True), expect="refuted")
def renyi2_subadditive(rho):
    whole, first, second = (-v.log(v.trace(x @ x)) for x in (rho, of_qubits(rho, 0), of_qubits(rho, 1)))
    return whole <= first + second


@v.claim(rho=QUBIT, sigma=QUBIT, kraus=v.channel(2), expect="refuted")
def sandwiched_dpi_049(rho, sigma, kraus, alpha=0.49):
    def divergence(r, s):
        side = v.powm(s, (1 - alpha) / (2 * alpha))
        return v.log(v.trace(v.powm(side @ r @ side, alpha))) / (alpha - 1)

    return divergence(through(kraus, rho), through(kraus, sigma)) <= divergence(rho, sigma)


@v.claim(p=v.simplex(3), q=v.simplex(3), r=v.simplex(3), expect="refuted")
def sqrt_kl_triangle(p, q, r):
    return v.sqrt(v.relative_entropy(p, r)) <= v.sqrt(v.relative_entropy(p, q)) + v.sqrt(v.relative_entropy(q, r))


@v.claim(p=v.simplex(3), q=v.simplex(3), expect="refuted")
def pinsker_too_strong(p, q):
    return v.relative_entropy(p, q) >= (0.5 + 1e-6) * v.norm(p - q, 1) ** 2


@v.claim(A=v.psd(2), B=v.psd(2), C=v.psd(2), expect="refuted")
def mo_determinant(A, B, C):
    return v.det(A @ (A + B + C)) <= v.det(A @ (A + B + C) + B @ C)


@v.claim(p=v.simplex(16), expect="refuted")
def ingleton(p):
    def total(*groups):
        marginals = (p.reshape(2, 2, 2, 2).sum(tuple(k for k in range(4) if str(k + 1) not in bits)) for bits in groups)
        return sum(v.entropy(marginal.reshape(-1)) for marginal in marginals)

    return total("1", "2", "34", "123", "124") <= total("12", "13", "14", "23", "24")


@v.claim(rho=QUBIT, sigma=QUBIT, expect="refuted")
def petz_recovery_fidelity(rho, sigma):
    p, q, root = v.diag(rho).real, v.diag(sigma).real, v.sqrtm(sigma)
    lost = v.relative_entropy(rho, sigma) - v.relative_entropy(p, q)
    return lost >= -2 * v.log(v.fidelity(rho, root @ v.diag(p / q) @ root))


def conditional_information(rho):
    AB, BC, B = (v.entropy(of_qubits(rho, *keep)) for keep in ((0, 1), (1, 2), (1,)))
    return AB + BC - B - v.entropy(rho)


@v.claim(rho=v.density(8, complex=True), expect="refuted")
def cmi_petz_relent(rho):
    one = v.eye(2)
    petz = v.kron(one, v.sqrtm(of_qubits(rho, 1, 2)) @ v.kron(v.powm(of_qubits(rho, 1), -0.5), one))
    return conditional_information(rho) >= v.relative_entropy(rho, petz @ v.kron(of_qubits(rho, 0, 1), one) @ petz.H)


@v.claim(A=v.psd(7, complex=True), B=v.psd(7, complex=True), expect="refuted")
def bapat_sunder(A, B):
    return permanent(A * B).real <= (permanent(A) * v.diag(B).prod()).real


@v.claim(B=v.psd(2), C=v.psd(2), expect="refuted")
def furuta_outside_149(B, C):
    return furuta(B, C, 1.49)


@v.claim(B=v.psd(2), C=v.psd(2), expect="refuted")
def furuta_outside_14(B, C):
    return furuta(B, C, 1.4)


@v.claim(A=v.matrix(3), B=v.matrix(3), expect="refuted")
def bottcher_wenzel_too_strong(A, B):
    return commutator_bound(A, B, 2 - 1e-6)


@v.claim(g=v.sequence(v.real(-1, 1), 36), expect="refuted")
def ogd_anytime(g):
    return ogd_regret(g, lambda t: 1 / v.sqrt(t)) <= 6


# True


@v.claim(A=v.hermitian(3), B=v.hermitian(3))
def golden_thompson(A, B):
    return v.trace(v.expm(A + B)) <= v.trace(v.expm(A) @ v.expm(B))


@v.claim(rho=v.density(3, complex=True), sigma=v.density(3, complex=True))
def klein(rho, sigma):
    return v.relative_entropy(rho, sigma) >= 0


@v.claim(A=v.symmetric(3), B=v.symmetric(3))
def peierls_bogoliubov(A, B):
    partition = v.trace(v.expm(A))
    return v.trace(v.expm(A) @ B) / partition <= v.log(v.trace(v.expm(A + B)) / partition)


@v.claim(rho=QUBIT, sigma=QUBIT)
def quantum_pinsker(rho, sigma):
    return v.norm(rho - sigma, "nuc") ** 2 / 2 <= v.relative_entropy(rho, sigma)


@v.claim(rho=v.density(8, complex=True))
def strong_subadditivity(rho):
    return conditional_information(rho) >= 0


@v.claim(A=v.psd(3), B=v.psd(3))
def powers_stormer(A, B):
    return v.norm(v.sqrtm(A) - v.sqrtm(B)) ** 2 <= v.norm(A - B, "nuc")


@v.claim(A=v.matrix(3, complex=True), B=v.matrix(3, complex=True))
def bottcher_wenzel(A, B):
    return commutator_bound(A, B, 2)


@v.claim(B=v.psd(2), C=v.psd(2))
def furuta_boundary(B, C):
    return furuta(B, C, 1.5)


@v.claim(rho=QUBIT, sigma=QUBIT, kraus=v.channel(2))
def petz_dpi_2(rho, sigma, kraus):
    def divergence(r, s):
        return v.log(v.trace(r @ r @ v.inv(s)))

    return divergence(through(kraus, rho), through(kraus, sigma)) <= divergence(rho, sigma)


@v.claim(psi=v.unit_vector(3, complex=True), U=v.unitary(3))
def maassen_uffink(psi, U):
    return -2 * v.log(abs(U).max()) <= v.entropy(abs(psi) ** 2) + v.entropy(abs(U @ psi) ** 2)


@v.claim(psi=v.unit_vector(8, complex=True))
def ckw_monogamy(psi):
    def concurrence(rho):
        root, flip = v.sqrtm(rho), np.kron(PAULI_Y, PAULI_Y)
        roots = v.sqrt(v.eigvalsh(root @ flip @ rho.conj() @ flip @ root))
        return v.maximum(2 * roots[-1] - roots.sum(), 0)

    state = v.outer(psi, psi.conj())
    return sum(concurrence(of_qubits(state, 0, other)) ** 2 for other in (1, 2)) <= 4 * v.det(of_qubits(state, 0))


@v.claim(g=v.sequence(v.real(-1, 1), 16))
def ogd_fixed_step(g):
    return ogd_regret(g, lambda t: 0.25) <= 4


@v.claim(a=v.vector(3, complex=True), b=v.vector(3, complex=True), U=v.unitary(3))
def hoffman_wielandt(a, b, U):
    distances = [v.norm(a - b[list(order)]) ** 2 for order in itertools.permutations(range(3))]
    return v.array(distances).min() <= v.norm(v.diag(a) - U @ v.diag(b) @ U.H) ** 2


@v.claim(A=v.sequence(v.psd(3), 3))
def recht_re_3(A):
    return noncommutative_am_gm(A)


@v.claim(A=v.psd(2), B=v.psd(2))
def word_2x2(A, B):
    return v.trace(B @ A @ B @ A @ A @ B) >= 0
