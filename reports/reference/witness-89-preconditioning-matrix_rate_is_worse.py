"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.matrix_rate_is_worse
# √(dV) ≥ ‖u‖√G: the other answer to the slide's question.
# d=2, T=1
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'g': [[mpf("1"), mpf("0")]],
        'u': [mpf("0"), mpf("1")],
    }
    t0 = mpf(2)
    t1 = mpf(1)
    t2 = inputs['g'][0][0].real
    t3 = inputs['u'][0].real
    t4 = inputs['g'][0][1].real
    t5 = inputs['u'][1].real
    t6 = total(t2 * t3, t4 * t5)
    t7 = t6 * t6
    t8 = t0 * t7
    t9 = mp.sqrt(t8) if t8 >= 0 else mp.nan
    t10 = t3 * t3
    t11 = t5 * t5
    t12 = total(t10, t11)
    t13 = mp.sqrt(t12) if t12 >= 0 else mp.nan
    t14 = t2 * t2
    t15 = t4 * t4
    t16 = total(t14, t15)
    t17 = mp.sqrt(t16) if t16 >= 0 else mp.nan
    t18 = t13 * t17
    t19 = equal(t9, t18)
    t20 = mpf(0)
    t21 = total(t18, -t9)
    t22 = t20 if t19 == 1 else t21 if t19 == 0 else mp.nan
    return [(t9, t18, t22, t1)][k]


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


recheck(0, '', '>=', False)
