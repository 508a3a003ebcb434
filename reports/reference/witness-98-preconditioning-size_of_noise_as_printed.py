"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.size_of_noise_as_printed
# ‖Σ g_t‖ = Θ(√G) on every path, even with the constant 1/100. The slide means its typical size.
# d=1, T=2
# g is in sequence(ball(d), T)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 126
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[-mpf("1")], [mpf("1")]],
}


def less(x, y):
    if isfinite(x - y) and abs(x - y) <= NOISE * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else nan


def select(condition, if_true, if_false):
    return if_true if condition == 1 else if_false if condition == 0 else nan


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(isfinite, entries)):
        return [nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += j * entry
        A[column, row] -= j * entry
    values, vectors = eigh(A)
    values = [x if abs(x) > NOISE * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


t0 = inputs['g'][0][0].real
t1 = inputs['g'][1][0].real
t2 = t0 + t1
t3 = t2 * t2
t4 = sqrt(t3) if t3 >= 0 else nan
t5 = t0 * t0
t6 = t1 * t1
t7 = t5 + t6
t8 = sqrt(t7) if t7 >= 0 else nan
t9 = mpf(100)
t10 = t8 / t9 if t9 else nan
t11 = 1 - less(t4, t10) - less(t10, t4)
t12 = mpf(0)
t13 = t10 - t4
t14 = select(t11, t12, t13)
t15 = mpf(1)
lhs = t4
rhs = t10
gap = t14
meets_hypotheses = t15

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left >= right, fails here.")
