"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.commutative_loss_is_proper
# The ⊙ loss is proper: under a distribution P on k outcomes, no W expects to lose less than their mean.
# n=2, k=2
# W is in density(n)
# X is in sequence(density(n), k)
# P is in simplex(k)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'W': [[mpf("9")/mpf("10"), mpf("0")], [mpf("0"), mpf("1")/mpf("10")]],
        'X': [[[mpf("0"), mpf("0")], [mpf("0"), mpf("1")]], [[mpf("4")/mpf("5"), mpf("0")], [mpf("0"), mpf("1")/mpf("5")]]],
        'P': [mpf("0"), mpf("1")],
    }
    t0 = inputs['P'][0].real
    t1 = mpf(0)
    t2 = equal(t0, t1)
    t3 = mpf(1)
    t4 = inputs['X'][0][0][0].real
    t5 = inputs['X'][0][0][1].real
    t6 = inputs['X'][0][1][1].real
    t7 = eigensystem(2, [t4, t5, t6])
    t8 = t7[2]
    t9 = t7[0]
    t10 = mp.log(t9) if t9 >= 0 else mp.nan
    t11 = t8 * t10
    t12 = t7[3]
    t13 = t7[1]
    t14 = mp.log(t13) if t13 >= 0 else mp.nan
    t15 = t12 * t14
    t16 = total(t8 * t11, t12 * t15)
    t17 = t0 * t4
    t18 = inputs['P'][1].real
    t19 = inputs['X'][1][0][0].real
    t20 = t18 * t19
    t21 = total(t17, t20)
    t22 = t0 * t5
    t23 = inputs['X'][1][0][1].real
    t24 = t18 * t23
    t25 = total(t22, t24)
    t26 = t0 * t6
    t27 = inputs['X'][1][1][1].real
    t28 = t18 * t27
    t29 = total(t26, t28)
    t30 = eigensystem(2, [t21, t25, t29])
    t31 = t30[2]
    t32 = t30[0]
    t33 = mp.log(t32) if t32 >= 0 else mp.nan
    t34 = t31 * t33
    t35 = t30[3]
    t36 = t30[1]
    t37 = mp.log(t36) if t36 >= 0 else mp.nan
    t38 = t35 * t37
    t39 = total(t31 * t34, t35 * t38)
    t40 = total(t16, t39)
    t41 = t7[4]
    t42 = t7[5]
    t43 = total(t11 * t41, t15 * t42)
    t44 = t30[4]
    t45 = t30[5]
    t46 = total(t34 * t44, t38 * t45)
    t47 = total(t43, t46)
    t48 = t10 * t41
    t49 = t14 * t42
    t50 = total(t41 * t48, t42 * t49)
    t51 = t33 * t44
    t52 = t37 * t45
    t53 = total(t44 * t51, t45 * t52)
    t54 = total(t50, t53)
    t55 = eigensystem(2, [t40, t47, t54])
    t56 = t55[2]
    t57 = t55[0]
    t58 = mp.exp(capped(t57))
    t59 = t56 * t58
    t60 = t55[3]
    t61 = t55[1]
    t62 = mp.exp(capped(t61))
    t63 = t60 * t62
    t64 = total(t56 * t59, t60 * t63)
    t65 = t55[4]
    t66 = t58 * t65
    t67 = t55[5]
    t68 = t62 * t67
    t69 = total(t65 * t66, t67 * t68)
    t70 = total(t64, t69)
    t71 = mp.log(t70) if t70 >= 0 else mp.nan
    t72 = -t71
    t73 = t0 * t72
    t74 = t1 if t2 == 1 else t73 if t2 == 0 else mp.nan
    t75 = equal(t1, t18)
    t76 = eigensystem(2, [t19, t23, t27])
    t77 = t76[2]
    t78 = t76[0]
    t79 = mp.log(t78) if t78 >= 0 else mp.nan
    t80 = t77 * t79
    t81 = t76[3]
    t82 = t76[1]
    t83 = mp.log(t82) if t82 >= 0 else mp.nan
    t84 = t81 * t83
    t85 = total(t77 * t80, t81 * t84)
    t86 = total(t39, t85)
    t87 = t76[4]
    t88 = t76[5]
    t89 = total(t80 * t87, t84 * t88)
    t90 = total(t46, t89)
    t91 = t79 * t87
    t92 = t83 * t88
    t93 = total(t87 * t91, t88 * t92)
    t94 = total(t53, t93)
    t95 = eigensystem(2, [t86, t90, t94])
    t96 = t95[2]
    t97 = t95[0]
    t98 = mp.exp(capped(t97))
    t99 = t96 * t98
    t100 = t95[3]
    t101 = t95[1]
    t102 = mp.exp(capped(t101))
    t103 = t100 * t102
    t104 = total(t96 * t99, t100 * t103)
    t105 = t95[4]
    t106 = t98 * t105
    t107 = t95[5]
    t108 = t102 * t107
    t109 = total(t105 * t106, t107 * t108)
    t110 = total(t104, t109)
    t111 = mp.log(t110) if t110 >= 0 else mp.nan
    t112 = -t111
    t113 = t18 * t112
    t114 = t1 if t75 == 1 else t113 if t75 == 0 else mp.nan
    t115 = total(t74, t114)
    t116 = inputs['W'][0][0].real
    t117 = inputs['W'][0][1].real
    t118 = inputs['W'][1][1].real
    t119 = eigensystem(2, [t116, t117, t118])
    t120 = t119[2]
    t121 = t119[0]
    t122 = mp.log(t121) if t121 >= 0 else mp.nan
    t123 = t120 * t122
    t124 = t119[3]
    t125 = t119[1]
    t126 = mp.log(t125) if t125 >= 0 else mp.nan
    t127 = t124 * t126
    t128 = total(t120 * t123, t124 * t127)
    t129 = total(t16, t128)
    t130 = t119[4]
    t131 = t119[5]
    t132 = total(t123 * t130, t127 * t131)
    t133 = total(t43, t132)
    t134 = t122 * t130
    t135 = t126 * t131
    t136 = total(t130 * t134, t131 * t135)
    t137 = total(t50, t136)
    t138 = eigensystem(2, [t129, t133, t137])
    t139 = t138[2]
    t140 = t138[0]
    t141 = mp.exp(capped(t140))
    t142 = t139 * t141
    t143 = t138[3]
    t144 = t138[1]
    t145 = mp.exp(capped(t144))
    t146 = t143 * t145
    t147 = total(t139 * t142, t143 * t146)
    t148 = t138[4]
    t149 = t141 * t148
    t150 = t138[5]
    t151 = t145 * t150
    t152 = total(t148 * t149, t150 * t151)
    t153 = total(t147, t152)
    t154 = mp.log(t153) if t153 >= 0 else mp.nan
    t155 = -t154
    t156 = t0 * t155
    t157 = t1 if t2 == 1 else t156 if t2 == 0 else mp.nan
    t158 = total(t85, t128)
    t159 = total(t89, t132)
    t160 = total(t93, t136)
    t161 = eigensystem(2, [t158, t159, t160])
    t162 = t161[2]
    t163 = t161[0]
    t164 = mp.exp(capped(t163))
    t165 = t162 * t164
    t166 = t161[3]
    t167 = t161[1]
    t168 = mp.exp(capped(t167))
    t169 = t166 * t168
    t170 = total(t162 * t165, t166 * t169)
    t171 = t161[4]
    t172 = t164 * t171
    t173 = t161[5]
    t174 = t168 * t173
    t175 = total(t171 * t172, t173 * t174)
    t176 = total(t170, t175)
    t177 = mp.log(t176) if t176 >= 0 else mp.nan
    t178 = -t177
    t179 = t18 * t178
    t180 = t1 if t75 == 1 else t179 if t75 == 0 else mp.nan
    t181 = total(t157, t180)
    t182 = equal(t115, t181)
    t183 = total(t115, -t181)
    t184 = t1 if t182 == 1 else t183 if t182 == 0 else mp.nan
    return [(t115, t181, t184, t3)][k]


