"""Statements that ask for their best constant."""

import math

import verify as v


@v.claim(x=v.real(0, 1), C=v.constant(0, 10))
def elliptical_step(x, C):
    """x ≤ C log(1 + x) on [0, 1], a step of the elliptical potential lemma. The best C is 1/log 2."""
    return x <= C * v.log(1 + x)


@v.claim(t=v.real(), variance=v.constant(0, 1))
def coin_is_subgaussian(t, variance):
    """A coin with p = 1/10 is sub-Gaussian. Its least variance proxy is 0.4/log 9."""
    return v.log(0.9 * v.exp(-0.1 * t) + 0.1 * v.exp(0.9 * t)) <= variance * t**2 / 2


@v.claim(a=v.sequence(v.unit_vector(2), 4), psi=v.unit_vector(4), C=v.constant(2, 4))
def tsirelson(a, psi, C):
    """Two qubits reach at most C in the CHSH expression. The best C is 2√2."""
    A0, A1, B0, B1 = (2 * v.outer(x, x) - v.eye(2) for x in a)
    return psi @ (v.kron(A0, B0 + B1) + v.kron(A1, B0 - B1)) @ psi <= C


@v.claim(A=v.matrix(2), B=v.matrix(2), C=v.constant(1, 2))
def modulus_of_a_sum(A, B, C):
    """‖A + B‖ ≤ C ‖|A| + |B|‖ in the Frobenius norm. The best C is √((1 + √2)/2)."""
    return v.norm(A + B, "fro") <= C * v.norm(v.absm(A) + v.absm(B), "fro")


@v.claim(a=v.sequence(v.real(0, math.inf), "T"), T={"quick": [2, 5], "paper": [2, 5, 20, 200]}, C=v.constant(1, 3))
def adagrad_sum(a, C):
    """Σ a_t/√(a_1 + … + a_t) ≤ C √(Σ a_t). The best C is c_T, where c_1 = 1 and c_(t+1) = 1 + c_t²/4."""
    a = v.array(a)
    return (a / v.sqrt(a.cumsum())).sum() <= C * v.sqrt(a.sum())


@v.claim(psi=v.unit_vector(9), p=v.constant(2, 10))
def werner_holevo(psi, p):
    """The largest output p-norm of ρ ↦ (I − ρᵀ)/2 on a qutrit is multiplicative. It is not from p = 4.7823 on."""
    S, one = psi.reshape(3, 3), v.eye(3)
    output = (v.eye(9) - v.kron(S @ S.T, one) - v.kron(one, S.T @ S) + v.outer(psi, psi)) / 4
    return v.schatten_norm(output, p) <= 2 ** (2 / p - 2)
