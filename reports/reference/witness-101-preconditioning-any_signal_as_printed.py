"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.any_signal_as_printed
# Any drift m > 0 meets the condition X/‖u‖ ≥ √G, on F(T, m) with u = (1, 1). The slide means: for large T.
# T=16
# m is in real(0.01, 1)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'm': mpf("1")/mpf("100"),
    }
    t0 = mpf(1)
    t1 = inputs['m'].real
    t2 = total(t0, -t1)
    t3 = mpf(2)
    t4 = t2 / t3 if t3 else mp.nan
    t5 = mpf(-1)
    t6 = total(t5, -t1)
    t7 = t6 / t3 if t3 else mp.nan
    t8 = total(t4, t7)
    t9 = total(t4, t8)
    t10 = total(t7, t9)
    t11 = total(t4, t10)
    t12 = total(t7, t11)
    t13 = total(t4, t12)
    t14 = total(t7, t13)
    t15 = total(t4, t14)
    t16 = total(t7, t15)
    t17 = total(t4, t16)
    t18 = total(t7, t17)
    t19 = total(t4, t18)
    t20 = total(t7, t19)
    t21 = total(t4, t20)
    t22 = total(t7, t21)
    t23 = total(t7, t8)
    t24 = total(t4, t23)
    t25 = total(t7, t24)
    t26 = total(t4, t25)
    t27 = total(t7, t26)
    t28 = total(t4, t27)
    t29 = total(t7, t28)
    t30 = total(t4, t29)
    t31 = total(t7, t30)
    t32 = total(t4, t31)
    t33 = total(t7, t32)
    t34 = total(t4, t33)
    t35 = total(t7, t34)
    t36 = total(t4, t35)
    t37 = total(t0 * t22, t0 * t36)
    t38 = -t37
    t39 = mp.sqrt(t3) if t3 >= 0 else mp.nan
    t40 = t4 * t4
    t41 = t7 * t7
    t42 = total(t40, t41)
    t43 = total(t41, t42)
    t44 = total(t40, t43)
    t45 = total(t40, t44)
    t46 = total(t41, t45)
    t47 = total(t41, t46)
    t48 = total(t40, t47)
    t49 = total(t40, t48)
    t50 = total(t41, t49)
    t51 = total(t41, t50)
    t52 = total(t40, t51)
    t53 = total(t40, t52)
    t54 = total(t41, t53)
    t55 = total(t41, t54)
    t56 = total(t40, t55)
    t57 = total(t40, t56)
    t58 = total(t41, t57)
    t59 = total(t41, t58)
    t60 = total(t40, t59)
    t61 = total(t40, t60)
    t62 = total(t41, t61)
    t63 = total(t41, t62)
    t64 = total(t40, t63)
    t65 = total(t40, t64)
    t66 = total(t41, t65)
    t67 = total(t41, t66)
    t68 = total(t40, t67)
    t69 = total(t40, t68)
    t70 = total(t41, t69)
    t71 = total(t41, t70)
    t72 = total(t40, t71)
    t73 = mp.sqrt(t72) if t72 >= 0 else mp.nan
    t74 = t39 * t73
    t75 = equal(t38, t74)
    t76 = mpf(0)
    t77 = total(t74, -t38)
    t78 = t76 if t75 == 1 else t77 if t75 == 0 else mp.nan
    return [(t38, t74, t78, t0)][k]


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
    for digits in [124, 248, 496, 992, 1984]:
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


recheck(0, '', '>=', False)
