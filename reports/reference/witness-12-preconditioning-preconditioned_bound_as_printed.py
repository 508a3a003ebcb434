"""Rechecks a counterexample. It needs mpmath and nothing else."""
from mpmath import mp, mpf

# Claim: preconditioning.preconditioned_bound_as_printed, at T=32
# If X/‖u‖ ≥ √G then R(u) ≤ √V, on the family F(T, m) with u = (1, 1). The threshold omits its logarithms.
# m is in real(0, 1)

def sides(k):  # the sides and the violation of the k-th failed comparison, and whether the hypotheses hold
    m = mpf("1/2")
    g = (mp.matrix([[1, -1], [-1, 1]] * 16) - m) / 2
    y = at_most(mp.norm(mp.matrix([1, 1])) * mp.norm(g), -mp.fdot(each_row(total, g.T), mp.matrix([1, 1])))
    delta = mpf(1) / 2
    log_K, b, play, a, Y = mp.matrix([0, 0]) + log(delta), mp.matrix([0, 0]), log(mpf(1)), mp.matrix([0,
        0]) + 5, mp.matrix([0, 0])
    for g_k in [g[k, :].T for k in range(32)]:
        play, a, Y, log_K, b = step_2(log_K, b, g_k, play, a, Y)
    regret = 1 - exp(play) - mp.fdot(each_row(total, g.T), mp.matrix([1, 1]))
    preconditioned = mp.norm(g @ mp.matrix([1, 1]))
    return regret, preconditioned, regret - preconditioned, y

def step_2(log_K, b, g, y, a, Y):
    growth = 1 - mp.fdot(g, point(log_K, b))
    a, Y, log_K, b = step(log_K, b, g / growth / 2, a, Y)
    return y + log(growth), a, Y, log_K, b

def step(log_K, b, g, a, Y):
    h = kept_gradient(each(multiply, b, log_K.apply(exp)), g)
    growth = 1 - each(multiply, h, b)
    y = each(divide, h, growth)
    a = a + each(multiply, y, y)
    Y = Y + y
    return a, Y, log_K + growth.apply(log), each(clip, each(divide, -Y, a), -0.5, 0.5)

def kept_gradient(x, q):
    y = each(both, each(less, 0.5, x.apply(abs)), each(less, each(multiply, q, x), 0))
    return each(where, y, 0, q)

def point(log_K, b):
    x = each(multiply, b, log_K.apply(exp))
    return each(clip, x, -0.5, 0.5)

def at_most(x, y): return 1 - less(y, x)
def both(p, q): return minimum(p, q)
def capped(x): return x * mp.inf if abs(x) > mpf(2) ** 1100 else x  # exp and sin cannot take a vast number
def clip(x, low, high): return minimum(maximum(x, low), high)
def divide(x, y): return mp.fdiv(x, y) if y else mp.nan
def each_row(f, A): return mp.matrix([f(*row) for row in A.tolist()])
def exp(x): return mp.exp(capped(x))
def log(x): return mp.log(x) if x >= 0 else mp.nan
def maximum(*numbers): return mp.nan if any(map(mp.isnan, numbers)) else mpf(max(numbers))
def minimum(*numbers): return mp.nan if any(map(mp.isnan, numbers)) else mpf(min(numbers))
def multiply(x, y): return mp.fmul(x, y)
def noise(): return mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding
def where(test, x, y): return mp.convert(x if test == 1 else y if test == 0 else mp.nan)

def each(f, *arrays):  # applies f entry by entry; a number, a row or a column is repeated to fit
    arrays = [A if isinstance(A, mp.matrix) else mp.matrix([A]) for A in arrays]
    m, n = max(A.rows for A in arrays), max(A.cols for A in arrays)
    return mp.matrix([[f(*(A[i % A.rows, j % A.cols] for A in arrays)) for j in range(n)] for i in range(m)])

def less(x, y):
    if mp.isfinite(x - y) and abs(x - y) <= noise() * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else mp.nan

def total(*terms):
    result = mp.fsum(terms)
    return mpf(0) if mp.isfinite(result) and abs(result) <= noise() * max(map(abs, terms)) else result

def recheck(k, claim):  # mpmath gives no error bounds, so the violation has to come out the same at two precisions
    earlier = mp.nan
    for digits in [124, 248, 496, 992, 1984]:
        with mp.workdps(digits):
            left, right, gap, meets_hypotheses = sides(k)
        if meets_hypotheses == 1 and gap > 0 and (gap == earlier or abs(gap - earlier) < gap / 10**10 < mp.inf):
            print("left side: ", mp.nstr(left, 21), "\nright side:", mp.nstr(right, 21))
            return print("violation: ", mp.nstr(gap, 20), f"\n{claim} fails here.")
        earlier = gap if meets_hypotheses == 1 else mp.nan
    raise SystemExit("This is no counterexample.")

recheck(0, 'The claim, left <= right,')
