"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.inner_loss_as_printed
# With v_t for v in ℓ_t(v), a misprint, ρ is 0: so any bettor ends as rich as one that always bets v.
# d=1, T=1
# g is in sequence(ball(d, p=inf), T)
# shares is in sequence(ball(d, p=inf), T)
# share is in ball(d, p=inf)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'g': [[mpf("1")]],
        'shares': [[mpf("1")]],
        'share': [mpf("0")],
    }
    t0 = mpf(1)
    t1 = mp.log(t0) if t0 >= 0 else mp.nan
    t2 = inputs['g'][0][0].real
    t3 = inputs['shares'][0][0].real
    t4 = mpf(2)
    t5 = t3 / t4 if t4 else mp.nan
    t6 = t2 * t5
    t7 = total(t0, -t6)
    t8 = mp.log(t7) if t7 >= 0 else mp.nan
    t9 = total(t1, t8)
    t10 = inputs['share'][0].real
    t11 = t2 * t10
    t12 = t11 / t4 if t4 else mp.nan
    t13 = total(t0, -t12)
    t14 = mp.log(t13) if t13 >= 0 else mp.nan
    t15 = equal(t9, t14)
    t16 = mpf(0)
    t17 = total(t14, -t9)
    t18 = t16 if t15 == 1 else t17 if t15 == 0 else mp.nan
    return [(t9, t14, t18, t0)][k]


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

    print("left side: ", mp.nstr(lhs, 23))
    print("right side:", mp.nstr(rhs, 23))
    print("violation: ", mp.nstr(gap, 20))
    if not is_confirmed:
        raise SystemExit("This is no counterexample.")
    if is_tie:
        print(f"The two sides agree at {digits} digits.")
    print(f"The claim{place}, left {relation} right, fails here.")


recheck(0, '', '>=', False)
