"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.any_signal_as_printed
# Any drift m > 0 meets the condition X/‖u‖ ≥ √G, on F(T, m) with u = (1, 1). The slide means: for large T.
# T=16
# m is in real(0.01, 1)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 124
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'm': mpf("1")/mpf("100"),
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
t1 = inputs['m'].real
t2 = t0 - t1
t3 = mpf(2)
t4 = t2 / t3 if t3 else nan
t5 = mpf(-1)
t6 = t5 - t1
t7 = t6 / t3 if t3 else nan
t8 = t4 + t7
t9 = t4 + t8
t10 = t7 + t9
t11 = t4 + t10
t12 = t7 + t11
t13 = t4 + t12
t14 = t7 + t13
t15 = t4 + t14
t16 = t7 + t15
t17 = t4 + t16
t18 = t7 + t17
t19 = t4 + t18
t20 = t7 + t19
t21 = t4 + t20
t22 = t7 + t21
t23 = t7 + t8
t24 = t4 + t23
t25 = t7 + t24
t26 = t4 + t25
t27 = t7 + t26
t28 = t4 + t27
t29 = t7 + t28
t30 = t4 + t29
t31 = t7 + t30
t32 = t4 + t31
t33 = t7 + t32
t34 = t4 + t33
t35 = t7 + t34
t36 = t4 + t35
t37 = sum([t0 * t22, t0 * t36])
t38 = -t37
t39 = sqrt(t3) if t3 >= 0 else nan
t40 = t4 * t4
t41 = t7 * t7
t42 = t40 + t41
t43 = t41 + t42
t44 = t40 + t43
t45 = t40 + t44
t46 = t41 + t45
t47 = t41 + t46
t48 = t40 + t47
t49 = t40 + t48
t50 = t41 + t49
t51 = t41 + t50
t52 = t40 + t51
t53 = t40 + t52
t54 = t41 + t53
t55 = t41 + t54
t56 = t40 + t55
t57 = t40 + t56
t58 = t41 + t57
t59 = t41 + t58
t60 = t40 + t59
t61 = t40 + t60
t62 = t41 + t61
t63 = t41 + t62
t64 = t40 + t63
t65 = t40 + t64
t66 = t41 + t65
t67 = t41 + t66
t68 = t40 + t67
t69 = t40 + t68
t70 = t41 + t69
t71 = t41 + t70
t72 = t40 + t71
t73 = sqrt(t72) if t72 >= 0 else nan
t74 = t39 * t73
t75 = 1 - less(t38, t74) - less(t74, t38)
t76 = mpf(0)
t77 = t74 - t38
t78 = select(t75, t76, t77)
lhs = t38
rhs = t74
gap = t78
meets_hypotheses = t0

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left >= right, fails here.")
