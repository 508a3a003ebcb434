"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.recursive_bound_as_printed
# RecursiveOptimizer always has R(u) ≤ ‖u‖√G. The slides leave out constants and logarithms on purpose.
# d=1, T=2
# g is in sequence(ball(d, p=1), T)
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
    t2 = inputs['g'][0][0].real
    t3 = mp.exp(capped(t1))
    t4 = mpf(0) if not any(map(mp.isnan, [t3])) else mp.nan
    t5 = mpf(-1) / 2
    t6 = t4 if t4 > t5 else t5 if t5 >= t4 else mp.nan
    t7 = mpf(1) / 2
    t8 = t6 if t6 < t7 else t7 if t7 <= t6 else mp.nan
    t9 = t2 * t8
    t10 = total(t0, -t9)
    t11 = mp.log(t10) if t10 >= 0 else mp.nan
    t12 = total(t1, t11)
    t13 = inputs['g'][1][0].real
    t14 = abs(t4)
    t15 = less(t7, t14)
    t16 = t2 / t10 if t10 else mp.nan
    t17 = mpf(2)
    t18 = t16 / t17 if t17 else mp.nan
    t19 = t4 * t18
    t20 = mpf(0)
    t21 = less(t19, t20)
    t22 = t15 if t15 < t21 else t21 if t21 <= t15 else mp.nan
    t23 = t20 if t22 == 1 else t18 if t22 == 0 else mp.nan
    t24 = mpf(0) if not any(map(mp.isnan, [t23])) else mp.nan
    t25 = total(t0, -t24)
    t26 = t23 / t25 if t25 else mp.nan
    t27 = -t26
    t28 = mpf(5)
    t29 = t26 * t26
    t30 = total(t28, t29)
    t31 = t27 / t30 if t30 else mp.nan
    t32 = t5 if t5 > t31 else t31 if t31 >= t5 else mp.nan
    t33 = t7 if t7 < t32 else t32 if t32 <= t7 else mp.nan
    t34 = mp.log(t25) if t25 >= 0 else mp.nan
    t35 = total(t1, t34)
    t36 = mp.exp(capped(t35))
    t37 = t33 * t36
    t38 = t5 if t5 > t37 else t37 if t37 >= t5 else mp.nan
    t39 = t7 if t7 < t38 else t38 if t38 <= t7 else mp.nan
    t40 = t13 * t39
    t41 = total(t0, -t40)
    t42 = mp.log(t41) if t41 >= 0 else mp.nan
    t43 = total(t12, t42)
    t44 = mp.exp(capped(t43))
    t45 = total(t0, -t44)
    t46 = total(t2, t13)
    t47 = inputs['u'][0].real
    t48 = t46 * t47
    t49 = total(t45, -t48)
    t50 = t47 * t47
    t51 = mp.sqrt(t50) if t50 >= 0 else mp.nan
    t52 = t2 * t2
    t53 = t13 * t13
    t54 = total(t52, t53)
    t55 = mp.sqrt(t54) if t54 >= 0 else mp.nan
    t56 = t51 * t55
    t57 = equal(t49, t56)
    t58 = total(t49, -t56)
    t59 = t20 if t57 == 1 else t58 if t57 == 0 else mp.nan
    return [(t49, t56, t59, t0)][k]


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

    print("left side: ", mp.nstr(lhs, 23))
    print("right side:", mp.nstr(rhs, 23))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
