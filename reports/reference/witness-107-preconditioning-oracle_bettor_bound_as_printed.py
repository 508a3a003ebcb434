"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.oracle_bettor_bound_as_printed
# Betting an admissible v* = u/√V gives R(u) ≤ √V. The slides leave out constants and logarithms on purpose.
# d=1, T=12
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[mpf("0")], [-mpf("1")], [mpf("0")], [mpf("0")], [mpf("0")], [mpf("0")], [mpf("1")], [mpf("0")], [mpf("0")], [mpf("1")], [mpf("1")], [mpf("1")]],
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
t4 = t2 * t3
t5 = t4 * t4
t6 = inputs['g'][1][0].real
t7 = t3 * t6
t8 = t7 * t7
t9 = t5 + t8
t10 = inputs['g'][2][0].real
t11 = t3 * t10
t12 = t11 * t11
t13 = t9 + t12
t14 = inputs['g'][3][0].real
t15 = t3 * t14
t16 = t15 * t15
t17 = t13 + t16
t18 = inputs['g'][4][0].real
t19 = t3 * t18
t20 = t19 * t19
t21 = t17 + t20
t22 = inputs['g'][5][0].real
t23 = t3 * t22
t24 = t23 * t23
t25 = t21 + t24
t26 = inputs['g'][6][0].real
t27 = t3 * t26
t28 = t27 * t27
t29 = t25 + t28
t30 = inputs['g'][7][0].real
t31 = t3 * t30
t32 = t31 * t31
t33 = t29 + t32
t34 = inputs['g'][8][0].real
t35 = t3 * t34
t36 = t35 * t35
t37 = t33 + t36
t38 = inputs['g'][9][0].real
t39 = t3 * t38
t40 = t39 * t39
t41 = t37 + t40
t42 = inputs['g'][10][0].real
t43 = t3 * t42
t44 = t43 * t43
t45 = t41 + t44
t46 = inputs['g'][11][0].real
t47 = t3 * t46
t48 = t47 * t47
t49 = t45 + t48
t50 = sqrt(t49) if t49 >= 0 else nan
t51 = t3 / t50 if t50 else nan
t52 = t2 * t51
t53 = t0 - t52
t54 = log(t53) if t53 >= 0 else nan
t55 = t1 + t54
t56 = t6 * t51
t57 = t0 - t56
t58 = log(t57) if t57 >= 0 else nan
t59 = t55 + t58
t60 = t10 * t51
t61 = t0 - t60
t62 = log(t61) if t61 >= 0 else nan
t63 = t59 + t62
t64 = t14 * t51
t65 = t0 - t64
t66 = log(t65) if t65 >= 0 else nan
t67 = t63 + t66
t68 = t18 * t51
t69 = t0 - t68
t70 = log(t69) if t69 >= 0 else nan
t71 = t67 + t70
t72 = t22 * t51
t73 = t0 - t72
t74 = log(t73) if t73 >= 0 else nan
t75 = t71 + t74
t76 = t26 * t51
t77 = t0 - t76
t78 = log(t77) if t77 >= 0 else nan
t79 = t75 + t78
t80 = t30 * t51
t81 = t0 - t80
t82 = log(t81) if t81 >= 0 else nan
t83 = t79 + t82
t84 = t34 * t51
t85 = t0 - t84
t86 = log(t85) if t85 >= 0 else nan
t87 = t83 + t86
t88 = t38 * t51
t89 = t0 - t88
t90 = log(t89) if t89 >= 0 else nan
t91 = t87 + t90
t92 = t42 * t51
t93 = t0 - t92
t94 = log(t93) if t93 >= 0 else nan
t95 = t91 + t94
t96 = t46 * t51
t97 = t0 - t96
t98 = log(t97) if t97 >= 0 else nan
t99 = t95 + t98
t100 = exp(t99)
t101 = t0 - t100
t102 = t2 + t6
t103 = t10 + t102
t104 = t14 + t103
t105 = t18 + t104
t106 = t22 + t105
t107 = t26 + t106
t108 = t30 + t107
t109 = t34 + t108
t110 = t38 + t109
t111 = t42 + t110
t112 = t46 + t111
t113 = t3 * t112
t114 = t101 - t113
t115 = 1 - less(t50, t114) - less(t114, t50)
t116 = mpf(0)
t117 = t114 - t50
t118 = select(t115, t116, t117)
t119 = less(t116, t49)
t120 = mpf(4)
t121 = t5 * t120
t122 = less(t49, t121)
t123 = t0 - t122
t124 = select(less(t119, t123), t119, t123)
t125 = t8 * t120
t126 = less(t49, t125)
t127 = t0 - t126
t128 = select(less(t119, t127), t119, t127)
t129 = select(less(t124, t128), t124, t128)
t130 = t12 * t120
t131 = less(t49, t130)
t132 = t0 - t131
t133 = select(less(t119, t132), t119, t132)
t134 = select(less(t129, t133), t129, t133)
t135 = t16 * t120
t136 = less(t49, t135)
t137 = t0 - t136
t138 = select(less(t119, t137), t119, t137)
t139 = select(less(t134, t138), t134, t138)
t140 = t20 * t120
t141 = less(t49, t140)
t142 = t0 - t141
t143 = select(less(t119, t142), t119, t142)
t144 = select(less(t139, t143), t139, t143)
t145 = t24 * t120
t146 = less(t49, t145)
t147 = t0 - t146
t148 = select(less(t119, t147), t119, t147)
t149 = select(less(t144, t148), t144, t148)
t150 = t28 * t120
t151 = less(t49, t150)
t152 = t0 - t151
t153 = select(less(t119, t152), t119, t152)
t154 = select(less(t149, t153), t149, t153)
t155 = t32 * t120
t156 = less(t49, t155)
t157 = t0 - t156
t158 = select(less(t119, t157), t119, t157)
t159 = select(less(t154, t158), t154, t158)
t160 = t36 * t120
t161 = less(t49, t160)
t162 = t0 - t161
t163 = select(less(t119, t162), t119, t162)
t164 = select(less(t159, t163), t159, t163)
t165 = t40 * t120
t166 = less(t49, t165)
t167 = t0 - t166
t168 = select(less(t119, t167), t119, t167)
t169 = select(less(t164, t168), t164, t168)
t170 = t44 * t120
t171 = less(t49, t170)
t172 = t0 - t171
t173 = select(less(t119, t172), t119, t172)
t174 = select(less(t169, t173), t169, t173)
t175 = t48 * t120
t176 = less(t49, t175)
t177 = t0 - t176
t178 = select(less(t119, t177), t119, t177)
t179 = select(less(t174, t178), t174, t178)
lhs = t114
rhs = t50
gap = t118
meets_hypotheses = t179

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
