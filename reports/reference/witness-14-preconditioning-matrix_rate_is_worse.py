"""Rechecks a counterexample. It needs mpmath and nothing else."""
from mpmath import mp, mpf

# Claim: preconditioning.matrix_rate_is_worse, at d=2, T=1
# √(dV) ≥ ‖u‖√G: the other answer to the slide's question.
# g is in sequence(ball(d), T); u is in vector(d)

def sides(k):  # the sides and the violation of the k-th failed comparison, and whether the hypotheses hold
    g = [mp.matrix([1, 0])]
    u = mp.matrix([0, 1])
    g_2 = stack(g) @ u
    matrix_rate = sqrt(2 * mp.fsum(each(multiply, g_2, g_2)))
    descent = mp.norm(u) * mp.norm(stack(g))
    return matrix_rate, descent, descent - matrix_rate, True

def multiply(x, y): return mp.fmul(x, y)
def sqrt(x): return mp.sqrt(x) if x >= 0 else mp.nan
def stack(rows): return mp.matrix([list(row) for row in rows])

def each(f, *arrays):  # applies f entry by entry; a number, a row or a column is repeated to fit
    arrays = [A if isinstance(A, mp.matrix) else mp.matrix([A]) for A in arrays]
    m, n = max(A.rows for A in arrays), max(A.cols for A in arrays)
    return mp.matrix([[f(*(A[i % A.rows, j % A.cols] for A in arrays)) for j in range(n)] for i in range(m)])

def recheck(k, claim):  # mpmath gives no error bounds, so the violation has to come out the same at two precisions
    earlier = mp.nan
    for digits in [124, 248, 496, 992, 1984]:
        with mp.workdps(digits):
            left, right, gap, meets_hypotheses = sides(k)
        if meets_hypotheses == 1 and gap > 0 and (gap == earlier or abs(gap - earlier) < gap / 10**10 < mp.inf):
            print("left side: ", mp.nstr(left, 20), "\nright side:", mp.nstr(right, 20))
            return print("violation: ", mp.nstr(gap, 20), f"\n{claim} fails here.")
        earlier = gap if meets_hypotheses == 1 else mp.nan
    raise SystemExit("This is no counterexample.")

recheck(0, 'The claim, left >= right,')
