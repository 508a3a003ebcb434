"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.oracle_fraction_as_printed
# Betting an admissible u/(‖u‖√V) gives R(u) ≤ 1 + √V ln √V. The slide's scale, given with ≈, suits ‖u‖ = 1.
# d=1, T=4
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 126
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[mpf("1")], [mpf("1")], [mpf("1")], [mpf("1")]],
    'u': [-mpf("2")],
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
t2 = inputs['g'][0][0].real
t3 = inputs['u'][0].real
t4 = t3 * t3
t5 = t2 * t3
t6 = t5 * t5
t7 = inputs['g'][1][0].real
t8 = t3 * t7
t9 = t8 * t8
t10 = t6 + t9
t11 = inputs['g'][2][0].real
t12 = t3 * t11
t13 = t12 * t12
t14 = t10 + t13
t15 = inputs['g'][3][0].real
t16 = t3 * t15
t17 = t16 * t16
t18 = t14 + t17
t19 = t4 * t18
t20 = sqrt(t19) if t19 >= 0 else nan
t21 = t3 / t20 if t20 else nan
t22 = t2 * t21
t23 = t0 - t22
t24 = log(t23) if t23 >= 0 else nan
t25 = t1 + t24
t26 = t7 * t21
t27 = t0 - t26
t28 = log(t27) if t27 >= 0 else nan
t29 = t25 + t28
t30 = t11 * t21
t31 = t0 - t30
t32 = log(t31) if t31 >= 0 else nan
t33 = t29 + t32
t34 = t15 * t21
t35 = t0 - t34
t36 = log(t35) if t35 >= 0 else nan
t37 = t33 + t36
t38 = exp(t37)
t39 = t0 - t38
t40 = t2 + t7
t41 = t11 + t40
t42 = t15 + t41
t43 = t3 * t42
t44 = t39 - t43
t45 = sqrt(t18) if t18 >= 0 else nan
t46 = t45 * log(t45) if t45 > 0 else t45 if t45 == 0 else nan
t47 = t0 + t46
t48 = 1 - less(t44, t47) - less(t47, t44)
t49 = mpf(0)
t50 = t44 - t47
t51 = select(t48, t49, t50)
t52 = less(t49, t19)
t53 = mpf(4)
t54 = t6 * t53
t55 = less(t19, t54)
t56 = t0 - t55
t57 = select(less(t52, t56), t52, t56)
t58 = t9 * t53
t59 = less(t19, t58)
t60 = t0 - t59
t61 = select(less(t52, t60), t52, t60)
t62 = select(less(t57, t61), t57, t61)
t63 = t13 * t53
t64 = less(t19, t63)
t65 = t0 - t64
t66 = select(less(t52, t65), t52, t65)
t67 = select(less(t62, t66), t62, t66)
t68 = t17 * t53
t69 = less(t19, t68)
t70 = t0 - t69
t71 = select(less(t52, t70), t52, t70)
t72 = select(less(t67, t71), t67, t71)
lhs = t44
rhs = t47
gap = t51
meets_hypotheses = t72

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
