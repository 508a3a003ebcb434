"""Rechecks a counterexample. It needs mpmath and nothing else."""
from mpmath import mp, mpf

# Claim: eigenvectors.conjecture1, at dyads, n=2, T=4
# The worst-case regret of lsm is the same on density matrices as on classical data.
# x is in sequence(unit_vector(n), T)

def sides(k):  # the sides and the violation of the k-th failed comparison, and whether the hypotheses hold
    x = [mp.matrix([1/mp.sqrt(2), 1/mp.sqrt(2)]), mp.matrix([100/mp.sqrt(19801), -99/mp.sqrt(19801)]),
        mp.matrix([0, 1]), mp.matrix([1, 0])]
    outcomes = [x_k @ x_k.T for x_k in x]
    past, losses = outcomes[0] * 0, mpf(0)
    for outcomes_k in outcomes:
        losses = losses + cross_entropy(outcomes_k, prediction_2(past))
        past = past + outcomes_k
    regret = losses - best_loss(past)
    totals = 0 - prediction(mp.matrix([0, 0])).apply(log)
    totals = totals[0] - prediction(mp.matrix([1, 0])).apply(log)
    totals_2 = totals[0] - prediction(mp.matrix([2, 0])).apply(log)
    totals = totals[1] - prediction(mp.matrix([1, 1])).apply(log)
    so_far = maximum(totals_2[1], totals[0])
    totals = totals_2[0] - prediction(mp.matrix([3, 0])).apply(log)
    totals_2 = so_far - prediction(mp.matrix([2, 1])).apply(log)
    classical_ceiling = maximum(*[totals[0] - best_loss(mp.matrix([4, 0])),
        maximum(totals[1], totals_2[0]) - best_loss(mp.matrix([3, 1])), totals_2[1] - best_loss(mp.matrix([2, 2]))])
    return regret, classical_ceiling, regret - classical_ceiling, True

def prediction_2(past):
    values, vectors = eigh(past)
    return vectors @ mp.diag(prediction(values)) @ vectors.H

def prediction(past):
    weights = lsm(past)
    return weights / mp.fsum(weights)

def best_loss(total_): return entropy(total_) + xlogx(mpf(4))

def lsm(counts): return ((counts + 1).apply(xlogx) - counts.apply(xlogx)).apply(exp)

def capped(x): return x * mp.inf if abs(x) > mpf(2) ** 1100 else x  # exp and sin cannot take a vast number
def entropy(X): return -mp.fsum(map(xlogx, X if X.cols == 1 else eigh(X)[0]))
def exp(x): return mp.exp(capped(x))
def log(x): return mp.log(x) if x >= 0 else mp.nan
def maximum(*numbers): return mp.nan if any(map(mp.isnan, numbers)) else mpf(max(numbers))
def noise(): return mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding
def xlogx(x): return x * log(x) if x else mpf(0)

def cross_entropy(X, Y):  # of two vectors, or of two matrices
    if X.cols > 1:
        Y, basis = eigh(Y)
        X = [mp.re(mp.chop((basis.H @ X @ basis)[k, k], noise() * mp.mnorm(X, 1))) for k in range(X.rows)]
    return -mp.fsum(x * log(y) for x, y in zip(X, Y) if x)

def eigh(A):  # an eigenvalue that is only rounding becomes 0
    values, vectors = mp.eigh(A)
    return values.apply(lambda x: 0 if abs(x) < noise() * mp.norm(values) else x), vectors

def recheck(k, claim):  # mpmath gives no error bounds, so the violation has to come out the same at two precisions
    earlier = mp.nan
    for digits in [130, 260, 520, 1040, 2080]:
        with mp.workdps(digits):
            left, right, gap, meets_hypotheses = sides(k)
        if meets_hypotheses == 1 and gap > 0 and (gap == earlier or abs(gap - earlier) < gap / 10**10 < mp.inf):
            print("left side: ", mp.nstr(left, 21), "\nright side:", mp.nstr(right, 21))
            return print("violation: ", mp.nstr(gap, 20), f"\n{claim} fails here.")
        earlier = gap if meets_hypotheses == 1 else mp.nan
    raise SystemExit("This is no counterexample.")

recheck(0, 'The claim, left <= right,')
