"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.recursive_bound_as_printed
# RecursiveOptimizer always has R(u) ≤ ‖u‖√G. The slides leave out constants and logarithms on purpose.
# d=1, T=2
# g is in sequence(ball(d, p=1), T)
# u is in vector(d)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 126
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[-mpf("1")], [mpf("1")]],
    'u': [mpf("0")],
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


t0 = mpf(1)
t1 = log(t0) if t0 >= 0 else nan
t2 = t1 + t1
t3 = inputs['g'][1][0].real
t4 = inputs['g'][0][0].real
t5 = mpf(2)
t6 = t4 / t5 if t5 else nan
t7 = -t6
t8 = mpf(5)
t9 = t6 * t6
t10 = t8 + t9
t11 = t7 / t10 if t10 else nan
t12 = mpf(-1) / 2
t13 = select(less(t11, t12), t12, t11)
t14 = mpf(1) / 2
t15 = select(less(t13, t14), t13, t14)
t16 = exp(t2)
t17 = t15 * t16
t18 = select(less(t12, t17), t17, t12)
t19 = select(less(t14, t18), t14, t18)
t20 = t3 * t19
t21 = t0 - t20
t22 = log(t21) if t21 >= 0 else nan
t23 = t2 + t22
t24 = exp(t23)
t25 = t0 - t24
t26 = t3 + t4
t27 = inputs['u'][0].real
t28 = t26 * t27
t29 = t25 - t28
t30 = t27 * t27
t31 = sqrt(t30) if t30 >= 0 else nan
t32 = t4 * t4
t33 = t3 * t3
t34 = t32 + t33
t35 = sqrt(t34) if t34 >= 0 else nan
t36 = t31 * t35
t37 = 1 - less(t29, t36) - less(t36, t29)
t38 = mpf(0)
t39 = t29 - t36
t40 = select(t37, t38, t39)
lhs = t29
rhs = t36
gap = t40
meets_hypotheses = t0

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
