"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.oracle_fraction_as_printed
# Betting an admissible u/(‖u‖√V) gives R(u) ≤ 1 + √V ln √V. The slide's scale, given with ≈, suits ‖u‖ = 1.
# d=1, T=4
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'g': [[mpf("1")], [mpf("1")], [mpf("1")], [mpf("1")]],
        'u': [-mpf("2")],
    }
    t0 = mpf(1)
    t1 = mp.log(t0) if t0 >= 0 else mp.nan
    t2 = inputs['g'][0][0].real
    t3 = inputs['u'][0].real
    t4 = t3 * t3
    t5 = t2 * t3
    t6 = t5 * t5
    t7 = inputs['g'][1][0].real
    t8 = t3 * t7
    t9 = t8 * t8
    t10 = total(t6, t9)
    t11 = inputs['g'][2][0].real
    t12 = t3 * t11
    t13 = t12 * t12
    t14 = total(t10, t13)
    t15 = inputs['g'][3][0].real
    t16 = t3 * t15
    t17 = t16 * t16
    t18 = total(t14, t17)
    t19 = t4 * t18
    t20 = mp.sqrt(t19) if t19 >= 0 else mp.nan
    t21 = t3 / t20 if t20 else mp.nan
    t22 = t2 * t21
    t23 = total(t0, -t22)
    t24 = mp.log(t23) if t23 >= 0 else mp.nan
    t25 = total(t1, t24)
    t26 = t7 * t21
    t27 = total(t0, -t26)
    t28 = mp.log(t27) if t27 >= 0 else mp.nan
    t29 = total(t25, t28)
    t30 = t11 * t21
    t31 = total(t0, -t30)
    t32 = mp.log(t31) if t31 >= 0 else mp.nan
    t33 = total(t29, t32)
    t34 = t15 * t21
    t35 = total(t0, -t34)
    t36 = mp.log(t35) if t35 >= 0 else mp.nan
    t37 = total(t33, t36)
    t38 = mp.exp(capped(t37))
    t39 = total(t0, -t38)
    t40 = total(t2, t7)
    t41 = total(t11, t40)
    t42 = total(t15, t41)
    t43 = t3 * t42
    t44 = total(t39, -t43)
    t45 = mp.sqrt(t18) if t18 >= 0 else mp.nan
    t46 = t45 * mp.log(t45) if t45 > 0 else t45 if t45 == 0 else mp.nan
    t47 = total(t0, t46)
    t48 = equal(t44, t47)
    t49 = mpf(0)
    t50 = total(t44, -t47)
    t51 = t49 if t48 == 1 else t50 if t48 == 0 else mp.nan
    t52 = less(t49, t19)
    t53 = mpf(4)
    t54 = t6 * t53
    t55 = less(t19, t54)
    t56 = mpf(1) / 2
    t57 = less(t55, t56)
    t58 = t52 if t52 < t57 else t57 if t57 <= t52 else mp.nan
    t59 = t9 * t53
    t60 = less(t19, t59)
    t61 = less(t60, t56)
    t62 = t52 if t52 < t61 else t61 if t61 <= t52 else mp.nan
    t63 = t58 if t58 < t62 else t62 if t62 <= t58 else mp.nan
    t64 = t13 * t53
    t65 = less(t19, t64)
    t66 = less(t65, t56)
    t67 = t52 if t52 < t66 else t66 if t66 <= t52 else mp.nan
    t68 = t63 if t63 < t67 else t67 if t67 <= t63 else mp.nan
    t69 = t17 * t53
    t70 = less(t19, t69)
    t71 = less(t70, t56)
    t72 = t52 if t52 < t71 else t71 if t71 <= t52 else mp.nan
    t73 = t68 if t68 < t72 else t72 if t72 <= t68 else mp.nan
    return [(t44, t47, t51, t73)][k]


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

    print("left side: ", mp.nstr(lhs, 21))
    print("right side:", mp.nstr(rhs, 21))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
