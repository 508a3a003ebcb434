"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.trace_loss_is_proper
# The trace loss is proper: under a distribution P on k outcomes, no W expects to lose less than their mean.
# n=2, k=2
# W is in density(n)
# X is in sequence(density(n), k)
# P is in simplex(k)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 124
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'W': [[mpf("0"), mpf("0")], [mpf("0"), mpf("1")]],
    'X': [[[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]], [[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]]],
    'P': [mpf("0"), mpf("1")],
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


t0 = inputs['P'][0].real
t1 = mpf(0)
t2 = 1 - less(t0, t1) - less(t1, t0)
t3 = inputs['X'][0][0][0].real
t4 = t0 * t3
t5 = inputs['P'][1].real
t6 = inputs['X'][1][0][0].real
t7 = t5 * t6
t8 = t4 + t7
t9 = inputs['X'][0][0][1].real
t10 = t0 * t9
t11 = inputs['X'][1][0][1].real
t12 = t5 * t11
t13 = t10 + t12
t14 = inputs['X'][0][1][0].real
t15 = sum([t3 * t8, t13 * t14])
t16 = t0 * t14
t17 = inputs['X'][1][1][0].real
t18 = t5 * t17
t19 = t16 + t18
t20 = inputs['X'][0][1][1].real
t21 = t0 * t20
t22 = inputs['X'][1][1][1].real
t23 = t5 * t22
t24 = t21 + t23
t25 = sum([t9 * t19, t20 * t24])
t26 = t15 + t25
t27 = t0 * t26
t28 = select(t2, t1, t27)
t29 = 1 - less(t1, t5) - less(t5, t1)
t30 = sum([t6 * t8, t13 * t17])
t31 = sum([t11 * t19, t22 * t24])
t32 = t30 + t31
t33 = t5 * t32
t34 = select(t29, t1, t33)
t35 = t28 + t34
t36 = inputs['W'][0][0].real
t37 = inputs['W'][0][1].real
t38 = sum([t3 * t36, t14 * t37])
t39 = inputs['W'][1][0].real
t40 = inputs['W'][1][1].real
t41 = sum([t9 * t39, t20 * t40])
t42 = t38 + t41
t43 = t0 * t42
t44 = select(t2, t1, t43)
t45 = sum([t6 * t36, t17 * t37])
t46 = sum([t11 * t39, t22 * t40])
t47 = t45 + t46
t48 = t5 * t47
t49 = select(t29, t1, t48)
t50 = t44 + t49
t51 = 1 - less(t35, t50) - less(t50, t35)
t52 = t35 - t50
t53 = select(t51, t1, t52)
t54 = mpf(1)
lhs = t35
rhs = t50
gap = t53
meets_hypotheses = t54

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