def noise():
    """A relative difference below this is rounding."""
    return mpf(10) ** (20 - mp.dps)


def total(*terms):
    result = mp.fsum(terms)
    return mpf(0) if mp.isfinite(result) and abs(result) <= noise() * max(map(abs, terms)) else result


def capped(x):
    """mpmath cannot take the exponential or the sine of a vast number."""
    return x * mp.inf if abs(x) > mpf(2) ** 1100 else x


def floor(x):
    return mp.nint(x) if mp.isfinite(x) and equal(x, mp.nint(x)) else mp.floor(x)


def less(x, y):
    if mp.isfinite(x - y) and abs(x - y) <= noise() * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else mp.nan


def equal(x, y):
    return 1 - less(x, y) - less(y, x)


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(mp.isfinite, entries)):
        return [mp.nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = mp.matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += mp.j * entry
        A[column, row] -= mp.j * entry
    values, vectors = mp.eigh(A)
    values = [x if abs(x) > noise() * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


def recheck(k, place, relation, is_tie):
    """mpmath gives no error bounds, so the violation, or the tie, has to come out the same at two precisions."""
    earlier = None
    for digits in [126, 252, 504, 1008, 2016]:
        with mp.workdps(digits):
            lhs, rhs, gap, meets_hypotheses = sides(k)
            if is_tie and mp.isfinite(gap) and abs(gap) <= noise() * (abs(lhs) + abs(rhs) if lhs and rhs else 1):
                gap = mpf(0)
        is_violation = meets_hypotheses == 1 and (gap == 0 if is_tie else gap > 0)
        is_confirmed = is_violation and earlier is not None and (gap == earlier or abs(gap / earlier - 1) < 1e-10)
        if is_confirmed:
            break
        earlier = gap if is_violation else None

    print("left side: ", mp.nstr(lhs, 22))
    print("right side:", mp.nstr(rhs, 22))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
