"""The functions that a script may call, as source. A script gets only those that it needs."""

import ast
from collections.abc import Mapping
from functools import cache

from verify.arithmetic.quadrature import source_of
from verify.primitives.record import PRIMITIVES, MatrixPrimitive, Primitive
from verify.tracing.numpy_support import load_stand_ins

# Whatever is undefined has to be NaN or raise, so that it cannot pass for a violation. Truth values are 0 and 1.
_SOURCE = """\
def noise(): return mpf(10) ** (20 - mp.dps)  # a relative difference below this is rounding
def capped(x): return x * mp.inf if abs(x) > mpf(2) ** 1100 else x  # exp and sin cannot take a vast number
def total(*terms):
    result = mp.fsum(terms)
    return mpf(0) if mp.isfinite(result) and abs(result) <= noise() * max(map(abs, terms)) else result
def ten_to(exponent):
    with mp.extraprec(exponent.bit_length()):
        return mp.exp(exponent * mp.ln10)
def floor(x): return mp.nint(x) if mp.isfinite(x) and equal(x, mp.nint(x)) else mp.floor(x)
def xlogx(x): return x * log(x) if x else mpf(0)
def multiply(x, y): return mp.fmul(x, y)
def squared_modulus(z): return abs(z) ** 2
def divide(x, y): return mp.fdiv(x, y) if y else mp.nan
def comb(n, k): return mp.binomial(n, k) if 0 <= k <= n else mp.nan if mp.isnan(n + k) else mpf(0)
def maximum(*numbers): return mp.nan if any(map(mp.isnan, numbers)) else mpf(max(numbers))
def minimum(*numbers): return mp.nan if any(map(mp.isnan, numbers)) else mpf(min(numbers))
def clip(x, low, high): return minimum(maximum(x, low), high)
def less(x, y):
    if mp.isfinite(x - y) and abs(x - y) <= noise() * abs(x):
        return mpf(0)
    return mpf(1) if x < y else mpf(0) if y <= x else mp.nan
def at_most(x, y): return 1 - less(y, x)
def equal(x, y): return 1 - less(x, y) - less(y, x)
def both(p, q): return minimum(p, q)
def either(p, q): return maximum(p, q)
def where(test, x, y): return mp.convert(x if test == 1 else y if test == 0 else mp.nan)
def each(f, *arrays):  # applies f entry by entry; a number, a row or a column is repeated to fit
    arrays = [A if isinstance(A, mp.matrix) else mp.matrix([A]) for A in arrays]
    m, n = max(A.rows for A in arrays), max(A.cols for A in arrays)
    return mp.matrix([[f(*(A[i % A.rows, j % A.cols] for A in arrays)) for j in range(n)] for i in range(m)])
def each_row(f, A): return mp.matrix([f(*row) for row in A.tolist()])
def stack(rows): return mp.matrix([list(row) for row in rows])
def concatenate(arrays): return mp.matrix([z for A in arrays for z in (A if isinstance(A, mp.matrix) else [A])])
def pick(A, places): return mp.matrix(places).apply(lambda k: A[divmod(int(k), A.cols)])  # places count row by row
def reshape(A, m, n): return pick(A, [list(range(i * n, i * n + n)) for i in range(m)])
def diagonal(A): return mp.matrix([A[k, k] for k in range(A.rows)])
def trace(A): return mp.fsum(A[k, k] for k in range(A.rows))
def cumsum(x): return mp.matrix([mp.fsum(x[: k + 1]) for k in range(len(x))])
def sort(x): return x * mp.nan if any(map(mp.isnan, x)) else mp.matrix(sorted(x))
def norm(x, p): return mp.fsum(abs(z) ** p for z in x) ** mp.fdiv(1, p)
def kron(A, B): return stack([a * b for a in upper for b in lower] for upper in A.tolist() for lower in B.tolist())
def expm(A): return mp.expm(A) if all(mp.isfinite(capped(z)) for z in A) else A * mp.nan
def solve(A, B): return mp.inverse(A) @ B
def permanent(A):
    minors = {frozenset(): 1}
    for row in A.tolist():
        larger = {used | {k} for used in minors for k in range(A.cols) if k not in used}
        minors = {used: mp.fsum(row[k] * minors[used - {k}] for k in used) for used in larger}
    return minors.popitem()[1]
def eigh(A):  # an eigenvalue that is only rounding becomes 0
    values, vectors = mp.eigh(A)
    return values.apply(lambda x: 0 if abs(x) < noise() * mp.norm(values) else x), vectors
def eigvalsh(A): return eigh(A)[0]
def funm(A, f):
    values, vectors = eigh(A)
    return vectors @ mp.diag(values.apply(f)) @ vectors.H
def eigvals(A):
    parts = eigenvalues(A.rows, [mp.re(z) for z in A] + [mp.im(z) for z in A])
    return mp.matrix([mp.mpc(*pair) for pair in zip(parts, parts[A.rows :])])
def svdvals(A):
    values = mp.svd(A, compute_uv=False)
    return values.apply(lambda x: 0 if x < noise() * values[0] else x)
def numerical_radius(A):
    return supremum(mp, lambda t: [maximum(*eigvalsh(mp.expj(t) * A + mp.expj(-t) * A.H)) / 2], 0, 2 * mp.pi)[0]
def entropy(X): return -mp.fsum(map(xlogx, X if X.cols == 1 else eigh(X)[0]))
def cross_entropy(X, Y):  # of two vectors, or of two matrices
    if X.cols > 1:
        Y, basis = eigh(Y)
        X = [mp.re(mp.chop((basis.H @ X @ basis)[k, k], noise() * mp.mnorm(X, 1))) for k in range(X.rows)]
    return -mp.fsum(x * log(y) for x, y in zip(X, Y) if x)
"""


def name_of(primitive: Primitive) -> str:
    """Returns the name of the function for a primitive on single numbers."""
    return "where" if primitive.name == "select" else primitive.name


@cache
def sources() -> dict[str, str]:
    """Returns the source of each function, by its name."""
    load_stand_ins()  # which defines every primitive
    found = {name: source_of(name).rstrip() for name in ("integral", "supremum")}
    written = [f"def {text}" for text in f"\n{_SOURCE}".split("\ndef ")[1:]]
    for primitive in PRIMITIVES.values():
        if isinstance(primitive, MatrixPrimitive):
            written.append(primitive.script_function)
        elif isinstance(primitive.script, str) and primitive.arity and primitive.name != "abs":
            operands = "xyz"[: primitive.arity]
            formula = primitive.script.format(*operands)
            found[name_of(primitive)] = f"def {name_of(primitive)}({', '.join(operands)}): return {formula}"
    return found | {text[4 : text.index("(")]: text.rstrip() for text in written}


def needed_by(code: str, replacements: Mapping[str, str]) -> str:
    """Returns the source of the functions that the code calls, and of those that they call."""
    available = sources() | dict(replacements)
    needed: dict[str, str] = {}
    pending = [code]
    while pending:
        for node in ast.walk(ast.parse(pending.pop())):
            if isinstance(node, ast.Name) and node.id in available and node.id not in needed:
                needed[node.id] = available[node.id]
                pending.append(available[node.id])
    short = sorted(text for text in needed.values() if "\n" not in text)
    long = sorted(text for text in needed.values() if "\n" in text)
    return "\n\n".join(filter(None, ["\n".join(short), *long]))
