"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.every_path_as_printed
# F(mean of the w_t) - F(u) ≤ R(u)/T for each draw of the noise, here at T = 1. The slide omits the expectation.
# d=1
# x is in ball(d, p=1)
# y is in real(-2, 2)
# u is in vector(d)
# noise is in ball(d, p=1)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'x': [mpf("0")],
        'y': mpf("0"),
        'u': [mpf("1")],
        'noise': [mpf("1")],
    }
    t0 = mpf(0)
    t1 = mpf(2)
    t2 = inputs['y'].real
    t3 = total(t0, -t2)
    t4 = abs(t3)
    t5 = t4 / t1 if t1 else mp.nan
    t6 = mpf(1)
    t7 = inputs['x'][0].real
    t8 = inputs['u'][0].real
    t9 = t7 * t8
    t10 = total(t9, -t2)
    t11 = abs(t10)
    t12 = t11 / t1 if t1 else mp.nan
    t13 = total(t5, -t12)
    t14 = less(t0, t2)
    t15 = -t7
    t16 = t15 if t14 == 1 else t7 if t14 == 0 else mp.nan
    t17 = inputs['noise'][0].real
    t18 = total(t16, t17)
    t19 = t18 / t1 if t1 else mp.nan
    t20 = t8 * t19
    t21 = total(t0, -t20)
    t22 = equal(t13, t21)
    t23 = total(t13, -t21)
    t24 = t0 if t22 == 1 else t23 if t22 == 0 else mp.nan
    return [(t13, t21, t24, t6)][k]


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
