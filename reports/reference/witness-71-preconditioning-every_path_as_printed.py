"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.every_path_as_printed
# F(mean of the w_t) - F(u) ≤ R(u)/T for each draw of the noise, here at T = 1. The slide omits the expectation.
# d=1
# x is in ball(d, p=1)
# y is in real(-2, 2)
# u is in vector(d)
# noise is in ball(d, p=1)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'x': [mpf("0")],
    'y': mpf("0"),
    'u': [mpf("1")],
    'noise': [mpf("1")],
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


t0 = mpf(0)
t1 = inputs['y'].real
t2 = t0 - t1
t3 = abs(t2)
t4 = mpf(2)
t5 = t3 / t4 if t4 else nan
t6 = inputs['x'][0].real
t7 = inputs['u'][0].real
t8 = t6 * t7
t9 = t8 - t1
t10 = abs(t9)
t11 = t10 / t4 if t4 else nan
t12 = t5 - t11
t13 = less(t0, t1)
t14 = -t6
t15 = select(t13, t14, t6)
t16 = inputs['noise'][0].real
t17 = t15 + t16
t18 = t17 / t4 if t4 else nan
t19 = t7 * t18
t20 = t0 - t19
t21 = 1 - less(t12, t20) - less(t20, t12)
t22 = t12 - t20
t23 = select(t21, t0, t22)
t24 = mpf(1)
lhs = t12
rhs = t20
gap = t23
meets_hypotheses = t24

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
