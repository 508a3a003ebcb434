"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.last_iterate_as_printed
# F(w_T) - F(u) ≤ R(u)/T for gradient descent's last point, with no noise. The slide may have had a bar on w_T.
# d=1, T=2
# x is in ball(d, p=1)
# y is in real(-2, 2)
# u is in vector(d)
# eta is in real(0.01, 10)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'x': [mpf("1")],
    'y': mpf("0"),
    'u': [mpf("0")],
    'eta': mpf("1"),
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


t0 = inputs['x'][0].real
t1 = mpf(0)
t2 = inputs['eta'].real
t3 = inputs['y'].real
t4 = less(t1, t3)
t5 = -t0
t6 = select(t4, t5, t0)
t7 = mpf(2)
t8 = t6 / t7 if t7 else nan
t9 = t2 * t8
t10 = t1 - t9
t11 = t0 * t10
t12 = t11 - t3
t13 = abs(t12)
t14 = t13 / t7 if t7 else nan
t15 = inputs['u'][0].real
t16 = t0 * t15
t17 = t16 - t3
t18 = abs(t17)
t19 = t18 / t7 if t7 else nan
t20 = t14 - t19
t21 = less(t11, t3)
t22 = select(t21, t5, t0)
t23 = t22 / t7 if t7 else nan
t24 = t10 * t23
t25 = t8 + t23
t26 = t15 * t25
t27 = t24 - t26
t28 = t27 / t7 if t7 else nan
t29 = 1 - less(t20, t28) - less(t28, t20)
t30 = t20 - t28
t31 = select(t29, t1, t30)
t32 = mpf(1)
lhs = t20
rhs = t28
gap = t31
meets_hypotheses = t32

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
