"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.ideal_bound_as_printed
# The oracle preconditioner has R(u) ≤ √V for every u, whichever it was told. The slide states this as an ideal.
# d=1, T=2
# g is in sequence(ball(d), T)
# u is in vector(d)
# told is in vector(d)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'g': [[mpf("1")], [mpf("1")]],
        'u': [-mpf("1")],
        'told': [mpf("0")],
    }
    t0 = mpf(1)
    t1 = inputs['g'][1][0].real
    t2 = mpf(0)
    t3 = inputs['g'][0][0].real
    t4 = inputs['told'][0].real
    t5 = t3 * t4
    t6 = t5 * t5
    t7 = t1 * t4
    t8 = t7 * t7
    t9 = total(t6, t8)
    t10 = less(t2, t9)
    t11 = mp.sqrt(t9) if t9 >= 0 else mp.nan
    t12 = t5 / t11 if t11 else mp.nan
    t13 = t12 if t10 == 1 else t2 if t10 == 0 else mp.nan
    t14 = t4 * t13
    t15 = total(t2, -t14)
    t16 = t1 * t15
    t17 = total(t1, t3)
    t18 = inputs['u'][0].real
    t19 = t17 * t18
    t20 = total(t16, -t19)
    t21 = t3 * t18
    t22 = t21 * t21
    t23 = t1 * t18
    t24 = t23 * t23
    t25 = total(t22, t24)
    t26 = mp.sqrt(t25) if t25 >= 0 else mp.nan
    t27 = equal(t20, t26)
    t28 = total(t20, -t26)
    t29 = t2 if t27 == 1 else t28 if t27 == 0 else mp.nan
    return [(t20, t26, t29, t0)][k]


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
