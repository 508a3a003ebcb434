"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.last_iterate_as_printed
# F(w_T) - F(u) ≤ R(u)/T for gradient descent's last point, with no noise. The slide may have had a bar on w_T.
# d=1, T=2
# x is in ball(d, p=1)
# y is in real(-2, 2)
# u is in vector(d)
# eta is in real(0.01, 10)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'x': [mpf("1")],
        'y': mpf("0"),
        'u': [mpf("0")],
        'eta': mpf("1"),
    }
    t0 = mpf(1)
    t1 = inputs['x'][0].real
    t2 = mpf(0)
    t3 = inputs['eta'].real
    t4 = mpf(2)
    t5 = inputs['y'].real
    t6 = less(t2, t5)
    t7 = -t1
    t8 = t7 if t6 == 1 else t1 if t6 == 0 else mp.nan
    t9 = t8 / t4 if t4 else mp.nan
    t10 = t3 * t9
    t11 = total(t2, -t10)
    t12 = t1 * t11
    t13 = total(t12, -t5)
    t14 = abs(t13)
    t15 = t14 / t4 if t4 else mp.nan
    t16 = inputs['u'][0].real
    t17 = t1 * t16
    t18 = total(t17, -t5)
    t19 = abs(t18)
    t20 = t19 / t4 if t4 else mp.nan
    t21 = total(t15, -t20)
    t22 = less(t12, t5)
    t23 = t7 if t22 == 1 else t1 if t22 == 0 else mp.nan
    t24 = t23 / t4 if t4 else mp.nan
    t25 = t11 * t24
    t26 = total(t9, t24)
    t27 = t16 * t26
    t28 = total(t25, -t27)
    t29 = t28 / t4 if t4 else mp.nan
    t30 = equal(t21, t29)
    t31 = total(t21, -t29)
    t32 = t2 if t30 == 1 else t31 if t30 == 0 else mp.nan
    return [(t21, t29, t32, t0)][k]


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
