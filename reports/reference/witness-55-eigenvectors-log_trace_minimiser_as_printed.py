"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.log_trace_minimiser_as_printed
# For P uniform on x₁x₁ᵀ and x₂x₂ᵀ, the expected log trace loss is least at W ∝ (x₁ + x₂)(x₁ + x₂)ᵀ.
# n=2
# x1 is in unit_vector(n)
# x2 is in unit_vector(n)
# W is in density(n)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'x1': [mpf("1")/mp.sqrt(mpf("2")), mpf("1")/mp.sqrt(mpf("2"))],
        'x2': [-mpf("1"), mpf("0")],
        'W': [[mpf("1"), mpf("0")], [mpf("0"), mpf("0")]],
    }
    t0 = inputs['x1'][0].real
    t1 = inputs['x2'][0].real
    t2 = total(t0, t1)
    t3 = t2 * t2
    t4 = inputs['x1'][1].real
    t5 = inputs['x2'][1].real
    t6 = total(t4, t5)
    t7 = total(t2 * t2, t6 * t6)
    t8 = t3 / t7 if t7 else mp.nan
    t9 = t0 * t0
    t10 = t2 * t6
    t11 = t10 / t7 if t7 else mp.nan
    t12 = t0 * t4
    t13 = total(t8 * t9, t11 * t12)
    t14 = t6 * t6
    t15 = t14 / t7 if t7 else mp.nan
    t16 = t4 * t4
    t17 = total(t11 * t12, t15 * t16)
    t18 = total(t13, t17)
    t19 = mp.log(t18) if t18 >= 0 else mp.nan
    t20 = -t19
    t21 = t1 * t1
    t22 = t1 * t5
    t23 = total(t8 * t21, t11 * t22)
    t24 = t5 * t5
    t25 = total(t11 * t22, t15 * t24)
    t26 = total(t23, t25)
    t27 = mp.log(t26) if t26 >= 0 else mp.nan
    t28 = -t27
    t29 = total(t20, t28)
    t30 = mpf(2)
    t31 = t29 / t30 if t30 else mp.nan
    t32 = mpf(1)
    t33 = inputs['W'][0][0].real
    t34 = inputs['W'][0][1].real
    t35 = total(t9 * t33, t12 * t34)
    t36 = inputs['W'][1][1].real
    t37 = total(t12 * t34, t16 * t36)
    t38 = total(t35, t37)
    t39 = mp.log(t38) if t38 >= 0 else mp.nan
    t40 = -t39
    t41 = total(t21 * t33, t22 * t34)
    t42 = total(t22 * t34, t24 * t36)
    t43 = total(t41, t42)
    t44 = mp.log(t43) if t43 >= 0 else mp.nan
    t45 = -t44
    t46 = total(t40, t45)
    t47 = t46 / t30 if t30 else mp.nan
    t48 = equal(t31, t47)
    t49 = mpf(0)
    t50 = total(t31, -t47)
    t51 = t49 if t48 == 1 else t50 if t48 == 0 else mp.nan
    return [(t31, t47, t51, t32)][k]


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

    print("left side: ", mp.nstr(lhs, 22))
    print("right side:", mp.nstr(rhs, 22))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '<=', False)
