"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.ideal_bound_as_printed
# The oracle preconditioner has R(u) ≤ √V for every u, whichever it was told. The slide states this as an ideal.
# d=1, T=2
# g is in sequence(ball(d), T)
# u is in vector(d)
# told is in vector(d)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[mpf("1")], [mpf("1")]],
    'u': [-mpf("1")],
    'told': [mpf("0")],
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


t0 = inputs['g'][1][0].real
t1 = mpf(0)
t2 = inputs['g'][0][0].real
t3 = inputs['told'][0].real
t4 = t2 * t3
t5 = t4 * t4
t6 = t0 * t3
t7 = t6 * t6
t8 = t5 + t7
t9 = less(t1, t8)
t10 = sqrt(t8) if t8 >= 0 else nan
t11 = t4 / t10 if t10 else nan
t12 = select(t9, t11, t1)
t13 = t3 * t12
t14 = t1 - t13
t15 = t0 * t14
t16 = t0 + t2
t17 = inputs['u'][0].real
t18 = t16 * t17
t19 = t15 - t18
t20 = t2 * t17
t21 = t20 * t20
t22 = t0 * t17
t23 = t22 * t22
t24 = t21 + t23
t25 = sqrt(t24) if t24 >= 0 else nan
t26 = 1 - less(t19, t25) - less(t25, t19)
t27 = t19 - t25
t28 = select(t26, t1, t27)
t29 = mpf(1)
lhs = t19
rhs = t25
gap = t28
meets_hypotheses = t29

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
