"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.conjecture2_as_printed
# R_r(A + B) ≥ Σ p_i R_r(A + b a_i a_iᵀ), in the terms of Lemma 1, where R_r is log φ_r of the eigenvalues.
# n=2, r=0
# A is in psd(n, max_trace=10)
# B is in psd(n, max_trace=10)

from mpmath import mp, mpf


def sides(k=0):
    """Returns the two sides and the violation of the k-th comparison that fails, and whether the hypotheses hold."""
    inputs = {
        'A': [[mpf("0"), mpf("0")], [mpf("0"), mpf("0")]],
        'B': [[mpf("1")/mpf("2"), mpf("0")], [mpf("0"), mpf("1")/mpf("2")]],
    }
    t0 = mpf(0)
    t1 = inputs['A'][0][0].real
    t2 = inputs['B'][0][0].real
    t3 = total(t1, t2)
    t4 = inputs['A'][0][1].real
    t5 = inputs['B'][0][1].real
    t6 = total(t4, t5)
    t7 = inputs['A'][1][1].real
    t8 = inputs['B'][1][1].real
    t9 = total(t7, t8)
    t10 = eigensystem(2, [t3, t6, t9])
    t11 = t10[0]
    t12 = t11 * mp.log(t11) if t11 > 0 else t11 if t11 == 0 else mp.nan
    t13 = t10[1]
    t14 = t13 * mp.log(t13) if t13 > 0 else t13 if t13 == 0 else mp.nan
    t15 = total(t12, t14)
    t16 = total(t3, t9)
    t17 = t16 * mp.log(t16) if t16 > 0 else t16 if t16 == 0 else mp.nan
    t18 = total(t15, -t17)
    t19 = eigensystem(2, [t1, t4, t7])
    t20 = t19[2]
    t21 = t19[4]
    t22 = total(t2 * t20, t5 * t21)
    t23 = total(t5 * t20, t8 * t21)
    t24 = total(t20 * t22, t21 * t23)
    t25 = t19[0]
    t26 = total(t2, t8)
    t27 = total(t25, t26)
    t28 = t27 * mp.log(t27) if t27 > 0 else t27 if t27 == 0 else mp.nan
    t29 = t19[1]
    t30 = t29 * mp.log(t29) if t29 > 0 else t29 if t29 == 0 else mp.nan
    t31 = total(t28, t30)
    t32 = total(t31, -t17)
    t33 = t19[3]
    t34 = t19[5]
    t35 = total(t2 * t33, t5 * t34)
    t36 = total(t5 * t33, t8 * t34)
    t37 = total(t33 * t35, t34 * t36)
    t38 = t25 * mp.log(t25) if t25 > 0 else t25 if t25 == 0 else mp.nan
    t39 = total(t26, t29)
    t40 = t39 * mp.log(t39) if t39 > 0 else t39 if t39 == 0 else mp.nan
    t41 = total(t38, t40)
    t42 = total(t41, -t17)
    t43 = total(t24 * t32, t37 * t42)
    t44 = t43 / t26 if t26 else mp.nan
    t45 = equal(t18, t44)
    t46 = total(t44, -t18)
    t47 = t0 if t45 == 1 else t46 if t45 == 0 else mp.nan
    t48 = less(t0, t26)
    return [(t18, t44, t47, t48)][k]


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


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(mp.isfinite, entries)):
        return [mp.nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = mp.matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += mp.j * entry
        A[column, row] -= mp.j * entry
    values, vectors = mp.eigh(A)
    values = [x if abs(x) > noise() * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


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
