"""A small and a large claim for each feature, as a researcher would type them. `interfaces.py` times them.

They were written after the features. Only `eigenvalues_large` and `discrete_small` have led to changes in them.
"""

import math

import numpy as np

import verify as v


@v.claim(A=v.matrix(2), B=v.matrix(2), expect="refuted")
def eigenvalues_small(A, B):
    """The spectral radius is not subadditive: take two nilpotent matrices."""
    return v.spectral_radius(A + B) <= v.spectral_radius(A) + v.spectral_radius(B)


@v.claim(A=v.matrix(16))
def eigenvalues_large(A):
    """Bendixson: the symmetric part bounds the real parts of the eigenvalues."""
    return v.eigvals(A).real.max() <= v.eigvalsh((A + A.T) / 2)[-1]


@v.claim(A=v.matrix(2), expect="refuted")
def expm_small(A):
    """Transient growth: the spectral abscissa does not bound the exponential."""
    return v.norm(v.expm(A), 2) <= 10 * v.exp(v.eigvals(A).real.max())


@v.claim(A=v.matrix(12))
def expm_large(A):
    """Bernstein's trace inequality."""
    return v.trace(v.expm(A) @ v.expm(A.T)) <= v.trace(v.expm(A + A.T))


@v.claim(A=v.doubly_stochastic(3), B=v.doubly_stochastic(3))
def permanent_small(A, B):
    """Van der Waerden's bound, for a product."""
    return v.permanent(A @ B) >= math.factorial(3) / 3**3


@v.claim(A=v.psd(10))
def permanent_large(A):
    """Marcus: the permanent is at least the product of the diagonal."""
    return v.permanent(A) >= A.diagonal().prod()


@v.claim(a=v.real(0, 3), b=v.real(0, 3))
def integral_small(a, b):
    """Chebyshev's integral inequality for two increasing functions."""
    both = v.integral(lambda t: v.exp(a * t) * v.tanh(b * t), 0, 1)
    return v.integral(lambda t: v.exp(a * t), 0, 1) * v.integral(lambda t: v.tanh(b * t), 0, 1) <= both


@v.claim(A=v.symmetric(4), B=v.symmetric(4))
def integral_large(A, B):
    """Hermite and Hadamard's inequality for the trace of the exponential."""
    mean = v.integral(lambda t: v.trace(v.expm((1 - t) * A + t * B)), 0, 1)
    return mean <= (v.trace(v.expm(A)) + v.trace(v.expm(B))) / 2


def largest_value(coefficients):
    return v.supremum(lambda t: abs(v.polyval(coefficients, t)), -1, 1)


@v.claim(p=v.vector(4), expect="refuted")
def supremum_small(p):
    """Markov's constant for cubics is 9, not 8."""
    return largest_value(v.polyder(p)) <= 8 * largest_value(p)


@v.claim(p=v.vector(11))
def supremum_large(p):
    """Markov's inequality in degree 10."""
    return largest_value(v.polyder(p)) <= 100 * largest_value(p)


@v.claim(A=v.graph(5), expect="proved")
def graph_small(A):
    """Goodman's bound on the number of triangles."""
    edges = A.sum() / 2
    return v.trace(A @ A @ A) / 6 >= edges * (4 * edges - 25) / 15


@v.claim(A=v.graph(24, connected=True))
def graph_large(A):
    """Hong's bound on the spectral radius of a connected graph."""
    return v.eigvalsh(A)[-1] <= v.sqrt(A.sum() - 24 + 1)


def displacement_and_inversions(P, n):
    image = P @ np.arange(n)
    inversions = sum(v.where(image[i] > image[j], 1, 0) for j in range(n) for i in range(j))
    return abs(image - np.arange(n)).sum(), inversions


@v.claim(P=v.permutation("n"), n=6, expect="proved")
def permutation_small(P, n):
    """Diaconis and Graham's inequality."""
    displacement, inversions = displacement_and_inversions(P, n)
    return inversions <= displacement <= 2 * inversions


@v.claim(P=v.permutation("n"), n=30)
def permutation_large(P, n):
    """Diaconis and Graham's inequality."""
    displacement, inversions = displacement_and_inversions(P, n)
    return inversions <= displacement <= 2 * inversions


@v.claim(x=v.real(0, 1), y=v.real(0, 1), expect="refuted")
def compound_small(x, y):
    """The strict inequalities of the means fail where x = y."""
    v.assume(x * y > 0)
    return 2 * x * y / (x + y) < v.sqrt(x * y) < (x + y) / 2


