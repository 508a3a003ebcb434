"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.trace_loss_is_proper
# The trace loss is proper: under a distribution P on k outcomes, no W expects to lose less than their mean.
# n=2, k=2
# W is in density(n)
# X is in sequence(density(n), k)
# P is in simplex(k)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'W': [[mpf("0"), mpf("0")], [mpf("0"), mpf("1")]],
        'X': [[[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]], [[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]]],
        'P': [mpf("0"), mpf("1")],
    }
    t0 = inputs['P'][0].real
    t1 = mpf(0)
    t2 = equal(t0, t1)
    t3 = mpf(1)
    t4 = inputs['X'][0][0][0].real
    t5 = t0 * t4
    t6 = inputs['P'][1].real
    t7 = inputs['X'][1][0][0].real
    t8 = t6 * t7
    t9 = total(t5, t8)
    t10 = inputs['X'][0][0][1].real
    t11 = t0 * t10
    t12 = inputs['X'][1][0][1].real
    t13 = t6 * t12
    t14 = total(t11, t13)
    t15 = total(t4 * t9, t10 * t14)
    t16 = inputs['X'][0][1][1].real
    t17 = t0 * t16
    t18 = inputs['X'][1][1][1].real
    t19 = t6 * t18
    t20 = total(t17, t19)
    t21 = total(t10 * t14, t16 * t20)
    t22 = total(t15, t21)
    t23 = t0 * t22
    t24 = t1 if t2 == 1 else t23 if t2 == 0 else mp.nan
    t25 = equal(t1, t6)
    t26 = total(t7 * t9, t12 * t14)
    t27 = total(t12 * t14, t18 * t20)
    t28 = total(t26, t27)
    t29 = t6 * t28
    t30 = t1 if t25 == 1 else t29 if t25 == 0 else mp.nan
    t31 = total(t24, t30)
    t32 = inputs['W'][0][0].real
    t33 = inputs['W'][0][1].real
    t34 = total(t4 * t32, t10 * t33)
    t35 = inputs['W'][1][1].real
    t36 = total(t10 * t33, t16 * t35)
    t37 = total(t34, t36)
    t38 = t0 * t37
    t39 = t1 if t2 == 1 else t38 if t2 == 0 else mp.nan
    t40 = total(t7 * t32, t12 * t33)
    t41 = total(t12 * t33, t18 * t35)
    t42 = total(t40, t41)
    t43 = t6 * t42
    t44 = t1 if t25 == 1 else t43 if t25 == 0 else mp.nan
    t45 = total(t39, t44)
    t46 = equal(t31, t45)
    t47 = total(t31, -t45)
    t48 = t1 if t46 == 1 else t47 if t46 == 0 else mp.nan
    return [(t31, t45, t48, t3)][k]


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

    print("left side: ", mp.nstr(lhs, 20))
    print("right side:", mp.nstr(rhs, 20))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
