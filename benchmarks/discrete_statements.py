"""False statements about graphs, permutations, signs and whole numbers, with too many inputs to enumerate."""

import itertools

import numpy as np

import verify as v


def laplacian_radius_is_at_most(bound, A):
    """One of Brankov, Hansen and Stevanović's bounds, in each vertex's degree d and its neighbours' mean degree m."""
    d = A.sum(axis=1)
    v.assume(d.min() >= 1)
    return v.eigvalsh(v.diag(d) - A)[-1] <= bound(d, A @ d / d).max()


@v.claim(edges=v.sequence(v.grid(0, 1, 2), 66))
def laplacian_by_edges(edges):
    A = [[0] * 12 for _ in range(12)]
    for edge, (i, j) in zip(edges, itertools.combinations(range(12), 2), strict=True):
        A[i][j] = A[j][i] = edge
    return laplacian_radius_is_at_most(lambda d, m: m**2 / d + m, v.array(A))


@v.claim(A=v.graph(12))
def laplacian(A):
    return laplacian_radius_is_at_most(lambda d, m: m**2 / d + m, A)


@v.claim(A=v.graph(12))
def laplacian_harmonic(A):
    return laplacian_radius_is_at_most(lambda d, m: 4 * m**2 / (m + d), A)


@v.claim(A=v.graph(12))
def laplacian_root(A):
    return laplacian_radius_is_at_most(lambda d, m: v.sqrt(4 * m**3 / d), A)


@v.claim(A=v.graph(12, connected=True))
def laplacian_over_edges(A):
    d = A.sum(axis=1)
    m = A @ d / d
    return v.eigvalsh(v.diag(d) - A)[-1] <= (A * 2 * (m[:, None] ** 2 + m**2) / (d[:, None] + d)).max()


@v.claim(A=v.graph(19, connected=True))
def radius_and_matching(A):
    """Wagner's first example. Half the rank stands in for the matching number, which it equals in a tree."""
    spectrum = v.eigvalsh(A)
    return spectrum[-1] + v.where(abs(spectrum) > 1e-6, 1, 0).sum() / 2 >= v.sqrt(18) + 1


@v.claim(signs=v.sequence(v.grid(-1, 1, 2), 81))
def determinant_of_signs(signs):
    """The largest determinant of order 9 is 14336."""
    return v.det(v.array(signs).reshape(9, 9)) <= 14335


@v.claim(signs=v.sequence(v.grid(-1, 1, 2), 24))
def autocorrelation(signs):
    """The least energy of 24 signs is 36."""
    s = v.array(signs)
    return sum((s[k:] @ s[:-k]) ** 2 for k in range(1, 24)) >= 37


@v.claim(members=v.sequence(v.grid(0, 1, 2), 30))
def fewer_sums_than_differences(members):
    x, pairs = v.array(members), list(itertools.product(range(30), repeat=2))
    sums = sum(v.array([x[i] * x[j] for i, j in pairs if i + j == k]).max() for k in range(59))
    return sums <= sum(v.array([x[i] * x[j] for i, j in pairs if i - j == k]).max() for k in range(-29, 30))


@v.claim(P=v.permutation(16))
def no_magic_square(P):
    M = (P @ np.arange(1, 17)).reshape(4, 4)
    lines = [*M.sum(axis=0), *M.sum(axis=1), v.trace(M), v.trace(M[::-1])]
    return sum(abs(line - 34) for line in lines) >= 1


@v.claim(P=v.permutation(30))
def no_peaceful_queens(P):
    x, (i, j) = P @ np.arange(30), np.triu_indices(30, 1)
    return v.where(abs(abs(x[i] - x[j]) - (j - i)) < 0.5, 1, 0).sum() >= 1


@v.claim(marks=v.sequence(v.integer(0, 36), 8))
def no_golomb_ruler(marks):
    """The shortest ruler with 8 marks has length 34."""
    x, (i, j) = v.array(marks), np.triu_indices(8, 1)
    distances, (a, b) = abs(x[i] - x[j]), np.triu_indices(28, 1)
    return v.where(abs(distances[a] - distances[b]) < 0.5, 1, 0).sum() >= 1


@v.claim(A=v.graph(10), x=v.simplex(10))
def motzkin_straus(A, x):
    """Without a triangle the form reaches 1/2."""
    v.assume(v.trace(A @ A @ A) <= 0)
    return x @ A @ x <= 0.499


@v.claim(signs=v.sequence(v.grid(-1, 1, 2), 64), x=v.unit_vector(8))
def signs_and_a_vector(signs, x):
    """The left side reaches 8 + 7 only if the signs have rank 1, and x is their singular vector."""
    S = v.array(signs).reshape(8, 8)
    return x @ S @ x + abs(S[0, 1:] @ S[1, 1:]) <= 14.99
