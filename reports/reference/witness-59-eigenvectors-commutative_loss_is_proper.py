"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.commutative_loss_is_proper
# The ⊙ loss is proper: under a distribution P on k outcomes, no W expects to lose less than their mean.
# n=2, k=2
# W is in density(n)
# X is in sequence(density(n), k)
# P is in simplex(k)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 126
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'W': [[mpf("9")/mpf("10"), mpf("0")], [mpf("0"), mpf("1")/mpf("10")]],
    'X': [[[mpf("0"), mpf("0")], [mpf("0"), mpf("1")]], [[mpf("4")/mpf("5"), mpf("0")], [mpf("0"), mpf("1")/mpf("5")]]],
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
t4 = inputs['X'][0][0][1].real
t5 = inputs['X'][0][1][1].real
t6 = eigensystem(2, [t3, t4, t5])
t7 = t6[2]
t8 = t6[0]
t9 = log(t8) if t8 >= 0 else nan
t10 = t7 * t9
t11 = t6[3]
t12 = t6[1]
t13 = log(t12) if t12 >= 0 else nan
t14 = t11 * t13
t15 = sum([t7 * t10, t11 * t14])
t16 = t0 * t3
t17 = inputs['P'][1].real
t18 = inputs['X'][1][0][0].real
t19 = t17 * t18
t20 = t16 + t19
t21 = t0 * t4
t22 = inputs['X'][1][0][1].real
t23 = t17 * t22
t24 = t21 + t23
t25 = t0 * t5
t26 = inputs['X'][1][1][1].real
t27 = t17 * t26
t28 = t25 + t27
t29 = eigensystem(2, [t20, t24, t28])
t30 = t29[2]
t31 = t29[0]
t32 = log(t31) if t31 >= 0 else nan
t33 = t30 * t32
t34 = t29[3]
t35 = t29[1]
t36 = log(t35) if t35 >= 0 else nan
t37 = t34 * t36
t38 = sum([t30 * t33, t34 * t37])
t39 = t15 + t38
t40 = t6[4]
t41 = t6[5]
t42 = sum([t10 * t40, t14 * t41])
t43 = t29[4]
t44 = t29[5]
t45 = sum([t33 * t43, t37 * t44])
t46 = t42 + t45
t47 = t9 * t40
t48 = t13 * t41
t49 = sum([t40 * t47, t41 * t48])
t50 = t32 * t43
t51 = t36 * t44
t52 = sum([t43 * t50, t44 * t51])
t53 = t49 + t52
t54 = eigensystem(2, [t39, t46, t53])
t55 = t54[2]
t56 = t54[0]
t57 = exp(t56)
t58 = t55 * t57
t59 = t54[3]
t60 = t54[1]
t61 = exp(t60)
t62 = t59 * t61
t63 = sum([t55 * t58, t59 * t62])
t64 = t54[4]
t65 = t57 * t64
t66 = t54[5]
t67 = t61 * t66
t68 = sum([t64 * t65, t66 * t67])
t69 = t63 + t68
t70 = log(t69) if t69 >= 0 else nan
t71 = -t70
t72 = t0 * t71
t73 = select(t2, t1, t72)
t74 = 1 - less(t1, t17) - less(t17, t1)
t75 = eigensystem(2, [t18, t22, t26])
t76 = t75[2]
t77 = t75[0]
t78 = log(t77) if t77 >= 0 else nan
t79 = t76 * t78
t80 = t75[3]
t81 = t75[1]
t82 = log(t81) if t81 >= 0 else nan
t83 = t80 * t82
t84 = sum([t76 * t79, t80 * t83])
t85 = t38 + t84
t86 = t75[4]
t87 = t75[5]
t88 = sum([t79 * t86, t83 * t87])
t89 = t45 + t88
t90 = t78 * t86
t91 = t82 * t87
t92 = sum([t86 * t90, t87 * t91])
t93 = t52 + t92
t94 = eigensystem(2, [t85, t89, t93])
t95 = t94[2]
t96 = t94[0]
t97 = exp(t96)
t98 = t95 * t97
t99 = t94[3]
t100 = t94[1]
t101 = exp(t100)
t102 = t99 * t101
t103 = sum([t95 * t98, t99 * t102])
t104 = t94[4]
t105 = t97 * t104
t106 = t94[5]
t107 = t101 * t106
t108 = sum([t104 * t105, t106 * t107])
t109 = t103 + t108
t110 = log(t109) if t109 >= 0 else nan
t111 = -t110
t112 = t17 * t111
t113 = select(t74, t1, t112)
t114 = t73 + t113
t115 = inputs['W'][0][0].real
t116 = inputs['W'][0][1].real
t117 = inputs['W'][1][1].real
t118 = eigensystem(2, [t115, t116, t117])
t119 = t118[2]
t120 = t118[0]
t121 = log(t120) if t120 >= 0 else nan
t122 = t119 * t121
t123 = t118[3]
t124 = t118[1]
t125 = log(t124) if t124 >= 0 else nan
t126 = t123 * t125
t127 = sum([t119 * t122, t123 * t126])
t128 = t15 + t127
t129 = t118[4]
t130 = t118[5]
t131 = sum([t122 * t129, t126 * t130])
t132 = t42 + t131
t133 = t121 * t129
t134 = t125 * t130
t135 = sum([t129 * t133, t130 * t134])
t136 = t49 + t135
t137 = eigensystem(2, [t128, t132, t136])
t138 = t137[2]
t139 = t137[0]
t140 = exp(t139)
t141 = t138 * t140
t142 = t137[3]
t143 = t137[1]
t144 = exp(t143)
t145 = t142 * t144
t146 = sum([t138 * t141, t142 * t145])
t147 = t137[4]
t148 = t140 * t147
t149 = t137[5]
t150 = t144 * t149
t151 = sum([t147 * t148, t149 * t150])
t152 = t146 + t151
t153 = log(t152) if t152 >= 0 else nan
t154 = -t153
t155 = t0 * t154
t156 = select(t2, t1, t155)
t157 = t84 + t127
t158 = t88 + t131
t159 = t92 + t135
t160 = eigensystem(2, [t157, t158, t159])
t161 = t160[2]
t162 = t160[0]
t163 = exp(t162)
t164 = t161 * t163
t165 = t160[3]
t166 = t160[1]
t167 = exp(t166)
t168 = t165 * t167
t169 = sum([t161 * t164, t165 * t168])
t170 = t160[4]
t171 = t163 * t170
t172 = t160[5]
t173 = t167 * t172
t174 = sum([t170 * t171, t172 * t173])
t175 = t169 + t174
t176 = log(t175) if t175 >= 0 else nan
t177 = -t176
t178 = t17 * t177
t179 = select(t74, t1, t178)
t180 = t156 + t179
t181 = 1 - less(t114, t180) - less(t180, t114)
t182 = t114 - t180
t183 = select(t181, t1, t182)
t184 = mpf(1)
lhs = t114
rhs = t180
gap = t183
meets_hypotheses = t184

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
