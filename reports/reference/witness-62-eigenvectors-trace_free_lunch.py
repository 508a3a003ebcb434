"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.trace_free_lunch
# Under the trace loss with n = T = 2, Nature cannot force more regret with dyads than a forecaster can guarantee on letters. Nature tosses a fair coin between the directions `first`, and after first[k] between those of second[k]; the left side is the expected regret of the best response, which no forecaster beats.
# first is in sequence(unit_vector(2), 2)
# second is in sequence(sequence(unit_vector(2), 2), 2)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'first': [[mpf("1")/sqrt(mpf("2")), mpf("1")/sqrt(mpf("2"))], [mpf("1")/sqrt(mpf("2")), -mpf("1")/sqrt(mpf("2"))]],
    'second': [[[mpf("0"), mpf("1")], [mpf("1"), mpf("0")]], [[mpf("0"), -mpf("1")], [mpf("1"), mpf("0")]]],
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
t1 = inputs['first'][0][0].real
t2 = inputs['first'][1][0].real
t3 = inputs['first'][0][1].real
t4 = inputs['first'][1][1].real
t5 = sum([t1 * t2, t3 * t4])
t6 = abs(t5)
t7 = t0 - t6
t8 = mpf(2)
t9 = t7 / t8 if t8 else nan
t10 = inputs['second'][0][0][0].real
t11 = inputs['second'][0][1][0].real
t12 = inputs['second'][0][0][1].real
t13 = inputs['second'][0][1][1].real
t14 = sum([t10 * t11, t12 * t13])
t15 = abs(t14)
t16 = t0 - t15
t17 = t16 / t8 if t8 else nan
t18 = sum([t1 * t10, t3 * t12])
t19 = abs(t18)
t20 = t0 - t19
t21 = sum([t1 * t11, t3 * t13])
t22 = abs(t21)
t23 = t0 - t22
t24 = t20 + t23
t25 = t24 / t8 if t8 else nan
t26 = t17 - t25
t27 = inputs['second'][1][0][0].real
t28 = inputs['second'][1][1][0].real
t29 = inputs['second'][1][0][1].real
t30 = inputs['second'][1][1][1].real
t31 = sum([t27 * t28, t29 * t30])
t32 = abs(t31)
t33 = t0 - t32
t34 = t33 / t8 if t8 else nan
t35 = sum([t2 * t27, t4 * t29])
t36 = abs(t35)
t37 = t0 - t36
t38 = sum([t2 * t28, t4 * t30])
t39 = abs(t38)
t40 = t0 - t39
t41 = t37 + t40
t42 = t41 / t8 if t8 else nan
t43 = t34 - t42
t44 = t26 + t43
t45 = t44 / t8 if t8 else nan
t46 = t9 + t45
t47 = mpf(1) / 2
t48 = mpf(0)
t49 = sqrt(t48) if t48 >= 0 else nan
t50 = t49 * t49
t51 = t47 * t50
t52 = sqrt(t0) if t0 >= 0 else nan
t53 = t52 * t52
t54 = t47 * t53
t55 = t51 + t54
t56 = select(less(t55, t55), t55, t55)
t57 = sum([t49 * t52, t49 * t52])
t58 = abs(t57)
t59 = t0 - t58
t60 = t53 - t59
t61 = sum([t52 * t52, t49 * t49])
t62 = abs(t61)
t63 = t0 - t62
t64 = t50 - t63
t65 = select(less(t60, t64), t64, t60)
t66 = t56 + t65
t67 = 1 - less(t46, t66) - less(t66, t46)
t68 = t46 - t66
t69 = select(t67, t48, t68)
lhs = t46
rhs = t66
gap = t69
meets_hypotheses = t0

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
