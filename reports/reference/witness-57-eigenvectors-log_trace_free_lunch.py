"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.log_trace_free_lunch
# Under the log trace loss with n = T = 2, Nature cannot force more regret with dyads than a forecaster can guarantee on letters. Nature tosses a fair coin between the directions `first`, and after first[k] between those of second[k]; the left side is the expected regret of the best response, which no forecaster beats.
# first is in sequence(unit_vector(2), 2)
# second is in sequence(sequence(unit_vector(2), 2), 2)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'first': [[mpf("1")/sqrt(mpf("2")), mpf("1")/sqrt(mpf("2"))], [mpf("1")/sqrt(mpf("2")), -mpf("1")/sqrt(mpf("2"))]],
    'second': [[[mpf("0"), -mpf("1")], [mpf("1"), mpf("0")]], [[mpf("0"), mpf("1")], [mpf("1"), mpf("0")]]],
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


t0 = mpf(-2)
t1 = mpf(1)
t2 = inputs['first'][0][0].real
t3 = inputs['first'][1][0].real
t4 = inputs['first'][0][1].real
t5 = inputs['first'][1][1].real
t6 = sum([t2 * t3, t4 * t5])
t7 = abs(t6)
t8 = t1 + t7
t9 = mpf(2)
t10 = t8 / t9 if t9 else nan
t11 = log(t10) if t10 >= 0 else nan
t12 = t0 * t11
t13 = t12 / t9 if t9 else nan
t14 = inputs['second'][0][0][0].real
t15 = inputs['second'][0][1][0].real
t16 = inputs['second'][0][0][1].real
t17 = inputs['second'][0][1][1].real
t18 = sum([t14 * t15, t16 * t17])
t19 = abs(t18)
t20 = t1 + t19
t21 = t20 / t9 if t9 else nan
t22 = log(t21) if t21 >= 0 else nan
t23 = t0 * t22
t24 = t23 / t9 if t9 else nan
t25 = sum([t2 * t14, t4 * t16])
t26 = abs(t25)
t27 = t1 + t26
t28 = t27 / t9 if t9 else nan
t29 = log(t28) if t28 >= 0 else nan
t30 = t0 * t29
t31 = sum([t2 * t15, t4 * t17])
t32 = abs(t31)
t33 = t1 + t32
t34 = t33 / t9 if t9 else nan
t35 = log(t34) if t34 >= 0 else nan
t36 = t0 * t35
t37 = t30 + t36
t38 = t37 / t9 if t9 else nan
t39 = t24 - t38
t40 = inputs['second'][1][0][0].real
t41 = inputs['second'][1][1][0].real
t42 = inputs['second'][1][0][1].real
t43 = inputs['second'][1][1][1].real
t44 = sum([t40 * t41, t42 * t43])
t45 = abs(t44)
t46 = t1 + t45
t47 = t46 / t9 if t9 else nan
t48 = log(t47) if t47 >= 0 else nan
t49 = t0 * t48
t50 = t49 / t9 if t9 else nan
t51 = sum([t3 * t40, t5 * t42])
t52 = abs(t51)
t53 = t1 + t52
t54 = t53 / t9 if t9 else nan
t55 = log(t54) if t54 >= 0 else nan
t56 = t0 * t55
t57 = sum([t3 * t41, t5 * t43])
t58 = abs(t57)
t59 = t1 + t58
t60 = t59 / t9 if t9 else nan
t61 = log(t60) if t60 >= 0 else nan
t62 = t0 * t61
t63 = t56 + t62
t64 = t63 / t9 if t9 else nan
t65 = t50 - t64
t66 = t39 + t65
t67 = t66 / t9 if t9 else nan
t68 = t13 + t67
t69 = mpf(1) / 2
t70 = mpf(0)
t71 = sqrt(t70) if t70 >= 0 else nan
t72 = t71 * t71
t73 = t69 * t72
t74 = sqrt(t1) if t1 >= 0 else nan
t75 = t74 * t74
t76 = t69 * t75
t77 = t73 + t76
t78 = log(t77) if t77 >= 0 else nan
t79 = -t78
t80 = select(less(t79, t79), t79, t79)
t81 = mpf(4) / 5
t82 = t72 * t81
t83 = mpf(1) / 5
t84 = t75 * t83
t85 = t82 + t84
t86 = log(t85) if t85 >= 0 else nan
t87 = -t86
t88 = sum([t71 * t74, t71 * t74])
t89 = abs(t88)
t90 = t1 + t89
t91 = t90 / t9 if t9 else nan
t92 = log(t91) if t91 >= 0 else nan
t93 = t0 * t92
t94 = t87 - t93
t95 = t75 * t81
t96 = t72 * t83
t97 = t95 + t96
t98 = log(t97) if t97 >= 0 else nan
t99 = -t98
t100 = sum([t74 * t74, t71 * t71])
t101 = abs(t100)
t102 = t1 + t101
t103 = t102 / t9 if t9 else nan
t104 = log(t103) if t103 >= 0 else nan
t105 = t0 * t104
t106 = t99 - t105
t107 = select(less(t94, t106), t106, t94)
t108 = t80 + t107
t109 = 1 - less(t68, t108) - less(t108, t68)
t110 = t68 - t108
t111 = select(t109, t70, t110)
lhs = t68
rhs = t108
gap = t111
meets_hypotheses = t1

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
