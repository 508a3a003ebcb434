"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.log_trace_free_lunch
# Under the log trace loss with n = T = 2, Nature cannot force more regret with dyads than a forecaster can guarantee on letters. Nature tosses a fair coin between the directions `first`, and after first[k] between those of second[k]; the left side is the expected regret of the best response, which no forecaster beats.
# first is in sequence(unit_vector(2), 2)
# second is in sequence(sequence(unit_vector(2), 2), 2)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'first': [[mpf("1")/mp.sqrt(mpf("2")), mpf("1")/mp.sqrt(mpf("2"))], [mpf("1")/mp.sqrt(mpf("2")), -mpf("1")/mp.sqrt(mpf("2"))]],
        'second': [[[mpf("0"), -mpf("1")], [mpf("1"), mpf("0")]], [[mpf("0"), mpf("1")], [mpf("1"), mpf("0")]]],
    }
    t0 = mpf(-2)
    t1 = mpf(1)
    t2 = inputs['first'][0][0].real
    t3 = inputs['first'][1][0].real
    t4 = inputs['first'][0][1].real
    t5 = inputs['first'][1][1].real
    t6 = total(t2 * t3, t4 * t5)
    t7 = abs(t6)
    t8 = total(t1, t7)
    t9 = mpf(2)
    t10 = t8 / t9 if t9 else mp.nan
    t11 = mp.log(t10) if t10 >= 0 else mp.nan
    t12 = t0 * t11
    t13 = t12 / t9 if t9 else mp.nan
    t14 = inputs['second'][0][0][0].real
    t15 = inputs['second'][0][1][0].real
    t16 = inputs['second'][0][0][1].real
    t17 = inputs['second'][0][1][1].real
    t18 = total(t14 * t15, t16 * t17)
    t19 = abs(t18)
    t20 = total(t1, t19)
    t21 = t20 / t9 if t9 else mp.nan
    t22 = mp.log(t21) if t21 >= 0 else mp.nan
    t23 = t0 * t22
    t24 = t23 / t9 if t9 else mp.nan
    t25 = total(t2 * t14, t4 * t16)
    t26 = abs(t25)
    t27 = total(t1, t26)
    t28 = t27 / t9 if t9 else mp.nan
    t29 = mp.log(t28) if t28 >= 0 else mp.nan
    t30 = t0 * t29
    t31 = total(t2 * t15, t4 * t17)
    t32 = abs(t31)
    t33 = total(t1, t32)
    t34 = t33 / t9 if t9 else mp.nan
    t35 = mp.log(t34) if t34 >= 0 else mp.nan
    t36 = t0 * t35
    t37 = total(t30, t36)
    t38 = t37 / t9 if t9 else mp.nan
    t39 = total(t24, -t38)
    t40 = inputs['second'][1][0][0].real
    t41 = inputs['second'][1][1][0].real
    t42 = inputs['second'][1][0][1].real
    t43 = inputs['second'][1][1][1].real
    t44 = total(t40 * t41, t42 * t43)
    t45 = abs(t44)
    t46 = total(t1, t45)
    t47 = t46 / t9 if t9 else mp.nan
    t48 = mp.log(t47) if t47 >= 0 else mp.nan
    t49 = t0 * t48
    t50 = t49 / t9 if t9 else mp.nan
    t51 = total(t3 * t40, t5 * t42)
    t52 = abs(t51)
    t53 = total(t1, t52)
    t54 = t53 / t9 if t9 else mp.nan
    t55 = mp.log(t54) if t54 >= 0 else mp.nan
    t56 = t0 * t55
    t57 = total(t3 * t41, t5 * t43)
    t58 = abs(t57)
    t59 = total(t1, t58)
    t60 = t59 / t9 if t9 else mp.nan
    t61 = mp.log(t60) if t60 >= 0 else mp.nan
    t62 = t0 * t61
    t63 = total(t56, t62)
    t64 = t63 / t9 if t9 else mp.nan
    t65 = total(t50, -t64)
    t66 = total(t39, t65)
    t67 = t66 / t9 if t9 else mp.nan
    t68 = total(t13, t67)
    t69 = mpf(1) / 2
    t70 = mpf(0)
    t71 = mp.sqrt(t70) if t70 >= 0 else mp.nan
    t72 = t71 * t71
    t73 = t69 * t72
    t74 = mp.sqrt(t1) if t1 >= 0 else mp.nan
    t75 = t71 * t74
    t76 = mpf(0) if not any(map(mp.isnan, [t75])) else mp.nan
    t77 = total(t73, t76)
    t78 = t74 * t74
    t79 = t69 * t78
    t80 = total(t76, t79)
    t81 = total(t77, t80)
    t82 = mp.log(t81) if t81 >= 0 else mp.nan
    t83 = -t82
    t84 = t83 if t83 > t83 else t83 if t83 >= t83 else mp.nan
    t85 = mpf(4) / 5
    t86 = t72 * t85
    t87 = total(t76, t86)
    t88 = mpf(1) / 5
    t89 = t78 * t88
    t90 = total(t76, t89)
    t91 = total(t87, t90)
    t92 = mp.log(t91) if t91 >= 0 else mp.nan
    t93 = -t92
    t94 = total(t71 * t74, t71 * t74)
    t95 = abs(t94)
    t96 = total(t1, t95)
    t97 = t96 / t9 if t9 else mp.nan
    t98 = mp.log(t97) if t97 >= 0 else mp.nan
    t99 = t0 * t98
    t100 = total(t93, -t99)
    t101 = t78 * t85
    t102 = total(t76, t101)
    t103 = t72 * t88
    t104 = total(t76, t103)
    t105 = total(t102, t104)
    t106 = mp.log(t105) if t105 >= 0 else mp.nan
    t107 = -t106
    t108 = total(t74 * t74, t71 * t71)
    t109 = abs(t108)
    t110 = total(t1, t109)
    t111 = t110 / t9 if t9 else mp.nan
    t112 = mp.log(t111) if t111 >= 0 else mp.nan
    t113 = t0 * t112
    t114 = total(t107, -t113)
    t115 = t100 if t100 > t114 else t114 if t114 >= t100 else mp.nan
    t116 = total(t84, t115)
    t117 = equal(t68, t116)
    t118 = total(t68, -t116)
    t119 = t70 if t117 == 1 else t118 if t117 == 0 else mp.nan
    return [(t68, t116, t119, t1)][k]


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

    print("left side: ", mp.nstr(lhs, 22))
    print("right side:", mp.nstr(rhs, 22))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
