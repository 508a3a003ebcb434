"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.conjecture2_as_printed
# R_r(A + B) ≥ Σ p_i R_r(A + b a_i a_iᵀ), in the terms of Lemma 1, where R_r is log φ_r of the eigenvalues.
# n=2, r=0
# A is in psd(n, max_trace=10)
# B is in psd(n, max_trace=10)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'A': [[mpf("0"), mpf("0")], [mpf("0"), mpf("0")]],
    'B': [[mpf("1")/mpf("2"), mpf("0")], [mpf("0"), mpf("1")/mpf("2")]],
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
t1 = inputs['B'][0][0].real
t2 = t0 + t1
t3 = inputs['A'][0][1].real
t4 = inputs['B'][0][1].real
t5 = t3 + t4
t6 = inputs['A'][1][1].real
t7 = inputs['B'][1][1].real
t8 = t6 + t7
t9 = eigensystem(2, [t2, t5, t8])
t10 = t9[0]
t11 = t10 * log(t10) if t10 > 0 else t10 if t10 == 0 else nan
t12 = t9[1]
t13 = t12 * log(t12) if t12 > 0 else t12 if t12 == 0 else nan
t14 = t11 + t13
t15 = t2 + t8
t16 = t15 * log(t15) if t15 > 0 else t15 if t15 == 0 else nan
t17 = t14 - t16
t18 = eigensystem(2, [t0, t3, t6])
t19 = t18[2]
t20 = t18[4]
t21 = inputs['B'][1][0].real
t22 = sum([t1 * t19, t20 * t21])
t23 = sum([t4 * t19, t7 * t20])
t24 = sum([t19 * t22, t20 * t23])
t25 = t18[0]
t26 = t1 + t7
t27 = t25 + t26
t28 = t27 * log(t27) if t27 > 0 else t27 if t27 == 0 else nan
t29 = t18[1]
t30 = t29 * log(t29) if t29 > 0 else t29 if t29 == 0 else nan
t31 = t28 + t30
t32 = t31 - t16
t33 = t18[3]
t34 = t18[5]
t35 = sum([t1 * t33, t21 * t34])
t36 = sum([t4 * t33, t7 * t34])
t37 = sum([t33 * t35, t34 * t36])
t38 = t25 * log(t25) if t25 > 0 else t25 if t25 == 0 else nan
t39 = t26 + t29
t40 = t39 * log(t39) if t39 > 0 else t39 if t39 == 0 else nan
t41 = t38 + t40
t42 = t41 - t16
t43 = sum([t24 * t32, t37 * t42])
t44 = t43 / t26 if t26 else nan
t45 = 1 - less(t17, t44) - less(t44, t17)
t46 = mpf(0)
t47 = t44 - t17
t48 = select(t45, t46, t47)
t49 = less(t46, t26)
lhs = t17
rhs = t44
gap = t48
meets_hypotheses = t49

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left >= right, fails here.")
