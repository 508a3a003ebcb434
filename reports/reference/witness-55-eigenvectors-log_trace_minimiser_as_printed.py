"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.log_trace_minimiser_as_printed
# For P uniform on x₁x₁ᵀ and x₂x₂ᵀ, the expected log trace loss is least at W ∝ (x₁ + x₂)(x₁ + x₂)ᵀ.
# n=2
# x1 is in unit_vector(n)
# x2 is in unit_vector(n)
# W is in density(n)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 124
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'x1': [mpf("1")/sqrt(mpf("2")), mpf("1")/sqrt(mpf("2"))],
    'x2': [-mpf("1"), mpf("0")],
    'W': [[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]],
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


t0 = inputs['x1'][0].real
t1 = inputs['x2'][0].real
t2 = t0 + t1
t3 = t2 * t2
t4 = inputs['x1'][1].real
t5 = inputs['x2'][1].real
t6 = t4 + t5
t7 = sum([t2 * t2, t6 * t6])
t8 = t3 / t7 if t7 else nan
t9 = t0 * t0
t10 = t2 * t6
t11 = t10 / t7 if t7 else nan
t12 = t0 * t4
t13 = sum([t8 * t9, t11 * t12])
t14 = t6 * t6
t15 = t14 / t7 if t7 else nan
t16 = t4 * t4
t17 = sum([t11 * t12, t15 * t16])
t18 = t13 + t17
t19 = log(t18) if t18 >= 0 else nan
t20 = -t19
t21 = t1 * t1
t22 = t1 * t5
t23 = sum([t8 * t21, t11 * t22])
t24 = t5 * t5
t25 = sum([t11 * t22, t15 * t24])
t26 = t23 + t25
t27 = log(t26) if t26 >= 0 else nan
t28 = -t27
t29 = t20 + t28
t30 = mpf(2)
t31 = t29 / t30 if t30 else nan
t32 = inputs['W'][0][0].real
t33 = inputs['W'][0][1].real
t34 = sum([t9 * t32, t12 * t33])
t35 = inputs['W'][1][0].real
t36 = inputs['W'][1][1].real
t37 = sum([t12 * t35, t16 * t36])
t38 = t34 + t37
t39 = log(t38) if t38 >= 0 else nan
t40 = -t39
t41 = sum([t21 * t32, t22 * t33])
t42 = sum([t22 * t35, t24 * t36])
t43 = t41 + t42
t44 = log(t43) if t43 >= 0 else nan
t45 = -t44
t46 = t40 + t45
t47 = t46 / t30 if t30 else nan
t48 = 1 - less(t31, t47) - less(t47, t31)
t49 = mpf(0)
t50 = t31 - t47
t51 = select(t48, t49, t50)
t52 = mpf(1)
lhs = t31
rhs = t47
gap = t51
meets_hypotheses = t52

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
