"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: stored.squaring
# Squaring is operator monotone.
# n=2
# A is in psd(n)
# B is in psd(n)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'A': [[mpf("1"), mpf("1")], [mpf("1"), mpf("1")]],
    'B': [[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]],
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


t0 = inputs['A'][0][0].real
t1 = inputs['A'][0][1].real
t2 = inputs['A'][1][0].real
t3 = sum([t0 * t0, t1 * t2])
t4 = inputs['B'][0][0].real
t5 = t0 + t4
t6 = inputs['B'][0][1].real
t7 = t1 + t6
t8 = inputs['B'][1][0].real
t9 = t2 + t8
t10 = sum([t5 * t5, t7 * t9])
t11 = t3 - t10
t12 = inputs['A'][1][1].real
t13 = sum([t0 * t1, t1 * t12])
t14 = inputs['B'][1][1].real
t15 = t12 + t14
t16 = sum([t5 * t7, t7 * t15])
t17 = t13 - t16
t18 = sum([t1 * t2, t12 * t12])
t19 = sum([t7 * t9, t15 * t15])
t20 = t18 - t19
t21 = eigensystem(2, [t11, t17, t20])
t22 = t21[1]
t23 = mpf(0)
t24 = 1 - less(t22, t23) - less(t23, t22)
t25 = select(t24, t23, t22)
t26 = mpf(1)
lhs = t22
rhs = t23
gap = t25
meets_hypotheses = t26

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
