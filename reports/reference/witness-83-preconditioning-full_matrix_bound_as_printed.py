"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.full_matrix_bound_as_printed
# The full-matrix bettor has R(u) ≤ √(dV). The slides leave out constants and logarithms on purpose.
# d=1, T=2
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'g': [[-mpf("1")], [mpf("1")]],
        'u': [mpf("0")],
    }
    t0 = mpf(1)
    t1 = mp.log(t0) if t0 >= 0 else mp.nan
    t2 = total(t1, t1)
    t3 = inputs['g'][1][0].real
    t4 = mpf(1) / 4
    t5 = mpf(0)
    t6 = inputs['g'][0][0].real
    t7 = t6 * t6
    t8 = total(t0, t7)
    t9 = mpf(3)
    t10 = mp.log(t9) if t9 >= 0 else mp.nan
    t11 = mpf(2)
    t12 = t10 / t11 if t11 else mp.nan
    t13 = total(t0, -t12)
    t14 = t8 * t13
    t15 = t6 / t14 if t14 else mp.nan
    t16 = total(t5, -t15)
    t17 = t16 * t16
    t18 = less(t4, t17)
    t19 = mpf(1) / 2
    t20 = less(t18, t19)
    t21 = t0 / t8 if t8 else mp.nan
    t22 = t8 * t16
    t23 = t21 * t22
    t24 = t23 * t23
    t25 = mp.sqrt(t24) if t24 >= 0 else mp.nan
    t26 = t11 * t25
    t27 = total(t26, -t0)
    t28 = t24 * t27
    t29 = t21 * t23
    t30 = t23 * t29
    t31 = t28 / t30 if t30 else mp.nan
    t32 = t5 if t5 > t31 else t31 if t31 >= t5 else mp.nan
    t33 = total(t8, t32)
    t34 = t0 / t33 if t33 else mp.nan
    t35 = t22 * t34
    t36 = t35 * t35
    t37 = mp.sqrt(t36) if t36 >= 0 else mp.nan
    t38 = t11 * t37
    t39 = total(t38, -t0)
    t40 = t36 * t39
    t41 = t34 * t35
    t42 = t35 * t41
    t43 = t40 / t42 if t42 else mp.nan
    t44 = total(t32, t43)
    t45 = t5 if t5 > t44 else t44 if t44 >= t5 else mp.nan
    t46 = total(t8, t45)
    t47 = t0 / t46 if t46 else mp.nan
    t48 = t22 * t47
    t49 = t48 * t48
    t50 = mp.sqrt(t49) if t49 >= 0 else mp.nan
    t51 = t11 * t50
    t52 = total(t51, -t0)
    t53 = t49 * t52
    t54 = t47 * t48
    t55 = t48 * t54
    t56 = t53 / t55 if t55 else mp.nan
    t57 = total(t45, t56)
    t58 = t5 if t5 > t57 else t57 if t57 >= t5 else mp.nan
    t59 = total(t8, t58)
    t60 = t0 / t59 if t59 else mp.nan
    t61 = t22 * t60
    t62 = t61 * t61
    t63 = mp.sqrt(t62) if t62 >= 0 else mp.nan
    t64 = t11 * t63
    t65 = total(t64, -t0)
    t66 = t62 * t65
    t67 = t60 * t61
    t68 = t61 * t67
    t69 = t66 / t68 if t68 else mp.nan
    t70 = total(t58, t69)
    t71 = t5 if t5 > t70 else t70 if t70 >= t5 else mp.nan
    t72 = total(t8, t71)
    t73 = t0 / t72 if t72 else mp.nan
    t74 = t22 * t73
    t75 = t74 * t74
    t76 = mp.sqrt(t75) if t75 >= 0 else mp.nan
    t77 = t11 * t76
    t78 = total(t77, -t0)
    t79 = t75 * t78
    t80 = t73 * t74
    t81 = t74 * t80
    t82 = t79 / t81 if t81 else mp.nan
    t83 = total(t71, t82)
    t84 = t5 if t5 > t83 else t83 if t83 >= t5 else mp.nan
    t85 = total(t8, t84)
    t86 = t0 / t85 if t85 else mp.nan
    t87 = t22 * t86
    t88 = t87 * t87
    t89 = mp.sqrt(t88) if t88 >= 0 else mp.nan
    t90 = t11 * t89
    t91 = total(t90, -t0)
    t92 = t88 * t91
    t93 = t86 * t87
    t94 = t87 * t93
    t95 = t92 / t94 if t94 else mp.nan
    t96 = total(t84, t95)
    t97 = t5 if t5 > t96 else t96 if t96 >= t5 else mp.nan
    t98 = total(t8, t97)
    t99 = t0 / t98 if t98 else mp.nan
    t100 = t22 * t99
    t101 = t100 * t100
    t102 = mp.sqrt(t101) if t101 >= 0 else mp.nan
    t103 = t11 * t102
    t104 = total(t103, -t0)
    t105 = t101 * t104
    t106 = t99 * t100
    t107 = t100 * t106
    t108 = t105 / t107 if t107 else mp.nan
    t109 = total(t97, t108)
    t110 = t5 if t5 > t109 else t109 if t109 >= t5 else mp.nan
    t111 = total(t8, t110)
    t112 = t0 / t111 if t111 else mp.nan
    t113 = t22 * t112
    t114 = t16 if t20 == 1 else t113 if t20 == 0 else mp.nan
    t115 = t3 * t114
    t116 = total(t0, -t115)
    t117 = mp.log(t116) if t116 >= 0 else mp.nan
    t118 = total(t2, t117)
    t119 = mp.exp(capped(t118))
    t120 = total(t0, -t119)
    t121 = total(t3, t6)
    t122 = inputs['u'][0].real
    t123 = t121 * t122
    t124 = total(t120, -t123)
    t125 = t6 * t122
    t126 = t125 * t125
    t127 = t3 * t122
    t128 = t127 * t127
    t129 = total(t126, t128)
    t130 = mp.sqrt(t129) if t129 >= 0 else mp.nan
    t131 = equal(t124, t130)
    t132 = total(t124, -t130)
    t133 = t5 if t131 == 1 else t132 if t131 == 0 else mp.nan
    return [(t124, t130, t133, t0)][k]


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

    print("left side: ", mp.nstr(lhs, 20))
    print("right side:", mp.nstr(rhs, 20))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
