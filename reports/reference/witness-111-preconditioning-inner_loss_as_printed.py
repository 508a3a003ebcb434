"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.inner_loss_as_printed
# With v_t for v in ℓ_t(v), a misprint, ρ is 0: so any bettor ends as rich as one that always bets v.
# d=1, T=1
# g is in sequence(ball(d, p=inf), T)
# shares is in sequence(ball(d, p=inf), T)
# share is in ball(d, p=inf)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 125
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[mpf("1")]],
    'shares': [[mpf("1")]],
    'share': [mpf("0")],
}


def less(x, y):
    if isfinite(x - y) and abs(x - y) <= NOISE * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else nan


def select(condition, if_true, if_false):
    return if_true if condition == 1 else if_false if condition == 0 else nan


def eigensystem(n, entries):
    """From a Hermitian matrix's upper triangle, real parts first, to its eigenvalues and then its eigenvectors."""
    if not all(map(isfinite, entries)):
        return [nan] * (n + 2 * n * n)
    upper = [(row, column) for row in range(n) for column in range(row, n)]
    A = matrix(n, n)
    for (row, column), entry in zip(upper, entries):
        A[row, column] = A[column, row] = entry
    for (row, column), entry in zip([(row, column) for row, column in upper if row < column], entries[len(upper) :]):
        A[row, column] += j * entry
        A[column, row] -= j * entry
    values, vectors = eigh(A)
    values = [x if abs(x) > NOISE * max(map(abs, values)) else mpf(0) for x in values]
    return values + [z.real for z in vectors] + [z.imag for z in vectors]


t0 = mpf(1)
t1 = log(t0) if t0 >= 0 else nan
t2 = inputs['g'][0][0].real
t3 = inputs['shares'][0][0].real
t4 = mpf(2)
t5 = t3 / t4 if t4 else nan
t6 = t2 * t5
t7 = t0 - t6
t8 = log(t7) if t7 >= 0 else nan
t9 = t1 + t8
t10 = inputs['share'][0].real
t11 = t2 * t10
t12 = t11 / t4 if t4 else nan
t13 = t0 - t12
t14 = log(t13) if t13 >= 0 else nan
t15 = 1 - less(t9, t14) - less(t14, t9)
t16 = mpf(0)
t17 = t14 - t9
t18 = select(t15, t16, t17)
lhs = t9
rhs = t14
gap = t18
meets_hypotheses = t0

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left >= right, fails here.")
