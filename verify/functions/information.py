"""Entropies and distances, of positive semidefinite matrices or of vectors that are not negative. All in nats."""

from math import inf

from verify.errors import ClaimError
from verify.functions.entrywise import log, sqrt, where, xlogx
from verify.functions.matrices import diag, trace
from verify.functions.spectral import hermitian, spectrum, sqrtm
from verify.programs.graph import EPSILON
from verify.tracing.values import Like, Value, value

_LEAK_NOISE = 64


def _pair(x: Like, y: Like, use: str) -> tuple[Value, Value]:
    x, y = value(x), value(y)
    if x.shape != y.shape or x.ndim not in (1, 2):
        raise ClaimError(f"{use} needs two vectors or two matrices of one shape, not {x.shape} and {y.shape}")
    return (x, y) if x.ndim == 1 else (hermitian(x, use), hermitian(y, use))


def entropy(x: Like) -> Value:
    """-tr(X log X). The trace need not be 1."""
    x = value(x)
    return -xlogx(x if x.ndim == 1 else spectrum(x, "entropy").values).sum()


def cross_entropy(x: Like, y: Like) -> Value:
    """-tr(X log Y), which is +inf if X has weight where Y has none."""
    X, Y = _pair(x, y, "cross_entropy")
    if X.ndim == 1:
        return -where(X == 0, 0, X * log(Y)).sum()
    found = spectrum(Y, "cross_entropy")
    is_null = found.values == 0
    leak = trace(X @ found.matrix(is_null)).real
    finite = -trace(X @ found.matrix(log(found.values + is_null))).real
    noise = _LEAK_NOISE * Value(EPSILON) * abs(diag(X).real).sum()
    return finite + where(abs(leak) > noise, leak * inf, 0)


def relative_entropy(x: Like, y: Like) -> Value:
    """tr X (log X - log Y)."""
    return cross_entropy(*_pair(x, y, "relative_entropy")) - entropy(x)


def fidelity(x: Like, y: Like) -> Value:
    """The root fidelity, tr sqrt(sqrt(X) Y sqrt(X))."""
    X, Y = _pair(x, y, "fidelity")
    if X.ndim == 1:
        return sqrt(X) @ sqrt(Y)
    root = sqrtm(X)
    return sqrt(spectrum(root @ Y @ root, "fidelity").values).sum()
