"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.size_of_noise_as_printed
# ‖Σ g_t‖ = Θ(√G) on every path, even with the constant 1/100. The slide means its typical size.
# d=1, T=2
# g is in sequence(ball(d), T)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'g': [[mpf("1")], [-mpf("1")]],
    }
    t0 = mpf(1)
    t1 = inputs['g'][0][0].real
    t2 = inputs['g'][1][0].real
    t3 = total(t1, t2)
    t4 = t3 * t3
    t5 = mp.sqrt(t4) if t4 >= 0 else mp.nan
    t6 = t1 * t1
    t7 = t2 * t2
    t8 = total(t6, t7)
    t9 = mp.sqrt(t8) if t8 >= 0 else mp.nan
    t10 = mpf(100)
    t11 = t9 / t10 if t10 else mp.nan
    t12 = equal(t5, t11)
    t13 = mpf(0)
    t14 = total(t11, -t5)
    t15 = t13 if t12 == 1 else t14 if t12 == 0 else mp.nan
    return [(t5, t11, t15, t0)][k]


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


recheck(0, '', '>=', False)
