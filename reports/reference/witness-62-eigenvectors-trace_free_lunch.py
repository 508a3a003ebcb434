"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.trace_free_lunch
# Under the trace loss with n = T = 2, Nature cannot force more regret with dyads than a forecaster can guarantee on letters. Nature tosses a fair coin between the directions `first`, and after first[k] between those of second[k]; the left side is the expected regret of the best response, which no forecaster beats.
# first is in sequence(unit_vector(2), 2)
# second is in sequence(sequence(unit_vector(2), 2), 2)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'first': [[mpf("1")/mp.sqrt(mpf("2")), mpf("1")/mp.sqrt(mpf("2"))], [-mpf("1")/mp.sqrt(mpf("2")), mpf("1")/mp.sqrt(mpf("2"))]],
        'second': [[[mpf("0"), mpf("1")], [mpf("1"), mpf("0")]], [[mpf("0"), mpf("1")], [mpf("1"), mpf("0")]]],
    }
    t0 = mpf(1)
    t1 = inputs['first'][0][0].real
    t2 = inputs['first'][1][0].real
    t3 = inputs['first'][0][1].real
    t4 = inputs['first'][1][1].real
    t5 = total(t1 * t2, t3 * t4)
    t6 = abs(t5)
    t7 = total(t0, -t6)
    t8 = mpf(2)
    t9 = t7 / t8 if t8 else mp.nan
    t10 = inputs['second'][0][0][0].real
    t11 = inputs['second'][0][1][0].real
    t12 = inputs['second'][0][0][1].real
    t13 = inputs['second'][0][1][1].real
    t14 = total(t10 * t11, t12 * t13)
    t15 = abs(t14)
    t16 = total(t0, -t15)
    t17 = t16 / t8 if t8 else mp.nan
    t18 = total(t1 * t10, t3 * t12)
    t19 = abs(t18)
    t20 = total(t0, -t19)
    t21 = total(t1 * t11, t3 * t13)
    t22 = abs(t21)
    t23 = total(t0, -t22)
    t24 = total(t20, t23)
    t25 = t24 / t8 if t8 else mp.nan
    t26 = total(t17, -t25)
    t27 = inputs['second'][1][0][0].real
    t28 = inputs['second'][1][1][0].real
    t29 = inputs['second'][1][0][1].real
    t30 = inputs['second'][1][1][1].real
    t31 = total(t27 * t28, t29 * t30)
    t32 = abs(t31)
    t33 = total(t0, -t32)
    t34 = t33 / t8 if t8 else mp.nan
    t35 = total(t2 * t27, t4 * t29)
    t36 = abs(t35)
    t37 = total(t0, -t36)
    t38 = total(t2 * t28, t4 * t30)
    t39 = abs(t38)
    t40 = total(t0, -t39)
    t41 = total(t37, t40)
    t42 = t41 / t8 if t8 else mp.nan
    t43 = total(t34, -t42)
    t44 = total(t26, t43)
    t45 = t44 / t8 if t8 else mp.nan
    t46 = total(t9, t45)
    t47 = mpf(1) / 2
    t48 = mpf(0)
    t49 = mp.sqrt(t48) if t48 >= 0 else mp.nan
    t50 = t49 * t49
    t51 = t47 * t50
    t52 = mp.sqrt(t0) if t0 >= 0 else mp.nan
    t53 = t49 * t52
    t54 = mpf(0) if not any(map(mp.isnan, [t53])) else mp.nan
    t55 = total(t51, t54)
    t56 = t52 * t52
    t57 = t47 * t56
    t58 = total(t54, t57)
    t59 = total(t55, t58)
    t60 = t59 if t59 > t59 else t59 if t59 >= t59 else mp.nan
    t61 = mpf(0) if not any(map(mp.isnan, [t50, t53])) else mp.nan
    t62 = total(t54, t56)
    t63 = total(t61, t62)
    t64 = total(t49 * t52, t49 * t52)
    t65 = abs(t64)
    t66 = total(t0, -t65)
    t67 = total(t63, -t66)
    t68 = mpf(0) if not any(map(mp.isnan, [t53, t56])) else mp.nan
    t69 = total(t50, t54)
    t70 = total(t68, t69)
    t71 = total(t52 * t52, t49 * t49)
    t72 = abs(t71)
    t73 = total(t0, -t72)
    t74 = total(t70, -t73)
    t75 = t67 if t67 > t74 else t74 if t74 >= t67 else mp.nan
    t76 = total(t60, t75)
    t77 = equal(t46, t76)
    t78 = total(t46, -t76)
    t79 = t48 if t77 == 1 else t78 if t77 == 0 else mp.nan
    return [(t46, t76, t79, t0)][k]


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
