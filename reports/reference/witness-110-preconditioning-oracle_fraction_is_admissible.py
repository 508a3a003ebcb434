"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.oracle_fraction_is_admissible
# v* = u/√V never puts more than half the wealth at stake. The slide does not say so, but its bound needs it.
# d=1, T=1
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[mpf("1")]],
    'u': [mpf("1")],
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
t1 = inputs['u'][0].real
t2 = t0 * t1
t3 = t2 * t2
t4 = sqrt(t3) if t3 >= 0 else nan
t5 = t2 / t4 if t4 else nan
t6 = abs(t5)
t7 = mpf(1) / 2
t8 = 1 - less(t6, t7) - less(t7, t6)
t9 = mpf(0)
t10 = t6 - t7
t11 = select(t8, t9, t10)
t12 = less(t9, t4)
lhs = t6
rhs = t7
gap = t11
meets_hypotheses = t12

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
