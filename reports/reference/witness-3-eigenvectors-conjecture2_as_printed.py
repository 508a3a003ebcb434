"""Rechecks a counterexample. It needs mpmath and nothing else."""
from mpmath import mp, mpf

# Claim: eigenvectors.conjecture2_as_printed, at n=3, r=3
# R_r(A + B) ≥ Σ p_i R_r(A + b a_i a_iᵀ), in the terms of Lemma 1, where R_r is log φ_r of the eigenvalues.
# A is in psd(n, max_trace=10); B is in psd(n, max_trace=10)

def sides(k):  # the sides and the violation of the k-th failed comparison, and whether the hypotheses hold
    A = mp.zeros(3, 3)
    B = mp.matrix([[5, 0, 0], [0, 5, 0], [0, 0, 0]])
    of_sum = tail(A, B, eigvalsh(A + B))
    values, vectors = eigh(A)
    b = trace(B)
    y = mp.matrix([tail(A, B, values + b * mp.eye(3)[0, :].T), tail(A, B, values + b * mp.eye(3)[1, :].T),
        tail(A, B, values + b * mp.eye(3)[2, :].T)])
    average = mp.fdot(diagonal(vectors.T @ B @ vectors), y) / b
    return of_sum, average, average - of_sum, less(0, b)

def tail(A, B, spectrum): return log_shtarkov_sum(trace(A + B), spectrum)

def log_shtarkov_sum(total_, counts):
    horizon = total_ + 3
    final_regret = mp.fsum(counts.apply(xlogx)) - xlogx(horizon)
    series = []
    for counts_k in [counts[0], counts[1], counts[2]]:
        y = (counts_k + mp.matrix([0, 1, 2, 3])).apply(xlogx) - xlogx(counts_k) - mp.matrix([0, 1, 2, 3]) * log(horizon)
        series_2 = each(multiply, y.apply(exp), mp.matrix([1, 1, 0.5, mpf("1/6")]))
        series.append(series_2)
    product = mp.matrix([mp.fdot(series[0][0:1], series[1][0:1]), mp.fdot(series[0][0:2], pick(series[1], [1, 0])),
        mp.fdot(series[0][0:3], pick(series[1], [2, 1, 0])), mp.fdot(series[0], pick(series[1], [3, 2, 1, 0]))])
    product = mp.matrix([mp.fdot(product[0:1], series[2][0:1]), mp.fdot(product[0:2], pick(series[2], [1, 0])),
        mp.fdot(product[0:3], pick(series[2], [2, 1, 0])), mp.fdot(product, pick(series[2], [3, 2, 1, 0]))])
    return final_regret + 3 * log(horizon) + log(product[3] / mpf("1/6"))

def capped(x): return x * mp.inf if abs(x) > mpf(2) ** 1100 else x  # exp and sin cannot take a vast number
def diagonal(A): return mp.matrix([A[k, k] for k in range(A.rows)])
def eigvalsh(A): return eigh(A)[0]
def exp(x): return mp.exp(capped(x))
def log(x): return mp.log(x) if x >= 0 else mp.nan
def multiply(x, y): return mp.fmul(x, y)
def noise(): return mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding
def pick(A, places): return mp.matrix(places).apply(lambda k: A[divmod(int(k), A.cols)])  # places count row by row
def trace(A): return mp.fsum(A[k, k] for k in range(A.rows))
def xlogx(x): return x * log(x) if x else mpf(0)

def each(f, *arrays):  # applies f entry by entry; a number, a row or a column is repeated to fit
    arrays = [A if isinstance(A, mp.matrix) else mp.matrix([A]) for A in arrays]
    m, n = max(A.rows for A in arrays), max(A.cols for A in arrays)
    return mp.matrix([[f(*(A[i % A.rows, j % A.cols] for A in arrays)) for j in range(n)] for i in range(m)])

def eigh(A):  # an eigenvalue that is only rounding becomes 0
    values, vectors = mp.eigh(A)
    return values.apply(lambda x: 0 if abs(x) < noise() * mp.norm(values) else x), vectors

def less(x, y):
    if mp.isfinite(x - y) and abs(x - y) <= noise() * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else mp.nan

def recheck(k, claim):  # mpmath gives no error bounds, so the violation has to come out the same at two precisions
    earlier = mp.nan
    for digits in [124, 248, 496, 992, 1984]:
        with mp.workdps(digits):
            left, right, gap, meets_hypotheses = sides(k)
        if meets_hypotheses == 1 and gap > 0 and (gap == earlier or abs(gap - earlier) < gap / 10**10 < mp.inf):
            print("left side: ", mp.nstr(left, 22), "\nright side:", mp.nstr(right, 22))
            return print("violation: ", mp.nstr(gap, 20), f"\n{claim} fails here.")
        earlier = gap if meets_hypotheses == 1 else mp.nan
    raise SystemExit("This is no counterexample.")

recheck(0, 'The claim, left >= right,')