@v.claim(A=v.hermitian(16))
def compound_large(A):
    """Cauchy's interlacing, and Schur's majorization."""
    outer, inner = v.eigvalsh(A), v.eigvalsh(A[1:, 1:])
    return outer[:-1] <= inner, inner <= outer[1:], v.majorizes(outer, A.diagonal().real)


@v.claim(A=v.psd(2), B=v.psd(2), expect="refuted")
def inequality_hypotheses_small(A, B):
    """The exponential is not operator monotone."""
    v.assume(v.loewner_le(A, B))
    return v.loewner_le(v.expm(A), v.expm(B))


@v.claim(x=v.vector(30))
def inequality_hypotheses_large(x):
    """A convex sequence lies below its chord on average."""
    v.assume(x[:-2] + x[2:] >= 2 * x[1:-1])
    return x.mean() <= (x[0] + x[-1]) / 2


@v.claim(x=v.vector(4), expect="refuted")
def equality_hypotheses_small(x):
    """The largest skewness of four numbers is 1 / sqrt(3) = 0.57735."""
    v.assume(x.sum() == 0)
    v.assume(x @ x == 1)
    return (x**3).sum() <= 0.577


@v.claim(A=v.matrix(6))
def equality_hypotheses_large(A):
    """An idempotent matrix has the squared Frobenius norm at least its trace."""
    v.assume(A @ A == A)
    return v.norm(A) ** 2 >= v.trace(A)


@v.claim(n=v.integer(0, 10**9), m=v.integer(1, 10**9), expect="refuted")
def discrete_small(n, m):
    """Pell's equation has the solution 649, 180."""
    return abs(n**2 - 13 * m**2 - 1) >= 1


@v.claim(A=v.graph(14), expect="refuted")
def discrete_large(A):
    """A graph on 14 vertices with no triangle may have 49 edges."""
    v.assume(v.trace(A @ A @ A) == 0)
    return A.sum() / 2 <= 48


@v.claim(x=v.real(0, v.pi / 2), C=v.constant(0, 1))
def constant_small(x, C):
    """The best constant in 1 - cos x >= C x^2 is 4 / pi^2 = 0.4052847."""
    return 1 - v.cos(x) >= C * x**2


@v.claim(A=v.matrix(8), C=v.constant(0, 10))
def constant_large(A, C):
    """The best constant between these two norms is sqrt(8) = 2.828427."""
    return v.norm(A, 1) <= C * v.norm(A, 2)


@v.claim(a=v.real(0, math.inf), b=v.real(0, math.inf), expect="proved")
def polynomial_small(a, b):
    """The power mean inequality of order 5."""
    return (a + b) ** 5 <= 16 * (a**5 + b**5)


@v.claim(x=v.vector(4), y=v.vector(4), z=v.vector(4))
def polynomial_large(x, y, z):
    """A Gram determinant is at most the product of the squared lengths, by Hadamard's inequality."""
    return 2 * (x @ y) * (y @ z) * (z @ x) <= (x @ x) * (y @ z) ** 2 + (y @ y) * (z @ x) ** 2 + (z @ z) * (x @ y) ** 2


@v.claim(x=v.real(0, math.inf), expect="proved")
def calculus_small(x):
    """Shafer's bound on the arctangent."""
    return v.arctan(x) >= 3 * x / (1 + 2 * v.sqrt(1 + x**2))


@v.claim(a=v.real(0.001, math.inf), b=v.real(0.001, math.inf), c=v.real(0.001, math.inf), d=v.real(0.001, math.inf))
def calculus_large(a, b, c, d):
    """The log sum inequality."""
    return a * v.log(a / b) + c * v.log(c / d) >= (a + c) * v.log((a + c) / (b + d))


@v.claim(x=v.sequence(v.real(0, 1), 5), expect="proved")
def derivatives_small(x):
    """A cyclic sum with a margin."""
    return sum(v.sin(x[i] + x[i - 1]) * v.exp(-x[i] / 4) for i in range(5)) <= 4.6


@v.claim(x=v.sequence(v.real(-1, 1), 10))
def derivatives_large(x):
    """The logistic loss of a chain, with a margin."""
    return sum(v.log(1 + v.exp(x[i] + x[i - 1] / 2)) + x[i] ** 2 for i in range(10)) >= 5
