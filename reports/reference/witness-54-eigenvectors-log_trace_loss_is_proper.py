"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.log_trace_loss_is_proper
# The log trace loss is proper: under a distribution P on k outcomes, no W expects to lose less than their mean.
# n=2, k=2
# W is in density(n)
# X is in sequence(density(n), k)
# P is in simplex(k)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'W': [[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]],
    'X': [[[mpf("4")/mpf("5"), mpf("0")], [mpf("0"), mpf("1")/mpf("5")]], [[mpf("0"), mpf("0")], [mpf("0"), mpf("1")]]],
    'P': [mpf("1"), mpf("0")],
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
t27 = log(t26) if t26 >= 0 else nan
t28 = -t27
t29 = t0 * t28
t30 = select(t2, t1, t29)
t31 = 1 - less(t1, t5) - less(t5, t1)
t32 = sum([t6 * t8, t13 * t17])
t33 = sum([t11 * t19, t22 * t24])
t34 = t32 + t33
t35 = log(t34) if t34 >= 0 else nan
t36 = -t35
t37 = t5 * t36
t38 = select(t31, t1, t37)
t39 = t30 + t38
t40 = inputs['W'][0][0].real
t41 = inputs['W'][0][1].real
t42 = sum([t3 * t40, t14 * t41])
t43 = inputs['W'][1][0].real
t44 = inputs['W'][1][1].real
t45 = sum([t9 * t43, t20 * t44])
t46 = t42 + t45
t47 = log(t46) if t46 >= 0 else nan
t48 = -t47
t49 = t0 * t48
t50 = select(t2, t1, t49)
t51 = sum([t6 * t40, t17 * t41])
t52 = sum([t11 * t43, t22 * t44])
t53 = t51 + t52
t54 = log(t53) if t53 >= 0 else nan
t55 = -t54
t56 = t5 * t55
t57 = select(t31, t1, t56)
t58 = t50 + t57
t59 = 1 - less(t39, t58) - less(t58, t39)
t60 = t39 - t58
t61 = select(t59, t1, t60)
t62 = mpf(1)
lhs = t39
rhs = t58
gap = t61
meets_hypotheses = t62

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
