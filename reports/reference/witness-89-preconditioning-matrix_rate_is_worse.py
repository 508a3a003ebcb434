"""Rechecks a counterexample. It needs mpmath and nothing else."""

# Claim: preconditioning.matrix_rate_is_worse
# √(dV) ≥ ‖u‖√G: the other answer to the slide's question.
# d=2, T=1
# g is in sequence(ball(d), T)
# u is in vector(d)

from mpmath import eigh, exp, floor, inf, isfinite, j, log, loggamma, matrix, mp, mpf, nan, nstr, sqrt

mp.dps = 124
NOISE = mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding

inputs = {
    'g': [[mpf("1"), mpf("0")]],
    'u': [mpf("0"), mpf("1")],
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


t0 = mpf(2)
t1 = inputs['g'][0][0].real
t2 = inputs['u'][0].real
t3 = inputs['g'][0][1].real
t4 = inputs['u'][1].real
t5 = sum([t1 * t2, t3 * t4])
t6 = t5 * t5
t7 = t0 * t6
t8 = sqrt(t7) if t7 >= 0 else nan
t9 = t2 * t2
t10 = t4 * t4
t11 = t9 + t10
t12 = sqrt(t11) if t11 >= 0 else nan
t13 = t1 * t1
t14 = t3 * t3
t15 = t13 + t14
t16 = sqrt(t15) if t15 >= 0 else nan
t17 = t12 * t16
t18 = 1 - less(t8, t17) - less(t17, t8)
t19 = mpf(0)
t20 = t17 - t8
t21 = select(t18, t19, t20)
t22 = mpf(1)
lhs = t8
rhs = t17
gap = t21
meets_hypotheses = t22

print("left side: ", nstr(lhs, 20))
print("right side:", nstr(rhs, 20))
print("violation: ", nstr(gap, 20))
if not (meets_hypotheses == 1 and gap > 0):
    raise SystemExit("This is no counterexample.")
print("The claim, left >= right, fails here.")
