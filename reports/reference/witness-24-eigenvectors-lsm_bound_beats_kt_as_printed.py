"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: eigenvectors.lsm_bound_beats_kt_as_printed
# LSM is "therefore slightly better than KT", read as a comparison of the two bounds. It is the inference that fails, at n = 2 alone: the worst cases themselves are in that order.
# n=2, T=10

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 573
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {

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


t0 = mpf(1) / 2
t1 = mpf(11)
t2 = log(t1) if t1 >= 0 else nan
t3 = t0 * t2
t4 = mpf(1)
t5 = t3 + t4
t6 = mpf(3.141592653589793)  # a float, known to about 13 digits
t7 = log(t6) if t6 >= 0 else nan
t8 = t2 + t7
t9 = t0 * t8
t10 = 1 - less(t5, t9) - less(t9, t5)
t11 = mpf(0)
t12 = t5 - t9
t13 = select(t10, t11, t12)
lhs = t5
rhs = t9
gap = t13
meets_hypotheses = t4

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left <= right, fails here.")
