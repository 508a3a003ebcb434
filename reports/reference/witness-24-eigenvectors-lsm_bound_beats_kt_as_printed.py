"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.lsm_bound_beats_kt_as_printed
# LSM is "therefore slightly better than KT", read as a comparison of the two bounds. It is the inference that fails, at n = 2 alone: the worst cases themselves are in that order.
# n=2, T=10

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {

    }
    t0 = mpf(1) / 2
    t1 = mpf(11)
    t2 = mp.log(t1) if t1 >= 0 else mp.nan
    t3 = t0 * t2
    t4 = mpf(1)
    t5 = total(t3, t4)
    t6 = +mp.pi
    t7 = mp.log(t6) if t6 >= 0 else mp.nan
    t8 = total(t2, t7)
    t9 = t0 * t8
    t10 = equal(t5, t9)
    t11 = mpf(0)
    t12 = total(t5, -t9)
    t13 = t11 if t10 == 1 else t12 if t10 == 0 else mp.nan
    return [(t5, t9, t13, t4)][k]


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
