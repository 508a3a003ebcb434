"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.oracle_bettor_bound_as_printed
# Betting an admissible v* = u/√V gives R(u) ≤ √V. The slides leave out constants and logarithms on purpose.
# d=1, T=12
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'g': [[mpf("1")], [mpf("1")], [mpf("0")], [mpf("0")], [mpf("0")], [mpf("1")], [mpf("1")], [mpf("1")], [mpf("0")], [mpf("0")], [mpf("0")], [mpf("0")]],
        'u': [-mpf("2")],
    }
    t0 = mpf(1)
    t1 = mp.log(t0) if t0 >= 0 else mp.nan
    t2 = inputs['g'][0][0].real
    t3 = inputs['u'][0].real
    t4 = t2 * t3
    t5 = t4 * t4
    t6 = inputs['g'][1][0].real
    t7 = t3 * t6
    t8 = t7 * t7
    t9 = total(t5, t8)
    t10 = inputs['g'][2][0].real
    t11 = t3 * t10
    t12 = t11 * t11
    t13 = total(t9, t12)
    t14 = inputs['g'][3][0].real
    t15 = t3 * t14
    t16 = t15 * t15
    t17 = total(t13, t16)
    t18 = inputs['g'][4][0].real
    t19 = t3 * t18
    t20 = t19 * t19
    t21 = total(t17, t20)
    t22 = inputs['g'][5][0].real
    t23 = t3 * t22
    t24 = t23 * t23
    t25 = total(t21, t24)
    t26 = inputs['g'][6][0].real
    t27 = t3 * t26
    t28 = t27 * t27
    t29 = total(t25, t28)
    t30 = inputs['g'][7][0].real
    t31 = t3 * t30
    t32 = t31 * t31
    t33 = total(t29, t32)
    t34 = inputs['g'][8][0].real
    t35 = t3 * t34
    t36 = t35 * t35
    t37 = total(t33, t36)
    t38 = inputs['g'][9][0].real
    t39 = t3 * t38
    t40 = t39 * t39
    t41 = total(t37, t40)
    t42 = inputs['g'][10][0].real
    t43 = t3 * t42
    t44 = t43 * t43
    t45 = total(t41, t44)
    t46 = inputs['g'][11][0].real
    t47 = t3 * t46
    t48 = t47 * t47
    t49 = total(t45, t48)
    t50 = mp.sqrt(t49) if t49 >= 0 else mp.nan
    t51 = t3 / t50 if t50 else mp.nan
    t52 = t2 * t51
    t53 = total(t0, -t52)
    t54 = mp.log(t53) if t53 >= 0 else mp.nan
    t55 = total(t1, t54)
    t56 = t6 * t51
    t57 = total(t0, -t56)
    t58 = mp.log(t57) if t57 >= 0 else mp.nan
    t59 = total(t55, t58)
    t60 = t10 * t51
    t61 = total(t0, -t60)
    t62 = mp.log(t61) if t61 >= 0 else mp.nan
    t63 = total(t59, t62)
    t64 = t14 * t51
    t65 = total(t0, -t64)
    t66 = mp.log(t65) if t65 >= 0 else mp.nan
    t67 = total(t63, t66)
    t68 = t18 * t51
    t69 = total(t0, -t68)
    t70 = mp.log(t69) if t69 >= 0 else mp.nan
    t71 = total(t67, t70)
    t72 = t22 * t51
    t73 = total(t0, -t72)
    t74 = mp.log(t73) if t73 >= 0 else mp.nan
    t75 = total(t71, t74)
    t76 = t26 * t51
    t77 = total(t0, -t76)
    t78 = mp.log(t77) if t77 >= 0 else mp.nan
    t79 = total(t75, t78)
    t80 = t30 * t51
    t81 = total(t0, -t80)
    t82 = mp.log(t81) if t81 >= 0 else mp.nan
    t83 = total(t79, t82)
    t84 = t34 * t51
    t85 = total(t0, -t84)
    t86 = mp.log(t85) if t85 >= 0 else mp.nan
    t87 = total(t83, t86)
    t88 = t38 * t51
    t89 = total(t0, -t88)
    t90 = mp.log(t89) if t89 >= 0 else mp.nan
    t91 = total(t87, t90)
    t92 = t42 * t51
    t93 = total(t0, -t92)
    t94 = mp.log(t93) if t93 >= 0 else mp.nan
    t95 = total(t91, t94)
    t96 = t46 * t51
    t97 = total(t0, -t96)
    t98 = mp.log(t97) if t97 >= 0 else mp.nan
    t99 = total(t95, t98)
    t100 = mp.exp(capped(t99))
    t101 = total(t0, -t100)
    t102 = total(t2, t6)
    t103 = total(t10, t102)
    t104 = total(t14, t103)
    t105 = total(t18, t104)
    t106 = total(t22, t105)
    t107 = total(t26, t106)
    t108 = total(t30, t107)
    t109 = total(t34, t108)
    t110 = total(t38, t109)
    t111 = total(t42, t110)
    t112 = total(t46, t111)
    t113 = t3 * t112
    t114 = total(t101, -t113)
    t115 = equal(t50, t114)
    t116 = mpf(0)
    t117 = total(t114, -t50)
    t118 = t116 if t115 == 1 else t117 if t115 == 0 else mp.nan
    t119 = less(t116, t49)
    t120 = mpf(4)
    t121 = t5 * t120
    t122 = less(t49, t121)
    t123 = mpf(1) / 2
    t124 = less(t122, t123)
    t125 = t119 if t119 < t124 else t124 if t124 <= t119 else mp.nan
    t126 = t8 * t120
    t127 = less(t49, t126)
    t128 = less(t127, t123)
    t129 = t119 if t119 < t128 else t128 if t128 <= t119 else mp.nan
    t130 = t125 if t125 < t129 else t129 if t129 <= t125 else mp.nan
    t131 = t12 * t120
    t132 = less(t49, t131)
    t133 = less(t132, t123)
    t134 = t119 if t119 < t133 else t133 if t133 <= t119 else mp.nan
    t135 = t130 if t130 < t134 else t134 if t134 <= t130 else mp.nan
    t136 = t16 * t120
    t137 = less(t49, t136)
    t138 = less(t137, t123)
    t139 = t119 if t119 < t138 else t138 if t138 <= t119 else mp.nan
    t140 = t135 if t135 < t139 else t139 if t139 <= t135 else mp.nan
    t141 = t20 * t120
    t142 = less(t49, t141)
    t143 = less(t142, t123)
    t144 = t119 if t119 < t143 else t143 if t143 <= t119 else mp.nan
    t145 = t140 if t140 < t144 else t144 if t144 <= t140 else mp.nan
    t146 = t24 * t120
    t147 = less(t49, t146)
    t148 = less(t147, t123)
    t149 = t119 if t119 < t148 else t148 if t148 <= t119 else mp.nan
    t150 = t145 if t145 < t149 else t149 if t149 <= t145 else mp.nan
    t151 = t28 * t120
    t152 = less(t49, t151)
    t153 = less(t152, t123)
    t154 = t119 if t119 < t153 else t153 if t153 <= t119 else mp.nan
    t155 = t150 if t150 < t154 else t154 if t154 <= t150 else mp.nan
    t156 = t32 * t120
    t157 = less(t49, t156)
    t158 = less(t157, t123)
    t159 = t119 if t119 < t158 else t158 if t158 <= t119 else mp.nan
    t160 = t155 if t155 < t159 else t159 if t159 <= t155 else mp.nan
    t161 = t36 * t120
    t162 = less(t49, t161)
    t163 = less(t162, t123)
    t164 = t119 if t119 < t163 else t163 if t163 <= t119 else mp.nan
    t165 = t160 if t160 < t164 else t164 if t164 <= t160 else mp.nan
    t166 = t40 * t120
    t167 = less(t49, t166)
    t168 = less(t167, t123)
    t169 = t119 if t119 < t168 else t168 if t168 <= t119 else mp.nan
    t170 = t165 if t165 < t169 else t169 if t169 <= t165 else mp.nan
    t171 = t44 * t120
    t172 = less(t49, t171)
    t173 = less(t172, t123)
    t174 = t119 if t119 < t173 else t173 if t173 <= t119 else mp.nan
    t175 = t170 if t170 < t174 else t174 if t174 <= t170 else mp.nan
    t176 = t48 * t120
    t177 = less(t49, t176)
    t178 = less(t177, t123)
    t179 = t119 if t119 < t178 else t178 if t178 <= t119 else mp.nan
    t180 = t175 if t175 < t179 else t179 if t179 <= t175 else mp.nan
    return [(t114, t50, t118, t180)][k]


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


def recheck(k, place, relation, is_tie):
    """mpmath gives no error bounds, so the violation, or the tie, has to come out the same at two precisions."""
    earlier = None
    for digits in [125, 250, 500, 1000, 2000]:
        with mp.workdps(digits):
            lhs, rhs, gap, meets_hypotheses = sides(k)
            if is_tie and mp.isfinite(gap) and abs(gap) <= noise() * (abs(lhs) + abs(rhs) if lhs and rhs else 1):
                gap = mpf(0)
        is_violation = meets_hypotheses == 1 and (gap == 0 if is_tie else gap > 0)
        is_confirmed = is_violation and earlier is not None and (gap == earlier or abs(gap / earlier - 1) < 1e-10)
        if is_confirmed:
            break
        earlier = gap if is_violation else None

    print("left side: ", mp.nstr(lhs, 21))
    print("right side:", mp.nstr(rhs, 21))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
