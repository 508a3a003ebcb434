"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.full_matrix_bound_as_printed
# The full-matrix bettor has R(u) ≤ √(dV). The slides leave out constants and logarithms on purpose.
# d=1, T=2
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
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
t4 = mpf(1) / 4
t5 = mpf(0)
t6 = inputs['g'][0][0].real
t7 = t6 * t6
t8 = t0 + t7
t9 = mpf(3)
t10 = log(t9) if t9 >= 0 else nan
t11 = mpf(2)
t12 = t10 / t11 if t11 else nan
t13 = t0 - t12
t14 = t8 * t13
t15 = t6 / t14 if t14 else nan
t16 = t5 - t15
t17 = t16 * t16
t18 = less(t4, t17)
t19 = t0 - t18
t20 = t0 / t8 if t8 else nan
t21 = t8 * t16
t22 = t20 * t21
t23 = t22 * t22
t24 = sqrt(t23) if t23 >= 0 else nan
t25 = t11 * t24
t26 = t25 - t0
t27 = t23 * t26
t28 = t20 * t22
t29 = t22 * t28
t30 = t27 / t29 if t29 else nan
t31 = select(less(t5, t30), t30, t5)
t32 = t8 + t31
t33 = t0 / t32 if t32 else nan
t34 = t21 * t33
t35 = t34 * t34
t36 = sqrt(t35) if t35 >= 0 else nan
t37 = t11 * t36
t38 = t37 - t0
t39 = t35 * t38
t40 = t33 * t34
t41 = t34 * t40
t42 = t39 / t41 if t41 else nan
t43 = t31 + t42
t44 = select(less(t5, t43), t43, t5)
t45 = t8 + t44
t46 = t0 / t45 if t45 else nan
t47 = t21 * t46
t48 = t47 * t47
t49 = sqrt(t48) if t48 >= 0 else nan
t50 = t11 * t49
t51 = t50 - t0
t52 = t48 * t51
t53 = t46 * t47
t54 = t47 * t53
t55 = t52 / t54 if t54 else nan
t56 = t44 + t55
t57 = select(less(t5, t56), t56, t5)
t58 = t8 + t57
t59 = t0 / t58 if t58 else nan
t60 = t21 * t59
t61 = t60 * t60
t62 = sqrt(t61) if t61 >= 0 else nan
t63 = t11 * t62
t64 = t63 - t0
t65 = t61 * t64
t66 = t59 * t60
t67 = t60 * t66
t68 = t65 / t67 if t67 else nan
t69 = t57 + t68
t70 = select(less(t5, t69), t69, t5)
t71 = t8 + t70
t72 = t0 / t71 if t71 else nan
t73 = t21 * t72
t74 = t73 * t73
t75 = sqrt(t74) if t74 >= 0 else nan
t76 = t11 * t75
t77 = t76 - t0
t78 = t74 * t77
t79 = t72 * t73
t80 = t73 * t79
t81 = t78 / t80 if t80 else nan
t82 = t70 + t81
t83 = select(less(t5, t82), t82, t5)
t84 = t8 + t83
t85 = t0 / t84 if t84 else nan
t86 = t21 * t85
t87 = t86 * t86
t88 = sqrt(t87) if t87 >= 0 else nan
t89 = t11 * t88
t90 = t89 - t0
t91 = t87 * t90
t92 = t85 * t86
t93 = t86 * t92
t94 = t91 / t93 if t93 else nan
t95 = t83 + t94
t96 = select(less(t5, t95), t95, t5)
t97 = t8 + t96
t98 = t0 / t97 if t97 else nan
t99 = t21 * t98
t100 = t99 * t99
t101 = sqrt(t100) if t100 >= 0 else nan
t102 = t11 * t101
t103 = t102 - t0
t104 = t100 * t103
t105 = t98 * t99
t106 = t99 * t105
t107 = t104 / t106 if t106 else nan
t108 = t96 + t107
t109 = select(less(t5, t108), t108, t5)
t110 = t8 + t109
t111 = t0 / t110 if t110 else nan
t112 = t21 * t111
t113 = select(t19, t16, t112)
t114 = t3 * t113
t115 = t0 - t114
t116 = log(t115) if t115 >= 0 else nan
t117 = t2 + t116
t118 = exp(t117)
t119 = t0 - t118
t120 = t3 + t6
t121 = inputs['u'][0].real
t122 = t120 * t121
t123 = t119 - t122
t124 = t6 * t121
t125 = t124 * t124
t126 = t3 * t121
t127 = t126 * t126
t128 = t125 + t127
t129 = sqrt(t128) if t128 >= 0 else nan
t130 = 1 - less(t123, t129) - less(t129, t123)
t131 = t123 - t129
t132 = select(t130, t5, t131)
lhs = t123
rhs = t129
gap = t132
meets_hypotheses = t0

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
