"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.log_trace_loss_is_proper
# The log trace loss is proper: under a distribution P on k outcomes, no W expects to lose less than their mean.
# n=2, k=2
# W is in density(n)
# X is in sequence(density(n), k)
# P is in simplex(k)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'W': [[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]],
        'X': [[[mpf("4")/mpf("5"), mpf("0")], [mpf("0"), mpf("1")/mpf("5")]], [[mpf("0"), mpf("0")], [mpf("0"), mpf("1")]]],
        'P': [mpf("1"), mpf("0")],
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
    t23 = mp.log(t22) if t22 >= 0 else mp.nan
    t24 = -t23
    t25 = t0 * t24
    t26 = t1 if t2 == 1 else t25 if t2 == 0 else mp.nan
    t27 = equal(t1, t6)
    t28 = total(t7 * t9, t12 * t14)
    t29 = total(t12 * t14, t18 * t20)
    t30 = total(t28, t29)
    t31 = mp.log(t30) if t30 >= 0 else mp.nan
    t32 = -t31
    t33 = t6 * t32
    t34 = t1 if t27 == 1 else t33 if t27 == 0 else mp.nan
    t35 = total(t26, t34)
    t36 = inputs['W'][0][0].real
    t37 = inputs['W'][0][1].real
    t38 = total(t4 * t36, t10 * t37)
    t39 = inputs['W'][1][1].real
    t40 = total(t10 * t37, t16 * t39)
    t41 = total(t38, t40)
    t42 = mp.log(t41) if t41 >= 0 else mp.nan
    t43 = -t42
    t44 = t0 * t43
    t45 = t1 if t2 == 1 else t44 if t2 == 0 else mp.nan
    t46 = total(t7 * t36, t12 * t37)
    t47 = total(t12 * t37, t18 * t39)
    t48 = total(t46, t47)
    t49 = mp.log(t48) if t48 >= 0 else mp.nan
    t50 = -t49
    t51 = t6 * t50
    t52 = t1 if t27 == 1 else t51 if t27 == 0 else mp.nan
    t53 = total(t45, t52)
    t54 = equal(t35, t53)
    t55 = total(t35, -t53)
    t56 = t1 if t54 == 1 else t55 if t54 == 0 else mp.nan
    return [(t35, t53, t56, t3)][k]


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
